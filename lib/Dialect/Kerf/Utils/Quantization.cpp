//===- Quantization.cpp - The arithmetic of quantized types ---------------===//
//
// No rounding calls the C library, and storage of up to 16 bits is computed in
// 32, which fills a vector with twice the elements.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Quantization.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;

Storage Storage::get(quant::QuantizedType type) {
  return {type.getStorageTypeIntegralWidth(), type.isSigned(),
          type.getStorageTypeMin(), type.getStorageTypeMax()};
}

Storage Storage::get(unsigned width, bool isSigned) {
  return {width, isSigned, isSigned ? llvm::minIntN(width) : 0,
          isSigned ? llvm::maxIntN(width) : int64_t(llvm::maxUIntN(width))};
}

/// Returns true if f32 and i32 hold every difference of two stored values.
static bool isNarrow(Storage storage) { return storage.width <= 16; }

static Value widen(ImplicitLocOpBuilder &builder, Value stored,
                   Storage storage) {
  return resizeInteger(builder, stored,
                       builder.getIntegerType(isNarrow(storage) ? 32 : 64),
                       storage.isSigned);
}

Value kerf::roundForTruncation(ImplicitLocOpBuilder &builder, Value value,
                               Rounding rounding) {
  auto type = cast<FloatType>(value.getType());
  int digits = int(type.getFPMantissaWidth());
  if (rounding == Rounding::HalfAwayFromZero) {
    // A whole half would carry the float just below a half up to 1.
    Value half = createFloat(builder, type, 0.5 - std::ldexp(1, -digits - 1));
    return arith::AddFOp::create(
        builder, value, math::CopySignOp::create(builder, half, value));
  }
  // The sum is too large to have a fraction.
  Value large = createFloat(builder, type, std::ldexp(1.5, digits - 1));
  return arith::SubFOp::create(
      builder, arith::AddFOp::create(builder, value, large), large);
}

Value kerf::quantize(ImplicitLocOpBuilder &builder, Value real, Value scale,
                     Value zeroPoint, Storage storage, Rounding rounding) {
  Value offset = widen(builder, zeroPoint, storage);
  Type integer = offset.getType();
  Value value = builder.createOrFold<arith::DivFOp>(real, scale);
  if (rounding == Rounding::HalfToEvenAfterOffset) {
    value = arith::AddFOp::create(
        builder, value,
        builder.createOrFold<arith::SIToFPOp>(real.getType(), offset));
    offset = createInteger(builder, integer, 0);
  }
  Type exact = isNarrow(storage) && real.getType().getIntOrFloatBitWidth() <= 32
                   ? Type(builder.getF32Type())
                   : builder.getF64Type();
  auto getBound = [&](int64_t limit) {
    return builder.createOrFold<arith::SIToFPOp>(
        exact, builder.createOrFold<arith::SubIOp>(
                   createInteger(builder, integer, limit), offset));
  };
  value = convertFloat(builder, value, exact);
  Value lowest = getBound(storage.lowest);
  value = clampFloat(builder, value, lowest, getBound(storage.highest));
  value = arith::FPToSIOp::create(builder, integer,
                                  roundForTruncation(builder, value, rounding));
  return arith::TruncIOp::create(
      builder, zeroPoint.getType(),
      builder.createOrFold<arith::AddIOp>(value, offset));
}

Value kerf::dequantize(ImplicitLocOpBuilder &builder, Value stored, Value scale,
                       Value zeroPoint, Storage storage) {
  Value value = widen(builder, stored, storage);
  value = builder.createOrFold<arith::SubIOp>(
      value, widen(builder, zeroPoint, storage));
  Type type = scale.getType();
  bool isShort = type.getIntOrFloatBitWidth() < 32;
  value = arith::SIToFPOp::create(builder,
                                  isShort ? builder.getF32Type() : type, value);
  return arith::MulFOp::create(builder, convertFloat(builder, value, type),
                               scale);
}

Value kerf::center(ImplicitLocOpBuilder &builder, Value stored,
                   quant::UniformQuantizedType type, unsigned width) {
  Type wide = builder.getIntegerType(width);
  return builder.createOrFold<arith::SubIOp>(
      resizeInteger(builder, stored, wide, type.isSigned()),
      createInteger(builder, wide, type.getZeroPoint()));
}

