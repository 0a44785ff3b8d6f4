//===- TensorFlowArithmetic.cpp - Arithmetic in tf and tfl ----------------===//

#include "Conversion/Elementwise.h"
#include "Conversion/Import/IndexOps.h"
#include "Conversion/Import/Maps.h"
#include "Conversion/Import/Ranges.h"
#include "Conversion/Import/TensorFlow.h"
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

static LogicalResult importClip(OpImporter &importer) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  std::reverse(operands->begin() + 1, operands->end());
  return addMap(importer, *operands, getClip({Bound::Upper, Bound::Lower}));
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

/// Imports an op of TFLite's that applies `kind`, and then its activation.
static LogicalResult importActivated(OpImporter &importer, Operator kind) {
  auto choice = importer.readChoiceAttr(
      "fused_activation_function", {"NONE", "RELU", "RELU6", "RELU_N1_TO_1"});
  if (failed(choice) || failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
  static constexpr Limits kActivations[] = {{}, {0}, {0, 6}, {-1, 1}};
  Limits limits = kActivations[*choice];
  if (isa<quant::QuantizedType>(getElementTypeOrSelf(importer.getNextResult())))
    return tensorflow::importQuantizedArithmetic(importer, kind, limits);
  return importMap(importer, withLimits(getFormula(kind), limits));
}

/// Imports an op of TFLite's that is an activation by itself.
static LogicalResult importActivation(OpImporter &importer, Limits limits) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  if (isa<quant::QuantizedType>(getElementTypeOrSelf(importer.getNextResult())))
    return tensorflow::importQuantizedArithmetic(importer, Operator::Relu,
                                                 limits);
  return importMap(importer, withLimits(getIdentity(), limits));
}

/// TFLite rounds up by adding 1 to the floor, which never gives -0.
static Value roundLikeLite(ImplicitLocOpBuilder &builder, const Elements &x) {
  Value rounded = getFloatFormula<math::RoundEvenOp>()(builder, x);
  if (!rounded)
    return nullptr;
  Value zero = createFloat(builder, x.resultType, 0);
  Value isZero =
      arith::CmpFOp::create(builder, arith::CmpFPredicate::OEQ, x[0], zero);
  return arith::SelectOp::create(builder, isZero, x[0],
                                 arith::AddFOp::create(builder, rounded, zero));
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
    {"Relu", "relu", Operator::Relu},
    {"Relu6", "relu6", Operator::Relu6},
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
    {"Range", "range", IndexStep::Range},
    {"Reshape", "reshape", IndexStep::Reshape},
    {"Sub", "sub", IndexStep::Subtract}};

/// Returns the other ops that are followed where they compute an index.
static std::vector<Row<Evaluation>> getEvaluations() {
  return {{"AddN", "add_n", variadic(Operator::Add)},
          {"All", "reduce_all", reduceAxes(Operator::And)},
          {"Any", "reduce_any", reduceAxes(Operator::Or)},
          {"BroadcastTo", "broadcast_to", broadcast(/*shapeOperand=*/1)},
          {"Cast", "cast", elementwise(Operator::Convert)},
          {"ClipByValue", "", evaluateClip},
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
  std::vector<Row<Evaluation>> evaluations = getEvaluations();
  for (auto [name, liteName, kind] : kOperators) {
    evaluations.push_back({name, liteName, elementwise(kind)});
    frontEnds.dataOps[("tf." + name).str()] = mapWith(getFormula(kind));
    if (!liteName.empty())
      frontEnds.dataOps[("tfl." + liteName).str()] =
          importWith(importActivated, kind);
  }
  for (const Row<Evaluation> &row : evaluations) {
    frontEnds.arithmetic[("tf." + row.name).str()] = row.value;
    if (!row.liteName.empty())
      frontEnds.arithmetic[("tfl." + row.liteName).str()] = row.value;
  }

  // These depart from their operators.
  frontEnds.dataOps["tfl.round"] = mapWith(roundLikeLite);
  frontEnds.dataOps["tfl.relu"] = importWith(importActivation, Limits{0});
  frontEnds.dataOps["tfl.relu6"] = importWith(importActivation, Limits{0, 6});

  FrontEnds::Import selectRows =
      importWith(importAlongAxis, Operator::Select, 0, 0);
  frontEnds.addDataOps(
      {{"tf.AddN",
        mapWith(getFold(getFormula(Operator::Add)), Broadcasting::Static)},
       {"tf.BiasAdd", importBiasAdd},
       {"tf.Bitcast", mapWith(getBitcast())},
       {"tf.Cast", mapWith(getFormula(Operator::Convert))},
       {"tf.ClipByValue", importClip},
       {"tf.Range", importRange},
       {"tf.Select", selectRows},
       {"tf.Sqrt", mapWith(getFloatFormula<math::SqrtOp>())},
       {"tfl.add_n",
        mapWith(getFold(getFormula(Operator::Add)), Broadcasting::Static)},
       {"tfl.bitcast", mapWith(getBitcast())},
       {"tfl.cast", mapWith(getFormula(Operator::Convert))},
       {"tfl.range", importRange},
       {"tfl.relu_0_to_1", importWith(importActivation, Limits{0, 1})},
       {"tfl.relu_n1_to_1", importWith(importActivation, Limits{-1, 1})},
       {"tfl.select", selectRows},
       {"tfl.sqrt", mapWith(getFloatFormula<math::SqrtOp>())}});

  for (auto [name, liteName, step] : kIndexSteps) {
    frontEnds.indexSteps[("tf." + name).str()] = step;
    if (!liteName.empty())
      frontEnds.indexSteps[("tfl." + liteName).str()] = step;
  }
}
