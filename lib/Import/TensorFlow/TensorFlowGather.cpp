//===- TensorFlowGather.cpp - TensorFlow's gathers and scatters -----------===//

#include "Import/Movement/Gather.h"
#include "Import/TensorFlow/TensorFlow.h"

using namespace mlir;
using namespace mlir::kerf;

/// The axis is a third operand or an attribute.
static LogicalResult importGather(OpImporter &importer, RankedTensor input) {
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

static LogicalResult importGatherRows(OpImporter &importer,
                                      RankedTensor input) {
  if (failed(importer.resolveConstantAxis(0, input.getType().getRank())))
    return failure();
  return addGather(importer, input, Gather::along(importer, input, /*axis=*/0));
}

/// An op with vectors of indices can be told to pass over those out of range.
static FailureOr<Gather> readVectors(OpImporter &importer, Value input,
                                     unsigned indicesOperand = 1) {
  FailureOr<Gather> gather =
      Gather::byVectors(importer, input, /*numBatchAxes=*/0, indicesOperand);
  size_t policy = importer.readChoiceAttr("bad_indices_policy",
                                          {"", "DEFAULT", "ERROR", "IGNORE"});
  if (succeeded(gather) && policy == 3)
    gather->overrun = Overrun::Drops;
  return gather;
}

static LogicalResult importGatherND(OpImporter &importer, RankedTensor input) {
  return addGather(importer, input, readVectors(importer, input));
}

static LogicalResult importScatter(OpImporter &importer, RankedTensor input,
                                   const Formula &combiner) {
  return importer.addResult(
      scatterInto(importer, input, readVectors(importer, input), combiner));
}

/// Adds updates to zeros. This is the gradient of a gather.
static LogicalResult importScatterIntoZeros(OpImporter &importer) {
  Shape shape = readShape(importer, 2);
  Type type = getElementTypeOrSelf(importer.getNextResult());
  FailureOr<Value> zeros = createZeros(importer, shape, type);
  if (failed(zeros))
    return failure();
  return importer.addResult(scatterInto(
      importer, *zeros, readVectors(importer, *zeros, /*indicesOperand=*/0),
      getFormula(type.isInteger(1) ? Operator::Or : Operator::Add)));
}

static LogicalResult importReverseSequence(OpImporter &importer,
                                           RankedTensor input) {
  int64_t batchAxis = importer.readIntegerAttr("batch_dim", 0);
  return addReversedSequences(importer, input, batchAxis,
                              importer.readIntegerAttr("seq_dim"));
}

void tensorflow::addGatherAndScatter(OpTable &ops) {
  ops.add("tf.Gather", Purpose::Selection)
      .asData(2, importGatherRows)
      .withInert({{"validate_indices"}});
  ops.add({"tf.GatherNd", "tfl.gather_nd"}, Purpose::Selection)
      .asData(2, importGatherND);
  for (auto [name, numOperands] :
       {std::pair("tf.GatherV2", 3), std::pair("tfl.gather", 2)})
    ops.add(name, Purpose::Selection)
        .asData(numOperands, importGather)
        .withEvaluation(evaluateGather)
        .withInert({{"batch_dims", 0}});
  ops.add({"tf.ReverseSequence", "tfl.reverse_sequence"}, Purpose::Selection)
      .asData(2, importReverseSequence);
  ops.add({"tf.ScatterNd", "tfl.scatter_nd"}, Purpose::Movement)
      .asData(3, importScatterIntoZeros);
  for (const auto &[name, combiner] :
       {std::pair("tf.TensorScatterAdd", getFormula(Operator::Add)),
        std::pair("tf.TensorScatterMax", getClip(Bound::Lower)),
        std::pair("tf.TensorScatterMin", getClip(Bound::Upper)),
        std::pair("tf.TensorScatterSub", getFormula(Operator::Subtract)),
        std::pair("tf.TensorScatterUpdate", Formula())})
    ops.add(name, Purpose::Movement).asData(3, importScatter, combiner);
}
