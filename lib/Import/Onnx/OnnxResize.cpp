//===- OnnxResize.cpp - Nearest neighbours in onnx ------------------------===//
//
// A source coordinate often falls on a tie, where rounding errors decide. ONNX
// Runtime computes it in f32, the reference evaluator mostly in f64, and the
// specification exactly. Kerf takes the neighbour that two of the three pick.
//
//===----------------------------------------------------------------------===//

#include "Import/Onnx/Onnx.h"
#include "mlir/Analysis/Presburger/Fraction.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using presburger::Fraction;

static bool isInRange(float scale) {
  return scale >= 0x1p-19F && scale <= 0x1p20F;
}

namespace {
struct ResizedAxis {
  int64_t from;
  int64_t to;
  /// Without it, the scale is the ratio of the two extents.
  std::optional<float> scale = std::nullopt;
};

/// How a Resize finds the nearest neighbour, in the order of its choices.
struct Nearest {
  enum Coordinates : uint8_t {
    HalfPixel,
    Symmetric,
    PyTorch,
    Asymmetric,
    AlignCorners
  };
  /// `Simple` is ONNX Runtime's rule up to opset 10, which specifies none: up
  /// when shrinking, and else down.
  enum Tie : uint8_t { PreferFloor, PreferCeil, Floor, Ceil, Simple };

  double getSource(int64_t index, const ResizedAxis &axis) const {
    if (coordinates == PyTorch && axis.to <= 1)
      return 0;
    double source =
        keepsShape ? double(index) : followRuntime(float(index), axis);
    // With aligned corners, the runtime divides integers, and so hits each tie.
    if (tie == Simple || coordinates == AlignCorners ||
        source == followReference(double(index), axis))
      return source;
    return double(followSpecification(index, axis));
  }

  bool repeatsEvenly() const {
    return coordinates == Asymmetric
               ? tie == Floor || tie == Simple
               : coordinates != AlignCorners && tie < Floor;
  }

  double followRuntime(float index, const ResizedAxis &axis) const {
    auto from = float(axis.from), to = float(axis.to);
    float scale = axis.scale.value_or(to / from);
    float x = (index + 0.5F) / scale - 0.5F;
    if (coordinates == Asymmetric)
      x = index / scale;
    if (coordinates == AlignCorners)
      x = index * (from - 1) / std::max(to - 1, 1.0F);
    if (coordinates == Symmetric)
      x = float(from / 2 * (1 - to / (scale * from)) + (index + 0.5) / scale -
                0.5);
    if (tie == Simple)
      return scale < 1 ? std::ceil(x) : std::floor(x);
    return roundsUp(x - std::floor(x), 0.5F) ? std::ceil(x) : std::floor(x);
  }

  double followReference(double index, const ResizedAxis &axis) const {
    auto from = double(axis.from), to = double(axis.to);
    double scale = axis.scale ? *axis.scale : to / from;
    double width = axis.scale ? *axis.scale * float(from) : scale * from;
    double shift = coordinates == Symmetric ? from / 2 * (1 - to / width) : 0;
    double x = coordinates == Asymmetric ? index / scale
                                         : shift + (index + 0.5) / scale - 0.5;
    // It looks for the two neighbours in a copy that is padded by one element.
    double fraction = x - std::floor(x), above = std::ceil(x + 1) - 1;
    return fraction == 0 || roundsUp(fraction, 0.5) ? above : above - 1;
  }

  int64_t followSpecification(int64_t index, const ResizedAxis &axis) const {
    // Any scale in range is a multiple of the reciprocal of this.
    constexpr int64_t kUnit = int64_t(1) << 42;
    Fraction half(1, 2), from(axis.from), to(axis.to), x(index);
    Fraction scale =
        axis.scale ? Fraction(int64_t(*axis.scale * kUnit), kUnit) : to / from;
    x = coordinates == Asymmetric ? x / scale : (x + half) / scale - half;
    if (coordinates == Symmetric)
      x += (from - to / scale) * half;
    return int64_t(roundsUp(x - Fraction(floor(x)), half) ? ceil(x) : floor(x));
  }

  template <typename Real>
  bool roundsUp(const Real &fraction, const Real &half) const {
    return tie == Ceil || (tie == PreferCeil && fraction >= half) ||
           (tie == PreferFloor && fraction > half);
  }

  Coordinates coordinates;
  Tie tie;
  /// ONNX Runtime then copies its input, whatever the scales are.
  bool keepsShape = false;
};
} // namespace

