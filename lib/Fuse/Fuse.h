//===- Fuse.h - Graphs of data movement become transfers --------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_FUSE_H
#define KERF_LIB_FUSE_FUSE_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::kerf {

/// On a transfer, for `--explain`: an array with a named location for each
/// destination that is an intermediate buffer. The name says why it is needed.
inline constexpr StringLiteral kBuffersAttrName = "kerf.buffers";

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_FUSE_H
