//===- Staging.cpp - Transpositions by way of a scratch buffer ------------===//
//
// Registers transpose well only what lies conveniently on both sides. Where it
// does not, the work is cut into tiles that fit in the first-level cache, and
// each tile makes a stop in a scratch buffer, whose layout is ours to choose.
//
// Rows that lie about a power of two apart compete for a few sets of the cache,
// and evict each other before their lines are used up. So the source of a tile
// is first copied, one row at a time, to rows that do not compete. From there
// it is transposed into long runs of the destination. Those are enough if only
// the rows of the destination compete.
//
// If other moves fill the gaps between the elements of a transposition, they
// need the same loops in order to share its stores, but each wants an order of
// its own. So the tile is first transposed into the scratch buffer, and from
// there it is interleaved with the others.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

#include <bitset>
#include <set>

using namespace mlir::kerf::plan;

/// What a tile holds. Padding may take it up to `kScratchBytes`.
static constexpr int64_t kTileBytes = kScratchBytes / 2;
/// A tile writes runs of this length.
static constexpr int64_t kRunBytes = 512;
/// A first-level cache has this many sets, one for each line of a page.
static constexpr int64_t kNumSets = 64;
/// Without tiles, a transposition has as many rows in use at once as a line has
/// elements, within these bounds. So few rows in all are read only once.
static constexpr int64_t kMinOpenRows = 16;
static constexpr int64_t kMaxOpenRows = 32;
/// More prefetches in a row would wait for each other.
static constexpr int64_t kMaxFetchedBytes = 64 * kCacheLineBytes;

namespace {
using AxisList = SmallVector<size_t>;

/// The iterations of each axis of a move that one tile has.
class Box {
public:
  /// Starts with one iteration of the first `numAxes`, and all of the others.
  Box(const Move &move, size_t numAxes);

  int64_t operator[](size_t axis) const { return extents[axis]; }
  size_t getNumAxes() const { return numAxes; }

  /// Grows until it has runs of `bytes` on one side of `move`, or `capacity`
  /// iterations in all. Returns the axes along the runs, innermost first.
  AxisList grow(const Move &move, std::optional<size_t> source, int64_t bytes,
                int64_t capacity);

private:
  SmallVector<int64_t> extents;
  size_t numAxes;
};

/// Builds the loops around tiles.
class TileLoops {
public:
  /// Takes the moves of one tile, and the step to the next, if there is one.
  using TilePlanner = llvm::function_ref<Steps(Moves, const Axis &next)>;

  TileLoops(const Box &box, Symbol &nextSymbol, TilePlanner planTile)
      : box(box), define(nextSymbol), planTile(planTile) {}

  /// Visits the tiles in the order of the `source` of `leader`.
  Steps plan(const Moves &moves, const Move &leader, size_t source);

private:
  Steps plan(Moves moves, ArrayRef<size_t> axes);

  const Box &box;
  Definitions define;
  TilePlanner planTile;
  Axis next;
};
} // namespace

/// Returns the length of a step in a source, or else in the destination.
static int64_t getStep(const Axis &axis, std::optional<size_t> source) {
  return getDistance(source ? axis.getStride(*source) : axis.destStride);
}

/// Returns the first `numAxes` axes, those with the shortest steps first.
static AxisList sortAxes(const Move &move, size_t numAxes,
                         std::optional<size_t> source) {
  auto axes = llvm::to_vector(llvm::seq(numAxes));
  llvm::sort(axes, [&](size_t a, size_t b) {
    return std::pair(getStep(move.axes[a], source), b) <
           std::pair(getStep(move.axes[b], source), a);
  });
  return axes;
}

Box::Box(const Move &move, size_t numAxes)
    : extents(numAxes, 1), numAxes(numAxes) {
  for (const Axis &axis : llvm::drop_begin(move.axes, numAxes))
    extents.push_back(axis.count.getConstantPart());
}

