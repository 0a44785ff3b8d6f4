//===- Rearrangements.cpp - Transposes, repeats, rolls and resizes --------===//
//
// Each of these ops states where its elements come from as a Grid. A roll joins
// two of them.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Rearrangements.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;

Shape kerf::readShape(OpImporter &importer, unsigned operand, StringRef name,
                      std::optional<int64_t> rank) {
  Shape shape = importer.readIndices(operand, name, rank);
  if (shape.size() > kMaxRank) {
    importer.unsupported() << "its result has rank " << shape.size();
    return {};
  }
  for (Term &extent : shape) {
    importer.require(isLess(-1, extent), Fault::InvalidExtent,
                     name + " has a negative entry" + mention(extent, ": "));
    extent = max(extent, 0);
  }
  return shape;
}

Term kerf::divideExtent(OpImporter &importer, const Term &extent,
                        const Term &divisor) {
  Term quotient = ceilDiv(extent, max(divisor, 1));
  importer.require(isEqual(quotient * divisor, extent), Fault::ExtentMismatch,
                   mention(extent, "the extent ", "an extent") +
                       " is no multiple of" +
                       mention(divisor, " ", " its divisor"));
  return quotient;
}

//===----------------------------------------------------------------------===//
// Transposes
//===----------------------------------------------------------------------===//

FailureOr<Value> kerf::createTranspose(OpImporter &importer, Value input,
                                       ArrayRef<Term> permutation) {
  Shape shape = importer.getShape(input);
  if (permutation.size() != shape.size())
    return importer.malformed() << "it permutes " << permutation.size()
                                << " axes, but there are " << shape.size();
  auto axes = importer.resolveConstantAxes(permutation, int64_t(shape.size()));
  if (failed(axes))
    return failure();
  Grid grid(shape.size());
  for (int64_t axis : *axes)
    grid.walk(axis, shape[axis]);
  return createGrid(importer, input, grid);
}

LogicalResult kerf::importTranspose(OpImporter &importer, RankedTensor input,
                                    StringRef name) {
  auto axes = importer.readIntegersAttrOr(
      name,
      llvm::to_vector(llvm::reverse(llvm::seq(input.getType().getRank()))));
  return importer.addResult(
      createTranspose(importer, input, llvm::to_vector_of<Term>(axes)));
}

LogicalResult kerf::importEinsum(OpImporter &importer) {
  auto equation = importer.getOp().read<StringAttr>("equation");
  if (!equation)
    return importer.malformed() << "it has no equation";
  auto refuse = [&] {
    return importer.unsupported() << equation << " is no transpose";
  };
  if (importer.getOp()->getNumOperands() != 1)
    return refuse();
  auto input = importer.readData(0);
  if (failed(input))
    return failure();
  std::string text = equation.str();
  llvm::erase(text, ' ');
  auto [from, to] = StringRef(text).split("->");
  // Gives the axes of an ellipsis labels that are no letters.
  int64_t rank = input->getType().getRank();
  int64_t numUnnamed = rank - llvm::count_if(from, llvm::isAlpha);
  auto getLabels = [&](StringRef side) {
    auto [before, after] = side.split("...");
    SmallVector<int64_t> labels(before.bytes());
    if (side.contains("...") && numUnnamed > 0)
      llvm::append_range(labels, llvm::seq<int64_t>(-numUnnamed, 0));
    llvm::append_range(labels, after.bytes());
    return labels;
  };
  SmallVector<int64_t> labels = getLabels(from);
  SmallVector<int64_t> resultLabels = getLabels(to);
  if (int64_t(labels.size()) != rank ||
      !std::is_permutation(labels.begin(), labels.end(), resultLabels.begin(),
                           resultLabels.end()))
    return refuse();
  SmallVector<Term> permutation;
  for (int64_t label : resultLabels)
    permutation.emplace_back(llvm::find(labels, label) - labels.begin());
  return importer.addResult(createTranspose(importer, *input, permutation));
}

