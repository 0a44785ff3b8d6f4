//===- TensorFlowArithmetic.cpp - Arithmetic in tf and tfl ----------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/Indices/IndexOps.h"
#include "Import/Indices/Iota.h"
#include "Import/TFLite/TFLite.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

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
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (operands.size() != 3 ||
      llvm::any_of(op->getOperandTypes(), [&](Type operand) {
        return getElementTypeOrSelf(operand) != type;
      }))
    return std::nullopt;
  auto below =
      combine(Operator::Min, {operands[0], operands[2]}, type, type, scalars);
  if (!below)
    return std::nullopt;
  return combine(Operator::Max, {&*below, operands[1]}, type, type, scalars);
}

/// Returns the evaluation of an op whose operand `shapeOperand` is a shape, to
/// which it broadcasts the other.
static Evaluation broadcast(unsigned shapeOperand) {
  return [=](ForeignOp &, Operands operands,
             ScalarBuilder &) -> std::optional<IndexTensor> {
    if (operands.size() != 2)
      return std::nullopt;
    const IndexTensor &input = *operands[1 - shapeOperand];
    auto shape = operands[shapeOperand]->getConstants();
    if (!shape || shape->size() < input.shape.size() ||
        llvm::any_of(*shape, [](int64_t extent) { return extent < 0; }))
      return std::nullopt;
    for (auto [from, to] :
         llvm::zip(llvm::reverse(input.shape), llvm::reverse(*shape)))
      if (from != 1 && from != to)
        return std::nullopt;
    return IndexTensor::generate(
        *shape, [&](ArrayRef<int64_t> position) { return input.at(position); });
  };
}

static Evaluation fillLike(uint64_t value) {
  return [=](ForeignOp &op, Operands operands,
             ScalarBuilder &) -> std::optional<IndexTensor> {
    Type type = getElementTypeOrSelf(op->getResult(0));
    if (operands.size() != 1 || !isScalarInteger(type))
      return std::nullopt;
    return IndexTensor::generate(operands[0]->shape, [&](ArrayRef<int64_t>) {
      return APInt(*getScalarWidth(type), value);
    });
  };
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
    if (cast<ShapedType>(bound.getType()).getRank() != 0 &&
        failed(requireSameShape(importer, {operands->front(), bound})))
      return failure();
  return addMap(importer, *operands, clip);
}

/// Imports an op that applies `kind`. Of its first two operands, the one at
/// `position` may be a vector along `axis` of the other.
static LogicalResult importAlongAxis(OpImporter &importer, Operator kind,
                                     unsigned position, int64_t axis) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  if (operands->size() < 2)
    return importer.malformed() << "it has one operand";
  Value &vector = (*operands)[position];
  // A select broadcasts only a condition that is a scalar or a vector.
  bool isShort = cast<ShapedType>(vector.getType()).getRank() <= 1;
  if (kind == Operator::Select &&
      failed(requireSameShape(importer,
                              ValueRange(*operands).drop_front(isShort))))
    return failure();
  auto type = cast<ShapedType>((*operands)[1 - position].getType());
  if (cast<ShapedType>(vector.getType()).getRank() == 1) {
    FailureOr<Value> aligned;
    if (auto resolved = importer.resolveConstantAxis(axis, type.getRank());
        succeeded(resolved))
      aligned =
          alignWithAxis(importer, vector, *resolved, (*operands)[1 - position]);
    if (failed(aligned))
      return failure();
    vector = *aligned;
  }
  return addMap(importer, *operands, getFormula(kind));
}

