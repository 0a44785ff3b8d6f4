//===- Chains.cpp - Where a tensor may be computed ------------------------===//

#include "Dialect/Kerf/Utils/Chains.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::kerf;
using StoreOp = bufferization::MaterializeInDestinationOp;

OpOperand *kerf::getTiedOperand(OpResult result) {
  Operation *op = result.getOwner();
  if (auto cast = dyn_cast<tensor::CastOp>(op))
    return cast.getSource().getType().hasRank() ? &cast.getSourceMutable()
                                                : nullptr;
  if (auto update = dyn_cast<DestinationStyleOpInterface>(op))
    return isa<StoreOp>(op) ? nullptr : update.getTiedOpOperand(result);
  // An iteration may change dynamic extents.
  if (auto loop = dyn_cast<scf::ForOp>(op);
      loop && cast<ShapedType>(result.getType()).hasStaticShape())
    return loop.getTiedLoopInit(result);
  return nullptr;
}

/// Returns true if no result can take over the buffer of `use`, or view it.
static bool isOnlyRead(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto op = dyn_cast<DestinationStyleOpInterface>(user))
    return op.isDpsInput(&use);
  return isa<tensor::ConcatOp, tensor::DimOp, tensor::ExtractOp, tensor::PadOp,
             vector::TransferReadOp, WindowOp>(user);
}

/// Returns true if the value of `link` is only read besides, and unless `end`
/// is null, not after that op.
static bool isDeadAfter(OpOperand &link, Operation *end) {
  return llvm::all_of(link.get().getUses(), [&](OpOperand &use) {
    if (&use == &link || isa<tensor::DimOp>(use.getOwner()))
      return true;
    if (!isOnlyRead(use) || !end)
      return isOnlyRead(use);
    Operation *user = end->getBlock()->findAncestorOpInBlock(*use.getOwner());
    return user && !end->isBeforeInBlock(user);
  });
}

/// The others may have thousands of uses, and start no chain.
static bool isComputed(Value value) {
  Operation *op = value.getDefiningOp();
  return op && !isa<tensor::EmptyOp, bufferization::ToTensorOp>(op);
}

bool kerf::continuesChain(OpOperand &link) {
  Block *block = link.get().getParentBlock();
  return isComputed(link.get()) &&
         isDeadAfter(link, block->findAncestorOpInBlock(*link.getOwner()));
}

bool kerf::hasOnlySafeChains(StoreOp store) {
  SmallVector<OpOperand *> pending{&store.getSourceMutable()};
  auto addLinks = [&](Operation *user) {
    for (OpOperand &operand : user->getOpOperands())
      if (isa<TensorType>(operand.get().getType()) &&
          (!isOnlyRead(operand) || isa<tensor::InsertSliceOp>(user)))
        pending.push_back(&operand);
  };
  DenseSet<Operation *> visited;
  while (!pending.empty()) {
    OpOperand &link = *pending.pop_back_val();
    if (!isComputed(link.get()))
      continue;
    // What is stored stays in the memref, so it can be read later too.
    if (!isDeadAfter(link, link.getOwner() == store ? nullptr : store))
      return false;
    Operation *op = link.get().getDefiningOp();
    if (!visited.insert(op).second)
      continue;
    addLinks(op);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        if (block.mightHaveTerminator())
          addLinks(block.getTerminator());
  }
  return true;
}

SmallVector<OpOperand *> ChainFinder::findStarts(Value value, Block *block,
                                                 ValueRange needed,
                                                 Operation *check) {
  auto canJoin = [&](Operation *op) {
    auto isAtHand = [&](Value other) {
      return dominance.properlyDominates(other, op);
    };
    return op && op->getBlock() == block && llvm::all_of(needed, isAtHand) &&
           !(check && op->isBeforeInBlock(check));
  };
  SmallVector<OpOperand *> starts;
  while (canJoin(value.getDefiningOp()) && joined.insert(value).second) {
    auto result = cast<OpResult>(value);
    if (isa<scf::IfOp>(result.getOwner()) &&
        cast<ShapedType>(result.getType()).hasStaticShape())
      return findStartsInBranches(result);
    OpOperand *tied = getTiedOperand(result);
    if (!tied)
      break;
    if (!isa<tensor::CastOp>(result.getOwner()))
      starts = {tied};
    value = tied->get();
    if (!continuesChain(*tied))
      break;
  }
  return starts;
}

SmallVector<OpOperand *> ChainFinder::findStartsInBranches(OpResult result) {
  auto op = cast<scf::IfOp>(result.getOwner());
  SmallVector<OpOperand *> all;
  for (scf::YieldOp yield : {op.thenYield(), op.elseYield()}) {
    OpOperand &yielded = yield->getOpOperand(result.getResultNumber());
    SmallVector<OpOperand *> starts;
    if (continuesChain(yielded))
      starts = findStarts(yielded.get(), yield->getBlock());
    if (starts.empty())
      starts.push_back(&yielded);
    llvm::append_range(all, starts);
  }
  return all;
}
