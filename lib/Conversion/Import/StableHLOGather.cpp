//===- StableHLOGather.cpp - Gathers that are slices ----------------------===//
//
// JAX writes a strided slice as a gather. One is a slice if each component of
// its index vectors is constant, or advances evenly along one batch axis.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Import/StableHLO.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// The attributes of a gather, under the specification's names.
struct Gather {
  SmallVector<int64_t> offsetDims;
  SmallVector<int64_t> collapsedSliceDims;
  SmallVector<int64_t> operandBatchingDims;
  SmallVector<int64_t> startIndicesBatchingDims;
  SmallVector<int64_t> startIndexMap;
  int64_t indexVectorDim = 0;
  SmallVector<int64_t> sliceSizes;
};

/// One component of the index vectors, as a function of the batch position.
struct Progression {
  int64_t start = 0;
  int64_t step = 0;
  /// The axis of the indices along which it advances, if it does.
  std::optional<size_t> axis;
};
} // namespace

static bool consumeToken(StringRef &text, StringRef token) {
  text = text.ltrim();
  return text.consume_front(token);
}

static bool consumeInteger(StringRef &text, int64_t &value) {
  text = text.ltrim();
  return !text.consumeInteger(10, value);
}

static bool consumeList(StringRef &text, SmallVector<int64_t> &list) {
  if (!consumeToken(text, "["))
    return false;
  while (!consumeToken(text, "]"))
    if ((!list.empty() && !consumeToken(text, ",")) ||
        !consumeInteger(text, list.emplace_back()))
      return false;
  return true;
}

/// Parses `#stablehlo.gather<offset_dims = [0], ..., index_vector_dim = 1>`.
static bool parseDimensionNumbers(StringRef text, Gather &gather) {
  if (!consumeToken(text, "#stablehlo") || !text.contains("gather<"))
    return false;
  text = text.split("gather<").second;
  while (!consumeToken(text, ">")) {
    StringRef key;
    std::tie(key, text) = text.split('=');
    auto *list = llvm::StringSwitch<SmallVector<int64_t> *>(key.trim())
                     .Case("offset_dims", &gather.offsetDims)
                     .Case("collapsed_slice_dims", &gather.collapsedSliceDims)
                     .Case("operand_batching_dims", &gather.operandBatchingDims)
                     .Case("start_indices_batching_dims",
                           &gather.startIndicesBatchingDims)
                     .Case("start_index_map", &gather.startIndexMap)
                     .Default(nullptr);
    if (list ? !consumeList(text, *list)
             : key.trim() != "index_vector_dim" ||
                   !consumeInteger(text, gather.indexVectorDim))
      return false;
    consumeToken(text, ",");
  }
  return true;
}

static FailureOr<Gather> readGather(OpImporter &importer, int64_t rank) {
  Gather gather;
  std::string text =
      stablehlo::printAttribute(importer.getOp(), "dimension_numbers");
  if (!parseDimensionNumbers(text, gather))
    return importer.malformed() << "dimension_numbers is '" << text
                                << "', but must be a #stablehlo.gather<...>";
  auto sizes = importer.readIntegersAttr("slice_sizes", rank);
  if (failed(sizes))
    return failure();
  gather.sliceSizes = std::move(*sizes);
  if (!gather.operandBatchingDims.empty() ||
      !gather.startIndicesBatchingDims.empty())
    return importer.unsupported() << "it has batching dimensions";
  return gather;
}

static LogicalResult checkAxes(OpImporter &importer, StringRef name,
                               ArrayRef<int64_t> axes, int64_t rank) {
  for (int64_t axis : axes)
    if (axis < 0 || axis >= rank || llvm::count(axes, axis) > 1)
      return importer.malformed()
             << name << " has " << axis << ", but must have distinct axes in "
             << "[0, " << rank << ")";
  return success();
}

