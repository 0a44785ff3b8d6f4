//===- TensorFlowMovement.cpp - Data movement in tf and tfl ---------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Import/Movement/Padding.h"
#include "Import/Movement/Rearrangements.h"
#include "Import/Movement/Updates.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// Transposes and repeats
//===----------------------------------------------------------------------===//

static LogicalResult importTransposeByOperand(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  auto axes = importer.readIndices(1, "perm", input->getType().getRank());
  if (failed(axes))
    return failure();
  return importer.addResult(createTranspose(importer, *input, *axes));
}

/// One of the two operands is a shape, to which the other is broadcast.
static LogicalResult importBroadcast(OpImporter &importer,
                                     unsigned shapeOperand) {
  if (failed(importer.checkArity(2, 1)))
    return failure();
  auto input = importer.readData(1 - shapeOperand);
  if (failed(input))
    return failure();
  FailureOr<Shape> shape = readShape(importer, shapeOperand);
  if (failed(shape))
    return failure();
  return importer.addResult(createBroadcast(importer, *input, *shape));
}

static LogicalResult importFillLike(OpImporter &importer, int value) {
  auto input = importer.readInput(1);
  if (failed(input))
    return failure();
  Type type = getElementTypeOrSelf(*input);
  if (!isNumber(type))
    return importer.unsupported() << "it needs a number of type " << type;
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Value scalar = isa<FloatType>(type)
                     ? createFloat(builder, type, value)
                     : createInteger(builder, getArithType(type), value);
  return importer.addResult(
      createFill(builder, importer.getLoc(),
                 materialize(importer, importer.getTerms().getShape(*input)),
                 type, scalar));
}

static LogicalResult importRoll(OpImporter &importer) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  auto shifts = importer.readOneOrMore(1, "shift");
  if (failed(shifts))
    return failure();
  auto axes = importer.readOneOrMore(2, "axis");
  if (failed(axes))
    return failure();
  if (shifts->size() != axes->size())
    return importer.malformed() << "it has " << shifts->size() << " shifts for "
                                << axes->size() << " axes";
  Value result = *input;
  for (auto [shift, axis] : llvm::zip_equal(*shifts, *axes)) {
    auto resolved =
        importer.resolveConstantAxis(axis, input->getType().getRank());
    if (failed(resolved))
      return failure();
    result = createRoll(importer, result, *resolved, shift);
  }
  return importer.addResult(result);
}

static LogicalResult importDepth(OpImporter &importer, bool isToDepth) {
  auto format = importer.readChoiceAttr("data_format", {"NHWC", "NCHW"});
  if (failed(format))
    return failure();
  return (isToDepth ? importSpaceToDepth : importDepthToSpace)(
      importer, "block_size",
      *format == 0 ? BlockLayout::ChannelsLast : BlockLayout::ChannelsFirst);
}

/// Returns the first operand, which must be a batch of images.
static FailureOr<Value> readImages(OpImporter &importer, unsigned numOperands) {
  auto input = importer.readInput(numOperands);
  if (failed(input))
    return failure();
  if (int64_t rank = input->getType().getRank(); rank != 4)
    return importer.malformed()
           << "its input has rank " << rank << ", but must have rank 4";
  return Value(*input);
}

/// Returns true if TFLite runs `op` on unsigned bytes, quantized or not.
static bool isTFLiteOnUnsignedBytes(Operation *op) {
  if (op->getName().getDialectNamespace() != "tfl")
    return false;
  Type type = getElementTypeOrSelf(op->getOperand(0));
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return !quantized.isSigned() &&
           quantized.getStorageTypeIntegralWidth() == 8;
  return type.isUnsignedInteger(8);
}