FailureOr<Value> kerf::createRegrouping(OpImporter &importer, Value input,
                                        ArrayRef<Shape> factors,
                                        ArrayRef<SmallVector<size_t>> groups) {
  if (importer.hasFailed())
    return failure();
  Shape split;
  SmallVector<ReassociationIndices> reassociation;
  for (const Shape &ofAxis : factors) {
    reassociation.emplace_back();
    for (const Term &factor : ofAxis) {
      reassociation.back().push_back(int64_t(split.size()));
      split.push_back(factor);
    }
  }
  input = castToShape(importer, input, importer.getShape(input));
  if (split.size() != factors.size())
    input = tensor::ExpandShapeOp::create(
        importer.getBuilder(), importer.getLoc(),
        cast<RankedTensorType>(input.getType()).clone(getStaticShape(split)),
        input, reassociation, materialize(importer, split));
  split = importer.getShape(input);
  Grid grid(split.size());
  for (ArrayRef<size_t> group : groups)
    for (size_t axis : group)
      grid.walk(axis, split[axis]).continues = axis != group.front();
  return createGrid(importer, input, grid);
}

LogicalResult kerf::checkIsImages(OpImporter &importer, RankedTensor tensor) {
  if (int64_t rank = tensor.getType().getRank(); rank != 4)
    return importer.malformed()
           << "its input has rank " << rank << ", but must have rank 4";
  return success();
}

/// Returns the block size, and the shape of an image in the order NHWC.
static FailureOr<std::pair<int64_t, Shape>> readBlocks(OpImporter &importer,
                                                       RankedTensor image,
                                                       StringRef sizeName,
                                                       BlockLayout layout) {
  int64_t size = importer.readIntegerAttr(sizeName);
  if (size < 1 || size > INT32_MAX)
    return importer.malformed() << sizeName << " is " << size;
  if (failed(checkIsImages(importer, image)))
    return failure();
  Shape shape = importer.getShape(image);
  if (layout != BlockLayout::ChannelsLast)
    std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
  return std::pair(size, shape);
}

LogicalResult kerf::importSpaceToDepth(OpImporter &importer, RankedTensor image,
                                       StringRef sizeName, BlockLayout layout) {
  auto blocks = readBlocks(importer, image, sizeName, layout);
  if (failed(blocks))
    return failure();
  auto [size, shape] = *blocks;
  SmallVector<Shape> factors{{shape[0]}, {shape[1]}, {shape[2]}, {shape[3]}};
  for (size_t axis : {1, 2}) {
    factors[axis] = {divideExtent(importer, shape[axis], size), size};
  }
  if (layout == BlockLayout::ChannelsLast)
    return importer.addResult(
        createRegrouping(importer, image, factors, {{0}, {1}, {3}, {2, 4, 5}}));
  return importer.addResult(createRegrouping(
      importer, image, {factors[0], factors[3], factors[1], factors[2]},
      {{0}, {3, 5, 1}, {2}, {4}}));
}

LogicalResult kerf::importDepthToSpace(OpImporter &importer, RankedTensor image,
                                       StringRef sizeName, BlockLayout layout) {
  auto blocks = readBlocks(importer, image, sizeName, layout);
  if (failed(blocks))
    return failure();
  auto [size, shape] = *blocks;
  Term depth = divideExtent(importer, shape[3], size * size);
  Shape batch{shape[0]}, rows{shape[1]}, columns{shape[2]};
  Shape pixels{size, size, depth};
  if (layout == BlockLayout::ChannelsLast)
    return importer.addResult(createRegrouping(importer, image,
                                               {batch, rows, columns, pixels},
                                               {{0}, {1, 3}, {2, 4}, {5}}));
  if (layout == BlockLayout::ChannelsFirst)
    return importer.addResult(createRegrouping(importer, image,
                                               {batch, pixels, rows, columns},
                                               {{0}, {3}, {4, 1}, {5, 2}}));
  return importer.addResult(createRegrouping(
      importer, image, {batch, Shape{depth, size, size}, rows, columns},
      {{0}, {1}, {4, 2}, {5, 3}}));
}

