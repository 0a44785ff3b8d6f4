//===- ModuleImporter.h - Imports ops in order ------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MODULEIMPORTER_H
#define KERF_LIB_IMPORT_MODULEIMPORTER_H

#include "Import/OpImporter.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// The walk is in order, and not a pattern driver's: a refined type has to
/// reach the users first, and ops that stay must not be folded or moved.
class ModuleImporter {
public:
  ModuleImporter(ModuleOp module, const FrontEnds &frontEnds)
      : module(module), frontEnds(frontEnds),
        evaluator(frontEnds, scaffolding, module.getContext()) {}

  /// Imports all of the module. Fails if a slice is malformed.
  LogicalResult run();

  /// Imports one op, and erases nothing. Returns true if `run` would leave
  /// nothing of it.
  bool importAlone(Operation *op);

  IndexEvaluator &getEvaluator() { return evaluator; }

private:
  using Role = OpImporter::Role;

  LogicalResult import(Operation *op);
  std::pair<FrontEnds::Import, Role> findImport(Operation *op);
  bool isScalarArithmetic(Operation *op);
  void supersedeArithmetic(Operation *op);
  /// Repeats a failed import aloud.
  void explain(Operation *op);
  void explainDeclined();
  void replaceForRemainingUsers(OpResult value);
  DenseSet<StringAttr> findUsedSymbols();
  void refineSignatures();

  ModuleOp module;
  const FrontEnds &frontEnds;
  /// The data ops that could not be imported, and have not said why.
  SmallVector<Operation *> declined;
  Scaffolding scaffolding;
  IndexEvaluator evaluator;
};

/// Returns the ops of all front ends. The flags are those of `--kerf-import`.
FrontEnds getFrontEnds(bool isStandalone, bool keepViews);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MODULEIMPORTER_H
