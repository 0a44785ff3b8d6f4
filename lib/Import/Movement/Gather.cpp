//===- Gather.cpp - Imports gathers and scatters --------------------------===//

#include "Import/Movement/Gather.h"
#include "Import/CommonOps.h"

using namespace mlir;
using namespace mlir::kerf;

static FailureOr<GatherIndices> readGatherIndices(OpImporter &importer,
                                                  unsigned operand) {
  Value indices = importer.getOp()->getOperand(operand);
  auto type = dyn_cast<RankedTensorType>(indices.getType());
  if (type && isScalarInteger(type.getElementType()) &&
      !importer.canList(indices))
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
                                    unsigned indicesOperand) {
  FailureOr<GatherIndices> indices =
      readGatherIndices(importer, indicesOperand);
  int64_t first = importer.readIntegerAttr("batch_dims", 0);
  if (failed(indices))
    return failure();
  Shape shape = importer.getShape(input);
  auto rank = int64_t(shape.size());
  if (first < 0 || first > rank)
    return importer.malformed() << "batch_dims is out of range";
  int64_t length = indices->shape.empty() ? -1 : indices->shape.back();
  if (length < 0 || length > rank - first)
    return importer.unsupported()
           << "its indices are no vectors of a constant length of at most "
           << rank - first;
  int64_t end = first + length;
  Gather gather = selectOn(importer, llvm::to_vector(llvm::seq(first, end)),
                           llvm::to_vector(llvm::seq(first)), shape);
  gather.indicesOperand = indicesOperand;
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
    if (!size.is(0) && llvm::is_contained(gather.collapsedSliceDims, axis))
      importer.require(isEqual(size, 1), Fault::ExtentMismatch,
                       "collapses axis " + Twine(axis) + ", whose slice size" +
                           mention(size) + " is not 1");
    requireSliceSize(importer, axis, size, extent);
  }
  return failure(importer.hasFailed());
}

/// Returns the axis of the slices along which a vector of indices runs.
static size_t getRunAxis(const Gather &gather) {
  size_t axis = 0;
  while (llvm::is_contained(gather.offsetDims, int64_t(axis)))
    ++axis;
  return axis;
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
  if (std::optional<Shape> empty = getEmptyShape(*gather, *indices))
    return importer.addResult(createEmpty(importer, input, *empty));
  SmallVector<Value> parts;
  for (const IndexTensor &run :
       findRuns(importer, *gather, shape, *indices, /*mayNest=*/true)) {
    FailureOr<Value> part;
    if (auto grid = getGrid(importer, *gather, shape, {run.shape, &run});
        succeeded(grid))
      part = createGrid(importer, input, grid->first);
    if (failed(part))
      return failure();
    parts.push_back(*part);
  }
  if (!parts.empty())
    return importer.addResult(
        createConcat(importer, getRunAxis(*gather), parts));
  auto grid = getGrid(importer, *gather, shape, *indices);
  return failed(grid) ? failure() : addGrid(importer, input, grid->first);
}

LogicalResult kerf::addScatter(OpImporter &importer, Value input,
                               const FailureOr<Gather> &gather,
                               const Formula &combiner) {
  Shape shape = importer.getShape(input);
  FailureOr<GatherIndices> indices = readChecked(importer, gather, shape);
  if (failed(indices))
    return failure();
  if (getEmptyShape(*gather, *indices))
    return importer.addResult(input);
  auto value = importer.readData(gather->indicesOperand + 1);
  if (failed(value))
    return failure();
  auto scatter = [&](Value into, const GatherIndices &where,
                     Value what) -> FailureOr<Value> {
    auto grid = getGrid(importer, *gather, shape, where);
    if (failed(grid))
      return failure();
    return createGridUpdate(importer, into, grid->first, what, combiner,
                            grid->second);
  };
  SmallVector<IndexTensor> runs =
      findRuns(importer, *gather, shape, *indices, /*mayNest=*/false);
  if (runs.empty())
    return importer.addResult(scatter(input, *indices, *value));

  size_t axis = getRunAxis(*gather);
  Shape extents = importer.getShape(*value);
  int64_t total = indices->shape.front();
  importer.require(axis < extents.size() ? isEqual(extents[axis], total) : 0,
                   Fault::ExtentMismatch,
                   "it needs " + Twine(total) + " updates");
  if (importer.hasFailed())
    return failure();
  FailureOr<Value> result = input;
  int64_t start = 0;
  for (const IndexTensor &run : runs) {
    int64_t count = run.shape.front();
    result = scatter(*result, {run.shape, &run},
                     createRange(importer, *value, axis, {start, count, 1}));
    if (failed(result))
      return failure();
    start += count;
  }
  return importer.addResult(result);
}

LogicalResult kerf::importGatherAlongAxis(OpImporter &importer,
                                          RankedTensor input) {
  Term given = importer.getOp()->getNumOperands() == 3
                   ? importer.readIndex(2, "the axis")
                   : importer.readIntegerAttr("axis", 0);
  auto axis = importer.resolveConstantAxis(given, input.getType().getRank());
  if (failed(axis))
    return failure();
  return addGather(importer, input,
                   Gather::along(importer, input, *axis,
                                 importer.readIntegerAttr("batch_dims", 0)));
}

LogicalResult kerf::importGatherND(OpImporter &importer, RankedTensor input) {
  return addGather(importer, input, Gather::byVectors(importer, input));
}

LogicalResult kerf::importScatterND(OpImporter &importer, RankedTensor input,
                                    const Formula &combiner) {
  return addScatter(importer, input, Gather::byVectors(importer, input),
                    combiner);
}