/// Returns the resampling of TFLite's kernel for such bytes, whose step is a
/// fraction of 2^16 that is slightly too large.
static FailureOr<Resampling> resampleInFixedPoint(OpImporter &importer,
                                                  const Term &extent,
                                                  const Term &size) {
  constexpr int64_t kOne = 1 << 16;
  if (failed(importer.require(isLess(extent, kOne / 2), Fault::InvalidExtent,
                              "TFLite's resize overflows on this extent")))
    return failure();
  Resampling resampling{size, [](int64_t index, int64_t from, int64_t to) {
                          int64_t source =
                              index * (from * kOne / to + 1) / kOne;
                          return double(source);
                        }};
  // Up to here, the excess adds up to less than a step.
  Term isEven = isLess(size * size, extent * kOne + 1);
  resampling.repeatsEvenly = !isEven.is(0);
  if (!isEven.getConstant() &&
      failed(importer.require(isEven, Fault::ExtentMismatch,
                              "a resize of a dynamic axis by this factor does "
                              "not repeat its elements evenly")))
    return failure();
  return resampling;
}

static LogicalResult importResize(OpImporter &importer) {
  FailureOr<Value> image = readImages(importer, 2);
  if (failed(image))
    return failure();
  FailureOr<Shape> sizes = readShape(importer, 1, "size", 2);
  if (failed(sizes))
    return failure();
  bool alignsCorners = importer.getOp().readFlag("align_corners");
  float offset = importer.getOp().readFlag("half_pixel_centers") ? 0.5F : 0;
  // Both systems compute this in f32.
  auto getSource = [=](int64_t index, int64_t from, int64_t to) {
    int inset = alignsCorners && to > 1;
    float source =
        (float(index) + offset) * (float(from - inset) / float(to - inset));
    return alignsCorners ? std::round(source) : std::floor(source);
  };
  Shape shape = importer.getTerms().getShape(*image);
  for (const Term &extent :
       llvm::concat<const Term>(ArrayRef(shape).drop_front(), ArrayRef(*sizes)))
    if (failed(importer.require(isLess(0, extent), Fault::InvalidExtent,
                                "it resizes from or to an empty image")))
      return failure();
  for (auto [i, size] : llvm::enumerate(*sizes)) {
    Term extent = importer.getTerms().getExtent(*image, int64_t(i) + 1);
    FailureOr<Resampling> resampling = Resampling{size, getSource};
    resampling->repeatsEvenly = !alignsCorners || size.isSameAs(extent);
    resampling->floorsByReciprocal = offset == 0;
    if (!alignsCorners && offset == 0 &&
        isTFLiteOnUnsignedBytes(importer.getOp()))
      resampling = resampleInFixedPoint(importer, extent, size);
    if (failed(resampling) ||
        failed(image = createResize(importer, *image, i + 1, *resampling)))
      return failure();
  }
  return importer.addResult(image);
}

//===----------------------------------------------------------------------===//
// Padding
//===----------------------------------------------------------------------===//

static FailureOr<Padding> readPadding(OpImporter &importer, unsigned operand,
                                      int64_t numAxes) {
  auto amounts = importer.readPairs(operand, "paddings", numAxes);
  if (failed(amounts))
    return failure();
  return getPadding(importer, *amounts);
}

/// A third operand is the value.
static LogicalResult importPad(OpImporter &importer, unsigned numOperands) {
  auto input = importer.readInput(numOperands);
  if (failed(input))
    return failure();
  auto padding = readPadding(importer, 1, input->getType().getRank());
  if (failed(padding))
    return failure();
  return importer.addResult(createPad(importer, *input, *padding, 2));
}

static LogicalResult importMirrorPad(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  auto mode = importer.readChoiceAttr("mode", {"REFLECT", "SYMMETRIC"});
  if (failed(mode))
    return failure();
  auto padding = readPadding(importer, 1, input->getType().getRank());
  if (failed(padding))
    return failure();
  return importer.addResult(
      createBorder(importer, *input, *padding,
                   *mode == 0 ? Border::Reflect : Border::Symmetric));
}

//===----------------------------------------------------------------------===//
// Blocks and patches
//===----------------------------------------------------------------------===//

namespace {
/// The operands of an op that moves blocks between space and the batch.
struct Blocks {
  Value input;
  /// One for each spatial axis. Those follow the batch.
  Shape sizes;
  /// Has all axes.
  Padding padding;
};
} // namespace

