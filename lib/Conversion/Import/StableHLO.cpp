//===- StableHLO.cpp - Imports the stablehlo dialect ----------------------===//

#include "Conversion/Import/StableHLO.h"
#include "Conversion/Import/CommonOps.h"
#include "Dialect/Kerf/Transforms/Utils.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

using Operands = ArrayRef<const IndexTensor *>;

std::string stablehlo::printAttribute(Operation *op, StringRef name) {
  std::string text;
  if (Attribute attribute = op->getAttr(name))
    llvm::raw_string_ostream(text) << attribute;
  return text;
}

/// Returns the type of the one result of `op`, if it has a static shape.
static RankedTensorType getStaticResultType(Operation *op) {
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
                                "start " + spell(start) + " and limit " +
                                    spell(limit) + " are no range on axis " +
                                    Twine(axis) + " of extent " +
                                    spell(extent))) ||
        failed(importer.require(isLess(0, stride), Fault::ZeroStep,
                                "stride " + spell(stride) + " on axis " +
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

LogicalResult stablehlo::requireSliceSize(OpImporter &importer, size_t axis,
                                          int64_t size, const Term &extent) {
  return importer.require(both(size >= 0, negate(isLess(extent, size))),
                          Fault::IndexOutOfRange,
                          "size " + Twine(size) + " does not fit on axis " +
                              Twine(axis) + " of extent " + spell(extent));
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

  std::vector<AxisWindow> axes;
  for (auto [axis, extent, size] : llvm::enumerate(shape, *sizes)) {
    FailureOr<Term> start = importer.readIndex(axis + 1, "a start index");
    if (failed(start) ||
        failed(stablehlo::requireSliceSize(importer, axis, size, extent)))
      return failure();
    axes.push_back({*getStableHLORange(extent, *start, size).begin, size, 1});
  }
  return importer.addWindow(*input, keepAllAxes(std::move(axes)));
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

/// Returns the result axis of each axis of an operand of `shape`, if the
/// broadcast is well-formed.
static std::optional<SmallVector<int64_t>>
getBroadcastAxes(Operation *op, ArrayRef<int64_t> shape) {
  RankedTensorType type = getStaticResultType(op);
  auto axes = getIntegers(op->getAttr("broadcast_dimensions"));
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
  Operation *op = importer.getOp();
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

static LogicalResult importDimensionSize(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  FailureOr<int64_t> axis = importer.readIntegerAttr("dimension");
  if (failed(axis))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  if (*axis < 0 || *axis >= input->getType().getRank())
    return importer.malformed() << "its input has no axis " << *axis;
  return addExtents(importer, importer.getTerms().getExtent(*input, *axis), {});
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static std::optional<IndexTensor>
evaluateBroadcast(Operation *op, Operands operands, ScalarBuilder &) {
  auto axes = operands.size() == 1 ? getBroadcastAxes(op, operands[0]->shape)
                                   : std::nullopt;
  if (!axes)
    return std::nullopt;
  return IndexTensor::generate(
      getStaticResultType(op).getShape(), [&](ArrayRef<int64_t> position) {
        return operands[0]->at(llvm::map_to_vector(
            *axes, [&](int64_t axis) { return position[axis]; }));
      });
}

static std::optional<IndexTensor> evaluateIota(Operation *op, Operands operands,
                                               ScalarBuilder &) {
  RankedTensorType type = getStaticResultType(op);
  auto axis = op->getAttrOfType<IntegerAttr>("iota_dimension");
  if (!operands.empty() || !type || !axis ||
      axis.getValue().uge(type.getRank()))
    return std::nullopt;
  unsigned width = *getScalarWidth(type.getElementType());
  return IndexTensor::generate(
      type.getShape(), [&](ArrayRef<int64_t> position) {
        return APInt(64, position[axis.getValue().getZExtValue()]).trunc(width);
      });
}

static std::optional<IndexTensor>
evaluateCompare(Operation *op, Operands operands, ScalarBuilder &scalars) {
  // Such as #stablehlo<comparison_direction LT>.
  std::string text = stablehlo::printAttribute(op, "comparison_direction");
  auto kind = llvm::StringSwitch<std::optional<Operator>>(text)
                  .EndsWith(" EQ>", Operator::Equal)
                  .EndsWith(" NE>", Operator::NotEqual)
                  .EndsWith(" GE>", Operator::GreaterEqual)
                  .EndsWith(" GT>", Operator::Greater)
                  .EndsWith(" LE>", Operator::LessEqual)
                  .EndsWith(" LT>", Operator::Less)
                  .Default(std::nullopt);
  return kind ? elementwise(*kind)(op, operands, scalars) : std::nullopt;
}

/// On booleans, StableHLO's sum is a logical or.
static std::optional<IndexTensor> evaluateAdd(Operation *op, Operands operands,
                                              ScalarBuilder &scalars) {
  bool isBoolean = getElementTypeOrSelf(op->getResult(0)).isInteger(1);
  return elementwise(isBoolean ? Operator::Or : Operator::Add)(op, operands,
                                                               scalars);
}

void kerf::addStableHLO(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("stablehlo");
  frontEnds.addConstant("stablehlo.constant");

  frontEnds.slices["stablehlo.dynamic_gather"] =
      [](OpImporter &importer) -> LogicalResult {
    return importer.unsupported()
           << "a dynamic gather has its slice sizes only at run time";
  };
  frontEnds.slices["stablehlo.dynamic_slice"] = importDynamicSlice;
  frontEnds.slices["stablehlo.gather"] = stablehlo::importGather;
  frontEnds.slices["stablehlo.real_dynamic_slice"] = importRealDynamicSlice;
  frontEnds.slices["stablehlo.reverse"] = importReverse;
  frontEnds.slices["stablehlo.slice"] = importSlice;

  frontEnds.glue["stablehlo.broadcast_in_dim"] = importBroadcast;
  frontEnds.glue["stablehlo.concatenate"] = [](OpImporter &importer) {
    return importConcat(importer, "dimension");
  };
  frontEnds.glue["stablehlo.dynamic_reshape"] = [](OpImporter &importer) {
    return importReshape(importer, /*zeroCopies=*/false);
  };
  frontEnds.glue["stablehlo.get_dimension_size"] = importDimensionSize;
  frontEnds.glue["stablehlo.reshape"] = importStaticReshape;

  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"stablehlo.abs", Operator::Abs},
      {"stablehlo.and", Operator::And},
      {"stablehlo.clamp", Operator::Clamp},
      {"stablehlo.convert", Operator::Convert},
      {"stablehlo.divide", Operator::Divide},
      {"stablehlo.maximum", Operator::Max},
      {"stablehlo.minimum", Operator::Min},
      {"stablehlo.multiply", Operator::Multiply},
      {"stablehlo.negate", Operator::Negate},
      {"stablehlo.not", Operator::Not},
      {"stablehlo.or", Operator::Or},
      {"stablehlo.remainder", Operator::Remainder},
      {"stablehlo.select", Operator::Select},
      {"stablehlo.sign", Operator::Sign},
      {"stablehlo.subtract", Operator::Subtract}};
  for (auto [name, op] : kArithmetic)
    frontEnds.arithmetic[name] = elementwise(op);
  frontEnds.arithmetic["stablehlo.add"] = evaluateAdd;
  frontEnds.arithmetic["stablehlo.broadcast_in_dim"] = evaluateBroadcast;
  frontEnds.arithmetic["stablehlo.compare"] = evaluateCompare;
  frontEnds.arithmetic["stablehlo.iota"] = evaluateIota;
}
