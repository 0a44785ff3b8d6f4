//===- OnnxResize.cpp - Nearest neighbours in onnx ------------------------===//
//
// A source coordinate often falls on a tie, where rounding errors decide. ONNX
// Runtime computes it in f32, the reference evaluator mostly in f64, and the
// specification exactly. Kerf takes the neighbour that two of the three pick.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Resize.h"
#include "Import/Onnx/Onnx.h"

using namespace mlir;
using namespace mlir::kerf;

/// Below this extent, exact arithmetic fits in 64 bits.
static constexpr int64_t kMaxExtent = 1 << 28;

static Number isInRange(const Number &scale) {
  return (0x1.fffffep-20F < scale) & (scale < 0x1.000002p20F);
}

namespace {
/// An axis, and its scale as each of the three has it.
struct ResizedAxis {
  /// The scale is `numerator / denominator`.
  static ResizedAxis byRatio(const Number &from, const Number &to,
                             const Number &numerator,
                             const Number &denominator) {
    Number scale = numerator.toF64() / denominator;
    return {from,       to,           numerator.toF32() / denominator,
            scale,      scale * from, numerator,
            denominator};
  }

  /// The scale is an f32 that is in range.
  static ResizedAxis byScale(const Number &from, const Number &to,
                             const Number &scale) {
    Number unit = select(scale < 0x1p-9F, int64_t(1) << 42, int64_t(1) << 32);
    return {from,
            to,
            scale,
            scale.toF64(),
            (scale * from).toF64(),
            floor(scale * unit),
            unit};
  }

  Number from, to;
  Number runtimeScale;
  Number referenceScale, referenceWidth;
  Number numerator, denominator;
};

/// How a Resize finds the nearest neighbour, in the order of its choices.
struct Nearest {
  enum Coordinates : uint8_t {
    HalfPixel,
    Symmetric,
    PyTorch,
    Asymmetric,
    AlignCorners,
    TensorFlow
  };
  /// `Simple` is ONNX Runtime's rule up to opset 10, which specifies none: up
  /// when shrinking, and else down.
  enum Tie : uint8_t { PreferFloor, PreferCeil, Floor, Ceil, Simple };

  Number getSource(const Number &index, const ResizedAxis &axis) const {
    // The runtime leaves an axis alone that it does not scale.
    Number source = select(keepsShape | (axis.runtimeScale == 1), index,
                           followRuntime(index.toF32(), axis));
    // With aligned corners, the runtime divides integers, and so hits each tie.
    // The reference does not have the other two modes.
    if (tie != Simple && coordinates < AlignCorners)
      source = select(source == followReference(index.toF64(), axis), source,
                      followSpecification(index, axis));
    return coordinates == PyTorch ? select(1 < axis.to, source, 0) : source;
  }

  bool repeatsEvenly() const {
    if (coordinates == Asymmetric || coordinates == TensorFlow)
      return tie == Floor || tie == Simple;
    return coordinates != AlignCorners && tie < Floor;
  }

  Number followRuntime(const Number &index, const ResizedAxis &axis) const {
    Number from = axis.from.toF32(), to = axis.to.toF32();
    const Number &scale = axis.runtimeScale;
    Number x = 0;
    if (coordinates == Asymmetric)
      x = index / scale;
    else if (coordinates == AlignCorners)
      x = index * (from - 1) / max(to - 1, 1);
    else if (coordinates == Symmetric)
      x = (from / 2 * (1 - to / (scale * from)) + (index + 0.5) / scale - 0.5)
              .toF32();
    else
      x = (index + 0.5F) / scale - (coordinates == TensorFlow ? 0.0F : 0.5F);
    Number below = floor(x), fraction = x - below;
    return below + (tie == Simple ? (scale < 1) & (0 < fraction)
                                  : roundsUp(fraction, 1));
  }

