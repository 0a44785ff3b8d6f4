//===- ModuleImporter.h - Imports the ops of a module -----------*- C++ -*-===//
//
// Ops are imported in order, and not by a pattern driver: a refined type has to
// reach its users first, and ops that stay must not be folded or moved. Nothing
// is erased before the end, since a later op may still have to follow the ops
// behind its indices.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_MODULEIMPORTER_H
#define KERF_LIB_IMPORT_MODULEIMPORTER_H

#include "Import/OpImporter.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace mlir::kerf {

class ModuleImporter {
public:
  ModuleImporter(ModuleOp module, ImportOptions options)
      : module(module), isStandalone(options.isStandalone),
        evaluator(options, scaffolding, module.getContext()) {}

  /// Imports all of the module. Fails if a slice is malformed.
  LogicalResult run();

  /// Imports one op on trial, which erases and prints nothing. Fails if `run`
  /// would leave something of it. The error is a clause such as "its axis is
  /// not a constant", or is empty if Kerf does not know the op.
  llvm::Error importAlone(Operation *op);

  IndexEvaluator &getEvaluator() { return evaluator; }

private:
  using Role = OpImporter::Role;

  LogicalResult import(Operation *op);
  std::pair<const OpImport &, Role> findImport(Operation *op);
  bool isScalarArithmetic(Operation *op);
  void supersedeArithmetic(Operation *op);
  /// Tries a failed import again, and now reports why it fails.
  void explain(Operation *op);
  void explainDeclined();
  void replaceForRemainingUsers(OpResult value);
  DenseSet<StringAttr> findUsedSymbols();
  void refineSignatures();

  ModuleOp module;
  bool isStandalone;
  bool isTrial = false;
  /// The data ops that could not be imported, and have not said why.
  SmallVector<Operation *> declined;
  Scaffolding scaffolding;
  IndexEvaluator evaluator;
};

/// Inlines the front ends' calls, and those of functions that hold their ops,
/// since even constant indices may be passed to a function. Private functions
/// that are no longer called are erased.
LogicalResult inlineCalls(ModuleOp module);

/// Erases each op for which `isUnwanted` holds, and each call that reaches one,
/// along with all that depends on it, if none of those has an effect or is
/// returned. Other unused ops stay, since they may be meant to fault.
void eraseDeadOps(ModuleOp module, function_ref<bool(Operation *)> isUnwanted);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MODULEIMPORTER_H
