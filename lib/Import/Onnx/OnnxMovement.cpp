//===- OnnxMovement.cpp - Data movement in onnx ---------------------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Movement/Padding.h"
#include "Import/Movement/Table.h"
#include "Import/Onnx/Onnx.h"

using namespace mlir;
using namespace mlir::kerf;

FailureOr<SmallVector<int64_t>> onnx::readAxes(OpImporter &importer,
                                               int64_t rank) {
  auto axes =
      importer.readIntegersAttrOr("axes", llvm::to_vector(llvm::seq(rank)));
  return importer.resolveConstantAxes(llvm::to_vector_of<Term>(axes), rank);
}

/// The shape is broadcast to the input as well.
static LogicalResult importExpand(OpImporter &importer, RankedTensor input) {
  Shape shape = readShape(importer, 1);
  Shape own = importer.getShape(input);
  if (own.size() > shape.size())
    shape.insert(shape.begin(), own.size() - shape.size(), 1);
  for (auto [extent, from] :
       llvm::zip(llvm::reverse(shape), llvm::reverse(own)))
    if (!from.is(1))
      extent = select(isEqual(extent, 1), from, extent);
  return importer.addResult(createBroadcast(importer, input, shape));
}

static LogicalResult importConstantOfShape(OpImporter &importer) {
  Shape shape = readShape(importer, 0);
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Type type = getElementTypeOrSelf(importer.getNextResult());
  Attribute attribute = importer.getOp().read("value");
  auto value = dyn_cast_if_present<DenseElementsAttr>(attribute);
  if (!isNumber(type) || (attribute && (!value || value.size() != 1 ||
                                        value.getElementType() != type)))
    return importer.malformed() << "its value is not one number of " << type;
  Type plain = getArithType(type);
  Value scalar = arith::ConstantOp::create(
      builder,
      value ? cast<TypedAttr>(value.bitcast(plain).getSplatValue<Attribute>())
            : builder.getZeroAttr(plain));
  return importer.addResult(createFill(
      builder, importer.getLoc(), materialize(importer, shape), type, scalar));
}

/// Outside of training, it keeps every element.
static LogicalResult importDropout(OpImporter &importer, RankedTensor input) {
  if (!importer.isAbsent(2))
    importer.require(negate(importer.readCondition(2, "training_mode")),
                     Fault::AssertionFailed, "it drops elements at random");
  if (failed(importer.addResult(input)))
    return failure();
  if (importer.getOp()->getNumResults() == 1)
    return success();
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Type i1 = builder.getI1Type();
  return importer.addResult(createFill(
      builder, importer.getLoc(),
      materialize(importer, importer.getShape(input)), i1,
      arith::ConstantOp::create(builder, builder.getBoolAttr(true))));
}

static LogicalResult importPad(OpImporter &importer, RankedTensor input) {
  size_t mode =
      importer.readChoiceAttr("mode", {"constant", "edge", "reflect", "wrap"});
  int64_t rank = input.getType().getRank();
  FailureOr<SmallVector<int64_t>> axes;
  if (importer.isAbsent(3))
    axes = llvm::to_vector(llvm::seq(rank));
  else
    axes = importer.resolveConstantAxes(importer.readIndices(3, "axes"), rank);
  if (failed(axes))
    return failure();
  auto amounts = importer.readIndices(1, "pads", 2 * axes->size());
  Padding padding(rank);
  for (auto [i, axis] : llvm::enumerate(*axes))
    padding[axis] = {amounts[i], amounts[axes->size() + i]};
  static constexpr Border kBorders[] = {Border::Edge, Border::Reflect,
                                        Border::Wrap};
  return importer.addResult(
      mode == 0 ? createPad(importer, input, padding, /*operand=*/2)
                : createBorder(importer, input, padding, kBorders[mode - 1],
                               /*mayBeWide=*/true));
}

/// Of an odd difference, the end of an axis takes the larger half.
static LogicalResult importCenterCropPad(OpImporter &importer,
                                         RankedTensor input) {
  Shape shape = importer.getShape(input);
  auto axes = onnx::readAxes(importer, int64_t(shape.size()));
  if (failed(axes))
    return failure();
  Shape sizes = readShape(importer, 1, "shape", axes->size());
  Padding padding(shape.size());
  for (auto [axis, size] : llvm::zip_equal(*axes, sizes)) {
    Term growth = size - shape[axis];
    Term high = ceilDiv(max(growth, 0), 2) - ceilDiv(max(0 - growth, 0), 2);
    padding[axis] = {growth - high, high};
  }
  return importer.addResult(createPad(importer, input, padding, /*operand=*/2));
}

