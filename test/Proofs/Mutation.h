//===- Mutation.h - Seeds faults in terms -----------------------*- C++ -*-===//

#ifndef KERF_TEST_PROOFS_MUTATION_H
#define KERF_TEST_PROOFS_MUTATION_H

#include "kerf/Index/Term.h"

#include <string>

namespace mlir::kerf {

struct Mutant {
  std::string fault;
  std::vector<Term> terms;
};

/// Returns a copy of `terms` for each fault that one of their operations can be
/// given: an off-by-one, a wrong or missing clamp, or a reversed choice.
std::vector<Mutant> getMutants(const std::vector<Term> &terms);

} // namespace mlir::kerf

#endif // KERF_TEST_PROOFS_MUTATION_H
