//===- Calls.cpp - Inlines the front ends' calls --------------------------===//

#include "Import/Calls.h"
#include "Dialect/Kerf/Utils/Inline.h"
#include "Import/Constants.h"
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
                                                  const SymbolTable &symbols,
                                                  const FrontEnds &frontEnds) {
  SetVector<Operation *> found;
  DenseMap<Operation *, SmallVector<Operation *>> callers;
  for (auto function : module.getOps<func::FuncOp>())
    function.walk([&](Operation *op) {
      if (frontEnds.isForeign(op))
        found.insert(function);
      else if (auto call = dyn_cast<func::CallOp>(op))
        callers[symbols.lookup(call.getCallee())].push_back(function);
    });
  for (size_t i = 0; i < found.size(); ++i)
    found.insert_range(callers[found[i]]);
  return {found.begin(), found.end()};
}

/// Returns the function that `op` is certain to call, if any.
static CallSite findCall(Operation *op, const SymbolTable &symbols,
                         const FrontEnds &frontEnds) {
  StringRef name = op->getName().getStringRef();
  ValueRange arguments = op->getOperands();
  StringRef attribute;
  if (isa<func::CallOp>(op)) {
    attribute = "callee";
  } else if (name == "tf.PartitionedCall" ||
             name == "tf.StatefulPartitionedCall") {
    attribute = "f";
  } else if (name == "tf.If" && !arguments.empty()) {
    DenseElementsAttr condition = readConstant(frontEnds, arguments.front());
    if (!condition || condition.size() != 1 ||
        !condition.getElementType().isInteger(1))
      return {};
    attribute = condition.getSplatValue<bool>() ? "then_branch" : "else_branch";
    arguments = arguments.drop_front();
  } else {
    return {};
  }
  ForeignOp call(op, frontEnds);
  auto symbol = call.read<FlatSymbolRefAttr>(attribute);
  if (call.findUnheeded())
    return {};
  return {symbol ? symbols.lookup<func::FuncOp>(symbol.getAttr()) : nullptr,
          arguments};
}

LogicalResult kerf::inlineCalls(ModuleOp module, const FrontEnds &frontEnds) {
  SymbolTable symbols(module);
  DenseSet<Operation *> foreign =
      findForeignFunctions(module, symbols, frontEnds);
  auto resolve = [&](Operation *op) -> std::optional<CallSite> {
    auto [callee, arguments] = findCall(op, symbols, frontEnds);
    if (!callee || !callee.getBody().hasOneBlock() ||
        !isa<func::ReturnOp>(callee.front().back()) ||
        op == &op->getBlock()->back() ||
        !areCastable(arguments.getTypes(), callee.getArgumentTypes()) ||
        !areCastable(callee.getResultTypes(), op->getResultTypes()) ||
        !(frontEnds.isForeign(op) || foreign.contains(callee)))
      return std::nullopt;
    return CallSite{callee, arguments};
  };
  return inlineIntoPublic(module, resolve, /*notesCallSites=*/false);
}
