//===- TensorFlowMovement.cpp - Data movement in tf and tfl ---------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Movement/Gather.h"
#include "Import/TensorFlow/TensorFlow.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// Transposes and repeats
//===----------------------------------------------------------------------===//

static LogicalResult importTransposeByOperand(OpImporter &importer,
                                              RankedTensor input) {
  auto axes = importer.readIndices(1, "perm", input.getType().getRank());
  return importer.addResult(createTranspose(importer, input, axes));
}

/// Returns the evaluation of an op whose operand `shapeOperand` is a shape, to
/// which it broadcasts the other.
static Evaluation broadcast(unsigned shapeOperand) {
  return [=](ForeignOp &, Operands operands,
             ScalarBuilder &) -> std::optional<IndexTensor> {
    if (operands.size() != 2)
      return std::nullopt;
    const IndexTensor &input = *operands[1 - shapeOperand];
    auto shape = operands[shapeOperand]->getConstants();
    if (!shape)
      return std::nullopt;
    auto end = int64_t(shape->size());
    return input.broadcast(
        *shape,
        llvm::to_vector(llvm::seq(end - int64_t(input.shape.size()), end)));
  };
}

static Evaluation fillLike(uint64_t value) {
  return [=](ForeignOp &op, Operands operands,
             ScalarBuilder &) -> std::optional<IndexTensor> {
    Type type = getElementTypeOrSelf(op->getResult(0));
    if (operands.size() != 1 || !isScalarInteger(type))
      return std::nullopt;
    return IndexTensor::generate(operands[0]->shape, [&](ArrayRef<int64_t>) {
      return APInt(*getScalarWidth(type), value);
    });
  };
}

/// One of the two operands is a shape, to which the other is broadcast.
static LogicalResult importBroadcast(OpImporter &importer,
                                     unsigned shapeOperand) {
  auto input = importer.readData(1 - shapeOperand);
  Shape shape = readShape(importer, shapeOperand);
  if (failed(input))
    return failure();
  return importer.addResult(createBroadcast(importer, *input, shape));
}

static LogicalResult importFillLike(OpImporter &importer, RankedTensor input,
                                    int value) {
  Type type = getElementTypeOrSelf(input);
  if (!isNumber(type))
    return importer.unsupported() << "it needs a number of type " << type;
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Value scalar = isa<FloatType>(type)
                     ? createFloat(builder, type, value)
                     : createInteger(builder, getArithType(type), value);
  return importer.addResult(createFill(
      builder, importer.getLoc(),
      materialize(importer, importer.getShape(input)), type, scalar));
}

static LogicalResult importRoll(OpImporter &importer, RankedTensor input) {
  auto shifts = importer.readOneOrMore(1, "shift");
  auto axes = importer.readOneOrMore(2, "axis");
  if (shifts.size() != axes.size())
    return importer.malformed() << "it has " << shifts.size() << " shifts for "
                                << axes.size() << " axes";
  Value result = input;
  for (auto [shift, axis] : llvm::zip_equal(shifts, axes)) {
    auto resolved =
        importer.resolveConstantAxis(axis, input.getType().getRank());
    if (failed(resolved))
      return failure();
    result = createRoll(importer, result, *resolved, shift);
  }
  return importer.addResult(result);
}

static LogicalResult importDepth(OpImporter &importer, RankedTensor input,
                                 bool isToDepth) {
  size_t format = importer.readChoiceAttr("data_format", {"NHWC", "NCHW"});
  return (isToDepth ? importSpaceToDepth : importDepthToSpace)(
      importer, input, "block_size",
      format == 0 ? BlockLayout::ChannelsLast : BlockLayout::ChannelsFirst);
}

//===----------------------------------------------------------------------===//
// Padding
//===----------------------------------------------------------------------===//

static Padding readPadding(OpImporter &importer, unsigned operand,
                           int64_t numAxes) {
  return getPadding(importer, importer.readPairs(operand, "paddings", numAxes));
}

/// A third operand is the value.
static LogicalResult importPad(OpImporter &importer, RankedTensor input) {
  Padding padding = readPadding(importer, 1, input.getType().getRank());
  return importer.addResult(createPad(importer, input, padding, 2));
}

static LogicalResult importMirrorPad(OpImporter &importer, RankedTensor input) {
  size_t mode = importer.readChoiceAttr("mode", {"REFLECT", "SYMMETRIC"});
  Padding padding = readPadding(importer, 1, input.getType().getRank());
  return importer.addResult(createBorder(
      importer, input, padding, mode == 0 ? Border::Reflect : Border::Symmetric,
      /*mayBeWide=*/false));
}

//===----------------------------------------------------------------------===//
// Blocks and patches
//===----------------------------------------------------------------------===//

namespace {
/// The operands of an op that moves blocks between space and the batch.
struct BatchBlocks {
  /// One for each spatial axis. Those follow the batch.
  Shape sizes;
  /// Has all axes.
  Padding padding;
};
} // namespace

