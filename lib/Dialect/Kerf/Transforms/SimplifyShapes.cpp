//===- SimplifyShapes.cpp - Slices of listed elements ---------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Shape/IR/Shape.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Picks the elements of a shape vector, so that only their `tensor.dim` stay.
static LogicalResult pickElements(WindowOp op, PatternRewriter &rewriter) {
  Value vector = op.getInput();
  auto indexCast = vector.getDefiningOp<arith::IndexCastOp>();
  if (indexCast)
    vector = indexCast.getIn();
  auto listed = vector.getDefiningOp<tensor::FromElementsOp>();
  auto shapeOf = vector.getDefiningOp<shape::ShapeOfOp>();
  if ((!listed &&
       !(shapeOf && isa<RankedTensorType>(shapeOf.getArg().getType()))) ||
      op.getInput().getType().getElementType() != op.getType().getElementType())
    return rewriter.notifyMatchFailure(op, "the input is no shape vector");

  TermMapping terms;
  std::optional<std::vector<int64_t>> picks = op.getWindow(terms).getPicks(
      listed ? listed.getType().getShape().vec()
             : std::vector{
                   cast<ShapedType>(shapeOf.getArg().getType()).getRank()});
  if (!picks || picks->empty() || !op.getType().hasStaticShape())
    return rewriter.notifyMatchFailure(op, "the indices are not constant");

  SmallVector<Value> elements;
  for (int64_t pick : *picks) {
    Value element = listed ? listed.getElements()[pick]
                           : rewriter.createOrFold<tensor::DimOp>(
                                 op.getLoc(), shapeOf.getArg(), pick);
    if (indexCast)
      element = rewriter.createOrFold<arith::IndexCastOp>(
          op.getLoc(), op.getType().getElementType(), element);
    elements.push_back(element);
  }
  rewriter.replaceOpWithNewOp<tensor::FromElementsOp>(op, op.getType(),
                                                      elements);
  return success();
}

/// Any part of a tensor whose elements are all alike is another such tensor.
static LogicalResult shrinkUniform(WindowOp op, PatternRewriter &rewriter) {
  if (op.getInput().getDefiningOp<tensor::EmptyOp>()) {
    rewriter.replaceOpWithNewOp<tensor::EmptyOp>(op, op.getType(),
                                                 getDynamicExtents(op));
    return success();
  }
  auto splat = op.getInput().getDefiningOp<tensor::SplatOp>();
  if (!splat || splat.getInput().getType() != op.getType().getElementType())
    return rewriter.notifyMatchFailure(op, "the input is not uniform");
  rewriter.replaceOpWithNewOp<tensor::SplatOp>(
      op, splat.getInput(), op.getType(), getDynamicExtents(op));
  return success();
}

static LogicalResult resolveDimOfConcat(tensor::DimOp op,
                                        PatternRewriter &rewriter) {
  auto concat = op.getSource().getDefiningOp<tensor::ConcatOp>();
  if (!concat || op.getConstantIndex() != int64_t(concat.getDim()))
    return rewriter.notifyMatchFailure(op, "not the axis of a concatenation");
  TermMapping terms;
  Term sum = getPartBounds(rewriter, concat, terms).back();
  rewriter.replaceOp(op, terms.materializeIndex(rewriter, op.getLoc(), sum));
  return success();
}

/// Upstream's pattern for this never ends on an axis that does not exist.
static LogicalResult askProducer(tensor::DimOp op, PatternRewriter &rewriter) {
  auto tensor = dyn_cast<OpResult>(op.getSource());
  std::optional<int64_t> axis = getQueriedAxis(op);
  if (!tensor || !axis)
    return rewriter.notifyMatchFailure(op, "no known axis of a result");
  FailureOr<OpFoldResult> extent = reifyDimOfResult(
      rewriter, tensor.getOwner(), int(tensor.getResultNumber()), int(*axis));
  if (failed(extent) || !*extent)
    return rewriter.notifyMatchFailure(op, "the producer does not say");
  rewriter.replaceOp(
      op, getValueOrCreateConstantIndexOp(rewriter, op.getLoc(), *extent));
  return success();
}

void kerf::populateExtentPatterns(RewritePatternSet &patterns) {
  patterns.add(resolveDimOfConcat, /*benefit=*/2);
  tensor::DimOp::getCanonicalizationPatterns(patterns, patterns.getContext());
  patterns.add(askProducer);
}

void kerf::populateShapePatterns(RewritePatternSet &patterns) {
  patterns.add(pickElements, /*benefit=*/2);
  patterns.add(shrinkUniform);
}
