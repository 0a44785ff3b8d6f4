//===- Selection.h - Tracing result elements to their source ----*- C++ -*-===//
//
// A graph of data movement is flattened from its results backwards. A selection
// says which elements of the current tensor go where, and each op turns it into
// selections of its operands.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_LATTICE_SELECTION_H
#define KERF_LIB_LATTICE_SELECTION_H

#include "Lattice/Polynomial.h"

namespace mlir::kerf::lattice {

/// A position in a tensor, a displacement, or a shape.
using Point = SmallVector<Polynomial, 3>;

/// The parts of a concatenation, along its axis.
struct Partition {
  Point extents;
  /// Part i has the coordinates [bounds[i], bounds[i + 1]).
  Point bounds;
  /// Whether every extent is. Their sum can be constant even if they are not.
  bool isConstant = true;
};

/// Takes a point p to `origin + p[0] * steps[0] + p[1] * steps[1] + ...`.
struct LinearMap {
  Point origin;
  std::vector<Point> steps;

  friend bool operator==(const LinearMap &lhs, const LinearMap &rhs) {
    return lhs.origin == rhs.origin && lhs.steps == rhs.steps;
  }
};

/// A lattice of a tensor's elements, and their places in a destination. Either
/// side has a coordinate for each axis, or is flat: its one coordinate is the
/// row-major position.
struct Selection {
  struct Direction {
    Polynomial count;
    Point step;
    Point destStep;
    std::vector<Point> otherSteps = {};
    /// If an index picks one point of this direction, that index's number. Such
    /// a direction is never cut, merged or dropped.
    std::optional<unsigned> pick = std::nullopt;

    /// Returns `count` steps, each as long as `factor` of these.
    Direction scale(const Polynomial &count, const Polynomial &factor) const;
  };

  /// Selections, each with the number of the part that it lies in.
  using Parts = SmallVector<std::pair<size_t, Selection>, 0>;

  Point origin;
  Point destOrigin;
  /// Outermost first, in the order of the destination.
  std::vector<Direction> directions;
  /// A conversion takes its elements from more sources. Operations work on the
  /// first, and cut the others along with it.
  std::vector<Point> otherOrigins = {};

  /// Selects all of a tensor, for a destination of the same shape. An axis of
  /// extent 1 only gets a direction if it is one of `cutAxes`, which are about
  /// to be distributed.
  static Selection getWhole(const Point &shape, ArrayRef<size_t> cutAxes = {});

  /// Adds a picked direction for each of `counts`, and a coordinate of the
  /// first source that follows it. Returns the number of the first new index.
  unsigned addPicks(ArrayRef<Polynomial> counts);

  /// Returns true if a pick moves source number `source`.
  bool isPicked(size_t source) const;

  /// Exchanges the two sides.
  Selection invert() const;

  /// Returns the map from a point of the lattice to source number `source`.
  LinearMap getSource(size_t source) const;
  void addSource(LinearMap map);
  /// Exchanges the first source with another.
  void focus(size_t source);
  /// Leaves only `sources`, in that order.
  void keepSources(ArrayRef<size_t> sources);

  /// Returns the same elements in the tensor that `map` leads to.
  Selection through(const LinearMap &map) const;

  /// Returns the same elements by their row-major position in `shape`.
  Selection flatten(const Point &shape) const;

  /// Undoes `flatten`, in as many pieces as it takes for no direction to cross
  /// the end of a row. Fails beyond `limit` pieces, and where run-time values
  /// decide the crossings.
  std::optional<std::vector<Selection>> unflatten(const Point &shape,
                                                  size_t limit) const;

  /// Distributes the elements over the parts of a concatenation along `axis`.
  /// Fails as `unflatten` does.
  std::optional<Parts> distribute(size_t axis, const Partition &parts,
                                  size_t limit) const;

  /// Sorts the elements by whether coordinate `axis` is a multiple of `period`.
  /// If so, they are in part 0, and it is divided. Otherwise they are in part
  /// 1, as they are. Fails as `unflatten` does.
  std::optional<Parts> sieve(size_t axis, int64_t period, size_t limit) const;

private:
  Selection take(size_t direction, const Polynomial &first,
                 const Polynomial &count) const;
  void simplify();
  bool splitOffRow(size_t axis, int64_t rowLength, std::vector<Selection> &done,
                   std::vector<Selection> &pending) const;
  bool splitOffRunTimeRow(const Polynomial &rowLength);
  static bool splitOffRows(std::vector<Selection> &selections, size_t axis,
                           int64_t rowLength, size_t limit);
};

Polynomial getNumElements(const Point &shape);

} // namespace mlir::kerf::lattice

#endif // KERF_LIB_LATTICE_SELECTION_H
