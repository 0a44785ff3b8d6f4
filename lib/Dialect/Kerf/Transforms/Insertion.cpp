//===- Insertion.cpp - An update with its indices resolved ----------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Index/Update.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns `value` in the order of the ascending `window`, without new axes.
static Value createAscending(OpBuilder &builder, Location loc, Value value,
                             const Window &window, TermMapping &terms) {
  Shape shape = terms.getShape(value);
  Window order;
  for (auto [i, axis] : llvm::enumerate(window.resultAxes)) {
    if (axis == kNewAxis) {
      order.axes.push_back({0, 1, 1});
      continue;
    }
    order.axes.push_back(
        getAscendingOrder({0, shape[i], window.axes[axis].step}));
    order.resultAxes.push_back(int64_t(i));
  }
  if (order.isWhole(shape))
    return reshapeUnitAxes(builder, loc, value, order.resultAxes);
  return WindowOp::create(builder, loc, getElementTypeOrSelf(value), value,
                          order, terms);
}

/// A step that is never taken can be so large that it would overflow the
/// strides of a buffer.
static Term getStride(const AxisWindow &ascending) {
  if (llvm::isInt<32>(ascending.step.getHighest()))
    return ascending.step;
  return select(isLess(1, ascending.count), ascending.step, 1);
}

Value kerf::createInsertion(OpBuilder &builder, Location loc, Value input,
                            Value value, const Window &window,
                            TermMapping &terms) {
  auto type = cast<RankedTensorType>(input.getType());
  // Upstream's verifier refuses an empty slice at the end of an axis.
  if (window.isEmpty() || isEmpty(type))
    return input;

  // These come first, so that the value can be computed in its place.
  Type storage = getStorageElementType(type.getElementType());
  Value dest = castElements(builder, loc, input, storage);
  SmallVector<OpFoldResult> offsets, sizes, strides;
  for (const AxisWindow &axis : window.axes) {
    AxisWindow ascending = getAscending(axis);
    offsets.push_back(terms.materialize(builder, loc, ascending.start));
    sizes.push_back(terms.materialize(builder, loc, ascending.count));
    strides.push_back(terms.materialize(builder, loc, getStride(ascending)));
  }

  Shape shape = window.getResultShape();
  value = castTensor(builder, castElements(builder, loc, value, storage),
                     RankedTensorType::get(getStaticShape(shape), storage));
  value = createAscending(builder, loc, value, window, terms);
  Shape kept;
  for (int64_t axis : window.resultAxes)
    if (axis != kNewAxis)
      kept.push_back(window.axes[axis].count);
  value = castTensor(builder, value,
                     RankedTensorType::get(getStaticShape(kept), storage));
  auto insertion = tensor::InsertSliceOp::create(builder, loc, value, dest,
                                                 offsets, sizes, strides);
  keepAmbiguousAxes(insertion);
  return castElements(builder, loc, insertion, type.getElementType());
}
