//===- Grid.cpp - Elements at evenly spaced positions ---------------------===//
//
// A grid becomes a window, which starts, strides and reverses, and a
// linalg.generic, whose map permutes, repeats and overlaps.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Grid.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::kerf;

SmallVector<OpFoldResult> kerf::materialize(OpImporter &importer,
                                            const Shape &shape) {
  // A comparison would be an i1.
  return llvm::map_to_vector(shape, [&](const Term &extent) -> OpFoldResult {
    OpBuilder &builder = importer.getBuilder();
    if (std::optional<int64_t> constant = extent.getConstant())
      return builder.getIndexAttr(*constant);
    return importer.getTerms().materializeIndex(builder, importer.getLoc(),
                                                extent);
  });
}

Value kerf::castToShape(OpImporter &importer, Value input, const Shape &shape) {
  return castTensor(
      importer.getBuilder(), input,
      cast<RankedTensorType>(input.getType()).clone(getStaticShape(shape)));
}

Value kerf::createEmpty(OpImporter &importer, Value input, const Shape &shape) {
  return tensor::EmptyOp::create(importer.getBuilder(), importer.getLoc(),
                                 materialize(importer, shape),
                                 getElementTypeOrSelf(input));
}

Value kerf::createWindow(OpImporter &importer, Value input,
                         const Window &window) {
  Shape shape = importer.getShape(input);
  if (window.isWhole(shape))
    return reshapeUnitAxes(importer.getBuilder(), importer.getLoc(),
                           castToShape(importer, input, shape),
                           window.resultAxes);
  return WindowOp::create(importer.getBuilder(), importer.getLoc(),
                          getElementTypeOrSelf(input), input, window,
                          importer.getTerms());
}

Value kerf::createRange(OpImporter &importer, Value input, size_t axis,
                        const AxisWindow &range) {
  Window window = Window::getWhole(importer.getShape(input));
  window.axes[axis] = range.normalize();
  return createWindow(importer, input, window);
}

Value kerf::createConcat(OpImporter &importer, size_t axis, ValueRange parts) {
  if (parts.size() == 1)
    return parts.front();
  return tensor::ConcatOp::create(importer.getBuilder(), importer.getLoc(),
                                  int64_t(axis), parts);
}

Shape Grid::getCounts() const {
  Shape counts;
  for (const Axis &axis : axes)
    counts.push_back(axis.count);
  return counts;
}

SmallVector<size_t> Grid::getWalkers(size_t inputAxis) const {
  SmallVector<size_t> walkers;
  for (auto [i, axis] : llvm::enumerate(axes))
    if (!axis.steps[inputAxis].is(0) && !axis.count.is(1))
      walkers.push_back(i);
  return walkers;
}

void kerf::keepInBounds(OpImporter &importer, Grid &grid, size_t axis,
                        const Term &extent, Term *holds, const Twine &reason) {
  Term &start = grid.starts[axis];
  SmallVector<size_t> walkers = grid.getWalkers(axis);
  Term fits = walkers.empty() ? AxisWindow{start, 1, 1}.isInBounds(extent) : 1;
  Term isOccupied = 1;
  Term advances = 1;
  Term lowest = start;
  Term highest = start;
  for (size_t walker : walkers) {
    const Term &count = grid.axes[walker].count;
    Term &step = grid.axes[walker].steps[axis];
    advances = both(advances, negate(isEqual(step, 0)));
    step = max(step, -kMaxInt);
    Term &corner = step.getHighest() < 0 ? lowest : highest;
    fits = both(fits, AxisWindow{corner, count, step}.isInBounds(extent));
    corner = corner + (count - 1) * step;
    isOccupied = both(isOccupied, negate(isEqual(count, 0)));
  }
  if (walkers.size() > 1)
    fits = select(isOccupied, fits, 1);
  if (fits.is(0))
    importer.unsupported() << reason.str();
  start = select(isOccupied, start, 0);
  importer.assume(advances, Fault::ZeroStep,
                  "an index is repeated on axis " + Twine(axis));
  if (!holds || !importer.isStandalone())
    importer.require(fits, Fault::IndexOutOfRange,
                     "the indices leave axis " + Twine(axis));
  else if (!importer.isProved(fits))
    *holds = both(*holds, fits);
}

static bool keepsOrder(std::vector<int64_t> resultAxes) {
  llvm::erase(resultAxes, kNewAxis);
  return llvm::is_sorted(resultAxes);
}

/// Restates `grid` as `window`, or else returns why it is none.
static std::optional<std::string> findWindow(const Grid &grid, Window &window) {
  window.resultAxes.assign(grid.axes.size(), kNewAxis);
  for (auto [inputAxis, start] : llvm::enumerate(grid.starts)) {
    SmallVector<size_t> walkers = grid.getWalkers(inputAxis);
    if (walkers.size() > 1)
      return "it takes several windows on axis " + std::to_string(inputAxis);
    window.axes.push_back({start, 1, 1});
    if (walkers.empty())
      continue;
    const Grid::Axis &axis = grid.axes[walkers.front()];
    window.axes.back() = {start, axis.count, axis.steps[inputAxis]};
    if (std::exchange(window.resultAxes[walkers.front()], inputAxis) !=
        kNewAxis)
      return "it takes a diagonal";
  }
  for (auto [axis, source] : llvm::zip_equal(grid.axes, window.resultAxes))
    if (axis.continues || (source == kNewAxis && !axis.count.is(1)))
      return "it repeats elements";
  if (!keepsOrder(window.resultAxes))
    return "it also transposes";

  // An axis of extent 1 stays the input's, unless another has taken its place
  // or has overtaken it.
  std::vector<int64_t> kept = window.resultAxes;
  for (auto [axis, source] : llvm::zip_equal(grid.axes, kept))
    for (auto [inputAxis, step] : llvm::enumerate(axis.steps))
      if (source == kNewAxis && !step.is(0) &&
          !llvm::is_contained(kept, int64_t(inputAxis)))
        source = int64_t(inputAxis);
  if (keepsOrder(kept))
    window.resultAxes = kept;
  return std::nullopt;
}

