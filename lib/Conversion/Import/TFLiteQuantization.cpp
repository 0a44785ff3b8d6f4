//===- TFLiteQuantization.cpp - TFLite's quantized arithmetic -------------===//
//
// These are its built-in kernels, which run wherever XNNPACK's do not.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Import/CommonOps.h"
#include "Conversion/Import/Maps.h"
#include "Conversion/Import/Quantized.h"
#include "Conversion/Import/TFLite.h"
#include "Conversion/Import/XNNPack.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using quant::UniformQuantizedType;

/// TFLite saturates at the limits of the integer, even for a narrow range.
static Storage getStorage(quant::QuantizedType type) {
  return Storage::get(type.getStorageTypeIntegralWidth(), type.isSigned());
}

/// Multiplies an i64 by `factor` in TFLite's fixed point. That rounds the
/// product with 31 bits of `factor` half up, and its shift half away from zero.
static Value scaleTwice(ImplicitLocOpBuilder &builder, Value value,
                        double factor) {
  auto constant = [&](int64_t integer) {
    return createInteger(builder, value.getType(), integer);
  };
  if (!std::isfinite(factor))
    return nullptr;
  int exponent = 0;
  int64_t multiplier =
      std::llround(std::ldexp(std::frexp(factor, &exponent), 31));
  if (multiplier == int64_t(1) << 31) {
    multiplier /= 2;
    ++exponent;
  }
  if (exponent < -31)
    return constant(0);
  value = arith::MulIOp::create(builder, value, constant(multiplier));
  value = shiftRounding(builder, value,
                        constant(std::max(31 - std::max(exponent, 0), 1)));
  if (exponent >= 0)
    return value;
  Value sign = arith::ShRSIOp::create(builder, value, constant(63));
  return shiftRounding(builder, arith::AddIOp::create(builder, value, sign),
                       constant(-exponent));
}

static float getScale(Type type) {
  return float(cast<UniformQuantizedType>(type).getScale());
}

/// Returns an operand without its zero point, as an integer of `width` bits.
static Value center(ImplicitLocOpBuilder &builder, const Elements &x,
                    size_t operand, unsigned width = 64) {
  return center(builder, x[operand],
                cast<UniformQuantizedType>(x.types[operand]), width);
}

/// Adds the zero point of the result, and saturates at `limits`.
static Value store(ImplicitLocOpBuilder &builder, const Elements &x,
                   Value value, Limits limits) {
  auto type = cast<UniformQuantizedType>(x.resultType);
  Storage storage = getStorage(type);
  auto getLevel = [&](int real) {
    double level =
        double(type.getZeroPoint()) + std::round(float(real) / getScale(type));
    return int64_t(
        std::clamp(level, double(storage.lowest), double(storage.highest)));
  };
  if (limits.lowest)
    storage.lowest = getLevel(*limits.lowest);
  if (limits.highest)
    storage.highest = getLevel(*limits.highest);
  value = builder.createOrFold<arith::AddIOp>(
      value, createInteger(builder, value.getType(), type.getZeroPoint()));
  return saturate(builder, value, storage);
}

static Value requantize(ImplicitLocOpBuilder &builder, const Elements &x,
                        double factor) {
  auto isNarrow = [](Type type) {
    return cast<UniformQuantizedType>(type).getStorageTypeIntegralWidth() <= 16;
  };
  if (factor == 1 && isNarrow(x.types.front()) && isNarrow(x.resultType))
    return center(builder, x, 0, /*width=*/32);
  return scaleTwice(builder, center(builder, x, 0), factor);
}

/// Both terms get 20 more bits, and the scale of twice the coarser one.
static Value addScaled(ImplicitLocOpBuilder &builder, const Elements &x,
                       Operator kind) {
  constexpr int kOne = 1 << 20;
  double common = 2 * std::max(getScale(x.types[0]), getScale(x.types[1]));
  SmallVector<Value, 2> terms;
  for (auto [operand, type] : llvm::enumerate(x.types)) {
    Value term = center(builder, x, operand);
    term = builder.createOrFold<arith::MulIOp>(
        term, createInteger(builder, term.getType(), kOne));
    terms.push_back(scaleTwice(builder, term, getScale(type) / common));
  }
  Type i64 = builder.getI64Type();
  return scaleTwice(builder,
                    getFormula(kind)(builder, {terms, {i64, i64}, i64}),
                    common / (kOne * getScale(x.resultType)));
}

