//===- Shapes.cpp - The shapes of ONNX's other ops ------------------------===//
//
// An invalid op gets no shape, or one that nothing will ever check.
//
//===----------------------------------------------------------------------===//

#include "Model/Onnx/Onnx.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;

Shape kerf::onnx::broadcast(const ShapeQuery &node, ArrayRef<Term> lhs,
                            ArrayRef<Term> rhs) {
  if (lhs.size() < rhs.size())
    std::swap(lhs, rhs);
  Shape shape = lhs.vec();
  for (auto [extent, other] :
       llvm::zip(llvm::reverse(shape), llvm::reverse(rhs)))
    extent = node.symbols.broadcast(extent, other);
  return shape;
}

Rule kerf::onnx::likeOperand(size_t i) {
  return [i](const ShapeQuery &node) {
    return node.result == 0 ? node.operand(i).shape : std::nullopt;
  };
}

static Inferred inferBroadcast(const ShapeQuery &node) {
  Shape shape;
  for (const Facts &operand : node.operands) {
    if (!operand.shape)
      return std::nullopt;
    shape = broadcast(node, shape, *operand.shape);
  }
  return shape;
}

//===----------------------------------------------------------------------===//
// Convolutions and pools
//===----------------------------------------------------------------------===//

/// Returns the extent of spatial axis `i` of `count` under a sliding kernel.
static Term slide(const ShapeQuery &node, const Term &extent,
                  const Term &kernel, size_t i, size_t count) {
  Term stride = max(node.entry("strides", i, 1), 1);
  Term span = (kernel - 1) * node.entry("dilations", i, 1) + 1;
  Term low = node.entry("pads", i, 0);
  Term padding = low + node.entry("pads", count + i, 0);
  bool isSame = node.text("auto_pad").starts_with("SAME");
  if (node.op->getName().stripDialect() == "ConvTranspose") {
    if (node.op->hasAttr("output_shape"))
      return node.entry("output_shape", i, 0);
    return isSame ? extent * stride
                  : (extent - 1) * stride + node.entry("output_padding", i, 0) +
                        span - padding;
  }
  if (isSame)
    return ceilDiv(extent, stride);
  Term room = extent + padding - span;
  if (!node.integer("ceil_mode", 0))
    return ceilDiv(max(room + 1, 0), stride);
  // No window starts in the padding at the end.
  return min(ceilDiv(max(room + stride, 0), stride),
             ceilDiv(max(extent + low, 0), stride));
}

Rule kerf::onnx::withWindows(std::optional<size_t> operand) {
  return [operand](const ShapeQuery &node) -> Inferred {
    const Shape *input = node.shape(0, 3);
    const Shape *filter = operand ? node.shape(*operand) : input;
    if (!input || !filter || filter->size() != input->size())
      return std::nullopt;
    Shape shape = *input;
    if (node.op->getName().stripDialect() == "ConvTranspose")
      shape[1] = (*filter)[1] * node.integer("group", 1);
    else if (operand)
      shape[1] = (*filter)[0];
    size_t count = shape.size() - 2;
    for (size_t i : llvm::seq(count))
      shape[i + 2] =
          slide(node, shape[i + 2],
                operand ? (*filter)[i + 2] : node.entry("kernel_shape", i, 1),
                i, count);
    return shape;
  };
}

Inferred kerf::onnx::inferGlobalPool(const ShapeQuery &node) {
  const Shape *input = node.shape(0, 2);
  if (!input)
    return std::nullopt;
  return join({ArrayRef(*input).take_front(2), Shape(input->size() - 2, 1)});
}

//===----------------------------------------------------------------------===//
// Products and reductions
//===----------------------------------------------------------------------===//

