//===- LowerQuant.h - Removes quantized types -------------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_EXPORT_LOWERQUANT_H
#define KERF_LIB_BACKEND_EXPORT_LOWERQUANT_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// Turns each `quant.qcast` and `quant.dcast` into arithmetic on the storage
/// type. Upstream's lowering of `quant.qcast` neither rounds nor clamps.
LogicalResult lowerQuantCasts(Operation *root);

/// Then replaces quantized types with their storage. No memref can hold them,
/// and upstream's `quant.scast` does not bufferize.
void eraseQuantTypes(Operation *root);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_EXPORT_LOWERQUANT_H
