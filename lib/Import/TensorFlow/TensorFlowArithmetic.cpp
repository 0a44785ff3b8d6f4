//===- TensorFlowArithmetic.cpp - Arithmetic in tf and tfl ----------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Indices/Progression.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::kerf;

/// A condition of lower rank picks rows, which is not NumPy's broadcasting.
static std::optional<IndexTensor>
evaluateSelect(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  if (operands.empty() ||
      (!operands.front()->shape.empty() &&
       operands.front()->shape.size() != operands.back()->shape.size()))
    return std::nullopt;
  return elementwise(Operator::Select)(op, operands, scalars);
}

/// On floats, this would round where a division does not.
static std::optional<IndexTensor>
evaluateTruncateDiv(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  if (!isScalarInteger(getElementTypeOrSelf(op->getResult(0))))
    return std::nullopt;
  return elementwise(Operator::Divide)(op, operands, scalars);
}

/// The upper bound is applied first, so the lower one wins.
static std::optional<IndexTensor> evaluateClip(ForeignOp &op, Operands operands,
                                               ScalarBuilder &scalars) {
  if (operands.size() != 3 || op->getNumOperands() != 3)
    return std::nullopt;
  return variadic({Operator::Min, Operator::Max})(
      op, {operands[0], operands[2], operands[1]}, scalars);
}

static Evaluation reduceAxes(Operator kind) {
  return [=](ForeignOp &op, Operands operands,
             ScalarBuilder &scalars) -> std::optional<IndexTensor> {
    auto axes =
        operands.size() == 2 ? operands[1]->getConstants() : std::nullopt;
    if (!axes)
      return std::nullopt;
    return reduce(kind, op, *operands[0], *axes, op.readFlag("keep_dims"),
                  scalars);
  };
}

/// Sums along a vector, which turns sizes into offsets.
static std::optional<IndexTensor>
evaluateCumsum(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (operands.size() != 2 || operands[0]->shape.size() != 1 ||
      !isScalarInteger(type) || getElementTypeOrSelf(op->getOperand(0)) != type)
    return std::nullopt;
  IndexTensor result = *operands[0];
  bool isExclusive = op.readFlag("exclusive");
  Scalar total = APInt(*getScalarWidth(type), 0);
  for (Scalar &element :
       llvm::reverse_conditionally(result.elements, op.readFlag("reverse"))) {
    Scalar next = scalars.apply(Operator::Add, {total, element}, type, type);
    element = isExclusive ? total : next;
    total = next;
  }
  return result;
}

static Value clip(ImplicitLocOpBuilder &builder, const Elements &x) {
  if (x.values.size() != 3)
    return nullptr;
  return getClip({Bound::Upper, Bound::Lower})(
      builder, {{x[0], x[2], x[1]}, x.types, x.resultType});
}

/// A bound is a scalar, or has the shape of the input.
static LogicalResult importClip(OpImporter &importer) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  for (Value bound : llvm::drop_begin(*operands))
    if (cast<ShapedType>(bound.getType()).getRank() != 0)
      requireSameShape(importer, {operands->front(), bound});
  return addMap(importer, *operands, clip);
}

/// Adds the result of applying `kind` to `operands`. The one at `position`, if
/// it is a vector, runs along `axis` of the other of the first two.
static LogicalResult addAlongAxis(OpImporter &importer,
                                  SmallVector<Value> operands, Operator kind,
                                  unsigned position, int64_t axis) {
  if (operands.size() < 2)
    return importer.malformed() << "it has one operand";
  Value &vector = operands[position];
  Value tensor = operands[1 - position];
  if (cast<ShapedType>(vector.getType()).getRank() == 1) {
    FailureOr<Value> aligned;
    if (auto resolved = importer.resolveConstantAxis(
            axis, cast<ShapedType>(tensor.getType()).getRank());
        succeeded(resolved))
      aligned = alignWithAxis(importer, vector, *resolved, tensor);
    if (failed(aligned))
      return failure();
    vector = *aligned;
  }
  return addMap(importer, operands, getFormula(kind));
}

/// A select broadcasts only a condition that is a scalar or a vector.
static LogicalResult importSelect(OpImporter &importer) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  bool isShort = cast<ShapedType>(operands->front().getType()).getRank() <= 1;
  if (operands->size() > 1)
    requireSameShape(importer, ValueRange(*operands).drop_front(isShort));
  return addAlongAxis(importer, *operands, Operator::Select, 0, 0);
}

static LogicalResult importBiasAdd(OpImporter &importer) {
  size_t format = importer.readChoiceAttr("data_format", {"NHWC", "NCHW"});
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  return addAlongAxis(importer, *operands, Operator::Add, 1,
                      format == 0 ? -1 : 1);
}

/// Returns the maximum or the minimum of two floats, which is a NaN if either
/// is. Of 0 and -0, TensorFlow's vector loops keep the second. It has none for
/// 16-bit floats, and then keeps the first.
static Value getExtremum(ImplicitLocOpBuilder &builder, Bound side, Value first,
                         Value second) {
  Type type = first.getType();
  if (type.getIntOrFloatBitWidth() > 16)
    std::swap(first, second);
  Value isNaN = builder.createOrFold<arith::CmpFOp>(arith::CmpFPredicate::UNO,
                                                    second, second);
  return builder.createOrFold<arith::SelectOp>(
      isNaN, second, limit(builder, first, type, side, second));
}

