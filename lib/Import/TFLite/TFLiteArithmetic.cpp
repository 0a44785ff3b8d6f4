//===- TFLiteArithmetic.cpp - Elementwise ops in tfl ----------------------===//
//
// Arithmetic on f32 is that of the library XNNPACK, to which TFLite hands it by
// default.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Indices/IndexOps.h"
#include "Import/TFLite/TFLite.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

/// The built-in kernel limits each partial sum, which turns an infinity into
/// the largest float.
static Value addFinite(ImplicitLocOpBuilder &builder, const Elements &x) {
  Value sum = getFormula(Operator::Add)(builder, x);
  if (!sum || !x.resultType.isF32())
    return sum;
  double largest = std::numeric_limits<float>::max();
  for (auto [side, bound] :
       {std::pair(Bound::Lower, -largest), std::pair(Bound::Upper, largest)})
    sum = limit(builder, sum, x.resultType, side,
                createFloat(builder, x.resultType, bound));
  return sum;
}

static bool isExtremum(Operator kind) {
  return kind == Operator::Max || kind == Operator::Min;
}

/// Subtracting from 0 never gives -0.
static Value subtractFromZero(ImplicitLocOpBuilder &builder,
                              const Elements &x) {
  if (!x.areLikeResult(1))
    return nullptr;
  return builder.createOrFold<arith::SubFOp>(
      createFloat(builder, x.resultType, 0), x[0]);
}

static Formula getFloatKernel(Operator kind) {
  if (kind == Operator::Negate)
    return subtractFromZero;
  if (!isExtremum(kind))
    return getFormula(kind);
  return getChoice(kind == Operator::Max ? Operator::Greater : Operator::Less);
}

/// Returns the condition that XNNPACK swaps operands of these shapes, which
/// decides whose NaN a maximum drops. It does unless the first one varies along
/// the innermost axis that is not 1 in both.
static Term swapsOperands(Shape first, Shape second) {
  size_t rank = std::max(first.size(), second.size());
  for (Shape *shape : {&first, &second})
    shape->insert(shape->begin(), rank - shape->size(), 1);
  Term swaps = 1;
  for (auto [extent, other] : llvm::zip_equal(first, second))
    swaps = select(isEqual(extent, 1), select(isEqual(other, 1), swaps, 1), 0);
  return swaps;
}

/// Returns `formula` with its two operands swapped if `condition`, an i1,
/// holds.
static Formula swapIf(Value condition, Formula formula) {
  return [=](ImplicitLocOpBuilder &builder, const Elements &x) -> Value {
    Value kept = formula(builder, x);
    if (!kept)
      return nullptr;
    Value swapped = formula(builder, {{x[1], x[0]}, x.types, x.resultType});
    return builder.createOrFold<arith::SelectOp>(condition, swapped, kept);
  };
}

static LogicalResult importFloatOperator(OpImporter &importer, Operator kind,
                                         Limits limits) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  for (Value operand : *operands)
    if (cast<ShapedType>(operand.getType()).getRank() >
        tflite::kMaxDelegatedRank)
      return importer.unsupported()
             << "it computes with floats of a rank above "
             << tflite::kMaxDelegatedRank;
  Formula formula = getFloatKernel(kind);
  if (isExtremum(kind) && operands->size() == 2) {
    TermMapping &terms = importer.getTerms();
    Term swaps = swapsOperands(terms.getShape(operands->front()),
                               terms.getShape(operands->back()));
    formula = swapIf(terms.materializeCondition(importer.getBuilder(),
                                                importer.getLoc(), swaps),
                     formula);
  }
  return addMap(importer, *operands, withLimits(formula, limits),
                Broadcasting::Dynamic);
}

static LogicalResult refuseSqrt(OpImporter &importer) {
  return importer.unsupported()
         << "TFLite only approximates it, with other bits on each CPU";
}

/// An f32 saturates in these three types, and a NaN is the highest i32.
static Value castLikeLite(ImplicitLocOpBuilder &builder, const Elements &x) {
  Type to = x.resultType;
  bool saturates = x.types.size() == 1 && x.types.front().isF32() &&
                   (to.isUnsignedInteger(8) || to.isSignlessInteger(16) ||
                    to.isSignlessInteger(32));
  Value result = getCast(saturates ? FloatToInteger::Saturate
                                   : FloatToInteger::Truncate)(builder, x);
  if (!saturates || !to.isInteger(32))
    return result;
  Value isNaN = builder.createOrFold<arith::CmpFOp>(arith::CmpFPredicate::UNO,
                                                    x[0], x[0]);
  return builder.createOrFold<arith::SelectOp>(
      isNaN, createInteger(builder, to, INT32_MAX), result);
}

//===----------------------------------------------------------------------===//
// Any element type
//===----------------------------------------------------------------------===//

/// TFLite takes plain bytes for quantized ones whose scale is 0.
static bool isMistakenForQuantized(Operator kind, Type type) {
  return type.isInteger(8) &&
         (kind == Operator::Multiply || kind == Operator::Divide);
}