AxisList Box::grow(const Move &move, std::optional<size_t> source,
                   int64_t bytes, int64_t capacity) {
  AxisList run;
  int64_t reach = 0;
  for (size_t axis : sortAxes(move, numAxes, source)) {
    int64_t step = getStep(move.axes[axis], source);
    if (step == 0)
      continue;
    if (reach >= bytes || step >= reach + kCacheLineBytes)
      break;
    int64_t count = move.axes[axis].count.getConstant().value_or(INT64_MAX);
    int64_t most =
        std::min(llvm::divideCeilSigned(bytes, step),
                 capacity / (llvm::product_of(extents) / extents[axis]));
    extents[axis] = std::max(
        extents[axis],
        count <= most ? count : int64_t(llvm::bit_floor(uint64_t(most))));
    run.push_back(axis);
    reach = step * extents[axis];
    if (extents[axis] != count)
      break;
  }
  return run;
}

Steps TileLoops::plan(const Moves &moves, const Move &leader, size_t source) {
  AxisList axes = sortAxes(leader, box.getNumAxes(), source);
  llvm::erase_if(
      axes, [&](size_t axis) { return leader.axes[axis].count == box[axis]; });
  if (!axes.empty())
    next = leader.axes[axes.front()].scale(1, box[axes.front()]);
  return define.prependTo(plan(moves, axes));
}

/// Loops over the last of `axes`. What is left of it has smaller tiles.
Steps TileLoops::plan(Moves moves, ArrayRef<size_t> axes) {
  if (axes.empty())
    return {Tile{planTile(std::move(moves), next)}};
  size_t axis = axes.consume_back();
  auto planPart = [&](const Polynomial &index, const Polynomial &count) {
    Moves part = moves;
    for (Move &move : part) {
      move.advance(move.axes[axis], index * box[axis]);
      move.axes[axis].count = count;
      move.axes[axis].likelyMax = box[axis];
    }
    return plan(std::move(part), axes);
  };
  const Polynomial &count = moves.front().axes[axis].count;
  Polynomial numTiles = define.divide(count, box[axis]);
  Symbol counter = define.createCounter();
  Steps steps{Loop{counter, numTiles, /*divisor=*/1,
                   planPart(Polynomial::symbol(counter), box[axis])}};
  if (Polynomial rest = count - numTiles * box[axis]; rest != 0)
    llvm::append_range(steps, planPart(numTiles, rest));
  return steps;
}

/// Makes `tile` write densely to the scratch buffer, at `offset`, which it
/// advances. Returns the copy from there to the destination.
static Move copyResults(Move &tile, const Box &box, int64_t &offset) {
  int64_t bytes = tile.getBytesWritten();
  Move copy{{{kScratch, offset}}, tile.dest, {{bytes, 1, 1}}};
  tile.dest = {kScratch, offset};
  for (size_t i : llvm::reverse(llvm::seq(tile.axes.size()))) {
    Axis &axis = tile.axes[i];
    copy.axes.insert(copy.axes.begin(), {axis.count, bytes, axis.destStride});
    axis.destStride = bytes;
    bytes *= i < box.getNumAxes() ? box[i] : axis.count.getConstantPart();
  }
  offset += bytes;
  return copy;
}

//===----------------------------------------------------------------------===//
// Rows that compete for the cache
//===----------------------------------------------------------------------===//

/// Returns the distances from the first iteration of `axes` to each.
static std::vector<int64_t> getOffsets(ArrayRef<Axis> axes,
                                       std::optional<size_t> source) {
  std::vector<int64_t> offsets{0};
  for (const Axis &axis : axes) {
    const Polynomial &stride =
        source ? axis.getStride(*source) : axis.destStride;
    for (int64_t outer : std::exchange(offsets, {}))
      for (int64_t i : llvm::seq(axis.count.getConstantPart()))
        offsets.push_back(outer + i * stride.getConstantPart());
  }
  return offsets;
}

/// Returns how many of the first `openRows` of a tile begin in one set of the
/// cache, on average. The rows are on one side of `move`, and go along `run`.
static int64_t countRowsInSet(const Move &move, const Box &box,
                              const AxisList &run, std::optional<size_t> source,
                              int64_t openRows) {
  std::vector<Axis> across;
  for (size_t axis : llvm::seq(box.getNumAxes()))
    if (!llvm::is_contained(run, axis) && getStep(move.axes[axis], source) != 0)
      across.push_back(move.axes[axis].scale(box[axis], 1));
  std::vector<int64_t> offsets = getOffsets(across, source);
  offsets.resize(std::min<size_t>(offsets.size(), openRows));
  std::bitset<kNumSets> sets;
  for (int64_t offset : offsets)
    sets.set(uint64_t(offset) / kCacheLineBytes % kNumSets);
  return int64_t(offsets.size() / sets.count());
}

