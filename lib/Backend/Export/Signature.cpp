//===- Signature.cpp - The C ABI of a compiled function -------------------===//

#include "Backend/Export/CNames.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Support/DebugStringHelper.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;

static_assert(kDynamicExtent == ShapedType::kDynamic);

bool BufferInfo::isStatic() const { return ShapedType::isStaticShape(shape); }

static std::string spell(int64_t number) {
  return number == kDynamicExtent ? "?" : std::to_string(number);
}

std::string BufferInfo::str() const {
  std::string text;
  for (int64_t extent : shape)
    text += spell(extent) + "x";
  text += element.name;
  if (strides.empty())
    return text;
  return text + ", strided<[" +
         llvm::join(llvm::map_range(strides, spell), ", ") + "]>";
}

static std::optional<ElementInfo> getElementInfo(Type type) {
  using Kind = ElementInfo::Kind;
  std::optional<int64_t> bytes = getElementBytes(type);
  if (!bytes)
    return std::nullopt;
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    type = IntegerType::get(
        type.getContext(), quantized.getStorageTypeIntegralWidth(),
        quantized.isSigned() ? IntegerType::Signed : IntegerType::Unsigned);

  ElementInfo info{Kind::Signless, *bytes, 64, nullptr, debugString(type)};
  if (auto integer = dyn_cast<IntegerType>(type)) {
    info.bits = integer.getWidth();
    if (info.bits == 1)
      info.kind = Kind::Bool;
    else if (!integer.isSignless())
      info.kind = integer.isSigned() ? Kind::Signed : Kind::Unsigned;
  } else if (auto complex = dyn_cast<ComplexType>(type)) {
    info.kind = Kind::Complex;
    info.bits = complex.getElementType().getIntOrFloatBitWidth();
    if (auto part = dyn_cast<FloatType>(complex.getElementType()))
      info.floatFormat = &part.getFloatSemantics();
  } else if (auto real = dyn_cast<FloatType>(type)) {
    info.kind = Kind::Float;
    info.bits = real.getWidth();
    info.floatFormat = &real.getFloatSemantics();
  }
  return info;
}

std::optional<BufferInfo> kerf::getBufferInfo(Type type) {
  bool isShaped = isa<RankedTensorType, MemRefType>(type);
  std::optional<ElementInfo> element =
      getElementInfo(isShaped ? getElementTypeOrSelf(type) : type);
  if (!element)
    return std::nullopt;
  BufferInfo info{*element, {}, isa<MemRefType>(type)};
  if (isShaped)
    info.shape = cast<ShapedType>(type).getShape().vec();
  if (auto memref = dyn_cast<MemRefType>(type)) {
    if (!memref.isStrided() || memref.getMemorySpace())
      return std::nullopt;
    if (!memref.getLayout().isIdentity())
      llvm::append_range(info.strides, memref.getStridesAndOffset().first);
  }
  return info;
}
