//===- CommonOps.cpp - What several front ends share ----------------------===//
//
// Slices by size, reversals, reshapes, joins and shapes differ between front
// ends mostly in how they spell their operands. A front end reads those, and
// leaves the rest to the functions here.
//
//===----------------------------------------------------------------------===//

#include "Import/CommonOps.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

LogicalResult kerf::importSliceBySize(OpImporter &importer,
                                      RankedTensor input) {
  Shape shape = importer.getShape(input);
  auto begins = importer.readIndices(1, "begin", shape.size());
  auto sizes = importer.readIndices(2, "size", shape.size());

  std::vector<AxisWindow> axes;
  for (auto [axis, extent, begin, size] :
       llvm::enumerate(shape, begins, sizes)) {
    Term start = max(begin, 0);
    Term room = extent - start;
    Term fits = both(both(isLess(-1, begin), isLess(-1, room)),
                     both(isLess(-2, size), negate(isLess(room, size))));
    importer.require(fits, Fault::IndexOutOfRange,
                     "begin" + mention(begin) + " and size" + mention(size) +
                         " leave axis " + Twine(axis) +
                         mention(extent, " of extent "));
    axes.push_back({start, select(isEqual(size, -1), room, size), 1});
  }
  return importer.addWindow(input, keepAllAxes(std::move(axes)));
}

void kerf::requireSliceSize(OpImporter &importer, size_t axis, const Term &size,
                            const Term &extent) {
  importer.require(both(isLess(-1, size), negate(isLess(extent, size))),
                   Fault::IndexOutOfRange,
                   "size" + mention(size) + " does not fit on axis " +
                       Twine(axis) + mention(extent, " of extent "));
}

LogicalResult kerf::addClampedSlice(OpImporter &importer, Value input,
                                    ArrayRef<Term> starts,
                                    ArrayRef<Term> sizes) {
  std::vector<AxisWindow> axes;
  for (auto [axis, extent, start, size] :
       llvm::enumerate(importer.getShape(input), starts, sizes)) {
    requireSliceSize(importer, axis, size, extent);
    axes.push_back({*getStableHLORange(extent, start, size).begin, size, 1});
  }
  return importer.addWindow(input, keepAllAxes(std::move(axes)));
}

LogicalResult kerf::addReversal(OpImporter &importer, Value input,
                                ArrayRef<Term> axes) {
  Shape shape = importer.getShape(input);
  auto resolved = importer.resolveAxes(axes, int64_t(shape.size()));
  std::vector<Subscript> subscripts(shape.size());
  for (auto [i, subscript] : llvm::enumerate(subscripts))
    for (const Term &axis : resolved)
      subscript.step = select(isEqual(axis, int64_t(i)), -1, subscript.step);
  return importer.addSlice(input, subscripts);
}

LogicalResult kerf::addParts(OpImporter &importer, Value input,
                             const Term &axis, ArrayRef<Term> sizes) {
  Term start = 0;
  for (const Term &size : sizes) {
    Window window = Window::getWhole(importer.getShape(input));
    for (auto [i, part] : llvm::enumerate(window.axes)) {
      Term isCut = isEqual(axis, int64_t(i));
      part = {select(isCut, start, 0), select(isCut, size, part.count), 1};
    }
    if (failed(importer.addWindow(input, window)))
      return failure();
    start = start + size;
  }
  return success();
}

LogicalResult kerf::importIdentity(OpImporter &importer) {
  Operation *op = importer.getOp();
  if (failed(importer.checkArity(kOneOrMore, op->getNumOperands())))
    return failure();
  for (auto [i, operand] : llvm::enumerate(op->getOperands())) {
    // The identity of a resource or of a variable may order side effects.
    if (!isSliceableElementType(getElementTypeOrSelf(operand)) ||
        failed(operand.getType() == op->getResult(i).getType()
                   ? importer.addResult(operand)
                   : importer.addResult(importer.readTensor(i))))
      return failure();
  }
  return success();
}

