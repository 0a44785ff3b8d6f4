//===- GatherGrid.h - From a gather's indices to a grid ---------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_GATHERGRID_H
#define KERF_LIB_IMPORT_MOVEMENT_GATHERGRID_H

#include "Import/Movement/Gather.h"
#include "Import/Movement/Grid.h"

namespace mlir::kerf {

/// The indices of a gather or a scatter.
struct GatherIndices {
  SmallVector<int64_t> shape;
  /// Null if they are too many, or their number is dynamic.
  const IndexTensor *list = nullptr;
};

/// Returns the grid that the indices make of an input of `shape`, and the
/// condition that they are not dropped.
FailureOr<std::pair<Grid, Term>> getGrid(OpImporter &importer, Gather gather,
                                         const Shape &shape,
                                         const GatherIndices &indices);

/// Returns the parts of a vector of constant indices that does not advance
/// evenly as a whole, such as an order of channels, or else nothing. One that
/// `mayNest` is also whole if it is like [0, 1, 4, 5].
SmallVector<IndexTensor> findRuns(OpImporter &importer, const Gather &gather,
                                  const Shape &shape,
                                  const GatherIndices &indices, bool mayNest);

/// Returns the shape of what `gather` selects, if that is known to be nothing.
std::optional<Shape> getEmptyShape(const Gather &gather,
                                   const GatherIndices &indices);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_GATHERGRID_H
