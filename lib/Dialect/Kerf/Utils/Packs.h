//===- Packs.h - Packs and unpacks as simpler ops ---------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_PACKS_H
#define KERF_LIB_DIALECT_KERF_UTILS_PACKS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::kerf {

/// Replaces `op` with pads, reshapes and transposes, if upstream can.
void decomposePack(RewriterBase &rewriter, linalg::RelayoutOpInterface op);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_PACKS_H
