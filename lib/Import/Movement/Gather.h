//===- Gather.h - Gathers and scatters that are grids -----------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_GATHER_H
#define KERF_LIB_IMPORT_MOVEMENT_GATHER_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/OpImporter.h"

namespace mlir::kerf {

/// What an index out of range does.
enum class Overrun : uint8_t {
  /// It is moved so that its slice fits.
  Clamps,
  /// Its update is left out.
  Drops,
  Faults,
  /// A negative one counts from the end, and any other is a fault.
  Wraps,
};

/// Says how the indices of an op select slices, under StableHLO's names.
struct Gather {
  /// Returns the gather in which each index selects on `axis` of `input`. The
  /// first `numBatchAxes` are those of the indices as well.
  static FailureOr<Gather> along(OpImporter &importer, Value input, size_t axis,
                                 Overrun overrun, int64_t numBatchAxes = 0);

  /// Returns the gather in which the last axis of the indices selects on the
  /// first axes of `input` after those of the batch.
  static FailureOr<Gather> byVectors(OpImporter &importer, Value input,
                                     Overrun overrun,
                                     unsigned indicesOperand = 1);

  /// Returns the gather in which each index stands for one element, and
  /// replaces its own position on `axis`.
  static Gather ofElements(size_t rank, size_t axis, Overrun overrun);

  SmallVector<int64_t> offsetDims;
  /// Unlike StableHLO's, these include the `operandBatchingDims`.
  SmallVector<int64_t> collapsedSliceDims;
  SmallVector<int64_t> operandBatchingDims;
  SmallVector<int64_t> indicesBatchingDims;
  SmallVector<int64_t> startIndexMap;
  int64_t indexVectorDim = 0;
  Shape sliceSizes;
  Overrun overrun = Overrun::Clamps;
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

/// Each imports `op(input, indices, ...)`, where the last axis of the indices
/// selects on the first axes of the input.
LogicalResult importGatherND(OpImporter &importer, Overrun overrun);
LogicalResult importScatterND(OpImporter &importer, Overrun overrun,
                              const Formula &combiner);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_GATHER_H
