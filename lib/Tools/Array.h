//===- Array.h - The inputs and results of kerf-run -------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_ARRAY_H
#define KERF_LIB_TOOLS_ARRAY_H

#include "kerf/Backend/Signature.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::kerf {

/// A dense, row-major, little-endian array.
struct Array {
  /// Of what `allocate` returns. It lets large results use streaming stores.
  static constexpr llvm::Align kAlignment = llvm::Align::Constant<64>();

  BufferInfo info;
  /// Points into `storage`.
  llvm::StringRef bytes;
  std::unique_ptr<llvm::MemoryBuffer> storage;

  /// Allocates an array, and returns it with a pointer to fill it through.
  static llvm::Expected<std::pair<Array, char *>> allocate(BufferInfo info);
};

/// Returns the first `bits` bits of `bytes`.
llvm::APInt loadBits(llvm::StringRef bytes, unsigned bits);

/// Returns the bytes that an array takes, unless that overflows.
std::optional<int64_t> getByteSize(llvm::ArrayRef<int64_t> shape,
                                   int64_t elementBytes);

/// Reads `file` as an array that fits `expected`. Plain data is not copied.
llvm::Expected<Array> readNpy(std::unique_ptr<llvm::MemoryBuffer> file,
                              const BufferInfo &expected);

void writeNpy(llvm::raw_ostream &os, const Array &array);

/// Prints the type of `array`, and its elements in nested brackets. A large
/// array is abridged, unless `printsAll` is set.
void printArray(llvm::raw_ostream &os, const Array &array,
                bool printsAll = false);

/// Returns true if `text` is meant as a number or a truth value.
bool isLiteral(llvm::StringRef text);

/// Parses a scalar.
llvm::Expected<Array> parseLiteral(llvm::StringRef text,
                                   const ElementInfo &element);

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_ARRAY_H
