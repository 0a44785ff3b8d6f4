//===- Stores.cpp - Keeps stores from overwriting live values -------------===//
//
// For a `restrict` store, `--eliminate-empty-tensors` puts the whole chain of
// ops that lead to the stored tensor in the memref. One-Shot Bufferize does not
// see that the store writes there, nor that the memref is read afterwards. So
// a chain that forks, as when a tensor is both returned and updated, is
// miscompiled.
//
//===----------------------------------------------------------------------===//

#include "Fuse/Stores.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns true if no result can take over the buffer of `use`.
static bool isOnlyRead(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto op = dyn_cast<DestinationStyleOpInterface>(user))
    return op.isDpsInput(&use);
  return isa<tensor::DimOp, tensor::ExtractOp>(user);
}

/// Appends the operands that may be computed in the buffer of `result`.
static void findPredecessors(OpResult result,
                             SmallVectorImpl<OpOperand *> &operands) {
  Operation *op = result.getOwner();
  auto addOperands = [&](Operation *user) {
    for (OpOperand &operand : user->getOpOperands())
      if (isa<TensorType>(operand.get().getType()) &&
          (!isOnlyRead(operand) || isa<tensor::InsertSliceOp>(user)))
        operands.push_back(&operand);
  };
  addOperands(op);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (block.mightHaveTerminator())
        addOperands(block.getTerminator());
}

static bool endsForkedChain(bufferization::MaterializeInDestinationOp store) {
  Block *block = store->getBlock();
  SmallVector<OpOperand *> pending{&store.getSourceMutable()};
  DenseSet<Operation *> visited;
  while (!pending.empty()) {
    OpOperand *link = pending.pop_back_val();
    auto result = dyn_cast<OpResult>(link->get());
    if (!result ||
        isa<tensor::EmptyOp, bufferization::ToTensorOp>(result.getOwner()))
      continue;
    auto isHarmless = [&](OpOperand &use) {
      if (&use == link || isa<tensor::DimOp>(use.getOwner()))
        return true;
      // What is stored stays in the memref, so it can be read later too.
      Operation *user = block->findAncestorOpInBlock(*use.getOwner());
      return isOnlyRead(use) && (link->getOwner() == store ||
                                 (user && user->isBeforeInBlock(store)));
    };
    if (!llvm::all_of(result.getUses(), isHarmless))
      return true;
    if (visited.insert(result.getOwner()).second)
      findPredecessors(result, pending);
  }
  return false;
}

void kerf::protectLiveValues(Operation *root) {
  root->walk([](Operation *op) {
    if (auto store = getAsStore(op); store && endsForkedChain(store))
      store.setRestrict(false);
  });
}
