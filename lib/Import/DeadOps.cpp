//===- DeadOps.cpp - Front ends' ops that nothing needs -------------------===//
//
// Upstream erases no unregistered op, as it cannot know its effects. Here a
// front end's op counts as free of effects if it takes and gives only numbers,
// unless its dialect's record lists it as having one.
//
//===----------------------------------------------------------------------===//

#include "Import/ModuleImporter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace mlir::kerf;

/// Resources, references, tokens and strings may all stand for state.
static bool isPlainData(Type type) {
  Type element = getElementTypeOrSelf(type);
  return !isa<BaseMemRefType>(type) &&
         (element.isIntOrIndexOrFloat() ||
          isa<ComplexType, NoneType, quant::QuantizedType>(element));
}

namespace {
/// What an op does, together with the ops inside it and the functions it names.
struct Summary {
  bool hasEffect = false;
  bool isUnwanted = false;

  void include(Summary other) {
    hasEffect |= other.hasEffect;
    isUnwanted |= other.isUnwanted;
  }
};

class Summarizer {
public:
  explicit Summarizer(function_ref<bool(Operation *)> isUnwanted)
      : isUnwanted(isUnwanted) {}

  Summary summarize(Operation *op) {
    // A function that reaches itself finds this first entry.
    if (auto [it, isNew] = summaries.try_emplace(op, Summary{true, false});
        !isNew)
      return it->second;
    Summary summary{hasOwnEffect(op), isUnwanted(op)};
    for (Region &region : op->getRegions())
      for (Operation &inner : region.getOps())
        summary.include(summarize(&inner));
    op->getAttrDictionary().walk([&](SymbolRefAttr name) {
      auto callee = symbols.lookupNearestSymbolFrom<func::FuncOp>(op, name);
      summary.include(callee && !callee.isExternal() ? summarize(callee)
                                                     : Summary{true, false});
    });
    return summaries[op] = summary;
  }

private:
  bool hasOwnEffect(Operation *op) const {
    if (isa<func::CallOp, func::FuncOp>(op) ||
        op->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
      return false;
    if (op->isRegistered() && isMemoryEffectFree(op))
      return false;
    const DialectRecord *dialect = getDialectRecord(op);
    if (!dialect)
      return true;
    // But for a terminator, an op without results is there for its effect.
    if (op->getNumResults() == 0)
      return op != &op->getBlock()->back();
    StringRef name = op->getName().getStringRef();
    return !llvm::all_of(op->getOperandTypes(), isPlainData) ||
           !llvm::all_of(op->getResultTypes(), isPlainData) ||
           isSet(op, dialect->effectFlag) ||
           llvm::any_of(dialect->effectful, [&](StringRef prefix) {
             return name.starts_with(prefix);
           });
  }

  function_ref<bool(Operation *)> isUnwanted;
  DenseMap<Operation *, Summary> summaries;
  SymbolTableCollection symbols;
};
} // namespace

void kerf::eraseDeadOps(ModuleOp module,
                        function_ref<bool(Operation *)> isUnwanted) {
  // In this order, an op comes before those inside it and after its operands.
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->getNumResults() != 0)
      ops.push_back(op);
  });
  if (llvm::none_of(ops, isUnwanted))
    return;

  Summarizer summarizer(isUnwanted);
  DenseSet<Operation *> dead;
  // A use inside a region belongs to the op beside the definition.
  auto getUsers = [](Operation *op) {
    return llvm::map_range(op->getUsers(), [op](Operation *user) {
      return op->getBlock()->findAncestorOpInBlock(*user);
    });
  };
  for (Operation *op : llvm::reverse(ops))
    if (op != &op->getBlock()->back() &&
        llvm::all_of(getUsers(op),
                     [&](Operation *user) { return dead.contains(user); }) &&
        !summarizer.summarize(op).hasEffect)
      dead.insert(op);

  DenseSet<Operation *> doomed;
  for (Operation *op : ops) {
    if (dead.contains(op) && summarizer.summarize(op).isUnwanted)
      doomed.insert(op);
    if (doomed.contains(op))
      doomed.insert_range(getUsers(op));
  }
  for (Operation *op : llvm::reverse(ops))
    if (doomed.contains(op))
      op->erase();
}
