//===- Strides.h - How the elements of a view lie ---------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_STRIDES_H
#define KERF_LIB_FUSE_STRIDES_H

#include "Lattice/Selection.h"
#include "mlir/IR/Value.h"

namespace mlir::kerf {

/// Elements at equal distances.
struct Run {
  lattice::Polynomial count, stride;
};

lattice::Point getDenseStrides(const lattice::Point &shape);

/// Merges the axes that continue each other. The innermost comes first.
SmallVector<Run> getRuns(const lattice::Point &shape,
                         const lattice::Point &strides);

/// Returns true if no two elements are neighbours.
bool isStrided(ArrayRef<Run> runs);

bool isDense(ArrayRef<Run> runs);

/// Returns true if a plain loop would be slow on `tensor`, which lies in
/// `runs`.
bool hasShortRows(ArrayRef<Run> runs, Value tensor);

/// Gives `runs` the axes of `shape`. Fails if one is not seen to lie in a run.
LogicalResult reshapeRuns(ArrayRef<Run> runs, const lattice::Point &shape,
                          lattice::Point &strides);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_STRIDES_H
