//===- Requantization.cpp - Moves quantized data as integers --------------===//
//
// Where `QuantizeLinear(op(DequantizeLinear(x)))` has the same scale and zero
// point at both ends, and the op only moves elements, it is `op(x)`.
//
//===----------------------------------------------------------------------===//

#include "Import/OpRecord.h"
#include "Model/Onnx/Onnx.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

/// The most ops between a dequantization and its quantization.
static constexpr unsigned kMaxDepth = 8;

/// A scale and a zero point.
using Quantization = std::pair<Attribute, Attribute>;

/// Returns the element of a constant that has just one.
static Attribute getOnlyElement(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  if (!op || op->getName().getStringRef() != "onnx.Constant")
    return nullptr;
  auto value = op->getAttrOfType<DenseElementsAttr>("value");
  return value && value.size() == 1 ? value.getSplatValue<Attribute>()
                                    : nullptr;
}

/// With such a scale, no real overflows, or loses digits as a subnormal.
static bool isModerate(double scale) {
  return scale > 0x1p-100 && scale < 0x1p100;
}

/// Returns the quantization of an op of that `purpose`, if each integer is sure
/// to survive a round trip through f32.
static std::optional<Quantization> getQuantization(Operation *op,
                                                   Purpose purpose) {
  if (getRecord(op).purpose != purpose || op->getNumOperands() < 2 ||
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
  return zeroPoint ? std::optional(Quantization(scale, zeroPoint))
                   : std::nullopt;
}

/// Returns the operands of which the results of `op` are a part, if any.
static OperandRange getMovedOperands(Operation *op) {
  Purpose purpose = getRecord(op).purpose;
  if (purpose == Purpose::Join)
    return op->getOperands();
  // A Dropout's second result is a mask.
  return op->getOperands().take_front(
      purpose == Purpose::Selection ||
      (purpose == Purpose::View && op->getNumResults() == 1));
}

namespace {
class IntegerMover {
public:
  /// Returns the integers that `real` stands for at `levels`, or null.
  Value findStored(Value real, Quantization levels, unsigned depth = 0) {
    Operation *op = real.getDefiningOp();
    if (!op || depth > kMaxDepth)
      return nullptr;
    if (getQuantization(op, Purpose::Dequantize) == levels)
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
  Operation *copyForStored(Operation *op, Quantization levels, unsigned depth) {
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

  DenseMap<std::pair<Operation *, Quantization>, Operation *> copies;
};
} // namespace

void kerf::onnx::skipRequantization(func::FuncOp function) {
  IntegerMover mover;
  for (Operation &op : llvm::make_early_inc_range(function.front())) {
    std::optional<Quantization> levels =
        getQuantization(&op, Purpose::Quantize);
    Value stored =
        levels ? mover.findStored(op.getOperand(0), *levels) : nullptr;
    if (!stored || stored.getType() != op.getResult(0).getType())
      continue;
    op.replaceAllUsesWith(ValueRange(stored));
    op.erase();
  }
}
