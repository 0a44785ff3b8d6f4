//===- Scaffolding.h - Ops to erase once unused -----------------*- C++ -*-===//
//
// An import replaces ops, and creates others that may turn out not to be
// needed. Erasing one at once could leave a stale value in an analysis. So they
// are all collected here as scaffolding, and the unused ones are erased at the
// end.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_SCAFFOLDING_H
#define KERF_LIB_IMPORT_SCAFFOLDING_H

#include "mlir/IR/Builders.h"

namespace mlir::kerf {

class Scaffolding final : public OpBuilder::Listener {
public:
  void add(Operation *op) { ops.insert(op); }
  bool contains(Operation *op) const { return ops.contains(op); }

  /// Returns the scaffolding inside `root` that nothing else uses, with each op
  /// after its users.
  SetVector<Operation *> findUnused(Operation *root) const;

  /// Erases those ops, and ends the use of the scaffolding.
  void eraseUnused(Operation *root);

private:
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override;

  DenseSet<Operation *> ops;
};

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_SCAFFOLDING_H
