//===- LowerQuant.cpp - Removes quantized types ---------------------------===//

#include "Backend/Export/Export.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Quantization.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns the element type of `type`, if its casts can be lowered.
static quant::QuantizedType getLowerableType(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (!isUniformlyQuantized(element) || isa<UnrankedTensorType>(type))
    return nullptr;
  return cast<quant::QuantizedType>(element);
}

/// Folding may know more of the shape of `value` than `type` does.
static Value withShapeOf(OpBuilder &builder, Value value, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? castTensor(builder, value,
                             tensor.clone(getElementTypeOrSelf(value)))
                : value;
}

static LogicalResult lowerQuantize(quant::QuantizeCastOp op,
                                   PatternRewriter &rewriter) {
  quant::QuantizedType type = getLowerableType(op.getType());
  if (!type)
    return failure();
  Value stored = createQuantize(rewriter, op.getLoc(), op.getInput(), type,
                                Rounding::HalfAwayFromZero);
  rewriter.replaceOpWithNewOp<quant::StorageCastOp>(
      op, op.getType(), withShapeOf(rewriter, stored, op.getType()));
  return success();
}

static LogicalResult lowerDequantize(quant::DequantizeCastOp op,
                                     PatternRewriter &rewriter) {
  quant::QuantizedType type = getLowerableType(op.getInput().getType());
  if (!type)
    return failure();
  auto tensor = dyn_cast<RankedTensorType>(op.getInput().getType());
  Value stored = quant::StorageCastOp::create(
      rewriter, op.getLoc(),
      tensor ? getStorageType(tensor) : getStorageElementType(type),
      op.getInput());
  Value real = createDequantize(rewriter, op.getLoc(), stored, type);
  rewriter.replaceOp(op, withShapeOf(rewriter, real, op.getType()));
  return success();
}

LogicalResult kerf::lowerQuantCasts(Operation *root) {
  RewritePatternSet patterns(root->getContext());
  patterns.add(lowerQuantize).add(lowerDequantize);
  walkAndApplyPatterns(root, std::move(patterns));
  WalkResult leftover = root->walk([](Operation *op) -> WalkResult {
    if (!isa<quant::DequantizeCastOp, quant::QuantizeCastOp>(op))
      return success();
    return op->emitOpError("can only be compiled on ranked tensors and "
                           "scalars, quantized per tensor or per axis");
  });
  return failure(leftover.wasInterrupted());
}

void kerf::eraseQuantTypes(Operation *root) {
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [](quant::QuantizedType type) { return getStorageElementType(type); });
  replacer.recursivelyReplaceElementsIn(root, /*replaceAttrs=*/false,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  IRRewriter rewriter(root->getContext());
  root->walk([&](quant::StorageCastOp cast) {
    rewriter.replaceOp(cast, cast->getOperand(0));
  });
}