static Formula getKernel(Operator kind) {
  return [kind](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    Type type = x.resultType;
    if (!isa<FloatType>(type) || !fitsSignature(kind, x.types, type))
      return getFormula(kind)(builder, x);
    auto relu = [&] {
      return getExtremum(builder, Bound::Lower, x[0],
                         createFloat(builder, type, 0));
    };
    switch (kind) {
    case Operator::Max:
      return getExtremum(builder, Bound::Lower, x[0], x[1]);
    case Operator::Min:
      return getExtremum(builder, Bound::Upper, x[0], x[1]);
    case Operator::Relu:
      return relu();
    case Operator::Relu6: {
      Value six = createFloat(builder, type, 6);
      return limit(builder, relu(), type, Bound::Upper, six);
    }
    default:
      return getFormula(kind)(builder, x);
    }
  };
}

/// TensorFlow adds up to nine operands from left to right, and to that the sum
/// of each further eight.
static Value addInGroups(ImplicitLocOpBuilder &builder, const Elements &x) {
  constexpr size_t kGroup = 8;
  if (!x.areLikeResult(x.types.size()))
    return nullptr;
  auto sum = [&](ValueRange values) {
    return getFold(getFormula(Operator::Add))(
        builder, {values, x.types.take_front(values.size()), x.resultType});
  };
  size_t count = x.types.size();
  size_t next = count < 2 ? count : (count - 2) % kGroup + 2;
  Value total = sum(x.values.take_front(next));
  for (; total && next < count; next += kGroup)
    total = sum({total, sum(x.values.slice(next, kGroup))});
  return total;
}

void tensorflow::addArithmetic(OpTable &ops) {
  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"tf.Abs", Operator::Abs},
      {"tf.Add", Operator::Add},
      {"tf.AddV2", Operator::Add},
      {"tf.BitwiseAnd", Operator::And},
      {"tf.BitwiseOr", Operator::Or},
      {"tf.BitwiseXor", Operator::Xor},
      {"tf.Cast", Operator::Convert},
      {"tf.Ceil", Operator::Ceil},
      {"tf.Div", Operator::Divide},
      {"tf.Equal", Operator::Equal},
      {"tf.Floor", Operator::Floor},
      {"tf.FloorDiv", Operator::FloorDivide},
      {"tf.FloorMod", Operator::FloorRemainder},
      {"tf.Greater", Operator::Greater},
      {"tf.GreaterEqual", Operator::GreaterEqual},
      {"tf.Invert", Operator::Not},
      {"tf.LeftShift", Operator::ClampedShiftLeft},
      {"tf.Less", Operator::Less},
      {"tf.LessEqual", Operator::LessEqual},
      {"tf.LogicalAnd", Operator::And},
      {"tf.LogicalNot", Operator::Not},
      {"tf.LogicalOr", Operator::Or},
      {"tf.Maximum", Operator::Max},
      {"tf.Minimum", Operator::Min},
      {"tf.Mod", Operator::Remainder},
      {"tf.Mul", Operator::Multiply},
      {"tf.Neg", Operator::Negate},
      {"tf.NotEqual", Operator::NotEqual},
      {"tf.Pow", Operator::Power},
      {"tf.RealDiv", Operator::Divide},
      {"tf.Relu", Operator::Relu},
      {"tf.Relu6", Operator::Relu6},
      {"tf.RightShift", Operator::ClampedShiftRight},
      {"tf.Rint", Operator::RoundToEven},
      {"tf.Round", Operator::RoundToEven},
      {"tf.SelectV2", Operator::Select},
      {"tf.Sign", Operator::Sign},
      {"tf.Square", Operator::Square},
      {"tf.SquaredDifference", Operator::SquaredDifference},
      {"tf.Sub", Operator::Subtract},
      {"tf.TruncateMod", Operator::Remainder}};
  for (auto [name, kind] : kArithmetic)
    addOperator(ops, name, kind, getKernel(kind));

  addMapOp(ops, "tf.Bitcast", getBitcast());
  addMapOp(ops, "tf.Sqrt", getFloatFormula<math::SqrtOp>());
  ops.add("tf.AddN")
      .asData(kOneOrMore, importMapOfOneShape, addInGroups)
      .withEvaluation(withFloats(variadic(Operator::Add), addInGroups));
  ops.add("tf.BiasAdd").asData(kOneOrMore, importBiasAdd);
  ops.add("tf.ClipByValue")
      .asData(kOneOrMore, importClip)
      .withEvaluation(withFloats(evaluateClip, clip));
  ops.add({"tf.Cumsum", "tfl.cumsum"}).withEvaluation(evaluateCumsum);
  ops.add({"tf.Range", "tfl.range"})
      .asData(3, importRange)
      .withEvaluation(evaluateRange)
      .withStep(IndexStep::StrictRange);
  ops.add({"tf.Select", "tfl.select"})
      .asData(kOneOrMore, importSelect)
      .withEvaluation(evaluateSelect);
  ops.add("tf.TruncateDiv").withEvaluation(evaluateTruncateDiv);

  for (auto [name, liteName, kind] :
       {std::tuple("tf.All", "tfl.reduce_all", Operator::And),
        std::tuple("tf.Any", "tfl.reduce_any", Operator::Or),
        std::tuple("tf.Max", "tfl.reduce_max", Operator::Max),
        std::tuple("tf.Min", "tfl.reduce_min", Operator::Min),
        std::tuple("tf.Prod", "tfl.reduce_prod", Operator::Multiply),
        std::tuple("tf.Sum", "tfl.sum", Operator::Add)})
    ops.add({name, liteName}).withEvaluation(reduceAxes(kind));
}