/// A square block is an attribute, and any other is operand 1.
static FailureOr<Blocks> readBlocks(OpImporter &importer, bool isSquare) {
  auto input = importer.readInput(isSquare ? 2 : 3);
  if (failed(input))
    return failure();
  FailureOr<Shape> sizes;
  if (!isSquare)
    sizes = importer.readIndices(1, "block_shape");
  else if (auto size = importer.readIntegerAttr("block_size"); succeeded(size))
    sizes = Shape(2, *size);
  if (failed(sizes))
    return failure();
  int64_t rank = input->getType().getRank();
  if (int64_t(sizes->size()) >= rank)
    return importer.malformed() << "it has " << sizes->size()
                                << " block sizes for an input of rank " << rank;
  for (const Term &size : *sizes)
    if (size.getConstant().value_or(0) < 1)
      return importer.unsupported() << "its block size" << mention(size)
                                    << " is not a positive constant";
  auto padding =
      readPadding(importer, isSquare ? 1 : 2, int64_t(sizes->size()));
  if (failed(padding))
    return failure();
  padding->insert(padding->begin(), AxisPadding());
  padding->resize(rank);
  return Blocks{*input, *sizes, *padding};
}

static LogicalResult importSpaceToBatch(OpImporter &importer, bool isSquare) {
  FailureOr<Blocks> blocks = readBlocks(importer, isSquare);
  if (failed(blocks))
    return failure();
  FailureOr<Value> padded =
      createPad(importer, blocks->input, blocks->padding, /*operand=*/3);
  if (failed(padded))
    return failure();
  Shape shape = importer.getTerms().getShape(*padded);
  SmallVector<Shape> factors{{shape.front()}};
  SmallVector<SmallVector<size_t>> groups(1);
  size_t next = 1;
  for (auto [i, extent] : llvm::enumerate(llvm::drop_begin(shape))) {
    groups.push_back({next++});
    factors.push_back({extent});
    if (i >= blocks->sizes.size())
      continue;
    FailureOr<Term> count = divideExtent(importer, extent, blocks->sizes[i]);
    if (failed(count))
      return failure();
    factors.back() = {*count, blocks->sizes[i]};
    groups.front().push_back(next++);
  }
  groups.front().push_back(0);
  return importer.addResult(
      createRegrouping(importer, *padded, factors, groups));
}

static LogicalResult importBatchToSpace(OpImporter &importer, bool isSquare) {
  FailureOr<Blocks> blocks = readBlocks(importer, isSquare);
  if (failed(blocks))
    return failure();
  Shape shape = importer.getTerms().getShape(blocks->input);
  FailureOr<Term> batch = divideExtent(
      importer, shape.front(),
      llvm::accumulate(blocks->sizes, Term(1), std::multiplies<>()));
  if (failed(batch))
    return failure();
  size_t numSpatial = blocks->sizes.size();
  SmallVector<Shape> factors{blocks->sizes};
  factors.front().push_back(*batch);
  SmallVector<SmallVector<size_t>> groups{{numSpatial}};
  for (auto [i, extent] : llvm::enumerate(llvm::drop_begin(shape))) {
    factors.push_back({extent});
    groups.push_back({numSpatial + 1 + i});
    if (i < numSpatial)
      groups.back().push_back(i);
  }
  FailureOr<Value> whole =
      createRegrouping(importer, blocks->input, factors, groups);
  if (failed(whole))
    return failure();
  for (AxisPadding &axis : blocks->padding)
    axis = {0 - axis.low, 0 - axis.high};
  return importer.addResult(createCrop(importer, *whole, blocks->padding));
}

