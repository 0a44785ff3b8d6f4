//===- Indices.cpp - Index arithmetic that allows work in place -----------===//
//
// Bufferization computes a tensor in its place only if the indices of that
// place are known by then, and if a slice and its update have the very same
// ones. A general CSE would see to the latter, but it also merges a host's
// fills and empty tensors, which then no longer work in place.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "Dialect/Kerf/Utils/Scope.h"
#include "Fuse/Stages.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

#include <unordered_map>

using namespace mlir;
using namespace mlir::kerf;

static bool isArithmetic(Operation &op) {
  return op.getNumRegions() == 0 && op.getNumResults() == 1 &&
         op.getResult(0).getType().isIntOrIndex() && isMemoryEffectFree(&op);
}

/// Merges the equal ops of `block` that are not among `others`.
static void mergeArithmetic(Block &block, const DenseSet<Operation *> &others) {
  std::unordered_map<size_t, Operation *> known;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (!isArithmetic(op) || others.contains(&op))
      continue;
    size_t hash = OperationEquivalence::computeHash(
        &op, OperationEquivalence::directHashValue,
        OperationEquivalence::ignoreHashValue,
        OperationEquivalence::IgnoreLocations);
    auto [earlier, isNew] = known.try_emplace(hash, &op);
    if (!isNew &&
        OperationEquivalence::isEquivalentTo(
            earlier->second, &op, OperationEquivalence::IgnoreLocations)) {
      op.replaceAllUsesWith(earlier->second);
      op.erase();
    }
  }
}

/// Collects the arithmetic that has to move for `value` to be known before
/// `position`. Fails if more than that would.
static LogicalResult findLateOps(Value value, Operation *position,
                                 DenseSet<Operation *> &late) {
  for (SmallVector<Value> pending{value}; !pending.empty();) {
    Operation *op = pending.pop_back_val().getDefiningOp();
    if (!op || op->getBlock() != position->getBlock() ||
        op->isBeforeInBlock(position) || !late.insert(op).second)
      continue;
    if (!isArithmetic(*op) || !isAlwaysSafe(op) || isSkipped(op))
      return failure();
    llvm::append_range(pending, op->getOperands());
  }
  return success();
}

LogicalResult kerf::hoistIndices(ArrayRef<OpFoldResult> indices,
                                 Operation *first, Operation *last) {
  SmallVector<Value> needed;
  for (OpFoldResult index : indices)
    if (auto value = dyn_cast<Value>(index))
      needed.push_back(value);

  // Any check on the way may be one that the indices rely on.
  DenseSet<Operation *> late;
  bool followsEffect = false;
  bool isConstant = getConstantIntValues(indices).has_value();
  for (Operation *op = first; op != last && !isConstant;
       op = op->getNextNode()) {
    if (auto check = dyn_cast<cf::AssertOp>(op); check && !followsEffect) {
      late.insert(check);
      needed.push_back(check.getArg());
    } else if (contains(op, llvm::IsaPred<cf::AssertOp>)) {
      return failure();
    } else {
      followsEffect |= !isMemoryEffectFree(op);
    }
  }
  for (Value value : needed)
    if (failed(findLateOps(value, first, late)))
      return failure();
  SmallVector<Operation *> ordered(late.begin(), late.end());
  llvm::sort(ordered, std::mem_fn(&Operation::isBeforeInBlock));
  for (Operation *op : ordered)
    op->moveBefore(first);
  return success();
}

/// Lets `--eliminate-empty-tensors` compute the value of an update in its
/// place.
static void hoistAboveSource(tensor::InsertSliceOp op) {
  if (!continuesChain(op.getSourceMutable()))
    return;
  Block *block = op->getBlock();
  SmallVector<OpOperand *> starts =
      ChainFinder().findStarts(op.getSource(), block);
  if (starts.empty() || !isFreshStart(starts.front()))
    return;
  Operation *first = block->findAncestorOpInBlock(*starts.front()->getOwner());
  (void)hoistIndices(getAsOpFoldResult(op->getOperands().drop_front(2)), first,
                     op);
}

SmallVector<Operation *>
kerf::resolveForBufferization(ArrayRef<Operation *> slices) {
  SetVector<Block *> blocks;
  DenseSet<Operation *> others;
  for (Operation *slice : slices)
    if (blocks.insert(slice->getBlock()))
      for (Operation &op : *slice->getBlock())
        if (!isKerfOp(&op) || isSkipped(&op))
          others.insert(&op);
  for (Operation *slice : slices)
    resolveSlices(slice);

  SmallVector<Operation *> resolved;
  for (Block *block : blocks) {
    mergeArithmetic(*block, others);
    for (Operation &op : *block)
      if (isa<BroadcastOp, ScatterOp, tensor::InsertSliceOp, WindowOp>(op) &&
          !others.contains(&op))
        resolved.push_back(&op);
  }
  for (Operation *op : resolved)
    if (auto insertion = dyn_cast<tensor::InsertSliceOp>(op))
      hoistAboveSource(insertion);
  return resolved;
}
