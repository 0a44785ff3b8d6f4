//===- Constants.cpp - The front ends' constants --------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/OpRecord.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

DenseElementsAttr kerf::getBooleans(ShapedType type, ArrayRef<char> bytes) {
  return DenseElementsAttr::get(type,
                                SmallVector<bool>(bytes.begin(), bytes.end()));
}

static DenseElementsAttr getDenseElements(Attribute attribute) {
  auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(attribute);
  if (!resource)
    return dyn_cast_if_present<DenseIntOrFPElementsAttr>(attribute);
  ShapedType type = resource.getType();
  Type part = type.getElementType();
  ArrayRef<char> data = resource.getData();
  if (!type.hasStaticShape())
    return nullptr;
  // A resource has a byte for each boolean.
  if (part.isInteger(1) && int64_t(data.size()) == type.getNumElements())
    return getBooleans(type, data);
  if (auto complex = dyn_cast<ComplexType>(part))
    part = complex.getElementType();
  if (!part.isIntOrFloat() || part.getIntOrFloatBitWidth() % CHAR_BIT != 0)
    return nullptr;
  bool isSplat = false;
  if (!DenseElementsAttr::isValidRawBuffer(type, data, isSplat))
    return nullptr;
  return DenseElementsAttr::getFromRawBuffer(type, data);
}

/// Returns true if a tensor of `type` can hold `elements`.
static bool fits(DenseElementsAttr elements, TensorType type) {
  Type element = type.getElementType();
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    return isSliceableElementType(element) &&
           elements.getElementType().isInteger(
               quantized.getStorageTypeIntegralWidth());
  return element == elements.getElementType();
}

DenseElementsAttr kerf::readConstant(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || op->getNumResults() != 1 || op->getNumOperands() != 0 ||
      ForeignOp(op).findUnheeded())
    return nullptr;
  Attribute attribute;
  if (const auto &read = getRecord(op).readValue)
    attribute = read(op);
  else
    matchPattern(op, m_Constant(&attribute));

  DenseElementsAttr elements = getDenseElements(attribute);
  if (!elements || !isa<RankedTensorType>(elements.getType()))
    return nullptr;
  // A shape may have a type of its own.
  auto type = dyn_cast<TensorType>(value.getType());
  if (type && (!fits(elements, type) ||
               failed(verifyCompatibleShape(type, elements.getType()))))
    return nullptr;
  return elements;
}

/// Gives signless integers the sign in `type`. tensor.bitcast bufferizes only
/// in Kerf's own pipeline, so a host gets a loop.
static Value addSign(OpBuilder &builder, Location loc, Value signless,
                     Type type, bool isStandalone) {
  if (isStandalone)
    return tensor::BitcastOp::create(builder, loc, type, signless);
  return tensor::GenerateOp::create(
      builder, loc, type, ValueRange(),
      [&](OpBuilder &body, Location, ValueRange position) {
        Value element =
            tensor::ExtractOp::create(body, loc, signless, position);
        tensor::YieldOp::create(
            body, loc,
            UnrealizedConversionCastOp::create(
                body, loc, getElementTypeOrSelf(type), element)
                .getResult(0));
      });
}

Value kerf::createConstant(OpBuilder &builder, Location loc,
                           DenseElementsAttr elements, TensorType type,
                           bool isStandalone) {
  if (auto integer = dyn_cast<IntegerType>(elements.getElementType()))
    elements = elements.bitcast(builder.getIntegerType(integer.getWidth()));
  Value value = arith::ConstantOp::create(builder, loc, elements);
  Type element = type.getElementType();
  if (isa<quant::QuantizedType>(element))
    value = castElements(builder, loc, value, element);
  else if (element != elements.getElementType())
    value = addSign(builder, loc, value, elements.getType().clone(element),
                    isStandalone);
  return castTensor(builder, value, type);
}
