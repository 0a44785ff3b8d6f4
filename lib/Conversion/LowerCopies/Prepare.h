//===- Prepare.h - Makes transfers that can be planned ----------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_PREPARE_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_PREPARE_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::kerf {

class SweepFunctions;

/// Returns the fewest elements with which vector code makes up for its call.
/// `copiesRows` says that the last axis is contiguous on both sides, which LLVM
/// vectorizes by itself.
int64_t getMinTunedElements(bool copiesRows, bool isStatic, Type element);

/// Replaces a transfer on memrefs with loops of single loads and stores.
void lowerToLoops(TransferOp op);

/// Returns the elements that `piece` moves, or 0 if only run time knows.
uint64_t countKnownElements(PieceOp piece);

/// Returns true if `op` is known to have too few elements for vector code.
bool isTiny(TransferOp op);

/// If only run time can tell that, puts `op` in a branch whose other side has
/// plain loops.
void addLoopsForTinySizes(TransferOp op);

/// Returns true if `operand` of a transfer is a source of indices, and of
/// nothing that is stored.
bool onlyGivesIndices(OpOperand &operand);

/// Has `op` read an `i64` copy of each such source of type `index`, which a
/// host may make any width.
void widenIndices(TransferOp op);

/// Replaces `op` if it is a `memref.copy`, a `bufferization.clone` or a linalg
/// op on memrefs that only copies, and returns true if it has. The result is a
/// transfer, with upstream's own loops for few elements and for buffers that
/// overlap. Without `functions` there is no transfer, and only a call of MLIR's
/// runtime library is replaced.
bool convertUpstreamCopy(Operation *op, SweepFunctions *functions);

/// Creates a transfer of all of the memref `source` to one that it does not
/// overlap.
void createWholeTransfer(OpBuilder &builder, Location loc, Value source,
                         Value dest);

/// Returns a dense buffer of `element` with the extents of `like`, which exists
/// only around `op`.
Value createTemporary(TransferOp op, Value like, Type element);

/// Replaces a transfer on memrefs with versions for the usual values of its
/// short run-time strides. In these, only dense memrefs have flat positions.
void specializeLayouts(RewriterBase &rewriter, TransferOp op);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_PREPARE_H
