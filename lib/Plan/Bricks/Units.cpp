//===- Units.cpp - Orders axes whose steps only run time knows ------------===//
//
// The order is a guess. It is right for a dense buffer, in which each step is a
// multiple of the one before. If it is wrong, the runs of a brick end early.
//
//===----------------------------------------------------------------------===//

#include "Plan/Bricks/Brick.h"
#include "Plan/LoopSearch.h"
#include "llvm/ADT/Sequence.h"

#include <cmath>
#include <numeric>

using namespace mlir::kerf::plan;

/// With longer loads, an image of single bytes would overflow the scratch
/// buffer.
static constexpr int64_t kMaxLoadedUnits = 32;

static double guessStride(const Polynomial &stride) {
  auto sum = double(stride.getConstantPart());
  for (const auto &[symbols, coefficient] : stride.getMonomials())
    sum += double(coefficient) * std::pow(kAssumedCount, symbols.size());
  return sum;
}

/// Returns the shortest steps first, and those of 0 last.
static SmallVector<size_t> sortAxes(const std::vector<Axis> &axes,
                                    Polynomial Axis::*stride) {
  auto order = llvm::to_vector(llvm::seq(axes.size()));
  auto getKey = [&](size_t axis) {
    double length = std::abs(guessStride(axes[axis].*stride));
    return std::tuple(length == 0, length, axis);
  };
  llvm::sort(order, [&](size_t a, size_t b) { return getKey(a) < getKey(b); });
  return order;
}

/// Takes the bytes of a unit out of the innermost axis of a copy.
static int64_t takeUnit(Move &move) {
  if (move.axes.empty() || !move.axes.back().isContiguous())
    return 1;
  Axis &run = move.axes.back();
  uint64_t bytes = std::gcd(run.count.getContent(), uint64_t(kLaneBytes));
  for (const Axis &axis : llvm::drop_end(move.axes))
    bytes = std::gcd(bytes, std::gcd(axis.sourceStride.getContent(),
                                     axis.destStride.getContent()));
  run = run.scale(run.count.divideExactly(int64_t(bytes)), int64_t(bytes));
  if (run.count == 1)
    move.axes.pop_back();
  return int64_t(bytes);
}

std::optional<Units> Units::get(Move move, const Cpu &cpu) {
  const Conversion *conversion = move.conversion;
  int64_t destBytes = conversion ? conversion->resultBytes : takeUnit(move);
  int64_t sourceBytes = conversion ? move.getBytesRead(0) : destBytes;
  auto isOrdinary = [&](const Axis &axis) {
    return !axis.isTable() && axis.sourceStride.isMultipleOf(sourceBytes) &&
           axis.destStride.isMultipleOf(destBytes) &&
           llvm::all_of(axis.otherStrides,
                        [](const Polynomial &stride) { return stride == 0; });
  };
  if (cpu.laneGranule == 0 || move.axes.size() < 2 ||
      !llvm::all_of(move.axes, isOrdinary))
    return std::nullopt;

  for (Axis &axis : move.axes) {
    if (guessStride(axis.destStride) >= 0)
      continue;
    move.advance(axis, axis.count - 1);
    axis = axis.scale(axis.count, -1);
  }
  std::vector<Axis> ascending;
  for (size_t axis :
       sortAxes({move.axes.rbegin(), move.axes.rend()}, &Axis::destStride))
    ascending.push_back(move.axes.rbegin()[ptrdiff_t(axis)]);
  move.axes = std::move(ascending);
  SmallVector<size_t> bySource = sortAxes(move.axes, &Axis::sourceStride);
  move.source.slackBefore = move.source.slackAfter = 0;

  int64_t inVector = cpu.vectorBytes / destBytes;
  return Units{std::move(move),
               std::move(bySource),
               sourceBytes,
               destBytes,
               kLaneBytes / destBytes,
               inVector,
               std::min(inVector, kMaxLoadedUnits)};
}

Polynomial Units::getNumBytes() const {
  return move.getNumBytes() * (move.conversion ? 1 : destBytes);
}

int64_t Units::getDirection(size_t axis) const {
  return guessStride(move.axes[axis].sourceStride) < 0 ? -1 : 1;
}

Polynomial Units::getSourceStep(size_t axis) const {
  return move.axes[axis].sourceStride.divideExactly(sourceBytes) *
         getDirection(axis);
}

Polynomial Units::getDestStep(size_t axis) const {
  return move.axes[axis].destStride.divideExactly(destBytes);
}
