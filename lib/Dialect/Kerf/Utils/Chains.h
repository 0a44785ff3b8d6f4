//===- Chains.h - Where a tensor may be computed ----------------*- C++ -*-===//
//
// A chain is a series of ops, each of which updates the result of the one
// before. All can work in one buffer. So if the first is given a destination,
// the last tensor arrives there without a copy.
//
// One-Shot Bufferize does not see that a store writes to its memref, nor that
// the memref is read afterwards. It may leave a live value there for the store
// to overwrite, or update the stored value in place. So a chain is only safe if
// each of its values is dead by the time that the next is written.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_CHAINS_H
#define KERF_LIB_DIALECT_KERF_UTILS_CHAINS_H

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/IR/Dominance.h"

namespace mlir::kerf {

/// Returns the operand whose buffer `result` takes over, with the same extents.
OpOperand *getTiedOperand(OpResult result);

/// Returns the `tensor.extract_slice` of just the elements that `insertion`
/// replaces, if there is one. What is computed there needs no copy.
Operation *getMatchingView(Operation *insertion);

/// Returns true if no result can take over the buffer of `use`, or view it.
bool isOnlyRead(OpOperand &use);

/// Returns true if some op may write to the buffer of `tensor`.
bool isUpdated(Value tensor);

/// Returns true if the buffer of `use` may get to where it is taken for dense.
/// Bufferization does that to a view with gaps, if strides are dynamic.
bool mayPassForDense(OpOperand *use);

/// Returns true if all that works in the buffer of `use` is known to do so on a
/// view with gaps too, without a copy.
bool worksOnAnyView(OpOperand *use);

/// Returns true if the value of `link` is computed by an op, and is dead after
/// the op that `link` belongs to.
bool continuesChain(OpOperand &link);

/// Returns true if every chain that may lead to the tensor of `store` is safe
/// to compute in its memref. It follows all ops that upstream's pass might.
bool hasOnlySafeChains(bufferization::MaterializeInDestinationOp store);

/// Finds the starts of chains: the operands to replace with a destination. It
/// changes no IR, which keeps the order of ops cheap to ask for.
class ChainFinder {
public:
  /// Finds the chain of `value`, among the ops of `block` that come after all
  /// of `needed`, and not before `check`. It has a start in each branch of an
  /// `scf.if`. A value is in one chain at most.
  SmallVector<OpOperand *> findStarts(Value value, Block *block,
                                      ValueRange needed = {},
                                      Operation *check = nullptr);

private:
  SmallVector<OpOperand *> findStartsInBranches(OpResult result);

  DominanceInfo dominance;
  DenseSet<Value> joined;
};

/// Moves a chain to the tensor that `createDest` gives. A fill at its start is
/// repeated there, and other old contents are copied if `isRead`, which may be
/// null if all starts are fresh.
void startChain(ArrayRef<OpOperand *> starts,
                function_ref<Value(OpBuilder &)> createDest,
                function_ref<bool(OpOperand &)> isRead = nullptr);

/// Returns true if `startChain` would copy nothing for `start`.
bool isFreshStart(OpOperand *start);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_CHAINS_H