/// TFLite's absolute value of the lowest i32 is 0, where others wrap around.
static bool isClampedAbs(Operator kind, Type type) {
  return kind == Operator::Abs && type.isSignlessInteger(32);
}

/// Imports an op that applies `kind`, and then `limits`.
static LogicalResult importOperator(OpImporter &importer, Operator kind,
                                    Limits limits) {
  Type type = getElementTypeOrSelf(importer.getNextResult());
  if (isa<quant::QuantizedType>(type))
    return tflite::importQuantizedArithmetic(importer, kind, limits);
  if (type.isF32())
    return importFloatOperator(importer, kind, limits);
  if (isMistakenForQuantized(kind, type) ||
      (type.isUnsignedInteger() && (limits.lowest || limits.highest)))
    return importer.unsupported() << "TFLite miscomputes it on " << type;
  if (isClampedAbs(kind, type))
    limits.lowest = 0;
  return importMap(importer, withLimits(getFormula(kind), limits));
}

static LogicalResult importActivated(OpImporter &importer, Operator kind) {
  size_t choice = importer.readChoiceAttr(
      "fused_activation_function", {"NONE", "RELU", "RELU6", "RELU_N1_TO_1"});
  static constexpr Limits kActivations[] = {{}, {0}, {0, 6}, {-1, 1}};
  return importOperator(importer, kind, kActivations[choice]);
}

/// Imports an op that is an activation by itself.
static LogicalResult importActivation(OpImporter &importer, Limits limits) {
  if (isa<FloatType>(getElementTypeOrSelf(importer.getNextResult())))
    return importMap(importer, withLimits(getIdentity(), limits));
  return tflite::importQuantizedArithmetic(importer, Operator::Relu, limits);
}

static std::optional<IndexTensor>
evaluateOperator(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  Operator kind = *getRecord(op).getOperator(op);
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (isMistakenForQuantized(kind, type))
    return std::nullopt;
  SmallVector<const IndexTensor *> ordered(operands);
  auto getShape = [](const IndexTensor *operand) {
    return Shape(operand->shape.begin(), operand->shape.end());
  };
  if (isExtremum(kind) && operands.size() == 2 &&
      swapsOperands(getShape(operands[0]), getShape(operands[1])).is(1))
    std::swap(ordered[0], ordered[1]);
  std::optional<IndexTensor> result =
      elementwise(kind, getFloatKernel(kind))(op, ordered, scalars);
  if (result && isClampedAbs(kind, type))
    return combine(Operator::Relu, &*result, type, type, scalars);
  return result;
}

void tflite::addArithmetic(OpTable &ops) {
  static constexpr std::pair<StringLiteral, Operator> kArithmetic[] = {
      {"tfl.abs", Operator::Abs},
      {"tfl.add", Operator::Add},
      {"tfl.bitwise_xor", Operator::Xor},
      {"tfl.ceil", Operator::Ceil},
      {"tfl.div", Operator::Divide},
      {"tfl.equal", Operator::Equal},
      {"tfl.floor", Operator::Floor},
      {"tfl.floor_div", Operator::FloorDivide},
      {"tfl.floor_mod", Operator::FloorRemainder},
      {"tfl.greater", Operator::Greater},
      {"tfl.greater_equal", Operator::GreaterEqual},
      {"tfl.less", Operator::Less},
      {"tfl.less_equal", Operator::LessEqual},
      {"tfl.logical_and", Operator::And},
      {"tfl.logical_not", Operator::Not},
      {"tfl.logical_or", Operator::Or},
      {"tfl.maximum", Operator::Max},
      {"tfl.minimum", Operator::Min},
      {"tfl.mul", Operator::Multiply},
      {"tfl.neg", Operator::Negate},
      {"tfl.not_equal", Operator::NotEqual},
      {"tfl.pow", Operator::Power},
      {"tfl.right_shift", Operator::ClampedShiftRight},
      {"tfl.round", Operator::RoundToEven},
      {"tfl.select_v2", Operator::Select},
      {"tfl.sign", Operator::Sign},
      {"tfl.square", Operator::Square},
      {"tfl.squared_difference", Operator::SquaredDifference},
      {"tfl.sub", Operator::Subtract}};
  for (auto [name, kind] : kArithmetic)
    ops.add(name)
        .asData(kOneOrMore, importActivated, kind)
        .withEvaluation(evaluateOperator)
        .withOperator(kind);

  Formula sum = getFold(addFinite);
  ops.add("tfl.add_n")
      .asData(kOneOrMore, importMapOfOneShape, sum)
      .withEvaluation(withFloats(variadic(Operator::Add), sum));
  addMapOp(ops, "tfl.bitcast", getBitcast());
  addOperator(ops, "tfl.cast", Operator::Convert, castLikeLite);
  ops.add("tfl.relu").asData(1, importActivation, Limits{0});
  ops.add("tfl.relu6").asData(1, importActivation, Limits{0, 6});
  ops.add("tfl.relu_0_to_1").asData(1, importActivation, Limits{0, 1});
  ops.add("tfl.relu_n1_to_1").asData(1, importActivation, Limits{-1, 1});
  ops.add("tfl.sqrt").asData(kAnyNumber, refuseSqrt);
}
