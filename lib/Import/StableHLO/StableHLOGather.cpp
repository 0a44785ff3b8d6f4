//===- StableHLOGather.cpp - StableHLO's gather and scatter ---------------===//

#include "Import/Movement/Gather.h"
#include "Import/StableHLO/StableHLO.h"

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

static bool consumeToken(StringRef &text, StringRef token) {
  text = text.ltrim();
  return text.consume_front(token);
}

static bool consumeInteger(StringRef &text, int64_t &value) {
  text = text.ltrim();
  return !text.consumeInteger(10, value);
}

static bool consumeList(StringRef &text, SmallVector<int64_t> &list) {
  if (!consumeToken(text, "["))
    return false;
  while (!consumeToken(text, "]"))
    if ((!list.empty() && !consumeToken(text, ",")) ||
        !consumeInteger(text, list.emplace_back()))
      return false;
  return true;
}

/// Parses `#stablehlo.gather<offset_dims = [0], ..., index_vector_dim = 1>`.
static bool parseDimensionNumbers(StringRef text, const Spelling &spelling,
                                  Gather &gather) {
  std::string opening = (spelling.mnemonic + "<").str();
  if (!consumeToken(text, "#stablehlo") || !text.contains(opening))
    return false;
  text = text.split(opening).second;
  while (!consumeToken(text, ">")) {
    StringRef key;
    std::tie(key, text) = text.split('=');
    auto *list =
        llvm::StringSwitch<SmallVector<int64_t> *>(key.trim())
            .Case(spelling.offsetDims, &gather.offsetDims)
            .Case(spelling.collapsedSliceDims, &gather.collapsedSliceDims)
            .Case(spelling.startIndexMap, &gather.startIndexMap)
            .Case(spelling.operandBatchingDims, &gather.operandBatchingDims)
            .Case(spelling.indicesBatchingDims, &gather.indicesBatchingDims)
            .Default(nullptr);
    if (list ? !consumeList(text, *list)
             : key.trim() != "index_vector_dim" ||
                   !consumeInteger(text, gather.indexVectorDim))
      return false;
    consumeToken(text, ",");
  }
  return true;
}

static FailureOr<Gather> readDimensionNumbers(OpImporter &importer,
                                              const Spelling &spelling) {
  Gather gather;
  std::string text = importer.getOp().readText(spelling.attribute);
  if (!parseDimensionNumbers(text, spelling, gather))
    return importer.malformed()
           << spelling.attribute << " is '" << text
           << "', but must be a #stablehlo." << spelling.mnemonic << "<...>";
  gather.collapsedSliceDims.append(gather.operandBatchingDims);
  return gather;
}

LogicalResult stablehlo::importGather(OpImporter &importer, bool isDynamic) {
  if (failed(importer.checkArity(2 + isDynamic, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  FailureOr<Gather> gather = readDimensionNumbers(importer, kGather);
  if (failed(gather))
    return failure();
  int64_t rank = input->getType().getRank();
  if (isDynamic) {
    auto sizes = importer.readIndices(2, "slice_sizes", rank);
    if (failed(sizes))
      return failure();
    gather->sliceSizes = std::move(*sizes);
  } else {
    auto sizes = importer.readIntegersAttr("slice_sizes", rank);
    if (failed(sizes))
      return failure();
    gather->sliceSizes.assign(sizes->begin(), sizes->end());
  }
  return addGather(importer, *input, gather);
}

/// Returns true if the body of a scatter gives the new element.
static bool replaces(Operation *op) {
  if (!op->getRegion(0).hasOneBlock())
    return false;
  Block &body = op->getRegion(0).front();
  return llvm::hasSingleElement(body) && body.getNumArguments() == 2 &&
         llvm::equal(body.back().getOperands(),
                     body.getArguments().drop_front());
}

LogicalResult stablehlo::importScatter(OpImporter &importer) {
  if (failed(importer.checkArity(3, 1, /*regions=*/1)))
    return failure();
  std::optional<Operator> combiner = getCombiner(importer.getOp());
  if (!combiner && !replaces(importer.getOp()))
    return importer.unsupported() << "its body is not one simple op";
  auto input = importer.readData(0);
  if (failed(input))
    return failure();
  auto value = importer.readTensor(2);
  if (failed(value))
    return failure();
  FailureOr<Gather> gather = readDimensionNumbers(importer, kScatter);
  if (failed(gather))
    return failure();

  // The slices are as large as the update's windows.
  gather->overrun = Overrun::Drops;
  Shape windows = importer.getTerms().getShape(*value);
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
  return addScatter(importer, *input, gather,
                    combiner ? getFormula(*combiner) : nullptr);
}
