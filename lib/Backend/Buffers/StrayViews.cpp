//===- StrayViews.cpp - Views that lie outside their buffers --------------===//
//
// Every view has been checked. So one that constants put out of bounds is
// empty, or never reached, and only its sizes matter.
//
//===----------------------------------------------------------------------===//

#include "Backend/Buffers/Steps.h"
#include "kerf/Index/Term.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

/// No machine has a buffer with this many elements.
static constexpr int64_t kMaxElements = int64_t(1) << 48;

/// Upstream would fold these constants into a type, where they overflow.
static LogicalResult replaceWildConstants(memref::SubViewOp op,
                                          PatternRewriter &rewriter) {
  bool hasChanged = false;
  auto replace = [&](MutableOperandRange operands, int64_t lowest,
                     int64_t highest, int64_t tame) {
    for (OpOperand &operand : operands) {
      int64_t constant = getConstantIntValue(operand.get()).value_or(tame);
      if (constant >= lowest && constant <= highest)
        continue;
      Value value = arith::ConstantIndexOp::create(rewriter, op.getLoc(), tame);
      rewriter.modifyOpInPlace(op, [&] { operand.set(value); });
      hasChanged = true;
    }
  };
  replace(op.getOffsetsMutable(), 0, kMaxElements, /*tame=*/0);
  replace(op.getSizesMutable(), 0, kerf::kMaxInt, /*tame=*/0);
  replace(op.getStridesMutable(), -kMaxElements, kMaxElements, /*tame=*/1);
  return success(hasChanged);
}

/// Upstream folds a cast into a view even if that puts it out of bounds.
static LogicalResult replaceStrayView(memref::SubViewOp op,
                                      PatternRewriter &rewriter) {
  if (verifyInBoundsSlice(op.getSourceType().getShape(), op.getStaticOffsets(),
                          op.getStaticSizes(), op.getStaticStrides())
          .isValid)
    return rewriter.notifyMatchFailure(op, "is in bounds");
  SmallVector<OpFoldResult> sizes;
  llvm::SmallBitVector dropped = op.getDroppedDims();
  for (auto [axis, size] : llvm::enumerate(op.getMixedSizes()))
    if (!dropped[axis])
      sizes.push_back(size);
  Value zero = arith::ConstantIndexOp::create(rewriter, op.getLoc(), 0);
  auto getIndex = [&](int64_t index) -> OpFoldResult {
    if (ShapedType::isDynamic(index))
      return zero;
    return rewriter.getIndexAttr(index);
  };
  auto [strides, offset] = op.getType().getStridesAndOffset();
  rewriter.replaceOpWithNewOp<memref::ReinterpretCastOp>(
      op, op.getType(), op.getSource(), getIndex(offset), sizes,
      llvm::map_to_vector(strides, getIndex));
  return success();
}

void kerf::populateStrayViewPatterns(RewritePatternSet &patterns) {
  patterns.add(replaceWildConstants, /*benefit=*/2);
  patterns.add(replaceStrayView, /*benefit=*/2);
}
