//===- TilingModel.cpp - Tiles windows ------------------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Models.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/TilingInterface.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// The loops are the axes of the result. A tile is a window of a contiguous
/// `tensor.extract_slice`, through which a producer can be fused.
struct WindowTiling final
    : TilingInterface::ExternalModel<WindowTiling, WindowOp> {
  SmallVector<utils::IteratorType> getLoopIteratorTypes(Operation *op) const {
    return SmallVector<utils::IteratorType>(
        cast<WindowOp>(op).getType().getRank(), utils::IteratorType::parallel);
  }

  SmallVector<Range> getIterationDomain(Operation *op,
                                        OpBuilder &builder) const {
    return llvm::map_to_vector(cast<WindowOp>(op).getMixedShape(),
                               [&](OpFoldResult extent) {
                                 return Range{builder.getIndexAttr(0), extent,
                                              builder.getIndexAttr(1)};
                               });
  }

  FailureOr<TilingResult>
  getTiledImplementation(Operation *op, OpBuilder &builder,
                         ArrayRef<OpFoldResult> offsets,
                         ArrayRef<OpFoldResult> sizes) const {
    auto whole = cast<WindowOp>(op);
    // All tiles share one type, which cannot hold the scales of each.
    if (isa<quant::UniformQuantizedPerAxisType>(
            whole.getInput().getType().getElementType()))
      return failure();

    TermMapping terms;
    Window tile = whole.getWindow(terms);
    for (auto [axis, offset, size] :
         llvm::zip_equal(tile.resultAxes, offsets, sizes))
      if (axis != kNewAxis)
        tile.axes[axis] =
            compose(tile.axes[axis], {terms.get(offset, /*lowest=*/0),
                                      terms.get(size, /*lowest=*/0), 1});
    SmallVector<Term> hullStarts, hullCounts;
    for (AxisWindow &axis : tile.axes) {
      AxisWindow hull = axis.getHull();
      hullStarts.push_back(hull.start);
      hullCounts.push_back(hull.count);
      axis.start = select(isLess(axis.step, 0), hull.count - 1, 0);
    }

    Location loc = op->getLoc();
    SmallVector<OpFoldResult> starts =
        terms.materialize(builder, loc, hullStarts);
    SmallVector<OpFoldResult> counts =
        terms.materialize(builder, loc, hullCounts);
    auto source = tensor::ExtractSliceOp::create(
        builder, loc, whole.getInput(), starts, counts,
        SmallVector<OpFoldResult>(starts.size(), builder.getIndexAttr(1)));
    auto tiled = WindowOp::create(
        builder, loc, whole.getType().getElementType(), source, tile, terms);
    Value result =
        castTensor(builder, tiled,
                   whole.getType().clone(decomposeMixedValues(sizes).first));
    return TilingResult{{tiled}, {result}, {source}};
  }

  LogicalResult getResultTilePosition(
      Operation *, OpBuilder &, unsigned, ArrayRef<OpFoldResult> offsets,
      ArrayRef<OpFoldResult> sizes, SmallVector<OpFoldResult> &resultOffsets,
      SmallVector<OpFoldResult> &resultSizes) const {
    resultOffsets.assign(offsets);
    resultSizes.assign(sizes);
    return success();
  }

  FailureOr<TilingResult>
  generateResultTileValue(Operation *op, OpBuilder &builder, unsigned,
                          ArrayRef<OpFoldResult> offsets,
                          ArrayRef<OpFoldResult> sizes) const {
    return getTiledImplementation(op, builder, offsets, sizes);
  }
};
} // namespace

void kerf::attachTilingModel(MLIRContext &context) {
  WindowOp::attachInterface<WindowTiling>(context);
}
