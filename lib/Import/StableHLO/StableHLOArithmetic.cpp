//===- StableHLOArithmetic.cpp - Arithmetic in stablehlo ------------------===//

#include "Import/Arithmetic/Maps.h"
#include "Import/Indices/IndexOps.h"
#include "Import/Indices/Progression.h"
#include "Import/StableHLO/StableHLO.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::stablehlo;

static std::optional<IndexTensor> evaluateIota(ForeignOp &op, Operands operands,
                                               ScalarBuilder &scalars) {
  RankedTensorType type = getStaticResultType(op);
  auto axis = op.read<IntegerAttr>("iota_dimension");
  if (!operands.empty() || !type || !axis ||
      axis.getValue().uge(type.getRank()))
    return std::nullopt;
  Type i64 = Builder(op).getI64Type();
  auto real = dyn_cast<FloatType>(type.getElementType());
  return IndexTensor::generate(
      type.getShape(), [&](ArrayRef<int64_t> at) -> Scalar {
        int64_t index = at[axis.getValue().getZExtValue()];
        if (real)
          return FloatAttr::get(real, double(index))
              .getValue()
              .bitcastToAPInt();
        return scalars.apply(Operator::Convert, Scalar(APInt(64, index)), i64,
                             type.getElementType());
      });
}

static LogicalResult importIota(OpImporter &importer) {
  if (importer.getEvaluator().isComputed(importer.getNextResult()))
    return failure();
  Shape shape = readResultShape(importer, 0, "shape");
  auto axis = importer.readAxisAttr("iota_dimension", 0, int64_t(shape.size()));
  if (failed(axis))
    return failure();
  return addIota(
      importer, shape, *axis,
      [](ImplicitLocOpBuilder &, ValueRange index) { return index.front(); });
}

static std::optional<Operator> getComparison(ForeignOp &op) {
  if (op->getNumOperands() == 0)
    return std::nullopt;
  // Kerf compares as the type says. A total order of floats would tell the
  // zeros apart, and rank NaNs.
  Type type = getElementTypeOrSelf(op->getOperand(0));
  std::string order = op.readText("compare_type");
  if (!isUnsigned(type) &&
      StringRef(order).contains(isa<FloatType>(type) ? "TOTALORDER"
                                                     : "UNSIGNED"))
    return std::nullopt;
  // Such as #stablehlo<comparison_direction LT>.
  std::string text = op.readText("comparison_direction");
  return llvm::StringSwitch<std::optional<Operator>>(text)
      .EndsWith(" EQ>", Operator::Equal)
      .EndsWith(" NE>", Operator::NotEqual)
      .EndsWith(" GE>", Operator::GreaterEqual)
      .EndsWith(" GT>", Operator::Greater)
      .EndsWith(" LE>", Operator::LessEqual)
      .EndsWith(" LT>", Operator::Less)
      .Default(std::nullopt);
}

/// On booleans, StableHLO's sum is a logical or.
static std::optional<Operator> getSum(ForeignOp &op) {
  return getElementTypeOrSelf(op->getResult(0)).isInteger(1) ? Operator::Or
                                                             : Operator::Add;
}

/// Returns the operator that the body of a reduction applies, if the order of
/// its elements makes no difference to that.
static std::optional<Operator> getCombiner(ForeignOp &op) {
  if (op->getNumRegions() != 1 || !op->getRegion(0).hasOneBlock())
    return std::nullopt;
  Block &body = op->getRegion(0).front();
  if (!llvm::hasNItems(body, 2) || body.getNumArguments() != 2 ||
      !llvm::equal(body.front().getOperands(), body.getArguments()) ||
      !llvm::equal(body.back().getOperands(), body.front().getResults()) ||
      ForeignOp(&body.front()).findUnheeded())
    return std::nullopt;
  return llvm::StringSwitch<std::optional<Operator>>(
             body.front().getName().getStringRef())
      .Case("stablehlo.add", getSum(op))
      .Case("stablehlo.and", Operator::And)
      .Case("stablehlo.maximum", Operator::Max)
      .Case("stablehlo.minimum", Operator::Min)
      .Case("stablehlo.multiply", Operator::Multiply)
      .Case("stablehlo.or", Operator::Or)
      .Default(std::nullopt);
}

static std::optional<IndexTensor>
evaluateReduce(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  std::optional<Operator> kind = getCombiner(op);
  auto axes = op.readIntegers("dimensions");
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (!kind || !axes || operands.size() != 2 ||
      getElementTypeOrSelf(op->getOperand(1)) != type)
    return std::nullopt;
  std::optional<IndexTensor> result =
      reduce(*kind, op, *operands[0], *axes, /*keepsAxes=*/false, scalars);
  if (!result)
    return std::nullopt;
  return combine(*kind, {operands[1], &*result}, type, type, scalars);
}

