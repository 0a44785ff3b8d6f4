//===- TFLiteQuantization.cpp - TFLite's quantized arithmetic -------------===//
//
// These are its built-in kernels, which run wherever XNNPACK's do not. Some
// have a vector loop that rounds otherwise than the scalar loop for the last
// few elements. Those are imported if a tensor takes only one of the two.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/TFLite/TFLite.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::tflite;
using quant::UniformQuantizedType;

/// TFLite saturates at the limits of the integer, even for a narrow range.
static Storage getStorage(quant::QuantizedType type) {
  return Storage::get(type.getStorageTypeIntegralWidth(), type.isSigned());
}

namespace {
enum class KernelLoop : uint8_t { Scalar, Vector };
} // namespace

/// Returns the loop that computes all of `input`, if a vector has `lanes`.
static FailureOr<KernelLoop> findOnlyLoop(OpImporter &importer, Value input,
                                          uint64_t lanes) {
  auto type = cast<ShapedType>(input.getType());
  uint64_t count = 1;
  for (int64_t extent : type.getShape())
    if (ShapedType::isStatic(extent))
      count = llvm::SaturatingMultiply(count, uint64_t(extent));
  if (count % lanes == 0)
    return KernelLoop::Vector;
  if (type.hasStaticShape() && count < lanes)
    return KernelLoop::Scalar;
  return importer.unsupported() << "TFLite rounds its last few elements "
                                   "otherwise than the rest, unless "
                                   "their number is a multiple of "
                                << lanes;
}

