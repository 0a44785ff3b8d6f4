//===- CommonOps.cpp - What several front ends share ----------------------===//

#include "Import/CommonOps.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

LogicalResult kerf::importSliceBySize(OpImporter &importer) {
  if (failed(importer.checkArity(3, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  Shape shape = importer.getTerms().getShape(*input);
  auto begins = importer.readIndices(1, "begin", shape.size());
  if (failed(begins))
    return failure();
  auto sizes = importer.readIndices(2, "size", shape.size());
  if (failed(sizes))
    return failure();

  std::vector<AxisWindow> axes;
  for (auto [axis, extent, begin, size] :
       llvm::enumerate(shape, *begins, *sizes)) {
    Term start = max(begin, 0);
    Term room = extent - start;
    Term fits = both(both(isLess(-1, begin), isLess(-1, room)),
                     both(isLess(-2, size), negate(isLess(room, size))));
    if (failed(importer.require(
            fits, Fault::IndexOutOfRange,
            "begin" + mention(begin) + " and size" + mention(size) +
                " leave axis " + Twine(axis) + mention(extent, " of extent "))))
      return failure();
    axes.push_back({start, select(isEqual(size, -1), room, size), 1});
  }
  return importer.addWindow(*input, keepAllAxes(std::move(axes)));
}

LogicalResult kerf::requireSliceSize(OpImporter &importer, size_t axis,
                                     const Term &size, const Term &extent) {
  return importer.require(both(isLess(-1, size), negate(isLess(extent, size))),
                          Fault::IndexOutOfRange,
                          "size" + mention(size) + " does not fit on axis " +
                              Twine(axis) + mention(extent, " of extent "));
}

LogicalResult kerf::addClampedSlice(OpImporter &importer, Value input,
                                    ArrayRef<Term> starts,
                                    ArrayRef<Term> sizes) {
  std::vector<AxisWindow> axes;
  for (auto [axis, extent, start, size] :
       llvm::enumerate(importer.getTerms().getShape(input), starts, sizes)) {
    if (failed(requireSliceSize(importer, axis, size, extent)))
      return failure();
    axes.push_back({*getStableHLORange(extent, start, size).begin, size, 1});
  }
  return importer.addWindow(input, keepAllAxes(std::move(axes)));
}

LogicalResult kerf::addReversal(OpImporter &importer, Value input,
                                ArrayRef<Term> axes) {
  Shape shape = importer.getTerms().getShape(input);
  auto resolved = importer.resolveAxes(axes, int64_t(shape.size()));
  if (failed(resolved))
    return failure();
  std::vector<Subscript> subscripts(shape.size());
  for (auto [i, subscript] : llvm::enumerate(subscripts))
    for (const Term &axis : *resolved)
      subscript.step = select(isEqual(axis, int64_t(i)), -1, subscript.step);
  return importer.addSlice(input, subscripts);
}

LogicalResult kerf::importIdentity(OpImporter &importer) {
  return failure(failed(importer.checkArity(1, 1)) ||
                 failed(addIdentity(importer, 0)));
}

LogicalResult kerf::addIdentity(OpImporter &importer, unsigned position) {
  // The identity of a resource or of a variable may order side effects.
  Value operand = importer.getOp()->getOperand(position);
  if (!isSliceableElementType(getElementTypeOrSelf(operand)))
    return failure();
  if (operand.getType() == importer.getOp()->getResult(position).getType())
    return importer.addResult(operand);
  auto input = importer.readTensor(position);
  return failed(input) ? failure() : importer.addResult(*input);
}

/// Upstream's reshapes and concatenations would keep stale scales.
static LogicalResult checkNotPerAxis(OpImporter &importer, Value input) {
  if (isa<quant::UniformQuantizedPerAxisType>(getElementTypeOrSelf(input)))
    return importer.unsupported() << "its input is quantized per axis";
  return success();
}

static Term multiplyAll(const Shape &shape) {
  return llvm::accumulate(shape, Term(1), std::multiplies<>());
}

LogicalResult kerf::addReshape(OpImporter &importer, Value input, Shape shape) {
  if (failed(checkNotPerAxis(importer, input)))
    return failure();
  // An extent that the result declares is better than one that is computed.
  auto declared =
      dyn_cast<RankedTensorType>(importer.getOp()->getResult(0).getType());
  if (declared && declared.getRank() == int64_t(shape.size())) {
    for (auto [extent, known] : llvm::zip_equal(shape, declared.getShape())) {
      if (ShapedType::isDynamic(known) || extent.getConstant())
        continue;
      if (failed(importer.require(isEqual(extent, known), Fault::ExtentMismatch,
                                  "an extent is not " + Twine(known))))
        return failure();
      extent = known;
    }
  }
  TermMapping &terms = importer.getTerms();
  Term before = multiplyAll(terms.getShape(input));
  Term after = multiplyAll(shape);
  // A product that overflows has been clamped.
  if (before.is(kMaxInt) || after.is(kMaxInt))
    return importer.unsupported() << "it has too many elements";
  if (failed(importer.require(isEqual(before, after), Fault::ExtentMismatch,
                              "reshapes" + mention(before, " ", " its") +
                                  " elements to" +
                                  mention(after, " ", " another number"))))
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

LogicalResult kerf::importReshape(OpImporter &importer, ZeroExtent zero) {
  if (failed(importer.checkArity(2, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  std::optional<int64_t> rank;
  if (auto type =
          dyn_cast<RankedTensorType>(importer.getOp()->getResult(0).getType()))
    rank = type.getRank();
  auto shape = importer.readIndices(1, "shape", rank);
  if (failed(shape))
    return failure();
  if (shape->size() > kMaxRank)
    return importer.unsupported() << "its result has rank " << shape->size();

  Shape inputShape = importer.getTerms().getShape(*input);
  Shape aliases = getShapeBeforeSlices(importer.getTerms(), *input);
  Term isValid = 1;
  Term numOpen = 0;
  Term hasNoZero = 1;
  for (auto [axis, extent] : llvm::enumerate(*shape)) {
    if (zero == ZeroExtent::Copies && axis < inputShape.size())
      extent = extent.isSameAs(aliases[axis])
                   ? inputShape[axis]
                   : select(isEqual(extent, 0), inputShape[axis], extent);
    else if (zero == ZeroExtent::Copies &&
             failed(importer.require(
                 negate(isEqual(extent, 0)), Fault::InvalidExtent,
                 "the 0 in shape copies axis " + Twine(axis) +
                     ", which the input does not have")))
      return failure();
    isValid = both(isValid, isLess(-2, extent));
    numOpen = numOpen + isEqual(extent, -1);
    hasNoZero = both(hasNoZero, negate(isEqual(extent, 0)));
  }
  if (failed(importer.require(both(isValid, isLess(numOpen, 2)),
                              Fault::InvalidExtent,
                              "shape has a negative extent besides one -1")))
    return failure();
  if (zero != ZeroExtent::Skipped &&
      failed(importer.require(
          select(isEqual(numOpen, 0), 1, hasNoZero), Fault::InvalidExtent,
          "the -1 in shape is ambiguous beside an extent of 0")))
    return failure();
  Term rest = inferOpenExtent(importer, *input, *shape,
                              zero == ZeroExtent::Skipped ? hasNoZero : 1);
  for (Term &extent : *shape)
    extent = select(isLess(extent, 0), rest, extent);
  return addReshape(importer, *input, std::move(*shape));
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
  if (failed(added) || failed(checkNotPerAxis(importer, input)))
    return failure();
  return importer.addResult(addUnitAxes(importer, input, *added));
}

LogicalResult kerf::addSqueeze(OpImporter &importer, Value input,
                               std::optional<ArrayRef<Term>> axes) {
  auto type = cast<RankedTensorType>(input.getType());
  if (!axes && !type.hasStaticShape())
    return importer.unsupported() << "its rank depends on dynamic extents";
  auto dropped = importer.resolveConstantAxes(axes.value_or(ArrayRef<Term>()),
                                              type.getRank());
  if (failed(dropped) || failed(checkNotPerAxis(importer, input)))
    return failure();

  SmallVector<int64_t> shape(type.getShape());
  SmallVector<int64_t> kept;
  for (int64_t axis : llvm::seq(type.getRank())) {
    if (axes ? !llvm::is_contained(*dropped, axis) : shape[axis] != 1) {
      kept.push_back(axis);
      continue;
    }
    if (failed(importer.require(
            isEqual(importer.getTerms().getExtent(input, axis), 1),
            Fault::ExtentMismatch,
            "drops axis " + Twine(axis) + ", whose extent is not 1")))
      return failure();
    shape[axis] = 1;
  }
  OpBuilder &builder = importer.getBuilder();
  return importer.addResult(
      reshapeUnitAxes(builder, importer.getLoc(),
                      castTensor(builder, input, type.clone(shape)), kept));
}

/// Checks that `parts` can be joined along `axis`.
static LogicalResult checkParts(OpImporter &importer, ValueRange parts,
                                int64_t axis) {
  Term total = 0;
  auto shapes = llvm::map_to_vector(parts.getTypes(), [&](Type type) -> Type {
    auto tensor = cast<RankedTensorType>(type);
    total = total + max(tensor.getDimSize(axis), 0);
    SmallVector<int64_t> shape(tensor.getShape());
    shape[axis] = 1;
    return tensor.clone(shape);
  });
  if (total.is(kMaxInt) || failed(verifyCompatibleShapes(shapes)))
    return importer.malformed()
           << "its operands cannot be joined along axis " << axis;
  return success();
}

LogicalResult kerf::addConcat(OpImporter &importer, unsigned numParts,
                              const Term &axis, bool stacks) {
  SmallVector<Value> parts;
  for (unsigned i : llvm::seq(numParts)) {
    auto part = importer.readTensor(i);
    if (failed(part) || failed(checkNotPerAxis(importer, *part)))
      return failure();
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
  auto resolved = importer.resolveConstantAxes(axis, first.getRank() + stacks);
  if (failed(resolved))
    return failure();
  if (stacks)
    for (Value &part : parts)
      part = addUnitAxes(importer, part, *resolved);
  if (failed(checkParts(importer, parts, resolved->front())))
    return failure();
  return importer.addResult(tensor::ConcatOp::create(
      importer.getBuilder(), importer.getLoc(), resolved->front(), parts));
}

LogicalResult kerf::importConcat(OpImporter &importer, StringRef axisName) {
  if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
  FailureOr<int64_t> axis = importer.readIntegerAttr(axisName);
  if (failed(axis))
    return failure();
  return addConcat(importer, importer.getOp()->getNumOperands(), *axis,
                   /*stacks=*/false);
}

LogicalResult kerf::importSize(OpImporter &importer) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  return addExtents(importer, multiplyAll(importer.getTerms().getShape(*input)),
                    {});
}

LogicalResult kerf::importExtent(OpImporter &importer, StringRef axisName,
                                 ArrayRef<int64_t> shape) {
  if (failed(importer.checkArity(1, 1)))
    return failure();
  FailureOr<int64_t> axis = importer.readIntegerAttr(axisName);
  if (failed(axis))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  if (*axis < 0 || *axis >= input->getType().getRank())
    return importer.malformed() << "its input has no axis " << *axis;
  return addExtents(importer, importer.getTerms().getExtent(*input, *axis),
                    shape);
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
    if (type.isInteger(32) &&
        failed(importer.require(
            negate(isLess(INT32_MAX, extent)), Fault::InvalidExtent,
            "i32 cannot hold the extent" + mention(extent))))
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
