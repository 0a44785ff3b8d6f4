//===- Npy.h - Reads and writes NumPy's .npy files --------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_NPY_H
#define KERF_LIB_TOOLS_NPY_H

#include "Tools/Array.h"

namespace mlir::kerf {

/// Reads `file` as an array that fits `expected`. Plain data is not copied.
llvm::Expected<Array> readNpy(std::unique_ptr<llvm::MemoryBuffer> file,
                              const BufferInfo &expected);

void writeNpy(llvm::raw_ostream &os, const Array &array);

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_NPY_H
