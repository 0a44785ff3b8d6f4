//===- Folding.cpp - Upstream's folds, on dynamic shapes ------------------===//

#include "Dialect/Kerf/Transforms/Simplify.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace {
/// Hears of a fold before it takes effect, while an operand still has the
/// extents. It takes over the result's users, so the constant gets none.
struct SplatMaker final : RewriterBase::Listener {
  using Listener::notifyOperationReplaced;

  void notifyOperationReplaced(Operation *op, ValueRange values) override {
    if (!op->hasTrait<OpTrait::Elementwise>())
      return;
    for (auto [result, value] : llvm::zip_equal(op->getResults(), values)) {
      auto type = dyn_cast<RankedTensorType>(result.getType());
      SplatElementsAttr splat;
      if (!type || type.hasStaticShape() || !value ||
          !matchPattern(value, m_Constant(&splat)))
        continue;
      ImplicitLocOpBuilder builder(op->getLoc(), op);
      SmallVector<Value> extents;
      for (int64_t axis : llvm::seq(type.getRank()))
        if (type.isDynamicDim(axis))
          extents.push_back(
              tensor::DimOp::create(builder, op->getOperands().back(), axis));
      Value element =
          arith::ConstantOp::create(builder, splat.getSplatValue<TypedAttr>());
      result.replaceAllUsesWith(
          tensor::SplatOp::create(builder, element, type, extents));
    }
  }
};
} // namespace

LogicalResult
kerf::applyPatternsToTensors(Operation *root,
                             const FrozenRewritePatternSet &patterns,
                             GreedyRewriteConfig config) {
  SplatMaker listener;
  return applyPatternsGreedily(root, patterns, config.setListener(&listener));
}
