//===- OnnxArithmetic.cpp - Arithmetic in onnx ----------------------------===//

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/Indices/Progression.h"
#include "Import/Onnx/Onnx.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::kerf;

/// A bound that is left out is the largest finite value, and so clips infinity.
static Formula getClipFormula(Operation *op) {
  auto isGiven = [&](unsigned operand) {
    return operand < op->getNumOperands() &&
           !isa<NoneType>(op->getOperand(operand).getType());
  };
  return [hasLower = isGiven(1), hasUpper = isGiven(2)](
             ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!x.areLikeResult(1 + hasLower + hasUpper))
      return nullptr;
    Value value = x[0];
    auto apply = [&](Bound side, Value bound) {
      if (auto real = dyn_cast<FloatType>(x.resultType); real && !bound)
        bound = arith::ConstantFloatOp::create(
            builder, real,
            APFloat::getLargest(real.getFloatSemantics(),
                                side == Bound::Lower));
      if (bound)
        value = limit(builder, value, x.resultType, side, bound);
    };
    apply(Bound::Lower, hasLower ? x[1] : nullptr);
    apply(Bound::Upper, hasUpper ? x.values.back() : nullptr);
    return value;
  };
}

static std::optional<IndexTensor> evaluateClip(ForeignOp &op, Operands operands,
                                               ScalarBuilder &scalars) {
  if (op->getNumOperands() > 3)
    return std::nullopt;
  return withFloats(variadic({Operator::Max, Operator::Min}),
                    getClipFormula(op))(op, operands, scalars);
}

/// The axes are an operand in newer opsets, and an attribute in older ones.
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

/// ONNX rounds an f64 to f16 at once, though ONNX Runtime goes through f32.
static Value convert(ImplicitLocOpBuilder &builder, const Elements &x) {
  if (x.types.size() == 1 && x.types.front().isF64() && x.resultType.isF16())
    return convertFloat(builder, x[0], x.resultType);
  return getCast(FloatToInteger::Truncate)(builder, x);
}

/// The second operand only lends its type.
static LogicalResult importCastLike(OpImporter &importer) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  return addMap(importer, operands->front(), convert);
}

/// Returns true if the operands are an element, a float and perhaps a zero
/// point of the type `stored`.
static bool isLinear(const Elements &x, Type stored) {
  return isa<IntegerType>(stored) && stored.getIntOrFloatBitWidth() <= 32 &&
         x.types.size() >= 2 && isa<FloatType>(x.types[1]) &&
         (x.types.size() == 2 || x.types.drop_front(2) == ArrayRef(stored));
}

static Storage getStorage(Type stored) {
  return Storage::get(stored.getIntOrFloatBitWidth(), !isUnsigned(stored));
}

static Value getZeroPoint(ImplicitLocOpBuilder &builder, const Elements &x,
                          Type stored) {
  return x.types.size() > 2 ? x[2]
                            : createInteger(builder, getArithType(stored), 0);
}

/// Returns true if each value of the float type `from` is one of `to`.
static bool holdsAll(Type to, Type from) {
  return to == from ||
         (isa<FloatType>(to) && isa<FloatType>(from) &&
          to.getIntOrFloatBitWidth() > from.getIntOrFloatBitWidth());
}

/// The division is of the type `precision`, or without one of the scale's.
static Formula getQuantize(Type precision) {
  return [=](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    if (!isLinear(x, x.resultType) || !isa<FloatType>(x.types[0]) ||
        (!precision && !holdsAll(x.types[1], x.types[0])))
      return nullptr;
    Type real = precision ? precision : x.types[1];
    Value value = convertFloat(builder, x[0], real);
    Value scale = convertFloat(builder, x[1], real);
    return quantize(builder, value, scale,
                    getZeroPoint(builder, x, x.resultType),
                    getStorage(x.resultType), Rounding::HalfToEven);
  };
}

/// A product of 16-bit floats is computed in f32, which holds the integer.
static Value dequantizeLinear(ImplicitLocOpBuilder &builder,
                              const Elements &x) {
  Type stored = x.types.front();
  if (!isLinear(x, stored) || !holdsAll(x.resultType, x.types[1]))
    return nullptr;
  Value scale =
      convertFloat(builder, x[1],
                   x.resultType.isF64() ? x.resultType : builder.getF32Type());
  return convertFloat(builder,
                      dequantize(builder, x[0], scale,
                                 getZeroPoint(builder, x, stored),
                                 getStorage(stored)),
                      x.resultType);
}

