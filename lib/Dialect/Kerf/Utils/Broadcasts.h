//===- Broadcasts.h - kerf.broadcast as a linalg op -------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_BROADCASTS_H
#define KERF_LIB_DIALECT_KERF_UTILS_BROADCASTS_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// Replaces each `kerf.broadcast` in `root` with a `linalg.generic`.
void lowerBroadcasts(Operation *root);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_BROADCASTS_H
