//===- Picks.h - The indices in the body of a piece -------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_IR_PICKS_H
#define KERF_LIB_DIALECT_KERF_IR_PICKS_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"

namespace mlir::kerf {

/// Returns the picks in the body of a piece, which may be empty.
SmallVector<PickOp> getPicks(Region &body);

/// Returns true if `position`, which is one of those of `piece`, uses a picked
/// dimension.
bool isPicked(PieceOp piece, AffineMap position);

inline bool isScatter(PieceOp piece) {
  return isPicked(piece, piece.getDestMap());
}

/// Returns the extents of the dimensions that `piece` runs through.
SmallVector<AffineExpr> getVisitedExtents(PieceOp piece);

/// Returns `values` and all values of their block that they are computed from.
DenseSet<Value> findInputs(ValueRange values);

/// Returns all values in `body` that an index is computed from.
DenseSet<Value> findIndexInputs(Region &body);

/// Checks the picks of a piece that is otherwise valid.
LogicalResult verifyPicks(PieceOp piece);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_IR_PICKS_H
