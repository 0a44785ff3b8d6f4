//===- CheckCompilable.cpp - Names what cannot be compiled ----------------===//

#include "Backend/Export/Export.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/CountBytes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CHECKCOMPILABLEPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static bool hasElidedValue(Operation *op) {
  auto value = op->getAttrOfType<DenseResourceElementsAttr>("value");
  return value && !value.getRawHandle().getBlob();
}

static bool isCompilable(Operation *op) {
  if (hasElidedValue(op))
    return false;
  static constexpr StringLiteral kDialects[] = {
      "affine", "arith", "bufferization", "cf",   "complex",
      "index",  "kerf",  "linalg",        "math", "memref",
      "quant",  "scf",   "tensor",        "ub",   "vector"};
  return isa<func::CallOp, func::FuncOp, func::ReturnOp>(op) ||
         isSignCast(op) ||
         (op->isRegistered() &&
          llvm::is_contained(kDialects, op->getName().getDialectNamespace()));
}

/// Returns true if `op` is like a constant that only ops which cannot be
/// compiled use. Those are the cause, and they come later.
static bool staysForItsUsers(Operation *op) {
  return op->getNumOperands() == 0 && op->getNumRegions() == 0 &&
         !op->use_empty() && llvm::none_of(op->getUsers(), isCompilable);
}

/// Returns true if `op` is a script for the transform interpreter, or a module
/// of such scripts and the functions that they insert.
static bool isTransformScript(Operation &op) {
  auto module = dyn_cast<ModuleOp>(op);
  if (!module)
    return op.getName().getDialectNamespace() == "transform" && op.use_empty();
  return (module->hasAttr("transform.with_named_sequence") ||
          !module.getBody()->empty()) &&
         llvm::all_of(*module.getBody(), [](Operation &inner) {
           auto function = dyn_cast<func::FuncOp>(inner);
           return function ? function.isPrivate() : isTransformScript(inner);
         });
}

static LogicalResult refuse(Operation *op) {
  if (hasElidedValue(op))
    return emitError(op->getLoc())
           << "cannot compile '" << op->getName()
           << "': its value was elided when the file was printed";
  return emitError(op->getLoc())
         << "cannot compile '" << op->getName()
         << "': expected a slice, or an op of the tensor, arith, math, linalg "
            "or scf dialect";
}

static uint64_t countBytes(Type type) {
  if (!isa<RankedTensorType, MemRefType>(type))
    return 0;
  auto shaped = cast<ShapedType>(type);
  return countBytes(shaped.getShape(),
                    getElementBytes(shaped.getElementType()).value_or(1));
}

static LogicalResult checkType(Type type, Location loc) {
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding())
    return emitError(loc) << "expected a tensor without an encoding, but found "
                          << type;
  // Nothing tells whether such an element has been written.
  if (auto shaped = dyn_cast<ShapedType>(type);
      shaped && isa<BaseMemRefType>(shaped.getElementType()))
    return emitError(loc) << "expected a buffer of numbers, but found " << type;
  if (!llvm::isUInt<63>(countBytes(type)))
    return emitError(loc) << "the size of " << type
                          << " in bytes does not fit in 63 bits";
  return success();
}

static LogicalResult checkSignature(func::FuncOp function) {
  if (failed(checkPassedTypes(function)))
    return failure();
  uint64_t bytes = 0;
  for (Type type : function.getResultTypes())
    bytes = llvm::SaturatingAdd(bytes, countBytes(type));
  if (!llvm::isUInt<63>(bytes))
    return emitError(function.getLoc())
           << "the size of all results in bytes does not fit in 63 bits";
  return success();
}

namespace {
class CallGraphChecker {
public:
  explicit CallGraphChecker(ModuleOp module) : symbols(module) {}

  /// Checks `root` and all that it calls.
  LogicalResult check(func::FuncOp root) {
    size_t next = reached.size();
    for (reached.insert(root); next < reached.size(); ++next)
      if (failed(checkBody(reached[next])))
        return failure();
    return success();
  }

  bool isReached(func::FuncOp function) const {
    return reached.contains(function);
  }

private:
  LogicalResult checkBody(func::FuncOp function) {
    if (!function.getBody().hasOneBlock())
      return emitError(function.getLoc())
             << "cannot compile @" << function.getName()
             << ": expected a body of one block, but found "
             << function.getBody().getBlocks().size();
    for (Type type : function.getArgumentTypes())
      if (failed(checkType(type, function.getLoc())))
        return failure();
    WalkResult result = function.walk<WalkOrder::PreOrder>(
        [&](Operation *op) -> WalkResult { return checkOp(op); });
    return failure(result.wasInterrupted());
  }

  LogicalResult checkOp(Operation *op) {
    if (!isCompilable(op))
      return staysForItsUsers(op) ? success() : refuse(op);
    for (Type type : op->getResultTypes())
      if (failed(checkType(type, op->getLoc())))
        return failure();
    if (auto call = dyn_cast<func::CallOp>(op))
      reached.insert(symbols.lookup<func::FuncOp>(call.getCallee()));
    return success();
  }

  SymbolTable symbols;
  SetVector<func::FuncOp> reached;
};

struct CheckCompilablePass final
    : kerf::impl::CheckCompilablePassBase<CheckCompilablePass> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    size_t numOps = module.getBody()->getOperations().size();
    for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
      if (isTransformScript(op))
        op.erase();
    CallGraphChecker checker(module);
    for (Operation &op : *module.getBody()) {
      auto function = dyn_cast<func::FuncOp>(op);
      if (!isa<func::FuncOp, memref::GlobalOp>(op) && failed(refuse(&op)))
        return signalPassFailure();
      if (function && function.isPublic() &&
          (failed(checker.check(function)) || failed(checkSignature(function))))
        return signalPassFailure();
    }
    for (auto function :
         llvm::make_early_inc_range(module.getOps<func::FuncOp>()))
      if (!checker.isReached(function))
        function.erase();
    if (module.getBody()->getOperations().size() == numOps)
      markAllAnalysesPreserved();
  }
};
} // namespace