/// Makes the steps positive where several axes walk one of the input's, as an
/// indexing map needs. Returns the window that restores the order.
static FailureOr<Window> flipAxes(OpImporter &importer, Grid &grid) {
  Window restore = Window::getWhole(grid.getCounts());
  for (bool mayFlip : {true, false}) {
    for (size_t inputAxis : llvm::seq(grid.starts.size())) {
      SmallVector<size_t> walkers = grid.getWalkers(inputAxis);
      for (size_t walker : walkers) {
        Grid::Axis &axis = grid.axes[walker];
        std::optional<int64_t> step = axis.steps[inputAxis].getConstant();
        if (walkers.size() == 1 || step > 0)
          continue;
        if (!step || !mayFlip || restore.axes[walker].step.is(-1))
          return importer.unsupported()
                 << "its windows on axis " << inputAxis
                 << " have no constant step in one direction";
        Term last = max(axis.count - 1, 0);
        restore.axes[walker] = {last, axis.count, -1};
        for (auto [start, each] : llvm::zip_equal(grid.starts, axis.steps)) {
          start = start + last * each;
          each = 0 - each;
        }
      }
    }
  }
  return restore;
}

/// Returns the part of `input` that `grid` covers, and the map into it.
static MappedTensor getCovered(OpImporter &importer, Value input,
                               const Grid &grid) {
  OpBuilder &builder = importer.getBuilder();
  Window window;
  SmallVector<AffineExpr> indices;
  for (auto [inputAxis, start, extent] :
       llvm::enumerate(grid.starts, importer.getShape(input))) {
    SmallVector<size_t> walkers = grid.getWalkers(inputAxis);
    AxisWindow &range = window.axes.emplace_back(AxisWindow{start, 1, 1});
    if (walkers.empty())
      continue;
    window.resultAxes.push_back(int64_t(inputAxis));
    if (walkers.size() == 1) {
      const Grid::Axis &axis = grid.axes[walkers.front()];
      range = {start, axis.count, axis.steps[inputAxis]};
      indices.push_back(builder.getAffineDimExpr(walkers.front()));
      continue;
    }
    range.start = clamp(start, 0, extent);
    range.count = extent - range.start;
    AffineExpr &index = indices.emplace_back(builder.getAffineConstantExpr(0));
    for (size_t walker : walkers)
      index = index + builder.getAffineDimExpr(walker) *
                          *grid.axes[walker].steps[inputAxis].getConstant();
  }
  return {createWindow(importer, input, window),
          AffineMap::get(grid.axes.size(), 0, indices, builder.getContext())};
}

FailureOr<Value> kerf::createGrid(OpImporter &importer, Value input,
                                  Grid grid) {
  if (importer.hasFailed())
    return failure();
  OpBuilder &builder = importer.getBuilder();
  Location loc = importer.getLoc();
  Type element = getElementTypeOrSelf(input);
  if (isa<quant::UniformQuantizedPerAxisType>(element))
    return importer.unsupported() << "its input is quantized per axis";
  if (grid.axes.size() > kMaxRank)
    return importer.unsupported() << "it needs " << grid.axes.size()
                                  << " axes, and Kerf's limit is " << kMaxRank;
  Shape counts = grid.getCounts();
  Shape shape;
  SmallVector<ReassociationIndices> groups;
  for (auto [i, axis] : llvm::enumerate(grid.axes)) {
    if (!axis.continues) {
      groups.emplace_back();
      shape.emplace_back(1);
    }
    groups.back().push_back(int64_t(i));
    shape.back() = shape.back() * axis.count;
    axis.continues = false;
  }
  if (llvm::any_of(shape,
                   [](const Term &extent) { return extent.is(kMaxInt); }))
    return importer.unsupported() << "it has too many elements";
  if (llvm::any_of(shape, [](const Term &extent) { return extent.is(0); }))
    return createEmpty(importer, input, shape);

  if (TypedAttr splat = getSplatValue(input))
    return createFill(builder, loc, materialize(importer, shape), element,
                      arith::ConstantOp::create(builder, loc, splat));
  Value result;
  if (Window window; !findWindow(grid, window)) {
    result = createWindow(importer, input, window);
  } else {
    FailureOr<Window> restore = flipAxes(importer, grid);
    if (failed(restore))
      return failure();
    MappedTensor covered = getCovered(importer, input, grid);
    result = createElementwise(
        builder, loc, materialize(importer, counts), element, covered,
        [](ImplicitLocOpBuilder &, ValueRange x) { return x.front(); });
    if (!restore->isWhole(counts))
      result = createWindow(importer, result, *restore);
  }
  if (groups.size() == counts.size())
    return result;
  return Value(tensor::CollapseShapeOp::create(builder, loc, result, groups));
}

LogicalResult kerf::addGrid(OpImporter &importer, Value input,
                            const Grid &grid) {
  Window window;
  std::optional<std::string> obstacle = findWindow(grid, window);
  if (!obstacle)
    return importer.addWindow(input, window);
  if (!importer.isStandalone())
    return importer.unsupported() << *obstacle;
  return importer.addResult(createGrid(importer, input, grid));
}
