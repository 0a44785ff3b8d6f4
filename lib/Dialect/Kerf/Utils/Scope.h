//===- Scope.h - The part of a host's IR that Kerf works on -----*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_SCOPE_H
#define KERF_LIB_DIALECT_KERF_UTILS_SCOPE_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// Returns true if `op` or an op around it has the attribute `kerf.skip`.
bool isSkipped(Operation *op);

/// Visits the ops in `root` that are not skipped and that are known to run on
/// the CPU, inner ones first. `visit` may erase the op that it is given.
void walkHostOps(Operation *root, function_ref<void(Operation *)> visit);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_SCOPE_H
