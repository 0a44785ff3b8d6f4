//===- Elementwise.cpp - Builds fusable linalg.generic ops ----------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

Type kerf::getArithType(Type element) {
  return getSignlessType(getStorageElementType(element));
}

Value kerf::castScalar(OpBuilder &builder, Location loc, Value scalar,
                       Type type) {
  if (scalar.getType() == type)
    return scalar;
  if (isa<quant::QuantizedType>(type) ||
      isa<quant::QuantizedType>(scalar.getType()))
    return builder.createOrFold<quant::StorageCastOp>(loc, type, scalar);
  SmallVector<Value, 1> results;
  builder.createOrFold<UnrealizedConversionCastOp>(results, loc, type, scalar);
  return results.front();
}

TypedAttr kerf::getSplatValue(Value tensor) {
  Type type = getArithType(getElementTypeOrSelf(tensor));
  while (isa_and_present<BroadcastOp, quant::StorageCastOp, tensor::BitcastOp,
                         tensor::CastOp, tensor::CollapseShapeOp,
                         tensor::ExpandShapeOp>(tensor.getDefiningOp()))
    tensor = tensor.getDefiningOp()->getOperand(0);
  TypedAttr value;
  if (auto splat = tensor.getDefiningOp<tensor::SplatOp>()) {
    Value scalar = splat.getInput();
    if (Operation *op = scalar.getDefiningOp();
        op && (isSignCast(op) || isa<quant::StorageCastOp>(op)))
      scalar = op->getOperand(0);
    matchPattern(scalar, m_Constant(&value));
  } else if (SplatElementsAttr all; matchPattern(tensor, m_Constant(&all))) {
    value = dyn_cast<TypedAttr>(all.getSplatValue<Attribute>());
  }
  return value && value.getType() == type ? value : nullptr;
}

Value kerf::createFill(OpBuilder &builder, Location loc,
                       ArrayRef<OpFoldResult> shape, Type elementType,
                       Value scalar) {
  return tensor::SplatOp::create(
      builder, loc, castScalar(builder, loc, scalar, elementType), shape);
}

Value kerf::createElementwise(OpBuilder &builder, Location loc,
                              ArrayRef<OpFoldResult> shape, Type elementType,
                              ArrayRef<MappedTensor> operands, ScalarBody body,
                              bool usesPosition) {
  SmallVector<TypedAttr> splats;
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (auto [tensor, map] : operands) {
    if (splats.emplace_back(getSplatValue(tensor)))
      continue;
    inputs.push_back(tensor);
    maps.push_back(map);
  }
  auto compute = [&](OpBuilder &at, ValueRange elements) {
    ImplicitLocOpBuilder scalars(loc, at);
    auto next = elements.begin();
    auto read = [&](TypedAttr splat) -> Value {
      if (splat)
        return arith::ConstantOp::create(scalars, splat);
      Value element = *next++;
      return castScalar(scalars, loc, element, getArithType(element.getType()));
    };
    return castScalar(scalars, loc,
                      body(scalars, llvm::map_to_vector(splats, read)),
                      elementType);
  };
  if (inputs.empty() && !usesPosition)
    return createFill(builder, loc, shape, elementType, compute(builder, {}));

  Value init = tensor::EmptyOp::create(builder, loc, shape, elementType);
  maps.push_back(builder.getMultiDimIdentityMap(shape.size()));
  auto generic = linalg::GenericOp::create(
      builder, loc, init.getType(), inputs, init, maps,
      SmallVector<utils::IteratorType>(shape.size(),
                                       utils::IteratorType::parallel),
      [&](OpBuilder &inner, Location, ValueRange elements) {
        linalg::YieldOp::create(inner, loc, compute(inner, elements));
      });
  // Folding leaves the constants that it has used up.
  for (Operation &op :
       llvm::make_early_inc_range(llvm::reverse(*generic.getBody())))
    if (isOpTriviallyDead(&op))
      op.erase();
  return generic.getResult(0);
}

Value kerf::convertFloat(ImplicitLocOpBuilder &builder, Value value, Type to) {
  Type from = value.getType();
  if (from == to)
    return value;
  if (from.getIntOrFloatBitWidth() < to.getIntOrFloatBitWidth())
    return builder.createOrFold<arith::ExtFOp>(to, value);
  if (from.getIntOrFloatBitWidth() == to.getIntOrFloatBitWidth())
    value = builder.createOrFold<arith::ExtFOp>(builder.getF32Type(), value);
  return builder.createOrFold<arith::TruncFOp>(to, value);
}

Value kerf::resizeInteger(ImplicitLocOpBuilder &builder, Value value, Type to,
                          bool isSigned) {
  if (value.getType() == to)
    return value;
  if (value.getType().getIntOrFloatBitWidth() > to.getIntOrFloatBitWidth())
    return builder.createOrFold<arith::TruncIOp>(to, value);
  return isSigned ? builder.createOrFold<arith::ExtSIOp>(to, value)
                  : builder.createOrFold<arith::ExtUIOp>(to, value);
}

Value kerf::createFloat(ImplicitLocOpBuilder &builder, Type type,
                        double value) {
  return arith::ConstantOp::create(builder, builder.getFloatAttr(type, value));
}

Value kerf::createInteger(ImplicitLocOpBuilder &builder, Type type,
                          int64_t value) {
  APInt bits = APInt(64, value, /*isSigned=*/true)
                   .sextOrTrunc(type.getIntOrFloatBitWidth());
  return arith::ConstantOp::create(builder, builder.getIntegerAttr(type, bits));
}

Value kerf::clampFloat(ImplicitLocOpBuilder &builder, Value value, Value lowest,
                       Value highest) {
  for (auto [predicate, bound] :
       {std::pair(arith::CmpFPredicate::OGT, lowest),
        std::pair(arith::CmpFPredicate::OLT, highest)})
    value = builder.createOrFold<arith::SelectOp>(
        builder.createOrFold<arith::CmpFOp>(predicate, value, bound), value,
        bound);
  return value;
}
