//===- TensorFlow.cpp - Imports the tf dialect ----------------------------===//

#include "Import/TensorFlow/TensorFlow.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::tensorflow;

static LogicalResult importConcatV2(OpImporter &importer) {
  unsigned numParts = importer.getOp()->getNumOperands() - 1;
  if (numParts == 0)
    return importer.malformed() << "it has nothing to join";
  Term axis = importer.readIndex(numParts, "the axis");
  return addConcat(importer, numParts, axis, /*stacks=*/false);
}

static LogicalResult importExpandDims(OpImporter &importer,
                                      RankedTensor input) {
  Term axis = importer.readIndex(1, "the axis");
  return addUnsqueeze(importer, input, axis);
}

LogicalResult tensorflow::importPack(OpImporter &importer) {
  int64_t axis = importer.readIntegerAttr("axis", 0);
  return addConcat(importer, importer.getOp()->getNumOperands(), axis,
                   /*stacks=*/true);
}

/// Gives the shape of each operand.
static LogicalResult importShapes(OpImporter &importer) {
  unsigned count = importer.getOp()->getNumOperands();
  if (failed(importer.checkArity(kOneOrMore, count)))
    return failure();
  for (unsigned operand : llvm::seq(count))
    if (auto input = importer.readTensor(operand);
        failed(input) || failed(addExtents(importer, importer.getShape(*input),
                                           input->getType().getRank())))
      return failure();
  return success();
}

static LogicalResult importRank(OpImporter &importer, RankedTensor input) {
  return addExtents(importer, Term(input.getType().getRank()), {});
}

static LogicalResult importEnsureShape(OpImporter &importer,
                                       RankedTensor input) {
  // Such as #tf_type.shape<?x2>.
  std::string text = importer.getOp().readText("shape");
  SmallVector<StringRef> extents;
  StringRef(text).split('<').second.rtrim('>').split(extents, 'x', -1,
                                                     /*KeepEmpty=*/false);
  Shape shape = importer.getShape(input);
  if (extents.size() != shape.size())
    return importer.malformed() << "its input does not have the shape " << text;
  for (auto [extent, spelled] : llvm::zip_equal(shape, extents))
    if (int64_t stated = 0; !spelled.getAsInteger(10, stated))
      importer.require(isEqual(extent, stated), Fault::ExtentMismatch,
                       "its input does not have the shape " + text);
  return importer.addResult(input);
}

/// The functions of tf.image check dynamic shapes with this op.
static LogicalResult importAssert(OpImporter &importer) {
  Term holds = importer.readCondition(0, "its condition");
  // What it would print usually begins with a sentence.
  StringRef message = "its condition does not hold";
  if (Operation *first = importer.getOp()->getNumOperands() > 1
                             ? importer.getOp()->getOperand(1).getDefiningOp()
                             : nullptr)
    if (auto text = first->getAttrOfType<DenseStringElementsAttr>("value");
        text && !text.empty())
      message = text.getRawStringData().front();
  importer.require(holds, Fault::AssertionFailed, message);
  return success();
}

static LogicalResult importSqueeze(OpImporter &importer, RankedTensor input) {
  auto axes = importer.readIntegersAttrOr("squeeze_dims", {});
  if (axes.empty())
    return addSqueeze(importer, input, std::nullopt);
  return addSqueeze(importer, input, llvm::to_vector_of<Term>(axes));
}

static std::pair<FlatSymbolRefAttr, ValueRange> findCallee(ForeignOp &op) {
  return {op.read<FlatSymbolRefAttr>("f"), op->getOperands()};
}

/// An If with a constant condition is a call of one branch.
static std::pair<FlatSymbolRefAttr, ValueRange> findBranch(ForeignOp &op) {
  DenseElementsAttr condition =
      op->getNumOperands() ? readConstant(op->getOperand(0)) : nullptr;
  if (!condition || condition.size() != 1 ||
      !condition.getElementType().isInteger(1))
    return {};
  return {op.read<FlatSymbolRefAttr>(
              condition.getSplatValue<bool>() ? "then_branch" : "else_branch"),
          op->getOperands().drop_front()};
}

