//===- Brick.h - A tile whose shape is chosen at run time -------*- C++ -*-===//
//
// Code for each case cannot serve a transposition with many axes of unknown
// length. So it is cut into equal boxes, the *bricks*, whose
// extents are worked out at run time. A table then lists the offsets within a
// brick, and the same few blocks move every shape. The table does not care how
// many axes make up a row, or in which direction they go.
//
// A brick has a *run* on each side: the axes with the shortest steps, which
// together cover a stretch of memory. There are two ways to move it.
//
// If the runs have no axis in common, the brick is a matrix. Its *rows* are the
// elements of the destination's run, and its *columns* those of the source's.
// It passes through the scratch buffer, so its rows may compete for the cache.
//
// Otherwise, as for the channels of an image, it is a batch of small *images*,
// each of which has both runs. A lane's worth of images is first transposed
// into the scratch buffer, where each position then has a lane, with one
// element of every image. The table picks these lanes in the order of the
// destination, as the rows of a matrix whose columns are the images.
//
// A brick at the end of an axis overlaps the one before, and so does the last
// vector of a run.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_BRICKS_BRICK_H
#define KERF_LIB_PLAN_BRICKS_BRICK_H

#include "Plan/Definitions.h"

namespace mlir::kerf::plan {

/// A move as axes of *units*, the bytes that stay together.
struct Units {
  /// Fails unless only one source varies, and vectors can hold the units.
  static std::optional<Units> get(Move move, const Cpu &cpu);

  /// Its axes ascend in the destination, the shortest steps first.
  Move move;
  /// The axes in the order of the source. Those that do not advance come last.
  SmallVector<size_t> bySource;
  /// The bytes of a unit in the source and in the destination.
  int64_t sourceBytes, destBytes;
  /// The units in a lane, in a vector, and in a load from an image.
  int64_t inLane, inVector, inLoad;

  Polynomial getNumBytes() const;

  /// Returns -1 if `axis` is expected to descend in the source, and else 1.
  int64_t getDirection(size_t axis) const;

  /// These count units. The first is positive if the direction was right.
  Polynomial getSourceStep(size_t axis) const;
  Polynomial getDestStep(size_t axis) const;
};

/// What a brick is at run time. A flag is 0 or 1.
struct Brick {
  static Brick choose(const Units &units, Definitions &define);

  struct Side {
    /// The iterations in the matrix, or in one image.
    Polynomial extent;
    /// The images side by side, and the iterations that they cover.
    Polynomial numImages, whole;
    Polynomial isInSourceRun, isInDestRun;
  };

  /// One for each axis.
  SmallVector<Side> sides;
  Polynomial isMatrix;
  /// The units from the first of a run to its last.
  Polynomial sourceRun, destRun;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BRICKS_BRICK_H
