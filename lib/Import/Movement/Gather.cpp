//===- Gather.cpp - Imports gathers and scatters --------------------------===//

#include "Import/Movement/Gather.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/CommonOps.h"
#include "Import/Movement/Rearrangements.h"

using namespace mlir;
using namespace mlir::kerf;

static bool holdsIndices(RankedTensorType type) {
  return isScalarInteger(type.getElementType()) &&
         !type.getElementType().isInteger(1);
}

FailureOr<RankedTensor>
kerf::readIndexVector(OpImporter &importer, unsigned operand, StringRef name) {
  FailureOr<RankedTensor> vector = importer.readData(operand);
  if (succeeded(vector) &&
      (vector->getType().getRank() != 1 || !holdsIndices(vector->getType())))
    return importer.malformed() << name << " is of type " << vector->getType()
                                << ", but must be a vector of integers";
  return vector;
}

static FailureOr<GatherIndices> readGatherIndices(OpImporter &importer,
                                                  unsigned operand) {
  Value indices = importer.getOp()->getOperand(operand);
  auto type = dyn_cast<RankedTensorType>(lookThroughCasts(indices).getType());
  if (type && holdsIndices(type) && !importer.canList(indices))
    return GatherIndices{llvm::to_vector(type.getShape())};
  auto list = importer.readIndexTensor(operand, "start_indices");
  if (failed(list))
    return failure();
  return GatherIndices{(*list)->shape, *list};
}

/// Returns the gather whose indices select on `indexed`, and share `batched`
/// with the input. It has no offset axes yet.
static Gather selectOn(OpImporter &importer, ArrayRef<int64_t> indexed,
                       ArrayRef<int64_t> batched, Shape shape) {
  Gather gather(importer);
  gather.startIndexMap.assign(indexed);
  gather.operandBatchingDims.assign(batched);
  gather.indicesBatchingDims.assign(batched);
  gather.sliceSizes = std::move(shape);
  for (int64_t axis : llvm::concat<const int64_t>(batched, indexed)) {
    gather.collapsedSliceDims.push_back(axis);
    gather.sliceSizes[axis] = 1;
  }
  return gather;
}

FailureOr<Gather> Gather::along(OpImporter &importer, Value input, size_t axis,
                                int64_t numBatchAxes) {
  FailureOr<GatherIndices> indices = readGatherIndices(importer, 1);
  if (failed(indices))
    return failure();
  auto rank = int64_t(indices->shape.size());
  if (numBatchAxes < 0)
    numBatchAxes += rank;
  if (numBatchAxes < 0 || numBatchAxes > std::min(rank, int64_t(axis)))
    return importer.malformed() << "batch_dims is out of range";
  Gather gather = selectOn(importer, int64_t(axis),
                           llvm::to_vector(llvm::seq(numBatchAxes)),
                           importer.getShape(input));
  gather.indexVectorDim = rank;
  for (int64_t kept :
       llvm::seq(numBatchAxes, int64_t(gather.sliceSizes.size()) - 1))
    gather.offsetDims.push_back(
        kept < int64_t(axis) ? kept : kept + rank - numBatchAxes);
  return gather;
}

FailureOr<Gather> Gather::byVectors(OpImporter &importer, Value input,
                                    int64_t numBatchAxes,
                                    unsigned indicesOperand) {
  FailureOr<GatherIndices> indices =
      readGatherIndices(importer, indicesOperand);
  if (failed(indices))
    return failure();
  Shape shape = importer.getShape(input);
  auto rank = int64_t(shape.size());
  if (numBatchAxes < 0 || numBatchAxes > rank)
    return importer.malformed() << "batch_dims is out of range";
  int64_t length = indices->shape.empty() ? -1 : indices->shape.back();
  if (length < 0 || length > rank - numBatchAxes)
    return importer.unsupported()
           << "its indices are no vectors of a constant length of at most "
           << rank - numBatchAxes;
  int64_t end = numBatchAxes + length;
  Gather gather =
      selectOn(importer, llvm::to_vector(llvm::seq(numBatchAxes, end)),
               llvm::to_vector(llvm::seq(numBatchAxes)), shape);
  gather.indicesOperand = indicesOperand;
  gather.updatesOperand = indicesOperand + 1;
  gather.indexVectorDim = int64_t(indices->shape.size()) - 1;
  for (int64_t kept : llvm::seq(rank - end))
    gather.offsetDims.push_back(gather.indexVectorDim + kept);
  return gather;
}

