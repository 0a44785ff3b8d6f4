//===- Table.cpp - The offsets within a brick -----------------------------===//

#include "Plan/Bricks/Table.h"

using namespace mlir::kerf::plan;

static Offsets::Level spaceEvenly(const Polynomial &count,
                                  const Polynomial &stride) {
  return {count, stride, (count - 1) * stride};
}

static Polynomial countEntries(const Offsets::List &list) {
  Polynomial length = 1;
  for (const Offsets::Level &level : list)
    length = length * level.count;
  return length;
}

/// Lists the runs of the matrix or of one image, in the order of the
/// destination.
static void listRuns(Table &table, const Units &units, const Brick &brick,
                     Definitions &define) {
  std::vector<Offsets::List> &lists = table.offsets.lists;
  for (auto [i, axis, side] : llvm::enumerate(units.move.axes, brick.sides)) {
    Polynomial step =
        axis.sourceStride.divideExactly(units.sourceBytes) * kLaneBytes;
    Polynomial staged =
        define.ifSet(side.isInSourceRun, step,
                     countEntries(lists[Table::SourceRuns]) * table.pitch);
    lists[Table::SourceRuns].push_back(spaceEvenly(
        define.ifSet(side.isInSourceRun, 1, side.extent), axis.sourceStride));

    Polynomial inImage = define.ifSet(brick.isMatrix, 1, side.extent);
    lists[Table::StagedRows].push_back(
        spaceEvenly(define.ifSet(side.isInDestRun, inImage, 1), staged));
    Polynomial numRuns = define.ifSet(side.isInDestRun, 1, inImage);
    lists[Table::StagedRuns].push_back(spaceEvenly(numRuns, staged));
    lists[Table::DestRuns].push_back(spaceEvenly(numRuns, axis.destStride));

    if (units.getDirection(i) > 0)
      continue;
    Polynomial last = define.ifSet(side.isInSourceRun, side.extent - 1, 0);
    table.origin.source += last * axis.sourceStride;
    table.origin.dest +=
        define.ifSet(brick.isMatrix, last, 0) * axis.destStride;
    table.stagedOrigin += last * step * -1;
  }
}

/// Lists the columns or the images, in the order of the source.
static void listColumns(Table &table, const Units &units, const Brick &brick,
                        Definitions &define) {
  Offsets::List &columns = table.offsets.lists[Table::Columns];
  Offsets::List &images = table.offsets.lists[Table::Images];
  for (size_t i : units.bySource) {
    const Axis &axis = units.move.axes[i];
    const Brick::Side &side = brick.sides[i];
    // The last image may overlap the one before.
    Polynomial last = side.whole - side.extent;
    images.push_back({side.numImages, side.extent * axis.sourceStride,
                      last * axis.sourceStride});

    Polynomial count = define.ifSet(side.isInSourceRun, side.extent, 1);
    count = define.ifSet(brick.isMatrix, count, side.numImages);
    Polynomial step =
        define.ifSet(brick.isMatrix, units.getDirection(i), side.extent);
    last = define.ifSet(brick.isMatrix, (count - 1) * step, last);
    columns.push_back({count, step * axis.destStride, last * axis.destStride});
  }
  // Too few images to fill a lane are repeated.
  Offsets::Level again =
      spaceEvenly(define.divideUp(units.inLane, countEntries(columns)), 0);
  columns.push_back(again);
  images.push_back(again);
}

Table Table::get(const Units &units, const Brick &brick, Definitions &define) {
  Table table;
  table.offsets.lists.resize(NumLists);
  table.pitch = define.divideUp(brick.sourceRun, kCacheLineBytes / kLaneBytes) *
                kCacheLineBytes;
  listRuns(table, units, brick, define);
  listColumns(table, units, brick, define);
  table.starts = {0};
  for (const Offsets::List &list : table.offsets.lists)
    table.starts.push_back(
        define.name(table.starts.back() + countEntries(list)));
  return table;
}
