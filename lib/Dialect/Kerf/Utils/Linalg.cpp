//===- Linalg.cpp - Kerf's ops and packs as plainer ops -------------------===//

#include "Dialect/Kerf/Utils/Linalg.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"

using namespace mlir;
using namespace mlir::kerf;

/// That op has no negative strides, and constant bounds must verify even where
/// a check keeps them from being used. A huge step would overflow a stride.
bool kerf::isExtractable(WindowOp op) {
  // A dynamic step is `kDynamic`, which is negative.
  return llvm::all_of(
             op.getStaticSteps(),
             [](int64_t step) { return step > 0 && llvm::isInt<32>(step); }) &&
         !isEmpty(op.getType()) &&
         verifyInBoundsSlice(op.getInput().getType().getShape(),
                             op.getStaticStarts(), op.getStaticCounts(),
                             op.getStaticSteps())
             .isValid;
}

void kerf::replaceWithView(RewriterBase &rewriter, WindowOp op) {
  rewriter.setInsertionPoint(op);
  Location loc = op.getLoc();
  // The view itself drops axes, as an insertion into the same place would.
  SmallVector<int64_t> shape, axes;
  for (int64_t axis : op.getResultAxes()) {
    axes.push_back(axis == kNewAxis ? kNewAxis : int64_t(shape.size()));
    if (axis != kNewAxis)
      shape.push_back(op.getStaticCounts()[axis]);
  }
  RankedTensorType type = getStorageType(op.getType());
  auto view = tensor::ExtractSliceOp::create(
      rewriter, loc, type.clone(shape),
      castElements(rewriter, loc, op.getInput(), type.getElementType()),
      op.getMixedStarts(), op.getMixedCounts(), op.getMixedSteps());
  Value result =
      castTensor(rewriter, reshapeUnitAxes(rewriter, loc, view, axes), type);
  rewriter.replaceOp(
      op, castElements(rewriter, loc, result, op.getType().getElementType()));
  keepAmbiguousAxes(view);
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

/// Creates a parallel op that fills `init`, element by element.
static Value
createGeneric(OpBuilder &builder, Value init, ValueRange inputs,
              SmallVector<AffineMap> maps,
              function_ref<Value(OpBuilder &, ValueRange)> getElement) {
  int64_t rank = cast<ShapedType>(init.getType()).getRank();
  maps.push_back(builder.getMultiDimIdentityMap(rank));
  return linalg::GenericOp::create(
             builder, init.getLoc(), init.getType(), inputs, init, maps,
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
        builder, createEmpty(builder, op), view, {map},
        [](OpBuilder &, ValueRange elements) { return elements.front(); });
  if (isOnlyLinalgInput(op))
    return view;
  return linalg::CopyOp::create(builder, loc, view, createEmpty(builder, op))
      .getResult(0);
}

static Value createGather(OpBuilder &builder, WindowOp op, Value source) {
  Location loc = op.getLoc();
  return createGeneric(
      builder, createEmpty(builder, op), {}, {},
      [&](OpBuilder &body, ValueRange) {
        auto indices = llvm::map_to_vector(
            llvm::seq(op.getType().getRank()), [&](int64_t i) -> Value {
              return linalg::IndexOp::create(body, loc, i);
            });
        return tensor::ExtractOp::create(
            body, loc, source, createSourceIndices(body, op, indices));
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

void kerf::lowerToLinalg(RewriterBase &rewriter, WindowOp op, bool mayView) {
  rewriter.setInsertionPoint(op);
  rewriter.replaceOp(op, castElements(rewriter, op.getLoc(),
                                      createSelection(rewriter, op, mayView),
                                      op.getType().getElementType()));
}

/// An indexing map cannot have a step that is chosen at run time, so the body
/// looks each element up.
void kerf::lowerToLinalg(RewriterBase &rewriter, BroadcastOp op) {
  rewriter.setInsertionPoint(op);
  Location loc = op.getLoc();
  RankedTensorType type = getStorageType(op.getType());
  Value source =
      castElements(rewriter, loc, op.getInput(), type.getElementType());
  TermMapping terms;
  SmallVector<Value> steps = getValueOrCreateConstantIndexOp(
      rewriter, loc, terms.materialize(rewriter, loc, op.getSteps(terms)));
  Value init = tensor::EmptyOp::create(rewriter, loc, type, op.getExtents());
  auto lookUp = [&](OpBuilder &body, ValueRange) -> Value {
    SmallVector<Value> position;
    for (auto [axis, step] : llvm::enumerate(steps))
      position.push_back(body.createOrFold<arith::MulIOp>(
          loc, linalg::IndexOp::create(body, loc, axis), step));
    return tensor::ExtractOp::create(body, loc, source, position);
  };
  rewriter.replaceOp(op,
                     castElements(rewriter, loc,
                                  createGeneric(rewriter, init, {}, {}, lookUp),
                                  op.getType().getElementType()));
}

void kerf::decomposePack(RewriterBase &rewriter,
                         linalg::RelayoutOpInterface op) {
  Type source = op->getOperand(0).getType();
  // This has nothing to move, and would need views that do not verify.
  if (isEmpty(source))
    return rewriter.replaceOp(
        op, cast<DestinationStyleOpInterface>(*op).getDpsInits());

  if (auto unpack = dyn_cast<linalg::UnPackOp>(*op))
    return (void)linalg::lowerUnPack(rewriter, unpack);
  if (!getElementTypeOrSelf(source).isSignlessIntOrIndexOrFloat())
    return;
  auto pack = cast<linalg::PackOp>(*op);
  bool pads = pack.getPaddingValue() != nullptr;
  FailureOr<linalg::LowerPackResult> parts = linalg::lowerPack(rewriter, pack);
  // Upstream makes a pad even if it adds nothing, which would be a second copy.
  if (tensor::PadOp pad = succeeded(parts) ? parts->padOp : nullptr;
      pad && (!pads || pad.hasZeroHighPad())) {
    rewriter.setInsertionPoint(pad);
    rewriter.replaceOp(pad,
                       castTensor(rewriter, pad.getSource(), pad.getType()));
  }
}
