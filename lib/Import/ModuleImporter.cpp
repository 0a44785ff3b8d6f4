//===- ModuleImporter.cpp - Imports ops in order --------------------------===//

#include "Import/ModuleImporter.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Import/Constants.h"
#include "Import/Indices/Progression.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::kerf;

FrontEnds kerf::getFrontEnds(bool isStandalone, bool keepViews) {
  FrontEnds frontEnds;
  frontEnds.isStandalone = isStandalone;
  addOnnx(frontEnds);
  addStableHLO(frontEnds);
  addTensor(frontEnds, keepViews);
  addTensorFlow(frontEnds);
  addTFLite(frontEnds);
  addTosa(frontEnds);
  return frontEnds;
}

static SmallVector<Operation *> getOpsInOrder(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  return ops;
}

LogicalResult ModuleImporter::run() {
  bool isValid = true;
  SmallVector<Operation *> ops = getOpsInOrder(module);
  SmallVector<Operation *> postponed;
  for (Operation *op : ops) {
    if (computesDynamicProgression(evaluator, op))
      postponed.push_back(op);
    else
      isValid &= succeeded(import(op));
  }
  // What no gather has taken over is data, such as the positions in a mask.
  SetVector<Operation *> absorbed = scaffolding.findUnused(module);
  for (Operation *op : postponed)
    if (!absorbed.contains(op))
      isValid &= succeeded(import(op));
  if (frontEnds.isStandalone) {
    for (Operation *op : ops)
      if (!scaffolding.contains(op))
        supersedeArithmetic(op);
    explainDeclined();
  }
  SetVector<Operation *> unused = scaffolding.findUnused(module);
  for (Operation *op : ops)
    if (scaffolding.contains(op) && !unused.contains(op))
      for (OpResult result : op->getResults())
        replaceForRemainingUsers(result);
  refineSignatures();
  scaffolding.eraseUnused(module);
  return success(isValid);
}

LogicalResult ModuleImporter::import(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (frontEnds.isStandalone && frontEnds.markers.contains(name))
    scaffolding.add(op);
  if (frontEnds.constants.contains(name) && op->getNumRegions() == 0 &&
      op != &op->getBlock()->back())
    scaffolding.add(op);
  auto [import, role] = findImport(op);
  if (!import)
    return success();
  LogicalResult result =
      OpImporter(op, role, evaluator).run(import, scaffolding);
  if (role == Role::DataOrIndex && !scaffolding.contains(op))
    declined.push_back(op);
  evaluator.trim();
  return result;
}

std::pair<FrontEnds::Import, OpImporter::Role>
ModuleImporter::findImport(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (FrontEnds::Import import = frontEnds.slices.lookup(name))
    return {import, Role::Slice};
  FrontEnds::Import import = frontEnds.dataOps.lookup(name);
  // The body of a reduction or a scatter is read as it is.
  if (!import || !frontEnds.isStandalone ||
      !op->getParentOfType<func::FuncOp>() ||
      frontEnds.isForeign(op->getParentOp()) || isScalarArithmetic(op))
    return {frontEnds.glue.lookup(name), Role::Glue};
  return {import, evaluator.isArithmetic(op) ? Role::DataOrIndex : Role::Data};
}

/// Returns true if `op` computes an integer, or a few whose number only their
/// evaluation shows. Those need no buffer.
bool ModuleImporter::isScalarArithmetic(Operation *op) {
  if (op->getNumResults() != 1 || !evaluator.isArithmetic(op))
    return false;
  Value value = op->getResult(0);
  auto type = dyn_cast<TensorType>(value.getType());
  return type && isScalarInteger(type.getElementType()) &&
         !(type.hasStaticShape() && type.getRank() != 0) &&
         evaluator.isComputed(value) &&
         evaluator.evaluate(value)->elements.size() <= kMaxRank;
}

