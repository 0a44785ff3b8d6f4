//===- Steps.h - The steps of the passes in this folder ---------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_BUFFERS_STEPS_H
#define KERF_LIB_BACKEND_BUFFERS_STEPS_H

#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {

/// If the regions in `function` hold a long chain of index arithmetic that does
/// not depend on them, moves all such arithmetic out of them.
///
/// Upstream asks whether each operand of an affine op is a symbol. It follows
/// every path through such a chain for that, which takes exponential time.
void hoistIndexChains(func::FuncOp function);

/// Makes each tensor that is stored in a `restrict` buffer, or inserted in
/// another tensor, be computed there, wherever that overwrites no value that is
/// still needed. Takes linear time.
void computeInDestinations(func::FuncOp function,
                           const bufferization::BufferizationOptions &options);

/// As `runOneShotBufferize`, but each tensor that a loop carries gets a buffer
/// of its own.
LogicalResult bufferizeWithSeparateLoopBuffers(
    Operation *root, const bufferization::OneShotBufferizationOptions &options,
    bufferization::BufferizationState &state);

/// Adds patterns that keep upstream's canonicalization from making a
/// `memref.subview` that does not verify.
void populateStrayViewPatterns(RewritePatternSet &patterns);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_BUFFERS_STEPS_H
