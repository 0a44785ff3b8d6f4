//===- Normalize.cpp - The simplest form of a task ------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <set>

using namespace mlir::kerf::plan;

/// No address space is larger, and a block's 512 steps of this length still fit
/// in 63 bits.
static constexpr uint64_t kMaxDistance = uint64_t(1) << 52;

/// More slack than this is of no use to any load.
static constexpr int64_t kMaxSlack = 256;

/// Zeroes the strides and the offset of a source that exceed any address space.
/// They are never used, and would overflow when a loop is unrolled.
static void dropImpossibleDistances(Move &move, size_t source) {
  auto drop = [](Polynomial &distance) {
    if (llvm::AbsoluteValue(distance.getConstantPart()) > kMaxDistance)
      distance = distance.getSymbolicPart();
  };
  drop(move.getSource(source).offset);
  for (Axis &axis : move.axes)
    drop(axis.getStride(source));
}

void mlir::kerf::plan::followDestination(Move &move) {
  for (Axis &axis : move.axes) {
    if (axis.destStride.getConstant().value_or(0) >= 0)
      continue;
    move.advance(axis, axis.count - 1);
    axis = axis.scale(axis.count, -1);
  }
  auto isLonger = [](const Axis &a, const Axis &b) {
    return a.destStride.getConstant().value_or(INT64_MAX) >
           b.destStride.getConstant().value_or(INT64_MAX);
  };
  std::multiset<Axis, decltype(isLonger)> sorted(move.axes.begin(),
                                                 move.axes.end(), isLonger);
  move.axes.assign(sorted.begin(), sorted.end());
}

void mlir::kerf::plan::computeSlack(Move &move, size_t index,
                                    const Task &task) {
  Source &source = move.getSource(index);
  Polynomial first = source.offset;
  Polynomial end = source.offset + move.getBytesRead(index);
  for (const Axis &axis : move.axes) {
    std::optional<int64_t> stride = axis.getStride(index).getConstant();
    if (!stride)
      return;
    (*stride < 0 ? first : end) += (axis.count - 1) * *stride;
  }
  auto limit = [](const Polynomial &slack) {
    return std::clamp<int64_t>(slack.getConstant().value_or(0), 0, kMaxSlack);
  };
  source.slackBefore = limit(first);
  source.slackAfter = limit(task.bufferBytes[source.buffer] - end);
}

Moves mlir::kerf::plan::normalize(const Task &task) {
  Moves moves;
  for (Move move : task.moves) {
    if (move.getNumBytes() == 0)
      continue;
    followDestination(move);
    move.simplify();
    for (size_t i : llvm::seq(move.getNumSources()))
      if (!task.bufferBytes[move.getSource(i).buffer].isConstant())
        dropImpossibleDistances(move, i);
    moves.push_back(std::move(move));
  }
  moves = rollUp(rollUpTranspositions(std::move(moves)));
  for (Move &move : moves)
    for (size_t i : llvm::seq(move.getNumSources()))
      computeSlack(move, i, task);
  return tabulate(std::move(moves));
}
