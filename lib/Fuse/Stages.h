//===- Stages.h - The stages of fusion around the trace ---------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_STAGES_H
#define KERF_LIB_FUSE_STAGES_H

#include "Fuse/Tracer.h"

namespace mlir::kerf {

/// Turns `slices`, which are any of Kerf's ops on tensors, into windows,
/// broadcasts, scatters and insertions, and returns those.
SmallVector<Operation *> resolveForBufferization(ArrayRef<Operation *> slices);

/// Moves the arithmetic of `indices` ahead of `first`, and with it the checks
/// between that op and `last`. Fails, and moves nothing, if it cannot.
LogicalResult hoistIndices(ArrayRef<OpFoldResult> indices, Operation *first,
                           Operation *last);

struct Places {
  /// Whether a tensor that goes to a `restrict` memref is put together there.
  bool mayStartInStore;
  /// The operands that have got a place.
  uint64_t count = 0;
  /// Those that could have had one, but are computed faster by themselves.
  DenseSet<Value> fasterApart = {};
};

/// Rewrites concatenations and pads of `graph`, so that operands are computed
/// in their places. If any are, the graph is out of date.
void createPlaces(const Graph &graph, const Trace &trace, Places &places);

/// Roots that one transfer computes.
struct Siblings {
  SmallVector<const Root *> roots;
  /// Where it goes. All that its pieces use is defined by then.
  Block::iterator position;
};

/// Groups the roots that read the same stretch of a tensor, and those that the
/// block only hands over, as far as they can be computed at one point. Moves
/// index arithmetic up to that point.
std::vector<Siblings> findSiblings(Block &block, const std::deque<Root> &roots,
                                   const IndexModel &indices);

/// Creates the transfer of `siblings`, unless they have no elements to copy.
/// Appends each root, with the value that replaces it, to `replacements`. With
/// `explained`, it records why its buffers are needed.
TransferOp
createTransfer(Block &block, const Siblings &siblings,
               const IndexModel &indices, const Places *explained,
               SmallVectorImpl<std::pair<Value, Value>> &replacements);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_STAGES_H
