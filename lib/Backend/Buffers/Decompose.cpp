//===- Decompose.cpp - Rewrites ops that bufferize badly ------------------===//

#include "Backend/Buffers/Steps.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Indexed.h"
#include "Dialect/Kerf/Utils/Linalg.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_DECOMPOSEPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// A splat of up to this many elements stays data, which needs no allocation.
static constexpr int64_t kMaxSplatElements = 16384;

/// Moves the op that computes `part` to the insertion point, where the part's
/// destination is at hand.
static void sinkProducer(RewriterBase &rewriter, Value part) {
  Operation *producer = part.getDefiningOp();
  Block *block = rewriter.getInsertionBlock();
  if (producer && producer->getBlock() == block && producer->hasOneUse() &&
      isMemoryEffectFree(producer))
    rewriter.moveOpBefore(producer, block, rewriter.getInsertionPoint());
}

/// Stores each part in its own view of one buffer. Upstream makes a chain of
/// insertions instead, which takes cubic time to analyze.
static void decompose(tensor::ConcatOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  auto store = getOnlyStore(op);
  if (store)
    rewriter.setInsertionPoint(store);

  TermMapping terms;
  uint64_t axis = op.getDim();
  SmallVector<SmallVector<OpFoldResult>> shapes;
  for (Value part : op.getInputs())
    shapes.push_back(terms.materialize(rewriter, loc, terms.getShape(part)));
  SmallVector<OpFoldResult> bounds =
      terms.materialize(rewriter, loc, getPartBounds(rewriter, op, terms));

  RankedTensorType type = op.getType();
  Value buffer = store ? store.getDest() : nullptr;
  if (!store) {
    SmallVector<Value> extents;
    for (auto [i, extent] : llvm::enumerate(shapes.front()))
      if (type.isDynamicDim(i))
        extents.push_back(getValueOrCreateConstantIndexOp(
            rewriter, loc, i == axis ? bounds.back() : extent));
    buffer = memref::AllocOp::create(rewriter, loc, getDenseBufferType(type),
                                     extents);
  }

  // An empty `memref.subview` at the very end of an axis would not verify, and
  // constants may only show later that a part is one.
  auto layout = memref::ExtractStridedMetadataOp::create(rewriter, loc, buffer);
  SmallVector<OpFoldResult> strides = layout.getConstifiedMixedStrides();
  AffineExpr base, position, stride;
  bindSymbols(op.getContext(), base, position, stride);
  for (auto [part, shape, begin] : llvm::zip(op.getInputs(), shapes, bounds)) {
    if (isEmpty(part.getType()))
      continue;
    OpFoldResult offset = affine::makeComposedFoldedAffineApply(
        rewriter, loc, base + position * stride,
        {layout.getConstifiedMixedOffset(), begin, strides[axis]});
    Value view = memref::ReinterpretCastOp::create(rewriter, loc, buffer,
                                                   offset, shape, strides);
    sinkProducer(rewriter, part);
    createStore(rewriter, loc, part, view);
  }

  if (!store)
    return rewriter.replaceOp(op, createOwningTensor(rewriter, loc, buffer));
  rewriter.eraseOp(store);
  rewriter.eraseOp(op);
}

/// A store takes any compatible type, and its source's producer must see it.
static void decompose(tensor::CastOp op, RewriterBase &rewriter) {
  auto store = getOnlyStore(op);
  Type source = op.getSource().getType();
  if (store && isa<RankedTensorType>(source) &&
      succeeded(verifyCompatibleShape(source, store.getDest().getType())))
    rewriter.replaceOp(op, op.getSource());
}

/// Upstream has no bufferization of this op.
static void decompose(tensor::BitcastOp op, RewriterBase &rewriter) {
  if (!op.getSource().getType().hasRank())
    return;
  Location loc = op.getLoc();
  Type type = op.getType().getElementType();
  Value init = tensor::EmptyOp::create(
      rewriter, loc, tensor::getMixedSizes(rewriter, loc, op.getSource()),
      type);
  auto createBody = [&](OpBuilder &body, Location, ValueRange elements) {
    linalg::YieldOp::create(body, loc,
                            createBitcast(body, loc, elements[0], type));
  };
  Value result =
      linalg::MapOp::create(rewriter, loc, op.getSource(), init, createBody)
          ->getResult(0);
  rewriter.replaceOp(
      op, rewriter.createOrFold<tensor::CastOp>(loc, op.getType(), result));
}

/// Upstream bufferizes a product of 0 and a dynamic extent to an invalid type.
static void decompose(tensor::CollapseShapeOp op, RewriterBase &rewriter) {
  ReifiedRankedShapedTypeDims shapes;
  if (!isEmpty(op.getSrcType()) ||
      failed(reifyResultShapes(rewriter, op, shapes)))
    return;
  Value empty = tensor::EmptyOp::create(rewriter, op.getLoc(), shapes.front(),
                                        op.getType().getElementType());
  rewriter.replaceOp(op, castTensor(rewriter, empty, op.getType()));
}

