//===- Rehearsal.h - Runs the checks of a loop ahead of it ------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_REHEARSAL_H
#define KERF_LIB_BACKEND_FAULTS_REHEARSAL_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// Moves all checks inside `root` to a copy of its loops and branches, which
/// comes before it and computes nothing else. Fails, and leaves the checks, if
/// one depends on what `root` carries between iterations or writes.
LogicalResult rehearseChecks(Operation *root);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_REHEARSAL_H
