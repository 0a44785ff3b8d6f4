//===- Repeatable.cpp - Ops that give the same result twice ---------------===//
//
// A check that runs ahead of its loop computes an index once more. A shift that
// is too far, or a float that fits no integer, may then give another number:
// vector and scalar instructions differ there.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

static unsigned getWidth(Value integer) {
  return ConstantIntRanges::getStorageBitwidth(integer.getType());
}

static bool mayShiftTooFar(Operation *op) {
  APInt amount;
  return isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp>(op) &&
         (!matchPattern(op->getOperand(1), m_ConstantInt(&amount)) ||
          amount.uge(getWidth(op->getResult(0))));
}

static bool convertsToInteger(Operation *op) {
  return isa<arith::FPToSIOp, arith::FPToUIOp>(op);
}

bool kerf::canRepeat(Operation *op) {
  // The bits of a NaN that arithmetic makes depend on the instruction.
  if (isa<arith::BitcastOp>(op) &&
      isa<FloatType>(getElementTypeOrSelf(op->getOperand(0))))
    if (Operation *producer = op->getOperand(0).getDefiningOp())
      return isa<memref::LoadOp, tensor::ExtractOp>(producer);
  return (!mayShiftTooFar(op) && !convertsToInteger(op)) ||
         !isa<TensorType>(op->getResult(0).getType());
}

static void saturate(ImplicitLocOpBuilder &builder, Operation *conversion) {
  Value real = conversion->getOperand(0);
  bool isSigned = isa<arith::FPToSIOp>(conversion);
  unsigned width = getWidth(conversion->getResult(0));
  auto createBound = [&](const APInt &integer) {
    APFloat bound(
        cast<FloatType>(getElementTypeOrSelf(real)).getFloatSemantics());
    bound.convertFromAPInt(integer, isSigned, APFloat::rmTowardZero);
    return createScalarOrSplatConstant(builder, builder.getLoc(),
                                       real.getType(), bound);
  };
  Value lowest = createBound(APSInt::getMinValue(width, !isSigned));
  Value highest = createBound(APSInt::getMaxValue(width, !isSigned));
  conversion->setOperand(0, clampFloat(builder, real, lowest, highest));
}

void kerf::makeRepeatable(Operation *op) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  if (auto floats = dyn_cast<arith::ArithFastMathInterface>(op);
      floats && floats.getFastMathFlagsAttr())
    op->setAttr(
        floats.getFastMathAttrName(),
        builder.getAttr<arith::FastMathFlagsAttr>(arith::FastMathFlags::none));
  if (convertsToInteger(op))
    saturate(builder, op);
  if (!mayShiftTooFar(op))
    return;
  Value amount = op->getOperand(1);
  Value longest = createScalarOrSplatConstant(
      builder, op->getLoc(), amount.getType(), getWidth(amount) - 1);
  op->setOperand(1, arith::MinUIOp::create(builder, amount, longest));
}