Rule kerf::onnx::likeMatMul(size_t operand) {
  return [operand](const ShapeQuery &node) -> Inferred {
    const Shape *lhs = node.shape(0, 1), *rhs = node.shape(operand, 1);
    if (!lhs || !rhs)
      return std::nullopt;
    auto getBatch = [](ArrayRef<Term> shape) {
      return shape.drop_back(std::min<size_t>(shape.size(), 2));
    };
    Shape shape = broadcast(node, getBatch(*lhs), getBatch(*rhs));
    if (lhs->size() > 1)
      shape.push_back(lhs->end()[-2]);
    if (rhs->size() > 1)
      shape.push_back(rhs->back());
    return shape;
  };
}

Rule kerf::onnx::likeGemm(size_t operand) {
  return [operand](const ShapeQuery &node) -> Inferred {
    const Shape *lhs = node.shape(0, 2), *rhs = node.shape(operand, 2);
    if (!lhs || !rhs)
      return std::nullopt;
    return Shape{(*lhs)[node.integer("transA", 0) != 0],
                 (*rhs)[node.integer("transB", 0) == 0]};
  };
}

/// Knows the equations that name each axis and state their result.
static Inferred inferEinsum(const ShapeQuery &node) {
  std::string equation = node.text("equation").str();
  llvm::erase(equation, ' ');
  auto [inputs, output] = StringRef(equation).split("->");
  if (inputs == equation || inputs.contains('.'))
    return std::nullopt;
  std::array<Shape, 256> extents;
  size_t operand = 0;
  for (StringRef labels : llvm::split(inputs, ',')) {
    const Shape *shape = node.shape(operand++);
    if (!shape || shape->size() != labels.size())
      return std::nullopt;
    for (auto [label, extent] : llvm::zip_equal(labels.bytes(), *shape))
      extents[label] = broadcast(node, extents[label], extent);
  }
  Shape shape;
  for (unsigned char label : output.bytes())
    llvm::append_range(shape, extents[label]);
  return shape;
}

static Inferred reduce(const ShapeQuery &node, ArrayRef<Term> axes) {
  const Shape *input = node.shape(0);
  if (!input)
    return std::nullopt;
  SmallVector<bool> isReduced(
      input->size(), axes.empty() && !node.integer("noop_with_empty_axes", 0));
  for (const Term &given : axes) {
    std::optional<size_t> axis = wrapAxis(given.getConstant(), *input);
    if (!axis)
      return std::nullopt;
    isReduced[*axis] = true;
  }
  Shape shape;
  for (auto [extent, isGone] : llvm::zip_equal(*input, isReduced))
    if (!isGone || node.integer("keepdims", 1))
      shape.push_back(isGone ? 1 : extent);
  return shape;
}

static Inferred inferReduction(const ShapeQuery &node) {
  if (node.has(1))
    return node.operand(1).elements ? reduce(node, *node.operand(1).elements)
                                    : std::nullopt;
  return reduce(
      node, llvm::to_vector_of<Term>(getIntegers(node.op->getAttr("axes"))
                                         .value_or(SmallVector<int64_t>())));
}

static Inferred inferTopK(const ShapeQuery &node) {
  Inferred shape = node.operand(0).shape;
  auto axis = wrapAxis(node.integer("axis", -1), shape);
  if (!axis)
    return std::nullopt;
  const auto &count = node.operand(1).elements;
  (*shape)[*axis] = count && !count->empty() ? count->front() : kOpenExtent;
  return shape;
}

static Inferred inferRecurrence(const ShapeQuery &node) {
  const Shape *input = node.shape(0, 3), *weights = node.shape(2, 3);
  if (!input || !weights)
    return std::nullopt;
  bool isBatchFirst = node.integer("layout", 0);
  const Term &steps = (*input)[isBatchFirst], &batch = (*input)[!isBatchFirst];
  const Term &directions = (*weights)[0], &hidden = (*weights)[2];
  if (node.result == 0)
    return isBatchFirst ? Shape{batch, steps, directions, hidden}
                        : Shape{steps, directions, batch, hidden};
  return isBatchFirst ? Shape{batch, directions, hidden}
                      : Shape{directions, batch, hidden};
}

