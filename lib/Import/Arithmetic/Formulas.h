//===- Formulas.h - The arithmetic of elementwise ops -----------*- C++ -*-===//
//
// A formula builds the scalar ops that compute one element of a result. The
// same formula fills the body of a linalg.generic for data, and computes a
// float on the way to an index, so that an op means the same in both places.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_ARITHMETIC_FORMULAS_H
#define KERF_LIB_IMPORT_ARITHMETIC_FORMULAS_H

#include "Import/Indices/Scalar.h"

#include <functional>

namespace mlir::kerf {

/// One element of each operand of an op.
struct Elements {
  /// Returns true if there are `count`, all of the result's type.
  bool areLikeResult(size_t count) const {
    return types.size() == count &&
           size_t(llvm::count(types, resultType)) == count;
  }

  Value operator[](size_t operand) const { return values[operand]; }

  /// Integers are signless here, as arith needs. `types` tells their signs.
  ValueRange values;
  ArrayRef<Type> types;
  Type resultType;
};

/// Computes an element of a result. Gives null if it does not apply to the
/// types, or if the element may be undefined.
using Formula = std::function<Value(ImplicitLocOpBuilder &, const Elements &)>;

/// Returns true if `type` is an integer or a float that formulas know.
bool isNumber(Type type);

/// Returns the formula of `kind`. A maximum or a minimum of floats is IEEE's.
Formula getFormula(Operator kind);

/// Returns the formula that applies `binary` to any number of operands, from
/// left to right.
Formula getFold(Formula binary);

/// Returns the formula that gives its first operand if `comparison` holds
/// between the two, and else the second. So a NaN gives the second.
Formula getChoice(Operator comparison);

/// How a float becomes an integer.
enum class FloatToInteger : uint8_t {
  /// As C does on x86-64. A float that the register cannot hold gives the
  /// lowest integer of the register, which is then cut to the result's width.
  Truncate,
  /// Out of range gives the nearest integer, and a NaN gives 0.
  Saturate,
  /// The same, after rounding halves to even.
  RoundAndSaturate,
};

/// Returns the formula of a cast. What becomes a 16-bit float is rounded to f32
/// first.
Formula getCast(FloatToInteger mode);

/// Returns the formula that keeps the bits, in another type of their width.
Formula getBitcast();

/// Returns the formula that applies `OpT` to a float.
template <typename OpT>
Formula getFloatFormula() {
  return [](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!x.areLikeResult(1) || !isa<FloatType>(x.resultType))
      return nullptr;
    return builder.createOrFold<OpT>(x[0]);
  };
}

/// Returns the formula that divides 1 by a float.
Formula getReciprocal();

enum class Bound : uint8_t { Lower, Upper };

/// Replaces `value`, of `type`, with `bound` if it lies beyond. A NaN stays.
Value limit(ImplicitLocOpBuilder &builder, Value value, Type type, Bound side,
            Value bound);

/// Returns the formula that limits its first operand by each of the others.
Formula getClip(ArrayRef<Bound> sides);

/// The bounds of an activation, which are small whole numbers.
struct Limits {
  std::optional<int> lowest = std::nullopt;
  std::optional<int> highest = std::nullopt;
};

Formula withLimits(Formula formula, Limits limits);

/// Returns the formula that gives its one operand.
Formula getIdentity();

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_ARITHMETIC_FORMULAS_H
