//===- Mutation.cpp - Seeds faults in terms -------------------------------===//

#include "Mutation.h"

#include <algorithm>
#include <map>

using namespace mlir::kerf;
using Kind = Term::Kind;
using Terms = std::vector<Term>;

static bool isOperation(const Term &term) {
  return term.getKind() != Kind::Constant && term.getKind() != Kind::Symbol;
}

/// Goes through Kerf's own operators, so that a mutant folds, and has the
/// intervals, as if the resolver had been written that way.
static Term create(Kind kind, const Terms &operands) {
  static const std::map<Kind, Term (*)(const Term &, const Term &)> binary = {
      {Kind::Add, operator+ },
       {Kind::Sub, operator- },
        {Kind::Mul, operator* },
         {Kind::Min, min},
         {Kind::CeilDiv, ceilDiv},
         {Kind::Max, max},
         {Kind::Less, isLess},
         {Kind::Equal, isEqual},
         {Kind::And, both}};
  return kind == Kind::Select ? select(operands[0], operands[1], operands[2])
                              : binary.at(kind)(operands[0], operands[1]);
}

static Term replace(const Term &term, std::map<const void *, Term> &replaced) {
  if (!isOperation(term))
    return term;
  if (auto it = replaced.find(term.getAsOpaquePointer()); it != replaced.end())
    return it->second;
  Terms operands;
  for (const Term &operand : term.getOperands())
    operands.push_back(replace(operand, replaced));
  return replaced[term.getAsOpaquePointer()] = create(term.getKind(), operands);
}

static void collectOperations(const Terms &terms, Terms &operations) {
  for (const Term &term : terms) {
    auto isTerm = [&](const Term &other) {
      return other.getAsOpaquePointer() == term.getAsOpaquePointer();
    };
    if (!isOperation(term) ||
        std::any_of(operations.begin(), operations.end(), isTerm))
      continue;
    collectOperations(term.getOperands(), operations);
    operations.push_back(term);
  }
}

static std::vector<std::pair<const char *, Term>> getFaults(const Term &term) {
  const Term &a = term.getOperands()[0], &b = term.getOperands()[1];
  switch (term.getKind()) {
  case Kind::Min:
    return {{"max for min", max(a, b)}, {"no upper clamp", a}};
  case Kind::Max:
    return {{"min for max", min(a, b)}, {"no lower clamp", a}};
  case Kind::Less:
  case Kind::Equal:
    return {{"negated test", negate(term)}};
  case Kind::And:
    return {{"no first test", b}, {"no second test", a}};
  case Kind::Select:
    return {{"swapped arms", select(a, term.getOperands()[2], b)}};
  default:
    return {{"one too many", term + 1}, {"one too few", term - 1}};
  }
}

std::vector<Mutant> mlir::kerf::getMutants(const Terms &terms) {
  Terms operations;
  collectOperations(terms, operations);
  std::vector<Mutant> mutants;
  for (size_t i = 0; i < operations.size(); ++i) {
    for (const auto &[fault, faulty] : getFaults(operations[i])) {
      Mutant &mutant = mutants.emplace_back();
      mutant.fault = fault + (" at operation " + std::to_string(i));
      std::map<const void *, Term> replaced{
          {operations[i].getAsOpaquePointer(), faulty}};
      for (const Term &term : terms)
        mutant.terms.push_back(replace(term, replaced));
    }
  }
  return mutants;
}