/// An odd number of lines apart, rows spread over all sets.
static int64_t getPitch(int64_t rowBytes) {
  return (llvm::divideCeilSigned(rowBytes, kCacheLineBytes) | 1) *
         kCacheLineBytes;
}

/// Returns a copy of a source of `tile` into the scratch buffer, and makes
/// `tile` read it there. `run` has the axes along the source's rows.
static Move copySource(Move &tile, size_t source, const Box &box,
                       const AxisList &run) {
  Move copy{tile.getSource(source), {kScratch, 0}, {}};
  Source staged{{kScratch, 0}};
  int64_t bytes = tile.getBytesRead(source);
  copy.axes = {{bytes, 1, 1}};
  auto place = [&](size_t axis) {
    Polynomial &stride = tile.axes[axis].getStride(source);
    if (stride == 0)
      return;
    // A row that is read backwards is copied as it lies.
    Axis copied{tile.axes[axis].count, stride, bytes};
    if (stride.getConstantPart() < 0 && llvm::is_contained(run, axis)) {
      copy.source.offset += (copied.count - 1) * stride;
      copied.sourceStride = stride * -1;
      staged.offset += (copied.count - 1) * bytes;
    }
    stride = copied.sourceStride == stride ? bytes : -bytes;
    copy.axes.insert(copy.axes.begin(), std::move(copied));
    bytes *= box[axis];
  };
  for (size_t axis : llvm::seq(box.getNumAxes(), tile.axes.size()))
    place(axis);
  llvm::for_each(run, place);
  bytes = getPitch(bytes);
  for (size_t axis : llvm::reverse(llvm::seq(box.getNumAxes())))
    if (!llvm::is_contained(run, axis))
      place(axis);
  // A wide load may stray into the rest of the buffer.
  staged.slackAfter = std::min<int64_t>(kScratchBytes - bytes, kCacheLineBytes);
  tile.getSource(source) = staged;
  return copy;
}

/// Lets each trip of `loop` fetch a share of what `copy` reads, `distance` on.
static void fetchAhead(Loop &loop, Move copy, const Polynomial &distance) {
  copy.simplify();
  if (copy.axes.empty() || !loop.count.isConstant() ||
      !llvm::all_of(copy.axes, std::mem_fn(&Axis::isConstant)))
    return;
  // The longest axis across the rows divides most evenly among the trips.
  auto longest = std::max_element(
      copy.axes.begin(), std::prev(copy.axes.end()),
      [](const Axis &a, const Axis &b) { return a.count < b.count; });
  std::iter_swap(copy.axes.begin(), longest);
  int64_t share = llvm::divideCeilSigned(
      copy.axes.front().count.getConstantPart(), loop.count.getConstantPart());
  copy = copy.take(Polynomial::symbol(loop.counter) * share, share);
  if (copy.getNumBytes().getConstantPart() > kMaxFetchedBytes)
    return;
  // The end of each line finds the new ones, however the buffer is aligned.
  std::set<int64_t> ends;
  for (int64_t offset : getOffsets(copy.axes, /*source=*/0))
    ends.insert(offset | (kCacheLineBytes - 1));
  Block block{{{copy.source.buffer, copy.source.offset + distance}}, {}};
  block.fetchesFarAhead = true;
  for (int64_t end : ends)
    block.prefetches.push_back({/*base=*/0, end});
  loop.body.insert(loop.body.begin(), std::move(block));
}

