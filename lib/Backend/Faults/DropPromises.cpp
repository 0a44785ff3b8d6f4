//===- DropPromises.cpp - Takes nothing in the input on trust -------------===//
//
// Upstream's ops can promise that a sum does not overflow, that an address is
// aligned, or that a buffer is not used again. If that is false, any check may
// be optimized away. The ops mean the same without their promises.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/Transforms/BufferViewFlowAnalysis.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/AlignmentAttrInterface.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_DROPPROMISESPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;
using bufferization::MaterializeInDestinationOp;

/// A function's `memref.alloca` ops get this much of the caller's stack.
static constexpr int64_t kMaxStackBytes = 64 << 10;

static void dropFlags(Operation *op) {
  MLIRContext *context = op->getContext();
  if (auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op))
    op->setAttr(flags.getIntegerOverflowAttrName(),
                arith::IntegerOverflowFlagsAttr::get(
                    context, arith::IntegerOverflowFlags::none));
  if (auto flags = dyn_cast<arith::ArithFastMathInterface>(op);
      flags && flags.getFastMathFlagsAttr())
    op->setAttr(
        flags.getFastMathAttrName(),
        arith::FastMathFlagsAttr::get(
            context, bitEnumClear(flags.getFastMathFlagsAttr().getValue(),
                                  arith::FastMathFlags::nnan |
                                      arith::FastMathFlags::ninf)));
  TypeSwitch<Operation *>(op)
      .Case<arith::DivSIOp, arith::DivUIOp, arith::ShRSIOp, arith::ShRUIOp>(
          [](auto exact) { exact.setIsExact(false); })
      .Case([&](AlignmentAttrOpInterface) {
        if (op->getNumOperands() != 0 &&
            !hasEffect<MemoryEffects::Allocate>(op))
          op->removeAttr("alignment");
      });
}

/// Returns true if `view` is `memref`, or is taken from it.
static bool isViewOf(Value view, Value memref) {
  while (view != memref && view.getDefiningOp<ViewLikeOpInterface>())
    view = view.getDefiningOp<ViewLikeOpInterface>().getViewSource();
  return view == memref;
}

namespace {
class FunctionCleaner {
public:
  FunctionCleaner(func::FuncOp function, SymbolTable &symbols)
      : function(function), symbols(symbols), rewriter(function) {}

  LogicalResult run();

private:
  void simplify(Operation *op);
  void limitStack(memref::AllocaOp op);
  void dropRestrict(Operation *op);
  void separateSources(TransferOp op);
  LogicalResult protectReadOnlyBuffers();

  func::FuncOp function;
  SymbolTable &symbols;
  IRRewriter rewriter;
  int64_t stackBytes = 0;
  /// The buffers that the ops so far have used, other than by `restrict`
  /// stores.
  Buffers used;
  /// The memrefs that `restrict` stores have written so far.
  DenseMap<BufferId, SmallVector<Value>> stored;
};
} // namespace

void FunctionCleaner::limitStack(memref::AllocaOp op) {
  MemRefType type = op.getType();
  std::optional<int64_t> bytes = getElementBytes(type.getElementType());
  if (bytes && type.hasStaticShape() &&
      type.getNumElements() <= (kMaxStackBytes - stackBytes) / *bytes) {
    stackBytes += type.getNumElements() * *bytes;
    return;
  }
  rewriter.replaceOpWithNewOp<memref::AllocOp>(op, type, op.getDynamicSizes(),
                                               op.getSymbolOperands(),
                                               op.getAlignmentAttr());
}

/// A `restrict` store lets its tensor be computed in its memref, ahead of any
/// earlier op that uses that. Stores to different views keep their promise.
void FunctionCleaner::dropRestrict(Operation *op) {
  MaterializeInDestinationOp store = getAsStore(op);
  if (store) {
    Value dest = store.getDest();
    BufferId id = identifyBuffer(dest);
    if (!id || used.mayContain(id) ||
        llvm::any_of(stored[id], [&](Value other) {
          return isViewOf(dest, other) || isViewOf(other, dest);
        }))
      store.setRestrict(false);
    else
      return stored[id].push_back(dest);
  }
  if (op->getNumRegions() != 0 && !isa<MemoryEffectOpInterface>(op))
    return;
  Effects effects(op);
  used.add(effects.read);
  used.add(effects.written);
}

