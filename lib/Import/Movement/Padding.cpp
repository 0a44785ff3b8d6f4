//===- Padding.cpp - Every mode of padding --------------------------------===//
//
// Padding with a value is a tensor.pad, or an insertion into a filled tensor if
// values also go between the elements. The other modes join the input with
// slices of itself, one axis after another, or are a Lookup where a margin may
// be wider than its axis. A negative amount is a slice.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Padding.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Movement/Grid.h"
#include "Import/Movement/Lookup.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Demands that `amount` is at least `lowest`, and so small that no sum of a
/// few overflows. Returns it with that interval.
static Term requireAmount(OpImporter &importer, const Term &amount,
                          int64_t lowest) {
  constexpr int64_t kHighest = int64_t(1) << 40;
  lowest = std::max(lowest, -kHighest);
  importer.require(
      both(isLess(lowest - 1, amount), isLess(amount, kHighest + 1)),
      Fault::InvalidExtent,
      "the padding" + mention(amount) + " is " +
          (lowest == 0 ? "negative or " : "") + "too large");
  return clamp(amount, lowest, kHighest);
}

Padding kerf::getPadding(OpImporter &importer, ArrayRef<Term> amounts) {
  Padding padding(amounts.size() / 2);
  for (auto [i, amount] : llvm::enumerate(amounts))
    (i % 2 == 0 ? padding[i / 2].low : padding[i / 2].high) =
        requireAmount(importer, amount, 0);
  return padding;
}

/// Creates the scalar of `type` that stands for 0.
static FailureOr<Value> createZero(OpImporter &importer, Type type) {
  ImplicitLocOpBuilder builder(importer.getLoc(), importer.getBuilder());
  Value zero;
  if (auto quantized = dyn_cast<quant::UniformQuantizedType>(type))
    zero = createInteger(builder, getArithType(type), quantized.getZeroPoint());
  else if (type.isIntOrIndexOrFloat())
    zero = arith::ConstantOp::create(builder,
                                     builder.getZeroAttr(getArithType(type)));
  else
    return importer.unsupported() << "it needs a zero of type " << type;
  return castScalar(builder, importer.getLoc(), zero, type);
}

FailureOr<Value> kerf::createZeros(OpImporter &importer, const Shape &shape,
                                   Type type) {
  FailureOr<Value> zero = createZero(importer, type);
  if (failed(zero))
    return failure();
  return createFill(importer.getBuilder(), importer.getLoc(),
                    materialize(importer, shape), type, *zero);
}

static void checkAmounts(OpImporter &importer, Padding &padding) {
  for (AxisPadding &axis : padding) {
    axis = {requireAmount(importer, axis.low, kMinInt),
            requireAmount(importer, axis.high, kMinInt),
            requireAmount(importer, axis.interior, 0)};
  }
}

FailureOr<Value> kerf::createCrop(OpImporter &importer, Value input,
                                  const Padding &padding) {
  Window window = Window::getWhole(importer.getShape(input));
  for (auto [i, axis, amounts] : llvm::enumerate(window.axes, padding)) {
    Term start = max(0 - amounts.low, 0);
    Term rest = axis.count - start - max(0 - amounts.high, 0);
    importer.require(isLess(-1, rest), Fault::InvalidExtent,
                     "it crops more than all of axis " + Twine(i));
    axis = AxisWindow{start, max(rest, 0), 1}.normalize();
  }
  if (importer.hasFailed())
    return failure();
  return createWindow(importer, input, window);
}

FailureOr<Value> kerf::createPad(OpImporter &importer, Value input,
                                 Padding padding, Value value) {
  checkAmounts(importer, padding);
  Shape extents = importer.getShape(input);
  Shape lows, highs, steps, shape;
  for (auto [extent, axis] : llvm::zip_equal(extents, padding)) {
    lows.push_back(max(axis.low, 0));
    highs.push_back(max(axis.high, 0));
    steps.push_back(axis.interior + 1);
    shape.push_back(extent + max(extent - 1, 0) * axis.interior + lows.back() +
                    highs.back());
    if (shape.back().is(kMaxInt))
      return importer.unsupported() << "it has too many elements";
  }

  OpBuilder &builder = importer.getBuilder();
  Location loc = importer.getLoc();
  input = castToShape(importer, input, extents);
  auto areAll = [](const Shape &terms, int64_t constant) {
    return llvm::all_of(terms, [=](const Term &t) { return t.is(constant); });
  };
  if (!areAll(steps, 1)) {
    Value background = createFill(builder, loc, materialize(importer, shape),
                                  value.getType(), value);
    // Upstream would refuse the offsets of an empty insertion.
    input = isEmpty(input.getType())
                ? background
                : tensor::InsertSliceOp::create(builder, loc, input, background,
                                                materialize(importer, lows),
                                                materialize(importer, extents),
                                                materialize(importer, steps));
  } else if (!areAll(lows, 0) || !areAll(highs, 0)) {
    input = tensor::PadOp::create(builder, loc, /*resultType=*/Type(), input,
                                  materialize(importer, lows),
                                  materialize(importer, highs), value);
  }
  return createCrop(importer, input, padding);
}

FailureOr<Value> kerf::createPad(OpImporter &importer, Value input,
                                 Padding padding, unsigned operand) {
  Type type = getElementTypeOrSelf(input);
  FailureOr<Value> value =
      importer.isAbsent(operand)
          ? createZero(importer, type)
          : importer.readScalar(operand, "the padding value", type);
  if (failed(value))
    return failure();
  return createPad(importer, input, std::move(padding), *value);
}

