//===- TensorFlowQuantization.cpp - Quantizing to a range -----------------===//
//
// Each of these ops turns a range of reals into a few constants, and applies
// them in the same order. Both steps round as TensorFlow's CPU kernels do.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/AttrTypeSubElements.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct RealRange {
  float lowest;
  float highest;
};

/// The constants with which every op here maps an element x to round((clamp(x)
/// - shift) * scale - offset) * step - bias.
struct LevelRule {
  float lowest = -INFINITY;
  float highest = INFINITY;
  float shift = 0;
  float scale = 1;
  float offset = 0;
  float step = 1;
  float bias = 0;
};

enum class Tie : uint8_t { Unrounded, AwayFromZero, ToEven, Up };

/// The cases of the attribute `mode`.
enum class RangeMode : uint8_t { MinCombined, MinFirst, Scaled };

/// The ranges of an op: one, or one for each index on `axis`.
struct RealRanges {
  SmallVector<RealRange> list;
  std::optional<size_t> axis = std::nullopt;
};
} // namespace

/// Reads the ranges in operands 1 and 2. `axis` is given if they are vectors.
static FailureOr<RealRanges> readRanges(OpImporter &importer, Value input,
                                        std::optional<int64_t> axis) {
  SmallVector<float> lowest = importer.readConstantFloats(1, "the minimum");
  SmallVector<float> highest = importer.readConstantFloats(2, "the maximum");
  RealRanges ranges;
  Term count = 1;
  if (axis) {
    Shape shape = importer.getShape(input);
    auto resolved = importer.resolveConstantAxis(*axis, int64_t(shape.size()));
    if (failed(resolved))
      return failure();
    ranges.axis = *resolved;
    count = shape[*resolved];
  }
  importer.require(both(isEqual(count, int64_t(lowest.size())),
                        isEqual(count, int64_t(highest.size()))),
                   Fault::ExtentMismatch,
                   "it needs" + mention(count, " ", " another number of") +
                       " minima and maxima");
  if (importer.hasFailed())
    return failure();
  for (auto [low, high] : llvm::zip(lowest, highest)) {
    if (!(low <= high))
      return importer.malformed() << "a minimum is above its maximum";
    ranges.list.push_back({low, high});
  }
  return ranges;
}

/// The same for an op whose attribute `axis` is -1 if there is one range.
static FailureOr<RealRanges> readRanges(OpImporter &importer, Value input) {
  int64_t axis = importer.readIntegerAttr("axis", -1);
  return readRanges(importer, input,
                    axis == -1 ? std::nullopt : std::optional(axis));
}

/// Creates the tensor of one field of `rows`, of which `ranges` has as many.
template <typename Row>
static Value createColumn(OpImporter &importer, const RealRanges &ranges,
                          ArrayRef<Row> rows, float Row::*field) {
  OpBuilder &builder = importer.getBuilder();
  auto type = RankedTensorType::get(
      SmallVector<int64_t>(ranges.axis ? 1 : 0, int64_t(rows.size())),
      builder.getF32Type());
  auto column =
      llvm::map_to_vector(rows, [&](const Row &row) { return row.*field; });
  return arith::ConstantOp::create(
      builder, importer.getLoc(),
      DenseElementsAttr::get(type, ArrayRef(column)));
}

static Value round(ImplicitLocOpBuilder &builder, Value value, Tie tie) {
  switch (tie) {
  case Tie::Unrounded:
    return value;
  case Tie::AwayFromZero:
    return math::RoundOp::create(builder, value);
  case Tie::ToEven:
    return math::RoundEvenOp::create(builder, value);
  case Tie::Up:
    return math::FloorOp::create(
        builder,
        arith::AddFOp::create(builder, value,
                              createFloat(builder, value.getType(), 0.5)));
  }
  llvm_unreachable("no such tie");
}

