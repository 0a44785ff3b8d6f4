//===- Tracer.h - Traces elements to their sources --------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_TRACER_H
#define KERF_LIB_FUSE_TRACER_H

#include "Fuse/Recipe.h"
#include "Fuse/Views.h"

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
  /// The tensor to write it to, or null for a new one.
  Value place;
  /// Whether it is a scatter, which keeps the other elements of its place.
  bool isScatter;
  SmallVector<Piece, 0> pieces = {};
  /// Those of the ops that are fused into it.
  SmallVector<Location> locs = {};
};

/// What is left of a graph. Its other ops are fused away.
struct Trace {
  /// In program order.
  std::deque<Root> roots;
  /// The ops that stay, last first, and whether each is to be read in place.
  llvm::MapVector<Operation *, bool> kept;
  /// The roots through which their users' elements could not be traced.
  DenseSet<Operation *> untraceable;
};

/// Unless it `heedsWrites`, a later pass must keep writes to memory from
/// changing tensors.
Trace traceGraph(const Graph &graph, const IndexModel &indices, Views &views,
                 Lifetimes &lifetimes, bool heedsWrites);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_TRACER_H
