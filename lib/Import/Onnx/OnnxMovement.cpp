//===- OnnxMovement.cpp - Data movement in onnx ---------------------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Movement/Gather.h"
#include "Import/Movement/Padding.h"
#include "Import/Movement/Rearrangements.h"
#include "Import/Onnx/Onnx.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

FailureOr<SmallVector<int64_t>> onnx::readAxes(OpImporter &importer,
                                               int64_t rank) {
  auto axes =
      importer.readIntegersAttrOr("axes", llvm::to_vector(llvm::seq(rank)));
  if (failed(axes))
    return failure();
  return importer.resolveConstantAxes(llvm::to_vector_of<Term>(*axes), rank);
}

/// The shape is broadcast to the input as well.
static LogicalResult importExpand(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  FailureOr<Shape> shape = readShape(importer, 1);
  if (failed(shape))
    return failure();
  Shape own = importer.getTerms().getShape(*input);
  if (own.size() > shape->size())
    shape->insert(shape->begin(), own.size() - shape->size(), 1);
  for (auto [extent, from] :
       llvm::zip(llvm::reverse(*shape), llvm::reverse(own)))
    if (!from.is(1))
      extent = select(isEqual(extent, 1), from, extent);
  return importer.addResult(createBroadcast(importer, *input, *shape));
}

static LogicalResult importConstantOfShape(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  FailureOr<Shape> shape = readShape(importer, 0);
  if (failed(shape))
    return failure();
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
      builder, importer.getLoc(), materialize(importer, *shape), type, scalar));
}

/// Outside of training, it keeps every element.
static LogicalResult importDropout(OpImporter &importer) {
  Operation *op = importer.getOp();
  if (failed(importer.checkArity(std::clamp(op->getNumOperands(), 1U, 3U),
                                 std::clamp(op->getNumResults(), 1U, 2U))))
    return failure();
  auto input = importer.readData(0);
  if (failed(input))
    return failure();
  FailureOr<Term> trains = importer.isAbsent(2)
                               ? Term(0)
                               : importer.readCondition(2, "training_mode");
  if (failed(trains) ||
      failed(importer.require(negate(*trains), Fault::AssertionFailed,
                              "it drops elements at random")) ||
      failed(importer.addResult(*input)))
    return failure();
  if (op->getNumResults() == 1)
    return success();
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Type i1 = builder.getI1Type();
  return importer.addResult(createFill(
      builder, importer.getLoc(),
      materialize(importer, importer.getTerms().getShape(*input)), i1,
      arith::ConstantOp::create(builder, builder.getBoolAttr(true))));
}

static LogicalResult importPad(OpImporter &importer) {
  auto input = importer.readInput(
      std::clamp(importer.getOp()->getNumOperands(), 2U, 4U));
  if (failed(input))
    return failure();
  auto mode =
      importer.readChoiceAttr("mode", {"constant", "edge", "reflect", "wrap"});
  if (failed(mode))
    return failure();
  int64_t rank = input->getType().getRank();
  FailureOr<SmallVector<int64_t>> axes;
  if (importer.isAbsent(3))
    axes = llvm::to_vector(llvm::seq(rank));
  else if (auto given = importer.readIndices(3, "axes"); succeeded(given))
    axes = importer.resolveConstantAxes(*given, rank);
  if (failed(axes))
    return failure();
  auto amounts = importer.readIndices(1, "pads", 2 * axes->size());
  if (failed(amounts))
    return failure();
  Padding padding(rank);
  for (auto [i, axis] : llvm::enumerate(*axes))
    padding[axis] = {(*amounts)[i], (*amounts)[axes->size() + i]};
  static constexpr Border kBorders[] = {Border::Edge, Border::Reflect,
                                        Border::Wrap};
  return importer.addResult(
      *mode == 0
          ? createPad(importer, *input, padding, /*operand=*/2)
          : createBorder(importer, *input, padding, kBorders[*mode - 1]));
}

