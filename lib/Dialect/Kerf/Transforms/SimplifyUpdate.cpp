//===- SimplifyUpdate.cpp - Folds resolved updates ------------------------===//

#include "Dialect/Kerf/IR/FoldUpdates.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Turns `x[a] = (x[a][b] = v)` into one update, which writes only `v`.
static LogicalResult composeNested(tensor::InsertSliceOp op,
                                   PatternRewriter &rewriter) {
  TermMapping terms;
  std::optional<Update> outer = Update::match(op, terms);
  std::optional<Update> inner =
      Update::match(op.getSource().getDefiningOp(), terms);
  if (!outer || !inner || !op.getSource().hasOneUse() ||
      !outer->isWindowBefore(inner->input->get(), terms))
    return rewriter.notifyMatchFailure(op, "the value is no updated slice");
  std::optional<Window> window = compose(outer->window, inner->window);
  if (!window)
    return rewriter.notifyMatchFailure(op, "a new axis may become empty");
  Location loc = fuseLocations({op.getLoc(), op.getSource().getLoc()});
  rewriter.replaceOp(op, createInsertion(rewriter, loc, op.getDest(),
                                         inner->value, *window, terms));
  return success();
}

void kerf::populateUpdatePatterns(RewritePatternSet &patterns) {
  populateUpdateFoldingPatterns(patterns,
                                tensor::InsertSliceOp::getOperationName());
  patterns.add(composeNested);
}