static LogicalResult importPatches(OpImporter &importer) {
  FailureOr<Value> image = readImages(importer, 1);
  if (failed(image))
    return failure();
  SmallVector<int64_t> sizes, strides, rates;
  for (auto [name, list] :
       {std::pair("ksizes", &sizes), std::pair("strides", &strides),
        std::pair("rates", &rates)}) {
    auto values = importer.readIntegersAttr(name, 4);
    if (failed(values))
      return failure();
    *list = *values;
    if (list->front() != 1 || list->back() != 1 ||
        llvm::any_of(*list, [](int64_t n) { return n < 1 || n > INT32_MAX; }))
      return importer.malformed()
             << name << " must be [1, rows, columns, 1], and positive";
  }
  auto isSame = importer.readChoiceAttr("padding", {"VALID", "SAME"});
  if (failed(isSame))
    return failure();

  Shape shape = importer.getTerms().getShape(*image);
  Padding padding(4);
  Grid grid(4);
  grid.walk(0, shape[0]);
  for (size_t axis : {1, 2}) {
    int64_t span = (sizes[axis] - 1) * rates[axis] + 1;
    // TensorFlow fails where its formula gives a negative number of patches.
    if (!*isSame &&
        failed(importer.require(
            isLess(span - 2 * strides[axis], shape[axis]), Fault::InvalidExtent,
            "a patch is far longer than axis " + Twine(axis))))
      return failure();
    Term count =
        ceilDiv(*isSame ? shape[axis] : max(shape[axis] - (span - 1), 0),
                strides[axis]);
    grid.walk(axis, count, strides[axis]);
    Term missing = max((count - 1) * strides[axis] + span - shape[axis], 0);
    if (*isSame)
      padding[axis] = {missing - ceilDiv(missing, 2), ceilDiv(missing, 2)};
  }
  grid.walk(1, sizes[1], rates[1]);
  grid.walk(2, sizes[2], rates[2]).continues = true;
  grid.walk(3, shape[3]).continues = true;
  if (failed(image = createPad(importer, *image, padding, /*operand=*/1)))
    return failure();
  return importer.addResult(createGrid(importer, *image, grid));
}

//===----------------------------------------------------------------------===//
// Gathers and updates
//===----------------------------------------------------------------------===//

/// The axis is a third operand, or else an attribute.
static LogicalResult importGather(OpImporter &importer, unsigned numOperands) {
  auto input = importer.readInput(numOperands);
  if (failed(input))
    return failure();
  FailureOr<int64_t> numBatchAxes = importer.readIntegerAttr("batch_dims", 0);
  int64_t rank = input->getType().getRank();
  FailureOr<size_t> axis;
  if (numOperands == 2)
    axis = importer.readAxisAttr("axis", 0, rank);
  else if (auto given = importer.readIndex(2, "the axis"); succeeded(given))
    axis = importer.resolveConstantAxis(*given, rank);
  if (failed(axis) || failed(numBatchAxes))
    return failure();
  return addGather(
      importer, *input,
      Gather::along(importer, *input, *axis, Overrun::Faults, *numBatchAxes));
}

/// Adds updates to zeros. This is the gradient of a gather.
static LogicalResult importScatterIntoZeros(OpImporter &importer) {
  if (failed(importer.checkArity(3, 1)))
    return failure();
  FailureOr<Shape> shape = readShape(importer, 2);
  if (failed(shape))
    return failure();
  Type type = getElementTypeOrSelf(importer.getNextResult());
  FailureOr<Value> zeros = createZeros(importer, *shape, type);
  if (failed(zeros))
    return failure();
  return addScatter(
      importer, *zeros,
      Gather::byVectors(importer, *zeros, Overrun::Faults,
                        /*indicesOperand=*/0),
      getFormula(type.isInteger(1) ? Operator::Or : Operator::Add));
}

/// Gives where each of some shapes starts in their concatenation, for its
/// gradient.
static LogicalResult importConcatOffset(OpImporter &importer) {
  unsigned numParts = importer.getOp()->getNumResults();
  if (failed(importer.checkArity(numParts + 1, OpImporter::kVariadic)))
    return failure();
  FailureOr<Term> given = importer.readIndex(0, "the axis");
  if (failed(given))
    return failure();
  Term total = 0;
  for (unsigned operand : llvm::seq_inclusive(1U, numParts)) {
    FailureOr<Shape> shape = readShape(importer, operand);
    if (failed(shape))
      return failure();
    auto rank = int64_t(shape->size());
    FailureOr<size_t> axis = importer.resolveConstantAxis(*given, rank);
    if (failed(axis))
      return failure();
    Shape offsets(rank);
    offsets[*axis] = total;
    if (failed(addExtents(importer, offsets, rank)))
      return failure();
    total = total + min((*shape)[*axis], kMaxInt / numParts);
  }
  return success();
}

