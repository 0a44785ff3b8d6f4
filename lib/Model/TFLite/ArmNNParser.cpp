//===- ArmNNParser.cpp - What Arm NN makes of a file's slice --------------===//
//
// Models the TFLite parser of Arm NN 20.08. It reads the `shape` of each tensor
// and never its signature, and hands the indices to a layer as they are. That
// of 24.05 takes a few more forms.
//
//===----------------------------------------------------------------------===//

#include "Model/TFLite/TFLite.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;
using llvm::formatv;
using schema::Builtin;
using Finding = std::optional<std::string>;

static constexpr size_t kMaxTensorRank = 5;

/// Looks at the tensors that any operators in the slice's place would have.
static Finding findUnfitTensor(const SliceOperator &slice) {
  RankedTensorType input = slice.getStaticType();
  Type element = input.getElementType();
  auto quantized = dyn_cast<quant::UniformQuantizedType>(element);
  if (!element.isF32() && !element.isSignlessInteger(16) &&
      !(quantized &&
        llvm::is_contained({schema::ElementType::I8, schema::ElementType::U8,
                            schema::ElementType::I16},
                           slice.getInput().type())))
    return formatv("slices only f32, i16, and 8-bit integers with one scale, "
                   "but not {0} [D3]",
                   element);
  if (!input.hasStaticShape())
    return "refuses a shape with a negative extent";
  if (input.getRank() == 0)
    return "cannot slice a scalar";
  for (auto [index, result] : llvm::zip_equal(list(slice.op.outputs()),
                                              slice.imported->getResults())) {
    if (Type other = getElementTypeOrSelf(result); other != element)
      return formatv("refuses a slice of {0} that gives {1} [D4, D5]", element,
                     other);
    size_t rank = count(slice.getTensor(index).shape());
    if (rank == 0)
      return "takes a scalar result for one of unknown shape, and refuses it";
    if (size_t highest = std::max<size_t>(rank, input.getRank());
        highest > kMaxTensorRank)
      return formatv("refuses a tensor of rank {0}; its limit is {1}", highest,
                     kMaxTensorRank);
  }
  return std::nullopt;
}

/// The parser copies indices from the flatbuffer, and asks nothing of them.
static Finding findUnreadableIndices(const SliceOperator &slice) {
  for (const schema::Tensor *tensor : slice.getIndexTensors()) {
    if (tensor->type() != schema::ElementType::I32)
      return "reads only indices of 32 bits";
    if (tensor->buffer() != 0 &&
        isFilePosition(
            slice.file.getRoot().buffers()->Get(tensor->buffer())->offset()))
      return "crashes on indices that are stored after the flatbuffer";
  }
  return std::nullopt;
}

static std::vector<int64_t> readIndices(const SliceOperator &slice,
                                        size_t which) {
  StringRef bytes = slice.file.getBytes(*slice.getIndexTensors()[which]);
  std::vector<int64_t> indices;
  for (; bytes.size() >= sizeof(int32_t);
       bytes = bytes.drop_front(sizeof(int32_t)))
    indices.push_back(int32_t(llvm::support::endian::read32le(bytes.data())));
  return indices;
}

static Finding findHighRank(const SliceOperator &slice) {
  if (size_t rank = count(slice.getInput().shape()); rank > kMaxDescriptorRank)
    return formatv(
        "refuses to slice an input of rank {0}; its limit is {1} [D6]", rank,
        kMaxDescriptorRank);
  return std::nullopt;
}

static Finding checkStridedSlice(ArmNNVersion version,
                                 const SliceOperator &slice,
                                 const Window &expected) {
  const auto *options = slice.op.options_as_StridedSliceOptions();
  if (!options)
    return "crashes on a STRIDED_SLICE without options";
  Descriptor descriptor{readIndices(slice, 0),
                        readIndices(slice, 1),
                        readIndices(slice, 2),
                        uint32_t(options->begin_mask()),
                        uint32_t(options->end_mask()),
                        uint32_t(options->ellipsis_mask()),
                        uint32_t(options->new_axis_mask()),
                        uint32_t(options->shrink_axis_mask())};
  RankedTensorType input = slice.getStaticType();
  if (Finding rank = findHighRank(slice))
    return rank;
  if (int64_t(descriptor.begin.size()) != input.getRank())
    return formatv("refuses {0} indices for an input of rank {1} [D7]",
                   descriptor.begin.size(), input.getRank());
  if (llvm::is_contained(descriptor.stride, 0))
    return "refuses a stride of 0, whatever the masks say [D10]";
  Finding conflict = findArmNNConflict(version, input, descriptor, expected);
  if (conflict && options->offset())
    return "ignores the option 'offset', and so takes the lengths for ends";
  return conflict;
}

