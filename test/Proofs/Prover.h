//===- Prover.h - Hands terms to z3 -----------------------------*- C++ -*-===//
//
// Terms become unbounded integers, on which z3 is fast. That is exact as long
// as nothing overflows, so every node has to be proved free of overflow first.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_TEST_PROOFS_PROVER_H
#define KERF_TEST_PROOFS_PROVER_H

#include "kerf/Index/Term.h"

#include <z3++.h>

#include <functional>
#include <map>
#include <string>

namespace mlir::kerf {

/// What a theorem says: claims, which hold for all values that meet the
/// assumptions.
class Statement {
public:
  struct Claim {
    std::string name;
    z3::expr formula;
  };

  explicit Statement(z3::context &context) : assumptions(context) {}

  /// Returns the value of `term`, and claims that it can be computed.
  z3::expr get(const Term &term);
  z3::expr integer(int64_t value) { return assumptions.ctx().int_val(value); }
  /// Returns an integer that the claims are to hold for, whatever it is.
  z3::expr forAll(const char *name) {
    return assumptions.ctx().int_const(name);
  }

  void assume(const z3::expr &formula) { assumptions.push_back(formula); }
  /// Later claims may build on this one.
  void claim(std::string name, const z3::expr &formula) {
    claims.push_back({std::move(name), formula});
  }

  const z3::expr_vector &getAssumptions() const { return assumptions; }
  const std::vector<z3::expr> &getSymbols() const { return symbols; }
  const std::vector<Claim> &getClaims() const { return claims; }

private:
  z3::expr translate(const Term &term);

  z3::expr_vector assumptions;
  std::vector<z3::expr> symbols;
  std::vector<Claim> claims;
  /// Holds on to the terms, so that their addresses are not used again.
  std::map<const void *, std::pair<Term, z3::expr>> values;
};

struct Theorem {
  /// What the production code has computed.
  std::vector<Term> results;
  /// States the theorem about the values of the results.
  std::function<void(Statement &, const std::vector<z3::expr> &)> state;
};

struct Verdict {
  enum Kind : uint8_t { Proved, Refuted, Vacuous, Undecided };

  Kind kind;
  /// The claim that is not proved, and a counterexample if there is one.
  std::string detail;
};

Verdict prove(const Theorem &theorem);

/// Gives the verdict of `prove`, but sooner if small values refute `theorem`.
Verdict refute(const Theorem &theorem);

} // namespace mlir::kerf

#endif // KERF_TEST_PROOFS_PROVER_H