/// A square block is an attribute, and any other is operand 1.
static FailureOr<BatchBlocks> readBlocks(OpImporter &importer,
                                         RankedTensor input) {
  bool isSquare = importer.getOp()->getNumOperands() == 2;
  Shape sizes = isSquare ? Shape(2, importer.readIntegerAttr("block_size"))
                         : importer.readIndices(1, "block_shape");
  int64_t rank = input.getType().getRank();
  if (int64_t(sizes.size()) >= rank)
    return importer.malformed() << "it has " << sizes.size()
                                << " block sizes for an input of rank " << rank;
  for (const Term &size : sizes)
    if (size.getConstant().value_or(0) < 1)
      return importer.unsupported() << "its block size" << mention(size)
                                    << " is not a positive constant";
  Padding padding =
      readPadding(importer, isSquare ? 1 : 2, int64_t(sizes.size()));
  padding.insert(padding.begin(), AxisPadding());
  padding.resize(rank);
  return BatchBlocks{sizes, padding};
}

static LogicalResult importSpaceToBatch(OpImporter &importer,
                                        RankedTensor input) {
  FailureOr<BatchBlocks> blocks = readBlocks(importer, input);
  if (failed(blocks))
    return failure();
  FailureOr<Value> padded =
      createPad(importer, input, blocks->padding, /*operand=*/3);
  if (failed(padded))
    return failure();
  Shape shape = importer.getShape(*padded);
  SmallVector<Shape> factors{{shape.front()}};
  SmallVector<SmallVector<size_t>> groups(1);
  size_t next = 1;
  for (auto [i, extent] : llvm::enumerate(llvm::drop_begin(shape))) {
    groups.push_back({next++});
    factors.push_back({extent});
    if (i >= blocks->sizes.size())
      continue;
    factors.back() = {divideExtent(importer, extent, blocks->sizes[i]),
                      blocks->sizes[i]};
    groups.front().push_back(next++);
  }
  groups.front().push_back(0);
  return importer.addResult(
      createRegrouping(importer, *padded, factors, groups));
}

static LogicalResult importBatchToSpace(OpImporter &importer,
                                        RankedTensor input) {
  FailureOr<BatchBlocks> blocks = readBlocks(importer, input);
  if (failed(blocks))
    return failure();
  Shape shape = importer.getShape(input);
  Term batch = divideExtent(
      importer, shape.front(),
      llvm::accumulate(blocks->sizes, Term(1), std::multiplies<>()));
  size_t numSpatial = blocks->sizes.size();
  SmallVector<Shape> factors{blocks->sizes};
  factors.front().push_back(batch);
  SmallVector<SmallVector<size_t>> groups{{numSpatial}};
  for (auto [i, extent] : llvm::enumerate(llvm::drop_begin(shape))) {
    factors.push_back({extent});
    groups.push_back({numSpatial + 1 + i});
    if (i < numSpatial)
      groups.back().push_back(i);
  }
  FailureOr<Value> whole = createRegrouping(importer, input, factors, groups);
  if (failed(whole))
    return failure();
  for (AxisPadding &axis : blocks->padding)
    axis = {0 - axis.low, 0 - axis.high};
  return importer.addResult(createCrop(importer, *whole, blocks->padding));
}

static LogicalResult importPatches(OpImporter &importer, RankedTensor input) {
  if (failed(checkIsImages(importer, input)))
    return failure();
  SmallVector<int64_t> sizes, strides, rates;
  for (auto [name, list] :
       {std::pair("ksizes", &sizes), std::pair("strides", &strides),
        std::pair("rates", &rates)}) {
    *list = importer.readIntegersAttr(name, 4);
    if (list->front() != 1 || list->back() != 1 ||
        llvm::any_of(*list, [](int64_t n) { return n < 1 || n > INT32_MAX; }))
      return importer.malformed()
             << name << " must be [1, rows, columns, 1], and positive";
  }
  size_t isSame = importer.readChoiceAttr("padding", {"VALID", "SAME"});

  Shape shape = importer.getShape(input);
  Padding padding(4);
  Grid grid(4);
  grid.walk(0, shape[0]);
  for (size_t axis : {1, 2}) {
    int64_t span = (sizes[axis] - 1) * rates[axis] + 1;
    // TensorFlow fails where its formula gives a negative number of patches.
    if (!isSame)
      importer.require(isLess(span - 2 * strides[axis], shape[axis]),
                       Fault::InvalidExtent,
                       "a patch is far longer than axis " + Twine(axis));
    Term count = ceilDiv(
        isSame ? shape[axis] : max(shape[axis] - (span - 1), 0), strides[axis]);
    grid.walk(axis, count, strides[axis]);
    Term missing = max((count - 1) * strides[axis] + span - shape[axis], 0);
    if (isSame)
      padding[axis] = {missing - ceilDiv(missing, 2), ceilDiv(missing, 2)};
  }
  grid.walk(1, sizes[1], rates[1]);
  grid.walk(2, sizes[2], rates[2]).continues = true;
  grid.walk(3, shape[3]).continues = true;
  FailureOr<Value> image = createPad(importer, input, padding, /*operand=*/1);
  if (failed(image))
    return failure();
  return importer.addResult(createGrid(importer, *image, grid));
}

