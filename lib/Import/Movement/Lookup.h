//===- Lookup.h - Elements at any index -------------------------*- C++ -*-===//
//
// A lookup is the general way to say where elements are. Gathers, scatters,
// resizes and wide pads are all lookups, and a Grid is a shortcut for one whose
// tables advance evenly.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_LOOKUP_H
#define KERF_LIB_IMPORT_MOVEMENT_LOOKUP_H

#include "Import/Movement/Table.h"

namespace mlir::kerf {

/// Says where each element of a result, or each update, is in an input.
struct Lookup {
  /// Its place on one axis of the input is an element of `table`, or its own
  /// position on `axis`, or their sum.
  struct Coordinate {
    std::optional<size_t> axis;
    MappedTensor table = {};
    /// Applies unless the table's element leaves room for all of `axis`.
    Overrun overrun = Overrun::Faults;
  };

  /// Returns the lookup that leaves each element of `shape` in its place.
  static Lookup getWhole(const Shape &shape);

  /// Lets the vector `table` say which places the same axis takes.
  void take(OpImporter &importer, size_t axis, Value table);

  /// Keeps only the first `count` positions of `axis`.
  void shorten(OpImporter &importer, size_t axis, const Term &count);

  Shape counts;
  SmallVector<Coordinate> coordinates;
};

/// Applies an Overrun to indices of `type` that start windows of `size` on an
/// axis of `extent`. It computes in 32 bits if it can, so that a vector holds
/// more.
class IndexRule {
public:
  IndexRule(OpImporter &importer, Overrun overrun, Type type,
            const Term &extent, const Term &size);

  /// Returns the signless type of the results.
  Type getType() const { return working; }

  /// Returns `index` with a sign. One that is too large for that saturates.
  Scalar widen(const Scalar &index) const;

  /// Returns where a widened index starts its window. If that is still out of
  /// range, the op faults or drops the window.
  Scalar apply(const Scalar &index) const;

private:
  OpImporter &importer;
  Overrun overrun;
  Type type;
  Type working;
  /// What a negative index wraps by, or else the last that is in range.
  Scalar bound = APInt(64, 0);
};

/// Creates the elements of `input` that `lookup` selects.
FailureOr<Value> createLookup(OpImporter &importer, Value input,
                              const Lookup &lookup);

/// Creates `input` with `updates` in their place, in row-major order. With a
/// `combiner`, they become what that gives for the old and the new element.
FailureOr<Value> createScatter(OpImporter &importer, Value input,
                               const Lookup &lookup, Value updates,
                               const Formula &combiner);

/// Demands that `updates` has `shape`.
void requireUpdateShape(OpImporter &importer, Value updates,
                        const Shape &shape);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_LOOKUP_H
