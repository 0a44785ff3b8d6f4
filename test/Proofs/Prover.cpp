//===- Prover.cpp - Hands terms to z3 -------------------------------------===//

#include "Prover.h"

#include <sstream>

using namespace mlir::kerf;

/// Bounds a query by the solver's steps, which unlike seconds do not depend on
/// the machine or its load.
static constexpr unsigned kResourceLimit = 5'000'000;

z3::expr Statement::translate(const Term &term) {
  z3::context &context = assumptions.ctx();
  if (term.getKind() == Term::Kind::Symbol) {
    z3::expr symbol =
        context.int_const(("s" + std::to_string(term.getSymbolId())).c_str());
    assume(integer(term.getLowest()) <= symbol &&
           symbol <= integer(term.getHighest()));
    symbols.push_back(symbol);
    return symbol;
  }

  z3::expr a = get(term.getOperands()[0]);
  z3::expr b = get(term.getOperands()[1]);
  auto truth = [&](const z3::expr &holds) {
    return ite(holds, integer(1), integer(0));
  };
  auto asCondition = [&](const z3::expr &value) {
    claim("a condition is 0 or 1", value == 0 || value == 1);
    return value == 1;
  };
  switch (term.getKind()) {
  case Term::Kind::Add:
    return a + b;
  case Term::Kind::Sub:
    return a - b;
  case Term::Kind::Mul:
    return a * b;
  case Term::Kind::CeilDiv: {
    claim("a division is defined", a >= 0 && b > 0);
    z3::expr quotient(context,
                      Z3_mk_fresh_const(context, "q", context.int_sort()));
    assume(implies(b > 0, quotient * b - b < a && a <= quotient * b));
    return quotient;
  }
  case Term::Kind::Min:
    return min(a, b);
  case Term::Kind::Max:
    return max(a, b);
  case Term::Kind::Less:
    return truth(a < b);
  case Term::Kind::Equal:
    return truth(a == b);
  case Term::Kind::And:
    return truth(asCondition(a) && asCondition(b));
  case Term::Kind::Select:
    return ite(asCondition(a), b, get(term.getOperands()[2]));
  case Term::Kind::Constant:
  case Term::Kind::Symbol:
    break;
  }
  std::abort();
}

z3::expr Statement::get(const Term &term) {
  if (std::optional<int64_t> constant = term.getConstant())
    return integer(*constant);
  if (auto it = values.find(term.getAsOpaquePointer()); it != values.end())
    return it->second.second;
  z3::expr value = translate(term);
  // The interval is part of the 64-bit range, and folding relies on it.
  claim("a value stays in its interval, and so does not overflow",
        integer(term.getLowest()) <= value &&
            value <= integer(term.getHighest()));
  values.try_emplace(term.getAsOpaquePointer(), term, value);
  return value;
}

Verdict mlir::kerf::prove(const Theorem &theorem) {
  z3::context context;
  Statement statement(context);
  std::vector<z3::expr> results;
  for (const Term &term : theorem.results)
    results.push_back(statement.get(term));
  theorem.state(statement, results);

  z3::solver solver(context, z3::solver::simple());
  solver.set("rlimit", kResourceLimit);
  solver.add(mk_and(statement.getAssumptions()));
  if (z3::check_result result = solver.check(); result != z3::sat)
    return {result == z3::unsat ? Verdict::Vacuous : Verdict::Undecided,
            "the assumptions can be met"};
  for (const auto &[name, formula] : statement.getClaims()) {
    solver.push();
    solver.add(!formula);
    z3::check_result result = solver.check();
    if (result == z3::unknown)
      return {Verdict::Undecided, name + ": " + solver.reason_unknown()};
    if (result == z3::sat) {
      std::ostringstream detail;
      detail << name << ", but not for\n" << solver.get_model();
      return {Verdict::Refuted, detail.str()};
    }
    solver.pop();
    solver.add(formula);
  }
  return {Verdict::Proved, ""};
}

Verdict mlir::kerf::refute(const Theorem &theorem) {
  Theorem small = theorem;
  small.state = [&](Statement &statement,
                    const std::vector<z3::expr> &results) {
    theorem.state(statement, results);
    for (const z3::expr &symbol : statement.getSymbols())
      statement.assume(-5 <= symbol && symbol <= 5);
  };
  Verdict verdict = prove(small);
  return verdict.kind == Verdict::Refuted ? verdict : prove(theorem);
}
