//===- Lifetimes.h - How long a source keeps its elements -------*- C++ -*-===//
//
// A fused op reads its source later than it would have by itself. That is wrong
// if the memory behind the source is written or freed in between. If the source
// is updated in place, bufferization would have to copy all of it, or fails.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_FUSE_LIFETIMES_H
#define KERF_LIB_FUSE_LIFETIMES_H

#include "Fuse/Node.h"

namespace mlir::kerf {

/// A position in a block: 0 for its first op, and so on.
using Position = size_t;

class Lifetimes {
public:
  /// Stands for anywhere after the block.
  static constexpr Position kLater = std::numeric_limits<Position>::max() - 1;
  static constexpr Position kNever = kLater + 1;

  /// `tensorsMayChange` says that the function has tensors in memory that it
  /// also writes or frees.
  Lifetimes(Block &block, const Graph &graph, bool tensorsMayChange);

  /// Returns the position of `op`, or of the op of the block that holds it.
  Position getPosition(Operation *op) const;

  /// Returns where memory is next written or freed after `op`.
  Position getNextWrite(Operation *op) const;

  /// Returns where a source of `op` is next updated in place.
  Position getNextUpdate(Operation *op, const Node &node);

private:
  Block &block;
  const Graph &graph;
  DenseMap<Operation *, Position> positions;
  SmallVector<Position> writes;
  DenseMap<Value, SmallVector<Position>> updates;
};

/// Returns true if `function` has tensors in memory that it writes or frees.
bool mayChangeTensors(Operation *function);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_LIFETIMES_H
