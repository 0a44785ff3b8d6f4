//===- Repairs.h - What upstream's way to LLVM gets wrong -------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_LLVM_REPAIRS_H
#define KERF_LIB_BACKEND_LLVM_REPAIRS_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// Does all arithmetic on `narrow`, which is bf16 or f16, in f32 and with the
/// same results. Of bf16, the conversions to and from f32 are left.
LogicalResult computeAsFloats(ModuleOp module, Type narrow);

/// Gives the values of type `narrow` in the LLVM dialect, which must only be
/// moved, the type i16. LLVM may widen one on its way, and then has to round
/// it.
LogicalResult moveFloatsAsBits(ModuleOp module, Type narrow);

/// Gives each index of `function` one value, even if no rule says which. An
/// undefined one could pass its check, and then be another in the access.
void removePoison(LLVM::LLVMFuncOp function);

/// Makes each exported function return a status if `malloc` fails, and free all
/// that it holds whenever it returns. Upstream's `memref.alloc` does not check
/// for null, and its deallocation knows no early return.
LogicalResult trackAllocations(ModuleOp module);

/// Makes the calls of `malloc` fit a 32-bit target. Extents keep their 64 bits
/// there, and a size that does not fit in 32 makes the allocation fail.
void narrowAllocations(ModuleOp module);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_LLVM_REPAIRS_H
