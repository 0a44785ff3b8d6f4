//===- Gather.h - Gathers, scatters and updates -----------------*- C++ -*-===//
//
// A front end restates its gather or scatter in StableHLO's form, which covers
// all of them. Its record says what an index out of range does. If each
// component of the index vectors advances evenly, the selected elements are a
// Grid. A few runs of such indices become several grids.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_GATHER_H
#define KERF_LIB_IMPORT_MOVEMENT_GATHER_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/Movement/Grid.h"

namespace mlir::kerf {

/// Says how the indices of an op select slices, under StableHLO's names.
struct Gather {
  explicit Gather(OpImporter &importer)
      : overrun(getRecord(importer.getOp()).overrun) {}

  /// Returns the gather in which each index selects on `axis` of `input`. The
  /// first `numBatchAxes` are those of the indices as well.
  static FailureOr<Gather> along(OpImporter &importer, Value input, size_t axis,
                                 int64_t numBatchAxes = 0);

  /// Returns the gather in which the last axis of the indices selects on the
  /// first axes of `input` after those of the batch.
  static FailureOr<Gather> byVectors(OpImporter &importer, Value input,
                                     unsigned indicesOperand = 1);

  /// Returns the gather in which each index stands for one element, and
  /// replaces its own position on the op's `axis`.
  static FailureOr<Gather> ofElements(OpImporter &importer, RankedTensor input);

  SmallVector<int64_t> offsetDims;
  /// Unlike StableHLO's, these include the `operandBatchingDims`.
  SmallVector<int64_t> collapsedSliceDims;
  SmallVector<int64_t> operandBatchingDims;
  SmallVector<int64_t> indicesBatchingDims;
  SmallVector<int64_t> startIndexMap;
  int64_t indexVectorDim = 0;
  Shape sliceSizes;
  Overrun overrun;
  /// The indices may be shorter than the input along a batching axis.
  bool mayCoverPart = false;
  /// A scatter has its updates in the operand after this.
  unsigned indicesOperand = 1;
};

/// Adds the elements of `input` that `gather` selects as the next result.
LogicalResult addGather(OpImporter &importer, Value input,
                        const FailureOr<Gather> &gather);

/// Adds `input` with those elements replaced by the updates, or combined with
/// them.
LogicalResult addScatter(OpImporter &importer, Value input,
                         const FailureOr<Gather> &gather,
                         const Formula &combiner = nullptr);

/// Imports `op(input, indices)`, whose axis is a third operand or an attribute.
LogicalResult importGatherAlongAxis(OpImporter &importer, RankedTensor input);

/// Each imports `op(input, indices, ...)`, where the last axis of the indices
/// selects on the first axes of the input.
LogicalResult importGatherND(OpImporter &importer, RankedTensor input);
LogicalResult importScatterND(OpImporter &importer, RankedTensor input,
                              const Formula &combiner);

/// Puts operand 1 into `input` at `starts`, which are moved so that it fits.
LogicalResult addClampedUpdate(OpImporter &importer, Value input,
                               ArrayRef<Term> starts);

/// Puts `value` into the elements of `input` on `grid`, which must be in
/// bounds, if the condition `happens` holds. With a `combiner`, they become
/// what that gives for the old and the new element.
FailureOr<Value> createGridUpdate(OpImporter &importer, Value input,
                                  const Grid &grid, Value value,
                                  const Formula &combiner, const Term &happens);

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

/// Cuts a vector of constant indices, such as an order of channels, into runs
/// that advance evenly. Returns none if one grid covers them all. Only with
/// `mayNest` may that grid need two axes for them, as for [0, 1, 4, 5].
SmallVector<IndexTensor> findRuns(OpImporter &importer, const Gather &gather,
                                  const Shape &shape,
                                  const GatherIndices &indices, bool mayNest);

/// Returns the shape of what `gather` selects, if that is known to be nothing.
std::optional<Shape> getEmptyShape(const Gather &gather,
                                   const GatherIndices &indices);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_GATHER_H
