//===- OnDemand.cpp - Passes that only run where they have work -----------===//

#include "Pipelines/OnDemand.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct OnDemandPass final : PassWrapper<OnDemandPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OnDemandPass)

  OnDemandPass(StringRef prefix, OpPassManager pipeline)
      : prefix(prefix), pipeline(std::move(pipeline)) {}

  StringRef getName() const override { return "OnDemandPass"; }
  StringRef getArgument() const override { return "kerf-on-demand"; }

  void getDependentDialects(DialectRegistry &registry) const override {
    pipeline.getDependentDialects(registry);
  }

  void runOnOperation() override {
    if (!contains(getOperation(), [&](Operation *op) {
          return op->getName().getStringRef().starts_with(prefix);
        }))
      return markAllAnalysesPreserved();
    if (failed(runPipeline(pipeline, getOperation())))
      signalPassFailure();
  }

  std::string prefix;
  OpPassManager pipeline;
};
} // namespace

void kerf::addOnDemand(OpPassManager &pm, StringRef prefix,
                       ArrayRef<std::unique_ptr<Pass> (*)()> passes) {
  OpPassManager pipeline(ModuleOp::getOperationName());
  for (auto create : passes)
    pipeline.addPass(create());
  pm.addPass(std::make_unique<OnDemandPass>(prefix, std::move(pipeline)));
}