/// Adds the result of applying `levels`, one for each of `ranges`, to `input`.
static LogicalResult addLevels(OpImporter &importer, Value input,
                               const RealRanges &ranges,
                               ArrayRef<LevelRule> levels, Tie tie) {
  SmallVector<Value> operands{input};
  for (float LevelRule::*field :
       {&LevelRule::highest, &LevelRule::lowest, &LevelRule::shift,
        &LevelRule::scale, &LevelRule::offset, &LevelRule::step,
        &LevelRule::bias}) {
    FailureOr<Value> aligned =
        alignWithAxis(importer, createColumn(importer, ranges, levels, field),
                      ranges.axis.value_or(0), input);
    if (failed(aligned))
      return failure();
    operands.push_back(*aligned);
  }
  auto formula = [=](ImplicitLocOpBuilder &builder,
                     const Elements &x) -> Value {
    Type f32 = builder.getF32Type();
    if (!llvm::all_of(
            ArrayRef<Type>{x.types.front(), x.resultType}, [](Type type) {
              return type.isF32() || (type.isInteger() && isNumber(type));
            }))
      return nullptr;
    Formula convert = getCast(FloatToInteger::Saturate);
    Value y = convert(builder, {x[0], x.types.front(), f32});
    y = limit(builder, y, f32, Bound::Upper, x[1]);
    y = limit(builder, y, f32, Bound::Lower, x[2]);
    y = builder.createOrFold<arith::SubFOp>(y, x[3]);
    y = builder.createOrFold<arith::MulFOp>(y, x[4]);
    y = round(builder, builder.createOrFold<arith::SubFOp>(y, x[5]), tie);
    y = builder.createOrFold<arith::MulFOp>(y, x[6]);
    y = builder.createOrFold<arith::SubFOp>(y, x[7]);
    return convert(builder, {y, f32, x.resultType});
  };
  return addMap(importer, operands, formula);
}

static float readFloatAttr(OpImporter &importer, StringRef name,
                           float fallback) {
  auto value = importer.getOp().read<FloatAttr>(name);
  return value ? float(value.getValueAsDouble()) : fallback;
}

/// Returns the lowest and the highest integer in use.
static RealRange getIntegerRange(OpImporter &importer, Storage storage) {
  return {float(storage.lowest + importer.getOp().readFlag("narrow_range")),
          float(storage.highest)};
}

/// Returns the largest factors that keep each end of `range` within `integers`.
static RealRange getScales(RealRange range, RealRange integers) {
  auto divide = [](float integer, float real) {
    return integer * real > 0 ? integer / real
                              : std::numeric_limits<float>::max();
  };
  return {divide(integers.lowest, range.lowest),
          divide(integers.highest, range.highest)};
}

//===----------------------------------------------------------------------===//
// From floats to floats
//===----------------------------------------------------------------------===//

static FailureOr<Storage> readStorage(OpImporter &importer, bool isSigned,
                                      int64_t maxBits) {
  int64_t bits = importer.readIntegerAttr("num_bits", 8);
  if (bits < 2 || bits > maxBits)
    return importer.unsupported() << "it has " << bits << " bits";
  return Storage::get(bits, isSigned);
}

/// Each range is first moved so that 0 is a level.
static LogicalResult addFakeQuant(OpImporter &importer, Value input,
                                  const FailureOr<RealRanges> &ranges) {
  FailureOr<Storage> storage =
      readStorage(importer, /*isSigned=*/false, /*maxBits=*/16);
  if (failed(storage) || failed(ranges))
    return failure();
  auto [first, last] = getIntegerRange(importer, *storage);
  SmallVector<LevelRule> list;
  for (auto [lowest, highest] : ranges->list) {
    if (!(lowest < highest))
      return importer.unsupported() << "a minimum is not below its maximum";
    LevelRule &levels = list.emplace_back();
    levels.step = (highest - lowest) / (last - first);
    levels.scale = (last - first) / (highest - lowest);
    float zero =
        std::round(std::clamp(first - lowest / levels.step, first, last));
    levels.lowest = levels.shift = (first - zero) * levels.step;
    levels.highest = (last - zero) * levels.step;
    float start = -levels.lowest * levels.scale;
    levels.offset = std::floor(start + 0.5F);
  }
  return addLevels(importer, input, *ranges, list, Tie::Up);
}