/// JAX reduces a mask along the components of a gather's index vectors. Such a
/// short axis is spelled out as slices.
static LogicalResult importMaskReduction(OpImporter &importer,
                                         RankedTensor mask) {
  std::optional<Operator> kind = getCombiner(importer.getOp());
  auto axes = importer.readIntegersAttr("dimensions");
  Type type = mask.getType().getElementType();
  Window window = Window::getWhole(importer.getShape(mask));
  if (!kind || !type.isInteger(1) || axes.size() != 1 ||
      size_t(axes.front()) >= window.axes.size() ||
      uint64_t(mask.getType().getDimSize(axes.front())) > kMaxRank)
    return importer.unsupported()
           << "Kerf only reduces a short axis of a mask, or indices";
  auto initial = importer.readData(1);
  if (failed(initial))
    return failure();
  if (initial->getType() != RankedTensorType::get({}, type))
    return importer.malformed() << "its initial value is no scalar of " << type;
  AxisWindow &axis = window.axes[axes.front()];
  llvm::erase(window.resultAxes, axes.front());
  SmallVector<Value> parts{*initial};
  for (int64_t index : llvm::seq(mask.getType().getDimSize(axes.front()))) {
    axis = {index, 1, 1};
    parts.push_back(createWindow(importer, mask, window));
  }
  if (parts.size() == 1)
    return importer.addResult(
        createBroadcast(importer, *initial, window.getResultShape()));
  return addMap(importer, parts, getFold(getFormula(*kind)));
}

static Value quantizeUniformly(ImplicitLocOpBuilder &builder, ValueRange x,
                               quant::QuantizedType type) {
  return quantize(builder, x[0], x[1], x[2], Storage::get(type),
                  Rounding::HalfToEvenAfterOffset);
}

void stablehlo::addArithmetic(OpTable &ops) {
  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"stablehlo.abs", Operator::Abs},
      {"stablehlo.and", Operator::And},
      {"stablehlo.ceil", Operator::Ceil},
      {"stablehlo.clamp", Operator::Clamp},
      {"stablehlo.divide", Operator::TotalDivide},
      {"stablehlo.floor", Operator::Floor},
      {"stablehlo.maximum", Operator::Max},
      {"stablehlo.minimum", Operator::Min},
      {"stablehlo.multiply", Operator::Multiply},
      {"stablehlo.negate", Operator::Negate},
      {"stablehlo.not", Operator::Not},
      {"stablehlo.or", Operator::Or},
      {"stablehlo.remainder", Operator::TotalRemainder},
      {"stablehlo.round_nearest_even", Operator::RoundToEven},
      {"stablehlo.shift_left", Operator::ShiftLeft},
      {"stablehlo.shift_right_arithmetic", Operator::ShiftRightArithmetic},
      {"stablehlo.shift_right_logical", Operator::ShiftRightLogical},
      {"stablehlo.sign", Operator::Sign},
      {"stablehlo.subtract", Operator::Subtract},
      {"stablehlo.xor", Operator::Xor}};
  for (auto [name, kind] : kArithmetic)
    addOperator(ops, name, kind, getFormula(kind), Broadcasting::Static);
  addOperator(ops, "stablehlo.add", getSum, Broadcasting::Static)
      .withStep(IndexStep::Arithmetic);
  addOperator(ops, "stablehlo.compare", getComparison, Broadcasting::Static)
      .withStep(IndexStep::Compare);
  addOperator(ops, "stablehlo.convert", Operator::Convert,
              getCast(FloatToInteger::Saturate));
  addOperator(ops, "stablehlo.select", Operator::Select,
              getFormula(Operator::Select), Broadcasting::Static)
      .withStep(IndexStep::Select);

  addMapOp(ops, "chlo.square", getFormula(Operator::Square));
  addMapOp(ops, "stablehlo.bitcast_convert", getBitcast());
  addMapOp(ops, "stablehlo.round_nearest_afz",
           getFloatFormula<math::RoundOp>());
  addMapOp(ops, "stablehlo.sqrt", getFloatFormula<math::SqrtOp>());
  ops.add("stablehlo.dynamic_iota")
      .asData(1, importIota)
      .withStep(IndexStep::Iota, "iota_dimension");
  ops.add("stablehlo.iota").asData(0, importIota).withEvaluation(evaluateIota);
  ops.add("stablehlo.reduce")
      .asData(2, importMaskReduction)
      .withRegion()
      .withEvaluation(evaluateReduce);
  ops.add("stablehlo.uniform_dequantize").asData(1, importDequantize);
  ops.add("stablehlo.uniform_quantize")
      .asData(1, importQuantize, quantizeUniformly);
}
