//===- MovementShapes.cpp - The shapes of gathers and resizes -------------===//

#include "Import/Onnx/Onnx.h"
#include "Model/Onnx/Onnx.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;

static Inferred inferGather(const ShapeQuery &node) {
  const Shape *input = node.shape(0), *indices = node.shape(1);
  auto axis = wrapAxis(node.integer("axis", 0), node.operand(0).shape);
  if (!axis || !indices)
    return std::nullopt;
  return join({ArrayRef(*input).take_front(*axis), *indices,
               ArrayRef(*input).drop_front(*axis + 1)});
}

static Inferred inferGatherND(const ShapeQuery &node) {
  const Shape *input = node.shape(0), *indices = node.shape(1, 1);
  if (!input || !indices)
    return std::nullopt;
  auto indexed =
      (indices->back() + node.integer("batch_dims", 0)).getConstant();
  if (!indexed || size_t(*indexed) > input->size())
    return std::nullopt;
  return join(
      {ArrayRef(*indices).drop_back(), ArrayRef(*input).drop_front(*indexed)});
}

static Inferred inferGridSample(const ShapeQuery &node) {
  const Shape *input = node.shape(0, 2), *grid = node.shape(1, 2);
  if (!input || !grid)
    return std::nullopt;
  return join({ArrayRef(*input).take_front(2),
               ArrayRef(*grid).drop_front().drop_back()});
}

/// Returns true if the entry for `axis` of a Reshape is 0 only in calls in
/// which the extent that it then copies is 0 too, or which are invalid.
static bool isLiteral(const ShapeQuery &node, const Shape &input,
                      ArrayRef<Term> entries, size_t axis) {
  // An empty input needs an empty result.
  bool areOthersPositive =
      llvm::all_of(llvm::seq(entries.size()), [&](size_t i) {
        return i == axis || entries[i].getLowest() > 0 ||
               (entries[i].getLowest() == 0 &&
                (i >= input.size() || input[i].getLowest() > 0));
      });
  auto isHarmless = [&](const Term &factor) {
    auto vanishesWithIt = [&](const Term &extent) {
      return node.symbols.divide(extent, factor).has_value();
    };
    return factor.getLowest() > 0 || vanishesWithIt(input[axis]) ||
           (areOthersPositive && llvm::any_of(input, vanishesWithIt));
  };
  return !entries[axis].is(0) &&
         llvm::all_of(node.symbols.getFactors(entries[axis]), isHarmless);
}

static Inferred inferReshape(const ShapeQuery &node) {
  const Inferred &entries = node.operand(1).elements;
  if (!entries)
    return std::nullopt;
  const Shape *input = node.shape(0);
  Shape shape;
  for (auto [axis, entry] : llvm::enumerate(*entries)) {
    bool mayCopy = entry.getLowest() == 0 && !node.integer("allowzero", 0);
    if (entry.getLowest() < 0 || (mayCopy && !input))
      shape.emplace_back(kOpenExtent);
    else if (!mayCopy || axis >= input->size() ||
             isLiteral(node, *input, *entries, axis))
      shape.push_back(entry);
    else
      shape.push_back(select(isEqual(entry, 0), (*input)[axis], entry));
  }
  // One open extent is what the others leave, whether or not it is a -1.
  auto open = llvm::find_if(shape, isOpen);
  if (!input || llvm::count_if(shape, isOpen) != 1)
    return shape;
  auto multiply = [&](const Shape &extents) {
    Term product = 1;
    for (const Term &extent : extents)
      if (!isOpen(extent))
        product = node.symbols.number(product * extent);
    return product;
  };
  // Beside an extent of 0, a -1 is invalid, and any other entry is free.
  Term known = multiply(shape), total = multiply(*input);
  if (((*entries)[open - shape.begin()].is(-1) || known.getLowest() > 0) &&
      !total.is(kMaxInt))
    *open = node.symbols.divide(total, known).value_or(kOpenExtent);
  return shape;
}

static Inferred inferExpand(const ShapeQuery &node) {
  Inferred shape = node.operand(1).elements;
  if (!shape || !node.shape(0))
    return std::nullopt;
  for (Term &extent : *shape)
    extent = node.symbols.number(max(extent, 0));
  return broadcast(node, *node.shape(0), *shape);
}