  Number followReference(const Number &index, const ResizedAxis &axis) const {
    const Number &scale = axis.referenceScale;
    Number shift = coordinates == Symmetric
                       ? axis.from / 2.0 * (1 - axis.to / axis.referenceWidth)
                       : 0.0;
    Number x = coordinates == Asymmetric ? index / scale
                                         : shift + (index + 0.5) / scale - 0.5;
    // It looks for the two neighbours in a copy that is padded by one element.
    Number fraction = x - floor(x), above = -1 - floor(0 - (x + 1));
    return select((fraction == 0) | roundsUp(fraction, 1), above, above - 1);
  }

  /// The coordinate is a fraction whose denominator is twice the scale's
  /// numerator.
  Number followSpecification(const Number &index,
                             const ResizedAxis &axis) const {
    Number x = 2 * index * axis.denominator;
    if (coordinates != Asymmetric)
      x = x + axis.denominator - axis.numerator;
    if (coordinates == Symmetric)
      x = x + axis.from * axis.numerator - axis.to * axis.denominator;
    Number whole = 2 * axis.numerator;
    return x / whole + roundsUp(x % whole, whole);
  }

  /// Returns true if a coordinate that is `part / whole` past a neighbour takes
  /// the next.
  Number roundsUp(const Number &part, const Number &whole) const {
    if (tie == Floor || tie == Ceil)
      return Number(tie == Ceil) & (0 < part);
    Number twice = part + part;
    return (whole < twice) | (Number(tie == PreferCeil) & (whole == twice));
  }

  Coordinates coordinates;
  Tie tie;
  /// ONNX Runtime then copies its input, whatever the scales are.
  Number keepsShape = false;
};

/// What a Resize makes of one axis.
struct Target {
  int64_t axis;
  Term size;
  ResizedAxis numbers;
  /// The scale, if it is a constant whole number.
  std::optional<int64_t> factor = std::nullopt;
};
} // namespace

