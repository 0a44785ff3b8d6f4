//===- Attributes.cpp - Reads unverified attributes -----------------------===//

#include "Import/Attributes.h"
#include "Import/Indices/IndexTensor.h"

using namespace mlir;
using namespace mlir::kerf;

static std::optional<int64_t> fromBits(const APInt &bits, Type type) {
  if (bits.getBitWidth() == 0)
    return std::nullopt;
  return APSInt(bits, isUnsigned(type)).tryExtValue();
}

std::optional<int64_t> kerf::getInteger(Attribute attribute) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attribute);
  return integer ? fromBits(integer.getValue(), integer.getType())
                 : std::nullopt;
}

std::optional<SmallVector<int64_t>> kerf::getIntegers(Attribute attribute) {
  if (auto array = dyn_cast_if_present<DenseI64ArrayAttr>(attribute))
    return llvm::to_vector(array.asArrayRef());
  if (auto array = dyn_cast_if_present<DenseI32ArrayAttr>(attribute))
    return llvm::to_vector_of<int64_t>(array.asArrayRef());
  SmallVector<std::optional<int64_t>> integers;
  auto dense = dyn_cast_if_present<DenseIntElementsAttr>(attribute);
  if (auto array = dyn_cast_if_present<ArrayAttr>(attribute))
    for (Attribute element : array)
      integers.push_back(getInteger(element));
  else if (dense && dense.getType().getRank() <= 1 &&
           dense.size() <= IndexTensor::kMaxValues)
    for (const APInt &element : dense)
      integers.push_back(fromBits(element, dense.getElementType()));
  else
    return std::nullopt;
  if (llvm::is_contained(integers, std::nullopt))
    return std::nullopt;
  return llvm::to_vector(llvm::make_pointee_range(integers));
}

bool kerf::isSet(Operation *op, StringRef name) {
  return getInteger(op->getAttr(name)).value_or(0) != 0;
}
