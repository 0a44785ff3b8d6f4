//===- Transposition.cpp - Tiles for moves that cross rows ----------------===//
//
// In the order of the destination, a transposition would take one element from
// each line of its source, and come back for the next long after. So two axes
// matter: the rows of the source, which are neighbours in the destination, and
// its columns. Each is split, into these loops:
//
//   tiles    of columns, so that the pages being written stay in the TLB;
//   bands    of rows, so few that a line of each stays in the first-level cache
//            while it is used up, and enough to fill lines of the destination;
//   columns  by as many as fill a lane;
//   rows     of the band, which the loop search unrolls to fill a vector;
//   block    the columns of one lane, and the bytes of an element.
//
// The block then holds a square that can be transposed in registers. A few
// columns, such as the channels of a pixel, all go into the block, and need
// neither tiles nor bands.
//
// If only run time knows how many columns there are, the last few get squares
// too, which end with the axis and so do some columns a second time.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace mlir::kerf::plan;

/// So few columns share a block, even if they overflow a lane.
static constexpr int64_t kMaxWholeColumns = 8;
/// The most that one block transposes: a square of 16 x 16 bytes.
static constexpr int64_t kMaxSquareBytes = 256;
/// The squares for the last columns are no wider, so that they also serve an
/// axis that is shorter than a lane.
static constexpr int64_t kMaxEdgeColumns = kLaneBytes / 2;
/// Rows that are a multiple of this apart share two sets of a first-level
/// cache at most.
static constexpr int64_t kAliasingBytes = 2048;

/// Returns true if `axis` walks along the lines of a source, but leaps in the
/// destination.
static bool isColumnAxis(const Axis &axis, size_t source, const Move &move) {
  int64_t step = getDistance(axis.getStride(source));
  return step != 0 && step < kCacheLineBytes &&
         getDistance(axis.destStride) > move.getBytesWritten();
}

std::optional<size_t> mlir::kerf::plan::findTransposedSource(const Move &move) {
  if (llvm::any_of(move.axes, std::mem_fn(&Axis::isTable)))
    return std::nullopt;
  for (size_t source : llvm::seq(move.getNumSources())) {
    auto crosses = [&](const Axis &columns, const Axis &rows) {
      return isColumnAxis(columns, source, move) &&
             getDistance(rows.destStride) < kCacheLineBytes &&
             getDistance(rows.destStride) < getDistance(columns.destStride) &&
             getDistance(rows.getStride(source)) >
                 getDistance(columns.getStride(source));
    };
    for (const Axis &columns : move.axes)
      for (const Axis &rows : move.axes)
        if (crosses(columns, rows))
          return source;
  }
  return std::nullopt;
}

bool mlir::kerf::plan::isTransposition(const Move &move) {
  return findTransposedSource(move).has_value();
}

namespace {
/// The places of the loops in a nest, outermost first.
enum class Depth : uint8_t { Outer, Tiles, Bands, Columns, Rows, Block };

/// A move whose axes are being assigned to depths.
struct Nest {
  Move move;
  SmallVector<Depth> depths;

  Move finish() const;
};

class Tiler {
public:
  Tiler(const Costs &costs, bool mayOverlap, Definitions &define)
      : costs(costs), mayOverlap(mayOverlap), define(define) {}

  void add(const Move &move);
  Moves finish() && { return std::move(tiles); }

private:
  void split(size_t axis, int64_t size, Depth outer, Depth inner,
             int64_t spare = 0);
  int64_t makeRoomForLanes(size_t axis, int64_t size);
  Nest takeEdge(Nest &rest, size_t axis, int64_t size, const Polynomial &total);

  const Costs &costs;
  bool mayOverlap;
  Definitions &define;
  Moves tiles;
  /// The parts of the move that is being tiled.
  std::vector<Nest> nests;
};
} // namespace

Move Nest::finish() const {
  auto order = llvm::to_vector(llvm::seq(depths.size()));
  llvm::sort(order, [&](size_t a, size_t b) {
    return std::pair(depths[a], a) < std::pair(depths[b], b);
  });
  Move ordered = move;
  for (auto [axis, i] : llvm::zip_equal(ordered.axes, order))
    axis = move.axes[i];
  followSource(ordered, llvm::count(depths, Depth::Outer));
  ordered.simplify();
  return ordered;
}