/// Returns what `kind` gives in steps of the result's scale, or null.
static Value applyQuantized(ImplicitLocOpBuilder &builder, const Elements &x,
                            Operator kind) {
  if (kind == Operator::Convert && x.types.size() == 1)
    return requantize(builder, x,
                      double(getScale(x.types[0])) / getScale(x.resultType));
  // An activation divides the scales in f32.
  if (kind == Operator::Relu && x.types.size() == 1)
    return requantize(builder, x,
                      getScale(x.types[0]) / getScale(x.resultType));
  if (x.types.size() != 2)
    return nullptr;
  if ((kind == Operator::Max || kind == Operator::Min) && x.areLikeResult(2)) {
    Type i32 = builder.getI32Type();
    Value lhs = center(builder, x, 0, /*width=*/32);
    return getFormula(kind)(
        builder, {{lhs, center(builder, x, 1, /*width=*/32)}, {i32, i32}, i32});
  }
  // Wider types have kernels of their own.
  if (!llvm::all_of(x.values, [](Value v) { return v.getType().isInteger(8); }))
    return nullptr;
  if (kind == Operator::Add || kind == Operator::Subtract)
    return addScaled(builder, x, kind);
  if (kind != Operator::Multiply)
    return nullptr;
  Value lhs = center(builder, x, 0);
  return scaleTwice(
      builder, builder.createOrFold<arith::MulIOp>(lhs, center(builder, x, 1)),
      getScale(x.types[0]) * getScale(x.types[1]) / getScale(x.resultType));
}

static bool hasOneScale(Type type) {
  return isa<UniformQuantizedType>(type) && std::isnormal(getScale(type));
}

/// Returns XNNPACK's formula if that runs the op on `operands`, and else null.
static Formula findDelegatedKernel(OpImporter &importer, ValueRange operands,
                                   Operator kind, Limits limits) {
  SmallVector<Type> types;
  for (Value operand : operands) {
    if (cast<ShapedType>(operand.getType()).getRank() > xnnpack::kMaxRank)
      return nullptr;
    types.push_back(getElementTypeOrSelf(operand));
  }
  Type result = getElementTypeOrSelf(importer.getNextResult());
  if (!hasOneScale(result))
    return nullptr;
  return xnnpack::findKernel(kind, types, cast<UniformQuantizedType>(result),
                             limits);
}

LogicalResult tflite::importQuantizedArithmetic(OpImporter &importer,
                                                Operator kind, Limits limits) {
  Operation *op = importer.getOp();
  for (Value value : llvm::concat<Value>(ValueRange(op->getOperands()),
                                         ValueRange(op->getResults())))
    if (Type type = getElementTypeOrSelf(value); !hasOneScale(type))
      return importer.unsupported() << "it computes with " << type;
  SmallVector<Value> operands;
  for (unsigned i : llvm::seq(op->getNumOperands())) {
    auto operand = importer.readData(i);
    if (failed(operand))
      return failure();
    operands.push_back(*operand);
  }
  Formula kernel = findDelegatedKernel(importer, operands, kind, limits);
  if (!kernel)
    kernel = [=](ImplicitLocOpBuilder &builder, const Elements &x) {
      Value value = applyQuantized(builder, x, kind);
      return value ? store(builder, x, value, limits) : nullptr;
    };
  return addMap(importer, operands, kernel, Broadcasting::Dynamic);
}

/// With one scale, this divides in f64. It saturates only after a cast to i32.
static Value quantizeBuiltIn(ImplicitLocOpBuilder &builder, ValueRange x,
                             quant::QuantizedType type) {
  Type real =
      isa<UniformQuantizedType>(type) ? builder.getF64Type() : x[0].getType();
  Type i32 = builder.getI32Type();
  Value value = convertFloat(builder, x[0], real);
  value = builder.createOrFold<arith::DivFOp>(
      value, convertFloat(builder, x[1], real));
  value = roundForTruncation(builder, value, Rounding::HalfAwayFromZero);
  value = getCast(FloatToInteger::Truncate)(builder, {value, real, i32});
  value = builder.createOrFold<arith::AddIOp>(
      value, resizeInteger(builder, x[2], i32, type.isSigned()));
  return saturate(builder, value, getStorage(type));
}

