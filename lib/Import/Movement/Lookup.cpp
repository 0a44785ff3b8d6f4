//===- Lookup.cpp - Elements at any index ---------------------------------===//
//
// Reading becomes a linalg.generic that extracts, and writing a kerf.scatter.
// Both fault on an index out of range, so any other rule is arithmetic on the
// index.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Lookup.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Import/Movement/Grid.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::kerf;

Lookup Lookup::getWhole(const Shape &shape) {
  Lookup lookup{shape, {}};
  for (size_t axis : llvm::seq(shape.size()))
    lookup.coordinates.push_back({axis});
  return lookup;
}

void Lookup::take(OpImporter &importer, size_t axis, Value table) {
  counts[axis] = importer.getTerms().getExtent(table, 0);
  coordinates[axis] = {std::nullopt,
                       mapAlong(table, int64_t(axis), counts.size())};
}

void Lookup::shorten(OpImporter &importer, size_t axis, const Term &count) {
  counts[axis] = count;
  AffineExpr position = importer.getBuilder().getAffineDimExpr(axis);
  for (Coordinate &coordinate : coordinates) {
    auto &[table, map] = coordinate.table;
    if (auto own = table ? map.getResultPosition(position) : std::nullopt)
      table = createRange(importer, table, *own, {0, count, 1});
  }
}

IndexRule::IndexRule(OpImporter &importer, Overrun overrun, Type type,
                     const Term &extent, const Term &size)
    : importer(importer), overrun(overrun), type(type) {
  bool wraps = overrun == Overrun::Wraps;
  bool isNarrow = *getScalarWidth(type) + isUnsigned(type) <= 32 &&
                  (!wraps || extent.getHighest() <= INT32_MAX);
  OpBuilder &builder = importer.getBuilder();
  working = builder.getIntegerType(isNarrow ? 32 : 64);
  if (!wraps && overrun != Overrun::Clamps)
    return;
  Term limit =
      min(wraps ? extent : extent - size, isNarrow ? INT32_MAX : kMaxInt);
  ScalarBuilder scalars(builder, importer.getLoc());
  bound = scalars.apply(Operator::Convert,
                        scalars.fromValue(importer.getTerms().materializeIndex(
                            builder, importer.getLoc(), limit)),
                        builder.getI64Type(), working);
}

Scalar IndexRule::widen(const Scalar &index) const {
  ScalarBuilder scalars(importer.getBuilder(), importer.getLoc());
  if (type.isUnsignedInteger(64))
    return scalars.apply(Operator::Min, {index, APInt::getSignedMaxValue(64)},
                         type, type);
  return scalars.apply(Operator::Convert, index, type, working);
}

Scalar IndexRule::apply(const Scalar &index) const {
  ScalarBuilder scalars(importer.getBuilder(), importer.getLoc());
  auto compute = [&](Operator kind, ArrayRef<Scalar> operands) {
    return scalars.apply(kind, operands, working, working);
  };
  APInt zero(index.getWidth(), 0);
  if (overrun == Overrun::Clamps)
    return isUnsigned(type) ? compute(Operator::Min, {index, bound})
                            : compute(Operator::Clamp, {zero, index, bound});
  if (overrun != Overrun::Wraps || isUnsigned(type))
    return index;
  return compute(Operator::Select,
                 {compute(Operator::Less, {index, zero}),
                  compute(Operator::Add, {index, bound}), index});
}

/// Returns the rule for the table of `axis` of `input`, with `overrun`.
static IndexRule getRule(OpImporter &importer, Value input,
                         const Lookup &lookup, size_t axis, Overrun overrun) {
  const Lookup::Coordinate &coordinate = lookup.coordinates[axis];
  return {importer, overrun, getElementTypeOrSelf(coordinate.table.tensor),
          importer.getTerms().getExtent(input, int64_t(axis)),
          coordinate.axis ? lookup.counts[*coordinate.axis] : 1};
}

/// Returns `tensor` as the integers that it stores, if it is quantized.
static FailureOr<Value> getStored(OpImporter &importer, Value tensor) {
  Type type = getElementTypeOrSelf(tensor);
  if (isa<quant::UniformQuantizedPerAxisType>(type))
    return importer.unsupported() << "its input is quantized per axis";
  if (importer.hasFailed())
    return failure();
  return castElements(importer.getBuilder(), importer.getLoc(), tensor,
                      getStorageElementType(type));
}

