//===- DenseCopy.h - Copies a tensor or a memref ----------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_DENSECOPY_H
#define KERF_LIB_DIALECT_KERF_UTILS_DENSECOPY_H

#include "mlir/IR/Builders.h"

namespace mlir::kerf {

/// Returns a new dense buffer with the elements of a ranked tensor or memref.
Value createDenseCopy(OpBuilder &builder, Location loc, Value source);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_DENSECOPY_H
