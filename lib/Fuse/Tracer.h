//===- Tracer.h - Traces elements to their sources --------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_TRACER_H
#define KERF_LIB_FUSE_TRACER_H

#include "Fuse/Node.h"
#include "Fuse/Recipe.h"

#include <deque>

namespace mlir::kerf {

/// A result of the graph that has to exist as a tensor, and what it is made of.
struct Root {
  struct Piece {
    /// A tensor or a scalar for each source of the selection.
    SmallVector<std::pair<Value, Variable>, 1> sources;
    lattice::Selection selection;
    Recipe recipe;
    Location loc;
  };

  Value value;
  /// Why it needs a buffer. This is empty if it is only stored or returned.
  std::string reason;
  /// The ops that need it, other than by a piece.
  SmallVector<Operation *> users;
  SmallVector<Piece, 0> pieces = {};
  /// Those of the ops that are fused into it.
  SmallVector<Location> locs = {};
};

/// Returns the roots of `graph`, in program order. Once they are replaced, only
/// views are left in use, and unless `fusesLoneMaps` the maps whose operands
/// are not copied.
std::deque<Root> traceRoots(const Graph &graph, const IndexModel &indices,
                            bool fusesLoneMaps);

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

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_TRACER_H
