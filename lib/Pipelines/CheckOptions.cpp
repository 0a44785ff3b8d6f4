//===- CheckOptions.cpp - Options that are wrong or idle ------------------===//

#include "Backend/Export/CNames.h"
#include "Pipelines/KerfToLLVM.h"
#include "Target/Machine.h"

using namespace mlir;
using namespace mlir::kerf;

static LogicalResult checkValues(const CompileOptions &options, Location loc) {
  if (options.threads == 0)
    return emitError(loc, "expected at least 1 thread, but found 0");
  if (!options.symbolPrefix.empty() && !isIdentifier(options.symbolPrefix))
    return emitError(loc) << "expected a C identifier as the symbol prefix, "
                          << "but found '" << options.symbolPrefix << "'";
  return success();
}

static void warnOfIdleOptions(const CompileOptions &options, Location loc) {
  auto warnIf = [&](bool isSet, StringRef name, StringRef reason) {
    if (isSet)
      emitWarning(loc) << "'" << name << "' has no effect: " << reason;
  };
  bool setsStreaming = options.streamingThreshold != kDefaultStreamingThreshold;
  bool isVector = options.lowering == Lowering::Vector;
  if (!isVector || !hasTuning(options.target)) {
    StringRef reason = isVector ? "it applies only to x86-64 and AArch64"
                                : "it applies only to the vector lowering";
    warnIf(options.threads != 1, "threads", reason);
    warnIf(setsStreaming, "streaming-threshold", reason);
    warnIf(!options.costs.empty(), "costs", reason);
    warnIf(options.explain && !isVector, "explain", reason);
    warnIf(options.checkPlans, "check-plans", reason);
    warnIf(options.tracePlans, "trace-plans", reason);
    return;
  }
  warnIf(setsStreaming && !getTriple(options.target).isX86(),
         "streaming-threshold", "it applies only to x86-64");
}

namespace {
struct CheckOptionsPass final
    : PassWrapper<CheckOptionsPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CheckOptionsPass)

  explicit CheckOptionsPass(CompileOptions options)
      : options(std::move(options)) {}

  StringRef getName() const override { return "CheckOptionsPass"; }

  void runOnOperation() override {
    Location loc = UnknownLoc::get(&getContext());
    if (failed(checkValues(options, loc)))
      return signalPassFailure();
    warnOfIdleOptions(options, loc);
    markAllAnalysesPreserved();
  }

  CompileOptions options;
};
} // namespace

std::unique_ptr<Pass>
kerf::createCheckOptionsPass(const CompileOptions &options) {
  return std::make_unique<CheckOptionsPass>(options);
}
