//===- Strides.cpp - How the elements of a view lie -----------------------===//

#include "Fuse/Strides.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "kerf/Index/Term.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Point;
using lattice::Polynomial;

/// A loop over shorter rows spends its time starting and ending them.
static constexpr int64_t kMinRowBytes = 64;

Point kerf::getDenseStrides(const Point &shape) {
  Point strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

SmallVector<Run> kerf::getRuns(const Point &shape, const Point &strides) {
  SmallVector<Run> runs;
  for (auto [count, stride] : llvm::reverse(llvm::zip_equal(shape, strides))) {
    if (count == 1)
      continue;
    if (!runs.empty() && stride == runs.back().count * runs.back().stride)
      runs.back().count = runs.back().count * count;
    else
      runs.push_back({count, stride});
  }
  return runs;
}

bool kerf::isStrided(ArrayRef<Run> runs) {
  return !runs.empty() && runs.front().stride != 0 && runs.front().stride != 1;
}

bool kerf::isDense(ArrayRef<Run> runs) {
  return runs.empty() || (runs.size() == 1 && runs.front().stride == 1);
}

bool kerf::hasShortRows(ArrayRef<Run> runs, Value tensor) {
  int64_t bytes = *getElementBytes(getElementTypeOrSelf(tensor));
  return isStrided(runs) ||
         (runs.size() > 1 && runs.front().count.getConstant().value_or(
                                 kMaxInt) < kMinRowBytes / bytes);
}

LogicalResult kerf::reshapeRuns(ArrayRef<Run> runs, const Point &shape,
                                Point &strides) {
  Polynomial covered = 1;
  for (size_t axis = shape.size(); axis-- > 0 && !runs.empty();) {
    strides[axis] = runs.front().stride * covered;
    covered = covered * shape[axis];
    if (covered == runs.front().count) {
      runs.consume_front();
      covered = 1;
    }
  }
  return success(runs.size() <= 1);
}
