//===- OnnxLayouts.cpp - Data movement in onnx ----------------------------===//

#include "Conversion/Elementwise.h"
#include "Conversion/Import/Formulas.h"
#include "Conversion/Import/Gather.h"
#include "Conversion/Import/Layouts.h"
#include "Conversion/Import/Onnx.h"
#include "Conversion/Import/Padding.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;

/// Returns the attribute `axes`, or else all.
static FailureOr<SmallVector<int64_t>> readAxes(OpImporter &importer,
                                                int64_t rank) {
  auto axes =
      importer.readIntegersAttrOr("axes", llvm::to_vector(llvm::seq(rank)));
  if (failed(axes))
    return failure();
  return importer.resolveConstantAxes(llvm::to_vector_of<Term>(*axes), rank);
}

/// The shape is broadcast to the input as well.
static LogicalResult importExpand(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  FailureOr<Shape> shape = readShape(importer, 1);
  if (failed(shape))
    return failure();
  Shape own = importer.getTerms().getShape(*input);
  if (own.size() > shape->size())
    shape->insert(shape->begin(), own.size() - shape->size(), 1);
  for (auto [extent, from] :
       llvm::zip(llvm::reverse(*shape), llvm::reverse(own)))
    if (!from.is(1))
      extent = select(isEqual(extent, 1), from, extent);
  return importer.addResult(createBroadcast(importer, *input, *shape));
}

static LogicalResult importConstantOfShape(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  FailureOr<Shape> shape = readShape(importer, 0);
  if (failed(shape))
    return failure();
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Type type = getElementTypeOrSelf(importer.getNextResult());
  Attribute attribute = importer.getOp().read("value");
  auto value = dyn_cast_if_present<DenseElementsAttr>(attribute);
  if (!isNumber(type) || (attribute && (!value || value.size() != 1 ||
                                        value.getElementType() != type)))
    return importer.malformed() << "its value is not one number of " << type;
  Type plain = getArithType(type);
  Value scalar = arith::ConstantOp::create(
      builder,
      value ? cast<TypedAttr>(value.bitcast(plain).getSplatValue<Attribute>())
            : builder.getZeroAttr(plain));
  return importer.addResult(createFill(
      builder, importer.getLoc(), materialize(importer, *shape), type, scalar));
}

static LogicalResult importPad(OpImporter &importer) {
  auto input = importer.readInput(
      std::clamp(importer.getOp()->getNumOperands(), 2U, 4U));
  if (failed(input))
    return failure();
  auto mode =
      importer.readChoiceAttr("mode", {"constant", "edge", "reflect", "wrap"});
  if (failed(mode))
    return failure();
  int64_t rank = input->getType().getRank();
  FailureOr<SmallVector<int64_t>> axes;
  if (importer.isAbsent(3))
    axes = llvm::to_vector(llvm::seq(rank));
  else if (auto given = importer.readIndices(3, "axes"); succeeded(given))
    axes = importer.resolveConstantAxes(*given, rank);
  if (failed(axes))
    return failure();
  auto amounts = importer.readIndices(1, "pads", 2 * axes->size());
  if (failed(amounts))
    return failure();
  Padding padding(rank);
  for (auto [i, axis] : llvm::enumerate(*axes))
    padding[axis] = {(*amounts)[i], (*amounts)[axes->size() + i]};
  static constexpr Border kBorders[] = {Border::Edge, Border::Reflect,
                                        Border::Wrap};
  return importer.addResult(
      *mode == 0
          ? createPad(importer, *input, padding, /*operand=*/2)
          : createBorder(importer, *input, padding, kBorders[*mode - 1]));
}

/// Of an odd difference, the end of an axis takes the larger half.
static LogicalResult importCenterCropPad(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  auto axes = readAxes(importer, int64_t(shape.size()));
  if (failed(axes))
    return failure();
  FailureOr<Shape> sizes = readShape(importer, 1, "shape", axes->size());
  if (failed(sizes))
    return failure();
  Padding padding(shape.size());
  for (auto [axis, size] : llvm::zip_equal(*axes, *sizes)) {
    Term growth = size - shape[axis];
    Term high = ceilDiv(max(growth, 0), 2) - ceilDiv(max(0 - growth, 0), 2);
    padding[axis] = {growth - high, high};
  }
  return importer.addResult(
      createPad(importer, *input, padding, /*operand=*/2));
}

