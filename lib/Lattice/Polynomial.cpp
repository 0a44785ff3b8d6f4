//===- Polynomial.cpp - Sizes and addresses with run-time parts -----------===//

#include "Lattice/Polynomial.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <numeric>

using namespace mlir::kerf::lattice;

static int64_t wrappingAdd(int64_t lhs, int64_t rhs) {
  return int64_t(uint64_t(lhs) + uint64_t(rhs));
}

static int64_t wrappingMul(int64_t lhs, int64_t rhs) {
  return int64_t(uint64_t(lhs) * uint64_t(rhs));
}

Polynomial Polynomial::symbol(Symbol symbol) {
  Polynomial result;
  result.monomials.push_back({{symbol}, 1});
  return result;
}

void Polynomial::add(const Monomial &monomial) {
  auto it = llvm::partition_point(monomials, [&](const Monomial &other) {
    return other.symbols < monomial.symbols;
  });
  if (it == monomials.end() || it->symbols != monomial.symbols)
    it = monomials.insert(it, {monomial.symbols, 0});
  it->coefficient = wrappingAdd(it->coefficient, monomial.coefficient);
  if (it->coefficient == 0)
    monomials.erase(it);
}

Polynomial &Polynomial::operator+=(const Polynomial &other) {
  constant = wrappingAdd(constant, other.constant);
  for (const Monomial &monomial : other.monomials)
    add(monomial);
  return *this;
}

Polynomial Polynomial::multiply(const Polynomial &lhs, const Polynomial &rhs) {
  Polynomial product(wrappingMul(lhs.constant, rhs.constant));
  for (const Monomial &right : rhs.monomials)
    product.add({right.symbols, wrappingMul(lhs.constant, right.coefficient)});
  for (const Monomial &left : lhs.monomials) {
    product.add({left.symbols, wrappingMul(left.coefficient, rhs.constant)});
    for (const Monomial &right : rhs.monomials) {
      Monomial both{left.symbols,
                    wrappingMul(left.coefficient, right.coefficient)};
      llvm::append_range(both.symbols, right.symbols);
      llvm::sort(both.symbols);
      product.add(both);
    }
  }
  return product;
}

int Polynomial::compare(const Polynomial &lhs, const Polynomial &rhs) {
  auto order = [](const auto &a, const auto &b) { return (b < a) - (a < b); };
  // Youngest symbols first, so that the offsets of parts sort as the parts do.
  for (auto [a, b] :
       llvm::zip(llvm::reverse(lhs.monomials), llvm::reverse(rhs.monomials)))
    if (int result = order(std::tie(a.symbols, a.coefficient),
                           std::tie(b.symbols, b.coefficient)))
      return result;
  if (int result = order(lhs.monomials.size(), rhs.monomials.size()))
    return result;
  return order(lhs.constant, rhs.constant);
}

Polynomial Polynomial::getCoefficient(Symbol symbol) const {
  Polynomial result;
  for (Monomial monomial : monomials) {
    auto *factor = llvm::find(monomial.symbols, symbol);
    if (factor == monomial.symbols.end())
      continue;
    monomial.symbols.erase(factor);
    if (monomial.symbols.empty())
      result.constant = monomial.coefficient;
    else
      result.add(monomial);
  }
  return result;
}

uint64_t Polynomial::getContent() const {
  uint64_t content = llvm::AbsoluteValue(constant);
  for (const Monomial &monomial : monomials)
    content = std::gcd(content, llvm::AbsoluteValue(monomial.coefficient));
  return content;
}

Polynomial Polynomial::divideExactly(int64_t divisor) const {
  assert(divisor > 0 && isMultipleOf(divisor) && "inexact division");
  Polynomial quotient = *this;
  quotient.constant /= divisor;
  for (Monomial &monomial : quotient.monomials)
    monomial.coefficient /= divisor;
  return quotient;
}

std::pair<Polynomial, Polynomial>
Polynomial::divide(const Polynomial &divisor) const {
  // By degree first, so that each subtraction only leaves lower terms.
  const Monomial &highest = *llvm::max_element(
      divisor.monomials, [](const Monomial &a, const Monomial &b) {
        return std::pair(a.symbols.size(), a.symbols) <
               std::pair(b.symbols.size(), b.symbols);
      });
  auto isDivisible = [&](const Monomial &term) {
    return highest.coefficient > 0 &&
           term.coefficient % highest.coefficient == 0 &&
           std::includes(term.symbols.begin(), term.symbols.end(),
                         highest.symbols.begin(), highest.symbols.end());
  };
  Polynomial quotient, rest = *this;
  for (;;) {
    auto term = llvm::find_if(rest.monomials, isDivisible);
    if (term == rest.monomials.end())
      return {quotient, rest};
    SmallVector<Symbol, 2> symbols;
    std::set_difference(term->symbols.begin(), term->symbols.end(),
                        highest.symbols.begin(), highest.symbols.end(),
                        std::back_inserter(symbols));
    Polynomial factor = term->coefficient / highest.coefficient;
    for (Symbol other : symbols)
      factor = factor * symbol(other);
    quotient += factor;
    rest = rest - factor * divisor;
  }
}

int64_t
Polynomial::evaluate(llvm::function_ref<int64_t(Symbol)> getValue) const {
  int64_t sum = constant;
  for (const Monomial &monomial : monomials) {
    int64_t product = monomial.coefficient;
    for (Symbol symbol : monomial.symbols)
      product = wrappingMul(product, getValue(symbol));
    sum = wrappingAdd(sum, product);
  }
  return sum;
}

std::string Polynomial::str(SymbolNamer name) const {
  std::string text;
  llvm::raw_string_ostream os(text);
  auto addTerm = [&](int64_t coefficient, ArrayRef<Symbol> symbols) {
    if (!text.empty())
      os << (coefficient < 0 ? " - " : " + ");
    else if (coefficient < 0)
      os << '-';
    llvm::ListSeparator times("*");
    if (llvm::AbsoluteValue(coefficient) != 1 || symbols.empty())
      os << times << llvm::AbsoluteValue(coefficient);
    for (Symbol symbol : symbols)
      os << times << name(symbol);
  };
  for (const Monomial &monomial : monomials)
    addTerm(monomial.coefficient, monomial.symbols);
  if (monomials.empty() || constant != 0)
    addTerm(constant, {});
  return text;
}

Polynomial Polynomial::substitute(Symbol symbol, int64_t value) const {
  Polynomial sum = constant;
  for (const auto &[factors, coefficient] : monomials) {
    Polynomial product = coefficient;
    for (Symbol factor : factors)
      product =
          product * (factor == symbol ? value : Polynomial::symbol(factor));
    sum += product;
  }
  return sum;
}
