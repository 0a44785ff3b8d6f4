//===- ExtensionOpt.cpp - The code of docs/extending.md -------------------===//

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// Imports `"demo.flip"(%x) {axis = N}`, which reverses one axis.
struct ImportFlip final : RewritePattern {
  explicit ImportFlip(MLIRContext *context)
      : RewritePattern("demo.flip", /*benefit=*/1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    // Nothing has verified an op whose dialect is not linked.
    auto axis = op->getAttrOfType<IntegerAttr>("axis");
    if (op->getNumOperands() != 1 || op->getNumResults() != 1 || !axis)
      return rewriter.notifyMatchFailure(op, "the op is malformed");
    auto type = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
    if (!type || type != op->getResult(0).getType() ||
        axis.getValue().uge(type.getRank()))
      return rewriter.notifyMatchFailure(op, "the types or the axis are wrong");

    SmallVector<SubscriptSpec> subscripts(axis.getValue().getZExtValue(),
                                          SubscriptSpec::range());
    subscripts.push_back(SubscriptSpec::range({}, {}, -1));
    rewriter.replaceOpWithNewOp<SliceOp>(op, op->getOperand(0), subscripts);
    return success();
  }
};
} // namespace

/// Moves a window above `demo.negate`, which then has less to do.
static LogicalResult moveAboveNegate(WindowOp op, PatternRewriter &rewriter) {
  Operation *negate = op.getInput().getDefiningOp();
  if (!negate || negate->getName().getStringRef() != "demo.negate")
    return rewriter.notifyMatchFailure(op, "the input is no negation");
  if (!negate->hasOneUse() || negate->getBlock() != op->getBlock())
    return rewriter.notifyMatchFailure(op, "the work would be repeated");

  TermMapping terms;
  Value window =
      WindowOp::create(rewriter, op.getLoc(), op.getType().getElementType(),
                       negate->getOperand(0), op.getWindow(terms), terms);
  rewriter.replaceOp(op, rewriter.create(op.getLoc(),
                                         negate->getName().getIdentifier(),
                                         window, op.getType()));
  rewriter.eraseOp(negate);
  return success();
}

namespace {
struct DemoPass final : PassWrapper<DemoPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DemoPass)

  StringRef getArgument() const override { return "demo"; }

  void getDependentDialects(DialectRegistry &registry) const override {
    createSimplifyPass()->getDependentDialects(registry);
  }

  void runOnOperation() override {
    RewritePatternSet importers(&getContext());
    importers.add<ImportFlip>(&getContext());
    walkAndApplyPatterns(getOperation(), std::move(importers));

    resolveSlices(getOperation());
    RewritePatternSet rewrites(&getContext());
    populateSimplificationPatterns(rewrites);
    rewrites.add(moveAboveNegate);
    if (failed(applyPatternsGreedily(getOperation(), std::move(rewrites))))
      signalPassFailure();
  }
};
} // namespace

int main(int argc, char **argv) {
  DialectRegistry registry;
  kerf::registerAllDialects(registry);
  PassRegistration<DemoPass>();
  return asMainReturnCode(MlirOptMain(argc, argv, "Kerf, extended", registry));
}
