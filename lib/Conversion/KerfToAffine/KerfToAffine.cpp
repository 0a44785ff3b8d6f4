//===- KerfToAffine.cpp - Slices as affine loops --------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Indexed.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/ViewLikeInterfaceUtils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CONVERTKERFTOAFFINEPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static bool hasAffineBounds(WindowOp op) {
  Region *scope = affine::getAffineScope(op);
  return scope &&
         llvm::all_of(op->getOperands().drop_front(), [&](Value value) {
           return affine::isValidSymbol(value, scope);
         });
}

static void createAffineLoops(OpBuilder &builder, WindowOp op, Value source,
                              Value dest) {
  OpBuilder::InsertionGuard guard(builder);
  Location loc = op.getLoc();
  SmallVector<Value> indices;
  for (OpFoldResult extent : op.getMixedShape()) {
    auto value = dyn_cast<Value>(extent);
    auto loop = value ? affine::AffineForOp::create(
                            builder, loc, {}, builder.getConstantAffineMap(0),
                            value, builder.getSymbolIdentityMap())
                      : affine::AffineForOp::create(
                            builder, loc, 0, *getConstantIntValue(extent));
    indices.push_back(loop.getInductionVar());
    builder.setInsertionPointToStart(loop.getBody());
  }

  SmallVector<Value> operands = indices;
  auto getExpr = [&](OpFoldResult index) {
    if (isa<Attribute>(index))
      return builder.getAffineConstantExpr(*getConstantIntValue(index));
    operands.push_back(cast<Value>(index));
    return builder.getAffineSymbolExpr(operands.size() - indices.size() - 1);
  };
  SmallVector<AffineExpr> position =
      llvm::map_to_vector(op.getMixedStarts(), getExpr);
  SmallVector<OpFoldResult> steps = op.getMixedSteps();
  for (auto [i, axis] : llvm::enumerate(op.getResultAxes()))
    if (axis != kNewAxis)
      position[axis] =
          builder.getAffineDimExpr(i) * getExpr(steps[axis]) + position[axis];
  auto map = AffineMap::get(indices.size(), operands.size() - indices.size(),
                            position, builder.getContext());
  Value element =
      affine::AffineLoadOp::create(builder, loc, source, map, operands);
  affine::AffineStoreOp::create(builder, loc, element, dest, indices);
}

static void createCopy(OpBuilder &builder, WindowOp op, Value dest) {
  if (isEmpty(op.getType()))
    return;
  Location loc = op.getLoc();
  Value source = createReadBuffer(
      builder, loc,
      castElements(builder, loc, op.getInput(), getElementTypeOrSelf(dest)));
  if (hasAffineBounds(op))
    createAffineLoops(builder, op, source, dest);
  else
    createCopyLoops(builder, op, source, dest);
}

/// Returns the insertion that alone uses `op`, if `op` only reorders its input.
/// A part of a tensor may be of the one that is updated, and needs a buffer.
static tensor::InsertSliceOp getOnlyInsertion(WindowOp op) {
  Value value = op.getResult();
  while (value.hasOneUse() && isa<tensor::CastOp>(*value.user_begin()))
    value = value.user_begin()->getResult(0);
  auto insertion = value.hasOneUse()
                       ? dyn_cast<tensor::InsertSliceOp>(*value.user_begin())
                       : nullptr;
  if (!insertion || insertion.getSource() != value ||
      insertion->getBlock() != op->getBlock() ||
      op.getInput().getType().getElementType() != op.getType().getElementType())
    return nullptr;
  TermMapping terms;
  auto isAll = [](const AxisWindow &axis, const Term &extent) {
    return axis.count.isSameAs(extent);
  };
  return llvm::equal(op.getWindow(terms).axes, terms.getShape(op.getInput()),
                     isAll)
             ? insertion
             : nullptr;
}

/// Inserts the elements of `op` one by one. Only bufferization knows if that
/// can be in place, and it understands no affine loop on tensors.
static Value createInsertionLoops(OpBuilder &builder, WindowOp op,
                                  tensor::InsertSliceOp insertion) {
  Location loc = insertion.getLoc();
  SmallVector<Value> extents =
      getValueOrCreateConstantIndexOp(builder, loc, op.getMixedShape());
  SmallVector<Value> zeros(extents.size(),
                           arith::ConstantIndexOp::create(builder, loc, 0));
  SmallVector<Value> ones(extents.size(),
                          arith::ConstantIndexOp::create(builder, loc, 1));
  auto createBody = [&](OpBuilder &body, Location, ValueRange indices,
                        ValueRange dest) -> scf::ValueVector {
    Value element = tensor::ExtractOp::create(
        body, loc, op.getInput(), createSourceIndices(body, op, indices));
    IRRewriter rewriter(body);
    SmallVector<Value> position;
    affine::resolveIndicesIntoOpWithOffsetsAndStrides(
        rewriter, loc, insertion.getMixedOffsets(), insertion.getMixedStrides(),
        insertion.getDroppedDims(), getAsOpFoldResult(indices), position);
    return {tensor::InsertOp::create(body, loc, element, dest[0], position)};
  };
  return scf::buildLoopNest(builder, loc, zeros, extents, ones,
                            insertion.getDest(), createBody)
      .results.front();
}

static void lowerWindow(WindowOp op, RewriterBase &rewriter) {
  if (tensor::InsertSliceOp insertion = getOnlyInsertion(op)) {
    rewriter.setInsertionPoint(insertion);
    Operation *unused = insertion.getSource().getDefiningOp();
    rewriter.replaceOp(insertion,
                       createInsertionLoops(rewriter, op, insertion));
    while (unused != op)
      rewriter.eraseOp(
          std::exchange(unused, unused->getOperand(0).getDefiningOp()));
    rewriter.eraseOp(op);
    return;
  }
  if (auto store = getOnlyStore(op)) {
    rewriter.setInsertionPoint(store);
    createCopy(rewriter, op, store.getDest());
    rewriter.eraseOp(store);
    rewriter.eraseOp(op);
    return;
  }
  Location loc = op.getLoc();
  rewriter.setInsertionPoint(op);
  Value buffer = memref::AllocOp::create(
      rewriter, loc, getDenseBufferType(op.getType()), getDynamicExtents(op));
  createCopy(rewriter, op, buffer);
  // It is not writable: folding lets later loops read the buffer itself, unseen
  // by a bufferization that would update the tensor in place.
  Value tensor = bufferization::ToTensorOp::create(
      rewriter, loc, getStorageType(op.getType()), buffer, /*restrict=*/true,
      /*writable=*/false);
  rewriter.replaceOp(
      op, castElements(rewriter, loc, tensor, op.getType().getElementType()));
}

namespace {
struct ConvertKerfToAffinePass final
    : kerf::impl::ConvertKerfToAffinePassBase<ConvertKerfToAffinePass> {
  void runOnOperation() override {
    resolveSlices(getOperation());
    // A lowering may erase a later op, which a walk does not allow.
    SmallVector<WindowOp> windows;
    getOperation()->walk([&](WindowOp op) { windows.push_back(op); });
    IRRewriter rewriter(&getContext());
    for (WindowOp op : windows)
      lowerWindow(op, rewriter);
    getOperation()->walk([&](ScatterOp op) { lowerToLoops(rewriter, op); });
  }
};
} // namespace
