//===- LowerFaults.cpp - Assertions become statuses -----------------------===//
//
// Upstream's cf.assert prints and aborts, which a library must not do.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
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

/// Appends a block that returns its argument as the status of `function`. That
/// is the first result, and any others are left undefined.
static Block *createFaultExit(OpBuilder &builder, func::FuncOp function) {
  OpBuilder::InsertionGuard guard(builder);
  Location loc = function.getLoc();
  Region &body = function.getBody();
  Block *exit =
      builder.createBlock(&body, body.end(), builder.getI32Type(), loc);
  SmallVector<Value> results{exit->getArgument(0)};
  for (Type type : function.getResultTypes().drop_front())
    results.push_back(ub::PoisonOp::create(builder, loc, type));
  func::ReturnOp::create(builder, loc, results);
  return exit;
}

/// Ends the block of `op` with a branch to `rest`. If the condition fails, the
/// way there leads through a call that hands the numbers to the host.
static void lowerQuote(RewriterBase &rewriter, QuoteOp op, Block *rest,
                       LLVM::LLVMFuncOp callee) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Block *failing = builder.createBlock(rest);
  Type word = builder.getI64Type();
  Value operands[] = {
      arith::ConstantOp::create(builder, op.getKindAttr()),
      arith::IndexCastOp::create(builder, word, op.getFirst()),
      arith::IndexCastOp::create(builder, word, op.getSecond())};
  LLVM::CallOp::create(builder, callee, operands);
  cf::BranchOp::create(builder, rest);
  rewriter.replaceOpWithNewOp<cf::CondBranchOp>(op, op.getHolds(), rest,
                                                failing);
}

static LLVM::LLVMFuncOp declareQuoteFunction(ModuleOp module) {
  auto builder = OpBuilder::atBlockBegin(module.getBody());
  Type word = builder.getI64Type();
  auto function = LLVM::LLVMFuncOp::create(
      builder, module.getLoc(), kQuoteFunction,
      LLVM::LLVMFunctionType::get(builder.getType<LLVM::LLVMVoidType>(),
                                  {word, word, word}));
  function.setPassthroughAttr(builder.getStrArrayAttr({"cold", "nounwind"}));
  return function;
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

  void lower(func::FuncOp function, LLVM::LLVMFuncOp quoteFunction) {
    // Only a kernel has a host to tell, and only the body can branch.
    function.walk([&](QuoteOp op) {
      if (!quoteFunction || op->getParentOp() != function)
        op.erase();
    });
    SmallVector<Operation *> checks;
    for (Operation &op : function.getOps())
      if (isa<cf::AssertOp, QuoteOp>(op) ||
          op.removeDiscardableAttr(kCanFaultAttrName))
        checks.push_back(&op);
    if (checks.empty())
      return;
    IRRewriter rewriter(&getContext());
    Block *exit = createFaultExit(rewriter, function);
    // Splitting from the end moves each op only once.
    for (Operation *op : llvm::reverse(checks)) {
      Block *rest = op->getBlock()->splitBlock(op->getNextNode());
      rewriter.setInsertionPointAfter(op);
      if (auto quote = dyn_cast<QuoteOp>(op)) {
        lowerQuote(rewriter, quote, rest, quoteFunction);
        continue;
      }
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
    LLVM::LLVMFuncOp quoteFunction;
    if (manifest && manifest->isForKernel)
      quoteFunction = declareQuoteFunction(getOperation());
    for (auto function : getOperation().getOps<func::FuncOp>())
      lower(function, quoteFunction);
  }

  Manifest *manifest;
};
} // namespace

std::unique_ptr<Pass> kerf::createLowerFaultsPass(Manifest *manifest) {
  return std::make_unique<LowerFaultsPass>(manifest);
}
