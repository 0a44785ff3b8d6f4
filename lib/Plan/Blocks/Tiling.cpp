//===- Tiling.cpp - Cuts a pattern of bytes into stores -------------------===//

#include "Plan/Blocks/Filling.h"
#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf::plan;

namespace {
/// How many bytes each store advances by.
enum class Advance : uint8_t {
  /// As many as are contiguous in the source. Needs no shuffles.
  Contiguous,
  /// As many as one load provides.
  OneLoad,
  /// As many as come before the source returns to the first one's row.
  OneColumn,
  /// The full width, however many loads that takes.
  Full,
};

struct Policy {
  Advance advance;
  int width;
  LoadPlacement placement = LoadPlacement::Tight;
  Slots slots = Slots::Packed;
};

/// Covers one run of destination bytes with stores, in ascending order.
class RunTiler {
public:
  RunTiler(BlockBuilder &builder, const Pattern::Run &run, Policy policy)
      : builder(builder), run(run), policy(policy),
        size(int(run.sources.size())) {}

  /// Gives up once the block has more than `limit` instructions.
  void tile(size_t limit) {
    for (int position = 0; position < size && builder.getSize() <= limit;)
      position += storeNext(position);
  }

private:
  /// Wants `length` bytes from `position` on, in a register of `width`.
  Wanted want(int position, int length, int width) const {
    Wanted wanted(run.sources.begin() + position,
                  run.sources.begin() + position + length);
    wanted.resize(width);
    return wanted;
  }

  void store(int position, Register value) {
    builder.store({run.dest.base, run.dest.offset + position}, value);
  }

  bool storeDirectly(int position, int length, int width) {
    if (position < 0 || position + width > size)
      return false;
    std::optional<Register> value =
        loadDirectly(builder, want(position, length, width));
    if (value)
      store(position, *value);
    return value.has_value();
  }

  /// Returns how many bytes from `position` on satisfy `fits`, up to the width.
  template <typename Predicate>
  int measure(int position, Predicate fits) const {
    int length = 0;
    while (length < std::min(policy.width, size - position) &&
           run.sources[position + length].base == run.sources[position].base &&
           fits(length, run.sources[position + length].offset))
      ++length;
    return length;
  }

  int measureColumn(int position, int limit) const {
    Byte first = run.sources[position];
    for (int i = 1; i < limit; ++i) {
      Byte byte = run.sources[position + i];
      // The range has whole elements, since a conversion takes no less.
      int64_t distance = byte.offset - first.offset;
      if (byte.base == first.base && distance != i && distance >= -kLaneBytes &&
          distance < kLaneBytes)
        return i;
    }
    return limit;
  }

  int storeNext(int position) {
    if (policy.advance == Advance::Contiguous)
      return storeContiguous(position);
    return policy.advance == Advance::OneColumn ? storeColumn(position)
                                                : storeShuffled(position);
  }

  int storeColumn(int position) {
    int length =
        measureColumn(position, std::min(policy.width, size - position));
    int room = length;
    if (int bytes = getOddBytes(want(position, length, length));
        bytes != 0 && length >= 2 * bytes) {
      length = std::min(length - length % bytes,
                        policy.width / getPaddedBytes(bytes) * bytes);
      room = length / bytes * getPaddedBytes(bytes);
    }
    auto width = int(llvm::bit_ceil(unsigned(room)));
    Register value =
        fillRegister(builder, want(position, length, width), policy.placement);

    // To overlap the store before would mix two columns.
    int stored = position + width <= size ? width : length;
    for (int done = 0; done < stored;) {
      auto part = int(llvm::bit_floor(unsigned(stored - done)));
      store(position + done,
            builder.shuffle(value, value,
                            llvm::to_vector(llvm::seq(done, done + part))));
      done += part;
    }
    return length;
  }

  int storeContiguous(int position) {
    int length = measure(position, [&](int i, int64_t offset) {
      return offset == run.sources[position].offset + i;
    });
    // Round up by overlapping the store before, or else the one after.
    auto wide = int(llvm::bit_ceil(unsigned(length)));
    if (storeDirectly(position + length - wide, wide, wide) ||
        storeDirectly(position, length, wide))
      return length;
    auto narrow = int(llvm::bit_floor(unsigned(length)));
    storeDirectly(position, narrow, narrow);
    return narrow;
  }

