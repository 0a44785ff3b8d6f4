//===- Tiles.cpp - Cuts a gather or a scatter into tiles ------------------===//

#include "Plan/Indices/Indices.h"
#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// A lane is one tile if its stages take at most this much of the scratch
/// buffer. Otherwise each tile takes so much, and leaves most of the cache
/// free.
static constexpr int64_t kMaxTileBytes = 32 << 10;
static constexpr int64_t kTileBytes = 12 << 10;
/// A tile stores at most this much if threads have to share the tiles.
static constexpr int64_t kMaxSharedTileBytes = 64 << 10;
/// A row that makes a stop in the scratch buffer is at most this long.
static constexpr int64_t kMaxStagedRowBytes = 128;
/// Fewer rows gain nothing from such a stop.
static constexpr int64_t kMinStagedRows = 8;
/// If only indices do, a tile has so few rows that the CPU computes those of
/// the next while it waits for these.
static constexpr int64_t kIndexTileRows = 256;
/// So many lanes of single elements share each index that is fetched.
static constexpr int64_t kJoinedLanes = 4;

namespace {
class TilePlanner {
public:
  TilePlanner(IndexedMove indexed, bool isShared, Workspace &workspace);

  Steps plan();

private:
  std::vector<Axis> &getAxes() { return whole.nest.axes; }
  bool isIndexed(const Axis &axis) const;
  bool isLookedUp(size_t source) const;
  Polynomial countRowElements() const;
  int64_t addSourceRunToRow(size_t operand);
  void chooseStaging();
  int64_t countScratchBytes() const;
  int64_t chooseTileRows() const;

  Steps repeat(IndexedMove indexed, size_t numAxes,
               llvm::function_ref<Steps(IndexedMove)> planInside);
  Steps planNest();
  Steps planLanes();
  Steps planJoined(const Polynomial &first, const Polynomial &numGroups,
                   const Polynomial &size);
  Steps planTiles(IndexedMove indexed, int64_t tileRows, size_t laneAxis);
  Steps planTile(IndexedMove tile, size_t laneAxis);
  Steps computeIndex(IndexedMove &tile, Index &index);
  Steps planLane(IndexedMove lane);
  Steps planLookups(const IndexedMove &lane);
  Steps stageOperand(IndexedMove &lane, size_t operand);

  IndexedMove whole;
  /// Whether threads may divide the work.
  bool isShared;
  Workspace &workspace;
  size_t lane = 0;
  /// Whether the rows that are looked up make a stop in the scratch buffer.
  bool isStaged = false;
};
} // namespace

/// Returns true if the iterations of `axis` cannot be part of one row.
bool TilePlanner::isIndexed(const Axis &axis) const {
  return (whole.isScatter && axis.destStride == 0) ||
         llvm::any_of(whole.indices, [&](const Index &index) {
           return variesAlong(index, axis);
         });
}

/// Returns true if an index moves `source` from one row to the next.
bool TilePlanner::isLookedUp(size_t source) const {
  return llvm::any_of(whole.indices, [&](const Index &index) {
    return index.step.getStride(source) != 0 &&
           variesAlong(index, whole.nest.axes[lane]);
  });
}

Polynomial TilePlanner::countRowElements() const {
  Polynomial count = 1;
  for (const Axis &axis : llvm::drop_begin(whole.nest.axes, lane + 1))
    count = count * axis.count;
  return count;
}

/// Moves the axes into the row along which the elements of `operand` follow
/// each other, so that one lookup gets them all. Returns how many those are.
int64_t TilePlanner::addSourceRunToRow(size_t operand) {
  size_t source = whole.element.sources[operand];
  int64_t bytes = getOperandBytes(whole.element, operand), count = 1;
  for (;;) {
    auto next = llvm::find_if(getAxes(), [&](const Axis &axis) {
      return !isIndexed(axis) && axis.count.isConstant() && axis.count != 1 &&
             getDistance(axis.getStride(source)) == bytes * count;
    });
    if (next == getAxes().end())
      return count;
    int64_t all = next->count.getConstantPart();
    if (next > getAxes().begin() + lane) {
      count *= all;
      continue;
    }
    int64_t room =
        kMaxStagedRowBytes / bytes / countRowElements().getConstantPart();
    int64_t part = std::min(all, room);
    while (part > 1 && all % part != 0)
      --part;
    if (part <= 1)
      return count;
    Axis inner = next->scale(part, 1);
    *next = next->scale(all / part, part);
    getAxes().insert(getAxes().begin() + lane + 1, inner);
    count *= part;
    isStaged = true;
  }
}

