//===- KerfToVector.cpp - Slices on tensors as vector code ----------------===//

#include "Conversion/LowerCopies/LowerCopies.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Fuse/Fuse.h"
#include "Plan/Cpu.h"
#include "kerf/Dialect/Kerf/Transforms/InterfaceModels.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/IR/Dominance.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CONVERTKERFTOVECTORPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Returns the store that alone uses `result`, if nothing could tell that it
/// was carried out where the result is computed.
static bufferization::MaterializeInDestinationOp
findStore(OpResult result, DominanceInfo &dominance) {
  Operation *op = result.getOwner();
  auto store = result.hasOneUse() ? getAsStore(*result.user_begin()) : nullptr;
  if (!store || store->getBlock() != op->getBlock() ||
      !dominance.properlyDominates(store.getDest(), op))
    return nullptr;
  while ((op = op->getNextNode()) != store)
    if (!getAsStore(op) && !isMemoryEffectFree(op))
      return nullptr;
  return store;
}

/// Keeps the host from updating the tensor of `view` in place before `reader`,
/// which reads its buffer where bufferization cannot see it.
static void protect(bufferization::ToTensorOp view, Operation *reader) {
  Block *block = view->getBlock();
  Operation *last = block->findAncestorOpInBlock(*reader);
  auto isHarmless = [&](Operation *user) {
    Operation *ancestor = block->findAncestorOpInBlock(*user);
    return isa<TransferOp, tensor::DimOp>(user) ||
           (last && ancestor && last->isBeforeInBlock(ancestor));
  };
  if (view.getWritable() && !llvm::all_of(view->getUsers(), isHarmless))
    view.setWritable(false);
}

/// Returns a buffer from which the transfer at the insertion point can read
/// `tensor`.
static Value createSourceBuffer(OpBuilder &builder, Location loc,
                                Value tensor) {
  if (!isa<TensorType>(tensor.getType()))
    return tensor;
  // A `to_buffer` of this would be folded away.
  if (auto view =
          lookThroughCasts(tensor).getDefiningOp<bufferization::ToTensorOp>()) {
    protect(view, &*builder.getInsertionPoint());
    if (auto type = dyn_cast<MemRefType>(view.getBuffer().getType());
        view.getResult() == tensor && type && type.isStrided())
      return view.getBuffer();
  }
  // Upstream takes any buffer with the strides [?, 1] for a dense `?x?` one,
  // and cannot allocate a layout that is partly dynamic. So a type with dynamic
  // strides must claim none.
  auto type = cast<RankedTensorType>(tensor.getType());
  BaseMemRefType buffer = getDenseBufferType(type);
  if (!ShapedType::isStaticShape(
          type.getShape().drop_front(type.getRank() > 0)))
    buffer = bufferization::getMemRefTypeWithFullyDynamicLayout(type);
  return bufferization::ToBufferOp::create(builder, loc, buffer, tensor,
                                           /*read_only=*/true);
}

/// Returns a new buffer that holds `tensor`.
static Value createWritableBuffer(OpBuilder &builder, Location loc,
                                  Value tensor) {
  auto empty = tensor.getDefiningOp<tensor::EmptyOp>();
  SmallVector<Value> extents =
      empty ? SmallVector<Value>(empty.getDynamicSizes())
            : tensor::createDynamicDimValues(builder, loc, tensor);
  Value buffer = memref::AllocOp::create(
      builder, loc,
      getDenseBufferType(cast<RankedTensorType>(tensor.getType())), extents,
      builder.getI64IntegerAttr(plan::kCacheLineBytes));
  if (!empty)
    memref::CopyOp::create(builder, loc,
                           createSourceBuffer(builder, loc, tensor), buffer);
  return buffer;
}

/// Bufferizes `op` alone, and leaves the tensors around it to the host.
static void bufferize(TransferOp op, DominanceInfo &dominance) {
  IRRewriter rewriter(op);
  Location loc = op.getLoc();
  auto sources = llvm::map_to_vector(op.getSources(), [&](Value source) {
    return createSourceBuffer(rewriter, loc, source);
  });
  SmallVector<Value> inits = op.getDests(), dests;
  for (auto [init, result] : llvm::zip_equal(inits, op->getResults())) {
    auto store = findStore(result, dominance);
    if (store && init.getDefiningOp<tensor::EmptyOp>()) {
      dests.push_back(store.getDest());
      rewriter.eraseOp(store);
    } else {
      dests.push_back(createWritableBuffer(rewriter, loc, init));
    }
  }
  moveToBuffers(rewriter, op, sources, dests);
  for (auto [result, dest] : llvm::zip_equal(op.getResults(), dests))
    if (!result.use_empty())
      result.replaceAllUsesWith(createOwningTensor(rewriter, loc, dest));
  rewriter.eraseOp(op);
  for (Value init : SetVector<Value>(llvm::from_range, inits))
    if (auto empty = init.getDefiningOp<tensor::EmptyOp>();
        empty && empty.use_empty())
      rewriter.eraseOp(empty);
}

namespace {
struct ConvertKerfToVectorPass final
    : kerf::impl::ConvertKerfToVectorPassBase<ConvertKerfToVectorPass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registerKerfDialect(registry);
    createLowerCopiesPass()->getDependentDialects(registry);
  }

  void runOnOperation() override {
    ModuleOp module = getOperation();
    resolveSlices(module);
    fuseDataMovement(module, {/*simplify=*/false, explain});
    WalkResult leftover = module.walk([](WindowOp op) -> WalkResult {
      return op.emitOpError() << "has no vector lowering for elements of type "
                              << op.getType().getElementType();
    });
    if (leftover.wasInterrupted())
      return signalPassFailure();

    SmallVector<TransferOp> transfers;
    module.walk([&](TransferOp op) {
      if (op.getNumResults() != 0)
        transfers.push_back(op);
    });
    DominanceInfo dominance(module);
    for (TransferOp op : transfers)
      bufferize(op, dominance);
    if (failed(lowerTransfers(module, {triple, cpu, threads, streamingThreshold,
                                       explain, checkPlans, trace})))
      signalPassFailure();
  }
};
} // namespace
