//===- LowerFaults.cpp - Assertions become statuses -----------------------===//
//
// Upstream's cf.assert prints and aborts, which a library must not do.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/FaultExit.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_LOWERFAULTSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static std::string formatLocation(Location loc) {
  auto file = loc->findInstanceOf<FileLineColLoc>();
  if (file)
    return llvm::formatv("{0}:{1}:{2}", file.getFilename().getValue(),
                         file.getLine(), file.getColumn());
  auto node = loc->findInstanceOf<NameLoc>();
  return node ? node.getName().str() : "";
}

namespace {
struct LowerFaultsPass final
    : kerf::impl::LowerFaultsPassBase<LowerFaultsPass> {
  explicit LowerFaultsPass(Manifest *manifest = nullptr) : manifest(manifest) {}

  int64_t getStatus(cf::AssertOp op) {
    auto status = int64_t(getFault(op));
    if (!manifest || !manifest->isForKernel)
      return status;
    manifest->faultSites.push_back(
        {op.getMsg().str(), formatLocation(op.getLoc())});
    return status | int64_t(manifest->faultSites.size())
                        << Manifest::kSiteShift;
  }

  void lower(func::FuncOp function) {
    SmallVector<Operation *> checks;
    for (Operation &op : function.getOps())
      if (isa<cf::AssertOp>(op) || op.removeDiscardableAttr(kCanFaultAttrName))
        checks.push_back(&op);
    if (checks.empty())
      return;
    IRRewriter rewriter(&getContext());
    Block *exit = createFaultExit(rewriter, function);
    // Splitting from the end moves each op only once.
    for (Operation *op : llvm::reverse(checks)) {
      Block *rest = op->getBlock()->splitBlock(op->getNextNode());
      rewriter.setInsertionPointAfter(op);
      auto check = dyn_cast<cf::AssertOp>(op);
      if (!check) {
        Value status = op->getResult(0);
        cf::SwitchOp::create(rewriter, op->getLoc(), status, exit, status,
                             ArrayRef<int32_t>{0}, rest, ValueRange());
        continue;
      }
      Value status = arith::ConstantIntOp::create(rewriter, check.getLoc(),
                                                  getStatus(check), 32);
      rewriter.replaceOpWithNewOp<cf::CondBranchOp>(check, check.getArg(), rest,
                                                    ValueRange(), exit, status);
    }
  }

  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>())
      lower(function);
  }

  Manifest *manifest;
};
} // namespace

std::unique_ptr<Pass> kerf::createLowerFaultsPass(Manifest *manifest) {
  return std::make_unique<LowerFaultsPass>(manifest);
}
