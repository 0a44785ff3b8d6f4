//===- Quantized.cpp - Imports casts of quantized types -------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Arithmetic/Maps.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns `element`, if the elements of `tensor` can have that quantization.
static FailureOr<quant::QuantizedType>
checkQuantization(OpImporter &importer, Value tensor, Type element) {
  auto type = dyn_cast<quant::QuantizedType>(element);
  if (!isUniformlyQuantized(element) || !isNumber(type.getExpressedType()))
    return importer.unsupported()
           << element << " is not quantized per tensor or per axis";
  auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(type);
  if (!perAxis)
    return type;
  Shape shape = importer.getShape(tensor);
  auto axis = size_t(perAxis.getQuantizedDimension());
  auto count = int64_t(perAxis.getScales().size());
  importer.require(axis < shape.size() ? isEqual(shape[axis], count) : 0,
                   Fault::ExtentMismatch,
                   "it has " + Twine(count) +
                       " scales, which do not fit axis " + Twine(axis));
  if (importer.hasFailed())
    return failure();
  return type;
}

/// Returns the one operand, as reals if it is quantized. The arithmetic is
/// spelled out, since upstream would fold a round trip of its own casts.
static FailureOr<Value> readReals(OpImporter &importer) {
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  Type element = getElementTypeOrSelf(*input);
  if (isa<FloatType>(element))
    return Value(*input);
  auto type = checkQuantization(importer, *input, element);
  if (failed(type))
    return failure();
  OpBuilder &builder = importer.getBuilder();
  Value stored = castElements(builder, importer.getLoc(), *input,
                              getStorageElementType(element));
  return createDequantize(builder, importer.getLoc(), stored, *type);
}

LogicalResult kerf::importDequantize(OpImporter &importer) {
  return importer.addResult(readReals(importer));
}

LogicalResult kerf::importQuantize(OpImporter &importer, Quantizer quantizer) {
  FailureOr<Value> reals = readReals(importer);
  if (failed(reals))
    return failure();
  auto type = checkQuantization(importer, *reals,
                                getElementTypeOrSelf(importer.getNextResult()));
  if (failed(type))
    return failure();
  if (type->getExpressedType() != getElementTypeOrSelf(*reals))
    return importer.malformed()
           << "it quantizes " << getElementTypeOrSelf(*reals) << " to "
           << *type;
  OpBuilder &builder = importer.getBuilder();
  Location loc = importer.getLoc();
  Value stored =
      applyWithParameters(builder, loc, *reals, *type, getArithType(*type),
                          [&](ImplicitLocOpBuilder &body, ValueRange x) {
                            return quantizer(body, x, *type);
                          });
  return importer.addResult(castElements(builder, loc, stored, *type));
}
