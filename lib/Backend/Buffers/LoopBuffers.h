//===- LoopBuffers.h - Keeps the tensors of a loop apart --------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_BUFFERS_LOOPBUFFERS_H
#define KERF_LIB_BACKEND_BUFFERS_LOOPBUFFERS_H

#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"

namespace mlir::kerf {

/// As `runOneShotBufferize`, but each tensor that a loop carries gets a buffer
/// of its own.
LogicalResult bufferizeWithSeparateLoopBuffers(
    Operation *root, const bufferization::OneShotBufferizationOptions &options,
    bufferization::BufferizationState &state);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_BUFFERS_LOOPBUFFERS_H
