//===- IndexModel.cpp - Indices as polynomials ----------------------------===//

#include "Fuse/IndexModel.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Polynomial;

/// Deeper arithmetic stays opaque, since its polynomial may be huge.
static constexpr unsigned kMaxDepth = 3;
static constexpr size_t kMaxMonomials = 4;
static constexpr size_t kMaxSummands = 8;

std::optional<int64_t> kerf::getQueriedAxis(Operation *op) {
  auto dim = dyn_cast_if_present<tensor::DimOp>(op);
  if (!dim)
    return std::nullopt;
  auto type = dyn_cast<RankedTensorType>(dim.getSource().getType());
  std::optional<int64_t> axis = dim.getConstantIndex();
  return type && axis && *axis >= 0 && *axis < type.getRank() ? axis
                                                              : std::nullopt;
}

Polynomial IndexModel::addSymbol(Value value) {
  symbols.push_back(value);
  return Polynomial::symbol(symbols.size() - 1);
}

Polynomial IndexModel::abbreviate(OpBuilder &builder, Location loc,
                                  const Polynomial &sum) {
  if (sum.getMonomials().size() <= kMaxSummands)
    return sum;
  return addSymbol(materialize(builder, loc, sum.getSymbolicPart())) +
         sum.getConstantPart();
}

Polynomial IndexModel::get(OpBuilder &builder, OpFoldResult index,
                           unsigned depth) {
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return *constant;
  auto value = cast<Value>(index);
  if (auto it = indices.find(value); it != indices.end())
    return it->second;

  std::optional<Polynomial> result;
  Operation *op = value.getDefiningOp();
  if (std::optional<int64_t> axis = getQueriedAxis(op)) {
    result = getShape(builder, op->getOperand(0))[*axis];
  } else if (isa_and_present<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op) &&
             depth < kMaxDepth) {
    Polynomial lhs = get(builder, op->getOperand(0), depth + 1);
    Polynomial rhs = get(builder, op->getOperand(1), depth + 1);
    if (lhs.getMonomials().size() + rhs.getMonomials().size() <= kMaxMonomials)
      result = isa<arith::MulIOp>(op)
                   ? lhs * rhs
                   : lhs + rhs * (isa<arith::SubIOp>(op) ? -1 : 1);
  }
  if (!result)
    result = addSymbol(value);
  return indices[value] = *result;
}

lattice::Point IndexModel::getShape(OpBuilder &builder, Value tensor) {
  if (auto empty = tensor.getDefiningOp<tensor::EmptyOp>();
      empty && !shapes.contains(tensor)) {
    lattice::Point shape;
    for (OpFoldResult extent : empty.getMixedSizes())
      shape.push_back(get(builder, extent));
    return shapes[tensor] = shape;
  }
  auto [it, isNew] = shapes.try_emplace(tensor);
  if (!isNew)
    return it->second;
  for (auto [axis, extent] :
       llvm::enumerate(cast<RankedTensorType>(tensor.getType()).getShape()))
    it->second.push_back(ShapedType::isStatic(extent)
                             ? extent
                             : addSymbol(tensor::DimOp::create(
                                   builder, tensor.getLoc(), tensor, axis)));
  return it->second;
}

Value IndexModel::materialize(OpBuilder &builder, Location loc,
                              const Polynomial &polynomial) const {
  Value sum;
  auto add = [&](int64_t coefficient, ArrayRef<lattice::Symbol> factors) {
    Value product =
        coefficient == 1 && !factors.empty()
            ? symbols[factors.consume_front()]
            : arith::ConstantIndexOp::create(builder, loc, coefficient);
    for (lattice::Symbol factor : factors)
      product = arith::MulIOp::create(builder, loc, symbols[factor], product);
    sum = sum ? arith::AddIOp::create(builder, loc, sum, product) : product;
  };
  for (const Polynomial::Monomial &monomial : polynomial.getMonomials())
    add(monomial.coefficient, monomial.symbols);
  if (!sum || polynomial.getConstantPart() != 0)
    add(polynomial.getConstantPart(), {});
  return sum;
}
