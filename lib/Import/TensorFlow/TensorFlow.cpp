//===- TensorFlow.cpp - Imports the tf dialect ----------------------------===//

#include "Import/TensorFlow/TensorFlow.h"
#include "Import/CommonOps.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::tensorflow;

static LogicalResult importConcatV2(OpImporter &importer) {
  if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
  unsigned numParts = importer.getOp()->getNumOperands() - 1;
  if (numParts == 0)
    return importer.malformed() << "it has nothing to join";
  FailureOr<Term> axis = importer.readIndex(numParts, "the axis");
  return failed(axis) ? failure()
                      : addConcat(importer, numParts, *axis, /*stacks=*/false);
}

LogicalResult tensorflow::importExpandDims(OpImporter &importer) {
  if (failed(importer.checkArity(2, 1)))
    return failure();
  FailureOr<Term> axis = importer.readIndex(1, "the axis");
  if (failed(axis))
    return failure();
  auto input = importer.readTensor(0);
  return failed(input) ? failure() : addUnsqueeze(importer, *input, *axis);
}

LogicalResult tensorflow::importPack(OpImporter &importer) {
  if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
  FailureOr<int64_t> axis = importer.readIntegerAttr("axis", 0);
  if (failed(axis))
    return failure();
  return addConcat(importer, importer.getOp()->getNumOperands(), *axis,
                   /*stacks=*/true);
}

LogicalResult tensorflow::importReshape(OpImporter &importer) {
  return kerf::importReshape(importer, ZeroExtent::Skipped);
}

static LogicalResult addShape(OpImporter &importer, unsigned operand) {
  auto input = importer.readTensor(operand);
  if (failed(input))
    return failure();
  return addExtents(importer, importer.getTerms().getShape(*input),
                    input->getType().getRank());
}

/// Returns the import of an op that has a result for each of its operands.
static FrontEnds::Import forEachOperand(LogicalResult (*addResult)(OpImporter &,
                                                                   unsigned)) {
  return [=](OpImporter &importer) {
    unsigned count = importer.getOp()->getNumOperands();
    return failure(failed(importer.checkArity(OpImporter::kVariadic, count)) ||
                   llvm::any_of(llvm::seq(count), [&](unsigned operand) {
                     return failed(addResult(importer, operand));
                   }));
  };
}

LogicalResult tensorflow::importShape(OpImporter &importer) {
  return failure(failed(importer.checkArity(1, 1)) ||
                 failed(addShape(importer, 0)));
}

LogicalResult tensorflow::importRank(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  return addExtents(importer, Term(input->getType().getRank()), {});
}

static LogicalResult importEnsureShape(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  // Such as #tf_type.shape<?x2>.
  std::string text = importer.getOp().readText("shape");
  SmallVector<StringRef> extents;
  StringRef(text).split('<').second.rtrim('>').split(extents, 'x', -1,
                                                     /*KeepEmpty=*/false);
  Shape shape = importer.getTerms().getShape(*input);
  if (extents.size() != shape.size())
    return importer.malformed() << "its input does not have the shape " << text;
  for (auto [extent, spelled] : llvm::zip_equal(shape, extents))
    if (int64_t stated = 0;
        !spelled.getAsInteger(10, stated) &&
        failed(importer.require(isEqual(extent, stated), Fault::ExtentMismatch,
                                "its input does not have the shape " + text)))
      return failure();
  return importer.addResult(*input);
}

/// The functions of tf.image check dynamic shapes with this op.
static LogicalResult importAssert(OpImporter &importer) {
  if (failed(importer.checkArity(OpImporter::kVariadic, 0)))
    return failure();
  FailureOr<Term> holds = importer.readCondition(0, "its condition");
  if (failed(holds))
    return failure();
  // What it would print usually begins with a sentence.
  StringRef message = "its condition does not hold";
  if (Operation *first = importer.getOp()->getNumOperands() > 1
                             ? importer.getOp()->getOperand(1).getDefiningOp()
                             : nullptr)
    if (auto text = first->getAttrOfType<DenseStringElementsAttr>("value");
        text && !text.empty())
      message = text.getRawStringData().front();
  return importer.require(*holds, Fault::AssertionFailed, message);
}

