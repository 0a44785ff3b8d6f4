//===- Buffers.h - Between tensors and dense buffers ------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_BUFFERS_H
#define KERF_LIB_CONVERSION_BUFFERS_H

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

namespace mlir::kerf {

/// Returns the bytes that an element takes in a buffer, or nothing for a type
/// that has no agreed layout, such as i4.
std::optional<int64_t> getElementBytes(Type type);

/// Returns the row-major memref type for the storage of `type`.
MemRefType getDenseBufferType(RankedTensorType type);

/// Returns a dense buffer from which `tensor` can be read.
Value createReadBuffer(OpBuilder &builder, Location loc, Value tensor);

/// Returns the contents of a new `buffer` as a tensor that owns it.
Value createOwningTensor(OpBuilder &builder, Location loc, Value buffer);

/// Returns `op` if it stores a tensor in a dense buffer that nothing aliases,
/// so that the tensor can just as well be computed there.
bufferization::MaterializeInDestinationOp getAsResultStore(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_BUFFERS_H
