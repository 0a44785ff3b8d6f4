//===- Definitions.cpp - Arithmetic that a plan does at run time ----------===//

#include "Plan/Definitions.h"

#include <numeric>

using namespace mlir::kerf::plan;

Polynomial Definitions::choose(const Test &test, const Polynomial &ifTrue,
                               const Polynomial &ifFalse) {
  if (test.lhs.isConstant() && test.rhs.isConstant())
    return test.holds(test.lhs.getConstantPart(), test.rhs.getConstantPart())
               ? ifTrue
               : ifFalse;
  if (Polynomial difference = test.lhs - test.rhs;
      test.kind == Test::Equal && difference.isConstant())
    return difference == 0 ? ifTrue : ifFalse;
  if (ifTrue == ifFalse)
    return ifTrue;

  // The common factor stays outside the choice, so that later stages still know
  // the size of an element.
  uint64_t content = std::gcd(ifTrue.getContent(), ifFalse.getContent());
  auto factor = int64_t(content > INT64_MAX ? content / 2 : content);
  steps.emplace_back(Choice{nextSymbol, test, ifTrue.divideExactly(factor),
                            ifFalse.divideExactly(factor)});
  return Polynomial::symbol(nextSymbol++) * factor;
}

Polynomial Definitions::divide(const Polynomial &dividend,
                               const Polynomial &divisor) {
  if (std::optional<int64_t> constant = divisor.getConstant()) {
    if (dividend.isConstant())
      return dividend.getConstantPart() / *constant;
    if (dividend.isMultipleOf(*constant))
      return dividend.divideExactly(*constant);
  }
  steps.emplace_back(Quotient{nextSymbol, dividend, divisor});
  return Polynomial::symbol(nextSymbol++);
}

Polynomial Definitions::getMisalignment(std::vector<Address> addresses,
                                        int alignment) {
  if (addresses.empty())
    return 0;
  steps.emplace_back(Misalignment{nextSymbol, std::move(addresses), alignment});
  return Polynomial::symbol(nextSymbol++);
}

Steps Definitions::prependTo(Steps users) {
  llvm::move(users, std::back_inserter(steps));
  return std::exchange(steps, {});
}
