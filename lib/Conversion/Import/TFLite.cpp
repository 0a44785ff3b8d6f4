//===- TFLite.cpp - Imports the tfl dialect -------------------------------===//

#include "Conversion/Import/CommonOps.h"
#include "Conversion/Import/TensorFlow.h"

using namespace mlir;
using namespace mlir::kerf;

static bool hasActivation(Operation *op) {
  Attribute activation = op->getAttr("fused_activation_function");
  return activation && activation != StringAttr::get(op->getContext(), "NONE");
}

static LogicalResult importStridedSlice(OpImporter &importer) {
  Attribute offset = importer.getOp()->getAttr("offset");
  if (offset && !isa<BoolAttr>(offset))
    return importer.malformed()
           << "offset is " << offset << ", but must be true or false";
  return tensorflow::importStridedSlice(
      importer, {/*masksIndices=*/true,
                 /*endIsOffset=*/offset && cast<BoolAttr>(offset).getValue()});
}

static LogicalResult importConcatenation(OpImporter &importer) {
  if (hasActivation(importer.getOp()))
    return importer.unsupported() << "it has a fused activation";
  return importConcat(importer, "axis");
}

/// Returns `import`, after a check that the attribute `name` repeats `count`.
static FrontEnds::Import withCount(StringLiteral name,
                                   unsigned (Operation::*count)(),
                                   LogicalResult (*import)(OpImporter &)) {
  return [=](OpImporter &importer) -> LogicalResult {
    int64_t actual = (importer.getOp()->*count)();
    FailureOr<int64_t> stated = importer.readIntegerAttr(name, actual);
    if (failed(stated))
      return failure();
    if (*stated != actual)
      return importer.malformed()
             << name << " is " << *stated << ", but there are " << actual;
    return import(importer);
  };
}

static Evaluation withoutActivation(Operator kind) {
  return [kind](Operation *op, ArrayRef<const IndexTensor *> operands,
                ScalarBuilder &scalars) {
    return hasActivation(op) ? std::nullopt
                             : elementwise(kind)(op, operands, scalars);
  };
}

void kerf::addTFLite(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("tfl");
  frontEnds.addConstant("tfl.pseudo_const");
  frontEnds.addConstant("tfl.pseudo_qconst");

  frontEnds.slices["tfl.reverse_v2"] = tensorflow::importReverse;
  frontEnds.slices["tfl.slice"] = importSliceBySize;
  frontEnds.slices["tfl.split"] = withCount(
      "num_splits", &Operation::getNumResults, tensorflow::importSplit);
  frontEnds.slices["tfl.split_v"] = withCount(
      "num_splits", &Operation::getNumResults, tensorflow::importSplitV);
  frontEnds.slices["tfl.strided_slice"] = importStridedSlice;
  frontEnds.slices["tfl.unpack"] =
      withCount("num", &Operation::getNumResults, tensorflow::importUnpack);

  frontEnds.glue["tfl.concatenation"] = importConcatenation;
  frontEnds.glue["tfl.expand_dims"] = tensorflow::importExpandDims;
  frontEnds.glue["tfl.pack"] = withCount(
      "values_count", &Operation::getNumOperands, tensorflow::importPack);
  frontEnds.glue["tfl.reshape"] = tensorflow::importReshape;
  frontEnds.glue["tfl.shape"] = tensorflow::importShape;
  frontEnds.glue["tfl.squeeze"] = tensorflow::importSqueeze;

  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"tfl.abs", Operator::Abs},
      {"tfl.add", Operator::Add},
      {"tfl.cast", Operator::Convert},
      {"tfl.div", Operator::Divide},
      {"tfl.equal", Operator::Equal},
      {"tfl.floor_div", Operator::FloorDivide},
      {"tfl.floor_mod", Operator::FloorRemainder},
      {"tfl.greater", Operator::Greater},
      {"tfl.greater_equal", Operator::GreaterEqual},
      {"tfl.less", Operator::Less},
      {"tfl.less_equal", Operator::LessEqual},
      {"tfl.logical_and", Operator::And},
      {"tfl.logical_not", Operator::Not},
      {"tfl.logical_or", Operator::Or},
      {"tfl.maximum", Operator::Max},
      {"tfl.minimum", Operator::Min},
      {"tfl.mul", Operator::Multiply},
      {"tfl.neg", Operator::Negate},
      {"tfl.not_equal", Operator::NotEqual},
      {"tfl.select_v2", Operator::Select},
      {"tfl.sub", Operator::Subtract}};
  for (auto [name, op] : kArithmetic)
    frontEnds.arithmetic[name] = withoutActivation(op);

  // A condition of lower rank picks rows, which is not NumPy's broadcasting.
  frontEnds.arithmetic["tfl.select"] =
      [](Operation *op, ArrayRef<const IndexTensor *> operands,
         ScalarBuilder &scalars) {
        return operands.empty() || operands.back()->shape.size() > 1
                   ? std::nullopt
                   : elementwise(Operator::Select)(op, operands, scalars);
      };
}