  int storeShuffled(int position) {
    int length = std::min(policy.width, size - position);
    if (policy.advance == Advance::OneLoad) {
      Span sources;
      length = measure(position, [&](int, int64_t offset) {
        sources.include(offset, offset);
        return sources.size() <= policy.width;
      });
    }
    auto width = int(llvm::bit_ceil(unsigned(length)));
    if (width > size)
      length = width = width / 2;
    // The last store of a run overlaps the one before.
    int first = std::min(position, size - width);
    store(first,
          fillRegister(builder, want(first, position + length - first, width),
                       policy.placement));
    return length;
  }

  BlockBuilder &builder;
  const Pattern::Run &run;
  Policy policy;
  int size;
};
} // namespace

static SmallVector<Policy> getPolicies(ArrayRef<Move> moves, const Cpu &cpu) {
  // Several moves in one block may together be a transposition.
  bool transposes = moves.size() > 1 || isTransposition(moves.front());
  bool extends = llvm::any_of(moves, [&](const Move &move) {
    return move.conversion && move.conversion->extendedBytes != 0 &&
           !isTabulated(*move.conversion, cpu);
  });
  SmallVector<Policy> policies{{Advance::Contiguous, cpu.vectorBytes}};
  if (cpu.laneGranule == 0)
    return policies;
  for (int width = cpu.vectorBytes; width >= kLaneBytes; width /= 2) {
    if (transposes) {
      policies.push_back({Advance::Full, width, LoadPlacement::Columns});
      policies.push_back({Advance::OneColumn, width, LoadPlacement::Columns});
    }
    policies.push_back({Advance::Full, width, LoadPlacement::Shared});
    policies.push_back({Advance::Full, width, LoadPlacement::Tight});
    policies.push_back({Advance::OneLoad, width, LoadPlacement::Tight});
  }
  if (extends)
    policies.push_back({Advance::Full, cpu.vectorBytes, LoadPlacement::Tight,
                        Slots::Extended});
  return policies;
}

static std::optional<Block> tile(const Pattern &pattern, const Cpu &cpu,
                                 Policy policy, bool mustFit) {
  size_t limit = !mustFit ? std::numeric_limits<int>::max()
                 : policy.placement == LoadPlacement::Columns
                     ? kMaxNetworkInstructions
                     : kMaxBlockInstructions;
  BlockBuilder builder(pattern, cpu);
  for (const Pattern::Run &run : pattern.runs)
    RunTiler(builder, run, policy).tile(limit);
  if (builder.getSize() > limit)
    return std::nullopt;
  if (policy.placement == LoadPlacement::Columns)
    limit += kMaxNetworkConversions;
  return gatherOperands(std::move(builder).finish(), pattern, cpu,
                        policy.placement, policy.slots, limit);
}

std::optional<Block> mlir::kerf::plan::buildBlock(ArrayRef<Move> moves,
                                                  const Cpu &cpu,
                                                  std::optional<Symbol> counter,
                                                  bool mustFit) {
  SmallVector<Pattern::Results, 2> layouts{Pattern::Results::LikeDest};
  if (llvm::any_of(moves, [](const Move &move) { return move.conversion; }))
    layouts.push_back(Pattern::Results::LikeSource);
  SmallVector<Policy> policies = getPolicies(moves, cpu);
  size_t vectors =
      llvm::divideCeil(getNumBytes(moves).getConstantPart(), cpu.vectorBytes);

  std::optional<Block> best;
  double bestCycles = std::numeric_limits<double>::infinity();
  for (Pattern::Results layout : layouts) {
    std::optional<Pattern> pattern = Pattern::spell(moves, layout, counter);
    if (!pattern)
      continue;
    for (Policy policy : policies) {
      std::optional<Block> block = tile(*pattern, cpu, policy, mustFit);
      double cycles = block ? estimateCycles(*block, cpu) : bestCycles;
      if (cycles >= bestCycles)
        continue;
      best = std::move(block);
      bestCycles = cycles;
      // Nothing beats one load and one store for each vector.
      if (best->instructions.size() <= 2 * vectors)
        return best;
    }
  }
  return best;
}
