//===- Rearrangements.h - Transposes, repeats and rolls ---------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_REARRANGEMENTS_H
#define KERF_LIB_IMPORT_MOVEMENT_REARRANGEMENTS_H

#include "Import/Movement/Grid.h"

namespace mlir::kerf {

/// Returns an operand that lists extents, none of which may be negative.
Shape readShape(OpImporter &importer, unsigned operand,
                StringRef name = "shape",
                std::optional<int64_t> rank = std::nullopt);

/// Returns `extent / divisor`, which is demanded to be whole.
Term divideExtent(OpImporter &importer, const Term &extent,
                  const Term &divisor);

/// Axis i of the result is axis `permutation[i]` of `input`.
FailureOr<Value> createTranspose(OpImporter &importer, Value input,
                                 ArrayRef<Term> permutation);

/// Imports `op(input)`, whose permutation is the attribute `name`. Without
/// that, it reverses the axes.
LogicalResult importTranspose(OpImporter &importer, RankedTensor input,
                              StringRef name);

/// Imports `op(input)`, if its attribute `equation` only permutes the axes.
LogicalResult importEinsum(OpImporter &importer);

/// Splits each axis of `input` into its `factors`. Each of `groups` then lists
/// the factors, by their position among all, that make an axis of the result.
FailureOr<Value> createRegrouping(OpImporter &importer, Value input,
                                  ArrayRef<Shape> factors,
                                  ArrayRef<SmallVector<size_t>> groups);

/// Gives `input` a `shape` of its rank, by repeating each dynamic axis whose
/// extent turns out to be 1. An extent that is a constant 1 stays, since an
/// indexing map can repeat that.
Value createStretch(OpImporter &importer, Value input, ArrayRef<Term> shape);

/// Axis i of `input` is axis `axes[i]` of `shape`, where it is repeated if its
/// extent is 1.
FailureOr<Value> createBroadcast(OpImporter &importer, Value input,
                                 const Shape &shape, ArrayRef<int64_t> axes);

/// The same on the last axes, as in NumPy.
FailureOr<Value> createBroadcast(OpImporter &importer, Value input,
                                 const Shape &shape);

/// Imports `op(input, repeats)`.
LogicalResult importTile(OpImporter &importer, RankedTensor input);

/// Moves each element `shift` places up an axis, and around its end.
Value createRoll(OpImporter &importer, Value input, size_t axis,
                 const Term &shift);

/// Checks that `tensor` has the four axes of a batch of images.
LogicalResult checkIsImages(OpImporter &importer, RankedTensor tensor);

/// Where the channels of an image are, and where a block is within them.
enum class BlockLayout : uint8_t {
  /// NHWC, with the channels of a pixel together.
  ChannelsLast,
  /// NCHW, with the channels of a pixel together.
  ChannelsFirst,
  /// NCHW, with the pixels of a channel together.
  PixelShuffle,
};

/// Each imports `op(image)`, whose block size is the attribute `sizeName`.
LogicalResult importSpaceToDepth(OpImporter &importer, RankedTensor image,
                                 StringRef sizeName, BlockLayout layout);
LogicalResult importDepthToSpace(OpImporter &importer, RankedTensor image,
                                 StringRef sizeName, BlockLayout layout);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_REARRANGEMENTS_H
