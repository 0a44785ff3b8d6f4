//===- Grid.h - Elements at evenly spaced positions -------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_GRID_H
#define KERF_LIB_IMPORT_MOVEMENT_GRID_H

#include "Import/OpImporter.h"

namespace mlir::kerf {

/// Says where each element of a result is in an input. Transposes, broadcasts,
/// tiles, slices and overlapping windows are all grids.
struct Grid {
  struct Axis {
    Term count;
    /// How far one step along this moves on each axis of the input.
    std::vector<Term> steps;
    /// This and the axis before it are one axis of the result, as if reshaped.
    /// This is the inner part.
    bool continues = false;
  };

  /// Starts with the first element of an input of `rank`, and no axes.
  explicit Grid(size_t rank) : starts(rank) {}

  /// Appends an axis that moves on none of the input's, and so repeats.
  Axis &repeat(const Term &count) {
    return axes.emplace_back(Axis{count, std::vector<Term>(starts.size())});
  }

  /// Appends an axis that moves on `inputAxis`.
  Axis &walk(size_t inputAxis, const Term &count, const Term &step = 1) {
    repeat(count).steps[inputAxis] = step;
    return axes.back();
  }

  /// Returns the axes that can move on `inputAxis`.
  SmallVector<size_t> getWalkers(size_t inputAxis) const;

  Shape getCounts() const;

  std::vector<Term> starts;
  std::vector<Axis> axes;
};

/// Makes sure that `grid` stays in [0, extent) on an axis of the input. Without
/// `holds`, and in a host, leaving it is a fault. Otherwise `holds` gains the
/// condition that it stays, unless that is proved. If it is known to leave, the
/// op is unsupported because of `reason`.
void keepInBounds(OpImporter &importer, Grid &grid, size_t axis,
                  const Term &extent, Term *holds, const Twine &reason);

/// Creates the elements of `input` on `grid`, which must be in bounds.
FailureOr<Value> createGrid(OpImporter &importer, Value input, Grid grid);

/// The same, as the next result. In a host, the grid must be a plain slice.
LogicalResult addGrid(OpImporter &importer, Value input, const Grid &grid);

/// Creates `window`, which must be in bounds, of `input`.
Value createWindow(OpImporter &importer, Value input, const Window &window);

/// Creates the part of `input` that has `range` on `axis`.
Value createRange(OpImporter &importer, Value input, size_t axis,
                  const AxisWindow &range);

/// Joins `parts`, of which there is at least one, along `axis`.
Value createConcat(OpImporter &importer, size_t axis, ValueRange parts);

/// Creates a tensor with the element type of `input`, and a `shape` that leaves
/// no element.
Value createEmpty(OpImporter &importer, Value input, const Shape &shape);

/// Returns `shape` as the operands of an op.
SmallVector<OpFoldResult> materialize(OpImporter &importer, const Shape &shape);

/// Returns `input` with the type that `shape` implies, which it is known to
/// have.
Value castToShape(OpImporter &importer, Value input, const Shape &shape);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_GRID_H
