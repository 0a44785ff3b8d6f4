//===- Requantization.cpp - Moves quantized data as integers --------------===//

#include "Model/Onnx/Requantization.h"
#include "Import/Attributes.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

/// Of the ops between a pair.
static constexpr unsigned kMaxDepth = 8;

/// A scale and a zero point.
using Levels = std::pair<Attribute, Attribute>;

/// Returns the element of a constant that has just one.
static Attribute getOnlyElement(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  if (!op || op->getName().getStringRef() != "onnx.Constant")
    return nullptr;
  auto value = op->getAttrOfType<DenseElementsAttr>("value");
  return value && value.size() == 1 ? value.getSplatValue<Attribute>()
                                    : nullptr;
}

/// No level then overflows, or loses digits as a subnormal.
static bool isModerate(double scale) {
  return scale > 0x1p-100 && scale < 0x1p100;
}

/// Returns the levels of an op of the name `kind`, if each is sure to survive a
/// round trip through f32.
static std::optional<Levels> getLevels(Operation *op, StringRef kind) {
  if (op->getName().getStringRef() != kind || op->getNumOperands() < 2 ||
      isSet(op, "precision"))
    return std::nullopt;
  Type from = getElementTypeOrSelf(op->getOperand(0));
  Type to = getElementTypeOrSelf(op->getResult(0));
  auto stored = dyn_cast<IntegerType>(from.isF32() ? to : from);
  auto scale =
      dyn_cast_if_present<FloatAttr>(getOnlyElement(op->getOperand(1)));
  if (!stored || stored.getWidth() > 16 || (!from.isF32() && !to.isF32()) ||
      !scale || !isModerate(scale.getValueAsDouble()))
    return std::nullopt;
  bool hasZeroPoint =
      op->getNumOperands() > 2 && !isa<NoneType>(op->getOperand(2).getType());
  Attribute zeroPoint = hasZeroPoint ? getOnlyElement(op->getOperand(2))
                                     : IntegerAttr::get(stored, 0);
  return zeroPoint ? std::optional(Levels(scale, zeroPoint)) : std::nullopt;
}

/// Returns the operands of which the results of `op` are a part, if any.
static OperandRange getMovedOperands(Operation *op) {
  StringRef name = op->getName().stripDialect();
  if (name == "Concat")
    return op->getOperands();
  return op->getOperands().take_front(llvm::is_contained(
      {"DepthToSpace", "Expand", "Flatten", "Gather", "GatherElements",
       "GatherND", "Identity", "Reshape", "Resize", "Slice", "SpaceToDepth",
       "Split", "Squeeze", "Tile", "Transpose", "Unsqueeze"},
      name));
}

namespace {
class Rewriter {
public:
  /// Returns the integers that `real` stands for at `levels`, or null.
  Value findStored(Value real, Levels levels, unsigned depth = 0) {
    Operation *op = real.getDefiningOp();
    if (!op || depth > kMaxDepth)
      return nullptr;
    if (getLevels(op, "onnx.DequantizeLinear") == levels)
      return op->getOperand(0);
    if (!copies.contains({op, levels})) {
      Operation *copy = copyForStored(op, levels, depth);
      copies[{op, levels}] = copy;
    }
    Operation *copy = copies.at({op, levels});
    return copy ? copy->getResult(cast<OpResult>(real).getResultNumber())
                : nullptr;
  }

private:
  Operation *copyForStored(Operation *op, Levels levels, unsigned depth) {
    SmallVector<Value> stored;
    for (Value operand : getMovedOperands(op))
      if (!stored.emplace_back(findStored(operand, levels, depth + 1)))
        return nullptr;
    if (stored.empty())
      return nullptr;
    Operation *copy = OpBuilder(op).clone(*op);
    copy->setOperands(0, stored.size(), stored);
    for (Value result : copy->getResults())
      result.setType(cast<TensorType>(result.getType())
                         .clone(getElementTypeOrSelf(stored.front())));
    return copy;
  }

  DenseMap<std::pair<Operation *, Levels>, Operation *> copies;
};
} // namespace

void onnx::skipRequantization(func::FuncOp function) {
  Rewriter rewriter;
  for (Operation &op : llvm::make_early_inc_range(function.front())) {
    std::optional<Levels> levels = getLevels(&op, "onnx.QuantizeLinear");
    Value stored =
        levels ? rewriter.findStored(op.getOperand(0), *levels) : nullptr;
    if (!stored || stored.getType() != op.getResult(0).getType())
      continue;
    op.replaceAllUsesWith(ValueRange(stored));
    op.erase();
  }
}
