//===- InlineCalls.cpp - Leaves no calls ----------------------------------===//
//
// A fault can only return from the exported function, so all is inlined.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Inline.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_INLINECALLSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct InlineCallsPass final
    : kerf::impl::InlineCallsPassBase<InlineCallsPass> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    auto getCallee = [&](func::CallOp call) {
      return symbols.lookup<func::FuncOp>(call.getCalleeAttr().getAttr());
    };
    auto resolve = [&](Operation *op) -> std::optional<CallSite> {
      if (auto call = dyn_cast<func::CallOp>(op))
        return CallSite{getCallee(call), call.getOperands()};
      return std::nullopt;
    };
    if (failed(
            inlineIntoPublic(getOperation(), resolve, /*notesCallSites=*/true)))
      return signalPassFailure();

    WalkResult result = getOperation().walk([&](func::CallOp call) {
      if (!call->getParentOfType<func::FuncOp>().isPublic())
        return WalkResult::advance();
      emitError(getCallee(call).getLoc())
          << "cannot compile @" << call.getCallee() << ": it is recursive";
      return WalkResult::interrupt();
    });
    if (result.wasInterrupted())
      signalPassFailure();
  }
};
} // namespace
