//===- Symbols.cpp - Tells which run-time integers are equal --------------===//

#include "Model/Symbols.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;
using Kind = Term::Kind;

/// A product or a broadcast of more symbols is not taken apart.
static constexpr size_t kMaxParts = 16;

static Term apply(Kind kind, ArrayRef<Term> x) {
  switch (kind) {
  case Kind::Add:
    return x[0] + x[1];
  case Kind::Sub:
    return x[0] - x[1];
  case Kind::Mul:
    return x[0] * x[1];
  case Kind::CeilDiv:
    return ceilDiv(x[0], x[1]);
  case Kind::Min:
    return min(x[0], x[1]);
  case Kind::Max:
    return max(x[0], x[1]);
  case Kind::Less:
    return isLess(x[0], x[1]);
  case Kind::Equal:
    return isEqual(x[0], x[1]);
  case Kind::And:
    return both(x[0], x[1]);
  case Kind::Select:
    return select(x[0], x[1], x[2]);
  case Kind::Constant:
  case Kind::Symbol:
    break;
  }
  llvm_unreachable("not an operation");
}

Term Symbols::create(int64_t lowest, int64_t highest, int64_t example) {
  auto id = int64_t(symbols.size());
  symbols.push_back(
      {Term::symbol(id, lowest, highest), example, {1, {id}}, {id}});
  return symbols.back().term;
}

Term Symbols::createExtent(int64_t example) {
  return create(0, kMaxInt, example);
}

int64_t Symbols::getExample(const Term &term) const {
  return term.getConstant() ? *term.getConstant()
                            : symbols[term.getSymbolId()].example;
}

Term Symbols::number(const Term &term) {
  Kind kind = term.getKind();
  if (kind == Kind::Constant || kind == Kind::Symbol)
    return term;
  auto leaves = llvm::map_to_vector(
      term.getOperands(), [&](const Term &operand) { return number(operand); });
  if (kind == Kind::Mul) {
    Product product = getProduct(leaves[0]), other = getProduct(leaves[1]);
    llvm::append_range(product.factors, other.factors);
    llvm::sort(product.factors);
    if (product.factors.size() <= kMaxParts &&
        !llvm::MulOverflow(product.constant, other.constant, product.constant))
      return number(product);
  }
  std::vector<int64_t> key{int64_t(kind)};
  SmallVector<Term, 3> examples;
  for (const Term &leaf : leaves) {
    llvm::append_values(key, int64_t(leaf.getKind()),
                        leaf.getConstant() ? *leaf.getConstant()
                                           : int64_t(leaf.getSymbolId()));
    examples.push_back(getExample(leaf));
  }
  auto [entry, isNew] = expressions.try_emplace(std::move(key));
  if (isNew)
    entry->second = create(term.getLowest(), term.getHighest(),
                           apply(kind, examples).getLowest());
  return entry->second;
}

Symbols::Product Symbols::getProduct(const Term &term) const {
  return term.getConstant() ? Product{*term.getConstant(), {}}
                            : symbols[term.getSymbolId()].product;
}

Term Symbols::number(const Product &product) {
  Term whole = product.constant, example = product.constant;
  for (int64_t id : product.factors) {
    whole = whole * symbols[id].term;
    example = example * symbols[id].example;
  }
  if (whole.getKind() != Kind::Mul)
    return whole;
  auto [entry, isNew] =
      products.try_emplace({product.constant, product.factors});
  if (isNew) {
    entry->second =
        create(whole.getLowest(), whole.getHighest(), example.getLowest());
    symbols.back().product = product;
  }
  return entry->second;
}

SmallVector<Term> Symbols::getFactors(const Term &term) const {
  return llvm::map_to_vector(getProduct(term).factors,
                             [&](int64_t id) { return symbols[id].term; });
}

std::optional<Term> Symbols::divide(const Term &dividend, const Term &divisor) {
  Product whole = getProduct(dividend), part = getProduct(divisor);
  if (part.constant < 1 || whole.constant % part.constant != 0 ||
      !llvm::includes(whole.factors, part.factors))
    return std::nullopt;
  Product rest{whole.constant / part.constant, {}};
  std::set_difference(whole.factors.begin(), whole.factors.end(),
                      part.factors.begin(), part.factors.end(),
                      std::back_inserter(rest.factors));
  return number(rest);
}

