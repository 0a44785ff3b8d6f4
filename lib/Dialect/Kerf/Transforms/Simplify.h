//===- Simplify.h - The rewrites of --kerf-simplify -------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_TRANSFORMS_SIMPLIFY_H
#define KERF_LIB_DIALECT_KERF_TRANSFORMS_SIMPLIFY_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir::kerf {

void populateConcatPatterns(RewritePatternSet &patterns);
void populateElementwisePatterns(RewritePatternSet &patterns);
void populatePadPatterns(RewritePatternSet &patterns);
void populateShapePatterns(RewritePatternSet &patterns);
void populateUpdatePatterns(RewritePatternSet &patterns);

/// Answers `tensor.dim` without the tensor, where its producer allows.
void populateExtentPatterns(RewritePatternSet &patterns);

/// Returns true if `op` alone uses its input, and runs as often as the input's
/// producer, so that the producer's work can move to `op` without repetition.
bool ownsInput(WindowOp op);

/// Estimates from above the share of an axis of `extent` that `axis` selects.
double estimateShare(const AxisWindow &axis, const Term &extent);
double estimateShare(const Window &window, const Shape &shape);

/// The indices of a constant axis window that fall in a range of the axis.
struct Overlap {
  /// How many indices come before them.
  int64_t skipped;
  /// The indices, counted from the start of the range.
  AxisWindow axis;
};

/// Intersects `axis` with [begin, end), if all its terms are constant.
std::optional<Overlap> intersect(const AxisWindow &axis, int64_t begin,
                                 int64_t end);

/// As `applyPatternsGreedily`, which folds `x ^ x` or `x == x` to a constant
/// even if that would have a dynamic shape. This gives a `tensor.splat`
/// instead.
LogicalResult applyPatternsToTensors(Operation *root,
                                     const FrozenRewritePatternSet &patterns,
                                     GreedyRewriteConfig config);

/// Returns `input` with `value` in `window`, which must be in bounds and have
/// the shape of `value`. That is a `tensor.insert_slice` with positive strides,
/// of a window that reverses the axes with a negative step.
Value createInsertion(OpBuilder &builder, Location loc, Value input,
                      Value value, const Window &window, TermMapping &terms);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_TRANSFORMS_SIMPLIFY_H
