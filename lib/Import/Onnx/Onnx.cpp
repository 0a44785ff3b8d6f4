//===- Onnx.cpp - Imports the onnx dialect --------------------------------===//

#include "Import/Onnx/Onnx.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Import/CommonOps.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// The operands of a Slice, with their defaults filled in.
struct SliceOperands {
  std::vector<Term> starts;
  std::vector<Term> ends;
  std::vector<Term> axes;
  std::vector<Term> steps;
};
} // namespace

static SliceOperands readSliceOperands(OpImporter &importer) {
  SliceOperands slice;
  std::optional<int64_t> length = importer.findLength({1, 2, 3, 4});
  for (auto [operand, name, terms] :
       {std::tuple(1, "starts", &slice.starts),
        std::tuple(2, "ends", &slice.ends), std::tuple(3, "axes", &slice.axes),
        std::tuple(4, "steps", &slice.steps)}) {
    if (operand > 2 && importer.isAbsent(operand))
      continue;
    *terms = importer.readIndices(operand, name, length);
  }
  if (importer.isAbsent(3))
    llvm::append_range(slice.axes, llvm::seq<int64_t>(slice.starts.size()));
  slice.steps.resize(slice.starts.size(), 1);
  return slice;
}

static void warnOfOpenEnds(OpImporter &importer, const SliceOperands &slice) {
  for (auto [end, step] : llvm::zip_equal(slice.ends, slice.steps))
    if (isLess(step, 0).is(1) && (end.is(INT32_MAX) || end.is(INT64_MAX)))
      emitWarning(importer.getLoc())
          << "'onnx.Slice' has the end" << mention(end)
          << " with a negative step: that selects nothing, as ONNX specifies, "
             "but ONNX Runtime reads it as \"through index 0\"";
}

static LogicalResult importSlice(OpImporter &importer) {
  SliceOperands slice = readSliceOperands(importer);
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  auto axes = importer.resolveAxes(slice.axes, input->getType().getRank());

  std::vector<Subscript> subscripts;
  for (auto [i, extent] : llvm::enumerate(importer.getShape(*input))) {
    Term start = 0;
    Term end = kMaxInt;
    Term step = 1;
    for (auto [entry, axis] : llvm::enumerate(axes)) {
      Term isNamed = isEqual(axis, int64_t(i));
      start = select(isNamed, slice.starts[entry], start);
      end = select(isNamed, slice.ends[entry], end);
      step = select(isNamed, slice.steps[entry], step);
    }
    Subscript &range =
        subscripts.emplace_back(getOnnxRange(extent, start, end, step));
    if (isLess(0, step).is(1) && start.is(0))
      range.begin.reset();
    if (isLess(0, step).is(1) && end.is(kMaxInt))
      range.end.reset();
  }
  if (failed(importer.addSlice(*input, subscripts)))
    return failure();
  warnOfOpenEnds(importer, slice);
  return success();
}

/// Without sizes, the parts are equal, but for a last one that is smaller.
static LogicalResult importSplit(OpImporter &importer, RankedTensor input) {
  Operation *op = importer.getOp();
  auto axis = importer.readAxisAttr("axis", 0, input.getType().getRank());
  if (failed(axis))
    return failure();
  Term extent = importer.getShape(input)[*axis];
  int64_t numParts = op->getNumResults();
  std::optional<int64_t> numOutputs =
      importer.getOp().readInteger("num_outputs");
  if (numOutputs && numOutputs != numParts)
    return importer.malformed() << "num_outputs is " << *numOutputs
                                << ", but it has " << numParts << " results";
  Shape sizes(numParts, ceilDiv(extent, numParts));
  if (!importer.isAbsent(1))
    sizes = importer.readIndices(1, "split", numParts);
  else if (numOutputs)
    sizes.back() = extent - sizes.back() * (numParts - 1);

  Term start = 0;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    Term rest = extent - start;
    Term fits = int64_t(i) + 1 == numParts
                    ? isEqual(size, rest)
                    : both(isLess(-1, size), negate(isLess(rest, size)));
    importer.require(fits, Fault::ExtentMismatch,
                     "size" + mention(size) + " of part " + Twine(i) +
                         " does not add up to the extent" + mention(extent));
    size = max(size, 0);
    start = start + size;
  }
  return addParts(importer, input, int64_t(*axis), sizes);
}

static LogicalResult importFlatten(OpImporter &importer, RankedTensor input) {
  int64_t axis = importer.readIntegerAttr("axis", 1);
  int64_t rank = input.getType().getRank();
  if (axis < -rank || axis > rank)
    return importer.malformed() << "axis " << axis << " is outside [" << -rank
                                << ", " << rank << "]";
  Shape shape{1, 1};
  for (auto [i, extent] : llvm::enumerate(importer.getShape(input))) {
    Term &product = shape[int64_t(i) >= (axis < 0 ? axis + rank : axis)];
    product = product * extent;
  }
  return addReshape(importer, input, shape);
}

static LogicalResult importOnnxReshape(OpImporter &importer,
                                       RankedTensor input) {
  int64_t allowZero = importer.readIntegerAttr("allowzero", 0);
  return importReshape(importer, input,
                       allowZero ? ZeroExtent::Literal : ZeroExtent::Copies);
}

