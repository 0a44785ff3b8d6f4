//===- Indexed.h - Rewrites gathers and scatters ----------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_INDEXED_H
#define KERF_LIB_DIALECT_KERF_UTILS_INDEXED_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::kerf {

/// Gives `op` the form that Kerf works on, if it is a `tensor.gather` or a
/// `tensor.scatter`: a `linalg.generic` that extracts, or a `kerf.scatter`.
void generalizeIndexing(RewriterBase &rewriter, Operation *op);

/// Returns the element at `point` of the indices number `index` of `op`.
Value createIndex(OpBuilder &builder, ScatterOp op, unsigned index,
                  ValueRange point);

/// Returns how many indices are valid on `axis` of the destination of `op`.
Term countValidIndices(ScatterOp op, unsigned axis, TermMapping &terms);

/// Replaces `op` with loops that insert one element at a time.
void lowerToLoops(RewriterBase &rewriter, ScatterOp op);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_INDEXED_H
