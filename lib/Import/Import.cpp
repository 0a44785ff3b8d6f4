//===- Import.cpp - Other dialects' slices become Kerf's ------------------===//

#include "Import/Calls.h"
#include "Import/DeadOps.h"
#include "Import/ModuleImporter.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "kerf/Conversion/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_IMPORTPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct ImportPass final : kerf::impl::ImportPassBase<ImportPass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    Base::getDependentDialects(registry);
    if (standalone)
      registry.insert<linalg::LinalgDialect, math::MathDialect>();
  }

  void runOnOperation() override {
    FrontEnds frontEnds = getFrontEnds(standalone, keepViews);
    ModuleOp module = getOperation();
    if (standalone) {
      tensorflow::replaceQuantizedIntegers(module);
      if (failed(inlineCalls(module, frontEnds)))
        return signalPassFailure();
      // The checks of a slice would keep an unknown op before it alive.
      eraseDeadOps(module, frontEnds, [&](Operation *op) {
        StringRef name = op->getName().getStringRef();
        return frontEnds.isForeign(op) && !frontEnds.slices.contains(name) &&
               !frontEnds.glue.contains(name) &&
               !frontEnds.constants.contains(name);
      });
    }
    if (failed(ModuleImporter(module, frontEnds).run()))
      return signalPassFailure();
    if (standalone)
      eraseDeadOps(module, frontEnds,
                   [&](Operation *op) { return frontEnds.isForeign(op); });
  }
};
} // namespace
