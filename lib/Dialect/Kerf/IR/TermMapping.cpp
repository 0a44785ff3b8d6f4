//===- TermMapping.cpp - Between terms and IR values ----------------------===//

#include "kerf/Dialect/Kerf/IR/TermMapping.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

Term TermMapping::getSymbol(Symbol symbol, int64_t lowest) {
  auto [it, isNew] = symbolTerms.try_emplace(symbol);
  if (isNew) {
    it->second = Term::symbol(symbols.size(), lowest);
    symbols.push_back(symbol);
  }
  return Term::symbol(it->second.getSymbolId(),
                      std::max(lowest, it->second.getLowest()));
}

std::optional<int64_t> kerf::getQueriedAxis(Operation *op) {
  auto dim = dyn_cast_if_present<tensor::DimOp>(op);
  if (!dim)
    return std::nullopt;
  auto type = dyn_cast<RankedTensorType>(dim.getSource().getType());
  std::optional<int64_t> axis = dim.getConstantIndex();
  return type && axis && *axis >= 0 && *axis < type.getRank() ? axis
                                                              : std::nullopt;
}

/// Returns the operand from which `tensor` has all its extents, if any.
static Value getShapeSource(Value tensor) {
  if (auto cast = tensor.getDefiningOp<tensor::CastOp>())
    return cast.getSource().getType().hasRank() ? cast.getSource() : Value();
  if (auto cast = tensor.getDefiningOp<quant::StorageCastOp>())
    return cast.getInput();
  if (auto update = tensor.getDefiningOp<UpdateOp>())
    return update.getInput();
  if (auto update = tensor.getDefiningOp<DestinationStyleOpInterface>())
    return update.getTiedOpOperand(cast<OpResult>(tensor))->get();
  return nullptr;
}

Term TermMapping::get(OpFoldResult index, int64_t lowest) {
  auto value = dyn_cast<Value>(index);
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return value && value.getType().isInteger(1) ? *constant != 0 : *constant;
  if (std::optional<int64_t> axis = getQueriedAxis(value.getDefiningOp()))
    return getExtent(value.getDefiningOp()->getOperand(0), *axis);
  return getSymbol({value, kNoAxis}, lowest);
}

Term TermMapping::addExtent(Value tensor, int64_t axis) {
  return getSymbol({tensor, axis}, /*lowest=*/0);
}

static std::optional<Term::Kind> getOperation(Operation *op) {
  using Kind = Term::Kind;
  return TypeSwitch<Operation *, std::optional<Kind>>(op)
      .Case([](arith::AddIOp) { return Kind::Add; })
      .Case([](arith::SubIOp) { return Kind::Sub; })
      .Case([](arith::MulIOp) { return Kind::Mul; })
      .Case([](arith::MinSIOp) { return Kind::Min; })
      .Case([](arith::MaxSIOp) { return Kind::Max; })
      .Case([](arith::SelectOp) { return Kind::Select; })
      .Case([](arith::CmpIOp test) -> std::optional<Kind> {
        if (test.getPredicate() == arith::CmpIPredicate::eq)
          return Kind::Equal;
        if (test.getPredicate() == arith::CmpIPredicate::slt)
          return Kind::Less;
        return std::nullopt;
      })
      .Default(std::nullopt);
}

std::optional<TermMapping::Definition>
TermMapping::getDefinition(const Term &symbol) {
  auto [value, axis] = getSource(symbol);
  Operation *op = axis == kNoAxis ? value.getDefiningOp() : nullptr;
  std::optional<Term::Kind> kind = op ? getOperation(op) : std::nullopt;
  // To arithmetic a true i1 is -1, but as a term it is 1.
  if (!kind || op->getOperands().back().getType().isInteger(1))
    return std::nullopt;
  return Definition{*kind,
                    llvm::map_to_vector<3>(op->getOperands(),
                                           [&](Value x) { return get(x); })};
}

/// Follows an extent to where it comes from, as the folding of `tensor.dim`
/// does, so that it has one term before and after that.
Term TermMapping::getExtent(Value tensor, int64_t axis) {
  for (;;) {
    auto type = cast<RankedTensorType>(tensor.getType());
    if (!type.isDynamicDim(axis))
      return type.getDimSize(axis);
    if (symbolTerms.contains({tensor, axis}))
      return addExtent(tensor, axis);
    if (Value source = getShapeSource(tensor)) {
      tensor = source;
      continue;
    }
    Value extent;
    if (auto window = tensor.getDefiningOp<WindowOp>())
      extent = cast<Value>(window.getMixedShape()[axis]);
    else if (auto broadcast = tensor.getDefiningOp<BroadcastOp>())
      extent = cast<Value>(broadcast.getMixedShape()[axis]);
    else if (auto empty = tensor.getDefiningOp<tensor::EmptyOp>())
      extent = empty.getDynamicSize(axis);
    else
      return addExtent(tensor, axis);
    std::optional<int64_t> queried = getQueriedAxis(extent.getDefiningOp());
    if (!queried)
      return max(get(extent, /*lowest=*/0), 0);
    tensor = extent.getDefiningOp()->getOperand(0);
    axis = *queried;
  }
}