/// Takes over arithmetic that no slice has asked for. A scalar integer may be
/// an index in the function that it is passed to. And arithmetic that is left
/// before an unknown op would be blamed in its place.
void ModuleImporter::supersedeArithmetic(Operation *op) {
  if (!evaluator.isArithmetic(op) || frontEnds.isForeign(op->getParentOp()))
    return;
  for (Value value : op->getResults())
    if (isa<TensorType>(value.getType()) && evaluator.isComputed(value))
      evaluator.supersede(value);
  evaluator.trim();
}

void ModuleImporter::explain(Operation *op) {
  (void)OpImporter(op, Role::Data, evaluator)
      .run(frontEnds.dataOps.at(op->getName().getStringRef()), scaffolding);
}

bool ModuleImporter::importAlone(Operation *op) {
  (void)import(op);
  if (scaffolding.contains(op) ||
      (op->getNumResults() == 1 && evaluator.isComputed(op->getResult(0))))
    return true;
  if (!declined.empty() && declined.back() == op)
    explain(op);
  return false;
}

/// Explains the failed imports of the ops that have been no index.
void ModuleImporter::explainDeclined() {
  SetVector<Operation *> unused = scaffolding.findUnused(module);
  for (Operation *op : declined)
    if (!scaffolding.contains(op) &&
        !llvm::all_of(op->getUsers(),
                      [&](Operation *user) { return unused.contains(user); }))
      explain(op);
}

/// Gives an upstream form of a constant, or of arithmetic that has also
/// served as an index, to the users that no front end will lower.
void ModuleImporter::replaceForRemainingUsers(OpResult value) {
  Operation *op = value.getOwner();
  auto type = dyn_cast<TensorType>(value.getType());
  if (!type || (!frontEnds.isForeign(op) && !isa<func::CallOp>(op)))
    return;
  auto isNative = [&](OpOperand &use) {
    return !frontEnds.isForeign(use.getOwner());
  };
  auto remains = [&](OpOperand &use) {
    return isNative(use) ||
           (frontEnds.isStandalone && !scaffolding.contains(use.getOwner()));
  };
  OpBuilder builder(op, &scaffolding);
  if (frontEnds.constants.contains(op->getName().getStringRef())) {
    if (llvm::none_of(value.getUses(), isNative))
      return;
    if (DenseElementsAttr constant = readConstant(frontEnds, value))
      value.replaceUsesWithIf(
          createConstant(frontEnds, builder, op->getLoc(), constant, type),
          isNative);
    return;
  }
  if (!evaluator.isSuperseded(value) || llvm::none_of(value.getUses(), remains))
    return;
  ScalarBuilder scalars(builder, op->getLoc());
  Scalar isDefined = scalars.areDefined(evaluator.evaluate(value)->elements);
  if (!isDefined.getConstant() || isDefined.getConstant()->isZero())
    createCheck(builder, op->getLoc(),
                scalars.toValue(isDefined, builder.getI1Type()),
                Fault::AssertionFailed, "a value" + kIsUndefined);
  value.replaceUsesWithIf(
      castTensor(builder, evaluator.materialize(value), type), remains);
}

/// Returns the symbols whose users depend on their types.
DenseSet<StringAttr> ModuleImporter::findUsedSymbols() {
  DenseSet<StringAttr> names;
  module.walk([&](SymbolUserOpInterface user) {
    user->getAttrDictionary().walk(
        [&](SymbolRefAttr symbol) { names.insert(symbol.getLeafReference()); });
  });
  return names;
}

/// Gives a rank to the results of each function that nothing calls.
void ModuleImporter::refineSignatures() {
  DenseSet<StringAttr> used = findUsedSymbols();
  module.walk([&](func::ReturnOp op) {
    auto function = cast<func::FuncOp>(op->getParentOp());
    if (!function.getBody().hasOneBlock() ||
        used.contains(function.getSymNameAttr()))
      return;
    for (OpOperand &result : op->getOpOperands())
      if (isa<UnrankedTensorType>(result.get().getType()) &&
          (frontEnds.isStandalone ||
           scaffolding.contains(result.get().getDefiningOp())))
        result.set(lookThroughCasts(result.get()));
    function.setType(function.getFunctionType().clone(
        function.getArgumentTypes(), op.getOperandTypes()));
  });
}
