//===- Formulas.cpp - The arithmetic of elementwise ops -------------------===//

#include "Import/Arithmetic/Formulas.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using Predicate = arith::CmpFPredicate;

bool kerf::isNumber(Type type) {
  return isa<BFloat16Type, Float16Type, Float32Type, Float64Type>(type) ||
         (isa<IntegerType>(type) && isScalarInteger(type));
}

static std::optional<Predicate> getPredicate(Operator kind) {
  static constexpr std::pair<Operator, Predicate> kPredicates[] = {
      {Operator::Equal, Predicate::OEQ},
      {Operator::Greater, Predicate::OGT},
      {Operator::GreaterEqual, Predicate::OGE},
      {Operator::Less, Predicate::OLT},
      {Operator::LessEqual, Predicate::OLE},
      {Operator::NotEqual, Predicate::UNE}};
  for (auto [comparison, predicate] : kPredicates)
    if (comparison == kind)
      return predicate;
  return std::nullopt;
}

static Value applyToFloats(ImplicitLocOpBuilder &builder, Operator kind,
                           ValueRange x) {
  auto number = [&](double value) {
    return createFloat(builder, x.back().getType(), value);
  };
  auto apply = [&](Operator inner, std::initializer_list<Value> operands) {
    return applyToFloats(builder, inner, ArrayRef(operands));
  };
  switch (kind) {
  case Operator::Abs:
    return builder.createOrFold<math::AbsFOp>(x[0]);
  case Operator::Ceil:
    return builder.createOrFold<math::CeilOp>(x[0]);
  case Operator::Floor:
    return builder.createOrFold<math::FloorOp>(x[0]);
  case Operator::Negate:
    return builder.createOrFold<arith::NegFOp>(x[0]);
  case Operator::Relu:
    return apply(Operator::Max, {x[0], number(0)});
  case Operator::Relu6:
    return apply(Operator::Clamp, {number(0), x[0], number(6)});
  case Operator::RoundToEven:
    return builder.createOrFold<math::RoundEvenOp>(x[0]);
  case Operator::Square:
    return apply(Operator::Multiply, {x[0], x[0]});
  case Operator::Add:
    return builder.createOrFold<arith::AddFOp>(x[0], x[1]);
  case Operator::Divide:
  case Operator::TotalDivide:
    return builder.createOrFold<arith::DivFOp>(x[0], x[1]);
  case Operator::Max:
    return builder.createOrFold<arith::MaximumFOp>(x[0], x[1]);
  case Operator::Min:
    return builder.createOrFold<arith::MinimumFOp>(x[0], x[1]);
  case Operator::Multiply:
    return builder.createOrFold<arith::MulFOp>(x[0], x[1]);
  case Operator::SquaredDifference:
    return apply(Operator::Square, {apply(Operator::Subtract, {x[0], x[1]})});
  case Operator::Subtract:
    return builder.createOrFold<arith::SubFOp>(x[0], x[1]);
  case Operator::Clamp:
    return apply(Operator::Min, {apply(Operator::Max, {x[1], x[0]}), x[2]});
  case Operator::Select:
    return builder.createOrFold<arith::SelectOp>(x[0], x[1], x[2]);
  default:
    if (std::optional<Predicate> predicate = getPredicate(kind))
      return builder.createOrFold<arith::CmpFOp>(*predicate, x[0], x[1]);
    return nullptr;
  }
}

static Value applyToIntegers(ImplicitLocOpBuilder &builder, Operator kind,
                             ValueRange x, Type from, Type to) {
  ScalarBuilder scalars(builder, builder.getLoc());
  Scalar result = scalars.apply(
      kind,
      llvm::map_to_vector(x, [&](Value v) { return scalars.fromValue(v); }),
      from, to);
  if (!result.isAlwaysDefined())
    return nullptr;
  return scalars.toValue(result, getArithType(to));
}

Formula kerf::getFormula(Operator kind) {
  if (kind == Operator::Convert)
    return getCast(FloatToInteger::Truncate);
  return [kind](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!fitsSignature(kind, x.types, x.resultType))
      return nullptr;
    Type from = x.types.back();
    if (isa<FloatType>(from))
      return applyToFloats(builder, kind, x.values);
    if (!isApplicable(kind, x.types, x.resultType))
      return nullptr;
    return applyToIntegers(builder, kind, x.values, from, x.resultType);
  };
}

