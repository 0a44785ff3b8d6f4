//===- ElementwiseToLinalg.cpp - Arithmetic on tensors becomes linalg -----===//
//
// Upstream's pass folds each op first, which can give a constant of dynamic
// shape.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_ELEMENTWISETOLINALGPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;

namespace {
struct ElementwiseToLinalgPass final
    : kerf::impl::ElementwiseToLinalgPassBase<ElementwiseToLinalgPass> {
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    linalg::populateElementwiseToLinalgConversionPatterns(patterns);
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }
};
} // namespace
