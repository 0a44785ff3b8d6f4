//===- TFLite.cpp - Imports the tfl dialect -------------------------------===//

#include "Import/TFLite/TFLite.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/Movement/Gather.h"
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

/// Returns the scale of each row of a table of signed bytes around 0, or one
/// for all. Returns none for any other table.
static SmallVector<float> getRowScales(RankedTensorType table) {
  auto type = dyn_cast<quant::QuantizedType>(table.getElementType());
  if (!type || !type.isSigned() || type.getStorageTypeIntegralWidth() != 8)
    return {};
  if (auto whole = dyn_cast<quant::UniformQuantizedType>(type);
      whole && whole.getZeroPoint() == 0)
    return {tflite::getScale(whole)};
  auto rows = dyn_cast<quant::UniformQuantizedPerAxisType>(type);
  if (!rows || rows.getQuantizedDimension() != 0 ||
      int64_t(rows.getScales().size()) != table.getDimSize(0) ||
      llvm::any_of(rows.getZeroPoints(),
                   [](int64_t zero) { return zero != 0; }))
    return {};
  return llvm::to_vector_of<float>(rows.getScales());
}

/// Takes rows of a table. It also dequantizes them if its result is of f32.
static LogicalResult importEmbeddingLookup(OpImporter &importer) {
  auto indices = readIndexVector(importer, 0, "lookup");
  auto table = importer.readTensor(1);
  if (failed(indices) || failed(table))
    return failure();
  RankedTensorType type = table->getType();
  if (type.getRank() < 2)
    return importer.malformed() << "its table has rank " << type.getRank();
  auto takeRows = [&](Value rows) {
    Lookup lookup = Lookup::getWhole(importer.getShape(rows));
    lookup.take(importer, 0, *indices);
    return createLookup(importer, rows, lookup);
  };
  Type real = getElementTypeOrSelf(importer.getNextResult());
  if (!real.isF32() || type.getElementType() == real)
    return importer.addResult(takeRows(*table));

  SmallVector<float> scales = getRowScales(type);
  if (scales.empty())
    return importer.unsupported() << "it dequantizes " << type.getElementType();
  OpBuilder &builder = importer.getBuilder();
  SmallVector<int64_t> shape(type.getRank(), 1);
  shape.front() = int64_t(scales.size());
  FailureOr<Value> factors = Value(arith::ConstantOp::create(
      builder, importer.getLoc(),
      DenseElementsAttr::get(type.clone(shape, real), ArrayRef(scales))));
  if (scales.size() > 1)
    factors = takeRows(*factors);
  FailureOr<Value> levels =
      takeRows(castElements(builder, importer.getLoc(), *table,
                            getStorageElementType(type.getElementType())));
  if (failed(levels) || failed(factors))
    return failure();
  return addMap(importer, {*levels, *factors},
                [](ImplicitLocOpBuilder &scalars, const Elements &x) -> Value {
                  return arith::MulFOp::create(
                      scalars,
                      arith::SIToFPOp::create(scalars, x.resultType, x[0]),
                      x[1]);
                });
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
  ops.add("tfl.embedding_lookup", Purpose::Movement)
      .asData(2, importEmbeddingLookup);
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
  // This is not imported, so the scan of a model reports it as left out.
  ops.add("tfl.dilate", Purpose::Movement);

  tflite::addArithmetic(ops);
  tflite::addQuantization(ops);
}
