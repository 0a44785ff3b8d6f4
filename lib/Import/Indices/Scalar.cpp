//===- Scalar.cpp - Numbers as front ends compute them --------------------===//

#include "Import/Indices/Scalar.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

Scalar Scalar::definedWhen(const Scalar &condition) const {
  Scalar result = *this;
  result.definedIf = condition.getValue();
  result.isUndefined = !result.definedIf && condition.constant.isZero();
  return result;
}

std::optional<unsigned> kerf::getScalarWidth(Type type) {
  if (type.isF32() || type.isF64())
    return type.getIntOrFloatBitWidth();
  if (type.isIndex())
    return IndexType::kInternalStorageBitWidth;
  auto integer = dyn_cast<IntegerType>(type);
  if (!integer || integer.getWidth() == 0 || integer.getWidth() > 64)
    return std::nullopt;
  return integer.getWidth();
}

bool kerf::isScalarInteger(Type type) {
  return type.isIntOrIndex() && getScalarWidth(type);
}

bool kerf::isUnsigned(Type type) {
  return type.isUnsignedInteger() || type.isInteger(1);
}

bool kerf::fitsSignature(Operator op, ArrayRef<Type> operands, Type result) {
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

bool kerf::isRounding(Operator op) {
  return llvm::is_contained(
      {Operator::Ceil, Operator::Floor, Operator::RoundToEven}, op);
}

bool kerf::isApplicable(Operator op, ArrayRef<Type> operands, Type result) {
  bool takesBoth = llvm::is_contained(
      {Operator::Add, Operator::Convert, Operator::Divide, Operator::Max,
       Operator::Min, Operator::Multiply, Operator::Select, Operator::Subtract,
       Operator::TotalDivide},
      op);
  return fitsSignature(op, operands, result) &&
         (takesBoth || isRounding(op) == isa<FloatType>(operands.back()));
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

Scalar ScalarBuilder::compare(arith::CmpIPredicate predicate, const Scalar &lhs,
                              const Scalar &rhs) {
  if (lhs.getConstant() && rhs.getConstant())
    return APInt(1, arith::applyCmpPredicate(predicate, *lhs.getConstant(),
                                             *rhs.getConstant()));
  Value first = materialize(lhs);
  return arith::CmpIOp::create(builder, loc, predicate, first, materialize(rhs))
      .getResult();
}

Scalar ScalarBuilder::isEqual(const Scalar &lhs, const Scalar &rhs) {
  return compare(arith::CmpIPredicate::eq, lhs, rhs);
}

Scalar ScalarBuilder::isLess(const Scalar &lhs, const Scalar &rhs, Type type) {
  return compare(isUnsigned(type) ? arith::CmpIPredicate::ult
                                  : arith::CmpIPredicate::slt,
                 lhs, rhs);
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

Scalar ScalarBuilder::areDefined(ArrayRef<Scalar> scalars) {
  Scalar all = APInt(1, 1);
  for (const Scalar &scalar : scalars)
    all = bitAnd(all, scalar.isDefined());
  return all;
}

Scalar ScalarBuilder::defineOnlyIf(const Scalar &scalar,
                                   const Scalar &condition) {
  return scalar.definedWhen(bitAnd(scalar.isDefined(), condition));
}

/// Takes a divisor of 0 for 1.
Scalar ScalarBuilder::divide(const Scalar &lhs, const Scalar &rhs, Type type) {
  APInt zero(lhs.getWidth(), 0);
  APInt one(lhs.getWidth(), 1);
  Scalar divisor = select(isEqual(rhs, zero), one, rhs);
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

Scalar ScalarBuilder::power(Scalar base, const Scalar &exponent) {
  unsigned width = base.getWidth();
  const APInt *constant = exponent.getConstant();
  Scalar result = APInt(width, 1);
  for (unsigned bit : llvm::seq(constant ? constant->getActiveBits() : width)) {
    Scalar isClear = isEqual(bitAnd(exponent, APInt::getOneBitSet(width, bit)),
                             APInt(width, 0));
    result = select(isClear, result, multiply(result, base));
    base = multiply(base, base);
  }
  return result;
}

Scalar ScalarBuilder::shift(Operator op, const Scalar &bits,
                            const Scalar &count) {
  unsigned width = bits.getWidth();
  Scalar safe = min(count, APInt(width, width - 1),
                    builder.getIntegerType(width, /*isSigned=*/false));
  if (op == Operator::ShiftRightArithmetic)
    return combine<arith::ShRSIOp>(
        bits, safe, [](const APInt &a, const APInt &b) { return a.ashr(b); });
  Scalar shifted =
      op == Operator::ShiftLeft
          ? combine<arith::ShLIOp>(
                bits, safe,
                [](const APInt &a, const APInt &b) { return a.shl(b); })
          : combine<arith::ShRUIOp>(
                bits, safe,
                [](const APInt &a, const APInt &b) { return a.lshr(b); });
  return select(isEqual(safe, count), shifted, APInt(width, 0));
}

Scalar ScalarBuilder::apply(Operator op, ArrayRef<Scalar> operands, Type from,
                            Type to) {
  if (op == Operator::Select) {
    Scalar isDefined = APInt(1, 1);
    if (Scalar both = areDefined(operands.drop_front());
        !both.getConstant() || both.getConstant()->isZero())
      isDefined =
          select(operands[0], operands[1].isDefined(), operands[2].isDefined());
    return select(operands[0], operands[1], operands[2])
        .definedWhen(bitAnd(operands[0].isDefined(), isDefined));
  }
  if (isRounding(op))
    return round(op, operands.front(), cast<FloatType>(from))
        .definedWhen(areDefined(operands));

  Scalar result =
      applyToIntegers(op, operands, from, to).definedWhen(areDefined(operands));
  APInt zero(operands.back().getWidth(), 0);
  if (llvm::is_contained({Operator::Divide, Operator::FloorDivide,
                          Operator::FloorRemainder, Operator::Remainder},
                         op))
    return defineOnlyIf(result, bitNot(isEqual(operands.back(), zero)));
  if (op == Operator::Power)
    return defineOnlyIf(result, bitNot(isLess(operands.back(), zero, from)));
  return result;
}

std::optional<Scalar> ScalarBuilder::apply(
    ArrayRef<Scalar> operands, ArrayRef<Type> types,
    function_ref<Value(ImplicitLocOpBuilder &, ValueRange)> body) {
  SmallVector<Value> values;
  for (auto [operand, type] : llvm::zip_equal(operands, types))
    values.push_back(isa<FloatType>(type) ? toValue(operand, type)
                                          : materialize(operand));
  ImplicitLocOpBuilder located(loc, builder);
  Value result = body(located, values);
  if (!result)
    return std::nullopt;
  return fromValue(result).definedWhen(areDefined(operands));
}

Scalar ScalarBuilder::applyToIntegers(Operator op, ArrayRef<Scalar> operands,
                                      Type from, Type to) {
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
  case Operator::Relu:
    return max(first, zero, from);
  case Operator::Relu6:
    return min(max(first, zero, from), zero + 6, from);
  case Operator::Square:
    return multiply(first, first);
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
  case Operator::Power:
    return power(first, last);
  case Operator::Remainder:
  case Operator::TotalRemainder:
    return subtract(first, multiply(divide(first, last, from), last));
  case Operator::Subtract:
    return subtract(first, last);
  case Operator::SquaredDifference:
    return power(subtract(first, last), zero + 2);
  case Operator::Xor:
    return bitXor(first, last);
  case Operator::TotalDivide: {
    Scalar quotient = divide(first, last, from);
    return select(isEqual(last, zero), ~zero, quotient);
  }
  case Operator::ShiftLeft:
  case Operator::ShiftRightArithmetic:
  case Operator::ShiftRightLogical:
    return shift(op, first, last);
  case Operator::ClampedShiftLeft:
  case Operator::ClampedShiftRight:
    return shift(
        op == Operator::ClampedShiftLeft ? Operator::ShiftLeft
        : isUnsigned(from)               ? Operator::ShiftRightLogical
                                         : Operator::ShiftRightArithmetic,
        first, min(max(last, zero, from), zero + (last.getWidth() - 1), from));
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
  case Operator::Ceil:
  case Operator::Floor:
  case Operator::RoundToEven:
  case Operator::Select:
    break;
  }
  llvm_unreachable("not an operator on integers");
}

Scalar ScalarBuilder::fromValue(Value value) {
  if (APInt constant; matchPattern(value, m_ConstantInt(&constant)))
    return constant;
  Type signless = builder.getIntegerType(*getScalarWidth(value.getType()));
  if (isa<FloatType>(value.getType()))
    return fromValue(
        builder.createOrFold<arith::BitcastOp>(loc, signless, value));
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
  if (isa<FloatType>(type))
    return builder.createOrFold<arith::BitcastOp>(loc, type, value);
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