/// Applies a formula of an element, a scale and perhaps a zero point.
static LogicalResult importLinear(OpImporter &importer,
                                  const Formula &formula) {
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
  return addMap(importer, *operands, formula);
}

static LogicalResult importQuantizeLinear(OpImporter &importer) {
  Builder &builder = importer.getBuilder();
  int64_t precision = importer.readIntegerAttr("precision", 0);
  // By their numbers in `TensorProto.DataType`.
  const std::pair<int64_t, Type> types[] = {{0, nullptr},
                                            {1, builder.getF32Type()},
                                            {10, builder.getF16Type()},
                                            {11, builder.getF64Type()},
                                            {16, builder.getBF16Type()}};
  for (auto [number, type] : types)
    if (number == precision)
      return importLinear(importer, getQuantize(type));
  return importer.unsupported() << "its precision is " << precision;
}

void onnx::addArithmetic(OpTable &ops) {
  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"onnx.Abs", Operator::Abs},
      {"onnx.Add", Operator::Add},
      {"onnx.And", Operator::And},
      {"onnx.BitwiseAnd", Operator::And},
      {"onnx.BitwiseNot", Operator::Not},
      {"onnx.BitwiseOr", Operator::Or},
      {"onnx.BitwiseXor", Operator::Xor},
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
  for (auto [name, kind] : kArithmetic)
    addOperator(ops, name, kind, getFormula(kind));
  addOperator(ops, "onnx.Mod", getRemainder);
  for (auto [name, kind] : {std::pair("onnx.Max", Operator::Max),
                            std::pair("onnx.Min", Operator::Min)}) {
    Formula formula = getFold(getFormula(kind));
    addMapOp(ops, name, formula)
        .withEvaluation(withFloats(variadic(kind), formula));
  }
  addMapOp(ops, "onnx.Reciprocal", getReciprocal());
  addMapOp(ops, "onnx.Relu", withLimits(getIdentity(), {0}), Purpose::Clamp)
      .withEvaluation(elementwise(Operator::Relu));
  addMapOp(ops, "onnx.Sqrt", getFloatFormula<math::SqrtOp>());
  addMapOp(ops, "onnx.Sum", getFold(getFormula(Operator::Add)));
  ops.add("onnx.Clip", Purpose::Clamp)
      .asData(kOneOrMore, importClip)
      .withEvaluation(evaluateClip);
  ops.add("onnx.Range")
      .asData(3, importRange)
      .withEvaluation(evaluateRange)
      .withStep(IndexStep::Range);
  ops.add("onnx.ReduceMax").withEvaluation(reduceAxes(Operator::Max));
  ops.add("onnx.ReduceMin").withEvaluation(reduceAxes(Operator::Min));
  ops.add("onnx.ReduceProd").withEvaluation(reduceAxes(Operator::Multiply));
  ops.add("onnx.ReduceSum").withEvaluation(reduceAxes(Operator::Add));
  ops.add({"onnx.Gemm", "onnx.MatMul"}, Purpose::Product);

  // `saturate` and `round_mode` concern only 8-bit floats, and `axis` only a
  // scale that is a vector. The result's type has the effect of the others.
  addOperator(ops, "onnx.Cast", Operator::Convert, convert)
      .withInert({{"round_mode"}, {"saturate"}, {"to"}});
  ops.add("onnx.CastLike")
      .asData(kOneOrMore, importCastLike)
      .withInert({{"round_mode"}, {"saturate"}});
  ops.add("onnx.DequantizeLinear", Purpose::Dequantize)
      .asData(kOneOrMore, importLinear, dequantizeLinear)
      .withInert({{"axis"}, {"output_dtype"}});
  ops.add("onnx.QuantizeLinear", Purpose::Quantize)
      .asData(kOneOrMore, importQuantizeLinear)
      .withInert({{"axis"}, {"output_dtype"}, {"saturate"}});
}