FailureOr<Gather> Gather::ofElements(OpImporter &importer, RankedTensor input) {
  int64_t rank = input.getType().getRank();
  FailureOr<size_t> axis = importer.readAxisAttr("axis", 0, rank);
  if (failed(axis))
    return failure();
  auto others = llvm::to_vector(llvm::seq(rank));
  llvm::erase(others, int64_t(*axis));
  Gather gather = selectOn(importer, int64_t(*axis), others, Shape(rank));
  gather.indexVectorDim = rank;
  gather.mayCoverPart = true;
  return gather;
}

static void checkAxes(OpImporter &importer, StringRef name,
                      ArrayRef<int64_t> axes, int64_t rank) {
  for (int64_t axis : axes)
    if (!importer.hasFailed() &&
        (axis < 0 || axis >= rank || llvm::count(axes, axis) > 1))
      importer.malformed() << name << " has " << axis
                           << ", but must have distinct axes in "
                           << "[0, " << rank << ")";
}

static LogicalResult checkGather(OpImporter &importer, const Gather &gather,
                                 const Shape &shape,
                                 ArrayRef<int64_t> indicesShape) {
  auto rank = int64_t(shape.size());
  auto indicesRank = int64_t(indicesShape.size());
  checkAxes(importer, "index_vector_dim", gather.indexVectorDim,
            indicesRank + 1);
  bool hasVectorAxis = gather.indexVectorDim < indicesRank;
  int64_t resultRank =
      indicesRank - hasVectorAxis + int64_t(gather.offsetDims.size());
  checkAxes(importer, "offset_dims", gather.offsetDims, resultRank);
  checkAxes(importer, "collapsed_slice_dims", gather.collapsedSliceDims, rank);
  checkAxes(importer, "start_index_map", gather.startIndexMap, rank);
  checkAxes(importer, "start_indices_batching_dims", gather.indicesBatchingDims,
            indicesRank);
  if (importer.hasFailed())
    return failure();
  auto isBatched = [&](int64_t axis) {
    return llvm::is_contained(gather.operandBatchingDims, axis);
  };
  if (gather.operandBatchingDims.size() != gather.indicesBatchingDims.size() ||
      llvm::any_of(gather.startIndexMap, isBatched) ||
      llvm::is_contained(gather.indicesBatchingDims, gather.indexVectorDim))
    return importer.malformed()
           << "its batching dimensions do not fit its index vectors";
  if (!llvm::is_sorted(gather.offsetDims))
    return importer.malformed() << "offset_dims is not sorted";
  if (gather.offsetDims.size() + gather.collapsedSliceDims.size() !=
      shape.size())
    return importer.malformed()
           << "offset_dims and collapsed_slice_dims do not add up to the rank "
           << rank;
  int64_t length = hasVectorAxis ? indicesShape[gather.indexVectorDim] : 1;
  if (ShapedType::isDynamic(length))
    return importer.unsupported() << "its index vectors have a dynamic length";
  if (length != int64_t(gather.startIndexMap.size()))
    return importer.malformed()
           << "start_index_map has length " << gather.startIndexMap.size()
           << ", but the index vectors have length " << length;
  for (auto [axis, extent, size] : llvm::enumerate(shape, gather.sliceSizes)) {
    if (isBatched(int64_t(axis)))
      continue;
    bool isCollapsed = llvm::is_contained(gather.collapsedSliceDims, axis);
    if (isCollapsed && !size.is(0))
      importer.require(isEqual(size, 1), Fault::ExtentMismatch,
                       "collapses axis " + Twine(axis) + ", whose slice size" +
                           mention(size) + " is not 1");
    // Unless it is clamped, an index on an empty axis is just out of range.
    if (!isCollapsed || gather.overrun == Overrun::Clamps)
      requireSliceSize(importer, axis, size, extent);
  }
  return failure(importer.hasFailed());
}

