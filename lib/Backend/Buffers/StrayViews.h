//===- StrayViews.h - Views that lie outside their buffers ------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_BUFFERS_STRAYVIEWS_H
#define KERF_LIB_BACKEND_BUFFERS_STRAYVIEWS_H

#include "mlir/IR/PatternMatch.h"

namespace mlir::kerf {

/// Adds patterns that keep upstream's canonicalization from making a
/// `memref.subview` that does not verify.
void populateStrayViewPatterns(RewritePatternSet &patterns);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_BUFFERS_STRAYVIEWS_H