static LogicalResult importBiasAdd(OpImporter &importer) {
  auto format = importer.readChoiceAttr("data_format", {"NHWC", "NCHW"});
  if (failed(format))
    return failure();
  return importAlongAxis(importer, Operator::Add, 1, *format == 0 ? -1 : 1);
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

namespace {
/// What holds for an op, with its name in each dialect that has it.
template <typename T>
struct Row {
  StringRef name;
  StringRef liteName;
  T value;
};
} // namespace

static constexpr Row<Operator> kOperators[] = {
    {"Abs", "abs", Operator::Abs},
    {"Add", "", Operator::Add},
    {"AddV2", "add", Operator::Add},
    {"BitwiseAnd", "", Operator::And},
    {"BitwiseOr", "", Operator::Or},
    {"BitwiseXor", "bitwise_xor", Operator::Xor},
    {"Cast", "", Operator::Convert},
    {"Ceil", "ceil", Operator::Ceil},
    {"Div", "div", Operator::Divide},
    {"Equal", "equal", Operator::Equal},
    {"Floor", "floor", Operator::Floor},
    {"FloorDiv", "floor_div", Operator::FloorDivide},
    {"FloorMod", "floor_mod", Operator::FloorRemainder},
    {"Greater", "greater", Operator::Greater},
    {"GreaterEqual", "greater_equal", Operator::GreaterEqual},
    {"Invert", "", Operator::Not},
    {"LeftShift", "", Operator::ClampedShiftLeft},
    {"Less", "less", Operator::Less},
    {"LessEqual", "less_equal", Operator::LessEqual},
    {"LogicalAnd", "logical_and", Operator::And},
    {"LogicalNot", "logical_not", Operator::Not},
    {"LogicalOr", "logical_or", Operator::Or},
    {"Maximum", "maximum", Operator::Max},
    {"Minimum", "minimum", Operator::Min},
    {"Mod", "", Operator::Remainder},
    {"Mul", "mul", Operator::Multiply},
    {"Neg", "neg", Operator::Negate},
    {"NotEqual", "not_equal", Operator::NotEqual},
    {"Pow", "pow", Operator::Power},
    {"RealDiv", "", Operator::Divide},
    {"Relu", "", Operator::Relu},
    {"Relu6", "", Operator::Relu6},
    {"RightShift", "right_shift", Operator::ClampedShiftRight},
    {"Rint", "", Operator::RoundToEven},
    {"Round", "round", Operator::RoundToEven},
    {"SelectV2", "select_v2", Operator::Select},
    {"Sign", "sign", Operator::Sign},
    {"Square", "square", Operator::Square},
    {"SquaredDifference", "squared_difference", Operator::SquaredDifference},
    {"Sub", "sub", Operator::Subtract},
    {"TruncateMod", "", Operator::Remainder}};

static constexpr Row<IndexStep> kIndexSteps[] = {
    {"Add", "", IndexStep::Add},
    {"AddV2", "add", IndexStep::Add},
    {"BroadcastTo", "broadcast_to", IndexStep::Expand},
    {"Cast", "cast", IndexStep::Convert},
    {"ExpandDims", "expand_dims", IndexStep::AddAxes},
    {"Mul", "mul", IndexStep::Multiply},
    {"Range", "range", IndexStep::StrictRange},
    {"Reshape", "reshape", IndexStep::Reshape},
    {"Sub", "sub", IndexStep::Subtract}};

/// Returns the other ops that are followed where they compute an index.
static std::vector<Row<Evaluation>> getEvaluations() {
  return {{"AddN", "", withFloats(variadic(Operator::Add), addInGroups)},
          {"All", "reduce_all", reduceAxes(Operator::And)},
          {"Any", "reduce_any", reduceAxes(Operator::Or)},
          {"BroadcastTo", "broadcast_to", broadcast(/*shapeOperand=*/1)},
          {"ClipByValue", "", withFloats(evaluateClip, clip)},
          {"Cumsum", "cumsum", evaluateCumsum},
          {"Fill", "fill", broadcast(/*shapeOperand=*/0)},
          {"GatherV2", "gather", gatherFromVector(/*wraps=*/false)},
          {"Max", "reduce_max", reduceAxes(Operator::Max)},
          {"Min", "reduce_min", reduceAxes(Operator::Min)},
          {"OnesLike", "", fillLike(1)},
          {"Prod", "reduce_prod", reduceAxes(Operator::Multiply)},
          {"Range", "range", evaluateRange},
          {"Select", "select", evaluateSelect},
          {"Sum", "sum", reduceAxes(Operator::Add)},
          {"Tile", "tile", evaluateTile},
          {"TruncateDiv", "", evaluateTruncateDiv},
          {"ZerosLike", "zeros_like", fillLike(0)}};
}

void tensorflow::addArithmetic(FrontEnds &frontEnds) {
  for (auto [name, liteName, kind] : kOperators) {
    addOperator(frontEnds, ("tf." + name).str(), kind, getKernel(kind));
    if (!liteName.empty())
      tflite::addOperator(frontEnds, ("tfl." + liteName).str(), kind);
  }
  for (const Row<Evaluation> &row : getEvaluations()) {
    frontEnds.arithmetic[("tf." + row.name).str()] = row.value;
    if (!row.liteName.empty())
      frontEnds.arithmetic[("tfl." + row.liteName).str()] = row.value;
  }

  FrontEnds::Import selectRows =
      importWith(importAlongAxis, Operator::Select, 0, 0);
  frontEnds.addDataOps(
      {{"tf.AddN", mapAlike(addInGroups)},
       {"tf.BiasAdd", importBiasAdd},
       {"tf.Bitcast", mapWith(getBitcast())},
       {"tf.ClipByValue", importClip},
       {"tf.Range", importWith(importRange, /*isStrict=*/true)},
       {"tf.Select", selectRows},
       {"tf.Sqrt", mapWith(getFloatFormula<math::SqrtOp>())},
       {"tfl.range", importWith(importRange, /*isStrict=*/true)},
       {"tfl.select", selectRows}});

  for (auto [name, liteName, step] : kIndexSteps) {
    frontEnds.indexSteps[("tf." + name).str()] = step;
    if (!liteName.empty())
      frontEnds.indexSteps[("tfl." + liteName).str()] = step;
  }
}
