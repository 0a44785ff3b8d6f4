//===- Proof.h - Proofs about extents ---------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_INDICES_PROOF_H
#define KERF_LIB_IMPORT_INDICES_PROOF_H

#include "kerf/Dialect/Kerf/IR/TermMapping.h"

namespace mlir::kerf {

/// Returns true if `condition` holds in every call that gets past the checks
/// before the insertion point of `builder`. May leave unused ops there.
bool isAlwaysTrue(OpBuilder &builder, Location loc, TermMapping &terms,
                  const Term &condition);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_PROOF_H
