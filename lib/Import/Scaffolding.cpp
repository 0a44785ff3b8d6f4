//===- Scaffolding.cpp - Ops to erase once unused -------------------------===//

#include "Import/Scaffolding.h"

using namespace mlir;
using namespace mlir::kerf;

void Scaffolding::notifyOperationInserted(Operation *op,
                                          OpBuilder::InsertPoint) {
  if (op->getNumResults() != 0)
    add(op);
}

SetVector<Operation *> Scaffolding::findUnused(Operation *root) const {
  SetVector<Operation *> unused;
  SmallVector<Operation *> candidates;
  root->walk([&](Operation *op) {
    if (contains(op))
      candidates.push_back(op);
  });
  auto isUnused = [&](Operation *user) {
    return unused.contains(user) || unused.contains(user->getParentOp());
  };
  // An op is met after its users, unless the blocks are out of order.
  for (size_t known = ~size_t(0); known != unused.size();) {
    known = unused.size();
    for (Operation *op : llvm::reverse(candidates))
      if (!unused.contains(op->getParentOp()) &&
          llvm::all_of(op->getUsers(), isUnused))
        unused.insert(op);
  }
  return unused;
}

void Scaffolding::eraseUnused(Operation *root) {
  for (Operation *op : findUnused(root))
    op->erase();
  ops.clear();
}
