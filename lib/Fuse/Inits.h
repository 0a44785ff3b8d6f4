//===- Inits.h - Ops that are told where to write ---------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_INITS_H
#define KERF_LIB_FUSE_INITS_H

#include "Fuse/Node.h"

namespace mlir::kerf {

/// The tensors that have to stay in the buffer that they are in: those that a
/// loop carries, the views that are put back, and all that is computed in them.
using BoundTensors = DenseSet<Value>;

BoundTensors findBoundTensors(Block &block);

/// Returns true if the op of `init` is told where to write, and does not just
/// take any tensor of the right shape.
bool isPlace(OpOperand &init, const BoundTensors &bound);

/// Returns true if nothing that leads to the op of `init` reads its buffer, so
/// that a transfer from any of that can write there.
bool isOnlyWritten(OpOperand &init, const Node &node);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_INITS_H
