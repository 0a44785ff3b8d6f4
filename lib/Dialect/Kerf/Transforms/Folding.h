//===- Folding.h - Upstream's folds, on dynamic shapes ----------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_TRANSFORMS_FOLDING_H
#define KERF_LIB_DIALECT_KERF_TRANSFORMS_FOLDING_H

#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir::kerf {

/// As `applyPatternsGreedily`, which folds `x ^ x` or `x == x` to a constant
/// even if that would have a dynamic shape. This gives a `tensor.splat`
/// instead.
LogicalResult applyPatternsToTensors(Operation *root,
                                     const FrozenRewritePatternSet &patterns,
                                     GreedyRewriteConfig config);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_TRANSFORMS_FOLDING_H
