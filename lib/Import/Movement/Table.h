//===- Table.h - Tensors of indices -----------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_TABLE_H
#define KERF_LIB_IMPORT_MOVEMENT_TABLE_H

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/OpImporter.h"

namespace mlir::kerf {

/// A vector of integers, each of which follows from its position.
struct Table {
  /// Returns the elements, of 64 bits, if all are constant.
  std::optional<IndexTensor> list() const;

  /// Creates a constant if it can, and else computes the elements at run time.
  Value create(OpImporter &importer) const;

  Term count;
  std::function<Number(const Number &position)> getElement;
};

/// Creates a constant of i32, or of i64 if `list`, of 64 bits, needs that.
Value createConstantTable(OpImporter &importer, const IndexTensor &list);

/// Computes an integer from its position, and an element of each operand.
using IndexFormula =
    function_ref<Number(ArrayRef<Number> position, ArrayRef<Number> elements)>;

/// Creates the tensor of indices that `formula` gives. `operands` hold
/// integers.
Value computeTable(OpImporter &importer, const Shape &shape,
                   ArrayRef<MappedTensor> operands, IndexFormula formula);

/// The same as `createElementwise`, for a `body` that may ask for its position.
/// The importer's own builder inserts there meanwhile, so Numbers can be used.
Value createGeneric(OpImporter &importer, const Shape &shape, Type elementType,
                    ArrayRef<MappedTensor> operands, ScalarBody body);

/// Returns `tensor` as an operand whose axes are `axes` of a result of `rank`.
MappedTensor mapAlong(Value tensor, ArrayRef<int64_t> axes, size_t rank);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_TABLE_H
