//===- Calls.cpp - Inlines the front ends' calls --------------------------===//

#include "Dialect/Kerf/Utils/Inline.h"
#include "Import/ModuleImporter.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

static bool areCastable(TypeRange from, TypeRange to) {
  return llvm::equal(from, to, [](Type lhs, Type rhs) {
    return lhs == rhs || tensor::CastOp::areCastCompatible(lhs, rhs);
  });
}

/// Returns the functions that have a foreign op, or that call one which has.
static DenseSet<Operation *> findForeignFunctions(ModuleOp module,
                                                  const SymbolTable &symbols) {
  SetVector<Operation *> found;
  DenseMap<Operation *, SmallVector<Operation *>> callers;
  for (auto function : module.getOps<func::FuncOp>())
    function.walk([&](Operation *op) {
      if (isForeign(op))
        found.insert(function);
      else if (auto call = dyn_cast<func::CallOp>(op))
        callers[symbols.lookup(call.getCallee())].push_back(function);
    });
  for (size_t i = 0; i < found.size(); ++i)
    found.insert_range(callers[found[i]]);
  return {found.begin(), found.end()};
}

/// Returns the function that `op` is certain to call, if any.
static CallSite findCall(Operation *op, const SymbolTable &symbols) {
  if (auto call = dyn_cast<func::CallOp>(op))
    return {symbols.lookup<func::FuncOp>(call.getCallee()), op->getOperands()};
  OpRecord::FindCall find = getRecord(op).findCall;
  if (!find)
    return {};
  ForeignOp call(op);
  auto [symbol, arguments] = find(call);
  if (!symbol || call.findUnheeded())
    return {};
  return {symbols.lookup<func::FuncOp>(symbol.getAttr()), arguments};
}

LogicalResult kerf::inlineCalls(ModuleOp module) {
  SymbolTable symbols(module);
  DenseSet<Operation *> foreign = findForeignFunctions(module, symbols);
  auto resolve = [&](Operation *op) -> std::optional<CallSite> {
    auto [callee, arguments] = findCall(op, symbols);
    if (!callee || !callee.getBody().hasOneBlock() ||
        !isa<func::ReturnOp>(callee.front().back()) ||
        op == &op->getBlock()->back() ||
        !areCastable(arguments.getTypes(), callee.getArgumentTypes()) ||
        !areCastable(callee.getResultTypes(), op->getResultTypes()) ||
        !(isForeign(op) || foreign.contains(callee)))
      return std::nullopt;
    return CallSite{callee, arguments};
  };
  return inlineIntoPublic(module, resolve, /*notesCallSites=*/false);
}
