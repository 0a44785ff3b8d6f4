//===- SimplifyPad.cpp - Slices of tensor.pad -----------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// A window of a padded tensor, as a window of its source with new padding.
struct Unpadded {
  Window window;
  SmallVector<int64_t> low;
  SmallVector<int64_t> high;
};
} // namespace

static std::optional<Unpadded> removePadding(const Window &window,
                                             tensor::PadOp pad) {
  Unpadded result{window, {}, {}};
  for (auto [axis, low, high, extent] :
       llvm::zip_equal(result.window.axes, pad.getStaticLow(),
                       pad.getStaticHigh(), pad.getSourceType().getShape())) {
    int64_t before = 0, after = 0;
    if (low != 0 || high != 0) {
      // This also refuses `kDynamic`.
      if (low < 0 || high < 0 || extent < 0)
        return std::nullopt;
      std::optional<Overlap> overlap = intersect(axis, low, low + extent);
      if (!overlap)
        return std::nullopt;
      before = overlap->skipped;
      after = (axis.count - overlap->axis.count).getLowest() - before;
      axis = overlap->axis;
    }
    result.low.push_back(before);
    result.high.push_back(after);
  }
  return result;
}

namespace {
struct SliceBeforePad final : OpRewritePattern<WindowOp> {
  using Base::Base;

  LogicalResult matchAndRewrite(WindowOp op,
                                PatternRewriter &rewriter) const override {
    auto pad = op.getInput().getDefiningOp<tensor::PadOp>();
    Type elementType = op.getType().getElementType();
    if (!pad || pad.getNofold() ||
        pad.getType().getElementType() != elementType)
      return rewriter.notifyMatchFailure(op, "the input is no foldable pad");
    TermMapping terms;
    Window window = op.getWindow(terms);
    std::optional<Unpadded> unpadded = removePadding(window, pad);
    if (!unpadded)
      return rewriter.notifyMatchFailure(op, "a padded axis is dynamic");

    auto isZero = [](int64_t amount) { return amount == 0; };
    if (llvm::all_of(llvm::concat<int64_t>(unpadded->low, unpadded->high),
                     isZero)) {
      replaceWithWindow(rewriter, op, pad.getSource(), unpadded->window, terms);
      return success();
    }
    if (!pad.getConstantPaddingValue())
      return rewriter.notifyMatchFailure(op, "the padding varies");

    Location loc = op.getLoc();
    if (unpadded->window.isEmpty()) {
      rewriter.replaceOpWithNewOp<tensor::SplatOp>(
          op, hoistPaddingValue(rewriter, pad), op.getType(),
          getDynamicExtents(op));
      return success();
    }
    if (!ownsInput(op) ||
        estimateShare(window, terms.getShape(op.getInput())) >= 1)
      return rewriter.notifyMatchFailure(op, "would not lessen the work");

    // A dropped or new axis is inside the source, or else all would be padding.
    SmallVector<OpFoldResult> low, high;
    for (int64_t axis : window.resultAxes) {
      bool isNew = axis == kNewAxis;
      low.push_back(rewriter.getIndexAttr(isNew ? 0 : unpadded->low[axis]));
      high.push_back(rewriter.getIndexAttr(isNew ? 0 : unpadded->high[axis]));
    }
    Value inside = WindowOp::create(rewriter, loc, elementType, pad.getSource(),
                                    unpadded->window, terms);
    Value padded =
        tensor::PadOp::create(rewriter, loc, Type(), inside, low, high,
                              hoistPaddingValue(rewriter, pad));
    rewriter.replaceOp(op, castTensor(rewriter, padded, op.getType()));
    return success();
  }
};
} // namespace

void kerf::populatePadPatterns(RewritePatternSet &patterns) {
  patterns.add<SliceBeforePad>(patterns.getContext());
}