Formula kerf::getFold(Formula binary) {
  return [binary = std::move(binary)](ImplicitLocOpBuilder &builder,
                                      const Elements &x) {
    Value total = x.areLikeResult(x.types.size()) ? x[0] : nullptr;
    for (Value next : x.values.drop_front())
      if (total)
        total = binary(builder,
                       {{total, next}, x.types.take_front(2), x.resultType});
    return total;
  };
}

Formula kerf::getChoice(Operator comparison) {
  return [=](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!x.areLikeResult(2))
      return nullptr;
    Value holds = getFormula(comparison)(
        builder, {x.values, x.types, builder.getI1Type()});
    return builder.createOrFold<arith::SelectOp>(holds, x[0], x[1]);
  };
}

Formula kerf::getReciprocal() {
  return [](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!x.areLikeResult(1) || !isa<FloatType>(x.resultType))
      return nullptr;
    return builder.createOrFold<arith::DivFOp>(
        createFloat(builder, x.resultType, 1), x[0]);
  };
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

/// Returns the width of the narrowest signed register that holds the range of
/// `type`, or 64 if there is none.
static unsigned getRegisterWidth(Type type) {
  return type.getIntOrFloatBitWidth() + isUnsigned(type) > 32 ? 64 : 32;
}

/// Converts a float that is in the range of `to`.
static Value convertInRange(ImplicitLocOpBuilder &builder, Value real,
                            Type to) {
  Type result = getArithType(to);
  if (to.isUnsignedInteger(64))
    return builder.createOrFold<arith::FPToUIOp>(result, real);
  Value integer = builder.createOrFold<arith::FPToSIOp>(
      builder.getIntegerType(getRegisterWidth(to)), real);
  return resizeInteger(builder, integer, result, /*isSigned=*/true);
}

static Value truncate(ImplicitLocOpBuilder &builder, Value real, Type to) {
  unsigned width = getRegisterWidth(to);
  Value end =
      createFloat(builder, real.getType(), std::ldexp(1, int(width) - 1));
  Value lowest = builder.createOrFold<arith::NegFOp>(end);
  auto convert = [&](Value value) {
    for (auto [predicate, bound] :
         {std::pair(Predicate::OLT, end), std::pair(Predicate::OGT, lowest)})
      value = builder.createOrFold<arith::SelectOp>(
          builder.createOrFold<arith::CmpFOp>(predicate, value, bound), value,
          lowest);
    return resizeInteger(builder,
                         builder.createOrFold<arith::FPToSIOp>(
                             builder.getIntegerType(width), value),
                         getArithType(to), /*isSigned=*/true);
  };
  Value result = convert(real);
  if (!to.isUnsignedInteger(64))
    return result;
  // The upper half of the range is moved down, and gets its top bit back.
  Value upper = convert(builder.createOrFold<arith::SubFOp>(real, end));
  upper = builder.createOrFold<arith::XOrIOp>(
      upper, createInteger(builder, upper.getType(), INT64_MIN));
  return builder.createOrFold<arith::SelectOp>(
      builder.createOrFold<arith::CmpFOp>(Predicate::OGE, real, end), upper,
      result);
}

static Value saturate(ImplicitLocOpBuilder &builder, Value real, Type to) {
  auto type = cast<FloatType>(real.getType());
  unsigned width = to.getIntOrFloatBitWidth();
  auto roundInwards = [&](const APSInt &integer) {
    APFloat bound(type.getFloatSemantics());
    bound.convertFromAPInt(integer, integer.isSigned(), APFloat::rmTowardZero);
    return createFloat(builder, type, bound.convertToDouble());
  };
  // A NaN would become the lowest integer.
  if (!isUnsigned(to))
    real = builder.createOrFold<arith::SelectOp>(
        builder.createOrFold<arith::CmpFOp>(Predicate::ORD, real, real), real,
        createFloat(builder, type, 0));
  APSInt highest = APSInt::getMaxValue(width, isUnsigned(to));
  Value lower = roundInwards(APSInt::getMinValue(width, isUnsigned(to)));
  Value upper = roundInwards(highest);
  Value result =
      convertInRange(builder, clampFloat(builder, real, lower, upper), to);
  if (highest.getActiveBits() <= type.getFPMantissaWidth())
    return result;
  Value isAbove =
      builder.createOrFold<arith::CmpFOp>(Predicate::OGT, real, upper);
  return builder.createOrFold<arith::SelectOp>(
      isAbove,
      createInteger(builder, result.getType(), int64_t(highest.getZExtValue())),
      result);
}