static bool isEmptyShape(const Shape &shape) {
  return llvm::is_contained(getStaticShape(shape), 0);
}

static bool drops(const Lookup &lookup) {
  return llvm::any_of(lookup.coordinates, [](const Lookup::Coordinate &each) {
    return each.overrun == Overrun::Drops;
  });
}

FailureOr<Value> kerf::createLookup(OpImporter &importer, Value input,
                                    const Lookup &lookup) {
  if (lookup.counts.size() > kMaxRank)
    return importer.unsupported()
           << "its result has rank " << lookup.counts.size()
           << ", and Kerf's limit is " << kMaxRank;
  FailureOr<Value> source = getStored(importer, input);
  if (failed(source))
    return failure();
  if (isEmptyShape(lookup.counts) || isEmpty(input.getType())) {
    importer.require(
        isEqual(llvm::accumulate(lookup.counts, Term(1),
                                 [](const Term &least, const Term &count) {
                                   return min(least, count);
                                 }),
                0),
        Fault::IndexOutOfRange, "it takes elements of an empty tensor");
    return createEmpty(importer, input, lookup.counts);
  }
  Type type = getElementTypeOrSelf(*source);
  if (drops(lookup) && !isNumber(getElementTypeOrSelf(input)))
    return importer.unsupported() << "it needs a zero of type " << type;

  // An index that selects zeros is clamped first, and its element discarded.
  SmallVector<IndexRule> rules;
  SmallVector<MappedTensor> tables;
  for (auto [axis, each] : llvm::enumerate(lookup.coordinates)) {
    if (!each.table.tensor)
      continue;
    tables.push_back(each.table);
    rules.push_back(getRule(importer, input, lookup, axis,
                            each.overrun == Overrun::Drops ? Overrun::Clamps
                                                           : each.overrun));
  }
  OpBuilder &builder = importer.getBuilder();
  Location loc = importer.getLoc();
  auto body = [&](ImplicitLocOpBuilder &at, ValueRange indices) -> Value {
    ScalarBuilder scalars(at, loc);
    Type i1 = at.getI1Type();
    SmallVector<Value> position;
    Scalar isInside = APInt(1, 1);
    size_t next = 0;
    for (const auto &[axis, table, overrun] : lookup.coordinates) {
      Value place = axis ? Value(linalg::IndexOp::create(at, *axis)) : nullptr;
      if (table.tensor) {
        const IndexRule &rule = rules[next];
        Scalar index = rule.widen(scalars.fromValue(indices[next++]));
        Scalar start = rule.apply(index);
        if (overrun == Overrun::Drops)
          isInside = scalars.apply(
              Operator::And,
              {isInside, scalars.apply(Operator::Equal, {start, index},
                                       rule.getType(), i1)},
              i1, i1);
        Value offset = getValueOrCreateConstantIndexOp(
            at, loc, scalars.toIndex(start, rule.getType()));
        place = place ? arith::AddIOp::create(at, offset, place) : offset;
      }
      position.push_back(place);
    }
    Value element = castScalar(
        at, loc, createLookup(at, loc, *source, position), getArithType(type));
    if (!drops(lookup))
      return element;
    Value zero =
        arith::ConstantOp::create(at, at.getZeroAttr(element.getType()));
    return arith::SelectOp::create(at, scalars.toValue(isInside, i1), element,
                                   zero);
  };
  return castElements(
      builder, loc, createGeneric(importer, lookup.counts, type, tables, body),
      getElementTypeOrSelf(input));
}

void kerf::requireUpdateShape(OpImporter &importer, Value updates,
                              const Shape &shape) {
  Shape found = importer.getShape(updates);
  if (found.size() != shape.size())
    importer.malformed() << "the update has rank " << found.size()
                         << ", but must have rank " << shape.size();
  for (auto [axis, pair] : llvm::enumerate(llvm::zip(found, shape))) {
    auto [extent, count] = pair;
    importer.require(isEqual(extent, count), Fault::ExtentMismatch,
                     "the update's extent" + mention(extent) + " on axis " +
                         Twine(axis) + " is not that of its place" +
                         mention(count, ", "));
  }
}

