//===- Definitions.h - Arithmetic that a plan does at run time --*- C++ -*-===//

#ifndef KERF_LIB_PLAN_DEFINITIONS_H
#define KERF_LIB_PLAN_DEFINITIONS_H

#include "Plan/Plan.h"

namespace mlir::kerf::plan {

/// Computes what a polynomial cannot express. A result that is not known yet
/// becomes a new symbol, and a step that defines it.
class Definitions {
public:
  explicit Definitions(Symbol &nextSymbol) : nextSymbol(nextSymbol) {}

  Polynomial ifEqual(const Polynomial &lhs, const Polynomial &rhs,
                     const Polynomial &ifTrue, const Polynomial &ifFalse) {
    return choose({Test::Equal, lhs, rhs}, ifTrue, ifFalse);
  }
  Polynomial choose(const Test &test, const Polynomial &ifTrue,
                    const Polynomial &ifFalse);
  /// Returns 1 if all `tests` hold, and else 0.
  Polynomial all(std::initializer_list<Test> tests);
  /// `flag` must be 0 or 1.
  Polynomial ifSet(const Polynomial &flag, const Polynomial &ifTrue,
                   const Polynomial &ifFalse) {
    return ifTrue == 1 && ifFalse == 0 ? flag
                                       : ifEqual(flag, 0, ifFalse, ifTrue);
  }
  Polynomial min(const Polynomial &a, const Polynomial &b) {
    return choose({Test::AtLeast, a, b}, b, a);
  }
  Polynomial max(const Polynomial &a, const Polynomial &b) {
    return choose({Test::AtLeast, a, b}, a, b);
  }
  /// `dividend` must not be negative, and `divisor` must be positive.
  Polynomial divide(const Polynomial &dividend, const Polynomial &divisor);
  Polynomial divideUp(const Polynomial &dividend, const Polynomial &divisor);

  /// Returns `value` as a single symbol, unless it is constant.
  Polynomial name(const Polynomial &value);

  /// Returns an entry of the table that `Offsets` has filled.
  Polynomial getOffset(const Polynomial &index);

  /// Returns 0 if all `addresses` are multiples of `alignment`. For a single
  /// one, that is the remainder.
  Polynomial getMisalignment(std::vector<Address> addresses, int alignment);

  Symbol createCounter() { return nextSymbol++; }

  /// Returns definitions of their own, for what depends on a loop's counter.
  Definitions createScope() { return Definitions(nextSymbol); }

  using Planning = llvm::function_ref<Steps()>;

  /// Returns the steps of `plan`, after the definitions that it makes.
  Steps inScope(Planning plan);

  /// Returns a branch on `flag`. If that is constant, only one side is planned.
  Steps branch(const Polynomial &flag, Planning ifSet,
               Planning otherwise = nullptr);

  using Body = llvm::function_ref<Steps(const Polynomial &)>;

  /// Returns a loop that gives `body` each index below `count`.
  Steps repeat(const Polynomial &count, Body body);

  struct Part {
    Polynomial index, first;
  };

  /// Gives `body` each part of `size` in `length`, which must have one. The
  /// last part overlaps the one before.
  Steps cover(const Polynomial &length, int64_t size,
              llvm::function_ref<Steps(const Part &)> body);

  void append(Step step) { steps.push_back(std::move(step)); }

  /// Returns the steps so far, followed by `users`, and starts anew.
  Steps prependTo(Steps users);

private:
  Symbol &nextSymbol;
  Steps steps;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_DEFINITIONS_H
