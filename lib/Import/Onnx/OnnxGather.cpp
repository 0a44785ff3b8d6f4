//===- OnnxGather.cpp - ONNX's gathers and scatters -----------------------===//

#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Import/Onnx/Onnx.h"

using namespace mlir;
using namespace mlir::kerf;

static LogicalResult importGather(OpImporter &importer, RankedTensor input) {
  auto axis = importer.readAxisAttr("axis", 0, input.getType().getRank());
  if (failed(axis))
    return failure();
  return addGather(importer, input, Gather::along(importer, input, *axis));
}

static LogicalResult importGatherElements(OpImporter &importer,
                                          RankedTensor input) {
  return addGather(importer, input, Gather::ofElements(importer, input));
}

static LogicalResult importGatherND(OpImporter &importer, RankedTensor input) {
  int64_t numBatchAxes = importer.readIntegerAttr("batch_dims", 0);
  return addGather(importer, input,
                   Gather::byVectors(importer, input, numBatchAxes));
}

/// Returns a maximum or a minimum as NumPy's, with which ONNX's reference
/// scatters. It keeps a NaN, and of two zeros the new one, or in f16 the old.
static Formula getExtremum(Operator kind) {
  return [kind](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!isa<FloatType>(x.resultType) || !x.areLikeResult(2))
      return getFormula(kind)(builder, x);
    using arith::CmpFPredicate;
    bool keepsTie = x.resultType.isF16();
    Value stays = arith::CmpFOp::create(
        builder, keepsTie ? CmpFPredicate::OGE : CmpFPredicate::OGT,
        x[kind == Operator::Min], x[kind == Operator::Max]);
    stays = arith::OrIOp::create(
        builder, stays,
        arith::CmpFOp::create(builder, CmpFPredicate::UNO, x[0], x[0]));
    return arith::SelectOp::create(builder, stays, x[0], x[1]);
  };
}

static Formula readReduction(OpImporter &importer, Type type) {
  size_t reduction = importer.readChoiceAttr(
      "reduction", {"none", "add", "mul", "max", "min"});
  if (reduction == 0)
    return nullptr;
  bool grows = reduction % 2 == 1;
  if (type.isInteger(1))
    return getFormula(grows ? Operator::Or : Operator::And);
  if (reduction <= 2)
    return getFormula(grows ? Operator::Add : Operator::Multiply);
  return getExtremum(grows ? Operator::Max : Operator::Min);
}

static LogicalResult importScatter(OpImporter &importer, RankedTensor input,
                                   bool hasVectors) {
  Formula combiner = readReduction(importer, getElementTypeOrSelf(input));
  return addScatter(importer, input,
                    hasVectors ? Gather::byVectors(importer, input)
                               : Gather::ofElements(importer, input),
                    combiner);
}

/// Writes a piece of a sequence into a cache, at a position for each batch.
static LogicalResult importTensorScatter(OpImporter &importer,
                                         RankedTensor cache) {
  bool isCircular = importer.readChoiceAttr("mode", {"linear", "circular"});
  Shape shape = importer.getShape(cache);
  auto axis = importer.readAxisAttr("axis", -2, int64_t(shape.size()));
  auto update = importer.readData(1);
  if (failed(axis) || failed(update))
    return failure();
  if (*axis == 0 || update->getType().getRank() != int64_t(shape.size()))
    return importer.malformed() << "it needs a batch, and a sequence behind it";
  Lookup lookup = Lookup::getWhole(shape);
  const Term &count = lookup.counts[*axis] = importer.getShape(*update)[*axis];
  requireSliceSize(importer, *axis, count, shape[*axis]);
  if (!importer.isAbsent(2)) {
    auto starts = readIndexVector(importer, 2, "write_indices");
    if (failed(starts))
      return failure();
    importer.require(isEqual(importer.getShape(*starts).front(), shape.front()),
                     Fault::ExtentMismatch, "it needs an index for each batch");
    if (importer.hasFailed())
      return failure();
    Lookup::Coordinate &coordinate = lookup.coordinates[*axis];
    coordinate.table = mapAlong(*starts, 0, shape.size());
    if (isCircular) {
      Number period = importer.getNumber(shape[*axis]);
      Value places = computeTable(
          importer, {shape.front(), count}, mapAlong(*starts, 0, 2),
          [&](ArrayRef<Number> position, ArrayRef<Number> start) {
            return (start.front() % period + position.back()) % period;
          });
      coordinate = {std::nullopt,
                    mapAlong(places, {0, int64_t(*axis)}, shape.size())};
    }
  }
  return importer.addResult(
      createScatter(importer, cache, lookup, *update, /*combiner=*/nullptr));
}

static LogicalResult importReverseSequence(OpImporter &importer,
                                           RankedTensor input) {
  int64_t batchAxis = importer.readIntegerAttr("batch_axis", 1);
  int64_t timeAxis = importer.readIntegerAttr("time_axis", 0);
  if (batchAxis > 1 || timeAxis > 1)
    return importer.malformed() << "its axes must be 0 and 1";
  return addReversedSequences(importer, input, batchAxis, timeAxis);
}

void onnx::addGatherAndScatter(OpTable &ops) {
  auto add = [&](StringRef name, Purpose purpose) -> OpRecord & {
    return ops.add(name, purpose).withOverrun(Overrun::Wraps);
  };
  add("onnx.Gather", Purpose::Selection)
      .asData(2, importGather)
      .withEvaluation(evaluateGather);
  add("onnx.GatherElements", Purpose::Selection)
      .asData(2, importGatherElements);
  add("onnx.GatherND", Purpose::Selection).asData(2, importGatherND);
  add("onnx.ScatterElements", Purpose::Movement)
      .asData(3, importScatter, /*hasVectors=*/false);
  add("onnx.ScatterND", Purpose::Movement)
      .asData(3, importScatter, /*hasVectors=*/true);
  ops.add("onnx.ReverseSequence", Purpose::Selection)
      .asData(2, importReverseSequence);
  ops.add("onnx.TensorScatter", Purpose::Movement)
      .asData({2, 3}, importTensorScatter);
}
