//===- TensorFlowSlices.cpp - Slices in tf and tfl ------------------------===//
//
// A strided slice has a begin, an end and a stride for each subscript, and
// masks that say which kind each subscript is. If all are constant it becomes a
// kerf.strided_slice, and otherwise a kerf.slice. Splits are a slice for each
// part.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "kerf/Index/FrontEnds.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// StridedSlice
//===----------------------------------------------------------------------===//

namespace {
/// A strided slice whose integers may be known only at run time.
struct StridedSlice {
  std::vector<Term> begin;
  std::vector<Term> end;
  std::vector<Term> stride;
  /// Has the masks, and those integers that are constant.
  Descriptor descriptor;
  bool isConstant = true;
};
} // namespace

static LogicalResult readMasks(OpImporter &importer, Descriptor &descriptor) {
  for (auto [name, mask] :
       {std::pair("begin_mask", &descriptor.beginMask),
        std::pair("end_mask", &descriptor.endMask),
        std::pair("ellipsis_mask", &descriptor.ellipsisMask),
        std::pair("new_axis_mask", &descriptor.newAxisMask),
        std::pair("shrink_axis_mask", &descriptor.shrinkAxisMask)}) {
    int64_t value = importer.readIntegerAttr(name, 0);
    if (!llvm::isInt<32>(value) && !llvm::isUInt<32>(value))
      return importer.malformed()
             << name << " is " << value << ", but must fit in 32 bits";
    *mask = uint32_t(value);
  }
  if (int bits = llvm::popcount(descriptor.ellipsisMask); bits > 1)
    return importer.malformed()
           << "[S1] ellipsis_mask " << descriptor.ellipsisMask << " has "
           << bits << " bits set, but at most one is allowed";
  return success();
}

static FailureOr<StridedSlice> readStridedSlice(OpImporter &importer) {
  StridedSlice slice;
  Descriptor &descriptor = slice.descriptor;
  std::optional<int64_t> length = importer.findLength({1, 2, 3});
  for (auto [operand, name, terms, constants] :
       {std::tuple(1, "begin", &slice.begin, &descriptor.begin),
        std::tuple(2, "end", &slice.end, &descriptor.end),
        std::tuple(3, "strides", &slice.stride, &descriptor.stride)}) {
    *terms = importer.readIndices(operand, name, length);
    for (const Term &term : *terms) {
      constants->push_back(term.getConstant().value_or(1));
      slice.isConstant &= term.getConstant().has_value();
    }
  }
  if (failed(readMasks(importer, descriptor)) || importer.hasFailed())
    return failure();
  return slice;
}

static std::vector<Subscript> getSubscripts(const StridedSlice &slice) {
  std::vector<Subscript> subscripts = slice.descriptor.getSubscripts();
  for (auto [i, subscript] : llvm::enumerate(subscripts)) {
    if (subscript.begin)
      subscript.begin = slice.begin[i];
    if (subscript.end)
      subscript.end = slice.end[i];
    if (subscript.kind == SubscriptKind::Range)
      subscript.step = slice.stride[i];
  }
  return subscripts;
}

static LogicalResult checkSlice(OpImporter &importer, const StridedSlice &slice,
                                const Shape &shape,
                                const std::vector<Subscript> &subscripts) {
  if (std::optional<Violation> violation = checkSubscripts(shape, subscripts))
    return importer.malformed() << violation->getMessage();
  // A subscript that shrinks has no step, so kerf.slice cannot check its
  // stride.
  for (auto [i, stride] : llvm::enumerate(slice.stride)) {
    if (slice.descriptor.getKind(i) != SubscriptKind::Index)
      continue;
    importer.require(negate(isEqual(stride, 0)), Fault::ZeroStep,
                     "[D10] strides[" + Twine(i) + "] is 0");
    importer.require(isLess(-1, stride), Fault::AssertionFailed,
                     "[S4] entry " + Twine(i) +
                         " shrinks its axis, but has the negative "
                         "stride" +
                         mention(stride));
  }
  return failure(importer.hasFailed());
}