Term Symbols::broadcast(const Term &lhs, const Term &rhs) {
  if (lhs.getConstant() || rhs.getConstant())
    return lhs.is(1) || (rhs.getConstant() && !rhs.is(1)) ? rhs : lhs;
  // Neither order nor repetition matters, so a mask that each layer adds gives
  // one symbol.
  const Symbol &first = symbols[lhs.getSymbolId()];
  const Symbol &second = symbols[rhs.getSymbolId()];
  Ids ids;
  std::set_union(first.broadcastOf.begin(), first.broadcastOf.end(),
                 second.broadcastOf.begin(), second.broadcastOf.end(),
                 std::back_inserter(ids));
  if (ids.size() == 1)
    return lhs;
  if (ids.size() > kMaxParts)
    return number(select(isEqual(lhs, 1), rhs, lhs));
  auto [entry, isNew] = broadcasts.try_emplace(ids);
  if (isNew) {
    entry->second = createExtent(std::max(first.example, second.example));
    symbols.back().broadcastOf = ids;
  }
  return entry->second;
}

/// Knows more than `TermMapping`, because it may trust the importer.
std::optional<Term> Symbols::followOp(const Term &read, Operation *op) {
  if (auto definition = terms.getDefinition(read))
    return apply(definition->kind,
                 llvm::map_to_vector(definition->operands, [&](const Term &x) {
                   return convert(x);
                 }));
  if (auto sum = dyn_cast<affine::AffineApplyOp>(op))
    return follow(affine::expandAffineMap(builder, op->getLoc(), sum.getMap(),
                                          op->getOperands())
                      ->front());
  // The importer narrows only an extent that it has checked to fit.
  if (isa<arith::ExtSIOp, arith::IndexCastOp>(op) &&
      !op->getOperand(0).getType().isInteger(1))
    return follow(op->getOperand(0));
  if (!isa<arith::DivSIOp, arith::DivUIOp>(op))
    return std::nullopt;
  Term lhs = follow(op->getOperand(0)), rhs = follow(op->getOperand(1));
  if (lhs.getLowest() < 0 || rhs.getLowest() < 1)
    return std::nullopt;
  return divide(lhs, rhs).value_or(ceilDiv(max(lhs - (rhs - 1), 0), rhs));
}

Term Symbols::askProducer(const Term &read, OpResult tensor, int64_t axis) {
  // Noted first, since an op may state an extent as `tensor.dim` of its own
  // result.
  Term unknown = converted[read.getSymbolId()] = createExtent();
  ReifiedRankedShapedTypeDims shapes;
  if (failed(reifyResultShapes(builder, tensor.getOwner(), shapes)))
    return unknown;
  return max(convert(terms.get(shapes[tensor.getResultNumber()][axis])), 0);
}

/// Returns our term for a constant or a symbol of `terms`.
Term Symbols::convert(const Term &read) {
  if (read.getConstant())
    return read;
  auto [value, axis] = terms.getSource(read);
  if (!converted.contains(read.getSymbolId())) {
    Type type = value.getType();
    std::optional<Term> term;
    // Arithmetic on narrower integers wraps around sooner than any shape.
    if (axis != TermMapping::kNoAxis)
      term = askProducer(read, cast<OpResult>(value), axis);
    else if (type.isIndex() || type.getIntOrFloatBitWidth() >= 32 ||
             value.getDefiningOp<arith::CmpIOp>())
      term = followOp(read, value.getDefiningOp());
    Term result = term                ? number(*term)
                  : type.isInteger(1) ? create(0, 1, 0)
                                      : create(kMinInt, kMaxInt, 1);
    converted[read.getSymbolId()] = result;
  }
  return number(max(converted.at(read.getSymbolId()), read.getLowest()));
}

void Symbols::setShape(Value tensor, const Shape &shape) {
  for (auto [axis, extent] : llvm::enumerate(shape))
    converted[terms.addExtent(tensor, int64_t(axis)).getSymbolId()] = extent;
}

OpFoldResult Symbols::getIndex(const Term &term) {
  if (std::optional<int64_t> constant = term.getConstant())
    return builder.getIndexAttr(*constant);
  Value &index = symbols[term.getSymbolId()].index;
  if (index)
    return index;
  // The importer knows that the extent of a tensor is not negative.
  Location loc = builder.getUnknownLoc();
  bool isExtent = term.getLowest() >= 0;
  Type type = isExtent ? Type(RankedTensorType::get(ShapedType::kDynamic,
                                                    builder.getF32Type()))
                       : builder.getIndexType();
  index = UnrealizedConversionCastOp::create(builder, loc, type, ValueRange())
              .getResult(0);
  if (isExtent) {
    setShape(index, {term});
    index = tensor::DimOp::create(builder, loc, index, 0);
  }
  converted[terms.get(index).getSymbolId()] = term;
  return index;
}
