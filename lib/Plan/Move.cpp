//===- Move.cpp - Strided copies between buffers --------------------------===//

#include "Plan/Move.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf::plan;

/// Four pebibytes, of which a block's 512 steps still fit in 63 bits.
static constexpr uint64_t kMaxDistance = uint64_t(1) << 52;

/// More slack than this is of no use to any load.
static constexpr int64_t kMaxSlack = 256;

Polynomial Move::getNumBytes() const {
  Polynomial bytes = 1;
  for (const Axis &axis : axes)
    bytes = bytes * axis.count;
  return bytes;
}

Polynomial mlir::kerf::plan::getNumBytes(ArrayRef<Move> moves) {
  Polynomial bytes;
  for (const Move &move : moves)
    bytes += move.getNumBytes();
  return bytes;
}

std::optional<int64_t> mlir::kerf::plan::getBlockBytes(ArrayRef<Move> moves) {
  for (const Move &move : moves)
    for (const Axis &axis : move.axes)
      if (!axis.count.isConstant() || axis.isTable())
        return std::nullopt;
  return getNumBytes(moves).getConstant();
}

void Move::simplify() {
  std::vector<Axis> kept;
  for (Axis &axis : axes) {
    if (axis.count == 1)
      continue;
    if (!kept.empty() &&
        kept.back().sourceStride == axis.count * axis.sourceStride &&
        kept.back().destStride == axis.count * axis.destStride) {
      axis.count = axis.count * kept.back().count;
      kept.pop_back();
    }
    kept.push_back(std::move(axis));
  }
  axes = std::move(kept);
}

void Move::dropImpossibleDistances() {
  auto drop = [](Polynomial &distance) {
    if (llvm::AbsoluteValue(distance.getConstantPart()) > kMaxDistance)
      distance = distance.getSymbolicPart();
  };
  drop(source.offset);
  for (Axis &axis : axes)
    drop(axis.sourceStride);
}

void Move::computeSlack(const Polynomial &sourceBytes) {
  Polynomial first = source.offset;
  Polynomial last = source.offset;
  for (const Axis &axis : axes) {
    std::optional<int64_t> stride = axis.sourceStride.getConstant();
    if (!stride)
      return;
    (*stride < 0 ? first : last) += (axis.count - 1) * *stride;
  }
  auto limit = [](const Polynomial &slack) {
    return std::clamp<int64_t>(slack.getConstant().value_or(0), 0, kMaxSlack);
  };
  slackBefore = limit(first);
  slackAfter = limit(sourceBytes - last - 1);
}

Move Move::take(const Polynomial &first, const Polynomial &count) const {
  Move part = *this;
  Axis &axis = part.axes.front();
  part.source.offset += first * axis.sourceStride;
  part.dest.offset += first * axis.destStride;
  axis.count = count;
  return part;
}

Move Move::at(const Polynomial &index) const {
  Move iteration = take(index, 1);
  iteration.axes.erase(iteration.axes.begin());
  return iteration;
}
