//===- Number.h - Formulas for indices --------------------------*- C++ -*-===//
//
// A front end finds a resize's neighbours, or the meaning of a negative index,
// by a formula. Written on Numbers, it is stated once: constants are computed
// at once, and run-time values leave arith ops.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_ARITHMETIC_NUMBER_H
#define KERF_LIB_IMPORT_ARITHMETIC_NUMBER_H

#include "mlir/IR/Builders.h"

namespace mlir::kerf {

/// A condition, a 64-bit integer or a float. Operands of different kinds are
/// promoted as in C.
class Number {
public:
  enum class Kind : uint8_t { Condition, Integer, F32, F64 };

  Number(bool holds) : kind(Kind::Condition), integer(holds) {}
  Number(int integer) : Number(int64_t(integer)) {}
  Number(int64_t integer) : kind(Kind::Integer), integer(integer) {}
  Number(float real) : kind(Kind::F32), real(real) {}
  Number(double real) : kind(Kind::F64), real(real) {}

  /// Takes an i1, an index, an f32 or an f64. Arithmetic on it goes wherever
  /// `builder` inserts at that time.
  Number(OpBuilder &builder, Value value);

  /// Takes an element of `type`, as its signless `bits`. An integer that is too
  /// large saturates.
  static Number fromInteger(OpBuilder &builder, Value bits, Type type);
  static Number fromInteger(const APInt &bits, Type type);

  /// Returns the value of a constant integer or condition.
  std::optional<int64_t> getConstant() const {
    return value || kind > Kind::Integer ? std::nullopt
                                         : std::optional(integer);
  }

  Value materialize(OpBuilder &at, Location loc) const;

  /// A float that becomes an integer must fit, and is truncated.
  Number to(Kind other) const;
  Number toF32() const { return to(Kind::F32); }
  Number toF64() const { return to(Kind::F64); }

  friend Number operator+(const Number &lhs, const Number &rhs);
  friend Number operator-(const Number &lhs, const Number &rhs);
  friend Number operator*(const Number &lhs, const Number &rhs);
  /// Integers are rounded down, and a divisor below 1 counts as 1.
  friend Number operator/(const Number &lhs, const Number &rhs);
  friend Number operator<(const Number &lhs, const Number &rhs);
  friend Number operator==(const Number &lhs, const Number &rhs);
  friend Number operator&(const Number &lhs, const Number &rhs);
  friend Number operator|(const Number &lhs, const Number &rhs);
  friend Number min(const Number &lhs, const Number &rhs);
  friend Number max(const Number &lhs, const Number &rhs);
  friend Number select(const Number &condition, const Number &ifTrue,
                       const Number &ifFalse);
  /// Returns the integer at or below a float.
  friend Number floor(const Number &real);

private:
  template <typename OnIntegers, typename OnFloats, typename Fold,
            typename... Predicates>
  static Number combine(const Number &lhs, const Number &rhs, Fold fold,
                        Predicates... predicates);
  Type getType(Builder &types) const;

  Kind kind;
  int64_t integer = 0;
  double real = 0;
  Value value;
  OpBuilder *builder = nullptr;
};

/// Returns the remainder in [0, divisor).
inline Number operator%(const Number &lhs, const Number &divisor) {
  return lhs - lhs / divisor * max(divisor, 1);
}

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_ARITHMETIC_NUMBER_H
