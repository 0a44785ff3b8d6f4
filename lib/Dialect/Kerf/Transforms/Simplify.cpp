//===- Simplify.cpp - Composes, folds, moves slices -----------------------===//

#include "Dialect/Kerf/Transforms/Simplify.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/CSE.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_SIMPLIFYPASS
#include "kerf/Dialect/Kerf/Transforms/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

bool kerf::ownsInput(WindowOp op) {
  return op.getInput().hasOneUse() &&
         op.getInput().getParentBlock() == op->getBlock();
}

double kerf::estimateShare(const AxisWindow &axis, const Term &extent) {
  std::optional<int64_t> step = axis.step.getConstant();
  if (extent.getConstant() && axis.count.getConstant())
    return double(axis.count.getLowest()) /
           double(std::max<int64_t>(extent.getLowest(), 1));
  // The extent only matters if it is far larger than a constant count.
  if (axis.count.getConstant())
    return 0.5;
  return step ? 1 / std::abs(double(*step)) : 1;
}

double kerf::estimateShare(const Window &window, const Shape &shape) {
  double share = 1;
  for (auto [axis, extent] : llvm::zip_equal(window.axes, shape))
    share *= estimateShare(axis, extent);
  return share;
}

std::optional<Overlap> kerf::intersect(const AxisWindow &axis, int64_t begin,
                                       int64_t end) {
  if (!axis.isConstant() || !axis.isInBounds(kMaxInt).is(1))
    return std::nullopt;
  bool isForward = axis.step.getLowest() > 0;
  auto countBefore = [&](int64_t bound) {
    Term distance = isForward ? bound - axis.start : axis.start - bound + 1;
    return min(ceilDiv(max(distance, 0), max(axis.step, 0 - axis.step)),
               axis.count);
  };
  Term skipped = countBefore(isForward ? begin : end);
  AxisWindow inside = compose(
      axis, {skipped, countBefore(isForward ? end : begin) - skipped, 1});
  inside.start = inside.start - begin;
  return Overlap{skipped.getLowest(), inside.normalize()};
}

void kerf::populateSimplificationPatterns(RewritePatternSet &patterns) {
  MLIRContext *context = patterns.getContext();
  context->getLoadedDialect<KerfDialect>()->getCanonicalizationPatterns(
      patterns);
  WindowOp::getCanonicalizationPatterns(patterns, context);
  populateConcatPatterns(patterns);
  populateElementwisePatterns(patterns);
  populatePadPatterns(patterns);
  populateShapePatterns(patterns);
  populateUpdatePatterns(patterns);

  // Casts and questions about extents would hide who uses a tensor.
  tensor::CastOp::getCanonicalizationPatterns(patterns, context);
  populateExtentPatterns(patterns);
}

namespace {
struct SimplifyPass final : kerf::impl::SimplifyPassBase<SimplifyPass> {
  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet all(context);
    populateSimplificationPatterns(all);
    patterns = std::move(all);
    return success();
  }

  void runOnOperation() override {
    Operation *root = getOperation();
    resolveSlices(root);
    IRRewriter rewriter(&getContext());
    auto config =
        GreedyRewriteConfig()
            .setUseTopDownTraversal()
            .setMaxIterations(GreedyRewriteConfig::kNoLimit)
            .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled);
    // Merging equal ops changes their use counts, and so what may move.
    for (bool merged = true; merged;) {
      if (failed(applyPatternsToTensors(root, patterns, config)))
        return signalPassFailure();
      DominanceInfo dominance(root);
      eliminateCommonSubExpressions(rewriter, dominance, root, &merged);
    }
  }

  FrozenRewritePatternSet patterns;
};
} // namespace
