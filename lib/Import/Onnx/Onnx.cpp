//===- Onnx.cpp - Imports the onnx dialect --------------------------------===//

#include "Import/Onnx/Onnx.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Import/CommonOps.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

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

static FailureOr<SliceOperands> readSliceOperands(OpImporter &importer) {
  SliceOperands slice;
  std::optional<int64_t> length = importer.findLength({1, 2, 3, 4});
  for (auto [operand, name, terms] :
       {std::tuple(1, "starts", &slice.starts),
        std::tuple(2, "ends", &slice.ends), std::tuple(3, "axes", &slice.axes),
        std::tuple(4, "steps", &slice.steps)}) {
    if (operand > 2 && importer.isAbsent(operand))
      continue;
    auto indices = importer.readIndices(operand, name, length);
    if (failed(indices))
      return failure();
    *terms = std::move(*indices);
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
  if (failed(importer.checkArity(
          std::clamp(importer.getOp()->getNumOperands(), 3U, 5U), 1)))
    return failure();
  FailureOr<SliceOperands> slice = readSliceOperands(importer);
  if (failed(slice))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  auto axes = importer.resolveAxes(slice->axes, input->getType().getRank());
  if (failed(axes))
    return failure();

  std::vector<Subscript> subscripts;
  for (auto [i, extent] :
       llvm::enumerate(importer.getTerms().getShape(*input))) {
    Term start = 0;
    Term end = kMaxInt;
    Term step = 1;
    for (auto [entry, axis] : llvm::enumerate(*axes)) {
      Term isNamed = isEqual(axis, int64_t(i));
      start = select(isNamed, slice->starts[entry], start);
      end = select(isNamed, slice->ends[entry], end);
      step = select(isNamed, slice->steps[entry], step);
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
  warnOfOpenEnds(importer, *slice);
  return success();
}

/// Without sizes, the parts are equal, but for a last one that is smaller.
static LogicalResult importSplit(OpImporter &importer) {
  Operation *op = importer.getOp();
  if (failed(importer.checkArity(std::clamp(op->getNumOperands(), 1U, 2U),
                                 OpImporter::kVariadic)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  auto axis = importer.readAxisAttr("axis", 0, input->getType().getRank());
  if (failed(axis))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  const Term &extent = shape[*axis];
  int64_t numParts = op->getNumResults();
  std::optional<int64_t> numOutputs =
      importer.getOp().readInteger("num_outputs");
  if (numOutputs && numOutputs != numParts)
    return importer.malformed() << "num_outputs is " << *numOutputs
                                << ", but it has " << numParts << " results";
  FailureOr<Shape> sizes = Shape(numParts, ceilDiv(extent, numParts));
  if (!importer.isAbsent(1))
    sizes = importer.readIndices(1, "split", numParts);
  else if (numOutputs)
    sizes->back() = extent - sizes->back() * (numParts - 1);
  if (failed(sizes))
    return failure();

  Term start = 0;
  for (auto [i, size] : llvm::enumerate(*sizes)) {
    Term rest = extent - start;
    Term fits = int64_t(i) + 1 == numParts
                    ? isEqual(size, rest)
                    : both(isLess(-1, size), negate(isLess(rest, size)));
    if (failed(importer.require(
            fits, Fault::ExtentMismatch,
            "size" + mention(size) + " of part " + Twine(i) +
                " does not add up to the extent" + mention(extent))))
      return failure();
    Window window = Window::getWhole(shape);
    window.axes[*axis] = {start, max(size, 0), 1};
    if (failed(importer.addWindow(*input, window)))
      return failure();
    start = start + max(size, 0);
  }
  return success();
}

static LogicalResult importFlatten(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  FailureOr<int64_t> axis = importer.readIntegerAttr("axis", 1);
  if (failed(axis))
    return failure();
  int64_t rank = input->getType().getRank();
  if (*axis < -rank || *axis > rank)
    return importer.malformed() << "axis " << *axis << " is outside [" << -rank
                                << ", " << rank << "]";
  Shape shape{1, 1};
  for (auto [i, extent] :
       llvm::enumerate(importer.getTerms().getShape(*input))) {
    Term &product = shape[int64_t(i) >= (*axis < 0 ? *axis + rank : *axis)];
    product = product * extent;
  }
  return addReshape(importer, *input, shape);
}

static LogicalResult importOnnxReshape(OpImporter &importer) {
  FailureOr<int64_t> allowZero = importer.readIntegerAttr("allowzero", 0);
  if (failed(allowZero))
    return failure();
  return importReshape(importer,
                       *allowZero ? ZeroExtent::Literal : ZeroExtent::Copies);
}

static LogicalResult importShape(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  FailureOr<int64_t> start = importer.readIntegerAttr("start", 0);
  FailureOr<int64_t> end = importer.readIntegerAttr("end", kMaxInt);
  if (failed(start) || failed(end))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  AxisWindow axes = resolveRange(int64_t(shape.size()), *start, *end, 1);
  int64_t count = *axes.count.getConstant();
  return addExtents(
      importer, ArrayRef(shape).slice(*axes.start.getConstant(), count), count);
}

static LogicalResult importSqueeze(OpImporter &importer) {
  if (failed(importer.checkArity(
          std::clamp(importer.getOp()->getNumOperands(), 1U, 2U), 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  if (importer.isAbsent(1))
    return addSqueeze(importer, *input, std::nullopt);
  auto axes = importer.readOneOrMore(1, "axes");
  return failed(axes) ? failure() : addSqueeze(importer, *input, *axes);
}

static LogicalResult importUnsqueeze(OpImporter &importer) {
  if (failed(importer.checkArity(2, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  auto axes = importer.readOneOrMore(1, "axes");
  return failed(axes) ? failure() : addUnsqueeze(importer, *input, *axes);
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

static Attribute readValue(Operation *op) {
  Type i64 = IntegerType::get(op->getContext(), 64);
  if (auto integer = op->getAttrOfType<IntegerAttr>("value_int"))
    return DenseElementsAttr::get(RankedTensorType::get({}, i64),
                                  integer.getValue().sextOrTrunc(64));
  if (auto real = op->getAttrOfType<FloatAttr>("value_float"))
    return DenseElementsAttr::get(RankedTensorType::get({}, real.getType()),
                                  Attribute(real));
  if (auto integers = getIntegers(op->getAttr("value_ints")))
    return Builder(op->getContext()).getI64TensorAttr(*integers);
  return op->getAttr("value");
}

void kerf::addOnnx(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("onnx");
  frontEnds.constants["onnx.Constant"] = readValue;
  frontEnds.addConstant("onnx.NoValue");
  frontEnds.addInert(
      "onnx.Constant",
      {{"value"}, {"value_float"}, {"value_int"}, {"value_ints"}});
  frontEnds.addInert("onnx", {{"onnx_node_name"}});

  frontEnds.slices["onnx.Slice"] = importSlice;
  frontEnds.slices["onnx.Split"] = importSplit;

  frontEnds.glue["onnx.Concat"] = [](OpImporter &importer) {
    return importConcat(importer, "axis");
  };
  frontEnds.glue["onnx.Dim"] = [](OpImporter &importer) {
    return importExtent(importer, "axis", {1});
  };
  frontEnds.glue["onnx.Flatten"] = importFlatten;
  frontEnds.glue["onnx.Identity"] = importIdentity;
  frontEnds.glue["onnx.Reshape"] = importOnnxReshape;
  frontEnds.glue["onnx.Return"] = importReturn;
  frontEnds.glue["onnx.Shape"] = importShape;
  frontEnds.glue["onnx.Size"] = importSize;
  frontEnds.glue["onnx.Squeeze"] = importSqueeze;
  frontEnds.glue["onnx.Unsqueeze"] = importUnsqueeze;

  onnx::addArithmetic(frontEnds);
  onnx::addLayouts(frontEnds);
  frontEnds.markers.insert("onnx.EntryPoint");
  llvm::append_values(frontEnds.effectful, "onnx.Custom", "onnx.Print");
}
