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

/// Longer sums of extents get a symbol, or else the offsets of n parts would
/// have n * n / 2 terms.
static constexpr size_t kMaxSummands = 8;

Polynomial IndexModel::addSymbol(Meaning meaning) {
  symbols.push_back(std::move(meaning));
  return Polynomial::symbol(symbols.size() - 1);
}

Polynomial IndexModel::abbreviate(const Polynomial &sum) {
  if (sum.getMonomials().size() <= kMaxSummands)
    return sum;
  return addSymbol(sum.getSymbolicPart()) + sum.getConstantPart();
}

const plan::Partition &IndexModel::getPartition(tensor::ConcatOp op) {
  if (auto it = partitions.find(op); it != partitions.end())
    return it->second;
  plan::Partition parts{/*extents=*/{}, /*bounds=*/{0}};
  for (Value part : op.getInputs()) {
    Polynomial extent = getShape(part)[op.getDim()];
    parts.extents.push_back(extent);
    parts.bounds.push_back(abbreviate(parts.bounds.back() + extent));
    parts.isConstant &= extent.isConstant();
  }
  // The result's type may know the sum of extents that are unknown.
  if (!op.getType().isDynamicDim(op.getDim()))
    parts.bounds.back() = op.getType().getDimSize(op.getDim());
  return partitions[op] = std::move(parts);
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
    result = addSymbol(value);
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
    return addSymbol(Extent(tensor, axis));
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
        return getPartition(op).bounds.back();
      })
      .Case([&](tensor::CastOp op) {
        return isa<RankedTensorType>(op.getSource().getType())
                   ? getShape(op.getSource())[axis]
                   : addSymbol(Extent(tensor, axis));
      })
      .Default([&](Operation *) { return addSymbol(Extent(tensor, axis)); });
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
  if (const auto *index = std::get_if<Value>(&symbols[symbol]))
    return *index;
  auto [value, axis] = std::get<Extent>(symbols[symbol]);
  // A fused reshape gets no buffer that could be asked.
  auto reshape = value.getDefiningOp<tensor::ReshapeOp>();
  if (!reshape)
    return tensor::DimOp::create(builder, loc, value, axis);
  Value position = arith::ConstantIndexOp::create(builder, loc, axis);
  Value extent = builder.createOrFold<tensor::ExtractOp>(
      loc, reshape.getShape(), position);
  if (extent.getType().isIndex())
    return extent;
  return arith::IndexCastOp::create(builder, loc, builder.getIndexType(),
                                    extent);
}
