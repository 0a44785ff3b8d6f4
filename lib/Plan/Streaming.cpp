//===- Streaming.cpp - Stores that bypass the cache -----------------------===//
//
// The CPU collects streaming stores in a few buffers of one cache line each,
// and they are only fast if a buffer is full when it goes to memory. There are
// two ways to ensure that. Either each block fills whole lines, which needs an
// aligned destination. Or the destination is written from end to end, so that
// each block completes the line that the one before began. That works at any
// address, but with narrower stores.
//
// A transposition has only the first way. If its destination is not aligned, it
// skips the start of each row, and does both ends with ordinary stores.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <map>
#include <set>

using namespace mlir::kerf::plan;
using Kind = Instruction::Kind;

/// Each sweep computes the task's size at run time, to decide whether to
/// stream. A size with more terms than this would take too much code.
static constexpr size_t kMaxSummands = 16;

/// The ends of shorter rows are too large a part of them.
static constexpr int64_t kMinShiftedBytes = 1024;

namespace {
/// Rewrites a copy of a sweep's steps.
class Streamer {
public:
  Streamer(LoopSearch &search, int alignment)
      : search(search), alignment(alignment) {}

  /// Returns false, and leaves the steps in no useful state, unless their loops
  /// fill whole cache lines.
  bool stream(Steps &steps);

  /// Returns `bytes` if the run-time addresses and strides allow the streaming
  /// steps, and else -1, which is below any threshold.
  Polynomial guard(Polynomial bytes, Definitions &define) const;

private:
  bool flatten(Steps &steps, bool isInLoop);
  bool stream(Step &step);
  bool streamBlocks(Steps &steps, ArrayRef<Symbol> varying);
  bool stream(Block &block, ArrayRef<Symbol> varying);
  bool requireAligned(Address address, ArrayRef<Symbol> varying);

  LoopSearch &search;
  int alignment;
  std::vector<Address> alignedAddresses;
  /// The strides that have to be whole lines.
  std::set<Polynomial> strides;
  std::vector<Test> tests;
};
} // namespace

/// Requires that `address` is aligned, and that `varying` moves it by lines.
bool Streamer::requireAligned(Address address, ArrayRef<Symbol> varying) {
  for (Symbol symbol : varying) {
    Polynomial stride = address.offset.getCoefficient(symbol);
    address.offset = address.offset - stride * Polynomial::symbol(symbol);
    if (stride.isMultipleOf(kCacheLineBytes))
      continue;
    if (stride.isConstant())
      return false;
    strides.insert(stride);
  }
  if (address.offset.isMultipleOf(alignment))
    address.offset = 0;
  if (!llvm::is_contained(alignedAddresses, address))
    alignedAddresses.push_back(address);
  return true;
}

/// Succeeds if the stores of `block` cover whole cache lines, each once.
bool Streamer::stream(Block &block, ArrayRef<Symbol> varying) {
  std::set<std::pair<unsigned, int64_t>> lines;
  int64_t bytes = 0;
  for (Instruction &store : block.instructions) {
    if (store.kind != Kind::Store || block.bases[store.base].buffer == kScratch)
      continue;
    if (store.width < kLaneBytes || store.offset % store.width != 0 ||
        !requireAligned(block.bases[store.base], varying))
      return false;
    store.isStreaming = true;
    store.alignment = std::min(store.width, alignment);
    lines.emplace(store.base,
                  llvm::divideFloorSigned(store.offset, kCacheLineBytes));
    bytes += store.width;
  }
  return bytes == int64_t(lines.size()) * kCacheLineBytes;
}

bool Streamer::streamBlocks(Steps &steps, ArrayRef<Symbol> varying) {
  bool isWhole = true;
  walk<Block>(steps, [&](Block &block) {
    isWhole = isWhole && stream(block, varying);
  });
  return isWhole;
}

bool Streamer::stream(Step &step) {
  SmallVector<Symbol> varying;
  walk<Loop>(step, [&](const Loop &loop) { varying.push_back(loop.counter); });
  walk<Lookup>(step,
               [&](const Lookup &lookup) { varying.push_back(lookup.result); });
  // A tile that fills whole lines shares none with the others, so those at the
  // edges may stay as they are.
  bool hasTiles = false;
  walk<Tile>(step, [&](Tile &tile) {
    hasTiles = true;
    if (Steps trial = tile.body; Streamer(*this).streamBlocks(trial, varying))
      streamBlocks(tile.body, varying);
  });
  if (hasTiles)
    return true;
  // Mixing both kinds of store in a line is slower than either, but one tail
  // after all the loops does no harm.
  auto *loop = std::get_if<Loop>(&step);
  return loop ? streamBlocks(loop->body, varying)
              : std::holds_alternative<Block>(step);
}

