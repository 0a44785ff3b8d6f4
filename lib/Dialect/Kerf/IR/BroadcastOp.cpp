//===- BroadcastOp.cpp - kerf.broadcast -----------------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::kerf;

void BroadcastOp::build(OpBuilder &builder, OperationState &state, Value input,
                        ArrayRef<OpFoldResult> shape) {
  auto [staticShape, extents] = decomposeMixedValues(shape);
  build(builder, state, cast<ShapedType>(input.getType()).clone(staticShape),
        input, extents);
}

SmallVector<OpFoldResult> BroadcastOp::getMixedShape() {
  return getMixedValues(getType().getShape(), getExtents(), getContext());
}

LogicalResult BroadcastOp::verify() {
  RankedTensorType input = getInput().getType();
  if (failed(verifySliceable(*this, {input, getType()})))
    return failure();
  if (getExtents().size() != size_t(getType().getNumDynamicDims()))
    return emitOpError() << "has " << getExtents().size() << " extents, but "
                         << getType() << " has "
                         << getType().getNumDynamicDims() << " dynamic axes";
  if (isa<quant::UniformQuantizedPerAxisType>(input.getElementType()))
    return emitOpError()
           << "cannot repeat elements that are quantized per axis";
  for (auto [axis, from, to] :
       llvm::enumerate(input.getShape(), getType().getShape()))
    if (from != 1 && from != to && ShapedType::isStaticShape({from, to}))
      return emitOpError() << "cannot change the extent of axis " << axis
                           << " from " << from << " to " << to;
  return success();
}

Shape BroadcastOp::getSteps(TermMapping &terms) {
  Shape steps;
  for (auto [from, to] :
       llvm::zip_equal(terms.getShape(getInput()), terms.getShape(getResult())))
    steps.push_back(from.isSameAs(to) ? 1 : select(isEqual(from, 1), 0, 1));
  return steps;
}

Term BroadcastOp::isValid(TermMapping &terms) {
  Term holds = 1;
  for (auto [from, extent] :
       llvm::zip_equal(terms.getShape(getInput()), getMixedShape())) {
    Term to = terms.get(extent);
    holds =
        both(holds, isEqual(select(isEqual(from, 1), max(to, 0), from), to));
  }
  return holds;
}

OpFoldResult BroadcastOp::fold(FoldAdaptor) {
  TermMapping terms;
  if (getInput().getType() != getType() ||
      !llvm::equal(terms.getShape(getInput()), terms.getShape(getResult()),
                   std::mem_fn(&Term::isSameAs)))
    return nullptr;
  return getInput();
}

LogicalResult
BroadcastOp::reifyResultShapes(OpBuilder &,
                               ReifiedRankedShapedTypeDims &shapes) {
  shapes.push_back(getMixedShape());
  return success();
}

FailureOr<Movement> BroadcastOp::describeMovement(OpBuilder &builder,
                                                  IndexScope &scope) {
  TermMapping terms;
  SmallVector<AffineExpr> position =
      scope.getIndices(terms.materialize(builder, getLoc(), getSteps(terms)));
  for (auto [axis, index] : llvm::enumerate(position))
    index = builder.getAffineDimExpr(axis) * index;
  return Movement::read(getInput(), scope.getIndices(getMixedShape()),
                        position);
}