/// Returns the table of `coordinate` as kerf.scatter takes it: signless, after
/// `rule`, and with an axis for each of the updates', which have `shape`.
static Value createScatterIndices(OpImporter &importer,
                                  const Lookup::Coordinate &coordinate,
                                  const IndexRule &rule, const Shape &shape) {
  auto [table, map] = coordinate.table;
  Shape extents;
  SmallVector<int64_t> resultAxes(shape.size(), kNewAxis);
  for (unsigned i : llvm::seq(map.getNumResults())) {
    extents.push_back(shape[map.getDimPosition(i)]);
    resultAxes[map.getDimPosition(i)] = i;
  }
  table = castToShape(importer, table, extents);
  if (!getElementTypeOrSelf(table).isSignlessIntOrIndex() ||
      llvm::is_contained({Overrun::Clamps, Overrun::Wraps}, coordinate.overrun))
    table = createElementwise(
        importer.getBuilder(), importer.getLoc(),
        materialize(importer, extents), rule.getType(),
        {{table, importer.getBuilder().getMultiDimIdentityMap(extents.size())}},
        [&](ImplicitLocOpBuilder &at, ValueRange index) {
          ScalarBuilder scalars(at, at.getLoc());
          return scalars.toValue(
              rule.apply(rule.widen(scalars.fromValue(index.front()))),
              rule.getType());
        });
  return reshapeUnitAxes(importer.getBuilder(), importer.getLoc(), table,
                         resultAxes);
}

/// Gives `scatter` the body that computes `combiner`, if that applies.
static LogicalResult addBody(OpImporter &importer, ScatterOp scatter,
                             const Formula &combiner) {
  Type type = scatter.getType().getElementType();
  Location loc = importer.getLoc();
  ImplicitLocOpBuilder scalars(loc, importer.getBuilder());
  Block *body =
      scalars.createBlock(&scatter.getBody(), {}, {type, type}, {loc, loc});
  auto values = llvm::map_to_vector(body->getArguments(), [&](Value element) {
    return castScalar(scalars, loc, element, getArithType(type));
  });
  Value combined = combiner(scalars, {values, {type, type}, type});
  if (!combined)
    return importer.unsupported()
           << "Kerf cannot compute it on every element of " << type;
  YieldOp::create(scalars, castScalar(scalars, loc, combined, type));
  return success();
}

FailureOr<Value> kerf::createScatter(OpImporter &importer, Value input,
                                     const Lookup &lookup, Value updates,
                                     const Formula &combiner) {
  Type type = getElementTypeOrSelf(input);
  if (getElementTypeOrSelf(updates) != type)
    return importer.malformed() << "it puts " << getElementTypeOrSelf(updates)
                                << " into a tensor of " << type;
  if (combiner && !isNumber(type))
    return importer.unsupported() << "it computes with " << type;
  requireUpdateShape(importer, updates, lookup.counts);
  FailureOr<Value> dest = getStored(importer, input);
  if (failed(dest))
    return failure();
  Shape shape = importer.getShape(updates);
  for (auto [extent, count] : llvm::zip_equal(shape, lookup.counts))
    if (count.getConstant())
      extent = count;
  if (isEmptyShape(shape))
    return input;

  OpBuilder &builder = importer.getBuilder();
  SmallVector<Value> indices;
  SmallVector<AffineExpr> position;
  for (auto [axis, coordinate] : llvm::enumerate(lookup.coordinates)) {
    AffineExpr &place = position.emplace_back(
        coordinate.axis ? builder.getAffineDimExpr(*coordinate.axis)
                        : builder.getAffineConstantExpr(0));
    if (!coordinate.table.tensor)
      continue;
    place = place + builder.getAffineSymbolExpr(indices.size());
    indices.push_back(createScatterIndices(
        importer, coordinate,
        getRule(importer, input, lookup, axis, coordinate.overrun), shape));
  }
  updates = *getStored(importer, castToShape(importer, updates, shape));
  auto scatter = ScatterOp::create(
      builder, importer.getLoc(), dest->getType(), updates, *dest, indices,
      AffineMap::get(shape.size(), indices.size(), position,
                     builder.getContext()),
      drops(lookup));
  if (combiner && failed(addBody(importer, scatter, combiner)))
    return failure();
  return castElements(builder, importer.getLoc(), scatter, type);
}