/// Replaces each branch with its side for long rows, and records the test.
/// Replaces `memcpy` with a loop, since it would decide whether to stream from
/// the length of one row alone.
bool Streamer::flatten(Steps &steps, bool isInLoop) {
  Steps flat;
  for (Step &step : steps) {
    Steps inner;
    if (auto *branch = std::get_if<Branch>(&step)) {
      if (!std::holds_alternative<Copy>(branch->ifTrue.front()))
        tests.push_back(branch->test);
      inner = std::move(branch->ifTrue);
    } else if (const auto *copy = std::get_if<Copy>(&step)) {
      if (!isInLoop && !copy->bytes.isConstant() &&
          !copy->bytes.isMultipleOf(kCacheLineBytes))
        return false;
      inner = search.planWithoutMemcpy(*copy);
    } else {
      if (auto *loop = std::get_if<Loop>(&flat.emplace_back(std::move(step)));
          loop && !flatten(loop->body, /*isInLoop=*/true))
        return false;
    }
    if (!inner.empty() && !flatten(inner, isInLoop))
      return false;
    llvm::move(inner, std::back_inserter(flat));
  }
  steps = std::move(flat);
  return true;
}

bool Streamer::stream(Steps &steps) {
  return flatten(steps, /*isInLoop=*/false) &&
         llvm::all_of(steps, [&](Step &step) { return stream(step); }) &&
         !alignedAddresses.empty();
}

Polynomial Streamer::guard(Polynomial bytes, Definitions &define) const {
  Polynomial misfit = define.getMisalignment(alignedAddresses, alignment);
  for (const Polynomial &stride : strides)
    misfit += stride - define.divide(stride, kCacheLineBytes) * kCacheLineBytes;
  for (const Test &test : tests)
    bytes = define.choose(test, bytes, -1);
  return define.ifEqual(misfit, 0, bytes, -1);
}

/// Returns true if one loop over `moves` writes each destination from end to
/// end.
static bool isSequential(const Moves &moves) {
  std::map<unsigned, Polynomial> bytes;
  for (const Move &move : moves)
    bytes[move.dest.buffer] += move.getNumBytes();
  auto hasGaps = [&](const Move &move) {
    const Axis &outermost = move.axes.front();
    return bytes[move.dest.buffer] != outermost.count * outermost.destStride;
  };
  return llvm::none_of(moves, isTransposition) && llvm::none_of(moves, hasGaps);
}

/// Trims the rows of the destination of `move` by a line's length, such that
/// they begin at a line. Returns a move for that length at both of their ends.
static std::optional<Move> shiftToLines(Move &move, Definitions &define) {
  auto row = std::prev(move.axes.end());
  if (!move.conversion && row->isContiguous())
    --row;
  int64_t step = getDistance(row->destStride);
  int64_t count = row->count.getConstant().value_or(0);
  auto keepsAlignment = [](const Axis &axis) {
    return axis.destStride.isMultipleOf(kCacheLineBytes);
  };
  if (step == 0 || kCacheLineBytes % step != 0 ||
      count * step < kMinShiftedBytes ||
      !std::all_of(move.axes.begin(), row, keepsAlignment))
    return std::nullopt;

  int64_t inLine = kCacheLineBytes / step;
  Move ends = move;
  auto end = ends.axes.begin() + (row - move.axes.begin());
  end->count = inLine;
  ends.axes.insert(end, row->scale(2, count - inLine));
  row->count = count - inLine;
  Polynomial gap =
      kCacheLineBytes - define.getMisalignment({move.dest}, kCacheLineBytes);
  move.advance(*row, define.divide(gap, step));
  return ends;
}

Steps mlir::kerf::plan::addStreamingVersions(Steps steps, const Moves &moves,
                                             const StreamingOptions &options,
                                             LoopSearch &search,
                                             Symbol &nextSymbol) {
  const auto &[taskBytes, threshold, mayOverlap] = options;
  if (!search.getCpu().hasStreamingStores() ||
      taskBytes.getConstant().value_or(threshold) < threshold ||
      taskBytes.getMonomials().size() > kMaxSummands)
    return steps;
  const Steps plain = steps;
  auto addVersion = [&](int alignment, bool isShifted = false) {
    Definitions define(nextSymbol);
    Moves shifted = moves;
    std::optional<Move> ends;
    if (isShifted && !(ends = shiftToLines(shifted.front(), define)))
      return;
    Steps streaming = ends ? search.planSweep(shifted) : plain;
    Streamer streamer(search, alignment);
    if (!streamer.stream(streaming))
      return;
    if (ends)
      llvm::append_range(streaming, search.planSweep({*ends}));
    Test isLarge{Test::AtLeast, streamer.guard(options.taskBytes, define),
                 options.threshold};
    steps = define.prependTo(
        {Branch{isLarge, std::move(streaming), std::move(steps)}});
  };
  // At run time, the version that is added last is tried first. Run-time sizes
  // get only one version, since their code is large already.
  bool isStatic = getNumBytes(moves).isConstant();
  if (isSequential(moves) && isStatic)
    addVersion(/*alignment=*/1);
  if (isSequential(moves))
    addVersion(kLaneBytes);
  if (isStatic && mayOverlap && moves.size() == 1 &&
      isTransposition(moves.front()))
    addVersion(kCacheLineBytes, /*isShifted=*/true);
  if (!isSequential(moves) || isStatic)
    addVersion(kCacheLineBytes);
  return steps;
}
