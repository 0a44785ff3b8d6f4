//===- Calls.h - Inlines the front ends' calls ------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_CALLS_H
#define KERF_LIB_IMPORT_CALLS_H

#include "Import/FrontEnds.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// Inlines the calls of functions that hold a front end's ops, and each `tf.If`
/// with a constant condition. JAX passes even constant indices to a function.
/// Private functions that are no longer called are erased.
LogicalResult inlineCalls(ModuleOp module, const FrontEnds &frontEnds);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_CALLS_H
