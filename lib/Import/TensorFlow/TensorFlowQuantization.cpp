//===- TensorFlowQuantization.cpp - Quantizing to a range -----------------===//
//
// Each of these ops turns a range of reals into a few constants, and applies
// them in the same order. Both steps round as TensorFlow's CPU kernels do.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct Interval {
  float lowest;
  float highest;
};

/// Stands for round((clamp(x) - shift) * scale - offset) * step - bias.
struct Levels {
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
enum class Mode : uint8_t { MinCombined, MinFirst, Scaled };

/// The ranges of an op: one, or one for each index on `axis`.
struct Ranges {
  SmallVector<Interval> list;
  std::optional<size_t> axis = std::nullopt;
};
} // namespace

/// Reads the ranges in operands 1 and 2. `axis` is given if they are vectors.
static FailureOr<Ranges> readRanges(OpImporter &importer, Value input,
                                    std::optional<int64_t> axis) {
  auto lowest = importer.readConstantFloats(1, "the minimum");
  if (failed(lowest))
    return failure();
  auto highest = importer.readConstantFloats(2, "the maximum");
  if (failed(highest))
    return failure();
  Ranges ranges;
  Term count = 1;
  if (axis) {
    Shape shape = importer.getTerms().getShape(input);
    auto resolved = importer.resolveConstantAxis(*axis, int64_t(shape.size()));
    if (failed(resolved))
      return failure();
    ranges.axis = *resolved;
    count = shape[*resolved];
  }
  if (failed(importer.require(both(isEqual(count, int64_t(lowest->size())),
                                   isEqual(count, int64_t(highest->size()))),
                              Fault::ExtentMismatch,
                              "it needs" +
                                  mention(count, " ", " another number of") +
                                  " minima and maxima")))
    return failure();
  for (auto [low, high] : llvm::zip(*lowest, *highest)) {
    if (!(low <= high))
      return importer.malformed() << "a minimum is above its maximum";
    ranges.list.push_back({low, high});
  }
  return ranges;
}

/// The same for an op whose attribute `axis` is -1 if there is one range.
static FailureOr<Ranges> readRanges(OpImporter &importer, Value input) {
  FailureOr<int64_t> axis = importer.readIntegerAttr("axis", -1);
  if (failed(axis))
    return failure();
  return readRanges(importer, input,
                    *axis == -1 ? std::nullopt : std::optional(*axis));
}

