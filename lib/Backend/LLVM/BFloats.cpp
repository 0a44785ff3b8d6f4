//===- BFloats.cpp - bf16 without help from a library ---------------------===//
//
// LLVM rounds to bf16 by calling helpers that libgcc only has from GCC 13 on,
// or with an instruction that flushes subnormals. So it never sees the type.
//
// Rounding to f32 and then to bf16 can be off by one. It is not if the first
// step "rounds to odd": cuts the extra bits off, and sets the last that is kept
// if any of them was set.
//
//===----------------------------------------------------------------------===//

#include "Backend/LLVM/Repairs.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace mlir::kerf;

static Type withElements(Value value, Type element) {
  auto vector = dyn_cast<VectorType>(value.getType());
  return vector ? vector.clone(element) : element;
}

static Value roundToOddFloat(ImplicitLocOpBuilder &builder, Value wide) {
  Type floats = withElements(wide, builder.getF32Type());
  Type words = withElements(wide, builder.getI32Type());
  Value nearest = arith::TruncFOp::create(builder, floats, wide);
  Value exact = math::AbsFOp::create(builder, wide);
  Value rounded = math::AbsFOp::create(
      builder, arith::ExtFOp::create(builder, wide.getType(), nearest));
  auto test = [&](arith::CmpFPredicate predicate) -> Value {
    return arith::ExtUIOp::create(
        builder, words,
        arith::CmpFOp::create(builder, predicate, rounded, exact));
  };
  Value bits = arith::BitcastOp::create(builder, words, nearest);
  bits = arith::SubIOp::create(builder, bits, test(arith::CmpFPredicate::OGT));
  bits = arith::OrIOp::create(builder, bits, test(arith::CmpFPredicate::ONE));
  return arith::BitcastOp::create(builder, floats, bits);
}

/// Rounds an integer to odd until it has no more digits than an f64.
static Value roundToOddInteger(ImplicitLocOpBuilder &builder, Value value,
                               bool isSigned) {
  // Each step leaves at least 13 digits, which is enough for bf16's 8.
  constexpr unsigned kDigits = 53, kDigitsPerStep = 40;
  unsigned width = getElementTypeOrSelf(value).getIntOrFloatBitWidth();
  auto constant = [&](const APInt &bits) {
    return createScalarOrSplatConstant(builder, builder.getLoc(),
                                       value.getType(), bits);
  };
  for (unsigned cut = 0; cut + kDigits < width; cut += kDigitsPerStep) {
    Value magnitude = isSigned ? math::AbsIOp::create(builder, value) : value;
    Value isLarge = arith::CmpIOp::create(
        builder, arith::CmpIPredicate::uge, magnitude,
        constant(APInt::getOneBitSet(width, cut + kDigits)));
    // The sum carries into the last digit unless all below it are 0.
    APInt low = APInt::getLowBitsSet(width, cut + kDigitsPerStep);
    Value mask = constant(low);
    Value sticky = arith::AddIOp::create(
        builder, arith::AndIOp::create(builder, value, mask), mask);
    Value odd = arith::OrIOp::create(builder, value, sticky);
    odd = arith::AndIOp::create(builder, odd, constant(~low));
    value = arith::SelectOp::create(builder, isLarge, odd, value);
  }
  return value;
}

/// Lets a conversion to bf16 start from an f32, unless its operand fits one.
static void roundOnce(Operation *op) {
  constexpr unsigned kFloatDigits = 24;
  bool isFloat = isa<arith::TruncFOp>(op), isSigned = isa<arith::SIToFPOp>(op);
  if ((!isFloat && !isSigned && !isa<arith::UIToFPOp>(op)) ||
      !getElementTypeOrSelf(op->getResult(0)).isBF16())
    return;
  Value value = op->getOperand(0);
  Type from = getElementTypeOrSelf(value);
  if (from.isF32() || from.getIntOrFloatBitWidth() <= kFloatDigits)
    return;
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  if (isFloat)
    return op->setOperand(0, roundToOddFloat(builder, value));

  Type doubles = withElements(value, builder.getF64Type());
  value = roundToOddInteger(builder, value, isSigned);
  value = isSigned ? Value(arith::SIToFPOp::create(builder, doubles, value))
                   : Value(arith::UIToFPOp::create(builder, doubles, value));
  IRRewriter(builder).replaceOpWithNewOp<arith::TruncFOp>(
      op, op->getResult(0).getType(), roundToOddFloat(builder, value));
}

