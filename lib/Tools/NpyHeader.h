//===- NpyHeader.h - The header of a NumPy .npy file ------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_NPYHEADER_H
#define KERF_LIB_TOOLS_NPYHEADER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace mlir::kerf {

struct NpyHeader {
  /// Begins a file.
  static constexpr llvm::StringLiteral kMagic = "\x93NUMPY";

  /// NumPy's code for the kind of element, such as 'f'.
  char kind = 0;
  int64_t elementBytes = 0;
  bool isBigEndian = false;
  bool isFortranOrder = false;
  std::vector<int64_t> shape;

  /// Parses the header of format version 1, 2 or 3, and drops it from `file`.
  static llvm::Expected<NpyHeader> consume(llvm::StringRef &file);

  void write(llvm::raw_ostream &os) const;

  /// Returns the element type as NumPy prints it, such as "float32".
  std::string getTypeName() const;
};

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_NPYHEADER_H