static LogicalResult importOnnxDepthToSpace(OpImporter &importer) {
  auto mode = importer.readChoiceAttr("mode", {"DCR", "CRD"});
  if (failed(mode))
    return failure();
  return importDepthToSpace(importer, "blocksize",
                            *mode == 0 ? BlockLayout::ChannelsFirst
                                       : BlockLayout::PixelShuffle);
}

static LogicalResult importGather(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  auto axis = importer.readAxisAttr("axis", 0, input->getType().getRank());
  if (failed(axis))
    return failure();
  return addGather(importer, *input,
                   Gather::along(importer, *input, *axis, Overrun::Wraps));
}

/// Returns the gather of an op that has one index for each element.
static FailureOr<Gather> readElementGather(OpImporter &importer,
                                           TypedValue<RankedTensorType> input) {
  int64_t rank = input.getType().getRank();
  FailureOr<size_t> axis = importer.readAxisAttr("axis", 0, rank);
  if (failed(axis))
    return failure();
  return Gather::ofElements(rank, *axis, Overrun::Wraps);
}

static LogicalResult importGatherElements(OpImporter &importer) {
  auto input = importer.readInput(2);
  if (failed(input))
    return failure();
  return addGather(importer, *input, readElementGather(importer, *input));
}

static LogicalResult importScatter(OpImporter &importer, bool hasVectors) {
  auto input = importer.readInput(3);
  auto reduction = importer.readChoiceAttr(
      "reduction", {"none", "add", "mul", "max", "min"});
  if (failed(input) || failed(reduction))
    return failure();
  static constexpr Operator kCombiners[] = {Operator::Add, Operator::Multiply,
                                            Operator::Max, Operator::Min};
  return addScatter(
      importer, *input,
      hasVectors ? Gather::byVectors(importer, *input, Overrun::Wraps)
                 : readElementGather(importer, *input),
      *reduction ? getFormula(kCombiners[*reduction - 1]) : nullptr);
}

//===----------------------------------------------------------------------===//
// Resize
//===----------------------------------------------------------------------===//

namespace {
/// How a Resize finds the nearest neighbour, in the order of its choices.
struct Nearest {
  enum Coordinates : uint8_t {
    HalfPixel,
    Symmetric,
    PyTorch,
    Asymmetric,
    AlignCorners
  };
  /// `Simple` is the rule up to opset 10: up when shrinking, and else down.
  enum Tie : uint8_t { PreferFloor, PreferCeil, Floor, Ceil, Simple };

  /// Computes in f32, as ONNX Runtime does.
  float getSource(float index, float from, float to, float scale) const {
    float shift =
        coordinates == Symmetric ? from / 2 * (1 - to / (scale * from)) : 0;
    float x = coordinates == Asymmetric ? index / scale
              : coordinates == AlignCorners
                  ? index * (from - 1) / std::max(to - 1, 1.0F)
              : coordinates == PyTorch && to <= 1
                  ? 0
                  : shift + (index + 0.5F) / scale - 0.5F;
    if (tie == Simple)
      return scale < 1 ? std::ceil(x) : std::floor(x);
    if (tie == Floor || (tie == PreferFloor && x - std::floor(x) == 0.5F))
      return std::floor(x);
    return tie == Ceil ? std::ceil(x) : std::round(x);
  }

  bool repeatsEvenly() const {
    return coordinates == Asymmetric
               ? tie == Floor || tie == Simple
               : coordinates != AlignCorners && tie < Floor;
  }

  Coordinates coordinates;
  Tie tie;
};
} // namespace

