//===- BFloats.h - bf16 without help from a library -------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_LLVM_BFLOATS_H
#define KERF_LIB_BACKEND_LLVM_BFLOATS_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// Does all arithmetic on bf16 in f32, with the same results. Only conversions
/// between those two types are left.
LogicalResult computeBFloatsAsFloats(ModuleOp module);

/// Gives the bf16 values of the LLVM dialect, which must only be moved, the
/// type i16. LLVM may widen a bf16 on its way, and then has to round it.
LogicalResult moveBFloatsAsBits(ModuleOp module);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_LLVM_BFLOATS_H