/// Returns one or two blocks for the columns that `rest` has along `axis`,
/// which are the last of `total`. `rest` keeps them if they are too few.
Nest Tiler::takeEdge(Nest &rest, size_t axis, int64_t size,
                     const Polynomial &total) {
  Axis &columns = rest.move.axes[axis];
  int64_t width = std::min(size, kMaxEdgeColumns);
  Polynomial taken =
      define.choose({Test::AtLeast, total, width},
                    define.ifEqual(columns.count, 1, 0, columns.count), 0);
  Polynomial numBlocks = define.divide(taken + (width - 1), width);
  // Of two blocks, the first begins with the rest.
  Polynomial lead =
      columns.likelyMax > width ? define.max(taken - width, 0) : 0;

  Nest edge = rest;
  edge.move.advance(columns, columns.count - width - lead);
  edge.move.axes[axis].count = width;
  edge.depths[axis] = Depth::Block;
  edge.move.axes.push_back(columns.scale(numBlocks, lead));
  edge.move.axes.back().likelyMax = 1;
  edge.depths.push_back(Depth::Columns);
  columns.count = columns.count - taken;
  columns.likelyMax = width - 1;
  return edge;
}

/// Cuts `axis` into pieces of `size` at the depth `inner`, and appends an axis
/// at the depth `outer` that counts them. What is left is a nest of its own.
/// It has at least `spare` iterations, into which the loads of a piece may
/// stray.
void Tiler::split(size_t axis, int64_t size, Depth outer, Depth inner,
                  int64_t spare) {
  for (Nest &nest : std::exchange(nests, {})) {
    Axis whole = nest.move.axes[axis];
    Polynomial numPieces = define.divide(
        spare == 0 ? whole.count : define.max(whole.count - spare, 0), size);
    Polynomial rest = whole.count - numPieces * size;

    Nest last = nest;
    last.move.advance(whole, numPieces * size);
    last.move.axes[axis].count = rest;
    last.move.axes[axis].likelyMax = size - 1 + spare;
    if (rest.isConstant())
      last.depths[axis] = inner;

    if (spare != 0)
      nest.move.source.slackAfter += spare * getDistance(whole.sourceStride);
    nest.move.axes[axis].count = size;
    nest.depths[axis] = inner;
    nest.move.axes.push_back(whole.scale(numPieces, size));
    nest.depths.push_back(outer);
    if (numPieces != 0)
      nests.push_back(std::move(nest));
    if (mayOverlap && inner == Depth::Block && !rest.isConstant() && size > 2)
      nests.push_back(takeEdge(last, axis, size, whole.count));
    if (rest != 0)
      nests.push_back(std::move(last));
  }
}

/// A few pixels do not quite fill a lane. If their rows lie an unknown distance
/// apart, only the next columns show that a whole lane can be loaded. Makes the
/// columns ascend in the source, and returns how many that takes.
int64_t Tiler::makeRoomForLanes(size_t axis, int64_t size) {
  int64_t step = getDistance(nests.front().move.axes[axis].sourceStride);
  for (Nest &nest : nests) {
    Axis &columns = nest.move.axes[axis];
    if (columns.sourceStride == step)
      continue;
    nest.move.advance(columns, columns.count - 1);
    columns = columns.scale(columns.count, -1);
  }
  return llvm::divideCeilSigned(kLaneBytes - size * step, step);
}

