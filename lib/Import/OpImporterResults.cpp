//===- OpImporterResults.cpp - Builds the results of an import ------------===//
//
// A result keeps each extent that either its declared type or its operands make
// static. A window becomes a kerf.slice where constant subscripts say the same,
// since that is easier to read, and otherwise a kerf.window.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Import/OpImporter.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns `type` with the extents that the next result declares.
FailureOr<RankedTensorType>
OpImporter::refineResultType(RankedTensorType type) {
  Type next = getNextResult().getType();
  auto declared = dyn_cast<TensorType>(next);
  if (!declared || failed(verifyCompatibleShape(declared, type)))
    return malformed() << "[S5] the result type is " << next
                       << ", but the operands give " << type;
  Type from = type.getElementType();
  Type to = declared.getElementType();
  if (from != to && checkDescriptorElementTypes(from, to)) {
    bool requantizes =
        isa<quant::QuantizedType>(from) && isa<quant::QuantizedType>(to);
    return (requantizes ? unsupported() : malformed())
           << "the result's element type is " << to
           << ", but the operands give " << from;
  }
  auto ranked = dyn_cast<RankedTensorType>(declared);
  if (!ranked)
    return type;
  if (ranked.getEncoding())
    return unsupported() << "its result has the encoding "
                         << ranked.getEncoding();
  SmallVector<int64_t> shape(type.getShape());
  for (auto [extent, other] : llvm::zip_equal(shape, ranked.getShape()))
    if (ShapedType::isDynamic(extent))
      extent = other;
  return type.clone(shape);
}

LogicalResult OpImporter::addResult(Value value) {
  OpResult result = getNextResult();
  if (value.getType() != result.getType()) {
    FailureOr<RankedTensorType> type =
        refineResultType(cast<RankedTensorType>(value.getType()));
    if (failed(type))
      return failure();
    value = castElements(builder, getLoc(), castTensor(builder, value, *type),
                         getElementTypeOrSelf(result));
  }
  results.push_back(value);
  return success();
}

/// A slice that states an extent also checks it.
LogicalResult OpImporter::addSliceOp(Operation *slice) {
  Value value = slice->getResult(0);
  FailureOr<RankedTensorType> type =
      refineResultType(cast<RankedTensorType>(value.getType()));
  if (failed(type))
    return failure();
  value.setType(*type);
  return addResult(value);
}

LogicalResult OpImporter::checkResultRank(const Window &window) {
  if (window.resultAxes.size() <= kMaxRank)
    return success();
  return unsupported() << "its result has rank " << window.resultAxes.size()
                       << ", and Kerf's limit is " << kMaxRank;
}

/// Checks `subscripts`, and appends those of their integers that are not
/// constant to `values`.
FailureOr<SmallVector<SubscriptSpec>>
OpImporter::spellSubscripts(Value input,
                            const std::vector<Subscript> &subscripts,
                            SmallVectorImpl<Value> &values) {
  if (hasFailed())
    return failure();
  auto type = cast<RankedTensorType>(input.getType());
  Shape shape = getShapeWithScales(type);
  if (std::optional<Violation> violation = checkSubscripts(shape, subscripts))
    return malformed() << violation->getMessage();

  auto getSpec = [&](const std::optional<Term> &term) -> IntegerSpec {
    if (!term)
      return {};
    if (std::optional<int64_t> constant = term->getConstant())
      return *constant;
    values.push_back(terms.materializeIndex(builder, getLoc(), *term));
    return IntegerSpec::dynamic();
  };
  SmallVector<SubscriptSpec> specs;
  for (const Subscript &entry : subscripts)
    specs.push_back({entry.kind,
                     {getSpec(entry.begin), getSpec(entry.end),
                      entry.step.is(1) ? IntegerSpec() : getSpec(entry.step)}});
  if (failed(checkResultRank(resolve(shape, subscripts).window)) ||
      failed(SliceOp::inferResultType(type,
                                      builder.getAttr<SubscriptsAttr>(specs),
                                      [&] { return unsupported(); })))
    return failure();
  return specs;
}

LogicalResult OpImporter::addSlice(Value input,
                                   const std::vector<Subscript> &subscripts) {
  SmallVector<Value> values;
  auto specs = spellSubscripts(input, subscripts, values);
  if (failed(specs))
    return failure();
  return addSliceOp(SliceOp::create(builder, getLoc(), input, *specs, values));
}

FailureOr<Value>
OpImporter::createUpdate(Value input, const std::vector<Subscript> &subscripts,
                         Value value) {
  SmallVector<Value> values;
  auto specs = spellSubscripts(input, subscripts, values);
  if (failed(specs))
    return failure();
  auto slice = RankedTensorType::get(
      getStaticShape(
          resolve(terms.getShape(input), subscripts).window.getResultShape()),
      getElementTypeOrSelf(input));
  if (!tensor::CastOp::areCastCompatible(value.getType(), slice))
    return malformed() << "[S5] the update's type is " << value.getType()
                       << ", but the slice gives " << slice;
  return Value(
      UpdateOp::create(builder, getLoc(), input, value, *specs, values));
}

LogicalResult OpImporter::addDescriptor(Value input,
                                        const Descriptor &descriptor) {
  if (hasFailed())
    return failure();
  return addSliceOp(
      StridedSliceOp::create(builder, getLoc(), input, descriptor));
}

/// Returns `window` as constant subscripts, if that loses nothing of its type.
static std::optional<std::vector<Subscript>> getSubscripts(const Window &window,
                                                           const Shape &shape) {
  std::vector<Subscript> subscripts;
  size_t next = 0;
  auto dropUpTo = [&](size_t axis) {
    for (; next < axis; ++next)
      subscripts.push_back(Subscript::index(window.axes[next].start));
  };
  for (auto [axis, extent] : llvm::zip_equal(window.axes, shape))
    if (!axis.isWhole(extent) && !(axis.isConstant() && extent.getConstant()))
      return std::nullopt;
  for (int64_t source : window.resultAxes) {
    if (source == kNewAxis) {
      subscripts.push_back(Subscript::newAxis());
      continue;
    }
    dropUpTo(source);
    AxisWindow axis = window.axes[next++].normalize();
    Subscript &range = subscripts.emplace_back();
    if (axis.isWhole(shape[source]))
      continue;
    Term last = axis.start + (axis.count - 1) * axis.step;
    Term end = last + select(isLess(axis.step, 0), -1, 1);
    range = Subscript::range(axis.start, end, axis.step);
    if (end.is(-1))
      range.end.reset();
  }
  dropUpTo(shape.size());
  return subscripts;
}

LogicalResult OpImporter::addWindow(Value input, const Window &window) {
  if (hasFailed())
    return failure();
  auto type = cast<RankedTensorType>(input.getType());
  if (auto subscripts = getSubscripts(window, terms.getShape(input)))
    return addSlice(input, *subscripts);
  FailureOr<Type> element =
      sliceElementType(type, window, [&] { return unsupported(); });
  if (failed(element) || failed(checkResultRank(window)))
    return failure();
  return addResult(
      WindowOp::create(builder, getLoc(), *element, input, window, terms));
}
