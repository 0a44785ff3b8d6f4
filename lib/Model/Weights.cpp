//===- Weights.cpp - The constants of a model -----------------------------===//

#include "Model/Weights.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/CountBytes.h"
#include "Import/Constants.h"
#include "kerf/Index/Subscript.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::kerf;

/// Smaller constants are copied, so that they print where they are used.
static constexpr size_t kMinResourceBytes = 1024;

FailureOr<RankedTensorType>
kerf::getTensorType(Location loc, ArrayRef<int64_t> shape, Type element) {
  if (shape.size() > kMaxRank)
    return emitError(loc) << "the tensor has rank " << shape.size()
                          << ", and Kerf's limit is " << kMaxRank;
  if (!llvm::isUInt<63>(
          countBytes(shape, getElementBytes(element).value_or(1))))
    return emitError(loc) << "the size of the shape [" << shape
                          << "] in bytes does not fit in 63 bits";
  auto extents = llvm::map_to_vector(shape, [](int64_t extent) {
    return extent < 0 ? ShapedType::kDynamic : extent;
  });
  return RankedTensorType::get(extents, element);
}

static Attribute getElements(RankedTensorType type, StringRef bytes,
                             const FileData &file) {
  ArrayRef<char> data(bytes.data(), bytes.size());
  if (!file || bytes.size() < kMinResourceBytes)
    return type.getElementType().isInteger(1)
               ? getBooleans(type, data)
               : DenseElementsAttr::getFromRawBuffer(type, data);
  // The numbers keep the names apart without a search.
  std::string name = "weights_" + std::to_string(file.use_count());
  return DenseResourceElementsAttr::get(
      type, name,
      UnmanagedAsmResourceBlob::allocateWithAlign(
          data, /*align=*/1, [file](void *, size_t, size_t) {}));
}

NamedAttribute kerf::keepPacked(Location loc, StringRef bytes,
                                const FileData &file) {
  Builder builder(loc.getContext());
  auto type = RankedTensorType::get(
      int64_t(bytes.size()), builder.getIntegerType(8, /*isSigned=*/false));
  return builder.getNamedAttr("packed_value", getElements(type, bytes, file));
}

FailureOr<NamedAttribute> kerf::readWeights(Location loc, RankedTensorType type,
                                            StringRef bytes,
                                            const FileData &file) {
  if (!type.hasStaticShape())
    return emitError(loc) << "the constant has a negative extent";
  std::optional<int64_t> width = getElementBytes(type.getElementType());
  if (!width)
    return keepPacked(loc, bytes, file);
  if (int64_t size = type.getNumElements() * *width;
      size != int64_t(bytes.size()))
    return emitError(loc) << "a constant of type " << type << " needs " << size
                          << " bytes, but has " << bytes.size();
  return NamedAttribute("value", getElements(type, bytes, file));
}
