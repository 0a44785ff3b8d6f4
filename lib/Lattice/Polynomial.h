//===- Polynomial.h - Sizes and addresses with run-time parts ---*- C++ -*-===//

#ifndef KERF_LIB_LATTICE_POLYNOMIAL_H
#define KERF_LIB_LATTICE_POLYNOMIAL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::kerf::lattice {

using llvm::ArrayRef;
using llvm::SmallVector;

/// A run-time integer: an extent, an index, or a loop counter.
using Symbol = unsigned;

using SymbolNamer = llvm::function_ref<std::string(Symbol)>;

/// A polynomial over symbols, in a normal form, so that `==` tells whether two
/// axes continue each other whatever their extents are.
///
/// Coefficients wrap as machine addresses do. They only overflow for a step so
/// large that it is never taken.
class Polynomial {
public:
  struct Monomial {
    SmallVector<Symbol, 2> symbols;
    int64_t coefficient;
  };

  Polynomial(int64_t constant = 0) : constant(constant) {}
  static Polynomial symbol(Symbol symbol);

  std::optional<int64_t> getConstant() const {
    return monomials.empty() ? std::optional(constant) : std::nullopt;
  }
  bool isConstant() const { return monomials.empty(); }
  int64_t getConstantPart() const { return constant; }
  Polynomial getSymbolicPart() const { return *this - constant; }
  ArrayRef<Monomial> getMonomials() const { return monomials; }

  /// Returns what `symbol` is multiplied by. It must not occur squared.
  Polynomial getCoefficient(Symbol symbol) const;

  /// Returns the greatest common divisor of the coefficients.
  uint64_t getContent() const;
  bool isMultipleOf(int64_t divisor) const {
    return getContent() % uint64_t(divisor) == 0;
  }
  /// Divides by a positive `divisor` of the content.
  Polynomial divideExactly(int64_t divisor) const;

  /// Returns a quotient and a remainder, which has no term that the highest
  /// term of `divisor` divides. `divisor` must not be constant.
  std::pair<Polynomial, Polynomial> divide(const Polynomial &divisor) const;

  /// Returns what this is if `symbol` has `value`.
  Polynomial substitute(Symbol symbol, int64_t value) const;

  int64_t evaluate(llvm::function_ref<int64_t(Symbol)> getValue) const;

  std::string str(SymbolNamer name) const;

  Polynomial &operator+=(const Polynomial &other);
  friend Polynomial operator+(Polynomial lhs, const Polynomial &rhs) {
    return lhs += rhs;
  }
  friend Polynomial operator-(const Polynomial &lhs, const Polynomial &rhs) {
    return lhs + multiply(rhs, -1);
  }
  friend Polynomial operator*(const Polynomial &lhs, const Polynomial &rhs) {
    return multiply(lhs, rhs);
  }
  friend bool operator==(const Polynomial &lhs, const Polynomial &rhs) {
    return compare(lhs, rhs) == 0;
  }
  friend bool operator!=(const Polynomial &lhs, const Polynomial &rhs) {
    return compare(lhs, rhs) != 0;
  }
  /// Orders by symbolic part, and then by constant part.
  friend bool operator<(const Polynomial &lhs, const Polynomial &rhs) {
    return compare(lhs, rhs) < 0;
  }

private:
  static Polynomial multiply(const Polynomial &lhs, const Polynomial &rhs);
  static int compare(const Polynomial &lhs, const Polynomial &rhs);
  void add(const Monomial &monomial);

  int64_t constant;
  /// Sorted by their symbols. No coefficient is 0.
  std::vector<Monomial> monomials;
};

} // namespace mlir::kerf::lattice

#endif // KERF_LIB_LATTICE_POLYNOMIAL_H
