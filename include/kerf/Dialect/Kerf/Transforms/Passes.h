//===- Passes.h - Passes on Kerf IR -----------------------------*- C++ -*-===//

#ifndef KERF_DIALECT_KERF_TRANSFORMS_PASSES_H
#define KERF_DIALECT_KERF_TRANSFORMS_PASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

namespace mlir::kerf {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "kerf/Dialect/Kerf/Transforms/Passes.h.inc"

/// Does the work of `--kerf-resolve` on all that `root` contains.
void resolveSlices(Operation *root);

/// Adds the rewrites of `--kerf-simplify`, which apply to `kerf.window`.
void populateSimplificationPatterns(RewritePatternSet &patterns);

} // namespace mlir::kerf

#endif // KERF_DIALECT_KERF_TRANSFORMS_PASSES_H
