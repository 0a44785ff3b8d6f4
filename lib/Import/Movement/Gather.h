//===- Gather.h - Gathers, scatters and updates -----------------*- C++ -*-===//
//
// A front end restates its gather or scatter in StableHLO's form, which covers
// all of them. Its record says what an index out of range does. Any indices
// give a Lookup. If each component of the index vectors advances
// evenly, the selected elements are a Grid instead.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_GATHER_H
#define KERF_LIB_IMPORT_MOVEMENT_GATHER_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/Movement/Grid.h"
#include "Import/Movement/Lookup.h"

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
  /// axes of `input` that follow the first `numBatchAxes`.
  static FailureOr<Gather> byVectors(OpImporter &importer, Value input,
                                     int64_t numBatchAxes = 0,
                                     unsigned indicesOperand = 1);

  /// Returns the gather in which each index stands for one element, and
  /// replaces its own position on the op's `axis`.
  static FailureOr<Gather> ofElements(OpImporter &importer, RankedTensor input);

  Type getIndexType(OpImporter &importer) const {
    return getElementTypeOrSelf(importer.getOp()->getOperand(indicesOperand));
  }

  /// Returns true if an index that stays out of range is an error.
  bool faults() const {
    return overrun == Overrun::Faults || overrun == Overrun::Wraps;
  }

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
  unsigned indicesOperand = 1;
  /// Only a scatter has this.
  unsigned updatesOperand = 2;
};

/// Adds the elements of `input` that `gather` selects as the next result.
LogicalResult addGather(OpImporter &importer, Value input,
                        const FailureOr<Gather> &gather);

/// Creates `input` with those elements replaced by the updates, or combined
/// with them.
FailureOr<Value> scatterInto(OpImporter &importer, Value input,
                             FailureOr<Gather> gather,
                             const Formula &combiner = nullptr);

/// Adds `input` with a prefix of `sequenceAxis` reversed. Operand 1 has its
/// length for each position on `batchAxis`.
LogicalResult addReversedSequences(OpImporter &importer, Value input,
                                   int64_t batchAxis, int64_t sequenceAxis);

/// Returns an operand that is a vector of integers, as data.
FailureOr<RankedTensor> readIndexVector(OpImporter &importer, unsigned operand,
                                        StringRef name);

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

/// What indices that advance evenly select.
struct EvenIndices {
  Grid grid;
  /// The condition that they are not dropped.
  Term isKept;
  /// If only a call can tell whether they are a grid: an axis of the result,
  /// and how much of it is left to a lookup. That is all or nothing.
  std::optional<std::pair<size_t, Term>> rest = std::nullopt;
};

/// Returns the grid that the indices make of an input of `shape`.
FailureOr<EvenIndices> getGrid(OpImporter &importer, Gather gather,
                               const Shape &shape,
                               const GatherIndices &indices);

/// Returns the lookup that any indices make of an input of `shape`.
FailureOr<Lookup> getLookup(OpImporter &importer, const Gather &gather,
                            const Shape &shape, const GatherIndices &indices);

/// Returns one component of the index vectors in `list`. Where constants decide
/// it, the rule for indices has been applied.
IndexTensor listComponent(OpImporter &importer, const Gather &gather,
                          const Shape &shape, const IndexTensor &list,
                          size_t component);

/// Lays out one value for each axis of the input, and one for each axis of the
/// indices, as the axes of the result.
template <typename T>
SmallVector<T> arrangeAxes(const Gather &gather, ArrayRef<T> ofInput,
                           ArrayRef<T> ofIndices) {
  SmallVector<T> result;
  for (auto [axis, value] : llvm::enumerate(ofIndices))
    if (int64_t(axis) != gather.indexVectorDim)
      result.push_back(value);
  const int64_t *offsetDim = gather.offsetDims.begin();
  for (auto [axis, value] : llvm::enumerate(ofInput))
    if (!llvm::is_contained(gather.collapsedSliceDims, axis))
      result.insert(result.begin() + *offsetDim++, value);
  return result;
}

/// Demands that `count` indices fit a batching axis of the input, of `shape`.
void requireBatchCount(OpImporter &importer, const Gather &gather,
                       const Shape &shape, int64_t axis, const Term &count);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_GATHER_H
