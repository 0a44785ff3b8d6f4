//===- RuntimeShapes.cpp - The shapes of ONNX Runtime's own ops -----------===//
//
// Its optimizers and its quantizer put these in the place of ONNX's ops, and
// declare no shapes for most of them.
//
//===----------------------------------------------------------------------===//

#include "Model/Onnx/Onnx.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;

/// Applies `rule` to `operands`, in the place of the node's own.
static Inferred applyTo(const Rule &rule, const ShapeQuery &node,
                        ArrayRef<Facts> operands) {
  return rule({node.op, node.result, operands, node.symbols});
}

/// Lets a rule for NCHW follow the attribute `channels_last`.
static Rule inEitherLayout(const Rule &rule, bool isLastByDefault = false) {
  return [=](const ShapeQuery &node) -> Inferred {
    if (!node.integer("channels_last", isLastByDefault))
      return rule(node);
    if (!node.shape(0, 3))
      return std::nullopt;
    SmallVector<Facts> operands(node.operands);
    Shape &input = *operands.front().shape;
    std::rotate(input.begin() + 1, input.end() - 1, input.end());
    Inferred shape = applyTo(rule, node, operands);
    if (shape)
      std::rotate(shape->begin() + 1, shape->begin() + 2, shape->end());
    return shape;
  };
}

/// The channels are padded to whole blocks, whose size depends on the CPU.
static Inferred inferReorderInput(const ShapeQuery &node) {
  constexpr int64_t kLargestBlock = 16;
  if (!node.shape(0, 3))
    return std::nullopt;
  Shape shape = *node.shape(0);
  if (node.integer("channels_last", 0))
    std::rotate(shape.begin() + 1, shape.end() - 1, shape.end());
  if (!node.symbols.divide(shape[1], kLargestBlock))
    shape[1] = kOpenExtent;
  return shape;
}

static Inferred inferReorderOutput(const ShapeQuery &node) {
  if (!node.shape(0, 3))
    return std::nullopt;
  Shape shape = *node.shape(0);
  shape[1] = node.integer("channels", kOpenExtent);
  if (node.integer("channels_last", 0))
    std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
  return shape;
}

static Inferred inferUpsample(const ShapeQuery &node) {
  Inferred shape = node.operand(0).shape;
  if (shape)
    for (auto [axis, extent] : llvm::enumerate(*shape))
      extent = extent * node.entry("scales", axis, 1);
  return shape;
}

static Inferred inferFusedMatMul(const ShapeQuery &node) {
  if (!node.shape(0, 2) || !node.shape(1, 2))
    return std::nullopt;
  SmallVector<Facts> operands(node.operands.take_front(2));
  for (auto [operand, side] : llvm::zip_equal(operands, StringRef("AB"))) {
    Shape &shape = *operand.shape;
    if (node.integer(std::string("transBatch") + side, 0))
      std::rotate(shape.begin(), shape.begin() + 1, shape.end() - 1);
    if (node.integer(std::string("trans") + side, 0))
      std::swap(shape.end()[-2], shape.back());
  }
  return applyTo(likeMatMul(1), node, operands);
}

/// Each tensor is followed by its scale and its zero point.
static Inferred inferQuantizedPair(const ShapeQuery &node) {
  if (!node.shape(0) || !node.shape(3))
    return std::nullopt;
  return broadcast(node, *node.shape(0), *node.shape(3));
}

/// The result's scale and zero point come first.
static Inferred inferQuantizedConcat(const ShapeQuery &node) {
  Inferred shape = node.operand(2).shape;
  auto axis = wrapAxis(node.integer("axis", 0), shape);
  if (!axis)
    return std::nullopt;
  for (size_t i = 5; i < node.operands.size(); i += 3) {
    const Shape *part = node.shape(i, shape->size());
    if (!part)
      return std::nullopt;
    (*shape)[*axis] = node.symbols.number((*shape)[*axis] + (*part)[*axis]);
  }
  return shape;
}

/// Returns the shape of the first result, which differs from that of the first
/// operand in its last extent.
static Inferred withWidth(const ShapeQuery &node, const Term &width) {
  if (node.result != 0 || !node.shape(0, 1))
    return std::nullopt;
  return join({ArrayRef(*node.shape(0)).drop_back(), width});
}

