//===- Reshape.cpp - Reshapes and casts of tensors ------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns the reassociation between `rank` axes and one.
static SmallVector<ReassociationIndices> groupAll(int64_t rank) {
  if (rank == 0)
    return {};
  return {llvm::to_vector<2>(llvm::seq(rank))};
}

static Value flatten(OpBuilder &builder, Location loc, Value value) {
  auto type = cast<RankedTensorType>(value.getType());
  if (type.getRank() == 0)
    return tensor::ExpandShapeOp::create(builder, loc, type.clone({1}), value,
                                         groupAll(0));
  if (type.getRank() == 1)
    return value;
  return tensor::CollapseShapeOp::create(builder, loc, value,
                                         groupAll(type.getRank()));
}

Value kerf::createReshape(OpBuilder &builder, Location loc, Value value,
                          ArrayRef<OpFoldResult> shape) {
  auto type = cast<RankedTensorType>(value.getType())
                  .clone(decomposeMixedValues(shape).first);
  if (type.hasStaticShape() && type == value.getType())
    return value;
  if (isEmpty(type))
    return tensor::EmptyOp::create(builder, loc, shape, type.getElementType());

  int64_t size =
      type.hasStaticShape() ? type.getNumElements() : ShapedType::kDynamic;
  Value flat =
      castTensor(builder, flatten(builder, loc, value), type.clone({size}));
  if (type.getRank() == 0)
    return tensor::CollapseShapeOp::create(builder, loc, flat, groupAll(0));
  if (type.getRank() == 1)
    return flat;
  return tensor::ExpandShapeOp::create(builder, loc, type, flat,
                                       groupAll(type.getRank()), shape);
}
