//===- Graph.h - The data movement in a block -------------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_GRAPH_H
#define KERF_LIB_FUSE_GRAPH_H

#include "Fuse/Node.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::kerf {

/// A piece reads at most this many tensors.
inline constexpr size_t kMaxReads = 8;

/// The ops of a block that can be fused, in program order.
using Graph = llvm::MapVector<Operation *, Node>;

/// Asks the ops of `block` where their elements come from. Afterwards, no
/// `tensor.dim` needs the result of one that has answered.
Graph describeBlock(Block &block, IndexModel &indices);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_GRAPH_H
