//===- Scalar.h - Integers as front ends compute them -----------*- C++ -*-===//
//
// Unlike a term, a scalar has a width, and wraps around.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_CONVERSION_IMPORT_SCALAR_H
#define KERF_LIB_CONVERSION_IMPORT_SCALAR_H

#include "mlir/IR/Builders.h"

namespace mlir::kerf {

/// An integer that is either a constant or a signless IR value.
class Scalar {
public:
  Scalar(APInt constant) : constant(std::move(constant)) {}
  Scalar(Value value)
      : constant(value.getType().getIntOrFloatBitWidth(), 0), value(value) {}

  unsigned getWidth() const { return constant.getBitWidth(); }
  const APInt *getConstant() const { return value ? nullptr : &constant; }
  Value getValue() const { return value; }

private:
  APInt constant;
  Value value;
};

enum class Operator : uint8_t {
  // One operand.
  Abs,
  Convert,
  Negate,
  Not,
  Sign,
  // Two operands.
  Add,
  And,
  Divide,
  FloorDivide,
  FloorRemainder,
  Max,
  Min,
  Multiply,
  Or,
  Remainder,
  Subtract,
  // Two operands, and a result of one bit.
  Equal,
  Greater,
  GreaterEqual,
  Less,
  LessEqual,
  NotEqual,
  // The lower bound, the value and the upper bound.
  Clamp,
  // A condition and two choices.
  Select,
};

/// Returns the width of an integer or index type of at most 64 bits.
std::optional<unsigned> getScalarWidth(Type type);

/// Returns true if integers of `type` are never negative.
bool isUnsigned(Type type);

/// Returns true if `op` applies to operands of these element types.
bool isApplicable(Operator op, ArrayRef<Type> operands, Type result);

/// Computes with scalars. Creates ops only for those that are not constant.
class ScalarBuilder {
public:
  ScalarBuilder(OpBuilder &builder, Location loc)
      : builder(builder), loc(loc) {}

  /// Applies `op`. The last operand is of type `from`, the result of type `to`.
  Scalar apply(Operator op, ArrayRef<Scalar> operands, Type from, Type to);

  /// Converts between scalars and values of any integer or index type.
  Scalar fromValue(Value value);
  Value toValue(const Scalar &scalar, Type type);

  /// Returns a scalar of `type` as an index, and saturates if it is too large.
  OpFoldResult toIndex(const Scalar &scalar, Type type);

  /// Returns the condition that no division so far was by zero.
  const Scalar &isDefined() const { return defined; }
  void requireDefined(const Scalar &condition);

private:
  template <typename OpT, typename Fold>
  Scalar combine(const Scalar &lhs, const Scalar &rhs, Fold fold);
  Value materialize(const Scalar &scalar);

  Scalar subtract(const Scalar &lhs, const Scalar &rhs);
  Scalar multiply(const Scalar &lhs, const Scalar &rhs);
  Scalar bitAnd(const Scalar &lhs, const Scalar &rhs);
  Scalar bitXor(const Scalar &lhs, const Scalar &rhs);
  Scalar bitNot(const Scalar &scalar);
  Scalar isEqual(const Scalar &lhs, const Scalar &rhs);
  Scalar isLess(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar select(const Scalar &condition, const Scalar &ifTrue,
                const Scalar &ifFalse);
  Scalar min(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar max(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar resize(const Scalar &scalar, Type from, unsigned width);
  Scalar divide(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar floorDivide(const Scalar &lhs, const Scalar &rhs, Type type);

  OpBuilder &builder;
  Location loc;
  Scalar defined = APInt(1, 1);
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_IMPORT_SCALAR_H
