//===- Scalar.h - Numbers as front ends compute them ------------*- C++ -*-===//
//
// A Term is a mathematical integer. A front end's integer has a width and wraps
// around, and may be undefined, as after a division by zero. A Scalar models
// that, and folds where its operands are constant. A float is held as its bits.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_INDICES_SCALAR_H
#define KERF_LIB_IMPORT_INDICES_SCALAR_H

#include "mlir/Dialect/Arith/IR/Arith.h"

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

  /// Returns the condition that this is not the result of an operation that has
  /// none, such as a division by zero.
  Scalar isDefined() const {
    return definedIf ? Scalar(definedIf) : Scalar(APInt(1, !isUndefined));
  }

  bool isAlwaysDefined() const { return !definedIf && !isUndefined; }

  /// Returns the same bits, with `condition` as their `isDefined`.
  Scalar definedWhen(const Scalar &condition) const;

private:
  APInt constant;
  Value value;
  Value definedIf;
  bool isUndefined = false;
};

enum class Operator : uint8_t {
  // One operand.
  Abs,
  Ceil,
  Convert,
  Floor,
  Negate,
  Not,
  Relu,
  Relu6,
  RoundToEven,
  Sign,
  Square,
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
  Power,
  Remainder,
  SquaredDifference,
  Subtract,
  Xor,
  // As in XLA, x / 0 has all bits set, and x % 0 is x.
  TotalDivide,
  TotalRemainder,
  // These shift all bits out if the unsigned count is the width or more.
  ShiftLeft,
  ShiftRightArithmetic,
  ShiftRightLogical,
  // These clamp the count to [0, width).
  ClampedShiftLeft,
  ClampedShiftRight,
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

/// Returns the width of an integer or index type of at most 64 bits, or of f32
/// or f64.
std::optional<unsigned> getScalarWidth(Type type);

/// Returns true if `type` is such an integer or index type.
bool isScalarInteger(Type type);

/// Returns true if integers of `type` are never negative.
bool isUnsigned(Type type);

/// Returns true if these element types agree in number and with each other as
/// `op` needs.
bool fitsSignature(Operator op, ArrayRef<Type> operands, Type result);

/// Returns true if `op` turns a float into a whole one.
bool isRounding(Operator op);

/// Returns true if `op` also applies to scalars of these types.
bool isApplicable(Operator op, ArrayRef<Type> operands, Type result);

/// Computes with scalars. Creates ops only for those that are not constant.
class ScalarBuilder {
public:
  ScalarBuilder(OpBuilder &builder, Location loc)
      : builder(builder), loc(loc) {}

  /// Applies `op`. The last operand is of type `from`, the result of type `to`.
  /// It is undefined if an operand is, unless a select discards that one.
  /// Floats can only be selected and rounded.
  Scalar apply(Operator op, ArrayRef<Scalar> operands, Type from, Type to);

  /// Applies the ops that `body` creates to `operands` of `types`, which it
  /// gets without their signs. Gives nothing if `body` gives null.
  std::optional<Scalar>
  apply(ArrayRef<Scalar> operands, ArrayRef<Type> types,
        function_ref<Value(ImplicitLocOpBuilder &, ValueRange)> body);

  /// Converts between scalars and values of any type that has a width.
  Scalar fromValue(Value value);
  Value toValue(const Scalar &scalar, Type type);

  /// Returns a scalar of `type` as an index, and saturates if it is too large.
  OpFoldResult toIndex(const Scalar &scalar, Type type);

  /// Returns the condition that all of `scalars` are defined.
  Scalar areDefined(ArrayRef<Scalar> scalars);

  /// Returns `scalar`, which is now also undefined unless `condition` holds.
  Scalar defineOnlyIf(const Scalar &scalar, const Scalar &condition);

private:
  template <typename OpT, typename Fold>
  Scalar combine(const Scalar &lhs, const Scalar &rhs, Fold fold);
  Value materialize(const Scalar &scalar);

  Scalar applyToIntegers(Operator op, ArrayRef<Scalar> operands, Type from,
                         Type to);
  Scalar round(Operator op, const Scalar &real, FloatType type);

  Scalar subtract(const Scalar &lhs, const Scalar &rhs);
  Scalar multiply(const Scalar &lhs, const Scalar &rhs);
  Scalar bitAnd(const Scalar &lhs, const Scalar &rhs);
  Scalar bitXor(const Scalar &lhs, const Scalar &rhs);
  Scalar bitNot(const Scalar &scalar);
  Scalar compare(arith::CmpIPredicate predicate, const Scalar &lhs,
                 const Scalar &rhs);
  Scalar isEqual(const Scalar &lhs, const Scalar &rhs);
  Scalar isLess(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar select(const Scalar &condition, const Scalar &ifTrue,
                const Scalar &ifFalse);
  Scalar min(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar max(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar resize(const Scalar &scalar, Type from, unsigned width);
  Scalar divide(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar floorDivide(const Scalar &lhs, const Scalar &rhs, Type type);
  Scalar power(Scalar base, const Scalar &exponent);
  Scalar shift(Operator op, const Scalar &bits, const Scalar &count);

  OpBuilder &builder;
  Location loc;
};

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_SCALAR_H
