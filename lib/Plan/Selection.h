//===- Selection.h - Tracing result elements to their source ----*- C++ -*-===//
//
// A graph of slices, concatenations and reshapes is flattened from its results
// backwards. A selection says which elements of the current tensor go where,
// and each op turns it into selections of its operands.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_SELECTION_H
#define KERF_LIB_PLAN_SELECTION_H

#include "Plan/Move.h"

namespace mlir::kerf::plan {

/// A position in a tensor, a displacement, or a shape.
using Point = std::vector<Polynomial>;

/// The parts of a concatenation, along its axis.
struct Partition {
  Point extents;
  /// Part i has the coordinates [bounds[i], bounds[i + 1]).
  Point bounds;
  /// Whether every extent is. Their sum can be constant even if they are not.
  bool isConstant = true;
};

/// A lattice of a tensor's elements, and their places in a destination. All
/// quantities are in elements.
struct Selection {
  struct Direction {
    Polynomial count;
    Point step;
    Polynomial destStride;
  };

  Point origin;
  /// Outermost first, in the order of the destination.
  std::vector<Direction> directions;
  Address dest;

  /// Selects all of a tensor, for a dense destination at `dest`. An axis of
  /// extent 1 only gets a direction if it is `cutAxis`, which is about to be
  /// distributed.
  static Selection getWhole(const Point &shape, const Address &dest,
                            std::optional<size_t> cutAxis = std::nullopt);

  /// Returns the same elements in the source of a window. `resultAxes` is the
  /// window's, with a negative entry for a new axis.
  Selection throughWindow(const Point &starts, const Point &steps,
                          ArrayRef<int64_t> resultAxes) const;

  /// Returns the same elements by their row-major position in `shape`.
  Selection flatten(const Point &shape) const;

  /// Undoes `flatten`, in as many pieces as it takes for no direction to cross
  /// the end of a row. Fails beyond `limit` pieces, and where run-time values
  /// decide the crossings.
  std::optional<std::vector<Selection>> unflatten(const Point &shape,
                                                  size_t limit) const;

  /// Distributes the elements over the parts of a concatenation along `axis`.
  /// Fails as `unflatten` does.
  std::optional<std::vector<std::pair<size_t, Selection>>>
  distribute(size_t axis, const Partition &parts, size_t limit) const;

  /// Returns the copy of a flattened selection from the buffer `source`.
  Move toMove(unsigned source, int64_t elementBytes) const;

private:
  Selection take(size_t direction, const Polynomial &first,
                 const Polynomial &count) const;
  void simplify();
  bool splitOffRow(int64_t rowLength, std::vector<Selection> &done,
                   std::vector<Selection> &pending) const;
};

Polynomial getNumElements(const Point &shape);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_SELECTION_H