//===----------------------------------------------------------------------===//
// Gradients and updates
//===----------------------------------------------------------------------===//

/// Gives where each of some shapes starts in their concatenation, for its
/// gradient.
static LogicalResult importConcatOffset(OpImporter &importer) {
  unsigned numParts = importer.getOp()->getNumResults();
  if (failed(importer.checkArity(numParts + 1, kOneOrMore)))
    return failure();
  Term given = importer.readIndex(0, "the axis");
  Term total = 0;
  for (unsigned operand : llvm::seq_inclusive(1U, numParts)) {
    Shape shape = readShape(importer, operand);
    auto rank = int64_t(shape.size());
    FailureOr<size_t> axis = importer.resolveConstantAxis(given, rank);
    if (failed(axis))
      return failure();
    Shape offsets(rank);
    offsets[*axis] = total;
    if (failed(addExtents(importer, offsets, rank)))
      return failure();
    total = total + min(shape[*axis], kMaxInt / numParts);
  }
  return success();
}

static LogicalResult importDynamicSlice(OpImporter &importer,
                                        RankedTensor input) {
  int64_t rank = input.getType().getRank();
  auto starts = importer.readIndices(1, "start_indices", rank);
  Shape sizes = readShape(importer, 2, "size_indices", rank);
  return addClampedSlice(importer, input, starts, sizes);
}

static LogicalResult importDynamicUpdateSlice(OpImporter &importer,
                                              RankedTensor input) {
  auto starts = importer.readIndices(2, "indices", input.getType().getRank());
  return addClampedUpdate(importer, input, starts);
}

void tensorflow::addMovement(OpTable &ops) {
  ops.add({"tf.BroadcastTo", "tfl.broadcast_to"}, Purpose::Selection)
      .asData(2, importBroadcast, /*shapeOperand=*/1)
      .withEvaluation(broadcast(/*shapeOperand=*/1))
      .withStep(IndexStep::Expand);
  ops.add("tf.Einsum", Purpose::Contraction).asData(kAnyNumber, importEinsum);
  ops.add({"tf.Fill", "tfl.fill"})
      .asData(2, importBroadcast, /*shapeOperand=*/0)
      .withEvaluation(broadcast(/*shapeOperand=*/0));
  ops.add("tf.OnesLike")
      .asData(1, importFillLike, 1)
      .withEvaluation(fillLike(1));
  ops.add("tf.Roll", Purpose::Selection).asData(3, importRoll);
  ops.add({"tf.Tile", "tfl.tile"}, Purpose::Selection)
      .asData(2, importTile)
      .withEvaluation(evaluateTile);
  ops.add({"tf.Transpose", "tfl.transpose"}, Purpose::Selection)
      .asData(2, importTransposeByOperand);
  ops.add({"tf.ZerosLike", "tfl.zeros_like"})
      .asData(1, importFillLike, 0)
      .withEvaluation(fillLike(0));

  ops.add({"tf.MirrorPad", "tfl.mirror_pad"}, Purpose::Selection)
      .asData(2, importMirrorPad);
  ops.add({"tf.Pad", "tfl.pad"}, Purpose::Movement).asData(2, importPad);
  ops.add({"tf.PadV2", "tfl.padv2"}, Purpose::Movement).asData(3, importPad);
  ops.add("tf.XlaPad", Purpose::Movement).asData(5, importInteriorPad);

  ops.add("tf.BatchToSpace", Purpose::Selection).asData(2, importBatchToSpace);
  ops.add({"tf.BatchToSpaceND", "tfl.batch_to_space_nd"}, Purpose::Selection)
      .asData(3, importBatchToSpace);
  ops.add({"tf.DepthToSpace", "tfl.depth_to_space"}, Purpose::Selection)
      .asData(1, importDepth, /*isToDepth=*/false);
  ops.add("tf.ExtractImagePatches", Purpose::Movement).asData(1, importPatches);
  ops.add("tf.SpaceToBatch", Purpose::Movement).asData(2, importSpaceToBatch);
  ops.add({"tf.SpaceToBatchND", "tfl.space_to_batch_nd"}, Purpose::Movement)
      .asData(3, importSpaceToBatch);
  ops.add({"tf.SpaceToDepth", "tfl.space_to_depth"}, Purpose::Selection)
      .asData(1, importDepth, /*isToDepth=*/true);

  ops.add("tf.ConcatOffset")
      .asData(kOneOrMore, importConcatOffset)
      .withResults(kOneOrMore);
  ops.add("tf.XlaDynamicSlice", Purpose::Selection)
      .asData(3, importDynamicSlice);
  ops.add({"tf.XlaDynamicUpdateSlice", "tfl.dynamic_update_slice"},
          Purpose::Movement)
      .asData(3, importDynamicUpdateSlice);
}
