//===- Views.h - What can be read where it lies -----------------*- C++ -*-===//
//
// The cheapest copy is none. A forward slice can be a view of its source, and a
// transpose or a broadcast can become part of its user's indexing map. That is
// chosen unless the user would then walk through memory in a way that costs
// more than the copy.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_FUSE_VIEWS_H
#define KERF_LIB_FUSE_VIEWS_H

#include "Fuse/Lifetimes.h"

namespace mlir::kerf {

/// What becomes of an op whose result is still needed after fusion.
enum class Fate : uint8_t {
  /// It stays as it is.
  Stays,
  /// Its users read its source instead; see `readInPlace`.
  IsReadInPlace,
  /// A transfer writes it, because it has to exist.
  IsNeeded,
  /// A transfer writes it, because its users would be slower without that.
  IsFaster,
};

/// Decides which tensors of a graph are worth writing out.
class Views {
public:
  /// With `fusesLoneOps`, nothing is left for a host's own fusion.
  Views(const Graph &graph, const IndexModel &indices, Lifetimes &lifetimes,
        bool fusesLoneOps);

  /// `uses` are those that fusion leaves. Ask for later ops first.
  Fate decide(Operation *op, ArrayRef<OpOperand *> uses);

  /// Rewrites an op of that fate. Returns true if it is gone. Call it for later
  /// ops first, once the graph is no longer needed.
  bool readInPlace(Operation *op) const;

private:
  enum class Role : uint8_t {
    /// It has to be written by someone, as a concatenation does.
    Copy,
    Map,
    /// The host bufferizes it without a copy.
    View,
    /// It only repeats its source, as a pad of no width does.
    Identity,
    /// A window that could be a `tensor.extract_slice`.
    Slice,
    /// A transpose or a broadcast that could be part of an indexing map.
    Permutation,
  };
  struct Facts {
    Role role = Role::Copy;
    lattice::Point shape;
    /// Of the result, in elements, if the op is not written out.
    lattice::Point strides;
    /// Whether the op or the views and maps before it begin at a copy, at a
    /// slice or a permutation, and at one of those with short rows.
    bool hasCopy = false, hasMovement = false, hasShortRows = false;
    /// Whether it is a copy of which only slices are used, and no more than
    /// all.
    bool isOnlySliced = false;
    /// For a reshape: whether it and its users do without a dense source.
    bool takesView = true;
    /// If the op stays, where its source may be read for the last time.
    Position lastRead = 0;
  };

  Role getRole(Operation *op, const FusibleOp &node) const;
  void describe(Operation *op, const FusibleOp &node);
  bool isOnlySliced(Operation *op) const;
  bool takesView(OpOperand &use) const;
  Position getLastRead(OpOperand &use) const;
  bool canFold(OpOperand &use) const;

  const Graph &graph;
  const IndexModel &indices;
  Lifetimes &lifetimes;
  bool fusesLoneOps;
  DenseMap<Operation *, Facts> facts;
};

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_VIEWS_H
