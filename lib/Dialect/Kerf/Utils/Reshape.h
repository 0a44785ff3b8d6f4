//===- Reshape.h - Reshapes and casts of tensors ----------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_RESHAPE_H
#define KERF_LIB_DIALECT_KERF_UTILS_RESHAPE_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::kerf {

/// Returns the ranked tensor `value` with the extents `shape`, which must hold
/// as many elements. Copies nothing.
Value createReshape(OpBuilder &builder, Location loc, Value value,
                    ArrayRef<OpFoldResult> shape);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_RESHAPE_H