static LogicalResult checkGather(OpImporter &importer, const Gather &gather,
                                 const Shape &shape,
                                 ArrayRef<int64_t> indicesShape) {
  auto rank = int64_t(shape.size());
  auto indicesRank = int64_t(indicesShape.size());
  if (failed(checkAxes(importer, "index_vector_dim", gather.indexVectorDim,
                       indicesRank + 1)))
    return failure();
  bool hasVectorAxis = gather.indexVectorDim < indicesRank;
  int64_t resultRank =
      indicesRank - hasVectorAxis + int64_t(gather.offsetDims.size());
  if (failed(
          checkAxes(importer, "offset_dims", gather.offsetDims, resultRank)) ||
      failed(checkAxes(importer, "collapsed_slice_dims",
                       gather.collapsedSliceDims, rank)) ||
      failed(
          checkAxes(importer, "start_index_map", gather.startIndexMap, rank)))
    return failure();
  if (!llvm::is_sorted(gather.offsetDims))
    return importer.malformed() << "offset_dims is not sorted";
  if (gather.offsetDims.size() + gather.collapsedSliceDims.size() !=
      shape.size())
    return importer.malformed()
           << "offset_dims and collapsed_slice_dims do not add up to the rank "
           << rank;
  int64_t length = hasVectorAxis ? indicesShape[gather.indexVectorDim] : 1;
  if (length != int64_t(gather.startIndexMap.size()))
    return importer.malformed()
           << "start_index_map has length " << gather.startIndexMap.size()
           << ", but the index vectors have length " << length;
  for (auto [axis, extent, size] : llvm::enumerate(shape, gather.sliceSizes)) {
    if (size > 1 && llvm::is_contained(gather.collapsedSliceDims, axis))
      return importer.malformed()
             << "collapses axis " << axis << ", whose slice size is " << size;
    if (failed(stablehlo::requireSliceSize(importer, axis, size, extent)))
      return failure();
  }
  return success();
}

/// Fits a progression to `getIndex`, which is defined on `shape`.
static std::optional<Progression>
fitProgression(ArrayRef<int64_t> shape,
               function_ref<int64_t(ArrayRef<int64_t>)> getIndex) {
  SmallVector<int64_t> position(shape.size());
  Progression progression;
  progression.start = getIndex(position);
  for (size_t axis = 0; axis < shape.size() && !progression.axis; ++axis) {
    position[axis] = shape[axis] > 1;
    progression.step = getIndex(position) - progression.start;
    position[axis] = 0;
    if (progression.step != 0)
      progression.axis = axis;
  }
  do {
    int64_t steps = progression.axis ? position[*progression.axis] : 0;
    int64_t offset = 0;
    if (llvm::MulOverflow(steps, progression.step, offset) ||
        getIndex(position) - progression.start != offset)
      return std::nullopt;
  } while (IndexTensor::advance(position, shape));
  return progression;
}

/// Narrows `window` to the indices. Returns for each axis of `indices` the axis
/// of the input that it walks, or `kNewAxis`.
static FailureOr<SmallVector<int64_t>>
applyIndices(OpImporter &importer, const Gather &gather, const Shape &shape,
             const IndexTensor &indices, Window &window) {
  bool isSigned =
      !isUnsigned(getElementTypeOrSelf(importer.getOp()->getOperand(1)));
  SmallVector<int64_t> batchShape = indices.shape;
  bool hasVectorAxis = gather.indexVectorDim < int64_t(batchShape.size());
  if (hasVectorAxis)
    batchShape[gather.indexVectorDim] = 1;

  SmallVector<int64_t> walked(batchShape.size(), kNewAxis);
  for (size_t component : llvm::seq(gather.startIndexMap.size())) {
    int64_t axis = gather.startIndexMap[component];
    AxisWindow &range = window.axes[axis];
    if (!shape[axis].getConstant())
      return importer.unsupported()
             << "it clamps its indices to the dynamic axis " << axis;
    auto progression = fitProgression(batchShape, [&](ArrayRef<int64_t> batch) {
      SmallVector<int64_t> position(batch);
      if (hasVectorAxis)
        position[gather.indexVectorDim] = int64_t(component);
      const APInt &bits = *indices.at(position).getConstant();
      int64_t index = isSigned ? bits.getSExtValue()
                               : int64_t(bits.getLimitedValue(kMaxInt));
      return *getStableHLORange(shape[axis], index, range.count)
                  .begin->getConstant();
    });
    if (!progression)
      return importer.unsupported() << "its indices on axis " << axis
                                    << " are no arithmetic progression";
    range.start = progression->start;
    if (!progression->axis)
      continue;
    if (!range.count.is(1))
      return importer.unsupported()
             << "it takes several windows on axis " << axis;
    if (std::exchange(walked[*progression->axis], axis) != kNewAxis)
      return importer.unsupported() << "it takes a diagonal";
    range.count = batchShape[*progression->axis];
    range.step = progression->step;
  }
  for (auto [extent, axis] : llvm::zip_equal(batchShape, walked))
    if (extent > 1 && axis == kNewAxis)
      return importer.unsupported() << "it repeats elements";
  return walked;
}