/// If its blocks `leavesLinesOpen`, rows of the destination that compete evict
/// each other, and have to pass through the buffer as well.
static std::optional<Steps> planStages(const Move &move, bool leavesLinesOpen,
                                       LoopSearch &search, Symbol &nextSymbol) {
  const Costs &costs = search.getCpu().costs;
  std::optional<size_t> source = findTransposedSource(move);
  auto bytes = int64_t(move.getNumBytes().getContent());
  if (!source || bytes < costs.minStagedBytes)
    return std::nullopt;

  // The bytes of an element stay together.
  size_t numAxes = move.axes.size();
  int64_t elementBytes = move.getBytesWritten();
  if (!move.conversion && move.axes.back().isContiguous()) {
    elementBytes = move.axes[--numAxes].count.getConstant().value_or(INT64_MAX);
    if (elementBytes >= kCacheLineBytes)
      return std::nullopt;
  }
  int64_t bytesRead = move.getBytesRead(*source);
  int64_t widest = std::max(elementBytes, bytesRead);
  int64_t capacity =
      leavesLinesOpen ? kTileBytes / 2 /
                            std::max<int64_t>(bytesRead, move.getBytesWritten())
                      : kTileBytes / bytesRead;
  int64_t openRows =
      std::clamp(kCacheLineBytes / widest, kMinOpenRows, kMaxOpenRows);
  Box box(move, numAxes);
  AxisList destRun, sourceRun;
  auto growBox = [&](int64_t runBytes) {
    box = Box(move, numAxes);
    destRun = box.grow(move, std::nullopt, runBytes, capacity);
    sourceRun = box.grow(move, source, kTileBytes, capacity);
  };
  growBox(kRunBytes);
  // So many rows of narrow elements are too short to be worth a copy, or to be
  // read from far beyond the cache.
  bool needsLongRows = bytes >= 2 * costs.minUncachedBytes ||
                       countRowsInSet(move, box, sourceRun, source, openRows) >=
                           costs.minRowsInSet;
  if (leavesLinesOpen || (elementBytes <= 2 && needsLongRows))
    growBox(kRunBytes / 2);
  int64_t rowBytes = bytesRead, numRows = 1;
  for (auto [i, axis] : llvm::enumerate(move.axes)) {
    if (box[i] != 1 && !axis.isConstant())
      return std::nullopt;
    if (axis.getStride(*source) != 0)
      (i >= numAxes || llvm::is_contained(sourceRun, i) ? rowBytes : numRows) *=
          box[i];
  }
  int64_t resultsAt = kScratchBytes - (leavesLinesOpen ? kTileBytes / 2 : 0);
  if (rowBytes < kCacheLineBytes || numRows * getPitch(rowBytes) > resultsAt)
    return std::nullopt;

  int64_t sourceRowsInSet =
      numRows > kMinOpenRows
          ? countRowsInSet(move, box, sourceRun, source, openRows)
          : 0;
  int64_t destRowsInSet =
      countRowsInSet(move, box, destRun, std::nullopt, openRows);
  bool copiesSource = sourceRowsInSet >= costs.minRowsInSet;
  // Source rows that just fill their sets can be read where they lie, if so few
  // make a band. That writes one line of each row of the destination, which is
  // fast only if those do not compete at all.
  bool fitsInBands = sourceRowsInSet == costs.minRowsInSet &&
                     destRowsInSet == 1 &&
                     openRows * elementBytes % kCacheLineBytes == 0;
  if (fitsInBands || (!copiesSource && destRowsInSet < costs.minRowsInSet))
    return std::nullopt;
  bool copiesResults =
      leavesLinesOpen && destRowsInSet >= 2 * costs.minRowsInSet;
  bool fetches = numRows > kMinOpenRows && bytes >= costs.minUncachedBytes;

  auto planTile = [&](Moves tile, const Axis &next) {
    Move staged = tile.front();
    Move copy = copySource(staged, *source, box, sourceRun);
    Steps steps, draining;
    if (copiesSource) {
      steps = search.planInCache({copy});
      tile = {staged};
    }
    if (int64_t offset = resultsAt; copiesResults)
      draining = search.planInCache({copyResults(tile.front(), box, offset)});
    Steps transposing = search.planInCache(tile);
    if (auto *loop = std::get_if<Loop>(&transposing.front());
        loop && fetches && next.count != 0)
      fetchAhead(*loop, copy, next.getStride(*source));
    llvm::append_range(steps, llvm::concat<Step>(transposing, draining));
    return steps;
  };
  return TileLoops(box, nextSymbol, planTile).plan({move}, move, *source);
}

