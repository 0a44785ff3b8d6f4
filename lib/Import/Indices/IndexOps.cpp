//===- IndexOps.cpp - Arithmetic that several front ends share ------------===//

#include "Import/Indices/IndexOps.h"
#include "Import/ForeignOp.h"
#include "mlir/Dialect/Traits.h"

using namespace mlir;
using namespace mlir::kerf;

static SmallVector<Type> getElementTypes(TypeRange types) {
  return llvm::map_to_vector(
      types, [](Type type) { return getElementTypeOrSelf(type); });
}

/// Applies `compute` to the elements of `operands`, with NumPy's broadcasting.
static std::optional<IndexTensor>
mapElements(Operands operands,
            function_ref<std::optional<Scalar>(ArrayRef<Scalar>)> compute) {
  SmallVector<int64_t> shape;
  for (const IndexTensor *operand : operands)
    if (!OpTrait::util::getBroadcastedShape(SmallVector<int64_t>(shape),
                                            operand->shape, shape))
      return std::nullopt;
  bool applies = true;
  auto result = IndexTensor::generate(shape, [&](ArrayRef<int64_t> position) {
    SmallVector<Scalar, 3> elements;
    for (const IndexTensor *operand : operands)
      elements.push_back(operand->at(position));
    std::optional<Scalar> element = compute(elements);
    applies &= element.has_value();
    return element.value_or(APInt());
  });
  return applies ? std::move(result) : std::nullopt;
}

std::optional<IndexTensor> kerf::combine(Operator kind, Operands operands,
                                         Type from, Type to,
                                         ScalarBuilder &scalars) {
  if (isa<FloatType>(from) || isa<FloatType>(to))
    return std::nullopt;
  return mapElements(operands, [&](ArrayRef<Scalar> elements) {
    return scalars.apply(kind, elements, from, to);
  });
}

Evaluation kerf::withFloats(Evaluation evaluation, Formula formula) {
  return [=](ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
    SmallVector<Type> types = getElementTypes(op->getOperandTypes());
    llvm::erase_if(types, llvm::IsaPred<NoneType>);
    Type type = getElementTypeOrSelf(op->getResult(0));
    if (!isa<FloatType>(type) && llvm::none_of(types, llvm::IsaPred<FloatType>))
      return evaluation(op, operands, scalars);
    return mapElements(operands, [&](ArrayRef<Scalar> elements) {
      return scalars.apply(elements, types,
                           [&](ImplicitLocOpBuilder &builder, ValueRange x) {
                             return formula(builder, {x, types, type});
                           });
    });
  };
}

Evaluation kerf::elementwise(Operator kind, Formula formula) {
  Evaluation evaluation = [kind](ForeignOp &op, Operands operands,
                                 ScalarBuilder &scalars) {
    return mapElements(operands, [&](ArrayRef<Scalar> elements) {
      return scalars.apply(kind, elements,
                           getElementTypeOrSelf(op->getOperands().back()),
                           getElementTypeOrSelf(op->getResult(0)));
    });
  };
  if (kind != Operator::Select && !isRounding(kind))
    evaluation = withFloats(std::move(evaluation), std::move(formula));
  return [=](ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
    SmallVector<Type> types = getElementTypes(op->getOperandTypes());
    bool applies =
        operands.size() == types.size() &&
        isApplicable(kind, types, getElementTypeOrSelf(op->getResult(0)));
    return applies ? evaluation(op, operands, scalars) : std::nullopt;
  };
}

Evaluation kerf::variadic(ArrayRef<Operator> kinds) {
  return [kinds = kinds.vec()](
             ForeignOp &op, Operands operands,
             ScalarBuilder &scalars) -> std::optional<IndexTensor> {
    Type type = getElementTypeOrSelf(op->getResult(0));
    if (operands.empty() || getElementTypeOrSelf(op->getOperand(0)) != type)
      return std::nullopt;
    std::optional<IndexTensor> result = *operands.consume_front();
    for (auto [i, operand] : llvm::enumerate(op->getOperands().drop_front())) {
      if (isa<NoneType>(operand.getType()))
        continue;
      if (!result || getElementTypeOrSelf(operand) != type)
        return std::nullopt;
      result =
          combine(kinds[std::min(i, kinds.size() - 1)],
                  {&*result, operands.consume_front()}, type, type, scalars);
    }
    return result;
  };
}

std::optional<IndexTensor> kerf::reduce(Operator kind, Operation *op,
                                        const IndexTensor &input,
                                        ArrayRef<int64_t> axes, bool keepsAxes,
                                        ScalarBuilder &scalars) {
  Type type = getElementTypeOrSelf(op->getResult(0));
  auto rank = int64_t(input.shape.size());
  if (!isScalarInteger(type) || getElementTypeOrSelf(op->getOperand(0)) != type)
    return std::nullopt;
  SmallVector<int64_t> outer = input.shape;
  SmallVector<int64_t> inner(rank, 1);
  SmallVector<bool> isReduced(rank);
  for (int64_t axis : axes) {
    if (axis < -rank || axis >= rank)
      return std::nullopt;
    axis += axis < 0 ? rank : 0;
    outer[axis] = 1;
    inner[axis] = input.shape[axis];
    isReduced[axis] = true;
  }
  bool isEmpty = llvm::is_contained(inner, 0);
  if (isEmpty && kind != Operator::Add && kind != Operator::Multiply)
    return std::nullopt;

  std::optional<IndexTensor> result =
      IndexTensor::generate(outer, [&](ArrayRef<int64_t> first) -> Scalar {
        if (isEmpty)
          return APInt(*getScalarWidth(type), kind == Operator::Multiply);
        Scalar total = input.at(first);
        SmallVector<int64_t> offset(rank);
        while (IndexTensor::advance(offset, inner)) {
          SmallVector<int64_t> position(first);
          for (auto [index, distance] : llvm::zip_equal(position, offset))
            index += distance;
          total = scalars.apply(kind, {total, input.at(position)}, type, type);
        }
        return total;
      });
  if (result && !keepsAxes) {
    result->shape.clear();
    for (auto [extent, isGone] : llvm::zip_equal(outer, isReduced))
      if (!isGone)
        result->shape.push_back(extent);
  }
  return result;
}