/// Multiplies an i64 by `factor` in TFLite's fixed point. That rounds the
/// product with 31 bits of `factor` half up. Its shift is rounded half up in a
/// vector loop, and else half away from zero.
static Value scaleTwice(ImplicitLocOpBuilder &builder, Value value,
                        double factor, KernelLoop loop) {
  auto constant = [&](int64_t integer) {
    return createInteger(builder, value.getType(), integer);
  };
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
  if (loop == KernelLoop::Scalar)
    value = arith::AddIOp::create(
        builder, value, arith::ShRSIOp::create(builder, value, constant(63)));
  return shiftRounding(builder, value, constant(-exponent));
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

static unsigned getWidth(Type type) {
  return cast<UniformQuantizedType>(type).getStorageTypeIntegralWidth();
}

/// Returns the formula that changes the scale of `input`, and applies `limits`.
static FailureOr<Formula> findRescaling(OpImporter &importer, Value input,
                                        bool isActivation, Limits limits) {
  Type from = getElementTypeOrSelf(input);
  Type to = getElementTypeOrSelf(importer.getNextResult());
  // An activation divides the scales in f32.
  double factor = isActivation ? getScale(from) / getScale(to)
                               : double(getScale(from)) / getScale(to);
  // A value is shifted left in 32 bits, before its product with the factor.
  if (factor >= 1 && !(std::ldexp(factor, int(getWidth(from))) < 0x1p30))
    return importer.unsupported()
           << "TFLite overflows on so large a change of scale";
  // The loops differ only in a shift to the right.
  FailureOr<KernelLoop> loop = KernelLoop::Scalar;
  if (!isActivation && factor < 0.5 && getWidth(from) == 8 && getWidth(to) == 8)
    loop = findOnlyLoop(importer, input, /*lanes=*/16);
  if (failed(loop))
    return failure();
  bool onlyShifts = factor == 1 && getWidth(from) <= 16 && getWidth(to) <= 16;
  return Formula([=](ImplicitLocOpBuilder &builder, const Elements &x) {
    Value value =
        onlyShifts ? center(builder, x, 0, /*width=*/32)
                   : scaleTwice(builder, center(builder, x, 0), factor, *loop);
    return store(builder, x, value, limits);
  });
}

static FailureOr<Formula> findBuiltInKernel(OpImporter &importer,
                                            ValueRange operands, Operator kind,
                                            Limits limits) {
  if ((kind == Operator::Convert || kind == Operator::Relu) &&
      operands.size() == 1)
    return findRescaling(importer, operands.front(), kind == Operator::Relu,
                         limits);
  if (kind != Operator::Max && kind != Operator::Min)
    return importer.unsupported() << "of TFLite's quantized arithmetic, Kerf "
                                     "has the sums and products "
                                     "that XNNPACK runs: on 8 bits, and with "
                                     "scales that are not far apart";
  return Formula([=](ImplicitLocOpBuilder &builder,
                     const Elements &x) -> Value {
    if (!x.areLikeResult(2))
      return nullptr;
    Type i32 = builder.getI32Type();
    Value lhs = center(builder, x, 0, /*width=*/32);
    Value value = getFormula(kind)(
        builder, {{lhs, center(builder, x, 1, /*width=*/32)}, {i32, i32}, i32});
    return store(builder, x, value, limits);
  });
}

static bool hasOneScale(Type type) {
  return isa<UniformQuantizedType>(type) && std::isnormal(getScale(type));
}

/// Returns XNNPACK's formula if that runs the op on `operands`, and else null.
static Formula findDelegatedKernel(OpImporter &importer, ValueRange operands,
                                   Operator kind, Limits limits) {
  SmallVector<Type> types;
  for (Value operand : operands) {
    if (cast<ShapedType>(operand.getType()).getRank() > kMaxDelegatedRank)
      return nullptr;
    types.push_back(getElementTypeOrSelf(operand));
  }
  Type result = getElementTypeOrSelf(importer.getNextResult());
  if (!hasOneScale(result))
    return nullptr;
  return findXNNPackKernel(kind, types, cast<UniformQuantizedType>(result),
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
  FailureOr<Formula> kernel =
      findDelegatedKernel(importer, operands, kind, limits);
  if (!*kernel)
    kernel = findBuiltInKernel(importer, operands, kind, limits);
  return failed(kernel)
             ? failure()
             : addMap(importer, operands, *kernel, Broadcasting::Dynamic);
}

/// Adds the zero point to a `level`, and saturates only after a cast to i32.
static Value storeLevel(ImplicitLocOpBuilder &builder, Value level,
                        Value zeroPoint, quant::QuantizedType type) {
  Type i32 = builder.getI32Type();
  Value value =
      getCast(FloatToInteger::Truncate)(builder, {level, level.getType(), i32});
  value = builder.createOrFold<arith::AddIOp>(
      value, resizeInteger(builder, zeroPoint, i32, type.isSigned()));
  return saturate(builder, value, getStorage(type));
}

/// With one scale, this divides in f64.
static Value quantizeScalar(ImplicitLocOpBuilder &builder, ValueRange x,
                            quant::QuantizedType type) {
  Type real =
      isa<UniformQuantizedType>(type) ? builder.getF64Type() : x[0].getType();
  Value value = convertFloat(builder, x[0], real);
  value = builder.createOrFold<arith::DivFOp>(
      value, convertFloat(builder, x[1], real));
  return storeLevel(
      builder, roundForTruncation(builder, value, Rounding::HalfAwayFromZero),
      x[2], type);
}

static Value quantizeVector(ImplicitLocOpBuilder &builder, ValueRange x,
                            quant::QuantizedType type) {
  Value reciprocal = builder.createOrFold<arith::DivFOp>(
      createFloat(builder, x[1].getType(), 1), x[1]);
  Value value = builder.createOrFold<arith::MulFOp>(x[0], reciprocal);
  // This is exact up to 2^22, far beyond the levels that do not saturate.
  return storeLevel(builder,
                    roundForTruncation(builder, value, Rounding::HalfToEven),
                    x[2], type);
}

static LogicalResult importLiteQuantize(OpImporter &importer) {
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
  FailureOr<KernelLoop> loop = KernelLoop::Scalar;
  if (isa_and_present<UniformQuantizedType>(type))
    loop = findOnlyLoop(importer, *input, /*lanes=*/8);
  if (failed(loop))
    return failure();
  return importQuantize(importer, *loop == KernelLoop::Scalar ? quantizeScalar
                                                              : quantizeVector);
}

/// This also widens weights that are stored as f16.
static LogicalResult importLiteDequantize(OpImporter &importer) {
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
  int64_t axis = importer.readIntegerAttr("axis");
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
  return addConcat(importer, parts, axis, /*stacks=*/false);
}

void tflite::addQuantization(OpTable &ops) {
  ops.add("tfl.dequantize").asData(1, importLiteDequantize);
  ops.add("tfl.quantize").asData(1, importLiteQuantize);
}