static LogicalResult importShape(OpImporter &importer, RankedTensor input) {
  int64_t start = importer.readIntegerAttr("start", 0);
  int64_t end = importer.readIntegerAttr("end", kMaxInt);
  Shape shape = importer.getShape(input);
  AxisWindow axes = resolveRange(int64_t(shape.size()), start, end, 1);
  int64_t count = *axes.count.getConstant();
  return addExtents(
      importer, ArrayRef(shape).slice(*axes.start.getConstant(), count), count);
}

static LogicalResult importSqueeze(OpImporter &importer, RankedTensor input) {
  if (importer.isAbsent(1))
    return addSqueeze(importer, input, std::nullopt);
  return addSqueeze(importer, input, importer.readOneOrMore(1, "axes"));
}

static LogicalResult importUnsqueeze(OpImporter &importer, RankedTensor input) {
  return addUnsqueeze(importer, input, importer.readOneOrMore(1, "axes"));
}

/// Unlike func.return, this may return other shapes than its function declares.
static LogicalResult importReturn(OpImporter &importer) {
  Operation *op = importer.getOp();
  auto function = dyn_cast<func::FuncOp>(op->getParentOp());
  if (!function || op != &op->getBlock()->back())
    return importer.malformed() << "it does not end a function";
  if (failed(importer.checkArity(function.getNumResults(), 0)))
    return failure();
  SmallVector<Value> values;
  for (auto [operand, type] :
       llvm::zip_equal(op->getOperands(), function.getResultTypes())) {
    Value value =
        operand.getType() == type ? operand : lookThroughCasts(operand);
    if (value.getType() != type &&
        !tensor::CastOp::areCastCompatible(value.getType(), type))
      return importer.malformed()
             << "it returns " << value.getType() << " as " << type;
    values.push_back(castTensor(importer.getBuilder(), value, type));
  }
  func::ReturnOp::create(importer.getBuilder(), importer.getLoc(), values);
  return success();
}

DenseElementsAttr onnx::getAsTensor(Attribute attribute) {
  Builder builder(attribute.getContext());
  if (std::optional<int64_t> integer = getInteger(attribute))
    return DenseElementsAttr::get(
        RankedTensorType::get({}, builder.getI64Type()), *integer);
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return DenseElementsAttr::get(RankedTensorType::get({}, real.getType()),
                                  attribute);
  if (auto reals = dyn_cast<DenseF32ArrayAttr>(attribute))
    return DenseElementsAttr::get(
        RankedTensorType::get(reals.size(), builder.getF32Type()),
        reals.asArrayRef());
  if (std::optional<SmallVector<int64_t>> integers = getIntegers(attribute))
    return builder.getI64TensorAttr(*integers);
  return nullptr;
}

static Attribute readValue(Operation *op) {
  for (StringRef name : {"value_int", "value_float", "value_ints"})
    if (Attribute numbers = op->getAttr(name))
      return onnx::getAsTensor(numbers);
  return op->getAttr("value");
}

void kerf::addOnnx(OpTable &ops) {
  DialectRecord &dialect = ops.dialects["onnx"];
  dialect.inert = {{"onnx_node_name"}};
  dialect.effectful = {"onnx.Custom", "onnx.Print"};
  ops.add("onnx.Constant")
      .asConstant(readValue)
      .withInert({{"value"}, {"value_float"}, {"value_int"}, {"value_ints"}});
  ops.add("onnx.EntryPoint").asMarker();
  ops.add("onnx.NoValue").asConstant("value");
  ops.add("onnx.Return").asGlue(kAnyNumber, importReturn).withResults(0);

  ops.add("onnx.Concat", Purpose::Join)
      .asGlue(kOneOrMore, importConcat, "axis");
  ops.add("onnx.Dim", Purpose::Extents)
      .asGlue(1, importExtent, "axis", /*givesVector=*/true);
  ops.add("onnx.Flatten", Purpose::View).asGlue(1, importFlatten);
  ops.add("onnx.Identity", Purpose::View).asGlue(1, importIdentity);
  ops.add("onnx.Reshape", Purpose::View)
      .asGlue(2, importOnnxReshape)
      .withStep(IndexStep::Reshape);
  ops.add("onnx.Shape", Purpose::Extents).asGlue(1, importShape);
  ops.add("onnx.Size", Purpose::Extents).asGlue(1, importSize);
  ops.add("onnx.Slice", Purpose::Selection).asSlice({3, 5}, importSlice);
  ops.add("onnx.Split", Purpose::Selection)
      .asSlice({1, 2}, importSplit)
      .withResults(kOneOrMore);
  ops.add("onnx.Squeeze", Purpose::View).asGlue({1, 2}, importSqueeze);
  ops.add("onnx.Unsqueeze", Purpose::View)
      .asGlue(2, importUnsqueeze)
      .withStep(IndexStep::AddAxes);

  onnx::addArithmetic(ops);
  onnx::addGatherAndScatter(ops);
  onnx::addMovement(ops);
  onnx::addResize(ops);
}
