//===- ModuleImporter.cpp - Imports the ops of a module -------------------===//

#include "Import/ModuleImporter.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Import/Indices/Progression.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::kerf;

static SmallVector<Operation *> getOpsInOrder(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  return ops;
}

LogicalResult ModuleImporter::run() {
  bool isValid = true;
  SmallVector<Operation *> ops = getOpsInOrder(module);
  SmallVector<Operation *> postponed;
  // A gather has to find the steps that lead to its indices as they are.
  for (Operation *op : ops) {
    if (computesDynamicProgression(evaluator, op))
      postponed.push_back(op);
    else
      isValid &= succeeded(import(op));
  }
  // Steps that led to no gather compute data, such as the positions in a mask.
  SetVector<Operation *> absorbed = scaffolding.findUnused(module);
  for (Operation *op : postponed)
    if (!absorbed.contains(op))
      isValid &= succeeded(import(op));
  if (isStandalone) {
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
  const OpRecord &record = getRecord(op);
  if (isStandalone && record.isMarker)
    scaffolding.add(op);
  if (record.readValue && op->getNumRegions() == 0 &&
      op != &op->getBlock()->back())
    scaffolding.add(op);
  auto [import, role] = findImport(op);
  if (!import)
    return success();
  LogicalResult result =
      OpImporter(op, role, evaluator, isTrial).run(import, scaffolding);
  if (role == Role::DataOrIndex && !scaffolding.contains(op))
    declined.push_back(op);
  evaluator.trim();
  return result;
}

std::pair<const OpImport &, OpImporter::Role>
ModuleImporter::findImport(Operation *op) {
  const OpRecord &record = getRecord(op);
  // The body of a reduction or a scatter is read as it is.
  if (!record.dataImport || !isStandalone ||
      !op->getParentOfType<func::FuncOp>() || isForeign(op->getParentOp()) ||
      isScalarArithmetic(op))
    return {record.import, record.isSlice ? Role::Slice : Role::Glue};
  return {record.dataImport,
          record.evaluation ? Role::DataOrIndex : Role::Data};
}

/// Returns true if `op` computes one integer, or a short list whose type does
/// not state its length. Evaluating those is better than giving them a buffer.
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

/// Replaces arithmetic with its evaluation, although no slice has asked for it.
/// An integer may be an index in a function that it is passed to. And an error
/// about an unknown op should not blame the arithmetic before that op.
void ModuleImporter::supersedeArithmetic(Operation *op) {
  if (!evaluator.isArithmetic(op) || isForeign(op->getParentOp()))
    return;
  for (Value value : op->getResults())
    if (isa<TensorType>(value.getType()) && evaluator.isComputed(value))
      evaluator.supersede(value);
  evaluator.trim();
}

void ModuleImporter::explain(Operation *op) {
  (void)OpImporter(op, Role::Data, evaluator, isTrial)
      .run(getRecord(op).dataImport, scaffolding);
}

llvm::Error ModuleImporter::importAlone(Operation *op) {
  isTrial = true;
  std::string reason;
  ScopedDiagnosticHandler listener(op->getContext(), [&](Diagnostic &message) {
    if (message.getSeverity() != DiagnosticSeverity::Warning)
      reason = message.str();
  });
  (void)import(op);
  if (scaffolding.contains(op) ||
      (op->getNumResults() == 1 && evaluator.isComputed(op->getResult(0))))
    return llvm::Error::success();
  if (!declined.empty() && declined.back() == op)
    explain(op);
  return llvm::createStringError(reason);
}

/// Explains the failed imports of the ops that were not evaluated either.
void ModuleImporter::explainDeclined() {
  SetVector<Operation *> unused = scaffolding.findUnused(module);
  for (Operation *op : declined)
    if (!scaffolding.contains(op) &&
        !llvm::all_of(op->getUsers(),
                      [&](Operation *user) { return unused.contains(user); }))
      explain(op);
}

/// Gives an upstream form of a constant, or of arithmetic that has also served
/// as an index, to the users that no front end will lower.
void ModuleImporter::replaceForRemainingUsers(OpResult value) {
  Operation *op = value.getOwner();
  auto type = dyn_cast<TensorType>(value.getType());
  if (!type || (!isForeign(op) && !isa<func::CallOp>(op)))
    return;
  auto isNative = [](OpOperand &use) { return !isForeign(use.getOwner()); };
  auto remains = [&](OpOperand &use) {
    return isNative(use) ||
           (isStandalone && !scaffolding.contains(use.getOwner()));
  };
  OpBuilder builder(op, &scaffolding);
  if (getRecord(op).readValue) {
    if (llvm::none_of(value.getUses(), isNative))
      return;
    if (DenseElementsAttr constant = readConstant(value))
      value.replaceUsesWithIf(
          createConstant(builder, op->getLoc(), constant, type, isStandalone),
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
          (isStandalone || scaffolding.contains(result.get().getDefiningOp())))
        result.set(lookThroughCasts(result.get()));
    function.setType(function.getFunctionType().clone(
        function.getArgumentTypes(), op.getOperandTypes()));
  });
}
