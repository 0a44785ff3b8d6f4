//===- TensorMovement.cpp - The tensor dialect's data movement ------------===//

#include "Dialect/Kerf/Transforms/Models.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

static Movement describe(tensor::CastOp op, OpBuilder &, IndexScope &) {
  return Movement::alias(op.getSource());
}

static Movement describe(quant::StorageCastOp op, OpBuilder &, IndexScope &) {
  return Movement::alias(op.getInput());
}

static Movement describe(tensor::CollapseShapeOp op, OpBuilder &builder,
                         IndexScope &scope) {
  SmallVector<AffineExpr> shape;
  for (const ReassociationIndices &group : op.getReassociationIndices()) {
    AffineExpr &extent = shape.emplace_back(builder.getAffineConstantExpr(1));
    for (int64_t axis : group)
      extent = extent * scope.getExtent(op.getSrc(), axis);
  }
  return Movement::reshape(op.getSrc(), shape);
}

static Movement describe(tensor::ExpandShapeOp op, OpBuilder &,
                         IndexScope &scope) {
  return Movement::reshape(op.getSrc(),
                           scope.getIndices(op.getMixedOutputShape()));
}

static Movement describe(tensor::ReshapeOp op, OpBuilder &builder,
                         IndexScope &scope) {
  Location loc = op.getLoc();
  auto readExtent = [&](int64_t axis) {
    Value position = arith::ConstantIndexOp::create(builder, loc, axis);
    Value extent =
        builder.createOrFold<tensor::ExtractOp>(loc, op.getShape(), position);
    if (extent.getType().isIndex())
      return extent;
    return builder.createOrFold<arith::IndexCastOp>(loc, builder.getIndexType(),
                                                    extent);
  };
  SmallVector<AffineExpr> shape;
  for (auto [axis, extent] : llvm::enumerate(op.getType().getShape()))
    shape.push_back(ShapedType::isStatic(extent)
                        ? builder.getAffineConstantExpr(extent)
                        : scope.getIndex(readExtent(int64_t(axis))));
  return Movement::reshape(op.getSource(), shape);
}

static Movement describe(tensor::ExtractSliceOp op, OpBuilder &builder,
                         IndexScope &scope) {
  SmallVector<AffineExpr> position = scope.getIndices(op.getMixedOffsets());
  SmallVector<AffineExpr> sizes = scope.getIndices(op.getMixedSizes());
  SmallVector<AffineExpr> steps = scope.getIndices(op.getMixedStrides());
  llvm::SmallBitVector isDropped = op.getDroppedDims();
  SmallVector<AffineExpr> shape;
  for (auto [axis, index] : llvm::enumerate(position)) {
    if (isDropped[axis])
      continue;
    index = builder.getAffineDimExpr(shape.size()) * steps[axis] + index;
    shape.push_back(sizes[axis]);
  }
  return Movement::read(op.getSource(), shape, position);
}

static Movement describe(tensor::ConcatOp op, OpBuilder &, IndexScope &) {
  std::vector<Movement> parts;
  for (Value input : op.getInputs())
    parts.push_back(Movement::alias(input));
  return Movement::join(op.getDim(), std::move(parts));
}

static Movement describe(tensor::SplatOp op, OpBuilder &builder,
                         IndexScope &scope) {
  return Movement::fill(op.getInput(), scope.getIndices(getMixedValues(
                                           op.getType().getShape(),
                                           op.getDynamicSizes(), builder)));
}

static FailureOr<Movement> describe(tensor::PadOp op, OpBuilder &builder,
                                    IndexScope &scope) {
  if (op.getNofold() || !op.getConstantPaddingValue())
    return failure();
  SmallVector<AffineExpr> starts = scope.getIndices(op.getMixedLowPad());
  SmallVector<AffineExpr> shape = scope.getShape(op.getSource());
  for (auto [extent, low, high] :
       llvm::zip_equal(shape, starts, scope.getIndices(op.getMixedHighPad())))
    extent = low + extent + high;
  return Movement::insert(Movement::fill(hoistPaddingValue(builder, op), shape),
                          Movement::alias(op.getSource()), starts,
                          SmallVector<int64_t>(shape.size(), 1));
}

static FailureOr<Movement> describe(tensor::InsertSliceOp op,
                                    OpBuilder &builder, IndexScope &scope) {
  std::optional<SmallVector<int64_t>> steps =
      getConstantIntValues(op.getMixedStrides());
  if (!steps || llvm::any_of(*steps, [](int64_t step) { return step < 1; }))
    return failure();

  SmallVector<AffineExpr> shape, position, starts;
  llvm::SmallBitVector isDropped = op.getDroppedDims();
  for (auto [axis, start, size] :
       llvm::enumerate(op.getMixedOffsets(), op.getMixedSizes())) {
    shape.push_back(isDropped[axis]
                        ? builder.getAffineConstantExpr(1)
                        : scope.getExtent(op.getSource(), position.size()));
    if (!isDropped[axis])
      position.push_back(builder.getAffineDimExpr(axis));

    // An axis from which nothing is taken may start anywhere.
    OpFoldResult inside = start;
    if (getConstantIntValue(size).value_or(0) == 0 && !isZeroInteger(start)) {
      Location loc = op.getLoc();
      inside = builder.createOrFold<arith::MinUIOp>(
          loc, getValueOrCreateConstantIndexOp(builder, loc, start),
          builder.createOrFold<tensor::DimOp>(loc, op.getDest(), axis));
    }
    starts.push_back(scope.getIndex(inside));
  }
  return Movement::insert(Movement::alias(op.getDest()),
                          Movement::read(op.getSource(), shape, position),
                          starts, *steps);
}

static FailureOr<Movement> describe(tensor::BitcastOp op, OpBuilder &,
                                    IndexScope &) {
  return Movement::map({Movement::alias(op.getSource())},
                       [=](OpBuilder &body, ValueRange elements) mutable {
                         return createBitcast(body, op.getLoc(), elements[0],
                                              op.getType().getElementType());
                       });
}

namespace {
/// What an op costs without Kerf: nothing or only a fill, or else a copy.
enum class Cost : uint8_t { NoCopy, Copy };

template <typename Op, Cost cost>
struct MovementModel final
    : MovementOpInterface::ExternalModel<MovementModel<Op, cost>, Op> {
  FailureOr<Movement> describeMovement(Operation *op, OpBuilder &builder,
                                       IndexScope &scope) const {
    return ::describe(cast<Op>(op), builder, scope);
  }
  bool isView(Operation *) const { return cost == Cost::NoCopy; }
};
} // namespace

template <Cost cost, typename... Ops>
static void attach(MLIRContext &context) {
  (Ops::template attachInterface<MovementModel<Ops, cost>>(context), ...);
}

void kerf::attachTensorMovementModels(MLIRContext &context) {
  attach<Cost::NoCopy, quant::StorageCastOp, tensor::CastOp,
         tensor::CollapseShapeOp, tensor::ExpandShapeOp, tensor::ExtractSliceOp,
         tensor::ReshapeOp, tensor::SplatOp>(context);
  attach<Cost::Copy, tensor::BitcastOp, tensor::ConcatOp, tensor::InsertSliceOp,
         tensor::PadOp>(context);
}