//===----------------------------------------------------------------------===//
// Repeats
//===----------------------------------------------------------------------===//

Value kerf::createStretch(OpImporter &importer, Value input,
                          ArrayRef<Term> shape) {
  Shape stretched = importer.getShape(input);
  bool mayRepeat = false;
  for (auto [axis, from, to] : llvm::enumerate(stretched, shape)) {
    Term isOne = isEqual(from, 1);
    if (isOne.is(1) || from.isSameAs(to))
      continue;
    importer.require(
        isEqual(select(isOne, to, from), to), Fault::ExtentMismatch,
        "cannot broadcast axis " + Twine(axis) + " of an operand" +
            mention(from, " from the extent ") + mention(to, " to "));
    if (isOne.is(0))
      continue;
    mayRepeat = true;
    from = to;
  }
  if (!mayRepeat || importer.hasFailed())
    return input;
  return BroadcastOp::create(importer.getBuilder(), importer.getLoc(), input,
                             materialize(importer, stretched));
}

FailureOr<Value> kerf::createBroadcast(OpImporter &importer, Value input,
                                       const Shape &shape,
                                       ArrayRef<int64_t> axes) {
  Shape targets;
  for (int64_t axis : axes) {
    if (axis < 0 || axis >= int64_t(shape.size()) ||
        llvm::count(axes, axis) > 1)
      return importer.malformed() << "it cannot broadcast to axis " << axis
                                  << " of " << shape.size();
    targets.push_back(shape[axis]);
  }
  Value stretched = createStretch(importer, input, targets);

  Grid grid(axes.size());
  for (const Term &extent : shape)
    grid.repeat(extent);
  for (auto [inputAxis, extent, axis] :
       llvm::enumerate(importer.getShape(stretched), axes)) {
    if (extent.is(1) && !shape[axis].is(1))
      continue;
    grid.axes[axis].steps[inputAxis] = 1;
    if (!shape[axis].getConstant())
      grid.axes[axis].count = extent;
  }
  return createGrid(importer, stretched, grid);
}

FailureOr<Value> kerf::createBroadcast(OpImporter &importer, Value input,
                                       const Shape &shape) {
  auto end = int64_t(shape.size());
  int64_t rank = cast<ShapedType>(input.getType()).getRank();
  return createBroadcast(importer, input, shape,
                         llvm::to_vector(llvm::seq(end - rank, end)));
}

LogicalResult kerf::importTile(OpImporter &importer, RankedTensor input) {
  Shape shape = importer.getShape(input);
  Shape repeats = readShape(importer, 1, "multiples", shape.size());
  Grid grid(shape.size());
  for (auto [axis, extent, count] : llvm::enumerate(shape, repeats)) {
    if (!count.is(1))
      grid.repeat(count);
    grid.walk(axis, extent).continues = !count.is(1);
  }
  return importer.addResult(createGrid(importer, input, grid));
}

Value kerf::createRoll(OpImporter &importer, Value input, size_t axis,
                       const Term &shift) {
  Term extent = importer.getTerms().getExtent(input, int64_t(axis));
  Term period = max(extent, 1);
  // A negative shift is mirrored to -1 - shift, which cannot overflow.
  Term isNegative = isLess(shift, 0);
  Term distance = select(isNegative, -1 - min(shift, -1), max(shift, 0));
  Term laps = ceilDiv(max(distance - (period - 1), 0), period);
  Term rest = distance - laps * period;
  Term tail = clamp(select(isNegative, period - 1 - rest, rest), 0, extent);
  if (tail.is(0))
    return input;
  Term head = max(extent - tail, 0);
  Value wrapped = createRange(importer, input, axis, {head, tail, 1});
  return createConcat(
      importer, axis,
      {wrapped, createRange(importer, input, axis, {0, head, 1})});
}