/// Arm NN frees a result that nothing uses before it has been computed, and
/// gives its memory to a later one. Rows that are shorter then land on finished
/// ones.
static bool overwritesResult(const SliceOperator &slice) {
  ArrayRef<int64_t> shape = slice.getStaticType().getShape();
  int64_t axis = readIndices(slice, 1).front();
  axis += axis < 0 ? int64_t(shape.size()) : 0;
  int32_t shortestUnused = INT32_MAX;
  for (auto [index, result] : llvm::zip_equal(list(slice.op.outputs()),
                                              slice.imported->getResults())) {
    int32_t size = slice.getTensor(index).shape()->Get(axis);
    if (result.use_empty() && size > 0)
      shortestUnused = std::min(shortestUnused, size);
    else if (size > shortestUnused)
      return llvm::product_of(shape.take_front(axis)) > 1;
  }
  return false;
}

/// These become a layer that converts each element to a real and back.
static Finding checkSplit(ArmNNVersion version, const SliceOperator &slice) {
  if (!version.hasLaterParser() &&
      slice.getStaticType().getElementType().isInteger(16))
    return "crashes as it splits integers that have no scale";
  if (slice.code == Builtin::SPLIT_V && overwritesResult(slice))
    return "overwrites a part of a SPLIT_V with a smaller one that is not used";
  if (!version.hasLaterParser() && slice.code == Builtin::SPLIT &&
      readIndices(slice, 0).front() < 0)
    return "crashes on a SPLIT along a negative axis";
  if (slice.code == Builtin::SPLIT && !slice.op.options_as_SplitOptions())
    return "crashes on a SPLIT without options";
  if (const auto *options = slice.op.options_as_UnpackOptions();
      slice.code == Builtin::UNPACK && (!options || options->axis() < 0))
    return "refuses an UNPACK along a negative axis";
  return std::nullopt;
}

static Finding checkOperator(ArmNNVersion version, const SliceOperator &slice,
                             const Window &expected) {
  if (slice.code == Builtin::REVERSE_V2 && !version.hasLaterParser())
    return "has no REVERSE_V2";
  if (Finding indices = findUnreadableIndices(slice))
    return indices;
  if (slice.code == Builtin::STRIDED_SLICE)
    return checkStridedSlice(version, slice, expected);
  if (slice.code != Builtin::SLICE && slice.code != Builtin::REVERSE_V2)
    return checkSplit(version, slice);
  if (!version.hasLaterParser() &&
      llvm::is_contained(readIndices(slice, 1), -1))
    return "refuses a SLICE with the size -1";
  return findHighRank(slice);
}

std::optional<ArmNNConflict>
lite::findArmNNConflict(ArmNNVersion version, const SliceOperator &slice) {
  if (Finding tensor = findUnfitTensor(slice))
    return ArmNNConflict{*tensor, /*mayBeRepaired=*/false};
  auto results = slice.resolve(/*isResizable=*/false);
  if (!results)
    return ArmNNConflict{"cannot take this slice: " +
                             toString(results.takeError()),
                         /*mayBeRepaired=*/false};
  for (auto [index, taken] :
       llvm::zip_equal(list(slice.op.outputs()), *results))
    if (!llvm::equal(list(slice.getTensor(index).shape()),
                     getStaticShape(taken.window.getResultShape())))
      return ArmNNConflict{
          "refuses a result whose stated shape is not the slice's",
          /*mayBeRepaired=*/false};
  if (Finding conflict = checkOperator(version, slice, results->front().window))
    return ArmNNConflict{*conflict, /*mayBeRepaired=*/true};
  return std::nullopt;
}
