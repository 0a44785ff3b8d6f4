//===- Tosa.cpp - Imports the tosa dialect --------------------------------===//

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Import/Movement/Padding.h"
#include "Import/Movement/Rearrangements.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// Data movement
//===----------------------------------------------------------------------===//

static LogicalResult importReverse(OpImporter &importer) {
  FailureOr<int64_t> axis = importer.readIntegerAttr("axis");
  if (failed(importer.checkArity(1, 1)) || failed(axis))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  // TOSA lets a scalar be reversed along axis 0.
  if (input->getType().getRank() == 0 && *axis == 0)
    return importer.addResult(*input);
  return addReversal(importer, *input, Term(*axis));
}

static LogicalResult importPad(OpImporter &importer) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  auto amounts =
      importer.readIndices(1, "padding", 2 * input->getType().getRank());
  if (failed(amounts))
    return failure();
  FailureOr<Padding> padding = getPadding(importer, *amounts);
  if (failed(padding))
    return failure();
  return importer.addResult(createPad(importer, *input, *padding, 2));
}

/// Each batch has its own indices.
static LogicalResult importIndexed(OpImporter &importer, bool scatters) {
  auto input = importer.readInput(2 + scatters);
  if (failed(input))
    return failure();
  if (input->getType().getRank() != 3)
    return importer.malformed() << "its input must have rank 3";
  auto gather = Gather::along(importer, *input, /*axis=*/1, Overrun::Faults,
                              /*numBatchAxes=*/1);
  return scatters ? addScatter(importer, *input, gather)
                  : addGather(importer, *input, gather);
}

static LogicalResult importResize(OpImporter &importer) {
  auto input = importer.readInput(4);
  if (failed(input) ||
      failed(importer.readChoiceAttr("mode", {"NEAREST_NEIGHBOR"})))
    return failure();
  // Two scales as fractions, two offsets and two borders.
  SmallVector<int64_t> numbers;
  for (auto [operand, name, length] :
       {std::tuple(1, "scale", 4), std::tuple(2, "offset", 2),
        std::tuple(3, "border", 2)}) {
    auto terms = importer.readIndices(operand, name, length);
    if (failed(terms))
      return failure();
    for (const Term &term : *terms) {
      numbers.push_back(term.getConstant().value_or(kMaxInt));
      if (!llvm::isInt<32>(numbers.back()) ||
          (operand == 1 && numbers.back() < 1))
        return importer.malformed() << name << " has an entry" << mention(term)
                                    << " that is no constant in its range";
    }
  }
  if (input->getType().getRank() != 4)
    return importer.malformed() << "its input must have rank 4";

  FailureOr<Value> image = Value(*input);
  for (int64_t i = 0; i < 2 && succeeded(image); ++i) {
    int64_t numerator = numbers[2 * i];
    int64_t denominator = numbers[2 * i + 1];
    int64_t offset = numbers[4 + i];
    if (numerator == denominator && offset == 0 && numbers[6 + i] == 0)
      continue;
    Term extent = importer.getTerms().getExtent(*image, i + 1);
    Term last = (extent - 1) * numerator - offset + numbers[6 + i];
    auto getSource = [=](int64_t index, int64_t, int64_t) {
      return double(llvm::divideFloorSigned(
          2 * (index * denominator + offset) + numerator, 2 * numerator));
    };
    image = createResize(importer, *image, i + 1,
                         {ceilDiv(max(last + 1, 0), denominator), getSource});
  }
  return importer.addResult(image);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// Imports an op whose `formula` lets a NaN through.
static LogicalResult importPropagating(OpImporter &importer,
                                       const Formula &formula) {
  if (failed(importer.readChoiceAttr("nan_mode", {"PROPAGATE"})))
    return failure();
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
  auto rounding = importer.readChoiceAttr(
      "rounding_mode", {"SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"});
  if (failed(rounding))
    return failure();
  bool roundsTwice = *rounding == 2;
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

static void addDataOps(FrontEnds &frontEnds) {
  static constexpr std::pair<StringLiteral, Operator> kOperators[] = {
      {"tosa.abs", Operator::Abs},
      {"tosa.add", Operator::Add},
      {"tosa.ceil", Operator::Ceil},
      {"tosa.equal", Operator::Equal},
      {"tosa.floor", Operator::Floor},
      {"tosa.greater", Operator::Greater},
      {"tosa.greater_equal", Operator::GreaterEqual},
      {"tosa.select", Operator::Select},
      {"tosa.sub", Operator::Subtract}};
  for (auto [name, kind] : kOperators)
    frontEnds.dataOps[name] = mapWith(getFormula(kind));
  auto extremum = [](Operator kind) {
    return importWith(importPropagating, getFormula(kind));
  };
  frontEnds.addDataOps(
      {{"tosa.cast", mapWith(getCast(FloatToInteger::RoundAndSaturate))},
       {"tosa.clamp", importClamp},
       {"tosa.gather", importWith(importIndexed, false)},
       {"tosa.maximum", extremum(Operator::Max)},
       {"tosa.minimum", extremum(Operator::Min)},
       {"tosa.mul", mapWith(multiply)},
       {"tosa.negate", mapWith(negateAround)},
       {"tosa.pad", importPad},
       {"tosa.rescale", importRescale},
       {"tosa.resize", importResize},
       {"tosa.scatter", importWith(importIndexed, true)},
       {"tosa.tile", importTile},
       {"tosa.transpose", importWith(importTranspose, "perms")}});
}

void kerf::addTosa(FrontEnds &frontEnds) {
  frontEnds.dialects.insert("tosa");
  frontEnds.addConstant("tosa.const", "values");
  frontEnds.addConstant("tosa.const_shape", "values");

  frontEnds.slices["tosa.reverse"] = importReverse;
  frontEnds.slices["tosa.slice"] = importSliceBySize;

  frontEnds.glue["tosa.concat"] = [](OpImporter &importer) {
    return importConcat(importer, "axis");
  };
  frontEnds.glue["tosa.identity"] = importIdentity;
  frontEnds.glue["tosa.reshape"] = [](OpImporter &importer) {
    return importReshape(importer, ZeroExtent::Literal);
  };

  // The multiplier's type and shape show these.
  frontEnds.addInert("tosa.rescale", {{"per_channel"}, {"scale32"}});
  addDataOps(frontEnds);
}
