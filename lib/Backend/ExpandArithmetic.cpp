//===- ExpandArithmetic.cpp - Spells out the arithmetic LLVM lacks --------===//
//
// Upstream's passes for that are inexact in two ways, so this one uses their
// patterns.
//
//===----------------------------------------------------------------------===//

#include "Backend/BFloats.h"
#include "Backend/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/DialectConversion.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_EXPANDARITHMETICPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;

/// Returns true unless `cast` is between bf16 and f32.
static bool isNative(Operation *cast) {
  Type from = getElementTypeOrSelf(cast->getOperand(0));
  Type to = getElementTypeOrSelf(cast->getResult(0));
  return !(from.isBF16() && to.isF32()) && !(from.isF32() && to.isBF16());
}

/// Unlike `--arith-expand`, leaves minima and maxima, whose expansion takes -0
/// for +0.
static LogicalResult expand(Operation *root) {
  RewritePatternSet patterns(root->getContext());
  arith::populateArithExpandOpsPatterns(patterns);
  arith::populateExpandBFloat16Patterns(patterns);
  ConversionTarget target(*root->getContext());
  target.addLegalDialect<arith::ArithDialect, vector::VectorDialect>();
  target
      .addIllegalOp<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::FloorDivSIOp,
                    arith::ScalingExtFOp, arith::ScalingTruncFOp>();
  target.addDynamicallyLegalOp<arith::ExtFOp, arith::TruncFOp>(isNative);
  return applyPartialConversion(root, target, std::move(patterns));
}

namespace {
struct ExpandArithmeticPass final
    : kerf::impl::ExpandArithmeticPassBase<ExpandArithmeticPass> {
  void runOnOperation() override {
    if (failed(kerf::computeBFloatsAsFloats(getOperation())) ||
        failed(expand(getOperation())))
      signalPassFailure();
  }
};
} // namespace
