//===- Table.h - The offsets within a brick ---------------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BRICKS_TABLE_H
#define KERF_LIB_PLAN_BRICKS_TABLE_H

#include "Plan/Bricks/Brick.h"

namespace mlir::kerf::plan {

/// The offsets of an iteration in the source and in the destination.
struct Position {
  Polynomial source, dest;
};

struct Table {
  static Table get(const Units &units, const Brick &brick, Definitions &define);

  /// A matrix needs only the first two.
  enum List : uint8_t {
    /// Where each run of the source begins, in the matrix or in one image.
    SourceRuns,
    /// Where each column or image is in the destination.
    Columns,
    /// Where each image is in the source.
    Images,
    /// Where each unit of the destination's run is in the scratch buffer.
    StagedRows,
    /// Where each such run of an image begins, in the scratch buffer and in the
    /// destination.
    StagedRuns,
    DestRuns,
    NumLists
  };

  Polynomial lookUp(List list, const Polynomial &index,
                    Definitions &define) const {
    return define.getOffset(starts[list] + index);
  }
  Polynomial getLength(List list) const {
    return starts[list + 1] - starts[list];
  }

  /// The step that fills it.
  Offsets offsets;
  /// Where each list begins, and where the last one ends.
  SmallVector<Polynomial> starts;
  /// From one run of an image's source to the next, in the scratch buffer.
  Polynomial pitch;
  /// What the lists count from, relative to the first iteration of a brick. A
  /// run that descends in the source is read from its other end.
  Position origin;
  Polynomial stagedOrigin;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BRICKS_TABLE_H