Shape TermMapping::getShape(Value tensor) {
  Shape shape;
  for (int64_t axis : llvm::seq(cast<ShapedType>(tensor.getType()).getRank()))
    shape.push_back(getExtent(tensor, axis));
  return shape;
}

Value TermMapping::create(OpBuilder &builder, Location loc, const Term &term) {
  auto index = [&](size_t i) {
    return materializeIndex(builder, loc, term.getOperands()[i]);
  };
  auto condition = [&](size_t i) {
    return materializeCondition(builder, loc, term.getOperands()[i]);
  };
  if (term.getKind() == Term::Kind::Symbol) {
    auto [value, axis] = symbols[term.getSymbolId()];
    return axis == kNoAxis ? value
                           : tensor::DimOp::create(builder, loc, value, axis);
  }

  // Named operands keep the order of the ops independent of the C++ compiler.
  bool isLogical =
      llvm::is_contained({Term::Kind::And, Term::Kind::Select}, term.getKind());
  Value lhs = isLogical ? condition(0) : index(0);
  Value rhs = term.getKind() == Term::Kind::And ? condition(1) : index(1);
  switch (term.getKind()) {
  case Term::Kind::Add:
    return arith::AddIOp::create(builder, loc, lhs, rhs);
  case Term::Kind::Sub:
    return arith::SubIOp::create(builder, loc, lhs, rhs);
  case Term::Kind::Mul:
    return arith::MulIOp::create(builder, loc, lhs, rhs);
  case Term::Kind::CeilDiv: {
    // Unsigned, the sum of two non-negative integers cannot overflow. Unlike
    // arith.ceildivui, this needs no expansion pass in a host's pipeline.
    Value slack = materializeIndex(builder, loc, term.getOperands()[1] - 1);
    Value sum = arith::AddIOp::create(builder, loc, lhs, slack);
    return arith::DivUIOp::create(builder, loc, sum, rhs);
  }
  case Term::Kind::Min:
    return arith::MinSIOp::create(builder, loc, lhs, rhs);
  case Term::Kind::Max:
    return arith::MaxSIOp::create(builder, loc, lhs, rhs);
  case Term::Kind::Less:
    return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::slt, lhs,
                                 rhs);
  case Term::Kind::Equal:
    return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq, lhs,
                                 rhs);
  case Term::Kind::And:
    return arith::AndIOp::create(builder, loc, lhs, rhs);
  case Term::Kind::Select:
    return arith::SelectOp::create(builder, loc, lhs, rhs, index(2));
  case Term::Kind::Constant:
  case Term::Kind::Symbol:
    break;
  }
  llvm_unreachable("not an operation");
}

OpFoldResult TermMapping::materialize(OpBuilder &builder, Location loc,
                                      const Term &term) {
  if (std::optional<int64_t> constant = term.getConstant())
    return builder.getIndexAttr(*constant);
  Term key = term.getKind() == Term::Kind::Symbol
                 ? symbolTerms.at(symbols[term.getSymbolId()])
                 : term;
  if (auto it = materialized.find(key.getAsOpaquePointer());
      it != materialized.end())
    return it->second.second;
  Value value = create(builder, loc, key);
  materialized.try_emplace(key.getAsOpaquePointer(), key, value);
  return value;
}

SmallVector<OpFoldResult> TermMapping::materialize(OpBuilder &builder,
                                                   Location loc,
                                                   ArrayRef<Term> terms) {
  return llvm::map_to_vector(
      terms, [&](const Term &term) { return materialize(builder, loc, term); });
}

Value TermMapping::materializeIndex(OpBuilder &builder, Location loc,
                                    const Term &term) {
  Value value = getValueOrCreateConstantIndexOp(
      builder, loc, materialize(builder, loc, term));
  if (value.getType().isIndex())
    return value;
  return arith::IndexCastUIOp::create(builder, loc, builder.getIndexType(),
                                      value);
}

Value TermMapping::materializeCondition(OpBuilder &builder, Location loc,
                                        const Term &term) {
  if (std::optional<int64_t> constant = term.getConstant())
    return arith::ConstantOp::create(builder, loc,
                                     builder.getBoolAttr(*constant != 0));
  auto value = cast<Value>(materialize(builder, loc, term));
  if (!value.getType().isIndex())
    return value;
  return arith::IndexCastUIOp::create(builder, loc, builder.getI1Type(), value);
}

Shape kerf::getShapeOfType(ShapedType type) {
  Shape shape;
  for (auto [axis, extent] : llvm::enumerate(type.getShape()))
    shape.push_back(ShapedType::isDynamic(extent) ? Term::symbol(axis, 0)
                                                  : Term(extent));
  return shape;
}

SmallVector<int64_t> kerf::getStaticShape(const Shape &shape) {
  return llvm::map_to_vector(shape, [](const Term &extent) {
    return extent.getConstant().value_or(ShapedType::kDynamic);
  });
}
