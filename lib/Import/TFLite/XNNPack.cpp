//===- XNNPack.cpp - XNNPACK's quantized arithmetic -----------------------===//
//
// By default, TFLite hands most of its arithmetic to the library XNNPACK, which
// rounds otherwise than TFLite's built-in kernels. These formulas give the
// results of its kernels for x86-64, as TFLite 2.19 has them.
//
//===----------------------------------------------------------------------===//

#include "Import/TFLite/TFLite.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::tflite;
using quant::UniformQuantizedType;

/// Returns the integers that are left of `type` by an activation.
static Storage getRange(UniformQuantizedType type, Limits limits) {
  Storage storage = Storage::get(8, type.isSigned());
  auto getLevel = [&, all = storage](int real) {
    float level = float(real) / getScale(type) + float(type.getZeroPoint());
    return std::lrint(std::clamp(level, float(all.lowest), float(all.highest)));
  };
  if (limits.lowest)
    storage.lowest = getLevel(*limits.lowest);
  if (limits.highest)
    storage.highest = getLevel(*limits.highest);
  return storage;
}

/// Returns the formula that sums the operands, each times its one of `factors`,
/// and rounds off the last `shift` bits.
static Formula getWeightedSum(SmallVector<int64_t> factors, int shift,
                              Storage range) {
  return [=](ImplicitLocOpBuilder &builder, const Elements &x) {
    auto constant = [&](int64_t value) {
      return createInteger(builder, builder.getI32Type(), value);
    };
    Value sum = constant(0);
    for (auto [value, type, factor] :
         llvm::zip_equal(x.values, x.types, factors)) {
      Value term = center(builder, value, cast<UniformQuantizedType>(type), 32);
      term = builder.createOrFold<arith::MulIOp>(term, constant(factor));
      sum = builder.createOrFold<arith::AddIOp>(term, sum);
    }
    sum = shiftRounding(builder, sum, constant(shift));
    int64_t zeroPoint = cast<UniformQuantizedType>(x.resultType).getZeroPoint();
    return saturate(
        builder, builder.createOrFold<arith::AddIOp>(sum, constant(zeroPoint)),
        range);
  };
}

/// Returns the integer of `range` that is nearest to `real` times `factor`,
/// after the zero point of `type`. A NaN gives the highest.
static Value roundProduct(ImplicitLocOpBuilder &builder, Value real,
                          float factor, Type type, Storage range) {
  int64_t zeroPoint = cast<UniformQuantizedType>(type).getZeroPoint();
  auto constant = [&](double value) {
    return createFloat(builder, real.getType(), value);
  };
  Value value = builder.createOrFold<arith::MulFOp>(real, constant(factor));
  value = getChoice(Operator::Less)(
      builder, {{value, constant(double(range.highest - zeroPoint))},
                {real.getType(), real.getType()},
                real.getType()});
  Value one = constant(1);
  return quantize(builder, value, one,
                  createInteger(builder, builder.getI8Type(), zeroPoint), range,
                  Rounding::HalfToEven);
}

static Formula findSum(Operator kind, float first, float second,
                       Storage range) {
  if (std::min(first, second) < 0x1p-10F || std::max(first, second) >= 0x1p8F)
    return nullptr;
  // The larger factor has 21 bits.
  int shift = 20 - std::ilogb(std::max(first, second));
  int sign = kind == Operator::Subtract ? -1 : 1;
  return getWeightedSum({std::lrint(std::ldexp(first, shift)),
                         sign * std::lrint(std::ldexp(second, shift))},
                        shift, range);
}

static Formula findProduct(float factor, Storage range) {
  if (factor < 0x1p-16F || factor >= 0x1p8F)
    return nullptr;
  return [=](ImplicitLocOpBuilder &builder, const Elements &x) {
    auto getFactor = [&](size_t operand) {
      return center(builder, x[operand],
                    cast<UniformQuantizedType>(x.types[operand]), 32);
    };
    Value first = getFactor(0);
    Value product = builder.createOrFold<arith::SIToFPOp>(
        builder.getF32Type(),
        builder.createOrFold<arith::MulIOp>(first, getFactor(1)));
    return roundProduct(builder, product, factor, x.resultType, range);
  };
}

/// The factor keeps only 8 bits of its fraction.
static Formula findRescaling(float factor, Storage range) {
  if (factor < 0x1p-8F || factor > 0x1p7F)
    return nullptr;
  return getWeightedSum({std::lrint(256 * factor)}, /*shift=*/8, range);
}

Formula tflite::findXNNPackKernel(Operator kind, ArrayRef<Type> operands,
                                  UniformQuantizedType result, Limits limits) {
  if (result.getStorageTypeIntegralWidth() != 8)
    return nullptr;
  Storage range = getRange(result, limits);
  float scale = getScale(result);
  if (kind == Operator::Convert && operands.size() == 1 && operands[0].isF32())
    return [=](ImplicitLocOpBuilder &builder, const Elements &x) {
      return roundProduct(builder, x[0], 1 / scale, x.resultType, range);
    };

  if (!llvm::all_of(operands, [&](Type operand) {
        auto type = dyn_cast<UniformQuantizedType>(operand);
        return type && type.getStorageTypeIntegralWidth() == 8 &&
               type.isSigned() == result.isSigned();
      }))
    return nullptr;
  auto scales = llvm::map_to_vector(operands, getScale);
  if (kind == Operator::Convert && scales.size() == 1)
    return findRescaling(scales[0] / scale, range);
  if (scales.size() != 2)
    return nullptr;
  if (kind == Operator::Add || kind == Operator::Subtract)
    return findSum(kind, scales[0] / scale, scales[1] / scale, range);
  if (kind == Operator::Multiply)
    return findProduct(scales[0] * scales[1] / scale, range);
  return nullptr;
}