void TilePlanner::chooseStaging() {
  const Formula &element = whole.element;
  const size_t *first = llvm::find_if(
      element.sources, [&](size_t source) { return isLookedUp(source); });
  int widest =
      element.conversion ? element.conversion->widestBytes : element.bytes;
  if (whole.isScatter || first == element.sources.end() ||
      guessCount(getAxes()[lane].count) < kMinStagedRows ||
      getDistance(countRowElements() * widest) >= kCacheLineBytes)
    return;
  int64_t run = addSourceRunToRow(first - element.sources.begin());
  Move row = createMove(whole.nest, element);
  row.axes.erase(row.axes.begin(), row.axes.begin() + lane + 1);
  row.simplify();
  bool isRearranged = countRowElements() == run &&
                      !llvm::all_of(row.axes, std::mem_fn(&Axis::isContiguous));
  isStaged |= element.conversion || isRearranged;
}

TilePlanner::TilePlanner(IndexedMove indexed, bool isShared,
                         Workspace &workspace)
    : whole(std::move(indexed)), isShared(isShared), workspace(workspace) {
  if (!whole.isScatter)
    followDestination(whole.nest);
  whole.nest.simplify();
  // This is the lane if no index varies.
  getAxes().insert(getAxes().begin(), whole.nest.createAxis(1, 0, 0));
  for (auto [number, axis] : llvm::enumerate(getAxes()))
    if (isIndexed(axis))
      lane = number;
  chooseStaging();
}

/// Returns the most that the stages take of the scratch buffer, for each row.
int64_t TilePlanner::countScratchBytes() const {
  int64_t bytes = 0;
  bool mayBeSmall = false;
  for (const Index &index : whole.indices) {
    if (!variesAlong(index, whole.nest.axes[lane]))
      continue;
    bytes += index.conversion || index.bytes == 1 ? index.bytes : 0;
    mayBeSmall |= index.bytes == 1;
  }
  int64_t count = getDistance(countRowElements());
  for (auto [operand, source] : llvm::enumerate(whole.element.sources)) {
    if (!isLookedUp(source) || count > kMaxStagedRowBytes)
      continue;
    int64_t row = count * getOperandBytes(whole.element, operand);
    bytes += row * isStaged + std::min<int64_t>(row, kLaneBytes) * mayBeSmall;
  }
  return bytes;
}

/// Returns loops for the first `numAxes` of `indexed`.
Steps TilePlanner::repeat(IndexedMove indexed, size_t numAxes,
                          llvm::function_ref<Steps(IndexedMove)> planInside) {
  if (numAxes == 0)
    return planInside(std::move(indexed));
  Move nest = indexed.nest;
  return workspace.repeat(nest.axes.front().count, [&](const Polynomial &i) {
    indexed.nest = nest.at(i);
    return repeat(indexed, numAxes - 1, planInside);
  });
}

/// Computes all values that `index` has in `tile` into the scratch buffer.
Steps TilePlanner::computeIndex(IndexedMove &tile, Index &index) {
  if (!index.conversion)
    return {};
  Point strides = getDenseStrides(tile.nest, index, index.bytes);
  Move nest = tile.nest;
  int64_t bytes = index.bytes;
  for (auto [axis, stride] : llvm::zip_equal(nest.axes, strides)) {
    axis.destStride = stride;
    if (stride == 0)
      axis.count = 1;
    bytes *= getMaxCount(axis);
  }
  Source values = workspace.allocate(bytes);
  nest.dest = values;
  Steps steps = workspace.plan(createMove(nest, index));
  index.sources = {addSource(tile, values, strides)};
  index.conversion = nullptr;
  return steps;
}

Steps TilePlanner::planLookups(const IndexedMove &lane) {
  for (auto *planFaster : {planPattern, planSmallTable, planVectorGathers})
    if (std::optional<Steps> steps = planFaster(lane, workspace))
      return *steps;
  return planRows(lane, workspace);
}

