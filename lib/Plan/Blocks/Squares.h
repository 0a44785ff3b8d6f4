//===- Squares.h - Transposes rows that may lie anywhere --------*- C++ -*-===//
//
// A square has as many rows as a lane has units. Interleaving the rows
// transposes it, and a wider register does that to one square in each lane.
// These blocks take an address for each row, so they suit any shape.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_BLOCKS_SQUARES_H
#define KERF_LIB_PLAN_BLOCKS_SQUARES_H

#include "Plan/Blocks/Block.h"

namespace mlir::kerf::plan {

/// Loads `width` bytes from each of `rows`, which are as many as there are
/// lanes. Stores the first lanes of all at the first of `columns`, and so on.
Block transposeLanes(ArrayRef<Address> rows, ArrayRef<Address> columns,
                     int width);

/// Fills a register of `width` for each row of a square, from one or several
/// of `parts`. Those are ordered by the lane that they begin, and then by the
/// row. Stores a register at each of `columns`.
Block transposeSquares(ArrayRef<Address> parts, ArrayRef<Address> columns,
                       int width);

/// Loads `width` bytes from each of `rows`, which are as many as a lane has
/// units. Stores a lane for each column, one after the other, at `dest`.
Block transposeIntoLanes(ArrayRef<Address> rows, const Address &dest,
                         int width);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_SQUARES_H
