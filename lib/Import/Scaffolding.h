//===- Scaffolding.h - Ops to erase once unused -----------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_SCAFFOLDING_H
#define KERF_LIB_IMPORT_SCAFFOLDING_H

#include "mlir/IR/Builders.h"

namespace mlir::kerf {

/// The ops that an import has replaced, or has created in case they are needed.
/// All stay until the end, so that no value is ever stale.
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
