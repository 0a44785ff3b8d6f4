//===- GuardArithmetic.cpp - The checks of divisors and of loops' steps ---===//
//
// The CPU traps on a division by zero or one that overflows, and a loop whose
// counter overflows runs on outside its bounds.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Guard.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;
using arith::CmpIPredicate;

static unsigned getWidth(Value value) {
  return ConstantIntRanges::getStorageBitwidth(value.getType());
}

/// `type` is an integer, an index, or a vector of either.
static Value createConstant(ImplicitLocOpBuilder &builder, Type type,
                            const APInt &value) {
  TypedAttr constant = IntegerAttr::get(getElementTypeOrSelf(type), value);
  if (auto vector = dyn_cast<VectorType>(type))
    constant = DenseElementsAttr::get(vector, value);
  return arith::ConstantOp::create(builder, constant);
}

static Value differs(ImplicitLocOpBuilder &builder, Value value,
                     const APInt &constant) {
  return arith::CmpIOp::create(
      builder, CmpIPredicate::ne, value,
      createConstant(builder, value.getType(), constant));
}

/// Requires `createCondition` of the operands, or of each of their elements.
static void requireOfElements(Guard &guard, const Twine &message,
                              function_ref<Value(ValueRange)> createCondition) {
  ImplicitLocOpBuilder &builder = guard.builder;
  OpBuilder::InsertionGuard after(builder);
  SmallVector<Value> operands(guard.op->getOperands());
  if (auto type = dyn_cast<RankedTensorType>(operands.front().getType())) {
    SmallVector<Value> position;
    Value zero = arith::ConstantIndexOp::create(builder, 0);
    Value one = arith::ConstantIndexOp::create(builder, 1);
    for (Value extent : getValueOrCreateConstantIndexOp(
             builder, builder.getLoc(),
             tensor::getMixedSizes(builder, builder.getLoc(), operands[0]))) {
      auto loop = scf::ForOp::create(builder, zero, extent, one);
      position.push_back(loop.getInductionVar());
      builder.setInsertionPointToStart(loop.getBody());
    }
    for (Value &operand : operands)
      operand = tensor::ExtractOp::create(builder, operand, position);
  }
  Value holds = createCondition(operands);
  if (auto type = dyn_cast<VectorType>(holds.getType()))
    holds = vector::ReductionOp::create(
        builder, vector::CombiningKind::AND,
        builder.createOrFold<vector::ShapeCastOp>(
            VectorType::get(type.getNumElements(), builder.getI1Type()),
            holds));
  guard.require(holds, Fault::AssertionFailed, message);
}

static void guardDivision(Guard &guard, Ranges &ranges, bool isSigned) {
  ImplicitLocOpBuilder &builder = guard.builder;
  Value dividend = guard.op->getOperand(0), divisor = guard.op->getOperand(1);
  APInt zero = APInt::getZero(getWidth(divisor)), minusOne = ~zero;
  APInt lowest = APInt::getSignedMinValue(getWidth(divisor));
  if (!ranges.isNever(divisor, zero))
    requireOfElements(guard, "the op divides an integer by 0",
                      [&](ValueRange elements) {
                        return differs(builder, elements[1], zero);
                      });
  if (!isSigned || ranges.isNever(divisor, minusOne) ||
      ranges.isNever(dividend, lowest))
    return;
  requireOfElements(guard, "the op divides the lowest integer by -1",
                    [&](ValueRange elements) {
                      Value isSmall = differs(builder, elements[0], lowest);
                      return arith::OrIOp::create(
                          builder, isSmall,
                          differs(builder, elements[1], minusOne));
                    });
}

static void guardStep(Guard &guard, OpFoldResult begin, OpFoldResult end,
                      OpFoldResult stride, bool isUnsigned) {
  if (isOneInteger(stride))
    return;
  ImplicitLocOpBuilder &builder = guard.builder;
  SmallVector<Value> values = getValueOrCreateConstantIndexOp(
      builder, builder.getLoc(), {begin, end, stride});
  Value first = values[0], limit = values[1], step = values[2];
  auto constant = [&](const APInt &value) {
    return createConstant(builder, step.getType(), value);
  };
  auto isLess = [&](Value lhs, Value rhs) {
    return builder.createOrFold<arith::CmpIOp>(
        isUnsigned ? CmpIPredicate::ult : CmpIPredicate::slt, lhs, rhs);
  };
  auto subtract = [&](Value lhs, Value rhs) {
    return builder.createOrFold<arith::SubIOp>(lhs, rhs);
  };
  unsigned width = getWidth(step);
  guard.require(isLess(constant(APInt(width, 0)), step), Fault::AssertionFailed,
                "the step of a loop is not positive");

  // The counter overflows if the step after its last value wraps around.
  Value one = constant(APInt(width, 1));
  Value highest = subtract(limit, one);
  Value safeStep = builder.createOrFold<arith::MaxUIOp>(step, one);
  Value last = subtract(highest, builder.createOrFold<arith::RemUIOp>(
                                     subtract(highest, first), safeStep));
  Value advances =
      isLess(last, builder.createOrFold<arith::AddIOp>(last, step));
  guard.require(builder.createOrFold<arith::SelectOp>(
                    isLess(first, limit), advances,
                    arith::ConstantIntOp::create(builder, 1, /*width=*/1)),
                Fault::AssertionFailed, "the counter of a loop overflows");
}

void kerf::guardArithmetic(Guard &guard, Ranges &ranges) {
  Operation *op = guard.op;
  if (isa<arith::CeilDivSIOp, arith::DivSIOp, arith::FloorDivSIOp,
          arith::RemSIOp, index::CeilDivSOp, index::DivSOp, index::FloorDivSOp,
          index::RemSOp>(op))
    return guardDivision(guard, ranges, /*isSigned=*/true);
  if (isa<arith::CeilDivUIOp, arith::DivUIOp, arith::RemUIOp, index::CeilDivUOp,
          index::DivUOp, index::RemUOp>(op))
    return guardDivision(guard, ranges, /*isSigned=*/false);
  if (!isa<scf::ForOp, scf::ForallOp, scf::ParallelOp>(op))
    return;
  auto loop = cast<LoopLikeOpInterface>(op);
  bool isUnsigned =
      isa<scf::ForOp>(op) && cast<scf::ForOp>(op).getUnsignedCmp();
  SmallVector<OpFoldResult> begins = *loop.getLoopLowerBounds(),
                            ends = *loop.getLoopUpperBounds(),
                            steps = *loop.getLoopSteps();
  for (auto [begin, end, step] : llvm::zip_equal(begins, ends, steps))
    guardStep(guard, begin, end, step, isUnsigned);

  // A step that folds to 0 would not verify, although it is never reached.
  if (isa<scf::ForOp>(op))
    return;
  for (OpOperand &step : isa<scf::ForallOp>(op)
                             ? cast<scf::ForallOp>(op).getDynamicStepMutable()
                             : cast<scf::ParallelOp>(op).getStepMutable())
    step.set(guard.terms.materializeIndex(guard.builder, op->getLoc(),
                                          max(guard.terms.get(step.get()), 1)));
}
