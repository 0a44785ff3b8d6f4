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
#include "Import/Movement/Grid.h"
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

Number kerf::applyOverrun(Overrun overrun, const Number &index, Type type,
                          const Number &extent, const Number &size) {
  if (overrun == Overrun::Clamps)
    return min(isUnsigned(type) ? index : max(index, 0), extent - size);
  if (overrun == Overrun::Wraps && !isUnsigned(type))
    return select(index < 0, index + extent, index);
  return index;
}

namespace {
/// An axis of the input, as the rule for its indices needs it.
struct Room {
  Room(OpImporter &importer, const Lookup &lookup, Value input, size_t axis)
      : coordinate(lookup.coordinates[axis]),
        extent(importer.getNumber(
            importer.getTerms().getExtent(input, int64_t(axis)))),
        size(importer.getNumber(
            coordinate.axis ? lookup.counts[*coordinate.axis] : 1)) {}

  Type getType() const { return getElementTypeOrSelf(coordinate.table.tensor); }

  Number place(const Number &index, Overrun overrun) const {
    return applyOverrun(overrun, index, getType(), extent, size);
  }

  const Lookup::Coordinate &coordinate;
  Number extent;
  Number size;
};
} // namespace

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
  if (isEmptyShape(lookup.counts))
    return createEmpty(importer, input, lookup.counts);
  Type type = getElementTypeOrSelf(*source);
  if (drops(lookup) && !isNumber(getElementTypeOrSelf(input)))
    return importer.unsupported() << "it needs a zero of type " << type;

  SmallVector<Room> rooms;
  SmallVector<MappedTensor> tables;
  for (auto [axis, coordinate] : llvm::enumerate(lookup.coordinates)) {
    rooms.emplace_back(importer, lookup, input, axis);
    if (coordinate.table.tensor)
      tables.push_back(coordinate.table);
  }
  OpBuilder &builder = importer.getBuilder();
  Location loc = importer.getLoc();
  auto body = [&](ImplicitLocOpBuilder &scalars, ValueRange indices) -> Value {
    SmallVector<Value> position;
    Number isInside = true;
    auto next = indices.begin();
    for (const Room &room : rooms) {
      auto [axis, table, overrun] = room.coordinate;
      Number place = 0;
      if (table.tensor) {
        Number index = Number::fromInteger(builder, *next++, room.getType());
        bool fills = overrun == Overrun::Drops;
        place = room.place(index, fills ? Overrun::Clamps : overrun);
        if (fills)
          isInside = isInside & (place == index);
      }
      if (axis)
        place =
            place + Number(builder, linalg::IndexOp::create(scalars, *axis));
      position.push_back(place.materialize(builder, loc));
    }
    Value element = castScalar(
        scalars, loc, tensor::ExtractOp::create(scalars, *source, position),
        getArithType(type));
    if (!drops(lookup))
      return element;
    Value zero = arith::ConstantOp::create(
        scalars, scalars.getZeroAttr(element.getType()));
    return arith::SelectOp::create(scalars, isInside.materialize(builder, loc),
                                   element, zero);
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

/// Returns the table of `room` as kerf.scatter takes it: signless, with its
/// rule applied, and with an axis for each of the updates', which have `shape`.
static Value createScatterIndices(OpImporter &importer, const Room &room,
                                  const Shape &shape) {
  auto [table, map] = room.coordinate.table;
  Overrun overrun = room.coordinate.overrun;
  Shape extents;
  SmallVector<int64_t> resultAxes(shape.size(), kNewAxis);
  for (unsigned i : llvm::seq(map.getNumResults())) {
    extents.push_back(shape[map.getDimPosition(i)]);
    resultAxes[map.getDimPosition(i)] = i;
  }
  table = castToShape(importer, table, extents);
  if (!room.getType().isSignlessIntOrIndex() || overrun == Overrun::Clamps ||
      overrun == Overrun::Wraps)
    table = computeTable(
        importer, extents,
        {{table, importer.getBuilder().getMultiDimIdentityMap(extents.size())}},
        [&](ArrayRef<Number>, ArrayRef<Number> index) {
          return room.place(index.front(), overrun);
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
        importer, Room(importer, lookup, input, axis), shape));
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
