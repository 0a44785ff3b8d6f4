//===- Import.cpp - Other dialects' slices become Kerf's ------------------===//

#include "Conversion/Import/Constants.h"
#include "Conversion/Import/OpImporter.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Reshape.h"
#include "kerf/Conversion/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_IMPORTPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static SmallVector<Operation *> getOpsInOrder(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  return ops;
}

namespace {
/// The walk is in order, and not a pattern driver's: a refined type has to
/// reach the users first, and ops that stay must not be folded or moved.
class ModuleImporter {
public:
  ModuleImporter(ModuleOp module, const FrontEnds &frontEnds)
      : module(module), frontEnds(frontEnds),
        evaluator(frontEnds, scaffolding, module.getContext()) {}

  LogicalResult run() {
    bool isValid = true;
    SmallVector<Operation *> ops = getOpsInOrder(module);
    for (Operation *op : ops)
      isValid &= succeeded(import(op));
    SetVector<Operation *> unused = scaffolding.findUnused(module);
    for (Operation *op : ops)
      if (!unused.contains(op))
        replaceForNativeUsers(op);
    refineSignatures();
    scaffolding.eraseUnused(module);
    return success(isValid);
  }

private:
  LogicalResult import(Operation *op) {
    StringRef name = op->getName().getStringRef();
    if (frontEnds.constants.contains(name) && op->getNumRegions() == 0 &&
        op != &op->getBlock()->back())
      scaffolding.add(op);
    bool isSlice = frontEnds.slices.contains(name);
    FrontEnds::Import import =
        (isSlice ? frontEnds.slices : frontEnds.glue).lookup(name);
    if (!import)
      return success();
    LogicalResult result =
        OpImporter(op, isSlice, evaluator).run(import, scaffolding);
    evaluator.trim();
    return result;
  }

  /// Gives the users that are no front end's an upstream form of a constant, or
  /// of arithmetic that has also served as an index.
  void replaceForNativeUsers(Operation *op) {
    auto isNative = [&](OpOperand &use) {
      return !frontEnds.isForeign(use.getOwner());
    };
    if (!scaffolding.contains(op) || !frontEnds.isForeign(op) ||
        op->getNumResults() != 1 || llvm::none_of(op->getUses(), isNative))
      return;
    Value value = op->getResult(0);
    auto type = dyn_cast<TensorType>(value.getType());
    if (!type)
      return;
    OpBuilder builder(op, &scaffolding);
    if (DenseElementsAttr constant = readConstant(frontEnds, value))
      value.replaceUsesWithIf(
          createConstant(builder, op->getLoc(), constant, type), isNative);
    else if (evaluator.isSuperseded(value))
      value.replaceUsesWithIf(
          castTensor(builder, evaluator.materialize(value), type), isNative);
  }

  /// Returns the symbols whose users depend on their types.
  DenseSet<StringAttr> findUsedSymbols() {
    DenseSet<StringAttr> names;
    module.walk([&](SymbolUserOpInterface user) {
      user->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
        names.insert(symbol.getLeafReference());
      });
    });
    return names;
  }

  /// Gives a rank to the results of each function that nothing calls.
  void refineSignatures() {
    DenseSet<StringAttr> used = findUsedSymbols();
    module.walk([&](func::ReturnOp op) {
      auto function = cast<func::FuncOp>(op->getParentOp());
      if (!function.getBody().hasOneBlock() ||
          used.contains(function.getSymNameAttr()))
        return;
      for (OpOperand &result : op->getOpOperands())
        if (isa<UnrankedTensorType>(result.get().getType()) &&
            scaffolding.contains(result.get().getDefiningOp()))
          result.set(lookThroughCasts(result.get()));
      function.setType(function.getFunctionType().clone(
          function.getArgumentTypes(), op.getOperandTypes()));
    });
  }

  ModuleOp module;
  const FrontEnds &frontEnds;
  Scaffolding scaffolding;
  IndexEvaluator evaluator;
};

struct ImportPass final : kerf::impl::ImportPassBase<ImportPass> {
  using Base::Base;

  void runOnOperation() override {
    FrontEnds frontEnds;
    addOnnx(frontEnds);
    addStableHLO(frontEnds);
    addTensor(frontEnds, keepViews);
    addTensorFlow(frontEnds);
    addTFLite(frontEnds);
    addTosa(frontEnds);
    if (failed(ModuleImporter(getOperation(), frontEnds).run()))
      signalPassFailure();
  }
};
} // namespace
