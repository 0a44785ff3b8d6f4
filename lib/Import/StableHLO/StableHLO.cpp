//===- StableHLO.cpp - Imports the stablehlo dialect ----------------------===//

#include "Import/StableHLO/StableHLO.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Import/CommonOps.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::stablehlo;

RankedTensorType stablehlo::getStaticResultType(Operation *op) {
  auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  return type && type.hasStaticShape() ? type : nullptr;
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

static LogicalResult addRanges(OpImporter &importer, Value input,
                               ArrayRef<Term> starts, ArrayRef<Term> limits,
                               ArrayRef<Term> strides) {
  Shape shape = importer.getTerms().getShape(input);
  std::vector<AxisWindow> axes;
  for (auto [axis, extent, start, limit, stride] :
       llvm::enumerate(shape, starts, limits, strides)) {
    Term isOrdered =
        both(isLess(-1, start),
             both(negate(isLess(limit, start)), negate(isLess(extent, limit))));
    if (failed(importer.require(isOrdered, Fault::IndexOutOfRange,
                                "start" + mention(start) + " and limit" +
                                    mention(limit) + " are no range on axis " +
                                    Twine(axis) +
                                    mention(extent, " of extent "))) ||
        failed(importer.require(isLess(0, stride), Fault::ZeroStep,
                                "stride" + mention(stride) + " on axis " +
                                    Twine(axis) + " is not positive")))
      return failure();
    Term step = max(stride, 1);
    Term span = max(max(limit, 0) - max(start, 0), 0);
    axes.push_back(AxisWindow{start, ceilDiv(span, step), step}.normalize());
  }
  return importer.addWindow(input, keepAllAxes(std::move(axes)));
}

static constexpr StringLiteral kRangeNames[] = {"start_indices",
                                                "limit_indices", "strides"};

static LogicalResult importSlice(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  SmallVector<std::vector<Term>> lists;
  for (StringRef name : kRangeNames) {
    auto list = importer.readIntegersAttr(name, input->getType().getRank());
    if (failed(list))
      return failure();
    lists.emplace_back(list->begin(), list->end());
  }
  return addRanges(importer, *input, lists[0], lists[1], lists[2]);
}

static LogicalResult importRealDynamicSlice(OpImporter &importer) {
  if (failed(importer.checkArity(4, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  SmallVector<std::vector<Term>> lists;
  for (auto [i, name] : llvm::enumerate(kRangeNames)) {
    auto list = importer.readIndices(i + 1, name, input->getType().getRank());
    if (failed(list))
      return failure();
    lists.push_back(std::move(*list));
  }
  return addRanges(importer, *input, lists[0], lists[1], lists[2]);
}

static LogicalResult importDynamicSlice(OpImporter &importer) {
  if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  if (failed(importer.checkArity(shape.size() + 1, 1)))
    return failure();
  auto sizes = importer.readIntegersAttr("slice_sizes", shape.size());
  if (failed(sizes))
    return failure();

  std::vector<Term> starts;
  for (unsigned axis : llvm::seq<unsigned>(shape.size())) {
    FailureOr<Term> start = importer.readIndex(axis + 1, "a start index");
    if (failed(start))
      return failure();
    starts.push_back(*start);
  }
  return addClampedSlice(importer, *input, starts,
                         llvm::to_vector_of<Term>(*sizes));
}

static LogicalResult importReverse(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto axes = importer.readIntegersAttr("dimensions");
  if (failed(axes))
    return failure();
  for (int64_t axis : *axes)
    if (axis < 0)
      return importer.malformed() << "axis " << axis << " is negative";
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  return addReversal(importer, *input, llvm::to_vector_of<Term>(*axes));
}

//===----------------------------------------------------------------------===//
// Glue
//===----------------------------------------------------------------------===//

static LogicalResult importStaticReshape(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  RankedTensorType type = getStaticResultType(importer.getOp());
  if (!type)
    return importer.malformed() << "its result has no static shape";
  auto input = importer.readTensor(0);
  return failed(input) ? failure()
                       : addReshape(importer, *input, getShapeOfType(type));
}

std::optional<SmallVector<int64_t>>
stablehlo::getBroadcastAxes(ForeignOp &op, ArrayRef<int64_t> shape) {
  RankedTensorType type = getStaticResultType(op);
  auto axes = op.readIntegers("broadcast_dimensions");
  if (!type || !axes || axes->size() != shape.size())
    return std::nullopt;
  for (auto [axis, extent] : llvm::zip_equal(*axes, shape))
    if (axis < 0 || axis >= type.getRank() || llvm::count(*axes, axis) > 1 ||
        (extent != 1 && extent != type.getDimSize(axis)))
      return std::nullopt;
  return axes;
}

/// JAX writes `newaxis`, and an empty slice, as a broadcast. Other broadcasts
/// are no glue.
static LogicalResult importBroadcast(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  ForeignOp &op = importer.getOp();
  auto input = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  auto axes = input ? getBroadcastAxes(op, input.getShape()) : std::nullopt;
  if (!axes)
    return failure();
  RankedTensorType type = getStaticResultType(op);
  if (llvm::is_contained(type.getShape(), 0))
    return importer.addResult(tensor::EmptyOp::create(
        importer.getBuilder(), importer.getLoc(), type, ValueRange()));
  SmallVector<int64_t> shape(type.getRank(), 1);
  for (auto [axis, extent] : llvm::zip_equal(*axes, input.getShape()))
    shape[axis] = extent;
  if (!llvm::is_sorted(*axes) || type.getShape() != ArrayRef(shape))
    return failure();
  return importStaticReshape(importer);
}

/// The same with a symbolic shape. JAX expands no dynamic extent.
static LogicalResult importDynamicBroadcast(OpImporter &importer) {
  if (failed(importer.checkArity(2, 1)))
    return failure();
  ForeignOp &op = importer.getOp();
  auto from = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  auto to = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  auto axes = op.readIntegers("broadcast_dimensions");
  if (!from || !to || !axes || int64_t(axes->size()) != from.getRank())
    return failure();
  SmallVector<int64_t> kept;
  SmallVector<Term> added;
  bool onlyAdds = llvm::is_sorted(*axes);
  for (auto [axis, extent] : llvm::enumerate(to.getShape())) {
    if (llvm::is_contained(*axes, int64_t(axis))) {
      kept.push_back(extent);
      continue;
    }
    added.push_back(int64_t(axis));
    onlyAdds &= extent == 1;
  }
  bool isEmpty = llvm::is_contained(to.getShape(), 0);
  if (!isEmpty && !(onlyAdds && from.getShape() == ArrayRef(kept)))
    return failure();

  auto shape = importer.readIndices(1, "output_dimensions", to.getRank());
  if (failed(shape))
    return failure();
  TermMapping &terms = importer.getTerms();
  OpBuilder &builder = importer.getBuilder();
  if (isEmpty)
    return importer.addResult(tensor::EmptyOp::create(
        builder, importer.getLoc(),
        terms.materialize(builder, importer.getLoc(), *shape),
        to.getElementType()));
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  for (auto [extent, axis] : llvm::zip_equal(terms.getShape(*input), *axes))
    if (failed(importer.require(
            isEqual(extent, (*shape)[axis]), Fault::ExtentMismatch,
            "a broadcast changes the extent of axis " + Twine(axis))))
      return failure();
  return addUnsqueeze(importer, *input, added);
}

/// jax.export checks the arguments against its symbolic shapes with this call.
static LogicalResult importShapeAssertion(OpImporter &importer) {
  ForeignOp &op = importer.getOp();
  auto target = op.read<StringAttr>("call_target_name");
  if (!target || target != "shape_assertion" ||
      failed(importer.checkArity(OpImporter::kVariadic, 0)))
    return failure();
  FailureOr<Term> holds = importer.readCondition(0, "its condition");
  if (failed(holds))
    return failure();

  // After the cause, JAX lists values. Each is written as {0}, {1} and so on.
  auto text = op.read<StringAttr>("error_message");
  std::string message =
      text ? text.getValue().split(" Obtained dimension").first.str() : "";
  for (unsigned operand : llvm::seq(1U, op->getNumOperands())) {
    FailureOr<Term> value = importer.readIndex(operand, "a value to report");
    if (failed(value))
      return failure();
    SmallVector<StringRef> parts;
    StringRef(message).split(parts, ("{" + Twine(operand - 1) + "}").str());
    message = llvm::join(parts, mention(*value, "", "a value"));
  }
  return importer.require(*holds, Fault::ExtentMismatch, message);
}

void kerf::addStableHLO(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("chlo");
  frontEnds.dialects.insert("stablehlo");
  frontEnds.addConstant("stablehlo.constant");

  frontEnds.slices["stablehlo.dynamic_gather"] = [](OpImporter &importer) {
    return importGather(importer, /*isDynamic=*/true);
  };
  frontEnds.slices["stablehlo.dynamic_slice"] = importDynamicSlice;
  frontEnds.slices["stablehlo.gather"] = [](OpImporter &importer) {
    return importGather(importer, /*isDynamic=*/false);
  };
  frontEnds.slices["stablehlo.real_dynamic_slice"] = importRealDynamicSlice;
  frontEnds.slices["stablehlo.reverse"] = importReverse;
  frontEnds.slices["stablehlo.slice"] = importSlice;

  frontEnds.glue["stablehlo.broadcast_in_dim"] = importBroadcast;
  frontEnds.glue["stablehlo.concatenate"] = [](OpImporter &importer) {
    return importConcat(importer, "dimension");
  };
  frontEnds.glue["stablehlo.custom_call"] = importShapeAssertion;
  frontEnds.glue["stablehlo.dynamic_broadcast_in_dim"] = importDynamicBroadcast;
  frontEnds.glue["stablehlo.dynamic_reshape"] = [](OpImporter &importer) {
    return importReshape(importer, ZeroExtent::Literal);
  };
  frontEnds.glue["stablehlo.get_dimension_size"] = [](OpImporter &importer) {
    return importExtent(importer, "dimension", {});
  };
  frontEnds.glue["stablehlo.reshape"] = importStaticReshape;

  // These are promises, which Kerf does not rely on.
  frontEnds.addInert("stablehlo", {{"indices_are_sorted"},
                                   {"known_expanding_dimensions"},
                                   {"known_nonexpanding_dimensions"},
                                   {"unique_indices"}});
  frontEnds.addInert(
      "stablehlo.custom_call",
      {{"api_version"}, {"backend_config", ""}, {"has_side_effect"}});

  addArithmetic(frontEnds);
  addLayouts(frontEnds);
  // Other processes wait for these.
  llvm::append_values(frontEnds.effectful, "stablehlo.all_",
                      "stablehlo.collective_", "stablehlo.reduce_scatter");
}
