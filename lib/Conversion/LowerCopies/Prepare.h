//===- Prepare.h - Makes transfers that can be planned ----------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_PREPARE_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_PREPARE_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::kerf {

/// Replaces each `memref.copy` and `bufferization.clone` in `root` with a
/// transfer, and each linalg op on memrefs that only copies. Where the two
/// buffers turn out to overlap, the elements move in the order that upstream's
/// lowering gives them.
void convertUpstreamCopies(Operation *root);

/// Creates a transfer of all of the memref `source` to one that it does not
/// overlap.
void createWholeTransfer(OpBuilder &builder, Location loc, Value source,
                         Value dest);

/// Replaces a transfer on memrefs with versions for the usual values of its
/// short run-time strides. In these, only dense memrefs have flat positions.
void specializeLayouts(RewriterBase &rewriter, TransferOp op);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_PREPARE_H
