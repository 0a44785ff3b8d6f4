//===- FinishLLVM.cpp - Last touches in the LLVM dialect ------------------===//

#include "Backend/LLVM/Repairs.h"
#include "Backend/Passes.h"
#include "Target/Machine.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Matchers.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_FINISHLLVMPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Loads a float that is only stored again as an integer. LLVM may otherwise
/// widen a narrow float on the way, which changes its NaNs.
static void moveAsBits(LLVM::LoadOp load) {
  auto type = dyn_cast<FloatType>(load.getType());
  if (type && llvm::all_of(load->getUsers(), llvm::IsaPred<LLVM::StoreOp>))
    load.getResult().setType(
        IntegerType::get(type.getContext(), type.getWidth()));
}

/// Loads an odd width by whole bytes. LLVM would take the padding for zeros,
/// but a caller's may be copies of the sign, or any bits of a boolean.
static void ignorePadding(LLVM::LoadOp load) {
  auto type = dyn_cast<IntegerType>(load.getType());
  if (!type || type.getWidth() % 8 == 0)
    return;
  OpBuilder builder(load->getNextNode());
  load.getResult().setType(
      builder.getIntegerType(llvm::alignTo(type.getWidth(), 8)));
  auto value = LLVM::TruncOp::create(builder, load.getLoc(), type, load);
  load.getResult().replaceAllUsesExcept(value, value);
}

/// An `llvm.alloca` in a loop would take more of the stack in each iteration.
static void hoistAllocas(LLVM::LLVMFuncOp function) {
  Block &entry = function.front();
  for (auto op : llvm::to_vector(function.getOps<LLVM::AllocaOp>())) {
    IntegerAttr count;
    if (op->getBlock() == &entry ||
        !matchPattern(op.getArraySize(), m_Constant(&count)))
      continue;
    op->moveBefore(&entry, entry.begin());
    OpBuilder builder(op);
    op.getArraySizeMutable().set(LLVM::ConstantOp::create(
        builder, op.getLoc(), op.getArraySize().getType(), count));
  }
}

static bool isTuned(LLVM::LLVMFuncOp function) {
  ArrayAttr attributes = function.getPassthroughAttr();
  return attributes &&
         llvm::is_contained(attributes, StringAttr::get(function.getContext(),
                                                        kTunedAttribute));
}

static LogicalResult finish(Operation *op) {
  if (auto load = dyn_cast<LLVM::LoadOp>(op)) {
    moveAsBits(load);
    ignorePadding(load);
  }
  if (auto function = dyn_cast<LLVM::LLVMFuncOp>(op);
      function && !function.isExternal()) {
    function.setNoUnwind(true);
    hoistAllocas(function);
    if (!isTuned(function))
      removePoison(function);
    // Upstream gives even a private function external linkage.
    if (!function.isPublic())
      function.setLinkage(LLVM::Linkage::Internal);
  }
  StringRef dialect = op->getName().getDialectNamespace();
  if (isa<ModuleOp>(op) || dialect == "llvm" || dialect == "omp")
    return success();
  // An op without a lowering leaves casts before it. The error is for that op.
  if (isa<UnrealizedConversionCastOp>(op) &&
      llvm::any_of(op->getUsers(), [](Operation *user) {
        return !isa<LLVM::LLVMDialect>(user->getDialect());
      }))
    return success();
  return emitError(op->getLoc()) << "cannot compile '" << op->getName()
                                 << "': it has no lowering to LLVM";
}

namespace {
struct FinishLLVMPass final : kerf::impl::FinishLLVMPassBase<FinishLLVMPass> {
  using Base::Base;

  void runOnOperation() override {
    WalkResult result = getOperation().walk(
        [](Operation *op) -> WalkResult { return finish(op); });
    ModuleOp module = getOperation();
    Builder builder(module);
    if (result.wasInterrupted() ||
        failed(moveFloatsAsBits(module, builder.getBF16Type())) ||
        (!hasTuning(triple) &&
         failed(moveFloatsAsBits(module, builder.getF16Type()))) ||
        failed(trackAllocations(module)))
      return signalPassFailure();
    if (getPointerBits(triple) == 32)
      narrowAllocations(module);
  }
};
} // namespace
