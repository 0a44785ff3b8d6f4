//===- KerfToLinalg.cpp - Slices as linalg ops ----------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Broadcasts.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CONVERTKERFTOLINALGPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Returns true if `tensor.extract_slice` can select the elements of `op`. It
/// has no negative strides, and constant bounds must verify even where a check
/// keeps them from being used.
static bool isExtractable(WindowOp op) {
  // A dynamic step is `kDynamic`, which is negative.
  return llvm::all_of(op.getStaticSteps(),
                      [](int64_t step) { return step > 0; }) &&
         verifyInBoundsSlice(op.getInput().getType().getShape(),
                             op.getStaticStarts(), op.getStaticCounts(),
                             op.getStaticSteps())
             .isValid;
}

/// Maps the axes of the result of `op` to those of its input.
static AffineMap getAxisMap(WindowOp op) {
  MLIRContext *context = op.getContext();
  SmallVector<AffineExpr> indices(op.getInput().getType().getRank(),
                                  getAffineConstantExpr(0, context));
  for (auto [i, axis] : llvm::enumerate(op.getResultAxes()))
    if (axis != kNewAxis)
      indices[axis] = getAffineDimExpr(i, context);
  return AffineMap::get(op.getType().getRank(), /*symbolCount=*/0, indices,
                        context);
}

/// Other users may need a dense buffer, and bufferization would make that with
/// a strided `memref.copy`.
static bool isOnlyLinalgInput(Value value) {
  return llvm::all_of(value.getUses(), [](OpOperand &use) {
    auto user = dyn_cast<linalg::LinalgOp>(use.getOwner());
    return user && user.isDpsInput(&use);
  });
}

static Value createEmpty(OpBuilder &builder, WindowOp op) {
  return tensor::EmptyOp::create(builder, op.getLoc(),
                                 getStorageType(op.getType()),
                                 getDynamicExtents(op));
}

/// Creates a parallel op that gives the result of `op`, element by element.
static Value
createGeneric(OpBuilder &builder, WindowOp op, ValueRange inputs,
              SmallVector<AffineMap> maps,
              function_ref<Value(OpBuilder &, ValueRange)> getElement) {
  int64_t rank = op.getType().getRank();
  Value init = createEmpty(builder, op);
  maps.push_back(builder.getMultiDimIdentityMap(rank));
  return linalg::GenericOp::create(
             builder, op.getLoc(), init.getType(), inputs, init, maps,
             SmallVector<utils::IteratorType>(rank,
                                              utils::IteratorType::parallel),
             [&](OpBuilder &body, Location loc, ValueRange elements) {
               linalg::YieldOp::create(body, loc, getElement(body, elements));
             })
      .getResult(0);
}

static Value createExtraction(OpBuilder &builder, WindowOp op, Value source) {
  Location loc = op.getLoc();
  Value view =
      tensor::ExtractSliceOp::create(builder, loc, source, op.getMixedStarts(),
                                     op.getMixedCounts(), op.getMixedSteps());
  AffineMap map = getAxisMap(op);
  if (!map.isIdentity())
    return createGeneric(
        builder, op, view, {map},
        [](OpBuilder &, ValueRange elements) { return elements.front(); });
  if (isOnlyLinalgInput(op))
    return view;
  return linalg::CopyOp::create(builder, loc, view, createEmpty(builder, op))
      .getResult(0);
}

static Value createGather(OpBuilder &builder, WindowOp op, Value source) {
  Location loc = op.getLoc();
  return createGeneric(builder, op, {}, {}, [&](OpBuilder &body, ValueRange) {
    auto indices = llvm::map_to_vector(
        llvm::seq(op.getType().getRank()), [&](int64_t i) -> Value {
          return linalg::IndexOp::create(body, loc, i);
        });
    return tensor::ExtractOp::create(body, loc, source,
                                     createSourceIndices(body, op, indices));
  });
}

static Value createSelection(OpBuilder &builder, WindowOp op, bool mayView) {
  if (isEmpty(op.getType()))
    return createEmpty(builder, op);
  Value source =
      castElements(builder, op.getLoc(), op.getInput(),
                   getStorageElementType(op.getType().getElementType()));
  return mayView && isExtractable(op) ? createExtraction(builder, op, source)
                                      : createGather(builder, op, source);
}

namespace {
struct ConvertKerfToLinalgPass final
    : kerf::impl::ConvertKerfToLinalgPassBase<ConvertKerfToLinalgPass> {
  using Base::Base;

  void runOnOperation() override {
    resolveSlices(getOperation());
    lowerBroadcasts(getOperation());
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](WindowOp op) {
      rewriter.setInsertionPoint(op);
      bool mayView =
          maxViews == 0 || !op.getInput().hasNUsesOrMore(maxViews + 1);
      rewriter.replaceOp(op,
                         castElements(rewriter, op.getLoc(),
                                      createSelection(rewriter, op, mayView),
                                      op.getType().getElementType()));
    });
  }
};
} // namespace
