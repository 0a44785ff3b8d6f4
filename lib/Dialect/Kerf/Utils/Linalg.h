//===- Linalg.h - Kerf's ops and packs as plainer ops -----------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_LINALG_H
#define KERF_LIB_DIALECT_KERF_UTILS_LINALG_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::kerf {

/// Returns true if `tensor.extract_slice` can select the elements of `op`.
bool isExtractable(WindowOp op);

/// Replaces such a window with ops that copy nothing.
void replaceWithView(RewriterBase &rewriter, WindowOp op);

/// Replaces `op` with a `linalg` op, or if `mayView`, perhaps with a view.
void lowerToLinalg(RewriterBase &rewriter, WindowOp op, bool mayView);

/// Replaces `op` with a `linalg.generic`.
void lowerToLinalg(RewriterBase &rewriter, BroadcastOp op);

/// Replaces `op` with pads, reshapes and transposes, if upstream can.
void decomposePack(RewriterBase &rewriter, linalg::RelayoutOpInterface op);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_LINALG_H