/// Looks the rows of `operand` up into the scratch buffer, in the order in
/// which they lie in their source, and has `lane` read them from there.
Steps TilePlanner::stageOperand(IndexedMove &lane, size_t operand) {
  size_t source = lane.element.sources[operand];
  int bytes = getOperandBytes(lane.element, operand);
  IndexedMove copy{lane.nest,
                   {{source}, /*conversion=*/nullptr, bytes},
                   {},
                   /*isScatter=*/false};
  llvm::copy_if(
      lane.indices, std::back_inserter(copy.indices),
      [&](const Index &index) { return index.step.getStride(source) != 0; });

  std::vector<Axis> &axes = copy.nest.axes;
  auto order = llvm::to_vector(llvm::seq<size_t>(1, axes.size()));
  llvm::sort(order, [&](size_t a, size_t b) {
    return std::pair(getDistance(axes[a].getStride(source)), b) <
           std::pair(getDistance(axes[b].getStride(source)), a);
  });
  Point strides(axes.size());
  int64_t rowBytes = bytes, first = 0;
  for (size_t axis : order) {
    const Polynomial &stride = axes[axis].getStride(source);
    int64_t count = axes[axis].count.getConstantPart();
    if (stride == 0) {
      axes[axis].count = 1;
      continue;
    }
    bool descends = stride.getConstant().value_or(0) < 0;
    strides[axis] = descends ? -rowBytes : rowBytes;
    first += descends ? (count - 1) * rowBytes : 0;
    rowBytes *= count;
  }
  strides.front() = rowBytes;
  Source rows = workspace.allocate(rowBytes * getMaxCount(axes.front()));
  rows.offset += first;
  copy.nest.dest = rows;
  for (auto [axis, stride] : llvm::zip_equal(axes, strides))
    axis.destStride = stride;
  // The lane has the longest steps, and so stays first.
  followDestination(copy.nest);
  Steps steps = planLookups(copy);
  lane.element.sources[operand] = addSource(lane, rows, strides);
  return steps;
}

Steps TilePlanner::planLane(IndexedMove lane) {
  Steps steps;
  SmallVector<Test> areValid;
  for (size_t number : llvm::reverse(llvm::seq(lane.indices.size()))) {
    Index &index = lane.indices[number];
    if (variesAlong(index, lane.nest.axes.front()))
      continue;
    llvm::append_range(steps, computeIndex(lane, index));
    Polynomial value = workspace.fetch(
        lane.nest.getSource(index.sources.front()), index.bytes, steps);
    lane.nest.advance(index.step, value);
    if (lane.isScatter)
      areValid.push_back({Test::AtLeast, index.step.count - 1, value});
    lane.indices.erase(lane.indices.begin() + number);
  }

  Steps body;
  if (isStaged) {
    for (auto [operand, source] : llvm::enumerate(whole.element.sources))
      if (isLookedUp(source))
        llvm::append_range(body, stageOperand(lane, operand));
    llvm::append_range(body,
                       workspace.plan(createMove(lane.nest, lane.element)));
  } else {
    body = planLookups(lane);
  }
  for (const Test &test : areValid)
    body = {Branch{test, std::move(body), {}}};
  llvm::append_range(steps, body);
  return steps;
}

/// The indices that vary along the lane are computed first, for all of the
/// tile.
Steps TilePlanner::planTile(IndexedMove tile, size_t laneAxis) {
  llvm::SaveAndRestore scope(workspace.used);
  Steps steps;
  for (Index &index : tile.indices)
    if (variesAlong(index, tile.nest.axes[laneAxis]))
      llvm::append_range(steps, computeIndex(tile, index));
  llvm::append_range(
      steps, repeat(std::move(tile), laneAxis,
                    [&](IndexedMove one) { return planLane(std::move(one)); }));
  return {Tile{std::move(steps), workspace.needed}};
}

/// Cuts the outermost axis into tiles of `tileRows`.
Steps TilePlanner::planTiles(IndexedMove indexed, int64_t tileRows,
                             size_t laneAxis) {
  Move nest = indexed.nest;
  const Polynomial &count = nest.axes.front().count;
  auto planPart = [&](const Polynomial &first, const Polynomial &size) {
    indexed.nest = nest.take(first, size);
    indexed.nest.axes.front().likelyMax = tileRows;
    return planTile(indexed, laneAxis);
  };
  Definitions define(workspace.nextSymbol);
  if (std::optional<int64_t> known = count.getConstant()) {
    Steps steps = workspace.repeat(*known / tileRows, [&](const Polynomial &i) {
      return planPart(i * tileRows, tileRows);
    });
    if (int64_t rest = *known % tileRows)
      llvm::append_range(steps, planPart(*known - rest, rest));
    return steps;
  }
  Polynomial numTiles = define.divide(count + tileRows - 1, tileRows);
  return define.prependTo(workspace.repeat(numTiles, [&](const Polynomial &i) {
    Definitions inner = define.createScope();
    Polynomial size = inner.min(count - i * tileRows, tileRows);
    return inner.prependTo(planPart(i * tileRows, size));
  }));
}

/// Returns the count of the lane if that is one tile.
int64_t TilePlanner::chooseTileRows() const {
  int64_t count = getMaxCount(whole.nest.axes[lane]);
  int64_t scratchBytes = countScratchBytes(), rows = count;
  if (scratchBytes != 0 && count > kMaxTileBytes / scratchBytes) {
    rows = llvm::bit_floor<uint64_t>(kTileBytes / scratchBytes | 1);
    if (!isStaged && llvm::none_of(whole.indices, [](const Index &index) {
          return index.bytes == 1;
        }))
      rows = std::min(rows, kIndexTileRows);
  }
  auto rowBytes = int64_t(guessCount(countRowElements() * whole.element.bytes));
  return isShared ? std::min(rows, kMaxSharedTileBytes / rowBytes + 1) : rows;
}

