//===- Term.h - Integers that may be known only later -----------*- C++ -*-===//
//
// All of Kerf's index arithmetic is written once, on terms. Known operands fold
// to constants, which is all that a verifier needs. Unknown ones leave an
// expression, which a lowering turns into IR and a proof hands to a solver.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_INDEX_TERM_H
#define KERF_INDEX_TERM_H

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace mlir::kerf {

inline constexpr int64_t kMinInt = std::numeric_limits<int64_t>::min();
inline constexpr int64_t kMaxInt = std::numeric_limits<int64_t>::max();

/// An immutable expression over signed 64-bit integers, with the interval that
/// holds its value. A condition is a term that is 0 or 1. Whoever builds a term
/// must rule out overflow, in both arms of a `select`.
class Term {
public:
  enum class Kind : uint8_t {
    Constant,
    Symbol,
    Add,
    Sub,
    Mul,
    CeilDiv,
    Min,
    Max,
    Less,
    Equal,
    And,
    Select,
  };

  Term(int64_t value = 0) : lowest(value), highest(value) {}

  /// Returns an unknown in [lowest, highest]. `id` means nothing to Kerf.
  static Term symbol(unsigned id, int64_t lowest = kMinInt,
                     int64_t highest = kMaxInt);

  Kind getKind() const;
  unsigned getSymbolId() const;
  const std::vector<Term> &getOperands() const;
  int64_t getLowest() const { return lowest; }
  int64_t getHighest() const { return highest; }

  std::optional<int64_t> getConstant() const {
    return node ? std::nullopt : std::optional(lowest);
  }
  bool is(int64_t value) const { return getConstant() == value; }

  /// Returns true if the two are the same expression.
  bool isSameAs(const Term &other) const;

  /// Identifies a term that is no constant, together with its copies.
  const void *getAsOpaquePointer() const { return node.get(); }

private:
  struct Node;
  friend struct TermFactory;

  std::shared_ptr<const Node> node;
  int64_t lowest;
  int64_t highest;
};

Term operator+(const Term &lhs, const Term &rhs);
Term operator-(const Term &lhs, const Term &rhs);
Term operator*(const Term &lhs, const Term &rhs);
/// Divides a non-negative term by a positive one, rounding up.
Term ceilDiv(const Term &lhs, const Term &rhs);
Term min(const Term &lhs, const Term &rhs);
Term max(const Term &lhs, const Term &rhs);
Term isLess(const Term &lhs, const Term &rhs);
Term isEqual(const Term &lhs, const Term &rhs);
Term both(const Term &lhs, const Term &rhs);
Term select(const Term &condition, const Term &ifTrue, const Term &ifFalse);

inline Term negate(const Term &condition) { return isEqual(condition, 0); }
inline Term clamp(const Term &value, const Term &lowest, const Term &highest) {
  return min(max(value, lowest), highest);
}

} // namespace mlir::kerf

#endif // KERF_INDEX_TERM_H
