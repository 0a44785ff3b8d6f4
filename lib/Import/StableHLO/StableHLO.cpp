//===- StableHLO.cpp - Imports the stablehlo dialect ----------------------===//

#include "Import/StableHLO/StableHLO.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Index/FrontEnds.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::stablehlo;

RankedTensorType stablehlo::getStaticResultType(Operation *op) {
  auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  return type && type.hasStaticShape() ? type : nullptr;
}

Shape stablehlo::readResultShape(OpImporter &importer, unsigned operand,
                                 StringRef name) {
  if (operand < importer.getOp()->getNumOperands())
    return readShape(importer, operand, name);
  if (RankedTensorType type = getStaticResultType(importer.getOp()))
    return getShapeOfType(type);
  importer.malformed() << "its result has no static shape";
  return {};
}

static LogicalResult importSlice(OpImporter &importer, RankedTensor input) {
  Shape shape = importer.getShape(input);
  auto starts = importer.readIndicesOrAttr(1, "start_indices", shape.size());
  auto limits = importer.readIndicesOrAttr(2, "limit_indices", shape.size());
  auto strides = importer.readIndicesOrAttr(3, "strides", shape.size());
  std::vector<AxisWindow> axes;
  for (auto [axis, extent, start, limit, stride] :
       llvm::enumerate(shape, starts, limits, strides)) {
    Term isOrdered =
        both(isLess(-1, start),
             both(negate(isLess(limit, start)), negate(isLess(extent, limit))));
    importer.require(isOrdered, Fault::IndexOutOfRange,
                     "start" + mention(start) + " and limit" + mention(limit) +
                         " are no range on axis " + Twine(axis) +
                         mention(extent, " of extent "));
    importer.require(isLess(0, stride), Fault::ZeroStep,
                     "stride" + mention(stride) + " on axis " + Twine(axis) +
                         " is not positive");
    Term step = max(stride, 1);
    Term span = max(max(limit, 0) - max(start, 0), 0);
    axes.push_back(AxisWindow{start, ceilDiv(span, step), step}.normalize());
  }
  return importer.addWindow(input, keepAllAxes(std::move(axes)));
}

/// Returns a start for each axis of `input`, from the operands from `first` on.
static FailureOr<Shape> readStarts(OpImporter &importer, RankedTensor input,
                                   unsigned first) {
  unsigned end = first + input.getType().getRank();
  if (failed(importer.checkArity(end, 1)))
    return failure();
  std::vector<Term> starts;
  for (unsigned operand : llvm::seq(first, end))
    starts.push_back(importer.readIndex(operand, "a start index"));
  return starts;
}

static LogicalResult importDynamicSlice(OpImporter &importer,
                                        RankedTensor input) {
  auto starts = readStarts(importer, input, 1);
  auto sizes =
      importer.readIntegersAttr("slice_sizes", input.getType().getRank());
  if (failed(starts))
    return failure();
  return addClampedSlice(importer, input, *starts,
                         llvm::to_vector_of<Term>(sizes));
}

static LogicalResult importUpdate(OpImporter &importer, RankedTensor input) {
  auto starts = readStarts(importer, input, 2);
  return failed(starts) ? failure()
                        : addClampedUpdate(importer, input, *starts);
}

static LogicalResult importReverse(OpImporter &importer) {
  auto axes = importer.readIntegersAttr("dimensions");
  for (int64_t axis : axes)
    if (axis < 0)
      return importer.malformed() << "axis " << axis << " is negative";
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  return addReversal(importer, *input, llvm::to_vector_of<Term>(axes));
}

/// jax.export checks the arguments against its symbolic shapes with this call.
static LogicalResult importShapeAssertion(OpImporter &importer) {
  ForeignOp &op = importer.getOp();
  auto target = op.read<StringAttr>("call_target_name");
  if (!target || target != "shape_assertion" ||
      failed(importer.checkArity(kOneOrMore, 0)))
    return failure();
  Term holds = importer.readCondition(0, "its condition");

  // After the cause, JAX lists values. Each is written as {0}, {1} and so on.
  auto text = op.read<StringAttr>("error_message");
  std::string message =
      text ? text.getValue().split(" Obtained dimension").first.str() : "";
  for (unsigned operand : llvm::seq(1U, op->getNumOperands())) {
    Term value = importer.readIndex(operand, "a value to report");
    SmallVector<StringRef> parts;
    StringRef(message).split(parts, ("{" + Twine(operand - 1) + "}").str());
    message = llvm::join(parts, mention(value, "", "a value"));
  }
  importer.require(holds, Fault::ExtentMismatch, message);
  return success();
}

void kerf::addStableHLO(OpTable &ops) {
  ops.dialects.try_emplace("chlo");
  DialectRecord &dialect = ops.dialects["stablehlo"];
  // These are promises, which Kerf does not rely on.
  dialect.inert = {{"indices_are_sorted"},
                   {"known_expanding_dimensions"},
                   {"known_nonexpanding_dimensions"},
                   {"unique_indices"}};
  // Other processes wait for these.
  dialect.effectful = {"stablehlo.all_", "stablehlo.collective_",
                       "stablehlo.reduce_scatter"};
  dialect.effectFlag = "has_side_effect";

  ops.add("stablehlo.constant").asConstant("value");
  ops.add("stablehlo.custom_call")
      .asGlue(kAnyNumber, importShapeAssertion)
      .withResults(kAnyNumber)
      .withInert(
          {{"api_version"}, {"backend_config", ""}, {"has_side_effect"}});
  ops.add("stablehlo.dynamic_slice", Purpose::Selection)
      .asSlice(kOneOrMore, importDynamicSlice);
  ops.add("stablehlo.dynamic_update_slice", Purpose::Movement)
      .asData(kOneOrMore, importUpdate);
  ops.add("stablehlo.get_dimension_size", Purpose::Extents)
      .asGlue(1, importExtent, "dimension", /*givesVector=*/false);
  ops.add("stablehlo.real_dynamic_slice", Purpose::Selection)
      .asSlice(4, importSlice);
  ops.add("stablehlo.reverse", Purpose::Selection)
      .asSlice(1, importReverse)
      .withStep(IndexStep::Reverse, "dimensions");
  ops.add("stablehlo.slice", Purpose::Selection).asSlice(1, importSlice);

  addArithmetic(ops);
  addGatherAndScatter(ops);
  addMovement(ops);
}