/// Upstream's reshapes and concatenations would keep stale scales.
static void checkNotPerAxis(OpImporter &importer, Value input) {
  if (isa<quant::UniformQuantizedPerAxisType>(getElementTypeOrSelf(input)))
    importer.unsupported() << "its input is quantized per axis";
}

static Term multiplyAll(const Shape &shape) {
  return llvm::accumulate(shape, Term(1), std::multiplies<>());
}

LogicalResult kerf::addReshape(OpImporter &importer, Value input, Shape shape) {
  checkNotPerAxis(importer, input);
  // An extent that the result declares is better than one that is computed.
  auto declared =
      dyn_cast<RankedTensorType>(importer.getOp()->getResult(0).getType());
  if (declared && declared.getRank() == int64_t(shape.size())) {
    for (auto [extent, known] : llvm::zip_equal(shape, declared.getShape())) {
      if (ShapedType::isDynamic(known) || extent.getConstant())
        continue;
      importer.require(isEqual(extent, known), Fault::ExtentMismatch,
                       "an extent is not " + Twine(known));
      extent = known;
    }
  }
  TermMapping &terms = importer.getTerms();
  Term before = multiplyAll(terms.getShape(input));
  Term after = multiplyAll(shape);
  // A product that overflows has been clamped.
  if (before.is(kMaxInt) || after.is(kMaxInt))
    return importer.unsupported() << "it has too many elements";
  importer.require(isEqual(before, after), Fault::ExtentMismatch,
                   "reshapes" + mention(before, " ", " its") + " elements to" +
                       mention(after, " ", " another number"));
  if (importer.hasFailed())
    return failure();
  OpBuilder &builder = importer.getBuilder();
  return importer.addResult(
      createReshape(builder, importer.getLoc(), input,
                    terms.materialize(builder, importer.getLoc(), shape)));
}

/// Returns the shape of `tensor` in terms of what it has been sliced from.
static Shape getShapeBeforeSlices(TermMapping &terms, Value tensor,
                                  int depth = 8) {
  auto slice = lookThroughCasts(tensor).getDefiningOp<SliceOpInterface>();
  if (!slice || depth == 0)
    return terms.getShape(tensor);
  Shape whole = getShapeBeforeSlices(terms, slice.getInput(), depth - 1);
  return resolveSlice(slice, whole, terms).window.getResultShape();
}

/// Returns the extent that a -1 in `shape` stands for.
static Term inferOpenExtent(OpImporter &importer, Value input, Shape shape,
                            const Term &hasNoZero) {
  // An extent on both sides cancels, so that a dynamic batch leaves a constant.
  TermMapping &terms = importer.getTerms();
  Shape inputShape = terms.getShape(input);
  for (auto [extent, alias] :
       llvm::zip_equal(inputShape, getShapeBeforeSlices(terms, input))) {
    for (Term &kept : shape)
      if (!extent.getConstant() &&
          (kept.isSameAs(extent) || kept.isSameAs(alias)))
        extent = kept = 1;
  }
  Term known = 1;
  for (const Term &extent : shape)
    known = known * max(extent, 1);
  Term fixed = 1;
  Term varying = 1;
  for (const Term &extent : inputShape) {
    Term factor = select(hasNoZero, extent, max(extent, 1));
    Term &product = factor.getConstant() ? fixed : varying;
    product = product * factor;
  }
  // Without a division, fusion can tell that an extent has stayed the same.
  if (std::optional<int64_t> divisor = known.getConstant();
      divisor && *fixed.getConstant() % *divisor == 0)
    return varying * (*fixed.getConstant() / *divisor);
  // The product may have wrapped around to 0, whatever its interval says.
  Term divisor = max(terms.get(terms.materialize(importer.getBuilder(),
                                                 importer.getLoc(), known)),
                     1);
  return ceilDiv(max(fixed * varying - (divisor - 1), 0), divisor);
}

