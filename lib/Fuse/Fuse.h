//===- Fuse.h - Graphs of data movement become transfers --------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_FUSE_H
#define KERF_LIB_FUSE_FUSE_H

#include "kerf/Conversion/Passes.h"

namespace mlir::kerf {

/// On a transfer, for `--explain`: an array with a named location for each
/// destination that is an intermediate buffer. The name says why it is needed.
inline constexpr StringLiteral kBuffersAttrName = "kerf.buffers";

/// Fuses the windows in `root`, and the data movement around them. It does not
/// simplify.
void fuseDataMovement(Operation *root, const FusePassOptions &options);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_FUSE_H
