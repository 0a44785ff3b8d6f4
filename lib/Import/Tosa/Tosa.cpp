//===- Tosa.cpp - Imports the tosa dialect --------------------------------===//

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Import/Movement/Padding.h"
#include "Import/Movement/Rearrangements.h"
#include "Import/Movement/Resize.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Support/DebugStringHelper.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// Data movement
//===----------------------------------------------------------------------===//

static LogicalResult importReverse(OpImporter &importer, RankedTensor input) {
  int64_t axis = importer.readIntegerAttr("axis");
  // TOSA lets a scalar be reversed along axis 0.
  if (input.getType().getRank() == 0 && axis == 0)
    return importer.addResult(input);
  return addReversal(importer, input, Term(axis));
}

static LogicalResult importPad(OpImporter &importer, RankedTensor input) {
  auto amounts =
      importer.readIndices(1, "padding", 2 * input.getType().getRank());
  Padding padding = getPadding(importer, amounts);
  return importer.addResult(createPad(importer, input, padding, 2));
}

/// Each batch has its own indices.
static LogicalResult importIndexed(OpImporter &importer, RankedTensor input,
                                   bool scatters) {
  if (input.getType().getRank() != 3)
    return importer.malformed() << "its input must have rank 3";
  auto gather = Gather::along(importer, input, /*axis=*/1, /*numBatchAxes=*/1);
  return scatters ? importer.addResult(scatterInto(importer, input, gather))
                  : addGather(importer, input, gather);
}

