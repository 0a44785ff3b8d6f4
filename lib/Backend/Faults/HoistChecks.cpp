//===- HoistChecks.cpp - Drops checks, or moves them out of loops ---------===//

#include "Backend/Faults/Faults.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Matchers.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_HOISTCHECKSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static Value createPlaceholder(ImplicitLocOpBuilder &builder, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor && !type.isIndex())
    return ub::PoisonOp::create(builder, type);
  Value zero = arith::ConstantIndexOp::create(builder, 0);
  if (!tensor)
    return zero;
  return tensor::EmptyOp::create(
      builder, tensor, SmallVector<Value>(tensor.getNumDynamicDims(), zero));
}

void kerf::dropAfterCertainFault(Block &block) {
  auto checks = block.getOps<cf::AssertOp>();
  auto fault = llvm::find_if(checks, [](cf::AssertOp check) {
    return matchPattern(check.getArg(), m_Zero());
  });
  if (fault == checks.end() || !block.getParent()->hasOneBlock())
    return;
  Operation *terminator = block.getTerminator();
  if (auto insertions = dyn_cast<scf::InParallelOp>(terminator))
    insertions.getBody()->clear();
  auto unreached = llvm::to_vector(llvm::make_pointer_range(llvm::make_range(
      std::next((*fault)->getIterator()), terminator->getIterator())));
  ImplicitLocOpBuilder builder(terminator->getLoc(), terminator);
  for (OpOperand &operand : terminator->getOpOperands())
    operand.set(createPlaceholder(builder, operand.get().getType()));
  for (Operation *op : llvm::reverse(unreached)) {
    // The regions of a terminator may use it.
    if (op->use_empty())
      op->erase();
  }
}

/// Erases the checks that always hold, and what follows one that never does.
static void decideChecks(func::FuncOp function) {
  Ranges ranges;
  SmallVector<Operation *> proved;
  function.walk([&](Operation *op) {
    if (!isa<cf::AssertOp, QuoteOp>(op))
      return;
    Value holds = op->getOperand(0);
    if (ranges.isNever(holds, APInt(1, 0))) {
      proved.push_back(op);
    } else if (ranges.isNever(holds, APInt(1, 1))) {
      OpBuilder builder(op);
      op->setOperand(0, arith::ConstantOp::create(builder, op->getLoc(),
                                                  builder.getBoolAttr(false)));
    }
  });
  for (Operation *op : proved)
    op->erase();
  // This has to happen now: once a check is hoisted, nothing marks the ops
  // after it as unreachable.
  function.walk([&](Block *block) {
    if (block->getParentOp() != function)
      dropAfterCertainFault(*block);
  });
}

static bool isLoop(Operation *op) {
  return isa<LoopLikeOpInterface, linalg::LinalgOp, tensor::GenerateOp>(op);
}

/// Returns the loops inside `root` that hold no other.
static SmallVector<Operation *> findInnermostLoops(Operation *root) {
  SmallVector<Operation *> loops;
  Operation *last = nullptr;
  root->walk([&](Operation *op) {
    if (op == root || !isLoop(op))
      return;
    if (!last || !op->isAncestor(last))
      loops.push_back(op);
    last = op;
  });
  return loops;
}

/// Erases what only checks used. It would keep the body of a linalg op from
/// being fused.
static void eraseDeadOps(Operation *root) {
  root->walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (op != root && op->getNumRegions() == 0 && isOpTriviallyDead(op))
      op->erase();
  });
}

namespace {
struct HoistChecksPass final
    : kerf::impl::HoistChecksPassBase<HoistChecksPass> {
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      decideChecks(function);
      for (Operation &op : function.getOps()) {
        if (op.getNumRegions() == 0)
          continue;
        // To try every loop would take quadratic time in their depth.
        if (failed(rehearseChecks(&op)))
          for (Operation *loop : findInnermostLoops(&op))
            (void)rehearseChecks(loop);
        eraseDeadOps(&op);
      }
    }
  }
};
} // namespace
