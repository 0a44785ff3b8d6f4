//===- Poison.cpp - Keeps undefined values from undoing checks ------------===//

#include "Backend/Poison.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

static bool mayShiftTooFar(Operation *op) {
  APInt amount;
  return isa<LLVM::AShrOp, LLVM::LShrOp, LLVM::ShlOp>(op) &&
         (!matchPattern(op->getOperand(1), m_ConstantInt(&amount)) ||
          amount.uge(
              getElementTypeOrSelf(op->getResult(0)).getIntOrFloatBitWidth()));
}

/// What is only stored again, or read from an argument, is no concern.
static bool mayComputeWithUnwritten(Operation *op) {
  auto load = dyn_cast<LLVM::LoadOp>(op);
  return load && getElementTypeOrSelf(load.getType()).isIntOrFloat() &&
         !isa<BlockArgument>(load.getAddr()) &&
         !llvm::all_of(op->getUsers(), llvm::IsaPred<LLVM::StoreOp>);
}

/// Upstream computes addresses as if no stride were negative.
static void allowNegativeStrides(Operation *op) {
  if (auto address = dyn_cast<LLVM::GEPOp>(op))
    address.setNoWrapFlags(address.getNoWrapFlags() &
                           ~LLVM::GEPNoWrapFlags::nuw);
  if (isa<LLVM::AddOp, LLVM::MulOp>(op)) {
    auto flags = cast<LLVM::IntegerOverflowFlagsInterface>(op);
    flags.setOverflowFlags(flags.getOverflowFlags() &
                           ~LLVM::IntegerOverflowFlags::nuw);
  }
}

void kerf::removePoison(LLVM::LLVMFuncOp function) {
  bool allocates = llvm::any_of(function.getOps(), [](Operation &op) {
    auto call = dyn_cast<LLVM::CallOp>(op);
    return isa<LLVM::AllocaOp>(op) || (call && call.getCallee() == "malloc");
  });
  function.walk([&](Operation *op) {
    allowNegativeStrides(op);
    if (!isa<LLVM::FPToSIOp, LLVM::FPToUIOp>(op) && !mayShiftTooFar(op) &&
        !(allocates && mayComputeWithUnwritten(op)))
      return;
    OpBuilder builder(op->getNextNode());
    Value value = op->getResult(0);
    auto frozen = LLVM::FreezeOp::create(builder, op->getLoc(), value);
    value.replaceAllUsesExcept(frozen, frozen);
  });
}