/// Has a transfer read a copy of each source that it may also write.
void FunctionCleaner::separateSources(TransferOp op) {
  Buffers written = Effects(op).written;
  for (OpOperand &source : op.getSourcesMutable())
    if (isa<MemRefType>(source.get().getType()) &&
        written.mayContain(identifyBuffer(source.get())))
      source.set(createDenseCopy(rewriter, op.getLoc(), source.get()));
}

void FunctionCleaner::simplify(Operation *op) {
  rewriter.setInsertionPoint(op);
  dropFlags(op);
  dropRestrict(op);
  TypeSwitch<Operation *>(op)
      .Case<memref::AssumeAlignmentOp, memref::DistinctObjectsOp>(
          [&](auto) { rewriter.replaceOp(op, op->getOperands()); })
      // Kerf frees what a function allocates, and the caller owns the rest.
      .Case<bufferization::DeallocTensorOp, memref::DeallocOp>(
          [&](auto) { rewriter.eraseOp(op); })
      .Case([&](memref::AllocaOp alloca) { limitStack(alloca); })
      .Case([&](TransferOp transfer) { separateSources(transfer); })
      .Case([&](ub::PoisonOp poison) {
        Type type = poison.getType();
        if (getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat() &&
            !isa<BaseMemRefType, TensorType>(type))
          rewriter.replaceOpWithNewOp<arith::ConstantOp>(
              op, rewriter.getZeroAttr(type));
      });
}

/// Nothing may write to a constant, or to the buffer of a tensor.
LogicalResult FunctionCleaner::protectReadOnlyBuffers() {
  SmallVector<Operation *> ops;
  function.walk([&](Operation *op) {
    auto global = dyn_cast<memref::GetGlobalOp>(op);
    if (global
            ? symbols.lookup<memref::GlobalOp>(global.getName()).getConstant()
            : isa<bufferization::ToBufferOp>(op))
      ops.push_back(op);
  });
  if (ops.empty())
    return success();

  BufferViewFlowAnalysis views(function);
  DenseMap<Operation *, Operation *> writers;
  for (Operation *op : ops) {
    for (Value view : views.resolve(op->getResult(0))) {
      for (Operation *user : view.getUsers()) {
        if (auto tensor = dyn_cast<bufferization::ToTensorOp>(user))
          tensor.setWritable(false);
        if (hasEffect<MemoryEffects::Write>(user, view))
          writers[op] = user;
      }
    }
  }
  for (Operation *op : ops) {
    Operation *writer = writers.lookup(op);
    auto buffer = dyn_cast<bufferization::ToBufferOp>(op);
    if (!buffer && writer)
      return emitError(writer->getLoc())
             << "cannot compile '" << writer->getName()
             << "': it may write to the constant "
             << cast<memref::GetGlobalOp>(op).getNameAttr();
    if (!buffer)
      continue;
    // Any tensor but an input may later be updated in place.
    Value tensor = buffer.getTensor();
    auto type = dyn_cast<RankedTensorType>(tensor.getType());
    buffer.setReadOnly(true);
    if (!type ||
        (!writer && llvm::is_contained(function.getArguments(), tensor)))
      continue;
    if (!memref::CastOp::areCastCompatible(getDenseBufferType(type),
                                           Type(buffer.getType())))
      return emitError(op->getLoc())
             << "cannot compile '" << op->getName()
             << "': expected a layout that a dense buffer can have";
    rewriter.setInsertionPoint(op);
    Value copy = createDenseCopy(rewriter, op->getLoc(), tensor);
    rewriter.replaceOp(op, rewriter.createOrFold<memref::CastOp>(
                               op->getLoc(), buffer.getType(), copy));
  }
  return success();
}

LogicalResult FunctionCleaner::run() {
  function.getBody().walk([&](Operation *op) { simplify(op); });
  return protectReadOnlyBuffers();
}

namespace {
struct DropPromisesPass final
    : kerf::impl::DropPromisesPassBase<DropPromisesPass> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (failed(FunctionCleaner(function, symbols).run()))
        return signalPassFailure();
  }
};
} // namespace