/// Of an odd difference, the end of an axis takes the larger half.
static LogicalResult importCenterCropPad(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  auto axes = onnx::readAxes(importer, int64_t(shape.size()));
  if (failed(axes))
    return failure();
  FailureOr<Shape> sizes = readShape(importer, 1, "shape", axes->size());
  if (failed(sizes))
    return failure();
  Padding padding(shape.size());
  for (auto [axis, size] : llvm::zip_equal(*axes, *sizes)) {
    Term growth = size - shape[axis];
    Term high = ceilDiv(max(growth, 0), 2) - ceilDiv(max(0 - growth, 0), 2);
    padding[axis] = {growth - high, high};
  }
  return importer.addResult(
      createPad(importer, *input, padding, /*operand=*/2));
}

static LogicalResult importOnnxDepthToSpace(OpImporter &importer) {
  auto mode = importer.readChoiceAttr("mode", {"DCR", "CRD"});
  if (failed(mode))
    return failure();
  return importDepthToSpace(importer, "blocksize",
                            *mode == 0 ? BlockLayout::ChannelsFirst
                                       : BlockLayout::PixelShuffle);
}

static LogicalResult importGather(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  auto axis = importer.readAxisAttr("axis", 0, input->getType().getRank());
  if (failed(axis))
    return failure();
  return addGather(importer, *input,
                   Gather::along(importer, *input, *axis, Overrun::Wraps));
}

/// Returns the gather of an op that has one index for each element.
static FailureOr<Gather> readElementGather(OpImporter &importer,
                                           TypedValue<RankedTensorType> input) {
  int64_t rank = input.getType().getRank();
  FailureOr<size_t> axis = importer.readAxisAttr("axis", 0, rank);
  if (failed(axis))
    return failure();
  return Gather::ofElements(rank, *axis, Overrun::Wraps);
}

static LogicalResult importGatherElements(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  return addGather(importer, *input, readElementGather(importer, *input));
}

static LogicalResult importScatter(OpImporter &importer, bool hasVectors) {
  auto input = importer.readInput(3);
  auto reduction = importer.readChoiceAttr(
      "reduction", {"none", "add", "mul", "max", "min"});
  if (failed(input) || failed(reduction))
    return failure();
  static constexpr Operator kOfNumbers[] = {Operator::Add, Operator::Multiply,
                                            Operator::Max, Operator::Min};
  static constexpr Operator kOfBooleans[] = {Operator::Or, Operator::And,
                                             Operator::Or, Operator::And};
  ArrayRef<Operator> combiners =
      getElementTypeOrSelf(*input).isInteger(1) ? kOfBooleans : kOfNumbers;
  return addScatter(
      importer, *input,
      hasVectors ? Gather::byVectors(importer, *input, Overrun::Wraps)
                 : readElementGather(importer, *input),
      *reduction ? getFormula(combiners[*reduction - 1]) : nullptr);
}

void onnx::addLayouts(FrontEnds &frontEnds) {
  addResize(frontEnds);
  frontEnds.addInert("onnx.Dropout", {{"ratio"}, {"seed"}});
  frontEnds.addDataOps(
      {{"onnx.CenterCropPad", importCenterCropPad},
       {"onnx.ConstantOfShape", importConstantOfShape},
       {"onnx.DepthToSpace", importOnnxDepthToSpace},
       {"onnx.Dropout", importDropout},
       {"onnx.Einsum", importEinsum},
       {"onnx.Expand", importExpand},
       {"onnx.Gather", importGather},
       {"onnx.GatherElements", importGatherElements},
       {"onnx.GatherND", importWith(importGatherND, Overrun::Wraps)},
       {"onnx.Pad", importPad},
       {"onnx.ScatterElements", importWith(importScatter, false)},
       {"onnx.ScatterND", importWith(importScatter, true)},
       {"onnx.SpaceToDepth", importWith(importSpaceToDepth, "blocksize",
                                        BlockLayout::ChannelsFirst)},
       {"onnx.Tile", importTile},
       {"onnx.Transpose", importWith(importTranspose, "perm")}});
}