/// Creates the tensor of one field of `rows`, of which `ranges` has as many.
template <typename Row>
static Value createColumn(OpImporter &importer, const Ranges &ranges,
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
                               const Ranges &ranges, ArrayRef<Levels> levels,
                               Tie tie) {
  SmallVector<Value> operands{input};
  for (float Levels::*field :
       {&Levels::highest, &Levels::lowest, &Levels::shift, &Levels::scale,
        &Levels::offset, &Levels::step, &Levels::bias}) {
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
static Interval getIntegerRange(OpImporter &importer, Storage storage) {
  return {float(storage.lowest + importer.getOp().readFlag("narrow_range")),
          float(storage.highest)};
}

/// Returns the largest factors that keep each end of `range` within `integers`.
static Interval getScales(Interval range, Interval integers) {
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
  FailureOr<int64_t> bits = importer.readIntegerAttr("num_bits", 8);
  if (failed(bits))
    return failure();
  if (*bits < 2 || *bits > maxBits)
    return importer.unsupported() << "it has " << *bits << " bits";
  return Storage::get(*bits, isSigned);
}

/// Each range is first moved so that 0 is a level.
static LogicalResult addFakeQuant(OpImporter &importer, Value input,
                                  const FailureOr<Ranges> &ranges) {
  FailureOr<Storage> storage =
      readStorage(importer, /*isSigned=*/false, /*maxBits=*/16);
  if (failed(storage) || failed(ranges))
    return failure();
  auto [first, last] = getIntegerRange(importer, *storage);
  SmallVector<Levels> list;
  for (auto [lowest, highest] : ranges->list) {
    if (!(lowest < highest))
      return importer.unsupported() << "a minimum is not below its maximum";
    Levels &levels = list.emplace_back();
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

static LogicalResult importFakeQuantArgs(OpImporter &importer) {
  auto input = importer.readInput(1);
  if (failed(input))
    return failure();
  Interval range{readFloatAttr(importer, "min", -6),
                 readFloatAttr(importer, "max", 6)};
  return addFakeQuant(importer, *input, Ranges{{range}});
}

static LogicalResult importFakeQuantVars(OpImporter &importer,
                                         std::optional<int64_t> axis) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  return addFakeQuant(importer, *input, readRanges(importer, *input, axis));
}

static LogicalResult importRoundTrip(OpImporter &importer) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  if (!importer.getOp().readFlag("range_given"))
    return importer.unsupported() << "its range depends on its input";
  bool isSigned = importer.getOp().readFlag("signed_input", /*fallback=*/true);
  FailureOr<Storage> storage = readStorage(importer, isSigned, /*maxBits=*/32);
  auto rounding =
      importer.readChoiceAttr("round_mode", {"HALF_TO_EVEN", "HALF_UP"});
  FailureOr<Ranges> ranges = readRanges(importer, *input);
  if (failed(storage) || failed(rounding) || failed(ranges))
    return failure();
  Interval integers = getIntegerRange(importer, *storage);
  if (!isSigned)
    integers.lowest = 0;
  SmallVector<Levels> list;
  for (Interval range : ranges->list) {
    Interval scales = getScales(range, integers);
    Levels &levels = list.emplace_back(Levels{range.lowest, range.highest});
    levels.scale = std::min(scales.lowest, scales.highest);
    if (scales.lowest < scales.highest) {
      levels.step = range.lowest / integers.lowest;
      levels.highest = integers.highest * levels.step;
    } else {
      levels.step = range.highest / integers.highest;
      levels.lowest = integers.lowest * levels.step;
    }
  }
  return addLevels(importer, *input, *ranges, list,
                   *rounding == 0 ? Tie::ToEven : Tie::Up);
}

//===----------------------------------------------------------------------===//
// Between floats and integers
//===----------------------------------------------------------------------===//

static FailureOr<Mode> readMode(OpImporter &importer) {
  auto mode =
      importer.readChoiceAttr("mode", {"MIN_COMBINED", "MIN_FIRST", "SCALED"});
  return failed(mode) ? FailureOr<Mode>() : Mode(*mode);
}

static FailureOr<Storage> getStorage(OpImporter &importer, Value tensor) {
  Type type = getElementTypeOrSelf(tensor);
  if (!type.isInteger(8) && !type.isInteger(16))
    return importer.unsupported() << "its integers are of type " << type;
  return Storage::get(type.getIntOrFloatBitWidth(), !isUnsigned(type));
}

/// The other two results are the ranges that have been used.
static LogicalResult importRangeQuantize(OpImporter &importer) {
  if (failed(importer.checkArity(3, 3)))
    return failure();
  auto input = importer.readData(0);
  if (failed(input))
    return failure();
  FailureOr<Storage> storage = getStorage(importer, importer.getNextResult());
  FailureOr<Mode> mode = readMode(importer);
  auto rounding = importer.readChoiceAttr(
      "round_mode", {"HALF_AWAY_FROM_ZERO", "HALF_TO_EVEN"});
  FailureOr<Ranges> ranges = readRanges(importer, *input);
  if (failed(storage) || failed(mode) || failed(rounding) || failed(ranges))
    return failure();
  // TensorFlow declares these ranges as vectors, but computes scalars.
  if (ranges->axis && ranges->list.size() == 1 &&
      !importer.getOp()->getResults().drop_front().use_empty())
    return importer.unsupported()
           << "it gives the range of an axis with one index";

  float leastShare = readFloatAttr(importer, "ensure_minimum_range", 0.01F);
  SmallVector<Levels> list;
  for (Interval &range : ranges->list) {
    auto &[lowest, highest] = range;
    float leastWidth =
        std::max({1.0F, std::abs(lowest), std::abs(highest)}) * leastShare;
    lowest = std::min(0.0F, lowest);
    highest = std::max({0.0F, highest, lowest + leastWidth});
    Levels &levels = list.emplace_back();
    levels.scale =
        float(double(storage->highest - storage->lowest) / (highest - lowest));
    if (*mode == Mode::MinFirst) {
      levels.bias = std::round(lowest * levels.scale) - float(storage->lowest);
      continue;
    }
    if (*mode == Mode::Scaled) {
      Interval integers = getIntegerRange(importer, *storage);
      Interval scales = getScales(range, integers);
      levels.scale = std::min(scales.lowest, scales.highest);
      range = {integers.lowest / levels.scale, integers.highest / levels.scale};
    } else {
      levels.shift = lowest;
      levels.offset = float(-storage->lowest);
    }
    levels.lowest = lowest;
    levels.highest = highest;
  }
  Tie tie = *mode == Mode::Scaled && *rounding == 1 ? Tie::ToEven
            : *mode == Mode::MinCombined && !storage->isSigned
                ? Tie::Up
                : Tie::AwayFromZero;
  if (failed(addLevels(importer, *input, *ranges, list, tie)))
    return failure();
  for (float Interval::*end : {&Interval::lowest, &Interval::highest})
    if (failed(importer.addResult(
            createColumn<Interval>(importer, *ranges, ranges->list, end))))
      return failure();
  return success();
}

static LogicalResult importRangeDequantize(OpImporter &importer) {
  auto input = importer.readInput(3);
  if (failed(input))
    return failure();
  FailureOr<Storage> storage = getStorage(importer, *input);
  FailureOr<Mode> mode = readMode(importer);
  FailureOr<Ranges> ranges = readRanges(importer, *input);
  if (failed(storage) || failed(mode) || failed(ranges))
    return failure();
  auto first = float(storage->lowest);
  SmallVector<Levels> list;
  for (auto [lowest, highest] : ranges->list) {
    Levels &levels = list.emplace_back();
    levels.scale = (highest - lowest) / (float(storage->highest) - first);
    if (*mode == Mode::MinCombined) {
      levels.shift = first;
      levels.offset = -lowest;
    } else if (*mode == Mode::MinFirst) {
      float start = lowest == highest
                        ? lowest
                        : std::round(lowest / levels.scale) * levels.scale;
      float skipped = first * levels.scale;
      levels.offset = skipped - start;
    } else {
      Interval integers = getIntegerRange(importer, *storage);
      levels.scale = highest / integers.highest;
      if (storage->isSigned)
        levels.scale = std::max(levels.scale, lowest / integers.lowest);
    }
  }
  return addLevels(importer, *input, *ranges, list, Tie::Unrounded);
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

void tensorflow::addQuantization(FrontEnds &frontEnds) {
  // Only the mode SCALED has a use for it.
  for (StringRef name : {"tf.Dequantize", "tf.QuantizeV2"})
    frontEnds.addInert(name, {{"narrow_range"}});
  frontEnds.addDataOps({{"tf.Dequantize", importRangeDequantize},
                        {"tf.FakeQuantWithMinMaxArgs", importFakeQuantArgs},
                        {"tf.FakeQuantWithMinMaxVars",
                         importWith(importFakeQuantVars, std::nullopt)},
                        {"tf.FakeQuantWithMinMaxVarsPerChannel",
                         importWith(importFakeQuantVars, -1)},
                        {"tf.QuantizeAndDequantizeV2", importRoundTrip},
                        {"tf.QuantizeAndDequantizeV4", importRoundTrip},
                        {"tf.QuantizeV2", importRangeQuantize}});
}
