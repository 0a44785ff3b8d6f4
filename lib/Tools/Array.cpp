//===- Array.cpp - The inputs and results of kerf-run ---------------------===//

#include "Tools/Array.h"
#include "Dialect/Kerf/Utils/CountBytes.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace mlir::kerf;

APInt mlir::kerf::loadBits(StringRef bytes, unsigned bits) {
  APInt value(8 * bytes.size(), 0);
  LoadIntFromMemory(value, bytes.bytes_begin(), bytes.size());
  return value.trunc(bits);
}

std::optional<int64_t> mlir::kerf::getByteSize(ArrayRef<int64_t> shape,
                                               int64_t elementBytes) {
  uint64_t bytes = countBytes(shape, elementBytes);
  if (!isUInt<63>(bytes) ||
      any_of(shape, [](int64_t extent) { return extent < 0; }))
    return std::nullopt;
  return is_contained(shape, 0) ? 0 : int64_t(bytes);
}

Expected<std::pair<Array, char *>> Array::allocate(BufferInfo info) {
  std::optional<int64_t> size = getByteSize(info.shape, info.element.bytes);
  if (!size)
    return createStringError("the size of " + info.str() + " overflows");
  auto storage =
      WritableMemoryBuffer::getNewUninitMemBuffer(*size, "", kAlignment);
  if (!storage)
    return createStringError(
        formatv("cannot allocate {0} bytes for {1}", *size, info.str()));
  char *data = storage->getBufferStart();
  return std::pair(
      Array{std::move(info), StringRef(data, *size), std::move(storage)}, data);
}