static LogicalResult importLiteQuantize(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  if (!getElementTypeOrSelf(importer.getOp()->getOperand(0)).isF32())
    return tflite::importQuantizedArithmetic(importer, Operator::Convert, {});
  auto type = dyn_cast<quant::QuantizedType>(
      getElementTypeOrSelf(importer.getNextResult()));
  if (type && type.getStorageTypeIntegralWidth() > 16)
    return importer.unsupported()
           << "TFLite cannot quantize a float to " << type;
  auto input = importer.readData(0);
  if (failed(input))
    return failure();
  if (Formula kernel =
          findDelegatedKernel(importer, *input, Operator::Convert, {}))
    return addMap(importer, *input, kernel);
  return importQuantize(importer, quantizeBuiltIn);
}

/// This also widens weights that are stored as f16.
static LogicalResult importLiteDequantize(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  if (isa<FloatType>(getElementTypeOrSelf(importer.getOp()->getOperand(0))))
    return importMap(importer, getFormula(Operator::Convert));
  return importDequantize(importer);
}

/// A concatenation changes the scale of a part in f32, unlike `requantize`.
static Value rescalePart(ImplicitLocOpBuilder &builder, const Elements &x) {
  auto from = cast<UniformQuantizedType>(x.types.front());
  auto to = cast<UniformQuantizedType>(x.resultType);
  float scale = float(from.getScale()) * (1 / float(to.getScale()));
  float bias = float(-from.getZeroPoint()) * scale;
  Type f32 = builder.getF32Type();
  Value real =
      dequantize(builder, x[0], createFloat(builder, f32, scale),
                 createInteger(builder, x[0].getType(), 0), getStorage(from));
  real = builder.createOrFold<arith::AddFOp>(real,
                                             createFloat(builder, f32, bias));
  Value one = createFloat(builder, f32, 1);
  return quantize(builder, real, one,
                  createInteger(builder, getArithType(to), to.getZeroPoint()),
                  getStorage(to), Rounding::HalfAwayFromZero);
}

static bool areAlike(UniformQuantizedType lhs, UniformQuantizedType rhs) {
  return float(lhs.getScale()) == float(rhs.getScale()) &&
         lhs.getZeroPoint() == rhs.getZeroPoint();
}

LogicalResult tflite::importQuantizedConcat(OpImporter &importer,
                                            UniformQuantizedType to) {
  FailureOr<int64_t> axis = importer.readIntegerAttr("axis");
  if (failed(axis))
    return failure();
  SmallVector<Value> parts;
  for (unsigned i : llvm::seq(importer.getOp()->getNumOperands())) {
    auto input = importer.readData(i);
    if (failed(input))
      return failure();
    auto from = dyn_cast<UniformQuantizedType>(getElementTypeOrSelf(*input));
    if (!from || from.getStorageType() != to.getStorageType() ||
        from.isSigned() != to.isSigned())
      return importer.unsupported()
             << "it joins " << input->getType() << " into " << to;
    // Unsigned bytes are rescaled, and wider integers are copied as they are.
    bool isByte = to.getStorageTypeIntegralWidth() == 8;
    bool isCopied =
        areAlike(from, to) ||
        (!isByte && from.getZeroPoint() == 0 && to.getZeroPoint() == 0);
    if (!isCopied && (!isByte || to.isSigned()))
      return importer.malformed()
             << "TFLite cannot rescale " << from << " to " << to;
    FailureOr<Value> part =
        isCopied
            ? castElements(importer.getBuilder(), importer.getLoc(), *input, to)
            : createMap(importer, *input, to, rescalePart);
    if (failed(part))
      return failure();
    parts.push_back(*part);
  }
  return addConcat(importer, parts, *axis, /*stacks=*/false);
}

void tflite::addQuantization(FrontEnds &frontEnds) {
  frontEnds.addDataOps({{"tfl.dequantize", importLiteDequantize},
                        {"tfl.quantize", importLiteQuantize}});
}
