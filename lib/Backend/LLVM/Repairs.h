//===- Repairs.h - What upstream's way to LLVM gets wrong -------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_LLVM_REPAIRS_H
#define KERF_LIB_BACKEND_LLVM_REPAIRS_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// Does all arithmetic on bf16 in f32, with the same results. Only conversions
/// between those two types are left.
LogicalResult computeBFloatsAsFloats(ModuleOp module);

/// Gives the bf16 values of the LLVM dialect, which must only be moved, the
/// type i16. LLVM may widen a bf16 on its way, and then has to round it.
LogicalResult moveBFloatsAsBits(ModuleOp module);

/// Gives each index of `function` one value, even if no rule says which. An
/// undefined one could pass its check, and then be another in the access.
void removePoison(LLVM::LLVMFuncOp function);

/// Makes each exported function return a status if `malloc` fails, and free all
/// that it holds whenever it returns. Upstream's `memref.alloc` does not check
/// for null, and its deallocation knows no early return.
LogicalResult trackAllocations(ModuleOp module);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_LLVM_REPAIRS_H