static LogicalResult importDynamicSlice(OpImporter &importer) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  int64_t rank = input->getType().getRank();
  auto starts = importer.readIndices(1, "start_indices", rank);
  if (failed(starts))
    return failure();
  FailureOr<Shape> sizes = readShape(importer, 2, "size_indices", rank);
  return failed(sizes) ? failure()
                       : addClampedSlice(importer, *input, *starts, *sizes);
}

static LogicalResult importDynamicUpdateSlice(OpImporter &importer) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  auto starts = importer.readIndices(2, "indices", input->getType().getRank());
  return failed(starts) ? failure()
                        : addClampedUpdate(importer, *input, *starts);
}

void tensorflow::addLayouts(FrontEnds &frontEnds) {
  auto scatter = [](const Formula &combiner) {
    return importWith(importScatterND, Overrun::Faults, combiner);
  };
  FrontEnds::Import gatherND = importWith(importGatherND, Overrun::Faults);
  // An op's name in tf and in tfl, where it has one.
  std::tuple<StringRef, StringRef, FrontEnds::Import> table[] = {
      {"BatchToSpace", "", importWith(importBatchToSpace, true)},
      {"BatchToSpaceND", "batch_to_space_nd",
       importWith(importBatchToSpace, false)},
      {"BroadcastTo", "broadcast_to", importWith(importBroadcast, 1)},
      {"ConcatOffset", "", importConcatOffset},
      {"DepthToSpace", "depth_to_space", importWith(importDepth, false)},
      {"Einsum", "", importEinsum},
      {"ExtractImagePatches", "", importPatches},
      {"Fill", "fill", importWith(importBroadcast, 0)},
      {"Gather", "gather", importWith(importGather, 2)},
      {"GatherNd", "gather_nd", gatherND},
      {"GatherV2", "", importWith(importGather, 3)},
      {"MirrorPad", "mirror_pad", importMirrorPad},
      {"OnesLike", "", importWith(importFillLike, 1)},
      {"Pad", "pad", importWith(importPad, 2)},
      {"PadV2", "padv2", importWith(importPad, 3)},
      {"ResizeNearestNeighbor", "resize_nearest_neighbor", importResize},
      {"Roll", "", importRoll},
      {"ScatterNd", "scatter_nd", importScatterIntoZeros},
      {"SpaceToBatch", "", importWith(importSpaceToBatch, true)},
      {"SpaceToBatchND", "space_to_batch_nd",
       importWith(importSpaceToBatch, false)},
      {"SpaceToDepth", "space_to_depth", importWith(importDepth, true)},
      {"StridedSliceGrad", "", importStridedSliceGrad},
      {"TensorScatterAdd", "", scatter(getFormula(Operator::Add))},
      {"TensorScatterMax", "", scatter(getClip(Bound::Lower))},
      {"TensorScatterMin", "", scatter(getClip(Bound::Upper))},
      {"TensorScatterSub", "", scatter(getFormula(Operator::Subtract))},
      {"TensorScatterUpdate", "", scatter(nullptr)},
      {"TensorStridedSliceUpdate", "", importStridedSliceUpdate},
      {"Tile", "tile", importTile},
      {"Transpose", "transpose", importTransposeByOperand},
      {"XlaDynamicSlice", "", importDynamicSlice},
      {"XlaDynamicUpdateSlice", "dynamic_update_slice",
       importDynamicUpdateSlice},
      {"XlaPad", "", importWith(importInteriorPad, true)},
      {"ZerosLike", "zeros_like", importWith(importFillLike, 0)}};
  for (auto &[name, liteName, import] : table) {
    frontEnds.dataOps[("tf." + name).str()] = import;
    if (!liteName.empty())
      frontEnds.dataOps[("tfl." + liteName).str()] = import;
  }
}