static Nearest readNearest(OpImporter &importer) {
  importer.readChoiceAttr("mode", {"nearest"});
  size_t coordinates = importer.readChoiceAttr(
      "coordinate_transformation_mode",
      {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "asymmetric",
       "align_corners", "tf_half_pixel_for_nn"});
  size_t tie = importer.readChoiceAttr(
      "nearest_mode",
      {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple"});
  return Nearest{Nearest::Coordinates(coordinates), Nearest::Tie(tie)};
}

/// Returns the extent that `scale` gives, or -1 if the runtime and the
/// reference differ.
static Number findScaledExtent(const Number &extent, const Number &scale) {
  Number isSafe = isInRange(scale) & (extent < kMaxExtent);
  Number safeScale = select(isSafe, scale, 0);
  Number size = floor(extent * safeScale.toF64());
  return select(isSafe & (size == floor(extent * safeScale)), size, -1);
}

std::optional<int64_t> onnx::scaleExtent(int64_t extent, float scale) {
  int64_t size = *findScaledExtent(extent, scale).getConstant();
  return size < 0 ? std::nullopt : std::optional(size);
}

/// Returns `size`, which is negative if there is none, as the extent of `axis`.
static Term requireCertain(OpImporter &importer, int64_t axis,
                           const Term &extent, const Number &size) {
  Term term = importer.getTerm(size);
  importer.require(isLess(-1, term), Fault::InvalidExtent,
                   "its scale gives axis " + Twine(axis) +
                       mention(extent, " of extent ") + " no certain extent");
  return max(term, 0);
}

static std::vector<Target> readScales(OpImporter &importer, const Shape &shape,
                                      ArrayRef<int64_t> axes) {
  std::vector<Target> targets;
  for (auto [axis, scale] : llvm::zip_equal(
           axes, importer.readFloats(2, "scales", int64_t(axes.size())))) {
    Number from = importer.getNumber(shape[axis]);
    std::optional<int64_t> factor;
    if ((isInRange(scale) & (floor(scale) == scale)).getConstant() == 1)
      factor = floor(scale).getConstant();
    Term size = factor ? shape[axis] * *factor
                       : requireCertain(importer, axis, shape[axis],
                                        findScaledExtent(from, scale));
    if (factor != 1)
      targets.push_back(
          {axis, size,
           ResizedAxis::byScale(from, importer.getNumber(size), scale),
           factor});
  }
  return targets;
}

static std::vector<Target> readSizes(OpImporter &importer, const Shape &shape,
                                     ArrayRef<int64_t> axes, size_t policy) {
  Shape sizes = readShape(importer, 3, "sizes", axes.size());
  std::vector<Target> targets;
  for (auto [axis, size] : llvm::zip(axes, sizes)) {
    Number from = importer.getNumber(shape[axis]);
    Number to = importer.getNumber(size);
    if (policy != 0 || !size.isSameAs(shape[axis]))
      targets.push_back({axis, size, ResizedAxis::byRatio(from, to, to, from)});
  }
  if (policy == 0 || targets.empty())
    return targets;

  // To keep the aspect ratio, all axes take the least scale, or the greatest.
  Number numerator = targets.front().numbers.to;
  Number denominator = targets.front().numbers.from;
  for (const Target &target : targets) {
    importer.require(
        both(isLess(0, shape[target.axis]),
             isLess(max(shape[target.axis], target.size), kMaxExtent)),
        Fault::InvalidExtent,
        "it keeps the aspect of an axis that is empty or too long");
    Number excess =
        target.numbers.to * denominator - numerator * target.numbers.from;
    Number isBetter = policy == 1 ? excess < 0 : 0 < excess;
    numerator = select(isBetter, target.numbers.to, numerator);
    denominator = select(isBetter, target.numbers.from, denominator);
  }
  for (auto &[axis, size, numbers, factor] : targets) {
    numbers = ResizedAxis::byRatio(numbers.from, 0, numerator, denominator);
    Number rounded = floor(numbers.referenceWidth + 0.5);
    Number isAgreed =
        rounded == floor((numbers.runtimeScale * numbers.from).toF64() + 0.5);
    size = requireCertain(importer, axis, shape[axis],
                          select(isAgreed, rounded, -1));
    numbers.to = importer.getNumber(size);
  }
  return targets;
}

static LogicalResult importResize(OpImporter &importer, RankedTensor input) {
  Nearest nearest = readNearest(importer);
  size_t policy = importer.readChoiceAttr(
      "keep_aspect_ratio_policy", {"stretch", "not_larger", "not_smaller"});
  auto axes = onnx::readAxes(importer, input.getType().getRank());
  if (failed(axes))
    return failure();
  Shape shape = importer.getShape(input);
  bool hasSizes = !importer.isAbsent(3);
  if (!hasSizes && policy != 0)
    return importer.malformed() << "it keeps the aspect ratio, but has scales";
  std::vector<Target> targets = hasSizes
                                    ? readSizes(importer, shape, *axes, policy)
                                    : readScales(importer, shape, *axes);
  // A whole factor changes the extent of an axis, unless all is empty.
  nearest.keepsShape = llvm::none_of(
      targets, [](const Target &target) { return target.factor.has_value(); });
  for (const Target &target : targets) {
    nearest.keepsShape =
        nearest.keepsShape & (target.numbers.from == target.numbers.to);
    if (!target.factor || !nearest.repeatsEvenly() || target.size.getConstant())
      importer.require(isLess(max(shape[target.axis], target.size), kMaxExtent),
                       Fault::InvalidExtent,
                       "it resizes an axis of 2^28 elements or more");
  }
  SmallVector<Resampling> resamplings;
  for (const Target &target : targets) {
    auto getSource = [&nearest, &target](const Number &index) {
      return nearest.getSource(index, target.numbers);
    };
    bool isWhole = target.factor || (hasSizes && policy == 0);
    resamplings.push_back({size_t(target.axis),
                           {target.size, getSource},
                           isWhole && nearest.repeatsEvenly(),
                           target.factor});
  }
  return importer.addResult(createResize(importer, input, resamplings));
}

void onnx::addResize(OpTable &ops) {
  // The inert attributes concern the modes that interpolate or crop.
  ops.add("onnx.Resize", Purpose::Selection)
      .asData({3, 4}, importResize)
      .withInert({{"antialias", 0},
                  {"cubic_coeff_a"},
                  {"exclude_outside"},
                  {"extrapolation_value"}});
}
