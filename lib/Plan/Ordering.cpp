//===- Ordering.cpp - The order of a permutation's outer loops ------------===//
//
// In the order of the destination, a permutation reads short rows from all over
// its source, and the hardware foresees none of them. Stores suffer less from
// that than loads. So once the inner loops write a long enough run, the others
// follow the source, and each row that is being read goes on where it left off.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf::plan;

/// A smaller move stays in the second-level cache, whatever its order is.
static constexpr int64_t kMinOrderedBytes = 1 << 20;
/// A run of this length shares few of its lines with other runs.
static constexpr int64_t kMinRunBytes = 1024;

static int64_t getSourceStep(const Axis &axis) {
  return getDistance(axis.sourceStride);
}

/// A move that repeats its source, or has several, has no one order to follow.
static bool gainsFromOrder(const Move &move) {
  auto advances = [](const Axis &axis) {
    return axis.isConstant() && axis.sourceStride != 0;
  };
  return move.getNumSources() == 1 && llvm::all_of(move.axes, advances) &&
         move.getNumBytes().getConstantPart() >= kMinOrderedBytes;
}

void mlir::kerf::plan::followSource(Move &move, size_t numOuter) {
  if (!gainsFromOrder(move))
    return;
  llvm::sort(move.axes.begin(), move.axes.begin() + ptrdiff_t(numOuter),
             [](const Axis &a, const Axis &b) {
               return std::pair(getSourceStep(b), b.destStride) <
                      std::pair(getSourceStep(a), a.destStride);
             });
}

void mlir::kerf::plan::orderRows(Move &move) {
  if (!gainsFromOrder(move))
    return;
  auto inner = llvm::find_if(move.axes, [](const Axis &axis) {
    return getDistance(axis.destStride) < kMinRunBytes;
  });
  if (inner == move.axes.end() ||
      std::none_of(move.axes.begin(), inner, [&](const Axis &outer) {
        return getSourceStep(outer) < getSourceStep(*inner);
      }))
    return;

  // The fewer rows are read side by side, the less they compete for the cache.
  int64_t count = inner->count.getConstantPart();
  int64_t least =
      llvm::divideCeilSigned(kMinRunBytes, getDistance(inner->destStride));
  for (int64_t part = least; part < std::min(count, 4 * least); ++part) {
    if (count % part != 0)
      continue;
    inner->count = part;
    inner =
        std::next(move.axes.insert(inner, inner->scale(count / part, part)));
    break;
  }
  followSource(move, inner - move.axes.begin());
}