LogicalResult tensorflow::importSqueeze(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto axes = importer.readIntegersAttrOr("squeeze_dims", {});
  if (failed(axes))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  if (axes->empty())
    return addSqueeze(importer, *input, std::nullopt);
  return addSqueeze(importer, *input, llvm::to_vector_of<Term>(*axes));
}

void kerf::addTensorFlow(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("tf");
  frontEnds.addConstant("tf.Const");

  // These say where an op runs, repeat how many operands or results it has, or
  // choose what it does by default.
  frontEnds.addInert("tf", {{"device"},
                            {"N"},
                            {"num"},
                            {"num_split"},
                            {"bad_indices_policy", ""},
                            {"bad_indices_policy", "DEFAULT"},
                            {"bad_indices_policy", "ERROR"},
                            {"incompatible_shape_error", 1},
                            {"Truncate", 0}});
  frontEnds.addInert("tf.Assert", {{"summarize"}});
  frontEnds.addInert("tf.Gather", {{"validate_indices"}});
  frontEnds.addInert("tf.If", {{"else_branch"},
                               {"is_stateless"},
                               {"output_shapes"},
                               {"then_branch"},
                               {"Tin"}});
  frontEnds.addInert("tf.PreventGradient", {{"message"}});
  for (StringRef call : {"tf.PartitionedCall", "tf.StatefulPartitionedCall"})
    frontEnds.addInert(
        call, {{"config"}, {"config_proto"}, {"executor_type"}, {"Tin"}});

  frontEnds.slices["tf.ReverseV2"] = importReverse;
  frontEnds.slices["tf.Slice"] = importSliceBySize;
  frontEnds.slices["tf.Split"] = importSplit;
  frontEnds.slices["tf.SplitV"] = importSplitV;
  frontEnds.slices["tf.StridedSlice"] = [](OpImporter &importer) {
    return importStridedSlice(importer, {});
  };
  frontEnds.slices["tf.Unpack"] = importUnpack;

  frontEnds.glue["tf.ConcatV2"] = importConcatV2;
  frontEnds.glue["tf.EnsureShape"] = importEnsureShape;
  frontEnds.glue["tf.ExpandDims"] = importExpandDims;
  frontEnds.glue["tf.Identity"] = importIdentity;
  frontEnds.glue["tf.IdentityN"] = forEachOperand(addIdentity);
  frontEnds.glue["tf.Pack"] = importPack;
  frontEnds.glue["tf.PreventGradient"] = importIdentity;
  frontEnds.glue["tf.Rank"] = importRank;
  frontEnds.glue["tf.Reshape"] = tensorflow::importReshape;
  frontEnds.glue["tf.Shape"] = importShape;
  frontEnds.glue["tf.ShapeN"] = forEachOperand(addShape);
  frontEnds.glue["tf.Size"] = importSize;
  frontEnds.glue["tf.Snapshot"] = importIdentity;
  frontEnds.glue["tf.Squeeze"] = importSqueeze;
  frontEnds.glue["tf.StopGradient"] = importIdentity;

  frontEnds.dataOps["tf.Assert"] = importAssert;
  addArithmetic(frontEnds);
  addLayouts(frontEnds);
  addQuantization(frontEnds);
  // The stateful ops of TensorFlow's registry that have results and take only
  // numbers, but for those that merely draw random numbers or read.
  llvm::append_values(
      frontEnds.effectful, "tf._", "tf.AddManySparseTo", "tf.AddSparseTo",
      "tf.AllToAll", "tf.CheckNumerics", "tf.Collective", "tf.CrossReplica",
      "tf.Debug", "tf.EagerPyFunc", "tf.Infeed", "tf.MapUnstage", "tf.Nccl",
      "tf.OrderedMapUnstage", "tf.Outfeed", "tf.Print", "tf.PyFunc", "tf.Recv",
      "tf.TakeManySparse", "tf.TPU", "tf.Unstage", "tf.Xla");
}