LogicalResult kerf::importReshape(OpImporter &importer, RankedTensor input,
                                  ZeroExtent zero) {
  std::optional<int64_t> rank;
  if (auto type =
          dyn_cast<RankedTensorType>(importer.getOp()->getResult(0).getType()))
    rank = type.getRank();
  auto shape = importer.readIndices(1, "shape", rank);
  if (shape.size() > kMaxRank)
    return importer.unsupported() << "its result has rank " << shape.size();

  Shape inputShape = importer.getShape(input);
  Shape aliases = getShapeBeforeSlices(importer.getTerms(), input);
  Term isValid = 1;
  Term numOpen = 0;
  Term hasNoZero = 1;
  for (auto [axis, extent] : llvm::enumerate(shape)) {
    if (zero == ZeroExtent::Copies && axis < inputShape.size())
      extent = extent.isSameAs(aliases[axis])
                   ? inputShape[axis]
                   : select(isEqual(extent, 0), inputShape[axis], extent);
    else if (zero == ZeroExtent::Copies)
      importer.require(negate(isEqual(extent, 0)), Fault::InvalidExtent,
                       "the 0 in shape copies axis " + Twine(axis) +
                           ", which the input does not have");
    isValid = both(isValid, isLess(-2, extent));
    numOpen = numOpen + isEqual(extent, -1);
    hasNoZero = both(hasNoZero, negate(isEqual(extent, 0)));
  }
  importer.require(both(isValid, isLess(numOpen, 2)), Fault::InvalidExtent,
                   "shape has a negative extent besides one -1");
  if (zero != ZeroExtent::Skipped)
    importer.require(select(isEqual(numOpen, 0), 1, hasNoZero),
                     Fault::InvalidExtent,
                     "the -1 in shape is ambiguous beside an extent of 0");
  Term rest = inferOpenExtent(importer, input, shape,
                              zero == ZeroExtent::Skipped ? hasNoZero : 1);
  for (Term &extent : shape)
    extent = select(isLess(extent, 0), rest, extent);
  return addReshape(importer, input, std::move(shape));
}

/// Adds an axis of extent 1 at each of `axes` of the result.
static Value addUnitAxes(OpImporter &importer, Value input,
                         ArrayRef<int64_t> axes) {
  int64_t rank = cast<ShapedType>(input.getType()).getRank();
  SmallVector<int64_t> resultAxes;
  int64_t next = 0;
  for (int64_t axis : llvm::seq(rank + int64_t(axes.size())))
    resultAxes.push_back(llvm::is_contained(axes, axis) ? kNewAxis : next++);
  return reshapeUnitAxes(importer.getBuilder(), importer.getLoc(), input,
                         resultAxes);
}

LogicalResult kerf::addUnsqueeze(OpImporter &importer, Value input,
                                 ArrayRef<Term> axes) {
  int64_t rank = cast<ShapedType>(input.getType()).getRank();
  auto added = importer.resolveConstantAxes(axes, rank + int64_t(axes.size()));
  if (failed(added))
    return failure();
  checkNotPerAxis(importer, input);
  return importer.addResult(addUnitAxes(importer, input, *added));
}

LogicalResult kerf::addSqueeze(OpImporter &importer, Value input,
                               std::optional<ArrayRef<Term>> axes) {
  auto type = cast<RankedTensorType>(input.getType());
  if (!axes && !type.hasStaticShape())
    return importer.unsupported() << "its rank depends on dynamic extents";
  auto dropped = importer.resolveConstantAxes(axes.value_or(ArrayRef<Term>()),
                                              type.getRank());
  if (failed(dropped))
    return failure();
  checkNotPerAxis(importer, input);

  SmallVector<int64_t> shape(type.getShape());
  SmallVector<int64_t> kept;
  for (int64_t axis : llvm::seq(type.getRank())) {
    if (axes ? !llvm::is_contained(*dropped, axis) : shape[axis] != 1) {
      kept.push_back(axis);
      continue;
    }
    importer.require(isEqual(importer.getTerms().getExtent(input, axis), 1),
                     Fault::ExtentMismatch,
                     "drops axis " + Twine(axis) + ", whose extent is not 1");
    shape[axis] = 1;
  }
  if (importer.hasFailed())
    return failure();
  OpBuilder &builder = importer.getBuilder();
  return importer.addResult(
      reshapeUnitAxes(builder, importer.getLoc(),
                      castTensor(builder, input, type.clone(shape)), kept));
}

