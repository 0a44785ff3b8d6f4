//===- LinalgMovement.cpp - Structured ops, described ---------------------===//

#include "Dialect/Kerf/Transforms/Lookups.h"
#include "Dialect/Kerf/Transforms/Models.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;
using linalg::LinalgOp;

/// Returns the map from the axes of the result to those of `operand`.
static AffineMap getPosition(LinalgOp op, OpOperand &operand) {
  AffineMap map = op.getMatchingIndexingMap(&operand);
  if (map.getNumDims() == 0)
    return map;
  return map.compose(
      inversePermutation(op.getMatchingIndexingMap(op.getDpsInitOperand(0))));
}

/// Takes each extent from an input where it can, so that the two are known to
/// be equal.
static SmallVector<AffineExpr> getResultShape(LinalgOp op, IndexScope &scope) {
  SmallVector<AffineExpr> shape(op.getNumLoops());
  for (OpOperand &operand : op->getOpOperands())
    for (auto [axis, index] :
         llvm::enumerate(getPosition(op, operand).getResults()))
      if (auto dim = dyn_cast<AffineDimExpr>(index);
          dim && !shape[dim.getPosition()])
        shape[dim.getPosition()] = scope.getExtent(operand.get(), axis);
  return shape;
}

static FailureOr<Movement> describe(LinalgOp op, OpBuilder &builder,
                                    IndexScope &scope) {
  Block *block = op.getBlock();
  bool looksUp = !block->getOps<tensor::ExtractOp>().empty();
  if (!op.hasPureTensorSemantics() || !op.isAllParallelLoops() ||
      !op.getMatchingIndexingMap(op.getDpsInitOperand(0)).isPermutation() ||
      !isMemoryEffectFree(op) || (op.hasIndexSemantics() && !looksUp))
    return failure();

  SmallVector<AffineExpr> shape = getResultShape(op, scope);
  SmallVector<Value> arguments;
  std::vector<Movement> operands;
  for (OpOperand *operand : op.getOpOperandsMatchingBBargs()) {
    if (!op.payloadUsesValueFromOperand(operand))
      continue;
    arguments.push_back(op.getMatchingBlockArgument(operand));
    Value value = operand->get();
    AffineMap position = getPosition(op, *operand);
    if (!isa<TensorType>(value.getType()))
      operands.push_back(Movement::fill(value, shape));
    else if (position.isIdentity() && !looksUp)
      operands.push_back(Movement::alias(value));
    else
      operands.push_back(Movement::read(value, shape, position.getResults()));
  }
  if (looksUp)
    return describeLookups(op, builder, scope, shape, arguments,
                           std::move(operands));

  Value result = block->getTerminator()->getOperand(0);
  if (auto *argument = llvm::find(arguments, result);
      argument != arguments.end())
    return operands[argument - arguments.begin()];
  if (result.getParentBlock() != block)
    return Movement::fill(result, shape);
  if (matchPattern(result, m_Constant()))
    return Movement::fill(builder.clone(*result.getDefiningOp())->getResult(0),
                          shape);
  return Movement::map(std::move(operands),
                       [=](OpBuilder &body, ValueRange elements) {
                         IRMapping inner;
                         inner.map(arguments, elements);
                         for (Operation &nested : block->without_terminator())
                           body.clone(nested, inner);
                         return inner.lookup(result);
                       });
}

namespace {
template <typename Op>
struct MovementModel final
    : MovementOpInterface::ExternalModel<MovementModel<Op>, Op> {
  FailureOr<Movement> describeMovement(Operation *op, OpBuilder &builder,
                                       IndexScope &scope) const {
    return describe(cast<LinalgOp>(op), builder, scope);
  }
  bool isView(Operation *op) const { return isa<linalg::FillOp>(op); }
};
} // namespace

template <typename... Ops>
static void attach(MLIRContext &context) {
  (Ops::template attachInterface<MovementModel<Ops>>(context), ...);
}

void kerf::attachLinalgMovementModels(MLIRContext &context) {
  using namespace linalg;
  attach<AbsOp, AddOp, linalg::BroadcastOp, CeilOp, CopyOp, DivOp,
         ElementwiseOp, FillOp, FloorOp, GenericOp, MapOp, MaxOp, MinOp, MulOp,
         NegFOp, ReciprocalOp, RoundOp, SelectOp, SqrtOp, SquareOp, SubOp,
         TransposeOp>(context);
}
