//===- ShortStrides.h - Versions of a transfer for its layouts --*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_SHORTSTRIDES_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_SHORTSTRIDES_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::kerf {

/// Returns true if the elements of `type` are known to follow each other in
/// row-major order.
bool isDense(MemRefType type);

/// Replaces a transfer on memrefs with versions for the usual values of its
/// short run-time strides. In these, only dense memrefs have flat positions.
void specializeLayouts(RewriterBase &rewriter, TransferOp op);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_SHORTSTRIDES_H
