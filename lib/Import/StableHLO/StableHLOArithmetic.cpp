//===- StableHLOArithmetic.cpp - Arithmetic in stablehlo ------------------===//

#include "Import/Arithmetic/Maps.h"
#include "Import/Arithmetic/Quantized.h"
#include "Import/Indices/IndexOps.h"
#include "Import/Indices/Iota.h"
#include "Import/StableHLO/StableHLO.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::stablehlo;

static std::optional<IndexTensor>
evaluateBroadcast(ForeignOp &op, Operands operands, ScalarBuilder &) {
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

static std::optional<Operator> getComparison(ForeignOp &op) {
  // A total order tells the zeros apart, and ranks NaNs.
  if (StringRef(op.readText("compare_type")).contains("TOTALORDER") &&
      op->getNumOperands() != 0 &&
      isa<FloatType>(getElementTypeOrSelf(op->getOperand(0))))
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

std::optional<Operator> stablehlo::getCombiner(ForeignOp &op) {
  if (op->getNumRegions() != 1 || !op->getRegion(0).hasOneBlock())
    return std::nullopt;
  Block &body = op->getRegion(0).front();
  if (!llvm::hasNItems(body, 2) || body.getNumArguments() != 2 ||
      !llvm::equal(body.front().getOperands(), body.getArguments()) ||
      !llvm::equal(body.back().getOperands(), body.front().getResults()) ||
      ForeignOp(&body.front(), op.getFrontEnds()).findUnheeded())
    return std::nullopt;
  return llvm::StringSwitch<std::optional<Operator>>(
             body.front().getName().getStringRef())
      .Case("stablehlo.add", getSum(op))
      .Case("stablehlo.and", Operator::And)
      .Case("stablehlo.divide", Operator::TotalDivide)
      .Case("stablehlo.maximum", Operator::Max)
      .Case("stablehlo.minimum", Operator::Min)
      .Case("stablehlo.multiply", Operator::Multiply)
      .Case("stablehlo.or", Operator::Or)
      .Case("stablehlo.subtract", Operator::Subtract)
      .Default(std::nullopt);
}

static std::optional<IndexTensor>
evaluateReduce(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  std::optional<Operator> kind = getCombiner(op);
  auto axes = op.readIntegers("dimensions");
  Type type = getElementTypeOrSelf(op->getResult(0));
  // The order of a reduction is open.
  if (!kind || kind == Operator::Subtract || kind == Operator::TotalDivide ||
      !axes || operands.size() != 2 ||
      getElementTypeOrSelf(op->getOperand(1)) != type)
    return std::nullopt;
  std::optional<IndexTensor> result =
      reduce(*kind, op, *operands[0], *axes, /*keepsAxes=*/false, scalars);
  if (!result)
    return std::nullopt;
  return combine(*kind, {operands[1], &*result}, type, type, scalars);
}

static Value quantizeUniformly(ImplicitLocOpBuilder &builder, ValueRange x,
                               quant::QuantizedType type) {
  return quantize(builder, x[0], x[1], x[2], Storage::get(type),
                  Rounding::HalfToEvenAfterOffset);
}

void stablehlo::addArithmetic(FrontEnds &frontEnds) {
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
      {"stablehlo.select", Operator::Select},
      {"stablehlo.shift_left", Operator::ShiftLeft},
      {"stablehlo.shift_right_arithmetic", Operator::ShiftRightArithmetic},
      {"stablehlo.shift_right_logical", Operator::ShiftRightLogical},
      {"stablehlo.sign", Operator::Sign},
      {"stablehlo.subtract", Operator::Subtract},
      {"stablehlo.xor", Operator::Xor}};
  for (auto [name, kind] : kArithmetic)
    addOperator(frontEnds, name, kind, getFormula(kind), Broadcasting::Static);
  addOperator(frontEnds, "stablehlo.add", getSum, Broadcasting::Static);
  addOperator(frontEnds, "stablehlo.compare", getComparison,
              Broadcasting::Static);
  addOperator(frontEnds, "stablehlo.convert", Operator::Convert,
              getCast(FloatToInteger::Saturate));
  frontEnds.arithmetic["stablehlo.broadcast_in_dim"] = evaluateBroadcast;
  frontEnds.arithmetic["stablehlo.iota"] = evaluateIota;
  frontEnds.arithmetic["stablehlo.reduce"] = evaluateReduce;

  frontEnds.addDataOps(
      {{"chlo.square", mapWith(getFormula(Operator::Square))},
       {"stablehlo.bitcast_convert", mapWith(getBitcast())},
       {"stablehlo.dynamic_iota", importWith(importIota, /*isDynamic=*/true)},
       {"stablehlo.iota", importWith(importIota, /*isDynamic=*/false)},
       {"stablehlo.round_nearest_afz",
        mapWith(getFloatFormula<math::RoundOp>())},
       {"stablehlo.sqrt", mapWith(getFloatFormula<math::SqrtOp>())},
       {"stablehlo.uniform_dequantize", importDequantize},
       {"stablehlo.uniform_quantize",
        importWith(importQuantize, quantizeUniformly)}});

  frontEnds.addIndexSteps(
      {{"stablehlo.add", IndexStep::Add},
       {"stablehlo.broadcast_in_dim", IndexStep::Broadcast},
       {"stablehlo.compare", IndexStep::Compare},
       {"stablehlo.concatenate", IndexStep::Concatenate},
       {"stablehlo.convert", IndexStep::Convert},
       {"stablehlo.dynamic_broadcast_in_dim", IndexStep::Broadcast},
       {"stablehlo.dynamic_iota", IndexStep::Iota},
       {"stablehlo.dynamic_reshape", IndexStep::Reshape},
       {"stablehlo.multiply", IndexStep::Multiply},
       {"stablehlo.reverse", IndexStep::Reverse},
       {"stablehlo.select", IndexStep::Select},
       {"stablehlo.subtract", IndexStep::Subtract}});
}
