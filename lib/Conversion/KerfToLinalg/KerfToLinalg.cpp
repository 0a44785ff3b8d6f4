//===- KerfToLinalg.cpp - Slices as linalg ops ----------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Utils.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CONVERTKERFTOLINALGPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Fills `init` with the elements that `op` selects from `source`.
static Value createGather(OpBuilder &builder, WindowOp op, Value source,
                          Value init) {
  int64_t rank = op.getType().getRank();
  auto createBody = [&](OpBuilder &body, Location loc, ValueRange) {
    auto indices =
        llvm::map_to_vector(llvm::seq(rank), [&](int64_t i) -> Value {
          return linalg::IndexOp::create(body, loc, i);
        });
    Value element = tensor::ExtractOp::create(
        body, loc, source, createSourceIndices(body, op, indices));
    linalg::YieldOp::create(body, loc, element);
  };
  return linalg::GenericOp::create(builder, op.getLoc(), init.getType(),
                                   /*inputs=*/ValueRange(), init,
                                   builder.getMultiDimIdentityMap(rank),
                                   SmallVector<utils::IteratorType>(
                                       rank, utils::IteratorType::parallel),
                                   createBody)
      .getResult(0);
}

static LogicalResult lowerWindow(WindowOp op, PatternRewriter &rewriter) {
  Location loc = op.getLoc();
  RankedTensorType type = getStorageType(op.getType());
  Value result =
      tensor::EmptyOp::create(rewriter, loc, type, getDynamicExtents(op));
  if (!llvm::is_contained(type.getShape(), 0))
    result = createGather(
        rewriter, op,
        castElements(rewriter, loc, op.getInput(), type.getElementType()),
        result);
  rewriter.replaceOp(
      op, castElements(rewriter, loc, result, op.getType().getElementType()));
  return success();
}

namespace {
struct ConvertKerfToLinalgPass final
    : kerf::impl::ConvertKerfToLinalgPassBase<ConvertKerfToLinalgPass> {
  void runOnOperation() override {
    resolveSlices(getOperation());
    RewritePatternSet patterns(&getContext());
    patterns.add(lowerWindow);
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }
};
} // namespace