static void widenInTwoSteps(arith::ExtFOp op) {
  if (!getElementTypeOrSelf(op.getIn()).isBF16() ||
      getElementTypeOrSelf(op.getType()).isF32())
    return;
  // A second conversion would be folded into the first, so this one shifts.
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Value bits = op.getIn();
  bits = arith::BitcastOp::create(
      builder, withElements(bits, builder.getI16Type()), bits);
  Type words = withElements(bits, builder.getI32Type());
  bits = arith::ExtUIOp::create(builder, words, bits);
  bits = arith::ShLIOp::create(
      builder, bits,
      createScalarOrSplatConstant(builder, op.getLoc(), words, 16));
  op.setOperand(arith::BitcastOp::create(
      builder, withElements(bits, builder.getF32Type()), bits));
}

LogicalResult kerf::computeBFloatsAsFloats(ModuleOp module) {
  module.walk(roundOnce);

  Builder builder(module);
  Type bfloat = builder.getBF16Type();
  TypeConverter converter;
  arith::populateEmulateUnsupportedFloatsConversions(converter, bfloat,
                                                     builder.getF32Type());
  RewritePatternSet patterns(module.getContext());
  arith::populateEmulateUnsupportedFloatsPatterns(patterns, converter);
  ConversionTarget target(*module.getContext());
  arith::populateEmulateUnsupportedFloatsLegality(target, converter);
  target.addDynamicallyLegalDialect<math::MathDialect>(
      [&](Operation *op) { return converter.isLegal(op); });
  if (failed(applyPartialConversion(module, target, std::move(patterns))))
    return failure();

  module.walk([](arith::ExtFOp op) {
    // The new casts are marked `contract`, so the rounding between two ops
    // would be folded away.
    op.removeFastmathAttr();
    widenInTwoSteps(op);
  });
  return success();
}

static bool holdsBFloats(Type type) {
  return type.walk([](BFloat16Type) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

LogicalResult kerf::moveBFloatsAsBits(ModuleOp module) {
  Type bits = IntegerType::get(module.getContext(), 16);
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](BFloat16Type) { return bits; });
  auto retype = [&](Value value) {
    value.setType(replacer.replace(value.getType()));
  };
  WalkResult result = module.walk([&](Operation *op) -> WalkResult {
    if (isa<LLVM::AtomicRMWOp>(op) && holdsBFloats(op->getResult(0).getType()))
      return emitError(op->getLoc(), "cannot compile an atomic update of bf16");
    if (auto constant = dyn_cast<LLVM::ConstantOp>(op);
        constant && holdsBFloats(constant.getType())) {
      if (auto scalar = dyn_cast<FloatAttr>(constant.getValue()))
        constant.setValueAttr(
            IntegerAttr::get(bits, scalar.getValue().bitcastToAPInt()));
      if (auto elements = dyn_cast<DenseElementsAttr>(constant.getValue()))
        constant.setValueAttr(elements.bitcast(bits));
    }
    // A global keeps its type, since only its address is used.
    if (auto function = dyn_cast<LLVM::LLVMFuncOp>(op)) {
      function.setFunctionType(cast<LLVM::LLVMFunctionType>(
          replacer.replace(function.getFunctionType())));
      for (Block &block : function.getBody())
        llvm::for_each(block.getArguments(), retype);
    }
    if (!op->getParentOfType<LLVM::GlobalOp>())
      llvm::for_each(op->getResults(), retype);
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}
