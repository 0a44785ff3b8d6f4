//===- Series.cpp - Rolls many alike moves into one -----------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"

#include <map>

using namespace mlir::kerf::plan;

/// Fewer moves stay apart, since they are faster side by side in one loop.
static constexpr int64_t kMinRolledMoves = 33;
/// Up to this many moves each get their own code, which is faster than a table
/// but takes milliseconds for each to compile.
static constexpr size_t kMaxSpelledOutMoves = 512;
/// A shorter table does not make up for its loop.
static constexpr size_t kMinTabulatedMoves = 4;

static void sortByDest(Moves &moves) {
  llvm::sort(moves, [](const Move &a, const Move &b) {
    return std::tie(a.dest.buffer, a.dest.offset) <
           std::tie(b.dest.buffer, b.dest.offset);
  });
}

/// Returns where an axis that advances by `distance` keeps the axes of `move`
/// in the order of the destination.
static std::vector<Axis>::iterator findPlace(Move &move,
                                             const Polynomial &distance) {
  return llvm::find_if(
      move.axes, [&](const Axis &axis) { return axis.destStride < distance; });
}

/// Returns the axis that leads from `move` to `next`, if they are alike.
static std::optional<Axis> getSpacing(const Move &move, const Move &next) {
  if (move.source.buffer != next.source.buffer ||
      move.dest.buffer != next.dest.buffer || move.axes != next.axes ||
      move.conversion != next.conversion ||
      move.otherSources != next.otherSources)
    return std::nullopt;
  return move.createAxis(1, next.source.offset - move.source.offset,
                         next.dest.offset - move.dest.offset);
}

/// Replaces each series of neighbours in `moves` with one move, if `gains`
/// holds for the first and for the axis that leads to the others.
static Moves
rollSeries(Moves moves,
           llvm::function_ref<bool(const Move &, const Axis &)> gains) {
  Moves rolled;
  for (size_t first = 0; first < moves.size();) {
    size_t end = first + 1;
    std::optional<Axis> spacing;
    if (end < moves.size())
      spacing = getSpacing(moves[first], moves[end]);
    while (spacing && end < moves.size() &&
           getSpacing(moves[end - 1], moves[end]) == spacing)
      ++end;
    if (spacing)
      spacing->count = int64_t(end - first);
    if (!spacing || !gains(moves[first], *spacing)) {
      // The last may begin another series.
      do
        rolled.push_back(std::move(moves[first++]));
      while (first + 1 < end);
      continue;
    }
    Move &move = rolled.emplace_back(std::move(moves[first]));
    move.axes.insert(findPlace(move, spacing->destStride), *spacing);
    move.simplify();
    first = end;
  }
  return rolled;
}

Moves mlir::kerf::plan::rollUp(Moves moves) {
  sortByDest(moves);
  return rollSeries(std::move(moves), [](const Move &, const Axis &spacing) {
    return spacing.isConstant() &&
           spacing.count.getConstantPart() >= kMinRolledMoves;
  });
}

Moves mlir::kerf::plan::rollUpTranspositions(Moves moves) {
  return rollSeries(
      std::move(moves), [](const Move &move, const Axis &spacing) {
        return !spacing.destStride.isConstant() && isTransposition(move) &&
               !move.getDestRun().isConstant();
      });
}

/// Returns one move for all of `series`, which differ by constant offsets.
static std::optional<Move> tabulateSeries(const Moves &series) {
  Move move = series.front();
  Axis table = move.createAxis(int64_t(series.size()), 0, 0);
  for (const Move &entry : series) {
    table.sourceOffsets.push_back(
        (entry.source.offset - move.source.offset).getConstantPart());
    table.destOffsets.push_back(
        (entry.dest.offset - move.dest.offset).getConstantPart());
    Source &source = move.source;
    source.slackBefore = std::min(source.slackBefore, entry.source.slackBefore);
    source.slackAfter = std::min(source.slackAfter, entry.source.slackAfter);
  }
  auto inner = findPlace(move, table.destOffsets.back());
  if (series.size() < kMinTabulatedMoves ||
      !std::all_of(inner, move.axes.end(), std::mem_fn(&Axis::isConstant)))
    return std::nullopt;
  move.axes.insert(inner, std::move(table));
  return move;
}

/// Returns all that defines `move` but the constant parts of the offsets of its
/// first source and its destination.
static std::vector<Polynomial> getShape(const Move &move) {
  std::vector<Polynomial> shape{
      move.source.buffer, move.source.offset.getSymbolicPart(),
      move.dest.buffer, move.dest.offset.getSymbolicPart(),
      move.conversion ? move.conversion->id + 1 : 0};
  for (const Source &other : move.otherSources)
    llvm::append_values(shape, other.buffer, other.offset);
  for (const Axis &axis : move.axes) {
    llvm::append_values(shape, axis.count, axis.sourceStride, axis.destStride);
    llvm::append_range(shape, axis.otherStrides);
  }
  return shape;
}

Moves mlir::kerf::plan::tabulate(Moves moves) {
  if (moves.size() <= kMaxSpelledOutMoves)
    return moves;
  sortByDest(moves);
  std::map<std::vector<Polynomial>, Moves> byShape;
  for (Move &move : moves)
    byShape[getShape(move)].push_back(std::move(move));
  Moves tabulated;
  for (const Moves &series : llvm::make_second_range(byShape)) {
    if (std::optional<Move> move = tabulateSeries(series))
      tabulated.push_back(std::move(*move));
    else
      llvm::append_range(tabulated, series);
  }
  sortByDest(tabulated);
  return tabulated;
}