/// The weights hold those of the query, the key and the value.
static Inferred inferPackedAttention(const ShapeQuery &node) {
  const Shape *weights = node.shape(1, 2);
  if (node.op->hasAttr("qkv_hidden_sizes"))
    return withWidth(node, node.entry("qkv_hidden_sizes", 2, kOpenExtent));
  return withWidth(node, weights ? ceilDiv(weights->back(), 3) : kOpenExtent);
}

/// Knows the form whose query, key and value are apart, and of rank 3.
static Inferred inferHeads(const ShapeQuery &node, size_t operand) {
  for (size_t i : {0, 2})
    if (!node.shape(i) || node.shape(i)->size() != 3)
      return std::nullopt;
  return withWidth(node, node.shape(operand)->back());
}

/// The fourth result is the sum before it is normalized.
static Inferred inferSkipNormalization(const ShapeQuery &node) {
  return node.result % 3 == 0 ? node.operand(0).shape : std::nullopt;
}

static Inferred inferEmbedding(const ShapeQuery &node) {
  const Shape *tokens = node.shape(0, 2), *table = node.shape(2, 2);
  if (!tokens || !table)
    return std::nullopt;
  return node.result == 1 ? Shape{tokens->front()}
                          : join({*tokens, table->back()});
}

std::vector<NamedRule> kerf::onnx::getRuntimeRules() {
  return {
      {"SimplifiedLayerNormalization com.microsoft.BiasAdd "
       "com.microsoft.BiasGelu com.microsoft.BiasSoftmax "
       "com.microsoft.DequantizeLinear com.microsoft.FastGelu "
       "com.microsoft.Gelu com.microsoft.GroupNorm "
       "com.microsoft.QLinearLeakyRelu com.microsoft.QLinearSigmoid "
       "com.microsoft.QLinearSoftmax com.microsoft.QuantizeLinear "
       "com.microsoft.QuickGelu com.microsoft.RotaryEmbedding",
       likeOperand(0)},
      {"com.microsoft.FusedConv com.microsoft.nchwc.Conv", withWindows(1)},
      {"com.microsoft.QLinearConv", inEitherLayout(withWindows(3))},
      {"com.microsoft.QLinearAveragePool com.microsoft.nchwc.AveragePool "
       "com.microsoft.nchwc.MaxPool",
       inEitherLayout(withWindows(std::nullopt))},
      {"com.microsoft.NhwcMaxPool",
       inEitherLayout(withWindows(std::nullopt), /*isLastByDefault=*/true)},
      {"com.microsoft.QLinearGlobalAveragePool "
       "com.microsoft.nchwc.GlobalAveragePool "
       "com.microsoft.nchwc.GlobalMaxPool",
       inEitherLayout(inferGlobalPool)},
      {"com.microsoft.nchwc.ReorderInput", inferReorderInput},
      {"com.microsoft.nchwc.ReorderOutput", inferReorderOutput},
      {"com.microsoft.nchwc.Upsample", inferUpsample},
      {"com.microsoft.FusedMatMul", inferFusedMatMul},
      {"com.microsoft.DynamicQuantizeMatMul com.microsoft.MatMulIntegerToFloat",
       likeMatMul(1)},
      {"com.microsoft.MatMulNBits",
       [](const ShapeQuery &node) {
         return withWidth(node, node.integer("N", kOpenExtent));
       }},
      {"com.microsoft.FusedGemm", likeGemm(1)},
      {"com.microsoft.QGemm", likeGemm(3)},
      {"com.microsoft.QLinearAdd com.microsoft.QLinearMul", inferQuantizedPair},
      {"com.microsoft.QLinearConcat", inferQuantizedConcat},
      {"com.microsoft.Attention", inferPackedAttention},
      {"com.microsoft.MultiHeadAttention",
       [](const ShapeQuery &node) { return inferHeads(node, 2); }},
      {"com.microsoft.GroupQueryAttention",
       [](const ShapeQuery &node) { return inferHeads(node, 0); }},
      {"com.microsoft.SkipLayerNormalization "
       "com.microsoft.SkipSimplifiedLayerNormalization",
       inferSkipNormalization},
      {"com.microsoft.EmbedLayerNormalization", inferEmbedding}};
}
