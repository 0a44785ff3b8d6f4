//===- ElementwiseMovement.cpp - Arithmetic on tensors, described ---------===//

#include "Dialect/Kerf/Transforms/Models.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

static Movement describe(Operation *op) {
  auto tensors = llvm::filter_to_vector(op->getOperands(), [](Value operand) {
    return isa<TensorType>(operand.getType());
  });
  std::vector<Movement> operands;
  for (Value tensor : tensors)
    operands.push_back(Movement::alias(tensor));
  return Movement::map(
      std::move(operands), [=](OpBuilder &builder, ValueRange elements) {
        IRMapping scalars;
        scalars.map(tensors, elements);
        Value result = builder.clone(*op, scalars)->getResult(0);
        result.setType(getElementTypeOrSelf(result));
        return result;
      });
}

namespace {
template <typename Op>
struct MovementModel final
    : MovementOpInterface::ExternalModel<MovementModel<Op>, Op> {
  FailureOr<Movement> describeMovement(Operation *op, OpBuilder &,
                                       IndexScope &) const {
    return describe(op);
  }
};
} // namespace

template <typename Op>
static void attachIfElementwise(MLIRContext &context) {
  if constexpr (Op::template hasTrait<OpTrait::Tensorizable>())
    Op::template attachInterface<MovementModel<Op>>(context);
}

template <typename... Ops>
static void attach(MLIRContext &context) {
  (attachIfElementwise<Ops>(context), ...);
}

void kerf::attachArithMovementModels(MLIRContext &context) {
  attach<
#define GET_OP_LIST
#include "mlir/Dialect/Arith/IR/ArithOps.cpp.inc"
      >(context);
}

void kerf::attachMathMovementModels(MLIRContext &context) {
  attach<
#define GET_OP_LIST
#include "mlir/Dialect/Math/IR/MathOps.cpp.inc"
      >(context);
}