static LogicalResult importOnnxDepthToSpace(OpImporter &importer,
                                            RankedTensor input) {
  size_t mode = importer.readChoiceAttr("mode", {"DCR", "CRD"});
  return importDepthToSpace(importer, input, "blocksize",
                            mode == 0 ? BlockLayout::ChannelsFirst
                                      : BlockLayout::PixelShuffle);
}

/// Keeps the elements on one side of a diagonal, and gives zeros for the rest.
static LogicalResult importTrilu(OpImporter &importer, RankedTensor input) {
  bool isUpper = importer.getOp().readFlag("upper", /*fallback=*/true);
  Term diagonal = importer.isAbsent(1) ? 0 : importer.readIndex(1, "k");
  Shape shape = importer.getShape(input);
  Type type = input.getType().getElementType();
  if (shape.size() < 2 || !isNumber(type))
    return importer.malformed() << "its input holds no matrices of numbers";
  auto last = int64_t(shape.size()) - 1;
  const Term &numRows = shape[last - 1], &numColumns = shape[last];
  // Each row has the column in which it meets the diagonal.
  Number offset = importer.getNumber(clamp(diagonal, 0 - numRows, numColumns));
  Table crossings{numRows, [&](const Number &row) { return row + offset; }};
  Table columns{numColumns, [](const Number &column) { return column; }};
  OpBuilder &builder = importer.getBuilder();
  MappedTensor operands[] = {
      {input, builder.getMultiDimIdentityMap(shape.size())},
      mapAlong(crossings.create(importer), last - 1, shape.size()),
      mapAlong(columns.create(importer), last, shape.size())};
  auto body = [&](ImplicitLocOpBuilder &scalars, ValueRange x) -> Value {
    Value crossing = x[1], column = x[2];
    if (crossing.getType() != column.getType())
      for (Value *count : {&crossing, &column})
        *count = Number::fromInteger(builder, *count, count->getType())
                     .materialize(builder, importer.getLoc());
    Value isKept = arith::CmpIOp::create(scalars,
                                         isUpper ? arith::CmpIPredicate::sge
                                                 : arith::CmpIPredicate::sle,
                                         column, crossing);
    Value zero =
        arith::ConstantOp::create(scalars, scalars.getZeroAttr(x[0].getType()));
    return arith::SelectOp::create(scalars, isKept, x[0], zero);
  };
  return importer.addResult(
      createGeneric(importer, shape, type, operands, body));
}

void onnx::addMovement(OpTable &ops) {
  ops.add("onnx.CenterCropPad", Purpose::Movement)
      .asData(2, importCenterCropPad);
  ops.add("onnx.ConstantOfShape").asData(1, importConstantOfShape);
  ops.add("onnx.DepthToSpace", Purpose::Selection)
      .asData(1, importOnnxDepthToSpace);
  ops.add("onnx.Dropout", Purpose::View)
      .asData({1, 3}, importDropout)
      .withResults({1, 2})
      .withInert({{"ratio"}, {"seed"}});
  ops.add("onnx.Einsum", Purpose::Contraction).asData(kAnyNumber, importEinsum);
  ops.add("onnx.Expand", Purpose::Selection)
      .asData(2, importExpand)
      .withStep(IndexStep::Expand);
  ops.add("onnx.Pad", Purpose::Movement).asData({2, 4}, importPad);
  ops.add("onnx.SpaceToDepth", Purpose::Selection)
      .asData(1, importSpaceToDepth, "blocksize", BlockLayout::ChannelsFirst);
  ops.add("onnx.Tile", Purpose::Selection)
      .asData(2, importTile)
      .withEvaluation(evaluateTile);
  ops.add("onnx.Transpose", Purpose::Selection)
      .asData(1, importTranspose, "perm");
  ops.add("onnx.Trilu", Purpose::Movement).asData({1, 2}, importTrilu);
  // These are not imported, so the scan of a model reports them as left out.
  ops.add({"onnx.Col2Im", "onnx.Compress", "onnx.ConcatFromSequence",
           "onnx.SplitToSequence"},
          Purpose::Movement);
}