void kerf::requireBatchCount(OpImporter &importer, const Gather &gather,
                             const Shape &shape, int64_t axis,
                             const Term &count) {
  importer.require(gather.mayCoverPart ? negate(isLess(shape[axis], count))
                                       : isEqual(shape[axis], count),
                   Fault::ExtentMismatch,
                   "the number of its indices does not fit axis " +
                       Twine(axis));
}

/// Returns the shape of what `gather` selects, if that is known to be nothing.
static std::optional<Shape> getEmptyShape(OpImporter &importer,
                                          const Gather &gather,
                                          const GatherIndices &indices) {
  Value tensor =
      lookThroughCasts(importer.getOp()->getOperand(gather.indicesOperand));
  Shape counts = indices.list
                     ? Shape(indices.shape.begin(), indices.shape.end())
                     : importer.getShape(tensor);
  SmallVector<Term> shape =
      arrangeAxes<Term>(gather, gather.sliceSizes, counts);
  if (llvm::none_of(shape, [](const Term &extent) { return extent.is(0); }))
    return std::nullopt;
  return Shape(shape.begin(), shape.end());
}

static FailureOr<GatherIndices> readChecked(OpImporter &importer,
                                            const FailureOr<Gather> &gather,
                                            const Shape &shape) {
  if (failed(gather))
    return failure();
  FailureOr<GatherIndices> indices =
      readGatherIndices(importer, gather->indicesOperand);
  if (failed(indices) ||
      failed(checkGather(importer, *gather, shape, indices->shape)))
    return failure();
  return indices;
}

LogicalResult kerf::addGather(OpImporter &importer, Value input,
                              const FailureOr<Gather> &gather) {
  Shape shape = importer.getShape(input);
  FailureOr<GatherIndices> indices = readChecked(importer, gather, shape);
  if (failed(indices))
    return failure();
  if (std::optional<Shape> empty = getEmptyShape(importer, *gather, *indices))
    return importer.addResult(createEmpty(importer, input, *empty));
  for (int64_t axis : gather->collapsedSliceDims)
    if (gather->sliceSizes[axis].is(0) &&
        !llvm::is_contained(gather->operandBatchingDims, axis))
      return importer.unsupported() << "it collapses an axis of slice size 0";
  auto addEven = [&] {
    FailureOr<EvenIndices> even = getGrid(importer, *gather, shape, *indices);
    if (failed(even))
      return failure();
    importer.assume(even->isKept, Fault::IndexOutOfRange, "it selects zeros");
    if (!even->rest)
      return addGrid(importer, input, even->grid);
    FailureOr<Lookup> lookup = getLookup(importer, *gather, shape, *indices);
    if (failed(lookup))
      return failure();
    Shape counts = lookup->counts;
    auto [axis, count] = *even->rest;
    lookup->shorten(importer, axis, count);
    FailureOr<Value> first = createGrid(importer, input, even->grid);
    FailureOr<Value> rest = createLookup(importer, input, *lookup);
    if (failed(first) || failed(rest))
      return failure();
    return importer.addResult(castToShape(
        importer, createConcat(importer, axis, {*first, *rest}), counts));
  };
  if (!importer.isStandalone())
    return addEven();
  if (succeeded(importer.attempt(addEven)))
    return success();
  FailureOr<Lookup> lookup = getLookup(importer, *gather, shape, *indices);
  if (failed(lookup))
    return failure();
  return importer.addResult(createLookup(importer, input, *lookup));
}

/// Moves the axes of the windows to the end of `updates`, if windows can
/// overlap. Each is then finished before the next begins.
static FailureOr<Value> putWindowsLast(OpImporter &importer, Gather &gather,
                                       RankedTensor updates) {
  if (llvm::all_of(gather.startIndexMap,
                   [&](int64_t axis) { return gather.sliceSizes[axis].is(1); }))
    return Value(updates);
  SmallVector<Term> permutation;
  for (int64_t axis : llvm::seq(updates.getType().getRank()))
    if (!llvm::is_contained(gather.offsetDims, axis))
      permutation.emplace_back(axis);
  for (int64_t &axis : gather.offsetDims)
    permutation.emplace_back(std::exchange(axis, int64_t(permutation.size())));
  return createTranspose(importer, updates, permutation);
}

