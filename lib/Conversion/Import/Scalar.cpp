//===- Scalar.cpp - Integers as front ends compute them -------------------===//

#include "Conversion/Import/Scalar.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

std::optional<unsigned> kerf::getScalarWidth(Type type) {
  if (type.isIndex())
    return IndexType::kInternalStorageBitWidth;
  auto integer = dyn_cast<IntegerType>(type);
  if (!integer || integer.getWidth() == 0 || integer.getWidth() > 64)
    return std::nullopt;
  return integer.getWidth();
}

bool kerf::isUnsigned(Type type) {
  return type.isUnsignedInteger() || type.isInteger(1);
}

bool kerf::isApplicable(Operator op, ArrayRef<Type> operands, Type result) {
  size_t arity = op < Operator::Add ? 1 : op < Operator::Clamp ? 2 : 3;
  if (operands.size() != arity)
    return false;
  if (op == Operator::Select && !operands.consume_front().isInteger(1))
    return false;
  if (op >= Operator::Equal && op <= Operator::NotEqual)
    return llvm::all_equal(operands) && result.isInteger(1);
  return op == Operator::Convert ||
         (llvm::all_equal(operands) && operands.front() == result);
}

Value ScalarBuilder::materialize(const Scalar &scalar) {
  const APInt *constant = scalar.getConstant();
  if (!constant)
    return scalar.getValue();
  return arith::ConstantOp::create(
      builder, loc,
      builder.getIntegerAttr(builder.getIntegerType(scalar.getWidth()),
                             *constant));
}

template <typename OpT, typename Fold>
Scalar ScalarBuilder::combine(const Scalar &lhs, const Scalar &rhs, Fold fold) {
  if (lhs.getConstant() && rhs.getConstant())
    return APInt(fold(*lhs.getConstant(), *rhs.getConstant()));
  Value first = materialize(lhs);
  return fromValue(builder.createOrFold<OpT>(loc, first, materialize(rhs)));
}

Scalar ScalarBuilder::subtract(const Scalar &lhs, const Scalar &rhs) {
  return combine<arith::SubIOp>(lhs, rhs, std::minus<>());
}

Scalar ScalarBuilder::multiply(const Scalar &lhs, const Scalar &rhs) {
  return combine<arith::MulIOp>(lhs, rhs, std::multiplies<>());
}

Scalar ScalarBuilder::bitAnd(const Scalar &lhs, const Scalar &rhs) {
  return combine<arith::AndIOp>(lhs, rhs, std::bit_and<>());
}

Scalar ScalarBuilder::bitXor(const Scalar &lhs, const Scalar &rhs) {
  return combine<arith::XOrIOp>(lhs, rhs, std::bit_xor<>());
}

Scalar ScalarBuilder::bitNot(const Scalar &scalar) {
  return bitXor(scalar, APInt::getAllOnes(scalar.getWidth()));
}

static Scalar createComparison(OpBuilder &builder, Location loc,
                               arith::CmpIPredicate predicate, Value lhs,
                               Value rhs) {
  return arith::CmpIOp::create(builder, loc, predicate, lhs, rhs).getResult();
}

Scalar ScalarBuilder::isEqual(const Scalar &lhs, const Scalar &rhs) {
  if (lhs.getConstant() && rhs.getConstant())
    return APInt(1, *lhs.getConstant() == *rhs.getConstant());
  Value first = materialize(lhs);
  return createComparison(builder, loc, arith::CmpIPredicate::eq, first,
                          materialize(rhs));
}

Scalar ScalarBuilder::isLess(const Scalar &lhs, const Scalar &rhs, Type type) {
  auto predicate =
      isUnsigned(type) ? arith::CmpIPredicate::ult : arith::CmpIPredicate::slt;
  if (lhs.getConstant() && rhs.getConstant())
    return APInt(1, arith::applyCmpPredicate(predicate, *lhs.getConstant(),
                                             *rhs.getConstant()));
  Value first = materialize(lhs);
  return createComparison(builder, loc, predicate, first, materialize(rhs));
}

Scalar ScalarBuilder::select(const Scalar &condition, const Scalar &ifTrue,
                             const Scalar &ifFalse) {
  if (const APInt *constant = condition.getConstant())
    return constant->isOne() ? ifTrue : ifFalse;
  Value first = materialize(ifTrue);
  return arith::SelectOp::create(builder, loc, condition.getValue(), first,
                                 materialize(ifFalse))
      .getResult();
}

Scalar ScalarBuilder::min(const Scalar &lhs, const Scalar &rhs, Type type) {
  return isUnsigned(type)
             ? combine<arith::MinUIOp>(lhs, rhs, llvm::APIntOps::umin)
             : combine<arith::MinSIOp>(lhs, rhs, llvm::APIntOps::smin);
}

Scalar ScalarBuilder::max(const Scalar &lhs, const Scalar &rhs, Type type) {
  return isUnsigned(type)
             ? combine<arith::MaxUIOp>(lhs, rhs, llvm::APIntOps::umax)
             : combine<arith::MaxSIOp>(lhs, rhs, llvm::APIntOps::smax);
}

Scalar ScalarBuilder::resize(const Scalar &scalar, Type from, unsigned width) {
  if (const APInt *constant = scalar.getConstant())
    return isUnsigned(from) ? constant->zextOrTrunc(width)
                            : constant->sextOrTrunc(width);
  Type type = builder.getIntegerType(width);
  Value value = scalar.getValue();
  if (width < scalar.getWidth())
    value = arith::TruncIOp::create(builder, loc, type, value);
  else if (width > scalar.getWidth() && isUnsigned(from))
    value = arith::ExtUIOp::create(builder, loc, type, value);
  else if (width > scalar.getWidth())
    value = arith::ExtSIOp::create(builder, loc, type, value);
  return value;
}

