//===- ExpandArithmetic.cpp - Spells out the arithmetic LLVM lacks --------===//
//
// `--arith-expand` and `--arith-emulate-unsupported-floats` would each change
// some results, so this pass applies only their exact patterns.
//
//===----------------------------------------------------------------------===//

#include "Backend/LLVM/Repairs.h"
#include "Backend/Passes.h"
#include "Target/Machine.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/DialectConversion.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_EXPANDARITHMETICPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;

/// LLVM cannot select these for floats of more bits than an address.
static void expandWideExtremum(Operation *op, unsigned pointerBits) {
  bool isMaximum = isa<arith::MaximumFOp>(op);
  if ((!isMaximum && !isa<arith::MinimumFOp>(op)) ||
      getElementTypeOrSelf(op->getResult(0)).getIntOrFloatBitWidth() <=
          pointerBits)
    return;
  using Predicate = arith::CmpFPredicate;
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  Value a = op->getOperand(0), b = op->getOperand(1);
  auto choose = [&](Predicate predicate, Value lhs, Value rhs,
                    Value otherwise) {
    return arith::SelectOp::create(
        builder, arith::CmpFOp::create(builder, predicate, lhs, rhs), a,
        otherwise);
  };
  // Equal operands can differ in the sign of a zero, which this orders.
  Value one = createScalarOrSplatConstant(
      builder, op->getLoc(), a.getType(),
      APFloat::getOne(
          cast<FloatType>(getElementTypeOrSelf(a)).getFloatSemantics()));
  Value areEqual = arith::CmpFOp::create(builder, Predicate::OEQ, a, b);
  auto getKey = [&](Value x) -> Value {
    return arith::SelectOp::create(
        builder, areEqual, math::CopySignOp::create(builder, one, x), x);
  };
  Value first = getKey(a), second = getKey(b);
  Value result =
      choose(isMaximum ? Predicate::OGT : Predicate::OLT, first, second, b);
  IRRewriter(builder).replaceOp(op, choose(Predicate::UNO, a, a, result));
}

/// Returns true unless `cast` is between bf16 and f32.
static bool isNative(Operation *cast) {
  Type from = getElementTypeOrSelf(cast->getOperand(0));
  Type to = getElementTypeOrSelf(cast->getResult(0));
  return !(from.isBF16() && to.isF32()) && !(from.isF32() && to.isBF16());
}

/// Unlike `--arith-expand`, leaves minima and maxima, whose expansion takes -0
/// for +0.
static LogicalResult expand(Operation *root) {
  RewritePatternSet patterns(root->getContext());
  arith::populateArithExpandOpsPatterns(patterns);
  arith::populateExpandBFloat16Patterns(patterns);
  ConversionTarget target(*root->getContext());
  target.addLegalDialect<arith::ArithDialect, vector::VectorDialect>();
  target
      .addIllegalOp<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::FloorDivSIOp,
                    arith::ScalingExtFOp, arith::ScalingTruncFOp>();
  target.addDynamicallyLegalOp<arith::ExtFOp, arith::TruncFOp>(isNative);
  return applyPartialConversion(root, target, std::move(patterns));
}

namespace {
struct ExpandArithmeticPass final
    : kerf::impl::ExpandArithmeticPassBase<ExpandArithmeticPass> {
  using Base::Base;

  void runOnOperation() override {
    ModuleOp module = getOperation();
    Builder builder(module);
    unsigned pointerBits = kerf::getPointerBits(triple);
    module.walk([&](Operation *op) { expandWideExtremum(op, pointerBits); });
    if (failed(kerf::computeAsFloats(module, builder.getBF16Type())) ||
        (!kerf::hasTuning(triple) &&
         failed(kerf::computeAsFloats(module, builder.getF16Type()))) ||
        failed(expand(module)))
      signalPassFailure();
  }
};
} // namespace
