//===- CopyGraph.h - The data movement in a block ---------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_KERFTOVECTOR_COPYGRAPH_H
#define KERF_LIB_CONVERSION_KERFTOVECTOR_COPYGRAPH_H

#include "Conversion/KerfToVector/IndexModel.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::kerf {

/// Moves that run at one point of a block.
struct CopyJob {
  /// Either the ops that store results, which the job replaces...
  SmallVector<bufferization::MaterializeInDestinationOp> stores;
  /// ...or the one value that it computes in a new buffer, and why it needs
  /// one.
  Value intermediate;
  std::string reason;

  /// The tensors that are read, each with its buffer in the task. The
  /// destinations come before them.
  llvm::MapVector<Value, unsigned> sources;
  plan::Task task;

  /// Returns the op before which the job runs.
  Operation *getPosition() const {
    return intermediate ? intermediate.getDefiningOp() : stores.back();
  }
};

/// Returns true if `op` only rearranges elements, in a way that can be fused.
bool isCopyOp(Operation *op);

/// Returns `op` if it stores a tensor in a buffer that a plan can write.
bufferization::MaterializeInDestinationOp getAsDenseStore(Operation *op);

/// Traces the elements that `block` needs back through its copy ops, to the
/// tensors that hold them. Once the jobs have run, those ops have no other use
/// than to reshape a buffer.
std::vector<CopyJob> collectCopyJobs(Block &block, IndexModel &indices);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_KERFTOVECTOR_COPYGRAPH_H