LogicalResult kerf::importInteriorPad(OpImporter &importer,
                                      RankedTensor input) {
  int64_t rank = input.getType().getRank();
  auto lows = importer.readIndicesOrAttr(2, "edge_padding_low", rank);
  auto highs = importer.readIndicesOrAttr(3, "edge_padding_high", rank);
  auto interiors = importer.readIndicesOrAttr(4, "interior_padding", rank);
  Padding padding;
  for (auto [low, high, interior] : llvm::zip_equal(lows, highs, interiors))
    padding.push_back({low, high, interior});
  return importer.addResult(createPad(importer, input, padding, 1));
}

/// Returns the least extent from which one slice gives `amount` elements.
static Term getLeastExtent(const Term &amount, Border border) {
  // A reflection leaves out the element on the edge.
  return border == Border::Edge
             ? min(amount, 1)
             : amount + min(amount, border == Border::Reflect);
}

/// Returns the `amount` elements that go before or after `input` on `axis`,
/// which has the least extent for that.
static FailureOr<Value> createMargin(OpImporter &importer, Value input,
                                     size_t axis, const Term &amount,
                                     Border border, bool isLow) {
  Shape shape = importer.getShape(input);
  const Term &extent = shape[axis];
  if (border == Border::Edge) {
    Grid grid(shape.size());
    grid.starts[axis] = isLow ? 0 : max(extent - 1, 0);
    for (auto [i, count] : llvm::enumerate(shape)) {
      if (i == axis)
        grid.repeat(amount);
      else
        grid.walk(i, count);
    }
    return createGrid(importer, input, grid);
  }
  int64_t skipped = border == Border::Reflect;
  Term start = border == Border::Wrap ? (isLow ? extent - amount : 0)
               : isLow                ? amount - 1 + skipped
                                      : extent - 1 - skipped;
  return createRange(importer, input, axis,
                     {max(start, 0), amount, border == Border::Wrap ? 1 : -1});
}

/// Creates the sources of `count` elements from `start` on, where 0 is the
/// first of an axis of `extent`.
static Value createBorderTable(OpImporter &importer, Border border,
                               const Term &extent, const Term &start,
                               const Term &count) {
  Number length = importer.getNumber(extent), first = importer.getNumber(start);
  auto getSource = [&](const Number &index) {
    if (border == Border::Wrap)
      return (first + index) % length;
    int skipped = border == Border::Reflect;
    Number period = 2 * (length - skipped), phase = (first + index) % period;
    return min(phase, period - phase - (1 - skipped));
  };
  return Table{count, getSource}.create(importer);
}

/// Pads `axes` by any amounts. The last keeps its own elements together, so
/// that they are copied, and not looked up one by one.
static FailureOr<Value> createWideBorder(OpImporter &importer, Value input,
                                         const Padding &padding, Border border,
                                         ArrayRef<size_t> axes) {
  Shape shape = importer.getShape(input);
  Lookup outer = Lookup::getWhole(shape);
  auto take = [&](Lookup &lookup, size_t axis, const Term &start,
                  const Term &count) {
    lookup.take(importer, axis,
                createBorderTable(importer, border, shape[axis], start, count));
  };
  for (size_t axis : axes.drop_back())
    take(outer, axis, 0 - padding[axis].low,
         padding[axis].low + shape[axis] + padding[axis].high);
  size_t axis = axes.back();
  FailureOr<Value> middle =
      axes.size() == 1 ? input : createLookup(importer, input, outer);
  if (failed(middle))
    return failure();
  SmallVector<Value> parts{*middle};
  for (bool isLow : {true, false}) {
    const Term &amount = isLow ? padding[axis].low : padding[axis].high;
    if (amount.is(0))
      continue;
    Lookup lookup = outer;
    take(lookup, axis, isLow ? 0 - amount : shape[axis], amount);
    FailureOr<Value> margin = createLookup(importer, input, lookup);
    if (failed(margin))
      return failure();
    parts.insert(isLow ? parts.begin() : parts.end(), *margin);
  }
  return createConcat(importer, axis, parts);
}

FailureOr<Value> kerf::createBorder(OpImporter &importer, Value input,
                                    Padding padding, Border border,
                                    bool mayBeWide) {
  checkAmounts(importer, padding);
  FailureOr<Value> result = createCrop(importer, input, padding);
  if (failed(result))
    return failure();
  SmallVector<size_t> wideAxes;
  for (auto [axis, extent, amounts] :
       llvm::enumerate(importer.getShape(*result), padding)) {
    amounts = {max(amounts.low, 0), max(amounts.high, 0)};
    Term amount = max(amounts.low, amounts.high);
    Term least = getLeastExtent(amount, border);
    if (mayBeWide && border != Border::Edge &&
        !importer.isProved(negate(isLess(extent, least)))) {
      wideAxes.push_back(axis);
      least = min(amount, 1);
    }
    importer.require(negate(isLess(extent, least)), Fault::InvalidExtent,
                     "axis " + Twine(axis) + mention(extent, " of extent ") +
                         " is too short for a padding" +
                         mention(amount, " of "));
  }
  if (importer.hasFailed() ||
      (!wideAxes.empty() &&
       failed(result = createWideBorder(importer, *result, padding, border,
                                        wideAxes))))
    return failure();
  for (auto [axis, amounts] : llvm::enumerate(padding)) {
    SmallVector<Value> parts{*result};
    for (bool isLow : {true, false}) {
      const Term &amount = isLow ? amounts.low : amounts.high;
      if (amount.is(0) || llvm::is_contained(wideAxes, axis))
        continue;
      FailureOr<Value> margin =
          createMargin(importer, *result, axis, amount, border, isLow);
      if (failed(margin))
        return failure();
      parts.insert(isLow ? parts.begin() : parts.end(), *margin);
    }
    result = createConcat(importer, axis, parts);
  }
  return result;
}