/// Restates each end, which is an offset, as NumPy's. TFLite takes the extents
/// of the result from the ends alone, so each axis needs one.
static LogicalResult applyOffsets(OpImporter &importer,
                                  std::vector<Subscript> &subscripts,
                                  const Shape &shape) {
  if (subscripts.size() != shape.size() ||
      !llvm::all_of(subscripts, [](const Subscript &subscript) {
        return subscript.end || subscript.kind == SubscriptKind::Index;
      }))
    return importer.unsupported()
           << "with 'offset', it needs an end for each axis, and no new axis";
  for (auto [subscript, extent] : llvm::zip_equal(subscripts, shape))
    if (subscript.end)
      subscript = getTFLiteOffsetRange(extent, subscript.begin, *subscript.end,
                                       subscript.step);
  return success();
}

/// Returns true if other subscripts follow an ellipsis that is left no axis.
static bool hasEmptyEllipsis(ArrayRef<Subscript> subscripts, size_t rank) {
  auto count = [&](SubscriptKind kind) -> size_t {
    return llvm::count_if(subscripts, [=](const Subscript &subscript) {
      return subscript.kind == kind;
    });
  };
  return count(SubscriptKind::Ellipsis) != 0 &&
         subscripts.back().kind != SubscriptKind::Ellipsis &&
         count(SubscriptKind::Range) + count(SubscriptKind::Index) == rank;
}

LogicalResult tensorflow::importStridedSlice(OpImporter &importer,
                                             StridedSliceFlavor flavor) {
  FailureOr<StridedSlice> slice = readStridedSlice(importer);
  auto input = importer.readTensor(0);
  if (failed(slice) || failed(input))
    return failure();

  const Descriptor &descriptor = slice->descriptor;
  std::vector<Subscript> subscripts = getSubscripts(*slice);
  bool meansTheSame = !flavor.endIsOffset;
  for (auto [i, subscript] : llvm::enumerate(subscripts)) {
    if (flavor.masksIndices && subscript.kind == SubscriptKind::Index &&
        i < 32 && (descriptor.beginMask >> i & 1)) {
      meansTheSame &= subscript.begin->is(0);
      subscript.begin = 0;
    }
  }
  Shape shape = importer.getShape(*input);
  if (failed(checkSlice(importer, *slice, shape, subscripts)))
    return failure();
  if (flavor.ellipsisTakesAxis && hasEmptyEllipsis(subscripts, shape.size()))
    return importer.unsupported()
           << "its ellipsis stands for no axis, but TFLite gives it one";

  // kerf.strided_slice keeps the masks, which the checks for Arm NN need.
  if (slice->isConstant && meansTheSame &&
      isDescriptorElementType(input->getType().getElementType()) &&
      !checkDescriptor(shape, descriptor))
    return importer.addDescriptor(*input, descriptor);
  if (flavor.endIsOffset && failed(applyOffsets(importer, subscripts, shape)))
    return failure();
  return importer.addSlice(*input, subscripts);
}

/// Puts `value`, which is broadcast, into the strided slice of `input` that
/// operands 1 to 3 describe.
static LogicalResult addStridedUpdate(OpImporter &importer, Value input,
                                      Value value) {
  FailureOr<StridedSlice> slice = readStridedSlice(importer);
  if (failed(slice))
    return failure();
  std::vector<Subscript> subscripts = getSubscripts(*slice);
  Shape shape = importer.getShape(input);
  if (failed(checkSlice(importer, *slice, shape, subscripts)))
    return failure();
  FailureOr<Value> spread = createBroadcast(
      importer, value, resolve(shape, subscripts).window.getResultShape());
  return failed(spread) ? failure()
                        : importer.addResult(importer.createUpdate(
                              input, subscripts, *spread));
}

static LogicalResult importStridedSliceUpdate(OpImporter &importer,
                                              RankedTensor input) {
  auto value = importer.readData(4);
  return failed(value) ? failure() : addStridedUpdate(importer, input, *value);
}

static LogicalResult importStridedSliceGrad(OpImporter &importer) {
  auto value = importer.readData(4);
  Shape shape = readShape(importer, 0);
  if (failed(value))
    return failure();
  auto zeros = createZeros(importer, shape, getElementTypeOrSelf(*value));
  return failed(zeros) ? failure() : addStridedUpdate(importer, *zeros, *value);
}

//===----------------------------------------------------------------------===//
// Other slices
//===----------------------------------------------------------------------===//

static LogicalResult importReverse(OpImporter &importer) {
  auto axes = importer.readIndices(1, "axis");
  auto input = importer.readTensor(0);
  return failed(input) ? failure() : addReversal(importer, *input, axes);
}

