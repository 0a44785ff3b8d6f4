//===- Prefetch.cpp - Fetches lines before they are needed ----------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <map>
#include <numeric>
#include <set>

using namespace mlir::kerf::plan;
using Kind = Instruction::Kind;

/// A shorter loop, counted in prefetch distances, would mostly fetch what lies
/// beyond its end.
static constexpr int64_t kMinDistances = 4;

/// Rows that lie a run-time distance apart each need a register for their
/// address. With more than this many, a second one for each costs more than the
/// prefetch gains, and takes LLVM long to find.
static constexpr int64_t kMaxUnknownRows = 8;

namespace {
/// Offsets from one of a block's bases, between which it accesses every cache
/// line.
struct AccessedRange {
  unsigned base;
  int64_t begin;
  int64_t end;
  bool isRead;

  int64_t size() const { return end - begin; }
};

/// For the counter of each loop, how many iterations a prefetch is ahead.
using Lead = std::map<Symbol, Polynomial>;
} // namespace

/// Returns the bytes that `steps` store, unless that is known only at run time.
static std::optional<int64_t> countStoredBytes(ArrayRef<Step> steps) {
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

/// Returns what `block` brings into the cache, in ascending order.
static std::vector<AccessedRange> getAccessedRanges(const Block &block) {
  std::set<std::tuple<unsigned, int64_t, int, Kind>> accesses;
  for (const Instruction &access : block.instructions)
    if (access.isAccess() && !access.isStreaming)
      accesses.emplace(access.base, access.offset, access.width, access.kind);
  std::vector<AccessedRange> ranges;
  for (auto [base, offset, width, kind] : accesses) {
    if (ranges.empty() || ranges.back().base != base ||
        offset >= ranges.back().end + kCacheLineBytes)
      ranges.push_back({base, offset, offset, kind == Kind::Load});
    ranges.back().end = std::max(ranges.back().end, offset + width);
  }
  return ranges;
}

/// Returns a byte of each line of `range`. If `isContinued`, a neighbouring
/// iteration fetches a line that the two share.
static SmallVector<int64_t> getLines(const AccessedRange &range,
                                     const Address &base, bool isContinued) {
  // Counting from the end finds the new line of a row that is being extended,
  // however the buffer is aligned.
  SmallVector<int64_t> lines;
  for (int64_t last = range.end - 1; last >= range.begin;
       last -= kCacheLineBytes)
    lines.insert(lines.begin(), last);

  auto period =
      int64_t(std::gcd(base.offset.getContent(), uint64_t(kCacheLineBytes)));
  int64_t head = lines.front() - range.begin;
  if (!isContinued && llvm::mod(range.begin, period) + head >= period)
    lines.insert(lines.begin(), range.begin);
  return lines;
}

/// Makes `block`, in the loop with `counter`, fetch what it needs later.
/// Unless it is the whole body, other blocks fetch the lines beside its own.
static void prefetch(Block &block, Symbol counter, const Lead &lead,
                     bool isWholeBody, const Costs &costs) {
  std::vector<AccessedRange> ranges = getAccessedRanges(block);
  auto hasManyRows = [&](const Address &base) {
    return llvm::count_if(block.bases, [&](const Address &other) {
             return other.buffer == base.buffer;
           }) > kMaxUnknownRows;
  };
  if (int64_t(ranges.size()) > costs.maxPrefetchedStreams ||
      llvm::any_of(block.bases, hasManyRows))
    return;
  for (const AccessedRange &range : ranges) {
    Address later = block.bases[range.base];
    Polynomial distance;
    for (const auto &[leading, iterations] : lead)
      distance += later.offset.getCoefficient(leading) * iterations;
    std::optional<int64_t> stride =
        later.offset.getCoefficient(counter).getConstant();
    // The hardware foresees loads that climb through consecutive lines. It does
    // less well for stores.
    bool isForeseen = range.isRead && lead.size() == 1 && lead.count(counter) &&
                      stride >= 0 && stride < range.size() + kCacheLineBytes &&
                      llvm::count_if(
                          ranges,
                          [&](const AccessedRange &other) {
                            return other.base == range.base;
                          }) == 1;
    if (isForeseen ||
        (distance.isConstant() && distance.getContent() < kCacheLineBytes))
      continue;

    SmallVector<int64_t> lines =
        getLines(range, later,
                 stride ? stride >= -range.size() && stride <= range.size()
                        : !isWholeBody);
    later.offset += distance.getSymbolicPart();
    auto base = llvm::find(block.bases, later);
    if (base == block.bases.end())
      base = block.bases.insert(base, later);
    for (int64_t line : lines)
      block.prefetches.push_back({unsigned(base - block.bases.begin()),
                                  (distance + line).getConstantPart()});
  }
}

static void prefetch(Loop &loop, const Lead &lead, const Costs &costs) {
  // The blocks of a very short iteration mostly touch the same lines.
  bool isTiny = countStoredBytes(loop.body).value_or(INT64_MAX) <= kLaneBytes;
  for (Step &step : llvm::MutableArrayRef(loop.body).take_front(
           isTiny ? 1 : loop.body.size())) {
    if (auto *block = std::get_if<Block>(&step))
      prefetch(*block, loop.counter, lead, loop.body.size() == 1, costs);
    else
      prefetch(std::get<Loop>(step), lead, costs);
  }
}

/// Returns true if `loop` does what is left at the edge of a tiled axis.
static bool isRemainder(const Loop &loop) {
  return loop.likelyMax != INT64_MAX;
}

/// Makes `rows` fetch ahead if each of its iterations is a loop of unknown
/// length: within a row if that turns out to be long, and else some rows on.
static bool prefetchUnknownRows(Loop &rows, const Costs &costs,
                                Definitions &define) {
  auto *row = std::get_if<Loop>(&rows.body.front());
  if (!row || row->count.isConstant() || isRemainder(*row) ||
      !countStoredBytes(ArrayRef(rows.body).drop_front()))
    return false;
  int64_t bytes = countStoredBytes(row->body).value_or(0);
  if (bytes == 0 || bytes > costs.maxPrefetchedRow)
    return false;
  int64_t ahead = llvm::divideCeilSigned(costs.prefetchDistance, bytes);
  Polynomial trips = define.max(define.divide(row->count, row->divisor), 1);
  Test isLong{Test::AtLeast, trips, costs.maxPrefetchedRow / bytes};
  Polynomial rowsAhead = define.divide(ahead, trips) + 1;
  prefetch(rows,
           {{row->counter, define.choose(isLong, ahead, 0)},
            {rows.counter, define.choose(isLong, 0, rowsAhead)}},
           costs);
  return true;
}

/// Makes `loop` fetch ahead if its iterations are short. `outer` is the counter
/// of the loop around it.
static bool prefetchKnownRows(Loop &loop, std::optional<Symbol> outer,
                              const Costs &costs) {
  int64_t bytes = countStoredBytes(loop.body).value_or(0);
  if (bytes == 0 || bytes > costs.maxPrefetchedRow)
    return false;
  int64_t ahead = llvm::divideCeilSigned(costs.prefetchDistance, bytes);
  if (loop.count.getConstant().value_or(INT64_MAX) >= kMinDistances * ahead)
    prefetch(loop, {{loop.counter, ahead}}, costs);
  else if (outer)
    prefetch(loop, {{*outer, 1}}, costs);
  return true;
}

/// Adds prefetches to the outermost loops that can have them.
static void addPrefetches(Steps &steps, std::optional<Symbol> outer,
                          const Costs &costs, Symbol &nextSymbol) {
  Definitions define(nextSymbol);
  for (Step &step : std::exchange(steps, {})) {
    if (auto *branch = std::get_if<Branch>(&step)) {
      addPrefetches(branch->ifTrue, outer, costs, nextSymbol);
      addPrefetches(branch->ifFalse, outer, costs, nextSymbol);
    }
    if (auto *loop = std::get_if<Loop>(&step);
        loop && !isRemainder(*loop) &&
        !prefetchKnownRows(*loop, outer, costs) &&
        !prefetchUnknownRows(*loop, costs, define))
      addPrefetches(loop->body, loop->counter, costs, nextSymbol);
    llvm::move(define.prependTo({}), std::back_inserter(steps));
    steps.push_back(std::move(step));
  }
}

void mlir::kerf::plan::addPrefetches(Sweep &sweep, const Costs &costs,
                                     Symbol &nextSymbol) {
  if (sweep.bytes.getConstant().value_or(costs.minPrefetchedBytes) >=
      costs.minPrefetchedBytes)
    ::addPrefetches(sweep.steps, /*outer=*/std::nullopt, costs, nextSymbol);
}
