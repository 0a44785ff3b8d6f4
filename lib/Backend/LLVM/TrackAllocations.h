//===- TrackAllocations.h - No crash or leak from a buffer ------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_LLVM_TRACKALLOCATIONS_H
#define KERF_LIB_BACKEND_LLVM_TRACKALLOCATIONS_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// Makes each exported function return a status if `malloc` fails, and free all
/// that it holds whenever it returns. Upstream's `memref.alloc` does not check
/// for null, and its deallocation knows no early return.
LogicalResult trackAllocations(ModuleOp module);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_LLVM_TRACKALLOCATIONS_H