/// Upstream pads in a new buffer, through a view of the source's place that
/// does not verify if it is empty and at the end of an axis.
static void decompose(tensor::PadOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  ReifiedRankedShapedTypeDims shapes;
  if (failed(reifyResultShapes(rewriter, op, shapes)))
    return;
  Value init = tensor::EmptyOp::create(rewriter, loc, shapes.front(),
                                       op.getType().getElementType());
  auto createBody = [&](OpBuilder &body, Location, ValueRange) {
    IRMapping inner;
    for (auto [axis, index] : llvm::enumerate(op.getBody()->getArguments()))
      inner.map(index, linalg::IndexOp::create(body, loc, axis));
    for (Operation &nested : op.getBody()->without_terminator())
      body.clone(nested, inner);
    linalg::YieldOp::create(
        body, loc,
        inner.lookupOrDefault(op.getBody()->getTerminator()->getOperand(0)));
  };
  Value padded =
      linalg::MapOp::create(rewriter, loc, ValueRange(), init, createBody)
          ->getResult(0);
  SmallVector<int64_t> strides(op.getType().getRank(), 1);
  if (!isEmpty(op.getSourceType()) &&
      verifyInBoundsSlice(cast<ShapedType>(padded.getType()).getShape(),
                          op.getStaticLow(), op.getSourceType().getShape(),
                          strides)
          .isValid)
    padded = tensor::InsertSliceOp::create(
        rewriter, loc, op.getSource(), padded,
        getMixedValues(op.getStaticLow(), op.getLow(), rewriter),
        tensor::getMixedSizes(rewriter, loc, op.getSource()),
        getAsIndexOpFoldResult(op.getContext(), strides));
  rewriter.replaceOp(op, castTensor(rewriter, padded, op.getType()));
}

static Operation *createUniform(OpBuilder &builder, Location loc, Type type,
                                ValueRange extents, Value scalar) {
  Value init = tensor::EmptyOp::create(builder, loc, type, extents);
  auto createBody = [&](OpBuilder &body, Location, ValueRange) {
    linalg::YieldOp::create(body, loc, scalar);
  };
  return linalg::MapOp::create(builder, loc, ValueRange(), init, createBody);
}

/// Upstream fills a new buffer, which could not be a result's own.
static void decompose(tensor::SplatOp op, RewriterBase &rewriter) {
  rewriter.replaceOp(op, createUniform(rewriter, op.getLoc(), op.getType(),
                                       op.getDynamicSizes(), op.getInput()));
}

/// Upstream would write each element of a splat into the object.
static void decompose(arith::ConstantOp op, RewriterBase &rewriter) {
  auto splat = dyn_cast<SplatElementsAttr>(op.getValue());
  if (!splat || !isa<TensorType>(op.getType()) ||
      splat.size() <= kMaxSplatElements)
    return;
  Location loc = op.getLoc();
  auto element = splat.getSplatValue<Attribute>();
  Type type = splat.getElementType();
  Value scalar;
  if (auto parts = dyn_cast<ArrayAttr>(element))
    scalar = complex::ConstantOp::create(rewriter, loc, type, parts);
  else if (auto constant =
               arith::ConstantOp::materialize(rewriter, element, type, loc))
    scalar = constant;
  else
    return;
  rewriter.replaceOp(op,
                     createUniform(rewriter, loc, splat.getType(), {}, scalar));
}

/// Upstream crashes on a buffer's axis that expands into two dynamic ones.
static void decompose(tensor::ExpandShapeOp op, RewriterBase &rewriter) {
  auto isDynamic = [&](int64_t axis) {
    return op.getType().isDynamicDim(axis);
  };
  if (llvm::none_of(op.getReassociationIndices(), [&](ArrayRef<int64_t> group) {
        return llvm::count_if(group, isDynamic) > 1;
      }))
    return;
  Value shape = tensor::FromElementsOp::create(
      rewriter, op.getLoc(),
      getValueOrCreateConstantIndexOp(rewriter, op.getLoc(),
                                      op.getMixedOutputShape()));
  rewriter.replaceOpWithNewOp<tensor::ReshapeOp>(op, op.getType(), op.getSrc(),
                                                 shape);
}

/// Upstream would need a view that does not verify, to insert nothing.
static void decompose(tensor::InsertSliceOp op, RewriterBase &rewriter) {
  if (isEmpty(op.getSourceType()))
    return rewriter.replaceOp(op, op.getDest());
  keepAmbiguousAxes(op);
}

static void decompose(tensor::ExtractSliceOp op, RewriterBase &) {
  keepAmbiguousAxes(op);
}

/// Upstream has no loops for aggregated ops, packs and unpacks, only these
/// rewrites. An op that they refuse stays, and bufferization reports it.
static void decompose(Operation *op, RewriterBase &rewriter) {
  rewriter.setInsertionPoint(op);
  TypeSwitch<Operation *>(op)
      .Case<arith::ConstantOp, tensor::BitcastOp, tensor::CastOp,
            tensor::CollapseShapeOp, tensor::ConcatOp, tensor::ExpandShapeOp,
            tensor::ExtractSliceOp, tensor::InsertSliceOp, tensor::PadOp,
            tensor::SplatOp>(
          [&](auto concrete) { decompose(concrete, rewriter); })
      .Case([&](linalg::AggregatedOpInterface aggregate) {
        auto results = aggregate.decomposeOperation(rewriter);
        if (succeeded(results))
          rewriter.replaceOp(op, *results);
      })
      .Case([&](linalg::RelayoutOpInterface pack) {
        decomposePack(rewriter, pack);
      });
}

namespace {
struct DecomposePass final : kerf::impl::DecomposePassBase<DecomposePass> {
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation().walk([&](BroadcastOp op) { lowerToLinalg(rewriter, op); });
    getOperation().walk([&](ScatterOp op) { lowerToLoops(rewriter, op); });

    // Affine ops are first created here.
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (!function.isExternal())
        hoistIndexChains(function);

    // Last first, so that a part of a concatenation finds its destination.
    // Besides the op itself, a decomposition only erases a store, which has no
    // results.
    SmallVector<Operation *> ops;
    getOperation().walk<WalkOrder::PostOrder, ReverseIterator>(
        [&](Operation *op) {
          if (op->getNumResults() != 0)
            ops.push_back(op);
        });
    for (Operation *op : ops)
      decompose(op, rewriter);
  }
};
} // namespace
