//===- StableHLOGather.cpp - StableHLO's gather and scatter ---------------===//
//
// Both ops describe their axes in an attribute of StableHLO's own. Kerf does
// not link that dialect, so the attribute is parsed from its printed form.
//
//===----------------------------------------------------------------------===//

#include "Import/StableHLO/StableHLO.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// What an op calls its attribute, and the fields in it.
struct Spelling {
  StringLiteral attribute;
  StringLiteral mnemonic;
  StringLiteral offsetDims;
  StringLiteral collapsedSliceDims;
  StringLiteral operandBatchingDims;
  StringLiteral indicesBatchingDims;
  StringLiteral startIndexMap;
};
} // namespace

static constexpr Spelling kGather = {
    "dimension_numbers",     "gather",
    "offset_dims",           "collapsed_slice_dims",
    "operand_batching_dims", "start_indices_batching_dims",
    "start_index_map"};
static constexpr Spelling kScatter = {
    "scatter_dimension_numbers",   "scatter",
    "update_window_dims",          "inserted_window_dims",
    "input_batching_dims",         "scatter_indices_batching_dims",
    "scatter_dims_to_operand_dims"};

/// Parses `#stablehlo.gather<offset_dims = [0], ..., index_vector_dim = 1>`.
static bool parseDimensionNumbers(StringRef text, const Spelling &spelling,
                                  Gather &gather) {
  auto consume = [&](StringRef token) {
    text = text.ltrim();
    return text.consume_front(token);
  };
  auto consumeInteger = [&](int64_t &value) {
    text = text.ltrim();
    return !text.consumeInteger(10, value);
  };
  std::string opening = (spelling.mnemonic + "<").str();
  if (!consume("#stablehlo") || !text.contains(opening))
    return false;
  for (text = text.split(opening).second; !consume(">"); consume(",")) {
    StringRef key;
    std::tie(key, text) = text.split('=');
    if (key.trim() == "index_vector_dim" &&
        consumeInteger(gather.indexVectorDim))
      continue;
    auto *list =
        llvm::StringSwitch<SmallVector<int64_t> *>(key.trim())
            .Case(spelling.offsetDims, &gather.offsetDims)
            .Case(spelling.collapsedSliceDims, &gather.collapsedSliceDims)
            .Case(spelling.startIndexMap, &gather.startIndexMap)
            .Case(spelling.operandBatchingDims, &gather.operandBatchingDims)
            .Case(spelling.indicesBatchingDims, &gather.indicesBatchingDims)
            .Default(nullptr);
    if (!list || !consume("["))
      return false;
    while (!consume("]"))
      if ((!list->empty() && !consume(",")) ||
          !consumeInteger(list->emplace_back()))
        return false;
  }
  return true;
}

static FailureOr<Gather> readDimensionNumbers(OpImporter &importer,
                                              const Spelling &spelling) {
  Gather gather(importer);
  std::string text = importer.getOp().readText(spelling.attribute);
  if (!parseDimensionNumbers(text, spelling, gather))
    return importer.malformed()
           << spelling.attribute << " is '" << text
           << "', but must be a #stablehlo." << spelling.mnemonic << "<...>";
  gather.collapsedSliceDims.append(gather.operandBatchingDims);
  return gather;
}

static LogicalResult importGather(OpImporter &importer, RankedTensor input) {
  FailureOr<Gather> gather = readDimensionNumbers(importer, kGather);
  auto sizes =
      importer.readIndicesOrAttr(2, "slice_sizes", input.getType().getRank());
  if (failed(gather))
    return failure();
  gather->sliceSizes = std::move(sizes);
  return addGather(importer, input, gather);
}