/// Returns the element at the 64-bit `index`, which is undefined out of range.
static Scalar pick(ArrayRef<Scalar> elements, const Scalar &index, Type type,
                   Type i64, ScalarBuilder &scalars) {
  Scalar picked = elements.front().definedWhen(APInt(1, 0));
  if (const APInt *constant = index.getConstant())
    return scalars.defineOnlyIf(constant->ult(elements.size())
                                    ? elements[constant->getZExtValue()]
                                    : picked,
                                index.isDefined());
  Type i1 = IntegerType::get(type.getContext(), 1);
  for (auto [position, element] : llvm::enumerate(elements)) {
    Scalar isHere =
        scalars.apply(Operator::Equal, {index, APInt(64, position)}, i64, i1);
    picked =
        scalars.apply(Operator::Select, {isHere, element, picked}, type, type);
  }
  return picked;
}

std::optional<IndexTensor>
kerf::evaluateGather(ForeignOp &op, Operands operands, ScalarBuilder &scalars) {
  if (operands.size() < 2 || operands.size() != op->getNumOperands() ||
      operands[0]->shape.size() != 1)
    return std::nullopt;
  // A vector's axis is 0 or -1. It is an attribute, or a third operand.
  Scalar axis = APInt(64, op.readInteger("axis").value_or(0));
  if (operands.size() > 2 && operands[2]->elements.size() == 1)
    axis = operands[2]->elements.front();
  ArrayRef<Scalar> elements = operands[0]->elements;
  const IndexTensor &indices = *operands[1];
  Type type = getElementTypeOrSelf(op->getOperand(0));
  Type indexType = getElementTypeOrSelf(op->getOperand(1));
  // An index that is not constant is compared with every position.
  if (elements.empty() || !isScalarInteger(indexType) ||
      (!indices.isConstant() &&
       elements.size() * indices.elements.size() > IndexTensor::kMaxValues))
    return std::nullopt;

  bool wraps = getRecord(op).overrun == Overrun::Wraps;
  Builder types(op);
  Type i64 = types.getI64Type();
  Type bits = types.getIntegerType(axis.getWidth(), /*isSigned=*/false);
  APInt one(axis.getWidth(), 1);
  Scalar hasAxis = scalars.apply(
      Operator::LessEqual,
      {scalars.apply(Operator::Add, {axis, one}, bits, bits), one}, bits,
      types.getI1Type());
  return IndexTensor::generate(indices.shape, [&](ArrayRef<int64_t> at) {
    Scalar index =
        scalars.apply(Operator::Convert, indices.at(at), indexType, i64);
    if (wraps) {
      Scalar isNegative = scalars.apply(Operator::Less, {index, APInt(64, 0)},
                                        i64, types.getI1Type());
      Scalar wrapped = scalars.apply(
          Operator::Add, {index, APInt(64, elements.size())}, i64, i64);
      index = scalars.apply(Operator::Select, {isNegative, wrapped, index}, i64,
                            i64);
    }
    return scalars.defineOnlyIf(pick(elements, index, type, i64, scalars),
                                hasAxis);
  });
}

std::optional<IndexTensor> kerf::evaluateRange(ForeignOp &op, Operands operands,
                                               ScalarBuilder &) {
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (operands.size() != 3 || !type.isSignlessInteger())
    return std::nullopt;
  SmallVector<APInt> values;
  for (const IndexTensor *operand : operands) {
    auto constants = operand->getConstants();
    if (!constants || constants->size() != 1)
      return std::nullopt;
    // At this width, no difference overflows.
    values.emplace_back(128, constants->front(), /*isSigned=*/true);
  }
  const APInt &start = values[0];
  const APInt &step = values[2];
  if (step.isZero())
    return std::nullopt;
  APInt count = llvm::APIntOps::RoundingSDiv(values[1] - start, step,
                                             APInt::Rounding::UP);
  // The front ends disagree about a range that runs the wrong way.
  if (count.ugt(IndexTensor::kMaxConstants))
    return std::nullopt;
  return IndexTensor::generate(
      count.getSExtValue(), [&](ArrayRef<int64_t> position) {
        return (start + step * position.front()).trunc(*getScalarWidth(type));
      });
}

std::optional<IndexTensor> kerf::evaluateTile(ForeignOp &, Operands operands,
                                              ScalarBuilder &) {
  auto shape =
      operands.size() == 2 ? operands[1]->getConstants() : std::nullopt;
  if (!shape || shape->size() != operands[0]->shape.size())
    return std::nullopt;
  const IndexTensor &input = *operands[0];
  for (auto [repeats, extent] : llvm::zip_equal(*shape, input.shape))
    if (repeats < 0 || llvm::MulOverflow(repeats, extent, repeats))
      return std::nullopt;
  return IndexTensor::generate(*shape, [&](ArrayRef<int64_t> position) {
    SmallVector<int64_t> inTile(position);
    for (auto [index, extent] : llvm::zip_equal(inTile, input.shape))
      index %= extent;
    return input.at(inTile);
  });
}