static FailureOr<Nearest> readNearest(OpImporter &importer) {
  if (failed(importer.readChoiceAttr("mode", {"nearest"})) ||
      failed(importer.readChoiceAttr("keep_aspect_ratio_policy", {"stretch"})))
    return failure();
  auto coordinates = importer.readChoiceAttr(
      "coordinate_transformation_mode",
      {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "asymmetric",
       "align_corners"});
  auto tie = importer.readChoiceAttr(
      "nearest_mode",
      {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple"});
  if (failed(coordinates) || failed(tie))
    return failure();
  return Nearest{Nearest::Coordinates(*coordinates), Nearest::Tie(*tie)};
}

static FailureOr<Value> resizeByScale(OpImporter &importer, Value input,
                                      int64_t axis, Nearest nearest,
                                      float scale) {
  if (scale == 1)
    return input;
  Term extent = importer.getTerms().getExtent(input, axis);
  std::optional<int64_t> from = extent.getConstant();
  bool isInRange = scale > 0 && scale <= float(1 << 20);
  if (!isInRange || from > INT32_MAX || (!from && scale != std::floor(scale)))
    return importer.unsupported()
           << "it scales axis " << axis << mention(extent, " of extent ")
           << " by " << double(scale);
  return createResize(
      importer, input, axis,
      {from ? Term(int64_t(float(*from) * scale)) : extent * int64_t(scale),
       [=](int64_t index, int64_t from, int64_t to) {
         return nearest.getSource(float(index), float(from), float(to), scale);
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
    if (failed(importer.require(isEqual(size, known), Fault::ExtentMismatch,
                                "a size is not " + Twine(known))))
      return failure();
    size = known;
  }
  if (size.isSameAs(importer.getTerms().getExtent(input, axis)))
    return input;
  return createResize(importer, input, axis,
                      {size,
                       [=](int64_t index, int64_t from, int64_t to) {
                         return nearest.getSource(float(index), float(from),
                                                  float(to),
                                                  float(to) / float(from));
                       },
                       nearest.repeatsEvenly()});
}

static LogicalResult importResize(OpImporter &importer) {
  auto input = importer.readInput(
      std::clamp(importer.getOp()->getNumOperands(), 3U, 4U));
  if (failed(input))
    return failure();
  FailureOr<Nearest> nearest = readNearest(importer);
  auto axes = readAxes(importer, input->getType().getRank());
  if (failed(nearest) || failed(axes))
    return failure();

  FailureOr<Value> result = Value(*input);
  if (!importer.isAbsent(3)) {
    FailureOr<Shape> sizes = readShape(importer, 3, "sizes", axes->size());
    if (failed(sizes))
      return failure();
    for (auto [axis, size] : llvm::zip_equal(*axes, *sizes))
      if (succeeded(result))
        result = resizeToSize(importer, *result, axis, *nearest, size);
    return importer.addResult(result);
  }
  auto scales = importer.readConstantFloats(2, "scales");
  if (failed(scales))
    return failure();
  if (scales->size() != axes->size())
    return importer.malformed() << "it has " << scales->size() << " scales for "
                                << axes->size() << " axes";
  for (auto [axis, scale] : llvm::zip_equal(*axes, *scales))
    if (succeeded(result))
      result = resizeByScale(importer, *result, axis, *nearest, scale);
  return importer.addResult(result);
}

void onnx::addLayouts(FrontEnds &frontEnds) {
  // These concern the modes that interpolate or crop.
  frontEnds.addInert("onnx.Resize", {{"antialias", 0},
                                     {"cubic_coeff_a"},
                                     {"exclude_outside"},
                                     {"extrapolation_value"}});
  frontEnds.addDataOps(
      {{"onnx.CenterCropPad", importCenterCropPad},
       {"onnx.ConstantOfShape", importConstantOfShape},
       {"onnx.DepthToSpace", importOnnxDepthToSpace},
       {"onnx.Einsum", importEinsum},
       {"onnx.Expand", importExpand},
       {"onnx.Gather", importGather},
       {"onnx.GatherElements", importGatherElements},
       {"onnx.GatherND", importWith(importGatherND, Overrun::Wraps)},
       {"onnx.Pad", importPad},
       {"onnx.Resize", importResize},
       {"onnx.ScatterElements", importWith(importScatter, false)},
       {"onnx.ScatterND", importWith(importScatter, true)},
       {"onnx.SpaceToDepth", importWith(importSpaceToDepth, "blocksize",
                                        BlockLayout::ChannelsFirst)},
       {"onnx.Tile", importTile},
       {"onnx.Transpose", importWith(importTranspose, "perm")}});
}
