//===- IndexingMaps.h - How a linalg op reads an operand --------*- C++ -*-===//
//
// A permutation is a linalg op that only transposes or repeats its one input.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_FUSE_INDEXINGMAPS_H
#define KERF_LIB_FUSE_INDEXINGMAPS_H

#include "Lattice/Selection.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::kerf {

bool isLinalgInput(OpOperand *use);

/// Returns how often the op of `use` reads each element of it. A loop of
/// unknown length counts as `unknown`.
double countReads(OpOperand &use, int64_t unknown);

/// Returns how far `use` moves in the innermost loop of its op, or nothing if
/// that loop does not follow one of its axes.
std::optional<lattice::Polynomial>
getInnermostStride(OpOperand &use, const lattice::Point &strides);

/// Returns the map from the result of a permutation to its input.
AffineMap getSourceMap(linalg::LinalgOp op);

/// Returns the indexing maps with which the op of `use` reads the input of the
/// permutation instead, or nothing if it cannot have those.
std::optional<SmallVector<AffineMap>> getFoldedMaps(OpOperand &use);

/// Gives the op of `use` those maps. A named op may become a `linalg.generic`.
LogicalResult foldIntoUser(RewriterBase &rewriter, OpOperand &use);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_INDEXINGMAPS_H
