//===- Buffers.h - Between tensors and dense buffers ------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_BUFFERS_H
#define KERF_LIB_DIALECT_KERF_UTILS_BUFFERS_H

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

namespace mlir::kerf {

/// Returns the bytes that an element takes in a buffer, or nothing for a type
/// that has no agreed layout, such as i4.
std::optional<int64_t> getElementBytes(Type type);

/// Returns the row-major memref type for the storage of `type`.
MemRefType getDenseBufferType(RankedTensorType type);

/// Returns a buffer from which `tensor` can be read. It is dense, unless
/// `tensor` is a view of a strided one.
Value createReadBuffer(OpBuilder &builder, Location loc, Value tensor);

/// Returns the contents of a new `buffer` as a tensor that owns it.
Value createOwningTensor(OpBuilder &builder, Location loc, Value buffer);

/// Stores `tensor` in `buffer`, which nothing aliases, so that the tensor can
/// just as well be computed there.
void createStore(OpBuilder &builder, Location loc, Value tensor, Value buffer);

/// Returns `op` if it is such a store.
bufferization::MaterializeInDestinationOp getAsStore(Operation *op);

/// Returns the only user of `op`, if that is such a store in the same block.
bufferization::MaterializeInDestinationOp getOnlyStore(Operation *op);

/// Returns true if `op` may change the memory behind a tensor.
bool mayOverwrite(Operation *op);

/// Returns a new dense buffer with the elements of a ranked tensor or memref.
Value createDenseCopy(OpBuilder &builder, Location loc, Value source);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_BUFFERS_H
