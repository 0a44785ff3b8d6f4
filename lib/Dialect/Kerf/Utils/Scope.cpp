//===- Scope.cpp - The part of a host's IR that Kerf works on -------------===//

#include "Dialect/Kerf/Utils/Scope.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;

static bool hasSkipAttr(Operation *op) { return op->hasAttr("kerf.skip"); }

bool kerf::isSkipped(Operation *op) {
  while (op && !hasSkipAttr(op))
    op = op->getParentOp();
  return op != nullptr;
}

/// Returns true if the regions of `op` run where `op` itself does. An op that
/// is neither control flow nor a container may be some host's kernel launch.
/// Dialects go by name, so that Kerf need not link them.
static bool staysOnHost(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  if (llvm::is_contained({"acc", "gpu", "spirv"}, dialect))
    return false;
  if (dialect == "omp")
    return op->getName().stripDialect() != "target";
  // A mapping hands the iterations of a loop to a device's threads.
  if (auto mapping = op->getAttrOfType<ArrayAttr>("mapping");
      dialect == "scf" && mapping && !mapping.empty())
    return false;
  return isa<FunctionOpInterface, LoopLikeOpInterface, ModuleOp,
             RegionBranchOpInterface>(op);
}

static void walkRegions(Operation *op, function_ref<void(Operation *)> visit) {
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      for (Operation &nested : llvm::make_early_inc_range(block)) {
        if (hasSkipAttr(&nested))
          continue;
        if (nested.getNumRegions() != 0 && staysOnHost(&nested))
          walkRegions(&nested, visit);
        visit(&nested);
      }
    }
  }
}

void kerf::walkHostOps(Operation *root, function_ref<void(Operation *)> visit) {
  for (Operation *op = root; op; op = op->getParentOp())
    if (hasSkipAttr(op) || !staysOnHost(op))
      return;
  walkRegions(root, visit);
}
