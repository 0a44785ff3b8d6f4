//===- Streaming.cpp - Stores that bypass the cache -----------------------===//
//
// The CPU collects streaming stores in a few buffers of one cache line each,
// and they are only fast if a buffer is full when it goes to memory. There are
// two ways to ensure that. Either each block fills whole lines, which needs an
// aligned destination. Or the destination is written from end to end, so that
// each block completes the line that the one before began. That works at any
// address, but with narrower stores.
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
  bool stream(Loop &loop);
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
    if (store.kind != Kind::Store)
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

bool Streamer::stream(Loop &loop) {
  SmallVector<Symbol> varying{loop.counter};
  walk<Loop>(loop.body,
             [&](const Loop &inner) { varying.push_back(inner.counter); });
  walk<Lookup>(loop.body,
               [&](const Lookup &lookup) { varying.push_back(lookup.result); });
  bool isWhole = true;
  walk<Block>(loop.body, [&](Block &block) {
    isWhole = isWhole && stream(block, varying);
  });
  return isWhole;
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
  if (!flatten(steps, /*isInLoop=*/false))
    return false;
  // Mixing both kinds of store in a line is slower than either, but one tail
  // after all the loops does no harm.
  for (Step &step : steps)
    if (auto *loop = std::get_if<Loop>(&step);
        loop ? !stream(*loop) : !std::holds_alternative<Block>(step))
      return false;
  return !alignedAddresses.empty();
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

Steps mlir::kerf::plan::addStreamingVersions(Steps steps, const Moves &moves,
                                             const StreamingOptions &options,
                                             LoopSearch &search,
                                             Symbol &nextSymbol) {
  const auto &[taskBytes, threshold] = options;
  if (!search.getCpu().hasStreamingStores() ||
      taskBytes.getConstant().value_or(threshold) < threshold ||
      taskBytes.getMonomials().size() > kMaxSummands)
    return steps;
  const Steps plain = steps;
  auto addVersion = [&](int alignment) {
    Steps streaming = plain;
    Streamer streamer(search, alignment);
    if (!streamer.stream(streaming))
      return;
    Definitions define(nextSymbol);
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
  if (!isSequential(moves) || isStatic)
    addVersion(kCacheLineBytes);
  return steps;
}