static LogicalResult importFakeQuantArgs(OpImporter &importer,
                                         RankedTensor input) {
  RealRange range{readFloatAttr(importer, "min", -6),
                  readFloatAttr(importer, "max", 6)};
  return addFakeQuant(importer, input, RealRanges{{range}});
}

static LogicalResult importFakeQuantVars(OpImporter &importer,
                                         RankedTensor input,
                                         std::optional<int64_t> axis) {
  return addFakeQuant(importer, input, readRanges(importer, input, axis));
}

static LogicalResult importRoundTrip(OpImporter &importer, RankedTensor input) {
  if (!importer.getOp().readFlag("range_given"))
    return importer.unsupported() << "its range depends on its input";
  bool isSigned = importer.getOp().readFlag("signed_input", /*fallback=*/true);
  FailureOr<Storage> storage = readStorage(importer, isSigned, /*maxBits=*/32);
  size_t rounding =
      importer.readChoiceAttr("round_mode", {"HALF_TO_EVEN", "HALF_UP"});
  FailureOr<RealRanges> ranges = readRanges(importer, input);
  if (failed(storage) || failed(ranges))
    return failure();
  RealRange integers = getIntegerRange(importer, *storage);
  if (!isSigned)
    integers.lowest = 0;
  SmallVector<LevelRule> list;
  for (RealRange range : ranges->list) {
    RealRange scales = getScales(range, integers);
    LevelRule &levels =
        list.emplace_back(LevelRule{range.lowest, range.highest});
    levels.scale = std::min(scales.lowest, scales.highest);
    if (scales.lowest < scales.highest) {
      levels.step = range.lowest / integers.lowest;
      levels.highest = integers.highest * levels.step;
    } else {
      levels.step = range.highest / integers.highest;
      levels.lowest = integers.lowest * levels.step;
    }
  }
  return addLevels(importer, input, *ranges, list,
                   rounding == 0 ? Tie::ToEven : Tie::Up);
}

//===----------------------------------------------------------------------===//
// Between floats and integers
//===----------------------------------------------------------------------===//

static RangeMode readMode(OpImporter &importer) {
  return RangeMode(
      importer.readChoiceAttr("mode", {"MIN_COMBINED", "MIN_FIRST", "SCALED"}));
}

static FailureOr<Storage> getStorage(OpImporter &importer, Value tensor) {
  Type type = getElementTypeOrSelf(tensor);
  if (!type.isInteger(8) && !type.isInteger(16))
    return importer.unsupported() << "its integers are of type " << type;
  return Storage::get(type.getIntOrFloatBitWidth(), !isUnsigned(type));
}

/// The other two results are the ranges that have been used.
static LogicalResult importRangeQuantize(OpImporter &importer,
                                         RankedTensor input) {
  FailureOr<Storage> storage = getStorage(importer, importer.getNextResult());
  RangeMode mode = readMode(importer);
  size_t rounding = importer.readChoiceAttr(
      "round_mode", {"HALF_AWAY_FROM_ZERO", "HALF_TO_EVEN"});
  FailureOr<RealRanges> ranges = readRanges(importer, input);
  if (failed(storage) || failed(ranges))
    return failure();
  // TensorFlow declares these ranges as vectors, but computes scalars.
  if (ranges->axis && ranges->list.size() == 1 &&
      !importer.getOp()->getResults().drop_front().use_empty())
    return importer.unsupported()
           << "it gives the range of an axis with one index";

  float leastShare = readFloatAttr(importer, "ensure_minimum_range", 0.01F);
  SmallVector<LevelRule> list;
  for (RealRange &range : ranges->list) {
    auto &[lowest, highest] = range;
    float leastWidth =
        std::max({1.0F, std::abs(lowest), std::abs(highest)}) * leastShare;
    lowest = std::min(0.0F, lowest);
    highest = std::max({0.0F, highest, lowest + leastWidth});
    LevelRule &levels = list.emplace_back();
    levels.scale =
        float(double(storage->highest - storage->lowest) / (highest - lowest));
    if (mode == RangeMode::MinFirst) {
      levels.bias = std::round(lowest * levels.scale) - float(storage->lowest);
      continue;
    }
    if (mode == RangeMode::Scaled) {
      RealRange integers = getIntegerRange(importer, *storage);
      RealRange scales = getScales(range, integers);
      levels.scale = std::min(scales.lowest, scales.highest);
      range = {integers.lowest / levels.scale, integers.highest / levels.scale};
    } else {
      levels.shift = lowest;
      levels.offset = float(-storage->lowest);
    }
    levels.lowest = lowest;
    levels.highest = highest;
  }
  Tie tie = mode == RangeMode::Scaled && rounding == 1 ? Tie::ToEven
            : mode == RangeMode::MinCombined && !storage->isSigned
                ? Tie::Up
                : Tie::AwayFromZero;
  if (failed(addLevels(importer, input, *ranges, list, tie)))
    return failure();
  for (float RealRange::*end : {&RealRange::lowest, &RealRange::highest})
    if (failed(importer.addResult(
            createColumn<RealRange>(importer, *ranges, ranges->list, end))))
      return failure();
  return success();
}