/// In rank 3, the heads are a part of the last axis.
static Inferred inferAttention(const ShapeQuery &node) {
  const Shape *query = node.shape(0, 3), *value = node.shape(2, 3);
  if (node.result != 0 || !query || !value)
    return std::nullopt;
  Term width = value->back();
  if (query->size() == 3)
    width = ceilDiv(width, max(node.integer("kv_num_heads", 1), 1)) *
            node.integer("q_num_heads", 1);
  return join({ArrayRef(*query).drop_back(), width});
}

static llvm::StringMap<Rule> getRules() {
  std::vector<NamedRule> table = {
      {"Abs Acos Acosh Asin Asinh Atan Atanh BatchNormalization Bernoulli "
       "BitwiseNot Cast CastLike Ceil Celu Clip Cos Cosh CumSum "
       "DequantizeLinear DynamicQuantizeLinear Elu Erf Exp EyeLike Floor Gelu "
       "LayerNormalization "
       "GroupNormalization HardSigmoid HardSwish Hardmax InstanceNormalization "
       "IsInf IsNaN LRN LeakyRelu Log LogSoftmax LpNormalization "
       "MeanVarianceNormalization Mish Neg Not PRelu QuantizeLinear "
       "RMSNormalization RandomNormalLike RandomUniformLike Reciprocal Relu "
       "ReverseSequence RotaryEmbedding Round ScatterElements ScatterND Selu "
       "Shrink Sigmoid Sign Sin Sinh Softmax Softplus Softsign Sqrt Swish Tan "
       "Tanh TensorScatter ThresholdedRelu Trilu",
       likeOperand(0)},
      {"GatherElements", likeOperand(1)},
      {"Dropout", [](const ShapeQuery &node) { return node.operand(0).shape; }},
      {"Attention", inferAttention},
      {"Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater "
       "GreaterOrEqual Less LessOrEqual Max Mean Min Mod Mul Or Pow Sub Sum "
       "Where Xor",
       inferBroadcast},
      {"Conv ConvInteger ConvTranspose DeformConv", withWindows(1)},
      {"QLinearConv", withWindows(3)},
      {"AveragePool LpPool MaxPool", withWindows(std::nullopt)},
      {"GlobalAveragePool GlobalLpPool GlobalMaxPool", inferGlobalPool},
      {"MatMul MatMulInteger", likeMatMul(1)},
      {"QLinearMatMul", likeMatMul(3)},
      {"Gemm", likeGemm(1)},
      {"Einsum", inferEinsum},
      {"ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean "
       "ReduceMin ReduceProd ReduceSum ReduceSumSquare",
       inferReduction},
      {"ArgMax ArgMin",
       [](const ShapeQuery &node) {
         return reduce(node, Term(node.integer("axis", 0)));
       }},
      {"TopK", inferTopK},
      {"GRU LSTM RNN", inferRecurrence}};
  llvm::append_range(table, getMovementRules());
  llvm::append_range(table, getRuntimeRules());
  llvm::StringMap<Rule> rules;
  for (const auto &[names, rule] : table)
    for (StringRef name : llvm::split(names, ' '))
      rules[name] = rule;
  return rules;
}

static const Rule *findRule(StringRef name) {
  static const llvm::StringMap<Rule> rules = getRules();
  auto rule = rules.find(name);
  return rule == rules.end() ? nullptr : &rule->second;
}

bool kerf::onnx::hasRule(StringRef name) { return findRule(name); }

Inferred kerf::onnx::inferShape(OpResult result, ArrayRef<Facts> operands,
                                Symbols &symbols) {
  Operation *op = result.getOwner();
  if (op->getName().getDialectNamespace() != "onnx")
    return std::nullopt;
  const Rule *rule =
      findRule(getFullName(op->getName(), op->getAttrDictionary()));
  if (!rule)
    return std::nullopt;
  return (*rule)({op, result.getResultNumber(), operands, symbols});
}
