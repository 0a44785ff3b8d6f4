//===- IndexModel.cpp - Indices as polynomials ----------------------------===//

#include "Fuse/IndexModel.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Polynomial;

/// Deeper arithmetic stays opaque, since its polynomial may be huge.
static constexpr unsigned kMaxDepth = 3;
static constexpr size_t kMaxMonomials = 4;
static constexpr size_t kMaxSummands = 8;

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

Polynomial IndexModel::convert(OpBuilder &builder, const Term &term,
                               unsigned depth) {
  using Kind = Term::Kind;
  if (std::optional<int64_t> constant = term.getConstant())
    return *constant;
  if (auto it = polynomials.find(term.getSymbolId()); it != polynomials.end())
    return it->second;

  std::optional<Polynomial> result;
  if (auto op = depth < kMaxDepth ? terms.getDefinition(term) : std::nullopt;
      op && llvm::is_contained({Kind::Add, Kind::Sub, Kind::Mul}, op->kind)) {
    Polynomial lhs = convert(builder, op->operands[0], depth + 1);
    Polynomial rhs = convert(builder, op->operands[1], depth + 1);
    if (lhs.getMonomials().size() + rhs.getMonomials().size() <= kMaxMonomials)
      result = op->kind == Kind::Mul
                   ? lhs * rhs
                   : lhs + rhs * (op->kind == Kind::Sub ? -1 : 1);
  }
  if (!result)
    result = addSymbol(terms.materializeIndex(
        builder, terms.getSource(term).first.getLoc(), term));
  return polynomials[term.getSymbolId()] = *result;
}

lattice::Point IndexModel::getShape(OpBuilder &builder, Value tensor) {
  auto [it, isNew] = shapes.try_emplace(tensor);
  if (isNew)
    for (const Term &extent : terms.getShape(tensor))
      it->second.push_back(convert(builder, extent));
  return it->second;
}

void IndexModel::setShape(Value tensor, lattice::Point shape) {
  for (auto [axis, extent] : llvm::enumerate(shape))
    if (cast<ShapedType>(tensor.getType()).isDynamicDim(axis))
      polynomials[terms.addExtent(tensor, int64_t(axis)).getSymbolId()] =
          extent;
  shapes[tensor] = std::move(shape);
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
