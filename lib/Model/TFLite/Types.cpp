//===- Types.cpp - The types of TFLite's tensors --------------------------===//

#include "Model/Formats.h"
#include "Model/TFLite/TFLite.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;

Type lite::getStoredElement(MLIRContext *context, schema::ElementType type) {
  Builder builder(context);
  auto getUnsigned = [&](unsigned width) {
    return builder.getIntegerType(width, /*isSigned=*/false);
  };
  // In the order of the schema.
  const Type types[] = {builder.getF32Type(),
                        builder.getF16Type(),
                        builder.getI32Type(),
                        getUnsigned(8),
                        builder.getI64Type(),
                        getOpaqueElement(context, "tfl", "string"),
                        builder.getI1Type(),
                        builder.getI16Type(),
                        ComplexType::get(builder.getF32Type()),
                        builder.getI8Type(),
                        builder.getF64Type(),
                        ComplexType::get(builder.getF64Type()),
                        getUnsigned(64),
                        getOpaqueElement(context, "tfl", "resource"),
                        getOpaqueElement(context, "tfl", "variant"),
                        getUnsigned(32),
                        getUnsigned(16),
                        builder.getI4Type(),
                        builder.getBF16Type(),
                        builder.getI2Type(),
                        getUnsigned(4),
                        builder.getType<Float8E4M3FNType>(),
                        builder.getType<Float8E5M2Type>()};
  return uint8_t(type) < std::size(types)
             ? types[uint8_t(type)]
             : getOpaqueElement(context, "tfl", "unknown");
}

/// Returns the element type of `tensor`, which is opaque if it is quantized in
/// a way that the quant dialect does not have.
static Type readElement(MLIRContext *context, const schema::Tensor &tensor) {
  Type stored = getStoredElement(context, tensor.type());
  auto integer = dyn_cast<IntegerType>(stored);
  const schema::Quantization *levels = tensor.quantization();
  if (!levels || !integer || integer.getWidth() < 2 || integer.getWidth() > 32)
    return stored;
  auto scales = llvm::to_vector_of<double>(list(levels->scales()));
  auto zeroPoints = llvm::to_vector_of<int64_t>(list(levels->zero_points()));
  // Old converters write a scale of 0 for none.
  if (levels->scheme() == 0 && llvm::all_of(scales, std::logical_not<>()))
    return stored;
  if (zeroPoints.size() <= 1)
    zeroPoints.resize(scales.size(), zeroPoints.empty() ? 0 : zeroPoints[0]);

  bool isSigned = !integer.isUnsigned();
  unsigned width = integer.getWidth();
  using quant::QuantizedType;
  int64_t lowest = QuantizedType::getDefaultMinimumForInteger(isSigned, width);
  int64_t highest = QuantizedType::getDefaultMaximumForInteger(isSigned, width);
  size_t rank = count(tensor.shape());
  // Old converters also give a bias the axis of its filter.
  int32_t axis = rank == 1 ? 0 : levels->axis();
  bool fitsAxis =
      size_t(axis) < rank && size_t(tensor.shape()->Get(axis)) == scales.size();
  if (levels->scheme() != 0 || (scales.size() > 1 && !fitsAxis) ||
      !llvm::all_of_zip(scales, zeroPoints, [&](double scale, int64_t zero) {
        return std::isfinite(scale) && scale > 0 && zero >= lowest &&
               zero <= highest;
      }))
    return getOpaqueElement(context, "tfl", "unknown");

  unsigned flags = isSigned ? quant::QuantizationFlags::Signed : 0;
  Type signless = IntegerType::get(context, width);
  Type f32 = Float32Type::get(context);
  if (scales.size() == 1)
    return quant::UniformQuantizedType::get(flags, signless, f32, scales[0],
                                            zeroPoints[0], lowest, highest);
  return quant::UniformQuantizedPerAxisType::get(
      flags, signless, f32, scales, zeroPoints, axis, lowest, highest);
}

FailureOr<RankedTensorType>
lite::readType(Location loc, const schema::Tensor &tensor, bool isResizable) {
  auto shape = llvm::to_vector_of<int64_t>(list(tensor.shape()));
  for (auto [extent, stated] : llvm::zip(shape, list(tensor.shape_signature())))
    if (isResizable && stated < 0)
      extent = stated;
  return getTensorType(loc, shape, readElement(loc.getContext(), tensor));
}