static Inferred inferResize(const ShapeQuery &node) {
  Inferred shape = node.operand(0).shape;
  if (!shape)
    return std::nullopt;
  auto axes = getIntegers(node.op->getAttr("axes"))
                  .value_or(llvm::to_vector(llvm::seq<int64_t>(shape->size())));
  ArrayRef<float> scales = node.operand(2).reals;
  const auto &sizes = node.operand(3).elements;
  bool isPlain = !node.text("keep_aspect_ratio_policy").starts_with("not_");
  for (auto [i, given] : llvm::enumerate(axes)) {
    std::optional<size_t> axis = wrapAxis(given, shape);
    if (!axis)
      return std::nullopt;
    Term &extent = (*shape)[*axis];
    float scale = i < scales.size() ? scales[i] : 0;
    if (isPlain && sizes && i < sizes->size())
      extent = (*sizes)[i];
    else if (scale == std::floor(scale) && scaleExtent(1, scale))
      extent = extent * int64_t(scale);
    else if (extent.getConstant())
      extent = scaleExtent(*extent.getConstant(), scale).value_or(kOpenExtent);
    else
      extent = kOpenExtent;
  }
  return shape;
}

/// An extent that depends on the data. What a file declares for one is only
/// that of a sample call.
static Term createCount(const ShapeQuery &node) {
  return node.symbols.createExtent();
}

static Inferred inferNonZero(const ShapeQuery &node) {
  const Shape *input = node.shape(0, 1);
  return Shape{input ? int64_t(input->size()) : kOpenExtent, createCount(node)};
}

/// Without an axis, these pick from all elements. Further results are lists.
static Inferred inferPicks(const ShapeQuery &node) {
  if (node.result != 0 || !node.op->hasAttr("axis"))
    return Shape{createCount(node)};
  Inferred shape = node.operand(0).shape;
  auto axis = wrapAxis(node.integer("axis", 0), shape);
  if (!axis)
    return std::nullopt;
  (*shape)[*axis] = createCount(node);
  return shape;
}

static Inferred inferOneHot(const ShapeQuery &node) {
  Inferred shape = node.operand(0).shape;
  auto axis = wrapAxis(node.integer("axis", -1), shape, /*numAdded=*/1);
  if (!axis)
    return std::nullopt;
  const Facts &depth = node.operand(1);
  Term extent = kOpenExtent;
  if (depth.elements && depth.elements->size() == 1)
    extent = depth.elements->front();
  else if (depth.reals.size() == 1 && std::abs(depth.reals[0]) < 0x1p31F)
    extent = int64_t(depth.reals[0]);
  shape->insert(shape->begin() + int64_t(*axis), extent);
  return shape;
}

static Inferred inferRoiAlign(const ShapeQuery &node) {
  const Shape *input = node.shape(0, 2), *boxes = node.shape(1, 1);
  if (!input || !boxes)
    return std::nullopt;
  return Shape{boxes->front(), (*input)[1], node.integer("output_height", 1),
               node.integer("output_width", 1)};
}

static Inferred inferCol2Im(const ShapeQuery &node) {
  const Shape *input = node.shape(0, 2);
  const Inferred &image = node.operand(1).elements;
  const Inferred &block = node.operand(2).elements;
  if (!input || !image || !block)
    return std::nullopt;
  Term channels = (*input)[1];
  for (const Term &extent : *block)
    channels = ceilDiv(channels, max(extent, 1));
  return join({input->front(), channels, *image});
}

std::vector<NamedRule> kerf::onnx::getMovementRules() {
  return {{"Gather", inferGather},
          {"GatherND", inferGatherND},
          {"GridSample", inferGridSample},
          {"Reshape", inferReshape},
          {"Expand", inferExpand},
          {"Resize", inferResize},
          {"Col2Im", inferCol2Im},
          {"OneHot", inferOneHot},
          {"RoiAlign", inferRoiAlign},
          {"Compress Unique", inferPicks},
          {"NonZero", inferNonZero},
          {"NonMaxSuppression",
           [](const ShapeQuery &node) { return Shape{createCount(node), 3}; }}};
}
