//===- Cache.cpp - Prefetches and streaming stores ------------------------===//

#include "Plan/Cache.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <set>

using namespace mlir::kerf::plan;
using Kind = Instruction::Kind;

/// A row up to this long is prefetched as a whole, one row early.
static constexpr int64_t kMaxPrefetchedRow = 4096;
/// How many stored bytes a prefetch is ahead.
static constexpr int64_t kPrefetchDistance = 512;

static void forEachBlock(Steps &steps,
                         llvm::function_ref<void(Block &)> visit) {
  for (Step &step : steps) {
    if (auto *block = std::get_if<Block>(&step))
      visit(*block);
    if (auto *loop = std::get_if<Loop>(&step))
      forEachBlock(loop->body, visit);
    if (auto *branch = std::get_if<Branch>(&step)) {
      forEachBlock(branch->ifTrue, visit);
      forEachBlock(branch->ifFalse, visit);
    }
  }
}

/// Returns true if the stores of `block` cover whole cache lines, each once.
static bool fillsLines(const Block &block) {
  std::set<std::pair<unsigned, int64_t>> lines;
  int64_t bytes = 0;
  for (const Instruction &store : block.instructions) {
    if (store.kind != Kind::Store)
      continue;
    if (store.width < kLaneBytes || !block.isAligned(store) ||
        !block.bases[store.base].offset.isMultipleOf(kCacheLineBytes))
      return false;
    lines.emplace(store.base,
                  llvm::divideFloorSigned(store.offset, kCacheLineBytes));
    bytes += store.width;
  }
  return bytes == int64_t(lines.size()) * kCacheLineBytes;
}

static void stream(Block &block) {
  for (Instruction &instruction : block.instructions)
    instruction.isStreaming = instruction.kind == Kind::Store;
}

bool mlir::kerf::plan::makeStreaming(Steps &steps) {
  // Mixing both kinds of store in a line is slower than either, but one tail
  // after all the loops does no harm.
  bool hasLoop = false, isWhole = true;
  for (Step &step : steps) {
    if (auto *branch = std::get_if<Branch>(&step))
      return makeStreaming(branch->ifTrue);
    auto *loop = std::get_if<Loop>(&step);
    if (!loop)
      continue;
    bool hasBlock = false;
    forEachBlock(loop->body, [&](Block &block) {
      isWhole &= fillsLines(block);
      hasBlock = true;
      stream(block);
    });
    hasLoop |= hasBlock;
  }
  return hasLoop && isWhole;
}

/// Returns the bytes that `steps` store, unless that is known only at run time.
static std::optional<int64_t> countStoredBytes(const Steps &steps) {
  int64_t bytes = 0;
  for (const Step &step : steps) {
    if (const auto *block = std::get_if<Block>(&step)) {
      for (const Instruction &instruction : block->instructions)
        bytes += instruction.kind == Kind::Store ? instruction.width : 0;
      continue;
    }
    const auto *loop = std::get_if<Loop>(&step);
    std::optional<int64_t> inner =
        loop ? countStoredBytes(loop->body) : std::nullopt;
    if (!inner || !loop->count.isConstant())
      return std::nullopt;
    bytes += *inner * loop->count.getConstantPart();
  }
  return bytes;
}

static int64_t getStride(const Address &base, Symbol counter) {
  for (const Polynomial::Monomial &monomial : base.offset.getMonomials())
    if (ArrayRef(monomial.symbols) == ArrayRef(counter))
      return monomial.coefficient;
  return 0;
}

/// Returns a byte of each line that `block` brings into the cache.
static std::vector<Byte> getLines(const Block &block) {
  std::set<std::pair<unsigned, int64_t>> accesses;
  for (const Instruction &access : block.instructions)
    if (access.kind != Kind::Shuffle && !access.isStreaming)
      accesses.emplace(access.base, access.offset);
  std::vector<Byte> lines;
  for (auto [base, offset] : accesses)
    if (lines.empty() || lines.back().base != base ||
        offset >= lines.back().offset + kCacheLineBytes)
      lines.push_back({base, offset});
  return lines;
}

/// Returns true if `loop` only climbs through consecutive lines, which the
/// hardware foresees by itself.
static bool isSequential(const Loop &loop) {
  const auto *block = std::get_if<Block>(&loop.body.front());
  if (!block || loop.body.size() > 1)
    return false;
  // From each line, the next is near: in the block, or in the next iteration.
  std::vector<Byte> lines = getLines(*block);
  int64_t first = 0;
  for (auto [i, line] : llvm::enumerate(lines)) {
    if (i == 0 || lines[i - 1].base != line.base)
      first = line.offset;
    int64_t stride = getStride(block->bases[line.base], loop.counter);
    bool isLast = i + 1 == lines.size() || lines[i + 1].base != line.base;
    int64_t gap = isLast ? stride - (line.offset - first)
                         : lines[i + 1].offset - line.offset;
    if (stride < 0 || gap >= 2 * kCacheLineBytes)
      return false;
  }
  return true;
}

void mlir::kerf::plan::addPrefetches(Steps &steps) {
  for (Step &step : steps) {
    if (auto *branch = std::get_if<Branch>(&step)) {
      addPrefetches(branch->ifTrue);
      addPrefetches(branch->ifFalse);
    }
    auto *loop = std::get_if<Loop>(&step);
    if (!loop || isSequential(*loop))
      continue;
    int64_t bytes = countStoredBytes(loop->body).value_or(0);
    if (bytes == 0 || bytes > kMaxPrefetchedRow) {
      addPrefetches(loop->body);
      continue;
    }
    Polynomial ahead = llvm::divideCeilSigned(kPrefetchDistance, bytes);
    forEachBlock(loop->body, [&](Block &block) {
      for (Byte line : getLines(block))
        if (int64_t stride = getStride(block.bases[line.base], loop->counter))
          block.prefetches.push_back(
              {line.base, (ahead * stride + line.offset).getConstantPart()});
    });
  }
}