void ScalarBuilder::requireDefined(const Scalar &condition) {
  defined = bitAnd(defined, condition);
}

Scalar ScalarBuilder::divide(const Scalar &lhs, const Scalar &rhs, Type type) {
  APInt zero(lhs.getWidth(), 0);
  APInt one(lhs.getWidth(), 1);
  Scalar isZero = isEqual(rhs, zero);
  requireDefined(bitNot(isZero));
  Scalar divisor = select(isZero, one, rhs);
  if (isUnsigned(type))
    return combine<arith::DivUIOp>(
        lhs, divisor, [](const APInt &a, const APInt &b) { return a.udiv(b); });

  // The smallest integer divided by -1 has to wrap around, and not trap.
  Scalar negates = isEqual(rhs, -one);
  Scalar quotient = combine<arith::DivSIOp>(
      lhs, select(negates, one, divisor),
      [](const APInt &a, const APInt &b) { return a.sdiv(b); });
  return select(negates, subtract(zero, lhs), quotient);
}

Scalar ScalarBuilder::floorDivide(const Scalar &lhs, const Scalar &rhs,
                                  Type type) {
  APInt zero(lhs.getWidth(), 0);
  Scalar quotient = divide(lhs, rhs, type);
  Scalar isInexact = bitNot(isEqual(multiply(quotient, rhs), lhs));
  Scalar roundedUp = bitAnd(isInexact, isLess(bitXor(lhs, rhs), zero, type));
  return select(roundedUp, subtract(quotient, zero + 1), quotient);
}

Scalar ScalarBuilder::apply(Operator op, ArrayRef<Scalar> operands, Type from,
                            Type to) {
  const Scalar &first = operands.front();
  const Scalar &last = operands.back();
  APInt zero(last.getWidth(), 0);
  switch (op) {
  case Operator::Abs:
    return isUnsigned(from) ? first : max(first, subtract(zero, first), from);
  case Operator::Convert:
    return to.isInteger(1) ? bitNot(isEqual(first, zero))
                           : resize(first, from, *getScalarWidth(to));
  case Operator::Negate:
    return subtract(zero, first);
  case Operator::Not:
    return bitNot(first);
  case Operator::Sign:
    return min(isUnsigned(from) ? first : max(first, zero - 1, from), zero + 1,
               from);
  case Operator::Add:
    return combine<arith::AddIOp>(first, last, std::plus<>());
  case Operator::And:
    return bitAnd(first, last);
  case Operator::Divide:
    return divide(first, last, from);
  case Operator::FloorDivide:
    return floorDivide(first, last, from);
  case Operator::FloorRemainder:
    return subtract(first, multiply(floorDivide(first, last, from), last));
  case Operator::Max:
    return max(first, last, from);
  case Operator::Min:
    return min(first, last, from);
  case Operator::Multiply:
    return multiply(first, last);
  case Operator::Or:
    return combine<arith::OrIOp>(first, last, std::bit_or<>());
  case Operator::Remainder:
    return subtract(first, multiply(divide(first, last, from), last));
  case Operator::Subtract:
    return subtract(first, last);
  case Operator::Equal:
    return isEqual(first, last);
  case Operator::Greater:
    return isLess(last, first, from);
  case Operator::GreaterEqual:
    return bitNot(isLess(first, last, from));
  case Operator::Less:
    return isLess(first, last, from);
  case Operator::LessEqual:
    return bitNot(isLess(last, first, from));
  case Operator::NotEqual:
    return bitNot(isEqual(first, last));
  case Operator::Clamp:
    return min(max(operands[1], first, from), last, from);
  case Operator::Select:
    return select(first, operands[1], last);
  }
  llvm_unreachable("unknown operator");
}

Scalar ScalarBuilder::fromValue(Value value) {
  if (APInt constant; matchPattern(value, m_ConstantInt(&constant)))
    return constant;
  Type signless = builder.getIntegerType(*getScalarWidth(value.getType()));
  if (value.getType().isIndex())
    return arith::IndexCastOp::create(builder, loc, signless, value)
        .getResult();
  if (value.getType() == signless)
    return value;
  // No op of the arith dialect takes an integer with a sign in its type.
  return UnrealizedConversionCastOp::create(builder, loc, signless, value)
      .getResult(0);
}

Value ScalarBuilder::toValue(const Scalar &scalar, Type type) {
  Value value = materialize(scalar);
  if (type.isIndex())
    return arith::IndexCastOp::create(builder, loc, type, value);
  if (type == value.getType())
    return value;
  return UnrealizedConversionCastOp::create(builder, loc, type, value)
      .getResult(0);
}

OpFoldResult ScalarBuilder::toIndex(const Scalar &scalar, Type type) {
  Scalar index = scalar;
  if (isUnsigned(type))
    index = min(resize(scalar, type, 64), APInt::getSignedMaxValue(64), type);
  if (const APInt *constant = index.getConstant())
    return builder.getIndexAttr(constant->getSExtValue());
  // A front end's shape op fails on an extent that its result cannot hold.
  if (auto cast = index.getValue().getDefiningOp<arith::IndexCastOp>();
      cast && index.getWidth() >= 32 &&
      cast.getIn().getDefiningOp<tensor::DimOp>())
    return cast.getIn();
  return builder.createOrFold<arith::IndexCastOp>(loc, builder.getIndexType(),
                                                  index.getValue());
}
