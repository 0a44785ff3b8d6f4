//===- OnnxArithmetic.cpp - Arithmetic in onnx ----------------------------===//

#include "Conversion/Import/IndexOps.h"
#include "Conversion/Import/Maps.h"
#include "Conversion/Import/Onnx.h"
#include "Conversion/Import/Ranges.h"
#include "Conversion/Quantization.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

/// Either bound may be left out.
static Formula getClipFormula(Operation *op) {
  SmallVector<Bound> sides;
  for (auto [operand, side] :
       {std::pair(1U, Bound::Lower), std::pair(2U, Bound::Upper)})
    if (operand < op->getNumOperands() &&
        !isa<NoneType>(op->getOperand(operand).getType()))
      sides.push_back(side);
  return getClip(sides);
}

static std::optional<IndexTensor> evaluateClip(ForeignOp &op, Operands operands,
                                               ScalarBuilder &scalars) {
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (isa<FloatType>(type))
    return withFloats(nullptr, getClipFormula(op))(op, operands, scalars);
  if (op->getNumOperands() != 3 ||
      getElementTypeOrSelf(op->getOperand(0)) != type)
    return std::nullopt;
  std::optional<IndexTensor> result = *operands.consume_front();
  for (auto [bound, kind] : {std::pair(op->getOperand(1), Operator::Max),
                             std::pair(op->getOperand(2), Operator::Min)}) {
    if (isa<NoneType>(bound.getType()))
      continue;
    if (!result || getElementTypeOrSelf(bound) != type)
      return std::nullopt;
    result = combine(kind, {&*result, operands.consume_front()}, type, type,
                     scalars);
  }
  return result;
}

/// The axes are an operand, or before that became usual an attribute.
static Evaluation reduceAxes(Operator kind) {
  return [kind](ForeignOp &op, Operands operands,
                ScalarBuilder &scalars) -> std::optional<IndexTensor> {
    if (operands.empty() || operands.size() > 2)
      return std::nullopt;
    std::optional<SmallVector<int64_t>> axes =
        operands.size() == 2
            ? operands[1]->getConstants()
            : op.readIntegers("axes").value_or(SmallVector<int64_t>());
    if (!axes)
      return std::nullopt;
    if (!op.readFlag("noop_with_empty_axes") && axes->empty())
      llvm::append_range(*axes, llvm::seq<int64_t>(operands[0]->shape.size()));
    bool keepsAxes = op.readFlag("keepdims", /*fallback=*/true);
    return reduce(kind, op, *operands[0], *axes, keepsAxes, scalars);
  };
}

static std::optional<Operator> getRemainder(ForeignOp &op) {
  return op.readFlag("fmod") ? Operator::Remainder : Operator::FloorRemainder;
}

static LogicalResult importClip(OpImporter &importer) {
  return importMap(importer, getClipFormula(importer.getOp()));
}

/// The second operand only lends its type.
static LogicalResult importCastLike(OpImporter &importer) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  return addMap(importer, operands->front(), getFormula(Operator::Convert));
}

/// Applies a formula of an element, a scale and perhaps a zero point.
static LogicalResult importLinear(OpImporter &importer, bool quantizes) {
  if (importer.getOp().readFlag("block_size"))
    return importer.unsupported() << "it has a scale for each block";
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  int64_t rank = cast<ShapedType>(operands->front().getType()).getRank();
  for (Value &parameter : llvm::drop_begin(*operands)) {
    auto type = cast<ShapedType>(parameter.getType());
    if (type.getRank() == 0 ||
        (type.getShape() == ArrayRef<int64_t>(1) && rank))
      continue;
    FailureOr<Value> aligned;
    if (auto axis = importer.readAxisAttr("axis", 1, rank); succeeded(axis))
      aligned = alignWithAxis(importer, parameter, *axis, operands->front());
    if (failed(aligned))
      return failure();
    parameter = *aligned;
  }
  auto formula = [=](ImplicitLocOpBuilder &builder,
                     const Elements &x) -> Value {
    Type real = quantizes ? x.types.front() : x.resultType;
    auto stored =
        dyn_cast<IntegerType>(quantizes ? x.resultType : x.types.front());
    if (!isa<FloatType>(real) || !stored || stored.getWidth() > 32 ||
        x.types.size() < 2 || x.types[1] != real ||
        (x.types.size() > 2 && x.types.drop_front(2) != ArrayRef<Type>(stored)))
      return nullptr;
    Storage storage = Storage::get(stored.getWidth(), !isUnsigned(stored));
    Value zeroPoint = x.types.size() > 2
                          ? x[2]
                          : createInteger(builder, getArithType(stored), 0);
    return quantizes ? quantize(builder, x[0], x[1], zeroPoint, storage,
                                Rounding::HalfToEven)
                     : dequantize(builder, x[0], x[1], zeroPoint, storage);
  };
  return addMap(importer, *operands, formula);
}

