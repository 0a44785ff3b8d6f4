//===- StridedSliceOp.cpp - kerf.strided_slice ----------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"

using namespace mlir;
using namespace mlir::kerf;

/// Reads the descriptor of the op or of its adaptor.
template <typename OpOrAdaptor>
static Descriptor readDescriptor(OpOrAdaptor op) {
  return {op.getBegin().vec(), op.getEnd().vec(),     op.getStride().vec(),
          op.getBeginMask(),   op.getEndMask(),       op.getEllipsisMask(),
          op.getNewAxisMask(), op.getShrinkAxisMask()};
}

/// Returns the result type of a descriptor that obeys the rules.
static RankedTensorType inferType(RankedTensorType input,
                                  const Descriptor &descriptor) {
  Window window =
      resolve(getShapeOfType(input), descriptor.getSubscripts()).window;
  return RankedTensorType::get(getStaticShape(window.getResultShape()),
                               input.getElementType());
}

void StridedSliceOp::build(OpBuilder &builder, OperationState &state,
                           Value input, const Descriptor &descriptor) {
  Type resultType = input.getType();
  auto type = dyn_cast<RankedTensorType>(resultType);
  if (type && !checkDescriptor(getShapeOfType(type), descriptor))
    resultType = inferType(type, descriptor);
  build(builder, state, resultType, input, descriptor.begin, descriptor.end,
        descriptor.stride, descriptor.beginMask, descriptor.endMask,
        descriptor.ellipsisMask, descriptor.newAxisMask,
        descriptor.shrinkAxisMask);
}

Descriptor StridedSliceOp::getDescriptor() { return readDescriptor(*this); }

Resolution StridedSliceOp::resolveOn(const Shape &shape, TermMapping &) {
  return resolve(shape, getDescriptor().getSubscripts());
}

LogicalResult StridedSliceOp::verify() {
  RankedTensorType input = getInput().getType();
  Descriptor descriptor = getDescriptor();
  std::optional<Violation> violation = checkDescriptorElementTypes(
      input.getElementType(), getType().getElementType());
  if (!violation)
    violation = checkDescriptor(getShapeOfType(input), descriptor);
  if (violation)
    return emitOpError(violation->getMessage());
  return verifyResultShape(*this, inferType(input, descriptor));
}

LogicalResult StridedSliceOp::inferReturnTypes(MLIRContext *,
                                               std::optional<Location> loc,
                                               Adaptor adaptor,
                                               SmallVectorImpl<Type> &types) {
  auto input = dyn_cast<RankedTensorType>(adaptor.getInput().getType());
  if (!input)
    return emitOptionalError(loc, "the input must be a ranked tensor");
  Descriptor descriptor = readDescriptor(adaptor);
  if (std::optional<Violation> violation =
          checkDescriptor(getShapeOfType(input), descriptor))
    return emitOptionalError(loc, violation->getMessage());
  types.push_back(inferType(input, descriptor));
  return success();
}

bool StridedSliceOp::isCompatibleReturnTypes(TypeRange l, TypeRange r) {
  return areCompatibleResultTypes(l, r);
}

Speculation::Speculatability StridedSliceOp::getSpeculatability() {
  return getSliceSpeculatability(*this);
}

LogicalResult
StridedSliceOp::reifyResultShapes(OpBuilder &builder,
                                  ReifiedRankedShapedTypeDims &shapes) {
  return reifySliceShape(*this, builder, shapes);
}

OpFoldResult StridedSliceOp::fold(FoldAdaptor) { return foldIdentity(*this); }