Value kerf::saturate(ImplicitLocOpBuilder &builder, Value value,
                     Storage storage) {
  Type type = value.getType();
  value = arith::MaxSIOp::create(builder, value,
                                 createInteger(builder, type, storage.lowest));
  value = arith::MinSIOp::create(builder, value,
                                 createInteger(builder, type, storage.highest));
  return arith::TruncIOp::create(builder, builder.getIntegerType(storage.width),
                                 value);
}

Value kerf::shiftRounding(ImplicitLocOpBuilder &builder, Value value,
                          Value count) {
  Value one = createInteger(builder, value.getType(), 1);
  Value half = builder.createOrFold<arith::ShLIOp>(
      one, builder.createOrFold<arith::SubIOp>(count, one));
  return arith::ShRSIOp::create(
      builder, arith::AddIOp::create(builder, value, half), count);
}

bool kerf::isUniformlyQuantized(Type type) {
  return isa<quant::UniformQuantizedType, quant::UniformQuantizedPerAxisType>(
      type);
}

Value kerf::applyWithParameters(OpBuilder &builder, Location loc, Value input,
                                quant::QuantizedType type, Type resultElement,
                                ScalarBody body) {
  SmallVector<Attribute> scales, zeroPoints;
  Type stored = builder.getIntegerType(type.getStorageTypeIntegralWidth());
  auto append = [&](double scale, int64_t zeroPoint) {
    scales.push_back(builder.getFloatAttr(type.getExpressedType(), scale));
    zeroPoints.push_back(builder.getIntegerAttr(
        stored, APInt(64, zeroPoint).trunc(stored.getIntOrFloatBitWidth())));
  };
  SmallVector<int64_t> tableShape;
  SmallVector<AffineExpr> tableIndices;
  if (auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(type)) {
    for (auto [scale, zeroPoint] :
         llvm::zip_equal(perAxis.getScales(), perAxis.getZeroPoints()))
      append(scale, zeroPoint);
    tableShape.push_back(int64_t(scales.size()));
    tableIndices.push_back(
        builder.getAffineDimExpr(perAxis.getQuantizedDimension()));
  } else {
    auto uniform = cast<quant::UniformQuantizedType>(type);
    append(uniform.getScale(), uniform.getZeroPoint());
  }

  auto tensor = dyn_cast<RankedTensorType>(input.getType());
  SmallVector<Value> operands{input};
  for (ArrayRef<Attribute> table : {ArrayRef(scales), ArrayRef(zeroPoints)}) {
    auto value = cast<TypedAttr>(table.front());
    if (tensor)
      value = DenseElementsAttr::get(
          RankedTensorType::get(tableShape, value.getType()), table);
    operands.push_back(arith::ConstantOp::create(builder, loc, value));
  }
  if (!tensor) {
    ImplicitLocOpBuilder scalars(loc, builder);
    return body(scalars, operands);
  }
  auto toTable =
      AffineMap::get(tensor.getRank(), 0, tableIndices, builder.getContext());
  return createElementwise(
      builder, loc, tensor::getMixedSizes(builder, loc, input), resultElement,
      {{input, builder.getMultiDimIdentityMap(tensor.getRank())},
       {operands[1], toTable},
       {operands[2], toTable}},
      body);
}

Value kerf::createQuantize(OpBuilder &builder, Location loc, Value input,
                           quant::QuantizedType type, Rounding rounding) {
  Storage storage = Storage::get(type);
  return applyWithParameters(
      builder, loc, input, type, builder.getIntegerType(storage.width),
      [&](ImplicitLocOpBuilder &body, ValueRange x) {
        return quantize(body, x[0], x[1], x[2], storage, rounding);
      });
}

Value kerf::createDequantize(OpBuilder &builder, Location loc, Value input,
                             quant::QuantizedType type) {
  return applyWithParameters(builder, loc, input, type, type.getExpressedType(),
                             [&](ImplicitLocOpBuilder &body, ValueRange x) {
                               return dequantize(body, x[0], x[1], x[2],
                                                 Storage::get(type));
                             });
}