void kerf::addTensorFlow(OpTable &ops) {
  DialectRecord &dialect = ops.dialects["tf"];
  dialect.prepare = replaceQuantizedIntegers;
  // These say where an op runs, repeat how many operands or results it has, or
  // choose what it does by default.
  dialect.inert = {{"device"},
                   {"N"},
                   {"num"},
                   {"num_split"},
                   {"incompatible_shape_error", 1},
                   {"Truncate", 0}};
  // The stateful ops of TensorFlow's registry that have results and take only
  // numbers, but for those that merely draw random numbers or read.
  dialect.effectful = {"tf._",
                       "tf.AddManySparseTo",
                       "tf.AddSparseTo",
                       "tf.AllToAll",
                       "tf.CheckNumerics",
                       "tf.Collective",
                       "tf.CrossReplica",
                       "tf.Debug",
                       "tf.EagerPyFunc",
                       "tf.Infeed",
                       "tf.MapUnstage",
                       "tf.Nccl",
                       "tf.OrderedMapUnstage",
                       "tf.Outfeed",
                       "tf.Print",
                       "tf.PyFunc",
                       "tf.Recv",
                       "tf.TakeManySparse",
                       "tf.TPU",
                       "tf.Unstage",
                       "tf.Xla"};

  ops.add("tf.Assert")
      .asData(kOneOrMore, importAssert)
      .withResults(0)
      .withInert({{"summarize"}});
  ops.add("tf.Const").asConstant("value");
  ops.add("tf.If")
      .asCall(findBranch)
      .withInert({{"else_branch"},
                  {"is_stateless"},
                  {"output_shapes"},
                  {"then_branch"},
                  {"Tin"}});
  ops.add({"tf.PartitionedCall", "tf.StatefulPartitionedCall"})
      .asCall(findCallee)
      .withInert({{"config"}, {"config_proto"}, {"executor_type"}, {"Tin"}});

  ops.add("tf.ConcatV2", Purpose::Join).asGlue(kOneOrMore, importConcatV2);
  ops.add("tf.EnsureShape", Purpose::View).asGlue(1, importEnsureShape);
  ops.add({"tf.ExpandDims", "tfl.expand_dims"}, Purpose::View)
      .asGlue(2, importExpandDims)
      .withStep(IndexStep::AddAxes);
  ops.add({"tf.Identity", "tf.Snapshot", "tf.StopGradient"}, Purpose::View)
      .asGlue(1, importIdentity);
  ops.add("tf.IdentityN")
      .asGlue(kOneOrMore, importIdentity)
      .withResults(kAnyNumber);
  ops.add("tf.Pack", Purpose::Join).asGlue(kOneOrMore, importPack);
  ops.add("tf.PreventGradient", Purpose::View)
      .asGlue(1, importIdentity)
      .withInert({{"message"}});
  ops.add({"tf.Rank", "tfl.rank"}, Purpose::Extents).asGlue(1, importRank);
  ops.add({"tf.Reshape", "tfl.reshape"}, Purpose::View)
      .asGlue(2, importReshape, ZeroExtent::Skipped)
      .withStep(IndexStep::Reshape);
  ops.add({"tf.Shape", "tfl.shape"}, Purpose::Extents).asGlue(1, importShapes);
  ops.add("tf.ShapeN", Purpose::Extents)
      .asGlue(kOneOrMore, importShapes)
      .withResults(kAnyNumber);
  ops.add("tf.Size", Purpose::Extents).asGlue(1, importSize);
  ops.add({"tf.Squeeze", "tfl.squeeze"}, Purpose::View)
      .asGlue(1, importSqueeze);

  addArithmetic(ops);
  addGatherAndScatter(ops);
  addMovement(ops);
  addQuantization(ops);
  addResize(ops);
  addSlices(ops);
}
