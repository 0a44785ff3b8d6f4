//===- Builders.h - Builds IR around windows --------------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_BUILDERS_H
#define KERF_LIB_DIALECT_KERF_UTILS_BUILDERS_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::kerf {

/// Returns true if `matches` holds for `root` or for any op inside it.
bool contains(Operation *root, function_ref<bool(Operation *)> matches);

/// Returns where each part of `op` begins, and then where the last one ends.
/// Upstream builds a single affine expression, which takes quadratic time.
SmallVector<Term> getPartBounds(OpBuilder &builder, tensor::ConcatOp op,
                                TermMapping &terms);

/// Returns the window that keeps all of `axes`, and adds none.
Window keepAllAxes(std::vector<AxisWindow> axes);

/// Lets a reshape drop the axes that `op` does, if it takes steps and also
/// keeps an axis of extent 1. Upstream tells those apart by the strides of the
/// buffer, and crashes if the steps have changed them.
void keepAmbiguousAxes(tensor::ExtractSliceOp op);
void keepAmbiguousAxes(tensor::InsertSliceOp op);

/// Drops and adds axes of extent 1 as a window with `resultAxes` does, but with
/// reshapes, which copy nothing.
Value reshapeUnitAxes(OpBuilder &builder, Location loc, Value value,
                      ArrayRef<int64_t> resultAxes);

/// Returns the position in `op`'s input of the result element at `indices`.
SmallVector<Value> createSourceIndices(OpBuilder &builder, WindowOp op,
                                       ValueRange indices);

/// Returns the values that give the dynamic extents of `op`'s result.
SmallVector<Value> getDynamicExtents(WindowOp op);

/// Copies the elements that `op` selects from the memref `source` to the memref
/// `dest`, in a nest of `scf.for`.
void createCopyLoops(OpBuilder &builder, WindowOp op, Value source, Value dest);

/// Returns the constant padding value of `pad` where `builder` can use it.
Value hoistPaddingValue(OpBuilder &builder, tensor::PadOp pad);

/// Returns the bits of `scalar` as `type`. Either may be an integer with a
/// sign.
Value createBitcast(OpBuilder &builder, Location loc, Value scalar, Type type);

/// Returns true if `op`, which may be null, extends a scalar integer. An
/// `index` counts as 64 bits.
bool isExtension(Operation *op);

/// Returns the unsigned `integer`, which may be an `index`, as `type`.
Value castUnsigned(OpBuilder &builder, Value integer, Type type);

/// Creates a transfer like `op` between memrefs, and moves the pieces there.
TransferOp moveToBuffers(RewriterBase &rewriter, TransferOp op,
                         ValueRange sources, ValueRange dests);

/// Gives `region` its own constants, and an argument for each other value from
/// outside. Returns those values. The region need not have a parent.
///
/// Upstream's `makeRegionIsolatedFromAbove` misses the uses in nested regions.
SmallVector<Value> isolate(Region &region);

/// Returns the ranked tensor `value` with the extents `shape`, which must hold
/// as many elements. Copies nothing.
Value createReshape(OpBuilder &builder, Location loc, Value value,
                    ArrayRef<OpFoldResult> shape);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_BUILDERS_H