/// Lays out one value for each axis of the input, and one for each axis of the
/// indices, as the axes of the result.
static SmallVector<int64_t> arrangeAxes(const Gather &gather,
                                        ArrayRef<int64_t> ofInput,
                                        ArrayRef<int64_t> ofIndices) {
  SmallVector<int64_t> result;
  for (auto [axis, value] : llvm::enumerate(ofIndices))
    if (int64_t(axis) != gather.indexVectorDim)
      result.push_back(value);
  const int64_t *offsetDim = gather.offsetDims.begin();
  for (auto [axis, value] : llvm::enumerate(ofInput))
    if (!llvm::is_contained(gather.collapsedSliceDims, axis))
      result.insert(result.begin() + *offsetDim++, value);
  return result;
}

static bool keepsOrder(SmallVector<int64_t> resultAxes) {
  llvm::erase(resultAxes, kNewAxis);
  return llvm::is_sorted(resultAxes);
}

LogicalResult stablehlo::importGather(OpImporter &importer) {
  if (failed(importer.checkArity(2, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  FailureOr<Gather> gather = readGather(importer, int64_t(shape.size()));
  if (failed(gather))
    return failure();
  auto indices = importer.readIndexTensor(1, "start_indices");
  if (failed(indices) ||
      failed(checkGather(importer, *gather, shape, (*indices)->shape)))
    return failure();
  if (!(*indices)->isConstant())
    return importer.unsupported() << "its indices are not constant";

  SmallVector<int64_t> resultShape =
      arrangeAxes(*gather, gather->sliceSizes, (*indices)->shape);
  if (llvm::is_contained(resultShape, 0))
    return importer.addResult(
        tensor::EmptyOp::create(importer.getBuilder(), importer.getLoc(),
                                resultShape, getElementTypeOrSelf(*input)));
  if (llvm::is_contained(gather->sliceSizes, 0))
    return importer.unsupported() << "it collapses an axis of slice size 0";

  Window window;
  for (int64_t size : gather->sliceSizes)
    window.axes.push_back({0, size, 1});
  auto walked = applyIndices(importer, *gather, shape, **indices, window);
  if (failed(walked))
    return failure();
  // An offset axis of extent 1 is a new one if a batch axis has taken its place
  // or has overtaken it.
  auto ownAxes = llvm::to_vector(llvm::seq<int64_t>(shape.size()));
  for (int64_t &axis : ownAxes)
    if (llvm::is_contained(*walked, axis))
      axis = kNewAxis;
  SmallVector<int64_t> resultAxes = arrangeAxes(*gather, ownAxes, *walked);
  if (!keepsOrder(resultAxes))
    for (auto [axis, extent] : llvm::zip_equal(resultAxes, resultShape))
      axis = extent == 1 ? kNewAxis : axis;
  if (!keepsOrder(resultAxes))
    return importer.unsupported() << "it also transposes";
  window.resultAxes.assign(resultAxes.begin(), resultAxes.end());
  return importer.addWindow(*input, window);
}
