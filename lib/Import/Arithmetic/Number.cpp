//===- Number.cpp - Formulas for indices ----------------------------------===//

#include "Import/Arithmetic/Number.h"
#include "Import/Indices/Scalar.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

Number::Number(OpBuilder &builder, Value value) : kind(Kind::Integer) {
  Type type = value.getType();
  if (!type.isIndex())
    kind = type.isF64()   ? Kind::F64
           : type.isF32() ? Kind::F32
                          : Kind::Condition;
  if (APFloat constant(0.0); matchPattern(value, m_ConstantFloat(&constant))) {
    real = constant.convertToDouble();
  } else if (APInt bits; matchPattern(value, m_ConstantInt(&bits))) {
    integer = int64_t(bits.getZExtValue());
  } else {
    this->value = value;
    this->builder = &builder;
  }
}

Number Number::fromInteger(const APInt &bits, Type type) {
  return isUnsigned(type) ? int64_t(bits.getLimitedValue(INT64_MAX))
                          : bits.getSExtValue();
}

Number Number::fromInteger(OpBuilder &builder, Value bits, Type type) {
  if (APInt constant; matchPattern(bits, m_ConstantInt(&constant)))
    return fromInteger(constant, type);
  ImplicitLocOpBuilder at(bits.getLoc(), builder);
  if (isUnsigned(type))
    bits = arith::IndexCastUIOp::create(at, at.getIndexType(), bits);
  else if (!type.isIndex())
    bits = arith::IndexCastOp::create(at, at.getIndexType(), bits);
  if (type.isUnsignedInteger(64))
    bits = arith::MinUIOp::create(
        at, bits, arith::ConstantIndexOp::create(at, INT64_MAX));
  return {builder, bits};
}

Type Number::getType(Builder &types) const {
  if (kind > Kind::Integer)
    return kind == Kind::F32 ? types.getF32Type() : types.getF64Type();
  return kind == Kind::Integer ? Type(types.getIndexType()) : types.getI1Type();
}

Value Number::materialize(OpBuilder &at, Location loc) const {
  if (value)
    return value;
  Type type = getType(at);
  return arith::ConstantOp::create(at, loc,
                                   kind > Kind::Integer
                                       ? TypedAttr(at.getFloatAttr(type, real))
                                       : at.getIntegerAttr(type, integer));
}

Number Number::to(Kind other) const {
  assert(other != Kind::Condition || kind == other);
  if (kind == other)
    return *this;
  if (kind == Kind::Condition)
    return select(*this, 1, 0).to(other);
  if (!value) {
    auto convert = [&](auto number) -> Number {
      if (other == Kind::Integer)
        return std::abs(double(number)) < 0x1p63 ? int64_t(number) : 0;
      return other == Kind::F32 ? Number(float(number))
                                : Number(double(number));
    };
    return kind == Kind::Integer ? convert(integer) : convert(real);
  }
  ImplicitLocOpBuilder at(value.getLoc(), *builder);
  Type i64 = at.getI64Type();
  Type type = Number(0).to(other).getType(at);
  if (kind == Kind::Integer)
    return {*builder,
            arith::SIToFPOp::create(
                at, type, arith::IndexCastOp::create(at, i64, value))};
  if (other == Kind::Integer)
    return {*builder, arith::IndexCastOp::create(
                          at, type, arith::FPToSIOp::create(at, i64, value))};
  return {*builder, other == Kind::F64
                        ? Value(arith::ExtFOp::create(at, type, value))
                        : arith::TruncFOp::create(at, type, value)};
}

/// A comparison has one of `predicates` for integers, and one for floats.
template <typename OnIntegers, typename OnFloats, typename Fold,
          typename... Predicates>