static Nearest readNearest(OpImporter &importer) {
  importer.readChoiceAttr("mode", {"nearest"});
  importer.readChoiceAttr("keep_aspect_ratio_policy", {"stretch"});
  size_t coordinates = importer.readChoiceAttr(
      "coordinate_transformation_mode",
      {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "asymmetric",
       "align_corners"});
  size_t tie = importer.readChoiceAttr(
      "nearest_mode",
      {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple"});
  return Nearest{Nearest::Coordinates(coordinates), Nearest::Tie(tie)};
}

std::optional<int64_t> onnx::scaleExtent(int64_t extent, float scale) {
  if (!isInRange(scale) || extent > INT32_MAX)
    return std::nullopt;
  auto scaled = int64_t(double(extent) * scale);
  if (scaled != int64_t(float(extent) * scale))
    return std::nullopt;
  return scaled;
}

static FailureOr<Value> resizeByScale(OpImporter &importer, Value input,
                                      int64_t axis, Nearest nearest,
                                      float scale) {
  if (scale == 1)
    return input;
  Term extent = importer.getTerms().getExtent(input, axis);
  std::optional<Term> size;
  if (extent.getConstant())
    size = onnx::scaleExtent(*extent.getConstant(), scale);
  else if (isInRange(scale) && scale == std::floor(scale))
    size = extent * int64_t(scale);
  if (!size)
    return importer.unsupported()
           << "it scales axis " << axis << mention(extent, " of extent ")
           << " by " << llvm::formatv("{0:f9}", scale).str()
           << ", which gives no certain extent";
  return createResize(importer, input, axis,
                      {*size,
                       [=](int64_t index, int64_t from, int64_t to) {
                         return nearest.getSource(index, {from, to, scale});
                       },
                       nearest.repeatsEvenly(), int64_t(scale)});
}

static FailureOr<Value> resizeToSize(OpImporter &importer, Value input,
                                     int64_t axis, Nearest nearest, Term size) {
  // An extent that the result declares is better than one that is computed.
  auto declared =
      dyn_cast<RankedTensorType>(importer.getNextResult().getType());
  if (declared && axis < declared.getRank() && !declared.isDynamicDim(axis)) {
    int64_t known = declared.getDimSize(axis);
    importer.require(isEqual(size, known), Fault::ExtentMismatch,
                     "a size is not " + Twine(known));
    size = known;
  }
  if (size.isSameAs(importer.getTerms().getExtent(input, axis)))
    return input;
  return createResize(importer, input, axis,
                      {size,
                       [=](int64_t index, int64_t from, int64_t to) {
                         return nearest.getSource(index, {from, to});
                       },
                       nearest.repeatsEvenly()});
}

static LogicalResult importResize(OpImporter &importer, RankedTensor input) {
  Nearest nearest = readNearest(importer);
  auto axes = onnx::readAxes(importer, input.getType().getRank());
  if (failed(axes))
    return failure();

  FailureOr<Value> result = Value(input);
  if (!importer.isAbsent(3)) {
    Shape sizes = readShape(importer, 3, "sizes", axes->size());
    for (auto [axis, size] : llvm::zip_equal(*axes, sizes))
      if (succeeded(result))
        result = resizeToSize(importer, *result, axis, nearest, size);
    return importer.addResult(result);
  }
  SmallVector<float> scales = importer.readConstantFloats(2, "scales");
  if (scales.size() != axes->size())
    return importer.malformed() << "it has " << scales.size() << " scales for "
                                << axes->size() << " axes";
  nearest.keepsShape =
      llvm::all_of_zip(*axes, scales, [&](int64_t axis, float scale) {
        int64_t extent = input.getType().getDimSize(axis);
        return scale == 1 || (ShapedType::isStatic(extent) &&
                              onnx::scaleExtent(extent, scale) == extent);
      });
  for (auto [axis, scale] : llvm::zip_equal(*axes, scales))
    if (succeeded(result))
      result = resizeByScale(importer, *result, axis, nearest, scale);
  return importer.addResult(result);
}

void onnx::addResize(OpTable &ops) {
  // The inert attributes concern the modes that interpolate or crop.
  ops.add("onnx.Resize", Purpose::Selection)
      .asData({3, 4}, importResize)
      .withSizesIn(3)
      .withInert({{"antialias", 0},
                  {"cubic_coeff_a"},
                  {"exclude_outside"},
                  {"extrapolation_value"}});
}
