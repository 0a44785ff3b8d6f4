//===- ShortFloats.cpp - 16-bit floats without a library ------------------===//
//
// LLVM rounds to bf16 by calling helpers that libgcc only has from GCC 13 on,
// or with an instruction that flushes subnormals. So it never sees the type.
// The same goes for f16 on a target that Kerf has no tuning for.
//
// Rounding to f32 and then to 16 bits can be off by one. It is not if the first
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
  // Each step leaves at least 13 digits, which is enough for f16's 11.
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

/// Lets a conversion to `narrow` start from an f32, unless its operand fits
/// one.
static void roundOnce(Operation *op, Type narrow) {
  constexpr unsigned kFloatDigits = 24;
  bool isFloat = isa<arith::TruncFOp>(op), isSigned = isa<arith::SIToFPOp>(op);
  if ((!isFloat && !isSigned && !isa<arith::UIToFPOp>(op)) ||
      getElementTypeOrSelf(op->getResult(0)) != narrow)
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

namespace {
/// Computes with the bits of floats, as 32-bit integers.
struct Words {
  Words(Operation *op)
      : builder(op->getLoc(), op),
        type(withElements(op->getResult(0), builder.getI32Type())) {}

  Value get(int32_t constant) {
    return createScalarOrSplatConstant(builder, builder.getLoc(), type,
                                       constant);
  }
  template <typename OpT>
  Value apply(Value lhs, int32_t rhs) {
    return OpT::create(builder, lhs, get(rhs));
  }
  /// As `apply`, for an op on the f32 values that have these bits.
  template <typename OpT>
  Value applyToFloats(Value lhs, float rhs) {
    Value left = reinterpret(lhs, builder.getF32Type());
    Value right =
        reinterpret(get(llvm::bit_cast<int32_t>(rhs)), builder.getF32Type());
    return reinterpret(OpT::create(builder, left, right), builder.getI32Type());
  }
  Value ifBelow(Value value, int32_t bound, Value then, Value otherwise) {
    Value isBelow = arith::CmpIOp::create(builder, arith::CmpIPredicate::ult,
                                          value, get(bound));
    return arith::SelectOp::create(builder, isBelow, then, otherwise);
  }
  Value reinterpret(Value value, Type element) {
    return arith::BitcastOp::create(builder, withElements(value, element),
                                    value);
  }

  ImplicitLocOpBuilder builder;
  Type type;
};
} // namespace

/// An f32 has this many more bits of fraction than an f16, and its exponent's
/// bias is this much larger.
static constexpr int32_t kExtraBits = 13, kExtraBias = 112 << 23;
static constexpr int32_t kHalfInfinity = 0x7c00, kFloatInfinity = 0x7f800000;

static void widenHalf(arith::ExtFOp op) {
  Words words(op);
  ImplicitLocOpBuilder &builder = words.builder;
  Value bits = arith::ExtUIOp::create(
      builder, words.type, words.reinterpret(op.getIn(), builder.getI16Type()));
  Value magnitude = words.apply<arith::AndIOp>(bits, 0x7fff);
  Value aligned = words.apply<arith::ShLIOp>(magnitude, kExtraBits);
  // The product corrects the bias, and normalizes a subnormal.
  Value finite = words.applyToFloats<arith::MulFOp>(aligned, 0x1p112F);
  Value special = words.apply<arith::OrIOp>(aligned, kFloatInfinity);
  Value sign =
      words.apply<arith::ShLIOp>(words.apply<arith::AndIOp>(bits, 0x8000), 16);
  Value result = words.reinterpret(
      arith::OrIOp::create(
          builder, sign,
          words.ifBelow(magnitude, kHalfInfinity, finite, special)),
      builder.getF32Type());
  if (result.getType() == op.getType())
    IRRewriter(builder).replaceOp(op, result);
  else
    op.setOperand(result);
}

/// Rounds an f32 to the nearest f16, and ties to even.
static void roundToHalf(arith::TruncFOp op) {
  Words words(op);
  ImplicitLocOpBuilder &builder = words.builder;
  Value bits = words.reinterpret(op.getIn(), builder.getI32Type());
  Value magnitude = words.apply<arith::AndIOp>(bits, INT32_MAX);
  Value kept = words.apply<arith::ShRUIOp>(magnitude, kExtraBits);
  Value isOdd = words.apply<arith::AndIOp>(kept, 1);
  Value raised = words.apply<arith::AddIOp>(
      arith::AddIOp::create(builder, magnitude, isOdd),
      (1 << (kExtraBits - 1)) - 1 - kExtraBias);
  Value normal = words.apply<arith::MinUIOp>(
      words.apply<arith::ShRUIOp>(raised, kExtraBits), kHalfInfinity);
  // The last bit of 0.5 is worth the smallest f16, so the sum rounds as needed.
  Value subnormal = words.apply<arith::SubIOp>(
      words.applyToFloats<arith::AddFOp>(magnitude, 0.5F),
      llvm::bit_cast<int32_t>(0.5F));
  Value quietNaN = words.apply<arith::OrIOp>(
      words.apply<arith::AndIOp>(kept, 0x3ff), kHalfInfinity | 0x200);
  Value result =
      words.ifBelow(magnitude, kExtraBias + (1 << 23), subnormal, normal);
  result = words.ifBelow(magnitude, kFloatInfinity + 1, result, quietNaN);
  Value sign =
      words.apply<arith::AndIOp>(words.apply<arith::ShRUIOp>(bits, 16), 0x8000);
  result =
      arith::TruncIOp::create(builder, withElements(bits, builder.getI16Type()),
                              arith::OrIOp::create(builder, sign, result));
  IRRewriter(builder).replaceOp(
      op, words.reinterpret(result, builder.getF16Type()));
}

LogicalResult kerf::computeAsFloats(ModuleOp module, Type narrow) {
  module.walk([&](Operation *op) { roundOnce(op, narrow); });

  Builder builder(module);
  TypeConverter converter;
  arith::populateEmulateUnsupportedFloatsConversions(converter, narrow,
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
  if (narrow.isF16()) {
    module.walk([](Operation *op) {
      if (auto widening = dyn_cast<arith::ExtFOp>(op);
          widening && getElementTypeOrSelf(widening.getIn()).isF16())
        widenHalf(widening);
      else if (auto rounding = dyn_cast<arith::TruncFOp>(op);
               rounding && getElementTypeOrSelf(rounding.getType()).isF16())
        roundToHalf(rounding);
    });
  }
  return success();
}

LogicalResult kerf::moveFloatsAsBits(ModuleOp module, Type narrow) {
  auto holdsNarrow = [&](Type type) {
    return type
        .walk([&](Type part) { return WalkResult(failure(part == narrow)); })
        .wasInterrupted();
  };
  Type bits = IntegerType::get(module.getContext(), 16);
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [&](FloatType type) { return type == narrow ? bits : type; });
  auto retype = [&](Value value) {
    value.setType(replacer.replace(value.getType()));
  };
  WalkResult result = module.walk([&](Operation *op) -> WalkResult {
    if (isa<LLVM::AtomicRMWOp>(op) && holdsNarrow(op->getResult(0).getType()))
      return emitError(op->getLoc()) << "cannot compile an atomic update of "
                                     << (narrow.isF16() ? "f16" : "bf16");
    if (auto constant = dyn_cast<LLVM::ConstantOp>(op);
        constant && holdsNarrow(constant.getType())) {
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