Number Number::combine(const Number &lhs, const Number &rhs, Fold fold,
                       Predicates... predicates) {
  Kind kind = std::max(lhs.kind, rhs.kind);
  Number x = lhs.to(kind), y = rhs.to(kind);
  if (!x.value && !y.value) {
    if (kind == Kind::F64)
      return fold(x.real, y.real);
    return kind == Kind::F32 ? Number(fold(float(x.real), float(y.real)))
                             : Number(fold(x.integer, y.integer));
  }
  const Number &unknown = x.value ? x : y;
  ImplicitLocOpBuilder at(unknown.value.getLoc(), *unknown.builder);
  Value first = x.materialize(at, at.getLoc());
  Value second = y.materialize(at, at.getLoc());
  Value result;
  if constexpr (sizeof...(predicates) == 0) {
    result = kind > Kind::Integer ? at.createOrFold<OnFloats>(first, second)
                                  : at.createOrFold<OnIntegers>(first, second);
  } else {
    auto [onIntegers, onFloats] = std::tuple(predicates...);
    result = kind > Kind::Integer
                 ? at.createOrFold<OnFloats>(onFloats, first, second)
                 : at.createOrFold<OnIntegers>(onIntegers, first, second);
  }
  return {*unknown.builder, result};
}

/// Returns `operation` in a form in which integers wrap around, as arith's do.
template <typename Operation>
static auto wrapping(Operation operation) {
  return [=](auto x, auto y) {
    if constexpr (std::is_integral_v<decltype(x)>)
      return int64_t(operation(uint64_t(x), uint64_t(y)));
    else
      return operation(x, y);
  };
}

namespace mlir::kerf {

Number operator+(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::AddIOp, arith::AddFOp>(lhs, rhs,
                                                       wrapping(std::plus<>()));
}

Number operator-(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::SubIOp, arith::SubFOp>(
      lhs, rhs, wrapping(std::minus<>()));
}

Number operator*(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::MulIOp, arith::MulFOp>(
      lhs, rhs, wrapping(std::multiplies<>()));
}

Number operator/(const Number &lhs, const Number &rhs) {
  bool isReal = std::max(lhs.kind, rhs.kind) > Number::Kind::Integer;
  return Number::combine<arith::FloorDivSIOp, arith::DivFOp>(
      lhs, isReal ? rhs : max(rhs, 1), [](auto x, auto y) {
        if constexpr (std::is_integral_v<decltype(x)>)
          return llvm::divideFloorSigned(x, y);
        else
          return x / y;
      });
}

Number operator<(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::CmpIOp, arith::CmpFOp>(
      lhs, rhs, std::less<>(), arith::CmpIPredicate::slt,
      arith::CmpFPredicate::OLT);
}

Number operator==(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::CmpIOp, arith::CmpFOp>(
      lhs, rhs, std::equal_to<>(), arith::CmpIPredicate::eq,
      arith::CmpFPredicate::OEQ);
}

Number operator&(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::AndIOp, arith::AndIOp>(
      lhs, rhs, [](auto x, auto y) { return x != 0 && y != 0; });
}

Number operator|(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::OrIOp, arith::OrIOp>(
      lhs, rhs, [](auto x, auto y) { return x != 0 || y != 0; });
}

Number min(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::MinSIOp, arith::MinimumFOp>(
      lhs, rhs, [](auto x, auto y) { return std::min(x, y); });
}

Number max(const Number &lhs, const Number &rhs) {
  return Number::combine<arith::MaxSIOp, arith::MaximumFOp>(
      lhs, rhs, [](auto x, auto y) { return std::max(x, y); });
}

Number select(const Number &condition, const Number &ifTrue,
              const Number &ifFalse) {
  Number::Kind kind = std::max(ifTrue.kind, ifFalse.kind);
  if (!condition.value)
    return (condition.integer ? ifTrue : ifFalse).to(kind);
  OpBuilder &builder = *condition.builder;
  Location loc = condition.value.getLoc();
  Value first = ifTrue.to(kind).materialize(builder, loc);
  Value second = ifFalse.to(kind).materialize(builder, loc);
  return {builder, builder.createOrFold<arith::SelectOp>(loc, condition.value,
                                                         first, second)};
}

Number floor(const Number &real) {
  Number truncated = real.to(Number::Kind::Integer);
  return truncated - (real < truncated);
}

} // namespace mlir::kerf
