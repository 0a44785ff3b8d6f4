//===- TFLite.cpp - Imports the tfl dialect -------------------------------===//

#include "Import/TFLite/TFLite.h"
#include "Import/CommonOps.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

static LogicalResult importStridedSlice(OpImporter &importer) {
  Attribute offset = importer.getOp().read("offset");
  if (offset && !isa<BoolAttr>(offset))
    return importer.malformed()
           << "offset is " << offset << ", but must be true or false";
  return tensorflow::importStridedSlice(
      importer, {/*masksIndices=*/true, /*ellipsisTakesAxis=*/true,
                 /*endIsOffset=*/offset && cast<BoolAttr>(offset).getValue()});
}

static LogicalResult importConcatenation(OpImporter &importer) {
  if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
  auto type = dyn_cast<quant::UniformQuantizedType>(
      getElementTypeOrSelf(importer.getNextResult()));
  if (type && importer.getFrontEnds().isStandalone)
    return tflite::importQuantizedConcat(importer, type);
  return importConcat(importer, "axis");
}

/// Returns `import`, after a check that the attribute `name` repeats `count`.
static FrontEnds::Import withCount(StringLiteral name,
                                   unsigned (Operation::*count)(),
                                   LogicalResult (*import)(OpImporter &)) {
  return [=](OpImporter &importer) -> LogicalResult {
    int64_t actual = ((*importer.getOp()).*count)();
    FailureOr<int64_t> stated = importer.readIntegerAttr(name, actual);
    if (failed(stated))
      return failure();
    if (*stated != actual)
      return importer.malformed()
             << name << " is " << *stated << ", but there are " << actual;
    return import(importer);
  };
}

void kerf::addTFLite(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("tfl");
  frontEnds.addConstant("tfl.no_value");
  frontEnds.addConstant("tfl.pseudo_const");
  frontEnds.addConstant("tfl.pseudo_qconst");

  frontEnds.addInert("tfl", {{"fused_activation_function", "NONE"}});
  // A file repeats types in these, and `pot_scale_int16` concerns sums of
  // quantized 16-bit integers, which are not imported.
  frontEnds.addInert(
      "tfl",
      {{"in_data_type"}, {"out_data_type"}, {"out_type"}, {"pot_scale_int16"}});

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
  frontEnds.glue["tfl.rank"] = tensorflow::importRank;
  frontEnds.glue["tfl.reshape"] = tensorflow::importReshape;
  frontEnds.glue["tfl.shape"] = tensorflow::importShape;
  frontEnds.glue["tfl.squeeze"] = tensorflow::importSqueeze;

  tflite::addArithmetic(frontEnds);
  tflite::addQuantization(frontEnds);
  llvm::append_values(frontEnds.effectful, "tfl.custom", "tfl.NumericVerify");
}
