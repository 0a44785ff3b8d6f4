//===- Phases.h - What must run before anything is written ------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_EXPORT_PHASES_H
#define KERF_LIB_BACKEND_EXPORT_PHASES_H

#include "mlir/IR/Block.h"
#include "mlir/IR/ValueRange.h"

namespace mlir::kerf {

/// Returns the ops of a function's `body` that can wait until `extents` are
/// known and all checks have passed, last first.
SmallVector<Operation *> findSecondPhase(Block &body, ValueRange extents);

/// Keeps the ops outside of `secondPhase` from writing to a memref argument, by
/// giving them copies.
void protectArguments(Block &body, ArrayRef<Operation *> secondPhase);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_EXPORT_PHASES_H
