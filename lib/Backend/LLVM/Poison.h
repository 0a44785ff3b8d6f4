//===- Poison.h - Keeps undefined values from undoing checks ----*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_LLVM_POISON_H
#define KERF_LIB_BACKEND_LLVM_POISON_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::kerf {

/// Gives each index of `function` one value, even if no rule says which. An
/// undefined one could pass its check, and then be another in the access.
void removePoison(LLVM::LLVMFuncOp function);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_LLVM_POISON_H