/// Returns true if a block of `steps` writes at most `rowBytes` to each of more
/// rows than a set of the cache holds.
static bool writesManyRows(const Steps &steps, int64_t rowBytes) {
  bool doesSo = false;
  walk<Block>(steps, [&](const Block &block) {
    std::set<std::pair<unsigned, int64_t>> rows;
    int64_t bytes = 0;
    for (const Instruction &store : block.instructions) {
      if (store.kind != Instruction::Kind::Store ||
          block.bases[store.base].buffer == kScratch)
        continue;
      rows.emplace(store.base, store.offset / kRunBytes);
      bytes += store.width;
    }
    auto numRows = int64_t(rows.size());
    doesSo |= numRows >= kMinOpenRows && bytes <= numRows * rowBytes;
  });
  return doesSo;
}

std::optional<Steps> mlir::kerf::plan::stageSource(const Move &move,
                                                   LoopSearch &search,
                                                   Symbol &nextSymbol) {
  // A block of single bytes writes to 16 rows, and needs the widest vectors to
  // fill a line of each.
  bool isNarrow = search.getCpu().vectorBytes < kCacheLineBytes &&
                  move.getBytesWritten() == 1 && move.getBytesRead(0) == 1 &&
                  (move.conversion || move.axes.empty() ||
                   !move.axes.back().isContiguous());
  std::optional<Steps> steps = planStages(move, isNarrow, search, nextSymbol);
  // Even whole lines come too fast for the cache if a conversion widens them.
  int64_t rowBytes =
      kCacheLineBytes - (move.getBytesWritten() <= move.getBytesRead(0));
  if (steps && !isNarrow && writesManyRows(*steps, rowBytes))
    if (std::optional<Steps> drained =
            planStages(move, /*leavesLinesOpen=*/true, search, nextSymbol);
        drained && !writesManyRows(*drained, rowBytes))
      return drained;
  return steps;
}

//===----------------------------------------------------------------------===//
// Transpositions that are interleaved with other moves
//===----------------------------------------------------------------------===//

std::optional<Steps> mlir::kerf::plan::stageResults(Moves group,
                                                    LoopSearch &search,
                                                    Symbol &nextSymbol) {
  for (Move &move : group)
    move.simplify();
  for (const Move &move : llvm::drop_begin(group))
    matchLoops(group.front(), move);
  size_t numAxes = group.front().axes.size();
  for (Move &move : llvm::drop_begin(group))
    numAxes = std::min(numAxes, matchLoops(move, group.front()));

  // The axes that the moves do not share have to lie within a few bytes.
  SmallVector<std::pair<size_t, size_t>> transposed;
  int64_t stagedBytes = 0;
  for (auto [i, move] : llvm::enumerate(group)) {
    Move element = move;
    element.axes.erase(element.axes.begin(), element.axes.begin() + numAxes);
    int64_t bytes = getBlockBytes(element).value_or(kCacheLineBytes);
    if (bytes >= kCacheLineBytes)
      return std::nullopt;
    if (std::optional<size_t> source = findTransposedSource(move)) {
      transposed.emplace_back(i, *source);
      stagedBytes += bytes;
    }
  }
  if (transposed.empty())
    return std::nullopt;

  Move shared = group.front();
  shared.axes.resize(numAxes);
  Box box(shared, numAxes);
  int64_t capacity = kTileBytes / 2 / stagedBytes;
  box.grow(shared, std::nullopt, kRunBytes / 2, capacity);
  for (int64_t bytes : {int64_t(kLaneBytes), kTileBytes})
    for (auto [i, source] : transposed)
      box.grow(group[i], source, bytes, capacity);

  auto planTile = [&](Moves tile, const Axis &) {
    Steps steps;
    int64_t offset = 0;
    for (size_t i : llvm::make_first_range(transposed)) {
      Move move = tile[i];
      tile[i] = copyResults(move, box, offset);
      llvm::append_range(steps, search.planInCache({move}));
    }
    llvm::append_range(steps, search.planInCache(tile));
    return steps;
  };
  auto [leader, source] = transposed.front();
  return TileLoops(box, nextSymbol, planTile)
      .plan(group, group[leader], source);
}