/// Returns the scalar that the body of a scatter gives for an old and a new
/// element of input number `which`, or null if Kerf cannot compute it from
/// those.
static Value applyBody(Block &body, unsigned which,
                       ImplicitLocOpBuilder &builder, const Elements &x) {
  IRMapping scalars;
  scalars.map(body.getArgument(which), x[0]);
  scalars.map(body.getArgument(body.getNumArguments() / 2 + which), x[1]);
  auto getScalar = [&](Value tensor) -> Value {
    Type type = getElementTypeOrSelf(tensor);
    if (!isNumber(type) || tensor.getType() != RankedTensorType::get({}, type))
      return nullptr;
    if (DenseElementsAttr constant = readConstant(tensor))
      return arith::ConstantOp::create(
          builder,
          cast<TypedAttr>(
              constant.bitcast(getArithType(type)).getSplatValue<Attribute>()));
    return scalars.lookupOrNull(tensor);
  };
  for (Operation &inner : llvm::drop_end(body)) {
    const OpRecord &record = getRecord(&inner);
    if (record.readValue)
      continue;
    ForeignOp op(&inner);
    Formula formula = record.getFormula ? record.getFormula(op) : nullptr;
    auto values = llvm::map_to_vector(op->getOperands(), getScalar);
    if (!formula || op.findUnheeded() || op->getNumResults() != 1)
      return nullptr;
    // It may belong to another input.
    if (values.empty() || llvm::is_contained(values, Value()))
      continue;
    auto types = llvm::map_to_vector(op->getOperandTypes(), [](Type type) {
      return getElementTypeOrSelf(type);
    });
    Type type = getElementTypeOrSelf(op->getResult(0));
    if (isNumber(type))
      scalars.map(op->getResult(0), formula(builder, {values, types, type}));
  }
  return getScalar(body.back().getOperand(which));
}

/// Returns the formula of the body of a scatter for input number `which`, or
/// null if that just gives the new element.
static FailureOr<Formula> readCombiner(OpImporter &importer, unsigned which,
                                       Type element) {
  unsigned numInputs = importer.getOp()->getNumResults();
  Region &region = importer.getOp()->getRegion(0);
  if (!region.hasOneBlock() || region.front().empty() ||
      region.getNumArguments() != 2 * numInputs ||
      region.front().back().getNumOperands() != numInputs)
    return importer.malformed() << "its body does not fit its inputs";
  Block &body = region.front();
  Value old = body.getArgument(which);
  Value update = body.getArgument(numInputs + which);
  Value result = body.back().getOperand(which);
  if (!llvm::all_equal({old.getType(), update.getType(), result.getType(),
                        Type(RankedTensorType::get({}, element))}))
    return importer.unsupported()
           << "its body does not combine two scalars of " << element;
  if (llvm::hasSingleElement(body) && result == update)
    return Formula();
  return Formula(
      [&body, which](ImplicitLocOpBuilder &builder, const Elements &x) {
        return applyBody(body, which, builder, x);
      });
}

/// Adds the result for input number `which`.
static LogicalResult addScatter(OpImporter &importer, unsigned which) {
  unsigned numInputs = importer.getOp()->getNumResults();
  auto input = importer.readData(which);
  auto value = importer.readTensor(numInputs + 1 + which);
  FailureOr<Gather> gather = readDimensionNumbers(importer, kScatter);
  if (failed(input) || failed(value) || failed(gather))
    return failure();
  FailureOr<Formula> combiner =
      readCombiner(importer, which, input->getType().getElementType());
  if (failed(combiner))
    return failure();
  gather->indicesOperand = numInputs;
  gather->updatesOperand = numInputs + 1 + which;

  // The slices are as large as the update's windows.
  Shape windows = importer.getShape(*value);
  ArrayRef<int64_t> windowAxes = gather->offsetDims;
  for (int64_t axis : llvm::seq(input->getType().getRank())) {
    Term &size = gather->sliceSizes.emplace_back(1);
    if (llvm::is_contained(gather->collapsedSliceDims, axis))
      continue;
    if (windowAxes.empty() || size_t(windowAxes.front()) >= windows.size())
      return importer.malformed()
             << "update_window_dims has no axis of the update for axis "
             << axis;
    size = windows[windowAxes.consume_front()];
  }
  return importer.addResult(scatterInto(importer, *input, gather, *combiner));
}

/// The operands are the inputs, the indices, and an update for each input.
static LogicalResult importScatter(OpImporter &importer) {
  unsigned numInputs = importer.getOp()->getNumResults();
  return success(succeeded(importer.checkArity(2 * numInputs + 1, numInputs)) &&
                 llvm::all_of(llvm::seq(numInputs), [&](unsigned which) {
                   return succeeded(addScatter(importer, which));
                 }));
}

void stablehlo::addGatherAndScatter(OpTable &ops) {
  ops.add("stablehlo.dynamic_gather", Purpose::Selection)
      .asSlice(3, importGather)
      .withOverrun(Overrun::Clamps);
  ops.add("stablehlo.gather", Purpose::Selection)
      .asSlice(2, importGather)
      .withOverrun(Overrun::Clamps);
  ops.add("stablehlo.scatter", Purpose::Movement)
      .asData(kOneOrMore, importScatter)
      .withResults(kOneOrMore)
      .withRegion()
      .withOverrun(Overrun::Drops);
}