namespace {
/// A tensor that is cut along an axis, which may be known only at run time.
struct Split {
  static FailureOr<Split> read(OpImporter &importer, unsigned inputOperand,
                               unsigned axisOperand) {
    Term axis = importer.readIndex(axisOperand, "the axis");
    auto input = importer.readTensor(inputOperand);
    if (failed(input))
      return failure();
    auto resolved = importer.resolveAxes(axis, input->getType().getRank());
    Split split{*input, resolved.front(), 0};
    for (auto [i, extent] : llvm::enumerate(importer.getShape(*input)))
      split.extent =
          select(isEqual(split.axis, int64_t(i)), extent, split.extent);
    return split;
  }

  Value input;
  Term axis;
  Term extent;
};
} // namespace

LogicalResult tensorflow::importSplit(OpImporter &importer) {
  FailureOr<Split> split = Split::read(importer, 1, 0);
  if (failed(split))
    return failure();
  int64_t numParts = importer.getOp()->getNumResults();
  Term size = ceilDiv(split->extent, numParts);
  importer.require(isEqual(size * numParts, split->extent),
                   Fault::ExtentMismatch,
                   "cannot split an extent" + mention(split->extent, " of ") +
                       " into " + Twine(numParts) + " equal parts");
  return addParts(importer, split->input, split->axis,
                  std::vector(numParts, size));
}

LogicalResult tensorflow::importSplitV(OpImporter &importer) {
  auto sizes =
      importer.readIndices(1, "size_splits", importer.getOp()->getNumResults());
  FailureOr<Split> split = Split::read(importer, 0, 2);
  if (failed(split))
    return failure();

  // Each size is checked before it is taken away, so nothing overflows.
  Term rest = split->extent;
  Term numOpen = 0;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    importer.require(both(isLess(-2, size), negate(isLess(rest, size))),
                     Fault::IndexOutOfRange,
                     "size" + mention(size) + " of part " + Twine(i) +
                         " leaves an axis" +
                         mention(split->extent, " of extent "));
    rest = rest - max(size, 0);
    numOpen = numOpen + isEqual(size, -1);
  }
  importer.require(isLess(numOpen, 2), Fault::InvalidExtent,
                   "size_splits has -1 more than once");
  importer.require(
      select(isEqual(numOpen, 0), isEqual(rest, 0), 1), Fault::ExtentMismatch,
      "size_splits does not add up to the extent" + mention(split->extent));
  for (Term &size : sizes)
    size = select(isEqual(size, -1), rest, size);
  return addParts(importer, split->input, split->axis, sizes);
}

LogicalResult tensorflow::importUnpack(OpImporter &importer) {
  int64_t numParts = importer.getOp()->getNumResults();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  FailureOr<size_t> axis =
      importer.readAxisAttr("axis", 0, input->getType().getRank());
  if (failed(axis))
    return failure();
  Term extent = importer.getTerms().getExtent(*input, *axis);
  importer.require(isEqual(extent, numParts), Fault::ExtentMismatch,
                   "unpacks an axis" +
                       mention(extent, " of extent ", " of another extent") +
                       " into " + Twine(numParts) + " results");
  std::vector<Subscript> subscripts(*axis + 1);
  for (int64_t i : llvm::seq(numParts)) {
    subscripts.back() = Subscript::index(i);
    if (failed(importer.addSlice(*input, subscripts)))
      return failure();
  }
  return success();
}

void tensorflow::addSlices(OpTable &ops) {
  ops.add({"tf.ReverseV2", "tfl.reverse_v2"}, Purpose::Selection)
      .asSlice(2, importReverse);
  ops.add({"tf.Slice", "tfl.slice"}, Purpose::Selection)
      .asSlice(3, importSliceBySize);
  ops.add("tf.Split", Purpose::Selection)
      .asSlice(2, importSplit)
      .withResults(kOneOrMore);
  ops.add("tf.SplitV", Purpose::Selection)
      .asSlice(3, importSplitV)
      .withResults(kOneOrMore);
  ops.add("tf.StridedSlice", Purpose::Selection)
      .asSlice(4, importStridedSlice, StridedSliceFlavor());
  ops.add("tf.StridedSliceGrad", Purpose::Movement)
      .asData(5, importStridedSliceGrad);
  ops.add("tf.TensorStridedSliceUpdate", Purpose::Movement)
      .asData(5, importStridedSliceUpdate);
  ops.add("tf.Unpack", Purpose::Selection)
      .asSlice(1, importUnpack)
      .withResults(kAnyNumber);
}