static LogicalResult importResize(OpImporter &importer, RankedTensor input) {
  importer.readChoiceAttr("mode", {"NEAREST_NEIGHBOR"});
  // Two scales as fractions, two offsets and two borders.
  SmallVector<int64_t> numbers;
  for (auto [operand, name, length] :
       {std::tuple(1, "scale", 4), std::tuple(2, "offset", 2),
        std::tuple(3, "border", 2)}) {
    auto terms = importer.readIndices(operand, name, length);
    for (const Term &term : terms) {
      numbers.push_back(term.getConstant().value_or(kMaxInt));
      if (!llvm::isInt<32>(numbers.back()) ||
          (operand == 1 && numbers.back() < 1))
        return importer.malformed() << name << " has an entry" << mention(term)
                                    << " that is no constant in its range";
    }
  }
  if (input.getType().getRank() != 4)
    return importer.malformed() << "its input must have rank 4";

  SmallVector<Resampling> axes;
  for (size_t i : {0, 1}) {
    int64_t numerator = numbers[2 * i];
    int64_t denominator = numbers[2 * i + 1];
    int64_t offset = numbers[4 + i];
    if (numerator == denominator && offset == 0 && numbers[6 + i] == 0)
      continue;
    Term extent = importer.getShape(input)[i + 1];
    Term last = (extent - 1) * numerator - offset + numbers[6 + i];
    auto getSource = [=](const Number &index) {
      return (2 * (index * denominator + offset) + numerator) / (2 * numerator);
    };
    axes.push_back(
        {i + 1, {ceilDiv(max(last + 1, 0), denominator), getSource}});
  }
  return importer.addResult(createResize(importer, input, axes));
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// Imports an op whose `formula` lets a NaN through.
static LogicalResult importPropagating(OpImporter &importer,
                                       const Formula &formula) {
  importer.readChoiceAttr("nan_mode", {"PROPAGATE"});
  return importMap(importer, formula);
}

static LogicalResult importClamp(OpImporter &importer) {
  ForeignOp &op = importer.getOp();
  auto formula = [&op](ImplicitLocOpBuilder &builder,
                       const Elements &x) -> Value {
    Value value = x[0];
    for (auto [name, side] : {std::pair("min_val", Bound::Lower),
                              std::pair("max_val", Bound::Upper)}) {
      auto bound = op.read<TypedAttr>(name);
      if (auto integer = dyn_cast_if_present<IntegerAttr>(bound))
        bound = builder.getIntegerAttr(
            builder.getIntegerType(integer.getValue().getBitWidth()),
            integer.getValue());
      if (!bound || bound.getType() != value.getType())
        return nullptr;
      value = limit(builder, value, x.resultType, side,
                    arith::ConstantOp::create(builder, bound));
    }
    return value;
  };
  return importPropagating(importer, formula);
}

static Value widen(ImplicitLocOpBuilder &builder, Value integer,
                   bool isSigned = true) {
  return resizeInteger(builder, integer, builder.getI64Type(), isSigned);
}

static bool areNarrowIntegers(const Elements &x, size_t count) {
  auto isNarrow = [](Type type) {
    return type.isInteger() && type.getIntOrFloatBitWidth() <= 32;
  };
  return x.types.size() == count && llvm::all_of(x.types, isNarrow) &&
         isNarrow(x.resultType);
}

/// Returns a count that `shiftRounding` takes. TOSA defines no other.
static Value getShift(ImplicitLocOpBuilder &builder, Value shift) {
  Type i64 = builder.getI64Type();
  shift = limit(builder, widen(builder, shift), i64, Bound::Lower,
                createInteger(builder, i64, 1));
  return limit(builder, shift, i64, Bound::Upper,
               createInteger(builder, i64, 63));
}

/// A product of integers is widened to the result, and may be shifted.
static Value multiply(ImplicitLocOpBuilder &builder, const Elements &x) {
  if (x.types.size() == 3 && isa<FloatType>(x.resultType))
    return getFormula(Operator::Multiply)(
        builder, {x.values.drop_back(), x.types.drop_back(), x.resultType});
  if (!areNarrowIntegers(x, 3))
    return nullptr;
  bool isPlain = matchPattern(x[2], m_Zero());
  Type result = getArithType(x.resultType);
  Type wide = isPlain ? result : builder.getI64Type();
  Value lhs = resizeInteger(builder, x[0], wide, !isUnsigned(x.types[0]));
  Value product = arith::MulIOp::create(
      builder, lhs,
      resizeInteger(builder, x[1], wide, !isUnsigned(x.types[1])));
  if (isPlain)
    return product;
  if (!matchPattern(x[2], m_Constant()))
    return nullptr;
  return arith::TruncIOp::create(
      builder, result,
      shiftRounding(builder, product, getShift(builder, x[2])));
}

/// The other operands are the zero points of the input and of the result.
static Value negateAround(ImplicitLocOpBuilder &builder, const Elements &x) {
  if (x.areLikeResult(3) && isa<FloatType>(x.resultType))
    return arith::NegFOp::create(builder, x[0]);
  if (!areNarrowIntegers(x, 3))
    return nullptr;
  Value zero = widen(builder, x[1]);
  zero = builder.createOrFold<arith::AddIOp>(zero, widen(builder, x[2]));
  return saturate(builder,
                  arith::SubIOp::create(builder, zero, widen(builder, x[0])),
                  Storage::get(x.resultType.getIntOrFloatBitWidth(),
                               /*isSigned=*/true));
}

/// The operands are the input, a multiplier, a shift and two zero points.
static LogicalResult importRescale(OpImporter &importer) {
  size_t rounding = importer.readChoiceAttr(
      "rounding_mode", {"SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"});
  bool roundsTwice = rounding == 2;
  bool isInputSigned = !importer.getOp().readFlag("input_unsigned");
  bool isResultSigned = !importer.getOp().readFlag("output_unsigned");
  auto formula = [=](ImplicitLocOpBuilder &builder,
                     const Elements &x) -> Value {
    if (!areNarrowIntegers(x, 5))
      return nullptr;
    auto constant = [&](int64_t value) {
      return createInteger(builder, builder.getI64Type(), value);
    };
    auto isLess = [&](Value lhs, Value rhs) {
      return builder.createOrFold<arith::CmpIOp>(arith::CmpIPredicate::slt, lhs,
                                                 rhs);
    };
    Value value = widen(builder, x[0], isInputSigned);
    value = builder.createOrFold<arith::SubIOp>(
        value, widen(builder, x[3], isInputSigned));
    Value shift = getShift(builder, x[2]);
    Value product = arith::MulIOp::create(builder, value, widen(builder, x[1]));
    if (roundsTwice) {
      Value isLong = isLess(constant(31), shift);
      Value nudge = builder.createOrFold<arith::ShLIOp>(
          widen(builder, isLong, /*isSigned=*/false), constant(30));
      Value isNegative = isLess(value, constant(0));
      Value down = builder.createOrFold<arith::SubIOp>(constant(0), nudge);
      product = builder.createOrFold<arith::AddIOp>(
          product,
          builder.createOrFold<arith::SelectOp>(isNegative, down, nudge));
    }
    value = shiftRounding(builder, product, shift);
    value = builder.createOrFold<arith::AddIOp>(
        value, widen(builder, x[4], isResultSigned));
    return saturate(
        builder, value,
        Storage::get(x.resultType.getIntOrFloatBitWidth(), isResultSigned));
  };
  return importMap(importer, formula);
}

/// An enum is printed as in `#tosa.resize_mode<NEAREST_NEIGHBOR>`.
static std::string getEnumCase(Attribute attribute) {
  return StringRef(debugString(attribute)).split('<').second.rtrim('>').str();
}

void kerf::addTosa(OpTable &ops) {
  DialectRecord &dialect = ops.dialects["tosa"];
  dialect.hasShapeType = true;
  dialect.getEnumCase = getEnumCase;
  ops.add({"tosa.const", "tosa.const_shape"}).asConstant("values");

  ops.add("tosa.concat", Purpose::Join)
      .asGlue(kOneOrMore, importConcat, "axis");
  ops.add("tosa.gather", Purpose::Selection)
      .asData(2, importIndexed, /*scatters=*/false);
  ops.add("tosa.identity", Purpose::View).asGlue(1, importIdentity);
  ops.add("tosa.pad", Purpose::Movement).asData(3, importPad);
  ops.add("tosa.reshape", Purpose::View)
      .asGlue(2, importReshape, ZeroExtent::Literal);
  ops.add("tosa.resize", Purpose::Selection).asData(4, importResize);
  ops.add("tosa.reverse", Purpose::Selection).asSlice(1, importReverse);
  ops.add("tosa.scatter", Purpose::Movement)
      .asData(3, importIndexed, /*scatters=*/true);
  ops.add("tosa.slice", Purpose::Selection).asSlice(3, importSliceBySize);
  ops.add("tosa.tile", Purpose::Selection).asData(2, importTile);
  ops.add("tosa.transpose", Purpose::Selection)
      .asData(1, importTranspose, "perms");

  addMapOp(ops, "tosa.abs", getFormula(Operator::Abs));
  addMapOp(ops, "tosa.add", getFormula(Operator::Add));
  addMapOp(ops, "tosa.cast", getCast(FloatToInteger::RoundAndSaturate));
  addMapOp(ops, "tosa.ceil", getFormula(Operator::Ceil));
  addMapOp(ops, "tosa.equal", getFormula(Operator::Equal));
  addMapOp(ops, "tosa.floor", getFormula(Operator::Floor));
  addMapOp(ops, "tosa.greater", getFormula(Operator::Greater));
  addMapOp(ops, "tosa.greater_equal", getFormula(Operator::GreaterEqual));
  addMapOp(ops, "tosa.mul", multiply);
  addMapOp(ops, "tosa.negate", negateAround);
  addMapOp(ops, "tosa.select", getFormula(Operator::Select));
  addMapOp(ops, "tosa.sub", getFormula(Operator::Subtract));
  ops.add("tosa.clamp").asData(kOneOrMore, importClamp);
  ops.add("tosa.maximum")
      .asData(kOneOrMore, importPropagating, getFormula(Operator::Max));
  ops.add("tosa.minimum")
      .asData(kOneOrMore, importPropagating, getFormula(Operator::Min));
  // The multiplier's type and shape say the same as these attributes.
  ops.add("tosa.rescale")
      .asData(kOneOrMore, importRescale)
      .withInert({{"per_channel"}, {"scale32"}});
}