static Value castToInteger(ImplicitLocOpBuilder &builder, Value real, Type to,
                           FloatToInteger mode) {
  if (real.getType().getIntOrFloatBitWidth() < 32)
    real = convertFloat(builder, real, builder.getF32Type());
  if (to.isInteger(1))
    return builder.createOrFold<arith::CmpFOp>(
        Predicate::UNE, real, createFloat(builder, real.getType(), 0));
  if (mode == FloatToInteger::RoundAndSaturate)
    real = builder.createOrFold<math::RoundEvenOp>(real);
  return mode == FloatToInteger::Truncate ? truncate(builder, real, to)
                                          : saturate(builder, real, to);
}

Formula kerf::getCast(FloatToInteger mode) {
  return [mode](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (x.types.size() != 1)
      return nullptr;
    Type from = x.types.front();
    Type to = x.resultType;
    if (from == to)
      return x[0];
    if (!isa<FloatType>(to))
      return isa<FloatType>(from) ? castToInteger(builder, x[0], to, mode)
                                  : applyToIntegers(builder, Operator::Convert,
                                                    x.values, from, to);
    Type wide = to.isF64() ? to : builder.getF32Type();
    Value real = isa<FloatType>(from) ? convertFloat(builder, x[0], wide)
                 : isUnsigned(from)
                     ? builder.createOrFold<arith::UIToFPOp>(wide, x[0])
                     : builder.createOrFold<arith::SIToFPOp>(wide, x[0]);
    return convertFloat(builder, real, to);
  };
}

Formula kerf::getBitcast() {
  return [](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (x.types.size() != 1 || x.types.front().getIntOrFloatBitWidth() !=
                                   x.resultType.getIntOrFloatBitWidth())
      return nullptr;
    return builder.createOrFold<arith::BitcastOp>(getArithType(x.resultType),
                                                  x[0]);
  };
}

//===----------------------------------------------------------------------===//
// Limits
//===----------------------------------------------------------------------===//

Value kerf::limit(ImplicitLocOpBuilder &builder, Value value, Type type,
                  Bound side, Value bound) {
  bool isLower = side == Bound::Lower;
  if (!isa<FloatType>(type))
    return applyToIntegers(builder, isLower ? Operator::Max : Operator::Min,
                           {value, bound}, type, type);
  Value isBeyond = builder.createOrFold<arith::CmpFOp>(
      isLower ? Predicate::OLT : Predicate::OGT, value, bound);
  return builder.createOrFold<arith::SelectOp>(isBeyond, bound, value);
}

Formula kerf::getClip(ArrayRef<Bound> sides) {
  return [sides = sides.vec()](ImplicitLocOpBuilder &builder,
                               const Elements &x) -> Value {
    if (!x.areLikeResult(sides.size() + 1))
      return nullptr;
    Value value = x[0];
    for (auto [side, bound] : llvm::zip_equal(sides, x.values.drop_front()))
      value = limit(builder, value, x.resultType, side, bound);
    return value;
  };
}

Formula kerf::withLimits(Formula formula, Limits limits) {
  return [=, formula = std::move(formula)](ImplicitLocOpBuilder &builder,
                                           const Elements &x) -> Value {
    Type type = x.resultType;
    Value value = formula(builder, x);
    auto apply = [&](Bound side, int bound) {
      value = limit(builder, value, type, side,
                    isa<FloatType>(type)
                        ? createFloat(builder, type, bound)
                        : createInteger(builder, getArithType(type), bound));
    };
    if (value && limits.lowest && !isUnsigned(type))
      apply(Bound::Lower, *limits.lowest);
    if (value && limits.highest)
      apply(Bound::Upper, *limits.highest);
    return value;
  };
}

Formula kerf::getIdentity() {
  return [](ImplicitLocOpBuilder &, const Elements &x) {
    return x.areLikeResult(1) ? x[0] : nullptr;
  };
}
