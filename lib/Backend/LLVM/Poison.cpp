//===- Poison.cpp - Keeps undefined values from undoing checks ------------===//

#include "Backend/LLVM/Repairs.h"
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

static bool mayGivePoison(Operation *op) {
  return isa<LLVM::FPToSIOp, LLVM::FPToUIOp>(op) || mayShiftTooFar(op);
}

static bool allocates(Operation *op) {
  auto call = dyn_cast<LLVM::CallOp>(op);
  return isa<LLVM::AllocaOp>(op) || (call && call.getCallee() == "malloc");
}

/// Returns the operands of `op` that it cannot be trusted with if undefined.
static ValueRange getCriticalOperands(Operation *op) {
  if (isa<LLVM::CondBrOp, LLVM::SwitchOp>(op))
    return op->getOperands().take_front();
  if (isa<LLVM::CallOp, LLVM::GEPOp, LLVM::ReturnOp, LLVM::SDivOp, LLVM::SRemOp,
          LLVM::UDivOp, LLVM::URemOp>(op))
    return op->getOperands();
  return {};
}

/// Finds the loads, and the ops that give poison, which an address, a branch or
/// a division depends on.
static SetVector<Operation *> findSources(LLVM::LLVMFuncOp function) {
  SetVector<Value> needed;
  for (Operation &op : function.getOps())
    needed.insert_range(getCriticalOperands(&op));
  SetVector<Operation *> sources;
  for (size_t next = 0; next < needed.size(); ++next) {
    if (Operation *op = needed[next].getDefiningOp()) {
      if (isa<LLVM::LoadOp>(op) || mayGivePoison(op))
        sources.insert(op);
      else
        needed.insert_range(op->getOperands());
      continue;
    }
    auto argument = cast<BlockArgument>(needed[next]);
    for (BlockOperand &edge : argument.getOwner()->getUses())
      if (auto branch = dyn_cast<BranchOpInterface>(edge.getOwner()))
        needed.insert(branch.getSuccessorOperands(
            edge.getOperandNumber())[argument.getArgNumber()]);
  }
  return sources;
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
  function.walk(allowNegativeStrides);
  // A function that allocates nothing loads only its caller's data, which is
  // never undefined.
  if (llvm::none_of(function.getOps(), [](Operation &op) {
        return allocates(&op) || mayGivePoison(&op);
      }))
    return;
  for (Operation *op : findSources(function)) {
    OpBuilder builder(op->getNextNode());
    Value value = op->getResult(0);
    auto frozen = LLVM::FreezeOp::create(builder, op->getLoc(), value);
    value.replaceAllUsesExcept(frozen, frozen);
  }
}