void Tiler::add(const Move &move) {
  std::optional<size_t> source = findTransposedSource(move);
  if (!source)
    return tiles.push_back(move);
  auto getStep = [&](size_t axis) {
    return getDistance(move.axes[axis].getStride(*source));
  };
  auto getCount = [&](size_t axis) {
    return move.axes[axis].count.getConstant().value_or(INT64_MAX);
  };

  // The axes ascend in the destination, so the last ones fill its lanes.
  // Columns can be among them only if a lane of those fits in the registers.
  auto fillsLanes = [&](size_t axis) {
    int64_t stride = getDistance(move.axes[axis].destStride);
    return stride < kCacheLineBytes &&
           (!isColumnAxis(move.axes[axis], *source, move) ||
            stride * std::min(kLaneBytes / getStep(axis), getCount(axis)) <=
                kMaxSquareBytes);
  };
  size_t rows = move.axes.size() - 1;
  while (rows > 0 && fillsLanes(rows - 1))
    --rows;
  Nest nest{move, SmallVector<Depth>(move.axes.size(), Depth::Outer)};
  std::fill(nest.depths.begin() + rows, nest.depths.end(), Depth::Block);
  nest.depths[rows] = Depth::Rows;
  SmallVector<size_t> columns;
  for (size_t axis : llvm::seq(rows)) {
    if (!isColumnAxis(move.axes[axis], *source, move))
      continue;
    columns.push_back(axis);
    nest.depths[axis] = Depth::Columns;
  }
  llvm::sort(columns, [&](size_t a, size_t b) {
    return std::pair(getStep(a), a) < std::pair(getStep(b), b);
  });

  // Axes that continue short rows in the destination belong to their band.
  int64_t room = costs.bandRows;
  for (size_t axis : llvm::seq(rows, move.axes.size()))
    room /= getStep(axis) < kLaneBytes ? 1 : getCount(axis);
  for (size_t axis : llvm::reverse(llvm::seq(rows))) {
    const Axis &inner = move.axes[axis + 1];
    room /= getCount(axis);
    if (room == 0 || nest.depths[axis] != Depth::Outer ||
        move.axes[axis].destStride != inner.destStride * inner.count)
      break;
    nest.depths[axis] = Depth::Rows;
  }

  nests = {nest};
  bool revisitsRows = false;
  int64_t jammed = 1;
  for (size_t axis : columns) {
    int64_t fit = std::max<int64_t>(kLaneBytes / getStep(axis), 1);
    if (getCount(axis) <= std::max(fit, kMaxWholeColumns / jammed) &&
        getCount(axis) <= kLaneBytes / jammed) {
      jammed *= getCount(axis);
      for (Nest &part : nests)
        part.depths[axis] = Depth::Block;
      continue;
    }
    revisitsRows = true;
    if (getCount(axis) != INT64_MAX && getCount(axis) > 2 * costs.tileRows)
      split(axis, costs.tileRows, Depth::Tiles, Depth::Columns);
    if (fit = int64_t(
            llvm::bit_floor(uint64_t(std::min(fit, kLaneBytes / jammed))));
        fit > 1) {
      bool needsRoom = !move.conversion && columns.size() == 1 &&
                       getCount(axis) == INT64_MAX &&
                       getStep(rows) == INT64_MAX && fit > 2 &&
                       fit * getStep(axis) < kLaneBytes;
      split(axis, fit, Depth::Columns, Depth::Block,
            needsRoom ? makeRoomForLanes(axis, fit) : 0);
      jammed *= fit;
    }
  }

  // A band may end inside a line if the destination's tile stays in the cache.
  bool hasShortDestRows = llvm::all_of(columns, [&](size_t axis) {
    return getDistance(move.axes[axis].destStride) <= 2 * kCacheLineBytes;
  });
  int64_t filled = hasShortDestRows ? kLaneBytes : kCacheLineBytes;
  int64_t band = std::max<int64_t>(
      getStep(rows) % kAliasingBytes == 0 ? costs.aliasedBandRows
                                          : costs.bandRows,
      filled / std::gcd(getDistance(move.axes[rows].destStride), filled));
  if (revisitsRows && getCount(rows) > 2 * band)
    split(rows, band, Depth::Bands, Depth::Rows);
  for (const Nest &part : nests)
    tiles.push_back(part.finish());
}

Moves mlir::kerf::plan::tileTranspositions(const Moves &moves,
                                           const Costs &costs, bool mayOverlap,
                                           Definitions &define) {
  Tiler tiler(costs, mayOverlap, define);
  for (const Move &move : moves)
    tiler.add(move);
  return std::move(tiler).finish();
}