/// Does the work of `scatterInto`, if the indices advance evenly.
static FailureOr<Value> updateEvenly(OpImporter &importer, Value input,
                                     const Gather &gather,
                                     const GatherIndices &indices,
                                     Value updates, const Formula &combiner) {
  Shape shape = importer.getShape(input);
  FailureOr<EvenIndices> even = getGrid(importer, gather, shape, indices);
  if (failed(even))
    return failure();
  if (!even->rest)
    return createGridUpdate(importer, input, even->grid, updates, combiner,
                            even->isKept);
  FailureOr<Lookup> lookup = getLookup(importer, gather, shape, indices);
  if (failed(lookup))
    return failure();
  requireUpdateShape(importer, updates, lookup->counts);
  if (importer.hasFailed())
    return failure();
  auto [axis, count] = *even->rest;
  auto takeFirst = [&, axis = axis](const Term &some) {
    return createRange(importer, updates, axis, {0, some, 1});
  };
  FailureOr<Value> updated = createGridUpdate(
      importer, input, even->grid, takeFirst(even->grid.axes[axis].count),
      combiner, even->isKept);
  if (failed(updated))
    return failure();
  lookup->shorten(importer, axis, count);
  return createScatter(importer, *updated, *lookup, takeFirst(count), combiner);
}

FailureOr<Value> kerf::scatterInto(OpImporter &importer, Value input,
                                   FailureOr<Gather> gather,
                                   const Formula &combiner) {
  Shape shape = importer.getShape(input);
  FailureOr<GatherIndices> indices = readChecked(importer, gather, shape);
  if (failed(indices))
    return failure();
  auto value = importer.readData(gather->updatesOperand);
  if (failed(value))
    return failure();
  if (std::optional<Shape> empty = getEmptyShape(importer, *gather, *indices)) {
    requireUpdateShape(importer, *value, *empty);
    return input;
  }
  FailureOr<Value> result;
  auto updateGrid = [&] {
    result = updateEvenly(importer, input, *gather, *indices, *value, combiner);
    return success(succeeded(result));
  };
  if (succeeded(importer.attempt(updateGrid)))
    return result;
  size_t rank = gather->offsetDims.size() + indices->shape.size() -
                (gather->indexVectorDim < int64_t(indices->shape.size()));
  if (value->getType().getRank() != int64_t(rank))
    return importer.malformed()
           << "the update has rank " << value->getType().getRank()
           << ", but must have rank " << rank;
  FailureOr<Value> updates = putWindowsLast(importer, *gather, *value);
  FailureOr<Lookup> lookup = getLookup(importer, *gather, shape, *indices);
  if (failed(updates) || failed(lookup))
    return failure();
  return createScatter(importer, input, *lookup, *updates, combiner);
}

LogicalResult kerf::addReversedSequences(OpImporter &importer, Value input,
                                         int64_t batchAxis,
                                         int64_t sequenceAxis) {
  Shape shape = importer.getShape(input);
  if (batchAxis == sequenceAxis || size_t(batchAxis) >= shape.size() ||
      size_t(sequenceAxis) >= shape.size())
    return importer.malformed()
           << "its axes " << batchAxis << " and " << sequenceAxis
           << " are not two of " << shape.size();
  auto lengths = readIndexVector(importer, 1, "the list of lengths");
  if (failed(lengths))
    return failure();
  importer.require(
      isEqual(importer.getShape(*lengths).front(), shape[batchAxis]),
      Fault::ExtentMismatch, "it needs a length for each sequence");
  if (importer.hasFailed())
    return failure();
  // Any length that does not fit makes the first index out of range.
  Value table =
      computeTable(importer, {shape[batchAxis], shape[sequenceAxis]},
                   mapAlong(*lengths, 0, 2),
                   [](ArrayRef<Number> position, ArrayRef<Number> elements) {
                     const Number &step = position.back(),
                                  &length = elements.front();
                     return select(step < length, length - 1 - step,
                                   select(length < 0, -1, step));
                   });
  Lookup lookup = Lookup::getWhole(shape);
  lookup.coordinates[sequenceAxis] = {
      std::nullopt, mapAlong(table, {batchAxis, sequenceAxis}, shape.size())};
  return importer.addResult(createLookup(importer, input, lookup));
}
