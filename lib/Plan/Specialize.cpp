//===- Specialize.cpp - Versions for common run-time values ---------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"

using namespace mlir::kerf::plan;

void mlir::kerf::plan::mergeAtRunTime(Move &move, size_t axis,
                                      Definitions &define) {
  Axis &row = move.axes[axis];
  for (size_t i = axis; i-- > 0;) {
    Axis &outer = move.axes[i];
    // An axis of one iteration never takes its strides, so it may adopt those
    // of the outer axis, and then merges with it.
    for (Polynomial Axis::*stride : {&Axis::sourceStride, &Axis::destStride})
      if (!(row.*stride).isConstant())
        row.*stride = define.ifEqual(row.count, 1, outer.*stride, row.*stride);
    Polynomial merged = define.ifEqual(
        outer.sourceStride, row.count * row.sourceStride, outer.count, 1);
    if (merged == 1)
      break;
    merged =
        define.ifEqual(outer.destStride, row.count * row.destStride, merged, 1);
    outer.count = define.ifEqual(merged, 1, outer.count, 1);
    row.count = row.count * merged;
  }
}

/// Returns the outermost axis whose source stride is unknown, and whose
/// iterations are too short to fill a lane.
static std::optional<size_t> findUnknownStep(const Move &move) {
  std::optional<size_t> found;
  int64_t unit = move.getBytesWritten();
  for (size_t i = move.axes.size(); i-- > 0 && unit < kLaneBytes;) {
    if (!move.axes[i].sourceStride.isConstant())
      found = i;
    unit *= std::min<int64_t>(
        move.axes[i].count.getConstant().value_or(kLaneBytes), kLaneBytes);
  }
  return found;
}

/// Returns the version of `moves` in which each run-time step on the innermost
/// axis is 1, as it is where a broadcast turns out to repeat nothing.
static std::optional<Specialization::Case>
assumeUnitSteps(Moves moves, Definitions &define) {
  Polynomial areAllOne = 1;
  for (Move &move : moves) {
    if (move.axes.empty() || !move.conversion)
      continue;
    for (size_t source : llvm::seq(move.getNumSources())) {
      Polynomial &stride = move.axes.back().getStride(source);
      if (stride.isConstant())
        continue;
      Polynomial unit = move.getBytesRead(source);
      areAllOne =
          define.ifEqual(std::exchange(stride, unit), unit, areAllOne, 0);
    }
  }
  if (areAllOne.isConstant())
    return std::nullopt;
  // Several moves have to keep the loops that they share.
  if (moves.size() == 1)
    moves.front().simplify();
  return Specialization::Case{{Test::Equal, areAllOne, 1}, std::move(moves)};
}

Specialization mlir::kerf::plan::specialize(Moves group, Definitions &define) {
  Specialization cases{std::move(group)};
  if (isTransposition(cases.general.front()))
    return cases;
  if (cases.general.size() > 1 || cases.general.front().getNumSources() > 1) {
    if (auto version = assumeUnitSteps(cases.general, define))
      cases.versions.push_back(std::move(*version));
    return cases;
  }
  Move &move = cases.general.front();
  size_t numOuter = move.axes.size();
  while (numOuter > 0 && move.axes[numOuter - 1].isConstant())
    --numOuter;
  if (numOuter > 1 && !move.axes[numOuter - 1].count.isConstant()) {
    mergeAtRunTime(move, numOuter - 1, define);
    // The loop around short rows should be a long one.
    mergeAtRunTime(move, numOuter - 2, define);
    // A stride that is no power of two means that the axis counts pixels of
    // several channels. Such an axis is seldom short, and gets no special code.
    if (llvm::has_single_bit(move.axes[numOuter - 1].destStride.getContent()))
      cases.aroundShortAxis = numOuter - 2;
  }

  cases.unknownStep = findUnknownStep(move);
  if (!cases.unknownStep)
    return cases;
  const Polynomial &stride = move.axes[*cases.unknownStep].sourceStride;
  for (int64_t step : {1, -1, 2}) {
    Polynomial value = Polynomial(int64_t(stride.getContent())) * step;
    if (value.getContent() > uint64_t(kLaneBytes))
      continue;
    Move known = move;
    known.axes[*cases.unknownStep].sourceStride = value;
    known.simplify();
    cases.versions.push_back({{Test::Equal, stride, value}, {known}});
  }
  return cases;
}
