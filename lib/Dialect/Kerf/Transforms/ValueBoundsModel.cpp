//===- ValueBoundsModel.cpp - Bounds windows' extents ---------------------===//

#include "Dialect/Kerf/Transforms/Models.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct WindowValueBounds final
    : ValueBoundsOpInterface::ExternalModel<WindowValueBounds, WindowOp> {
  void populateBoundsForShapedValueDim(Operation *op, Value value, int64_t dim,
                                       ValueBoundsConstraintSet &bounds) const {
    auto window = cast<WindowOp>(op);
    bounds.bound(value)[dim] == window.getMixedShape()[dim];
    if (int64_t axis = window.getResultAxes()[dim]; axis != kNewAxis)
      bounds.bound(value)[dim] <= bounds.getExpr(window.getInput(), axis);
  }
};
} // namespace

void kerf::attachValueBoundsModel(MLIRContext &context) {
  WindowOp::attachInterface<WindowValueBounds>(context);
}