LogicalResult kerf::addConcat(OpImporter &importer, unsigned numParts,
                              const Term &axis, bool stacks) {
  SmallVector<Value> parts;
  for (unsigned i : llvm::seq(numParts)) {
    auto part = importer.readTensor(i);
    if (failed(part))
      return failure();
    checkNotPerAxis(importer, *part);
    parts.push_back(*part);
  }
  return addConcat(importer, std::move(parts), axis, stacks);
}

LogicalResult kerf::addConcat(OpImporter &importer, SmallVector<Value> parts,
                              const Term &axis, bool stacks) {
  auto first = cast<RankedTensorType>(parts.front().getType());
  for (Value part : parts)
    if (auto type = cast<RankedTensorType>(part.getType());
        type.getRank() != first.getRank() ||
        type.getElementType() != first.getElementType())
      return importer.unsupported() << "it joins " << first << " and " << type;
  auto joined = importer.resolveConstantAxis(axis, first.getRank() + stacks);
  if (failed(joined))
    return failure();
  if (stacks)
    for (Value &part : parts)
      part = addUnitAxes(importer, part, int64_t(*joined));
  Term total = 0;
  auto shapes = llvm::map_to_vector(parts, [&](Value part) -> Type {
    auto tensor = cast<RankedTensorType>(part.getType());
    SmallVector<int64_t> shape(tensor.getShape());
    total = total + max(std::exchange(shape[*joined], 1), 0);
    return tensor.clone(shape);
  });
  if (total.is(kMaxInt) || failed(verifyCompatibleShapes(shapes)))
    return importer.malformed()
           << "its operands cannot be joined along axis " << *joined;
  return importer.addResult(tensor::ConcatOp::create(
      importer.getBuilder(), importer.getLoc(), int64_t(*joined), parts));
}

LogicalResult kerf::importConcat(OpImporter &importer, StringRef axisName) {
  return addConcat(importer, importer.getOp()->getNumOperands(),
                   importer.readIntegerAttr(axisName),
                   /*stacks=*/false);
}

LogicalResult kerf::importSize(OpImporter &importer, RankedTensor input) {
  return addExtents(importer, multiplyAll(importer.getShape(input)), {});
}

LogicalResult kerf::importExtent(OpImporter &importer, RankedTensor input,
                                 StringRef axisName, bool givesVector) {
  int64_t axis = importer.readIntegerAttr(axisName);
  if (axis < 0 || axis >= input.getType().getRank())
    return importer.malformed() << "its input has no axis " << axis;
  return addExtents(importer, importer.getTerms().getExtent(input, axis),
                    SmallVector<int64_t>(givesVector, 1));
}

LogicalResult kerf::addExtents(OpImporter &importer, ArrayRef<Term> extents,
                               ArrayRef<int64_t> shape) {
  Type type = getElementTypeOrSelf(importer.getNextResult());
  if (!type.isSignlessInteger(32) && !type.isSignlessInteger(64))
    return importer.malformed() << "it gives extents of type " << type;
  OpBuilder &builder = importer.getBuilder();
  Location loc = importer.getLoc();
  SmallVector<Value> elements;
  for (const Term &extent : extents) {
    if (type.isInteger(32))
      importer.require(negate(isLess(INT32_MAX, extent)), Fault::InvalidExtent,
                       "i32 cannot hold the extent" + mention(extent));
    if (importer.hasFailed())
      return failure();
    elements.push_back(
        extent.getConstant()
            ? Value(arith::ConstantIntOp::create(builder, loc, type,
                                                 *extent.getConstant()))
            : arith::IndexCastOp::create(
                  builder, loc, type,
                  importer.getTerms().materializeIndex(builder, loc, extent)));
  }
  return importer.addResult(tensor::FromElementsOp::create(
      builder, loc, RankedTensorType::get(shape, type), elements));
}