void onnx::addArithmetic(FrontEnds &frontEnds) {
  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"onnx.Abs", Operator::Abs},
      {"onnx.Add", Operator::Add},
      {"onnx.And", Operator::And},
      {"onnx.BitwiseAnd", Operator::And},
      {"onnx.BitwiseNot", Operator::Not},
      {"onnx.BitwiseOr", Operator::Or},
      {"onnx.BitwiseXor", Operator::Xor},
      {"onnx.Cast", Operator::Convert},
      {"onnx.Ceil", Operator::Ceil},
      {"onnx.Div", Operator::Divide},
      {"onnx.Equal", Operator::Equal},
      {"onnx.Floor", Operator::Floor},
      {"onnx.Greater", Operator::Greater},
      {"onnx.GreaterOrEqual", Operator::GreaterEqual},
      {"onnx.Less", Operator::Less},
      {"onnx.LessOrEqual", Operator::LessEqual},
      {"onnx.Mul", Operator::Multiply},
      {"onnx.Neg", Operator::Negate},
      {"onnx.Not", Operator::Not},
      {"onnx.Or", Operator::Or},
      {"onnx.Pow", Operator::Power},
      {"onnx.Round", Operator::RoundToEven},
      {"onnx.Sign", Operator::Sign},
      {"onnx.Sub", Operator::Subtract},
      {"onnx.Where", Operator::Select},
      {"onnx.Xor", Operator::Xor}};
  for (auto [name, op] : kArithmetic)
    addOperator(frontEnds, name, op, getFormula(op));
  addOperator(frontEnds, "onnx.Mod", getRemainder);
  frontEnds.arithmetic["onnx.Clip"] = evaluateClip;
  frontEnds.arithmetic["onnx.Gather"] = gatherFromVector(/*wraps=*/true);
  frontEnds.arithmetic["onnx.Max"] =
      withFloats(variadic(Operator::Max), getFold(getFormula(Operator::Max)));
  frontEnds.arithmetic["onnx.Min"] =
      withFloats(variadic(Operator::Min), getFold(getFormula(Operator::Min)));
  frontEnds.arithmetic["onnx.Range"] = evaluateRange;
  frontEnds.arithmetic["onnx.ReduceMax"] = reduceAxes(Operator::Max);
  frontEnds.arithmetic["onnx.ReduceMin"] = reduceAxes(Operator::Min);
  frontEnds.arithmetic["onnx.ReduceProd"] = reduceAxes(Operator::Multiply);
  frontEnds.arithmetic["onnx.ReduceSum"] = reduceAxes(Operator::Add);
  frontEnds.arithmetic["onnx.Relu"] = elementwise(Operator::Relu);
  frontEnds.arithmetic["onnx.Tile"] = evaluateTile;

  frontEnds.addDataOps(
      {{"onnx.CastLike", importCastLike},
       {"onnx.Clip", importClip},
       {"onnx.DequantizeLinear", importWith(importLinear, false)},
       {"onnx.Max", mapWith(getFold(getFormula(Operator::Max)))},
       {"onnx.Min", mapWith(getFold(getFormula(Operator::Min)))},
       {"onnx.QuantizeLinear", importWith(importLinear, true)},
       {"onnx.Range", importRange},
       {"onnx.Reciprocal", mapWith(getReciprocal())},
       {"onnx.Relu", mapWith(withLimits(getIdentity(), {0}))},
       {"onnx.Sqrt", mapWith(getFloatFormula<math::SqrtOp>())},
       {"onnx.Sum", mapWith(getFold(getFormula(Operator::Add)))}});

  // `saturate` and `round_mode` concern only 8-bit floats, and `axis` only a
  // scale that is a vector. The result's type has the effect of the others.
  frontEnds.addInert("onnx.Cast", {{"round_mode"}, {"saturate"}, {"to"}});
  frontEnds.addInert("onnx.CastLike", {{"round_mode"}, {"saturate"}});
  frontEnds.addInert("onnx.DequantizeLinear", {{"axis"}, {"output_dtype"}});
  frontEnds.addInert(
      "onnx.QuantizeLinear",
      {{"axis"}, {"output_dtype"}, {"precision", 0}, {"saturate"}});

  frontEnds.addIndexSteps({{"onnx.Add", IndexStep::Add},
                           {"onnx.Cast", IndexStep::Convert},
                           {"onnx.Expand", IndexStep::Expand},
                           {"onnx.Mul", IndexStep::Multiply},
                           {"onnx.Range", IndexStep::Range},
                           {"onnx.Reshape", IndexStep::Reshape},
                           {"onnx.Sub", IndexStep::Subtract},
                           {"onnx.Unsqueeze", IndexStep::AddAxes}});
}
