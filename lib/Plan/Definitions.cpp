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

Polynomial Definitions::all(std::initializer_list<Test> tests) {
  Polynomial flag = 1;
  for (const Test &test : tests)
    flag = choose(test, flag, 0);
  return flag;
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

Polynomial Definitions::divideUp(const Polynomial &dividend,
                                 const Polynomial &divisor) {
  if (dividend == divisor)
    return 1;
  bool isExact =
      divisor.isConstant() && dividend.isMultipleOf(divisor.getConstantPart());
  return divide(isExact ? dividend : dividend + divisor - 1, divisor);
}

Polynomial Definitions::name(const Polynomial &value) {
  if (value.isConstant())
    return value;
  steps.emplace_back(Alias{nextSymbol, value});
  return Polynomial::symbol(nextSymbol++);
}

Polynomial Definitions::getOffset(const Polynomial &index) {
  steps.emplace_back(Offset{nextSymbol, index});
  return Polynomial::symbol(nextSymbol++);
}

Steps Definitions::inScope(Planning plan) {
  Steps outer = std::exchange(steps, {});
  Steps inner = prependTo(plan());
  steps = std::move(outer);
  return inner;
}

Steps Definitions::branch(const Polynomial &flag, Planning ifSet,
                          Planning otherwise) {
  Steps ifTrue = flag == 0 ? Steps() : inScope(ifSet);
  Steps ifFalse = flag == 1 || !otherwise ? Steps() : inScope(otherwise);
  if (flag.isConstant())
    return flag == 0 ? ifFalse : ifTrue;
  return {
      Branch{{Test::AtLeast, flag, 1}, std::move(ifTrue), std::move(ifFalse)}};
}

Steps Definitions::repeat(const Polynomial &count, Body body) {
  if (count == 1)
    return inScope([&] { return body(0); });
  Symbol counter = createCounter();
  return {Loop{counter, count, /*divisor=*/1,
               inScope([&] { return body(Polynomial::symbol(counter)); })}};
}

Steps Definitions::cover(const Polynomial &length, int64_t size,
                         llvm::function_ref<Steps(const Part &)> body) {
  return repeat(divideUp(length, size), [&](const Polynomial &index) {
    return body({index, length.isMultipleOf(size)
                            ? index * size
                            : min(index * size, length - size)});
  });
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