static LogicalResult importRangeDequantize(OpImporter &importer,
                                           RankedTensor input) {
  FailureOr<Storage> storage = getStorage(importer, input);
  RangeMode mode = readMode(importer);
  FailureOr<RealRanges> ranges = readRanges(importer, input);
  if (failed(storage) || failed(ranges))
    return failure();
  auto first = float(storage->lowest);
  SmallVector<LevelRule> list;
  for (auto [lowest, highest] : ranges->list) {
    LevelRule &levels = list.emplace_back();
    levels.scale = (highest - lowest) / (float(storage->highest) - first);
    if (mode == RangeMode::MinCombined) {
      levels.shift = first;
      levels.offset = -lowest;
    } else if (mode == RangeMode::MinFirst) {
      float start = lowest == highest
                        ? lowest
                        : std::round(lowest / levels.scale) * levels.scale;
      float skipped = first * levels.scale;
      levels.offset = skipped - start;
    } else {
      RealRange integers = getIntegerRange(importer, *storage);
      levels.scale = highest / integers.highest;
      if (storage->isSigned)
        levels.scale = std::max(levels.scale, lowest / integers.lowest);
    }
  }
  return addLevels(importer, input, *ranges, list, Tie::Unrounded);
}

void tensorflow::replaceQuantizedIntegers(Operation *root) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([](Type type) -> std::optional<Type> {
    if (!isa<OpaqueType>(type) && type.getDialect().getNamespace() != "tf_type")
      return std::nullopt;
    std::string text;
    llvm::raw_string_ostream(text) << type;
    StringRef name = text;
    bool isUnsigned = name.consume_front("!tf_type.quint");
    unsigned width = 0;
    if ((!isUnsigned && !name.consume_front("!tf_type.qint")) ||
        name.getAsInteger(10, width) ||
        !llvm::is_contained({8U, 16U, 32U}, width))
      return std::nullopt;
    return IntegerType::get(type.getContext(), width,
                            isUnsigned ? IntegerType::Unsigned
                                       : IntegerType::Signless);
  });
  replacer.recursivelyReplaceElementsIn(root, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

void tensorflow::addQuantization(OpTable &ops) {
  // These two read `narrow_range` only in the mode SCALED.
  ops.add("tf.Dequantize")
      .asData(3, importRangeDequantize)
      .withInert({{"narrow_range"}});
  ops.add("tf.QuantizeV2")
      .asData(3, importRangeQuantize)
      .withResults(3)
      .withInert({{"narrow_range"}});
  ops.add("tf.FakeQuantWithMinMaxArgs").asData(1, importFakeQuantArgs);
  ops.add("tf.FakeQuantWithMinMaxVars")
      .asData(3, importFakeQuantVars, /*axis=*/std::nullopt);
  ops.add("tf.FakeQuantWithMinMaxVarsPerChannel")
      .asData(3, importFakeQuantVars, /*axis=*/-1);
  ops.add({"tf.QuantizeAndDequantizeV2", "tf.QuantizeAndDequantizeV4"})
      .asData(3, importRoundTrip);
}
