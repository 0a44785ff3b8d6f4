//===- FoldConstants.cpp - Slices of constants ----------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

/// The most elements that a folded constant may have, unless it is a splat. A
/// context never frees an attribute, and the original may have other users.
static constexpr int64_t kMaxFoldedElements = 1 << 16;

/// Returns the bytes of a constant's elements, if it has them.
static ArrayRef<char> getBytes(ElementsAttr constant) {
  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(constant))
    return dense.getRawData();
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(constant))
    return resource.getData();
  return {};
}

static size_t getDenseBytes(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return 2 * getDenseBytes(complex.getElementType());
  return type.isIndex() ? sizeof(int64_t)
                        : llvm::divideCeil(type.getIntOrFloatBitWidth(), 8);
}

/// Returns the elements of `source` at `picks`, or null if it is elided.
static DenseElementsAttr gather(ElementsAttr source, ArrayRef<int64_t> picks,
                                RankedTensorType type) {
  // Dense booleans are packed into bits.
  bool isBool = type.getElementType().isInteger(1);
  if (auto dense = dyn_cast<DenseElementsAttr>(source); dense && isBool) {
    auto values = dense.getValues<bool>();
    return DenseElementsAttr::get(
        type, llvm::map_to_vector(
                  picks, [&](int64_t pick) -> bool { return values[pick]; }));
  }
  ArrayRef<char> bytes = getBytes(source);
  size_t width = getDenseBytes(type.getElementType());
  if (width == 0 || bytes.size() / width != size_t(source.getNumElements()))
    return {};
  SmallVector<char> gathered;
  for (int64_t pick : picks)
    llvm::append_range(gathered, bytes.slice(pick * width, width));
  if (isBool)
    return DenseElementsAttr::get(type, llvm::to_vector_of<bool>(gathered));
  return DenseElementsAttr::getFromRawBuffer(type, gathered);
}

namespace {
struct FoldSliceOfConstant final : OpInterfaceRewritePattern<SliceOpInterface> {
  using OpInterfaceRewritePattern::OpInterfaceRewritePattern;

  LogicalResult matchAndRewrite(SliceOpInterface op,
                                PatternRewriter &rewriter) const override {
    // A quantized constant is a cast of its storage.
    Value input = op.getInput();
    if (auto cast = input.getDefiningOp<quant::StorageCastOp>())
      input = cast.getInput();
    ElementsAttr source;
    if (!matchPattern(input, m_Constant(&source)) ||
        source.getType() != getStorageType(op.getInput().getType()))
      return rewriter.notifyMatchFailure(op, "the input is no constant");

    TermMapping terms;
    auto [window, requirements] = resolveSlice(op, terms);
    auto type = RankedTensorType::get(getStaticShape(window.getResultShape()),
                                      source.getElementType());
    if (!requirements.empty() || !type.hasStaticShape())
      return rewriter.notifyMatchFailure(op, "depends on run-time values");

    DenseElementsAttr folded;
    if (auto splat = dyn_cast<SplatElementsAttr>(source))
      folded = splat.resizeSplat(type);
    else if (type.getNumElements() <= kMaxFoldedElements)
      if (auto picks = window.getPicks(source.getShapedType().getShape()))
        folded = gather(source, *picks, type);
    if (!folded || !arith::ConstantOp::isBuildableWith(folded, type))
      return rewriter.notifyMatchFailure(op, "too large, or has no data");

    RankedTensorType resultType = op.getResult().getType();
    Value constant =
        castElements(rewriter, op.getLoc(),
                     arith::ConstantOp::create(rewriter, op.getLoc(), folded),
                     resultType.getElementType());
    rewriter.replaceOp(op, castTensor(rewriter, constant, resultType));
    return success();
  }
};
} // namespace

void kerf::populateConstantFoldingPatterns(RewritePatternSet &patterns) {
  patterns.add<FoldSliceOfConstant>(patterns.getContext());
}
