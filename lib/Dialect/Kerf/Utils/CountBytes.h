//===- CountBytes.h - The size of an array ----------------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_COUNTBYTES_H
#define KERF_LIB_DIALECT_KERF_UTILS_COUNTBYTES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::kerf {

/// Returns the bytes of an array, or at least 2^63 if they are too many. An
/// extent of 0 or `?` counts as 1: as in NumPy, it does not excuse the others.
inline uint64_t countBytes(llvm::ArrayRef<int64_t> shape,
                           uint64_t elementBytes) {
  uint64_t bytes = elementBytes;
  for (int64_t extent : shape)
    bytes =
        llvm::SaturatingMultiply<uint64_t>(bytes, std::max<int64_t>(extent, 1));
  return bytes;
}

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_COUNTBYTES_H
