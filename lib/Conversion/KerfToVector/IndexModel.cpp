//===- IndexModel.cpp - Indices as polynomials ----------------------------===//

#include "Conversion/KerfToVector/IndexModel.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;
using plan::Polynomial;

/// Deeper arithmetic stays opaque, since its polynomial may be huge.
static constexpr unsigned kMaxDepth = 3;
static constexpr size_t kMaxMonomials = 4;

Polynomial IndexModel::addSymbol(Value value, std::optional<int64_t> axis) {
  symbols.emplace_back(value, axis);
  return Polynomial::symbol(symbols.size() - 1);
}

Polynomial IndexModel::get(OpFoldResult index, unsigned depth) {
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return *constant;
  auto value = cast<Value>(index);
  if (auto it = indices.find(value); it != indices.end())
    return it->second;

  std::optional<Polynomial> result;
  Operation *op = value.getDefiningOp();
  if (auto dim = dyn_cast_if_present<tensor::DimOp>(op)) {
    auto type = dyn_cast<RankedTensorType>(dim.getSource().getType());
    std::optional<int64_t> axis = dim.getConstantIndex();
    if (type && axis && *axis >= 0 && *axis < type.getRank())
      result = getShape(dim.getSource())[*axis];
  } else if (isa_and_present<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op) &&
             depth < kMaxDepth) {
    Polynomial lhs = get(op->getOperand(0), depth + 1);
    Polynomial rhs = get(op->getOperand(1), depth + 1);
    if (lhs.getMonomials().size() + rhs.getMonomials().size() <= kMaxMonomials)
      result = isa<arith::MulIOp>(op)
                   ? lhs * rhs
                   : lhs + rhs * (isa<arith::SubIOp>(op) ? -1 : 1);
  }
  if (!result)
    result = addSymbol(value, std::nullopt);
  return indices[value] = *result;
}

plan::Point IndexModel::get(ArrayRef<OpFoldResult> list) {
  plan::Point point;
  for (OpFoldResult index : list)
    point.push_back(get(index));
  return point;
}

Polynomial IndexModel::computeExtent(Value tensor, int64_t axis) {
  Operation *producer = tensor.getDefiningOp();
  if (!producer)
    return addSymbol(tensor, axis);
  return TypeSwitch<Operation *, Polynomial>(producer)
      .Case([&](WindowOp op) { return get(op.getMixedShape()[axis]); })
      .Case([&](tensor::ExpandShapeOp op) {
        return get(op.getMixedOutputShape()[axis]);
      })
      .Case([&](tensor::CollapseShapeOp op) {
        plan::Point source = getShape(op.getSrc());
        Polynomial product = 1;
        ReassociationIndices group = op.getReassociationIndices()[axis];
        for (int64_t i : group)
          product = product * source[i];
        return product;
      })
      .Case([&](tensor::ConcatOp op) {
        if (axis != int64_t(op.getDim()))
          return getShape(op.getInputs().front())[axis];
        Polynomial sum;
        for (Value part : op.getInputs())
          sum += getShape(part)[axis];
        return sum;
      })
      .Case([&](tensor::CastOp op) {
        return isa<RankedTensorType>(op.getSource().getType())
                   ? getShape(op.getSource())[axis]
                   : addSymbol(tensor, axis);
      })
      .Default([&](Operation *) { return addSymbol(tensor, axis); });
}

plan::Point IndexModel::getShape(Value tensor) {
  if (auto it = shapes.find(tensor); it != shapes.end())
    return it->second;
  plan::Point shape;
  for (auto [axis, extent] :
       llvm::enumerate(cast<RankedTensorType>(tensor.getType()).getShape()))
    shape.push_back(ShapedType::isStatic(extent)
                        ? extent
                        : computeExtent(tensor, int64_t(axis)));
  return shapes[tensor] = shape;
}

Value IndexModel::materialize(OpBuilder &builder, Location loc,
                              plan::Symbol symbol) const {
  auto [value, axis] = symbols[symbol];
  if (!axis)
    return value;
  // A fused reshape gets no buffer that could be asked.
  auto reshape = value.getDefiningOp<tensor::ReshapeOp>();
  if (!reshape)
    return tensor::DimOp::create(builder, loc, value, *axis);
  Value position = arith::ConstantIndexOp::create(builder, loc, *axis);
  Value extent = builder.createOrFold<tensor::ExtractOp>(
      loc, reshape.getShape(), position);
  if (extent.getType().isIndex())
    return extent;
  return arith::IndexCastOp::create(builder, loc, builder.getIndexType(),
                                    extent);
}
