//===- Padding.h - Every mode of padding ------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_PADDING_H
#define KERF_LIB_IMPORT_MOVEMENT_PADDING_H

#include "Import/OpImporter.h"

namespace mlir::kerf {

/// What is added to one axis. A negative amount crops.
struct AxisPadding {
  Term low;
  Term high;
  /// How many elements go between neighbours.
  Term interior = 0;
};

using Padding = std::vector<AxisPadding>;

/// Returns the padding that `amounts` lists as low, high, low, high, ... None
/// of them may be negative.
Padding getPadding(OpImporter &importer, ArrayRef<Term> amounts);

/// Creates a tensor whose elements, of `type`, stand for 0.
FailureOr<Value> createZeros(OpImporter &importer, const Shape &shape,
                             Type type);

/// Takes the negative amounts of `padding` off `input`.
FailureOr<Value> createCrop(OpImporter &importer, Value input,
                            const Padding &padding);

/// Pads `input` with the scalar `value`, and then crops it.
FailureOr<Value> createPad(OpImporter &importer, Value input, Padding padding,
                           Value value);

/// The same with the scalar in `operand`, or with 0 if that is left out.
FailureOr<Value> createPad(OpImporter &importer, Value input, Padding padding,
                           unsigned operand);

/// Imports XLA's `op(input, value)`. Its low, high and interior amounts are
/// further operands or else attributes.
LogicalResult importInteriorPad(OpImporter &importer, RankedTensor input);

/// NumPy's modes that pad a tensor with its own elements.
enum class Border : uint8_t { Edge, Reflect, Symmetric, Wrap };

/// Crops `input`, and then pads it. Unless a margin `mayBeWide`, one that needs
/// more than a single copy of its axis is an error.
FailureOr<Value> createBorder(OpImporter &importer, Value input,
                              Padding padding, Border border, bool mayBeWide);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_PADDING_H