Steps TilePlanner::planNest() {
  const Axis &axis = getAxes()[lane];
  int64_t tileRows = chooseTileRows();
  if (tileRows < getMaxCount(axis))
    return repeat(whole, lane, [&](IndexedMove one) {
      return planTiles(std::move(one), tileRows, /*laneAxis=*/0);
    });

  size_t numOuter = lane;
  auto sharesIndices = [&](const Axis &outer) {
    return llvm::none_of(whole.indices, [&](const Index &index) {
      return variesAlong(index, axis) && variesAlong(index, outer);
    });
  };
  // Short lanes have too few indices for a vector, so a tile takes several.
  if (getDistance(axis.count) < kCacheLineBytes && lane > 0 &&
      !sharesIndices(getAxes()[lane - 1]) &&
      (!isShared || getDistance(countRowElements()) <= kCacheLineBytes))
    return repeat(whole, lane - 1, [&](IndexedMove one) {
      return planTiles(std::move(one), kIndexTileRows / tileRows,
                       /*laneAxis=*/1);
    });
  while (!isShared && numOuter > 0 && sharesIndices(getAxes()[numOuter - 1]))
    --numOuter;
  return repeat(whole, numOuter, [&](IndexedMove tile) {
    return planTile(std::move(tile), lane - numOuter);
  });
}

/// Plans `numGroups` times `size` iterations of the axis around the lane, from
/// `first` on. Each group becomes part of the row, and so shares its indices.
Steps TilePlanner::planJoined(const Polynomial &first,
                              const Polynomial &numGroups,
                              const Polynomial &size) {
  Polynomial count = numGroups * size;
  if (count == 0)
    return {};
  llvm::SaveAndRestore scope(whole);
  Axis around = getAxes()[lane - 1];
  whole.nest.advance(around, first);
  getAxes()[lane - 1] = around.scale(numGroups, size);
  getAxes().insert(getAxes().begin() + lane + 1, around.scale(size, 1));
  if (count.isConstant())
    return planNest();
  return {Branch{{Test::AtLeast, count, 1}, planNest(), {}}};
}

/// Plans the nest, with several lanes at once where that gains.
Steps TilePlanner::planLanes() {
  Steps steps = planNest();
  bool usesRegisters = false;
  walk<VectorLookup>(steps,
                     [&](const VectorLookup &) { usesRegisters = true; });
  if (whole.isScatter || isStaged || usesRegisters || lane == 0 ||
      isIndexed(getAxes()[lane - 1]))
    return steps;

  // A few channels of many pixels are strided moves, once their indices are
  // known.
  Polynomial count = getAxes()[lane - 1].count;
  const Polynomial &channels = getAxes()[lane].count;
  bool isPixel = getDistance(channels) <= kMaxInterleavedRows &&
                 getDistance(channels * countRowElements() *
                             whole.element.bytes) <= kLaneBytes;
  if (guessCount(count) < kJoinedLanes || (!isPixel && countRowElements() != 1))
    return steps;
  if (isPixel && !isShared)
    return planJoined(0, 1, count);
  int64_t size = isPixel ? kMaxSharedTileBytes / kLaneBytes : kJoinedLanes;
  Definitions define(workspace.nextSymbol);
  Polynomial numGroups = define.divide(count, size);
  Polynomial done = numGroups * size;
  steps = define.prependTo(planJoined(0, numGroups, size));
  llvm::append_range(steps, isPixel ? planJoined(done, 1, count - done)
                                    : planJoined(done, count - done, 1));
  return steps;
}

Steps TilePlanner::plan() {
  // Lanes can only share their indices if each turns out to be one tile.
  Axis &axis = getAxes()[lane];
  int64_t scratchBytes = countScratchBytes();
  if (axis.count.isConstant() || scratchBytes == 0 || isShared ||
      isIndexed(getAxes()[lane - 1]) || getAxes()[lane - 1].count == 1)
    return planLanes();
  int64_t longest = kMaxTileBytes / scratchBytes;
  Branch versions{{Test::AtLeast, longest, axis.count}, {}, planNest()};
  axis.likelyMax = longest;
  versions.ifTrue = planLanes();
  return {std::move(versions)};
}

Steps plan::planInTiles(IndexedMove indexed, bool isShared,
                        Workspace &workspace) {
  return TilePlanner(std::move(indexed), isShared, workspace).plan();
}
