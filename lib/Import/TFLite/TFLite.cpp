//===- TFLite.cpp - Imports the tfl dialect -------------------------------===//

#include "Import/TFLite/TFLite.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Support/DebugStringHelper.h"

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
  auto type = dyn_cast<quant::UniformQuantizedType>(
      getElementTypeOrSelf(importer.getNextResult()));
  if (type && importer.isStandalone())
    return tflite::importQuantizedConcat(importer, type);
  return importConcat(importer, "axis");
}

/// Runs `import`, after a check that the attribute `name` repeats `count`.
static LogicalResult importCounted(OpImporter &importer,
                                   LogicalResult (*import)(OpImporter &),
                                   StringRef name,
                                   unsigned (Operation::*count)()) {
  int64_t actual = ((*importer.getOp()).*count)();
  int64_t stated = importer.readIntegerAttr(name, actual);
  if (stated != actual)
    return importer.malformed()
           << name << " is " << stated << ", but there are " << actual;
  return import(importer);
}

/// An enum is printed as in `#tfl<mirror_pad_attr REFLECT>`.
static std::string getEnumCase(Attribute attribute) {
  return StringRef(debugString(attribute)).split(' ').second.rtrim('>').str();
}

/// The ops that mean the same as TensorFlow's share their records.
void kerf::addTFLite(OpTable &ops) {
  DialectRecord &dialect = ops.dialects["tfl"];
  // A file repeats types in three of these, and `pot_scale_int16` concerns sums
  // of quantized 16-bit integers, which are not imported.
  dialect.inert = {{"fused_activation_function", "NONE"},
                   {"in_data_type"},
                   {"out_data_type"},
                   {"out_type"},
                   {"pot_scale_int16"}};
  dialect.effectful = {"tfl.custom", "tfl.NumericVerify"};
  dialect.getEnumCase = getEnumCase;
  ops.add({"tfl.no_value", "tfl.pseudo_const", "tfl.pseudo_qconst"})
      .asConstant("value");

  ops.add("tfl.concatenation", Purpose::Join)
      .asGlue(kOneOrMore, importConcatenation);
  ops.add("tfl.pack", Purpose::Join)
      .asGlue(kOneOrMore, importCounted, tensorflow::importPack, "values_count",
              &Operation::getNumOperands);
  ops.add("tfl.split", Purpose::Selection)
      .asSlice(2, importCounted, tensorflow::importSplit, "num_splits",
               &Operation::getNumResults)
      .withResults(kOneOrMore);
  ops.add("tfl.split_v", Purpose::Selection)
      .asSlice(3, importCounted, tensorflow::importSplitV, "num_splits",
               &Operation::getNumResults)
      .withResults(kOneOrMore);
  ops.add("tfl.strided_slice", Purpose::Selection)
      .asSlice(4, importStridedSlice);
  ops.add("tfl.unpack", Purpose::Selection)
      .asSlice(1, importCounted, tensorflow::importUnpack, "num",
               &Operation::getNumResults)
      .withResults(kAnyNumber);
  // These are not imported, so the scan of a model reports them as left out.
  ops.add({"tfl.dilate", "tfl.embedding_lookup", "tfl.reverse_sequence"},
          Purpose::Movement);

  tflite::addArithmetic(ops);
  tflite::addQuantization(ops);
}
