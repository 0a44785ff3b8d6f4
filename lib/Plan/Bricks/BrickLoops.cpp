//===- BrickLoops.cpp - The loops that move bricks ------------------------===//

#include "Plan/Blocks/Squares.h"
#include "Plan/Bricks/Table.h"
#include "Plan/Stages.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf::plan;
using Part = Definitions::Part;

/// Fewer units are moved in less time than it takes to work out a brick.
static constexpr int64_t kMinUnits = 640;
/// A shift adds a brick to each row, which fewer would not make up for.
static constexpr int64_t kMinShiftedBricks = 6;
/// The end of the scratch buffer holds the converted rows of one block.
static constexpr int64_t kConvertedAt =
    kScratchBytes - int64_t(kLaneBytes) * kCacheLineBytes;

namespace {
/// Where a brick is, and where the one is that it prefetches.
struct Site {
  Position own, next;
};

class Bricklayer {
public:
  Bricklayer(const Units &units, const Options &options, Definitions &define)
      : units(units), move(units.move), cpu(*options.cpu),
        streamingThreshold(options.streamingThreshold), define(define) {}

  Steps plan();

private:
  Block copy(const Polynomial &source, const Address &dest, int64_t count);
  Steps fetch(const Address &start, ArrayRef<Polynomial> rows, int64_t bytes);
  Steps readRows(const Site &site, const Polynomial &offset, int64_t numRows,
                 int64_t length,
                 llvm::function_ref<Polynomial(const Polynomial &)> getRow,
                 llvm::function_ref<Block(ArrayRef<Address>)> build);
  Steps
  writeColumns(const Site &site, const Polynomial &offset,
               const Polynomial &first, bool streams,
               llvm::function_ref<SmallVector<Address>(const Part &)> getParts);
  Steps planMatrix(const Site &site);
  Steps planImages(const Site &site);
  Steps planBricks(size_t numAxes, const Site &site);
  Steps planUnits(size_t numAxes, const Position &at);
  Polynomial getMisalignment(const Polynomial &dest) {
    return define.getMisalignment({{move.dest.buffer, dest}}, kCacheLineBytes);
  }
  void alignToLines(const Polynomial &dest);
  Steps planLarge();

  const Units &units;
  const Move &move;
  const Cpu &cpu;
  int64_t streamingThreshold;
  Definitions &define;
  Brick brick;
  Table table;
  /// How many bricks there are along each axis.
  SmallVector<Polynomial> numBricks;
  /// Whether a brick prefetches the next.
  Polynomial isUncached;
  /// Whether a matrix bypasses the cache, if it begins a line.
  Polynomial mayStream;
  /// How many iterations early the bricks begin along the first axis.
  Polynomial shift;
};
} // namespace

/// Copies or converts `count` consecutive units.
Block Bricklayer::copy(const Polynomial &source, const Address &dest,
                       int64_t count) {
  Move part = move;
  part.source.offset = source;
  part.dest = dest;
  part.axes = {move.conversion
                   ? move.createAxis(count, units.sourceBytes, units.destBytes)
                   : Axis{count * units.destBytes, 1, 1}};
  return *buildBlock(part, cpu, std::nullopt, /*mustFit=*/false);
}

/// Fetches `bytes` of a buffer at each of `rows`, if the bricks are not cached.
Steps Bricklayer::fetch(const Address &start, ArrayRef<Polynomial> rows,
                        int64_t bytes) {
  Block block;
  block.fetchesFarAhead = true;
  for (const Polynomial &row : rows) {
    // The end of each line finds the new ones, however the buffer is aligned.
    for (int64_t end = bytes; end > 0; end -= kCacheLineBytes)
      block.prefetches.push_back({unsigned(block.bases.size()), end - 1});
    block.bases.push_back({start.buffer, start.offset + row});
  }
  return define.branch(isUncached, [&] { return Steps{std::move(block)}; });
}

/// Returns the block that `build` makes for `length` units of some rows of the
/// source. A conversion first takes them to the scratch buffer.
Steps Bricklayer::readRows(
    const Site &site, const Polynomial &offset, int64_t numRows, int64_t length,
    llvm::function_ref<Polynomial(const Polynomial &)> getRow,
    llvm::function_ref<Block(ArrayRef<Address>)> build) {
  Polynomial own = site.own.source + offset;
  auto fetchThen = [&](ArrayRef<Polynomial> starts, Block block) {
    Steps steps = fetch({move.source.buffer, site.next.source + offset}, starts,
                        length * units.sourceBytes);
    steps.emplace_back(std::move(block));
    return steps;
  };
  SmallVector<Address> rows;
  if (!move.conversion) {
    SmallVector<Polynomial> starts;
    for (int64_t i : llvm::seq(numRows))
      rows.push_back(
          {move.source.buffer, own + starts.emplace_back(getRow(i))});
    return fetchThen(starts, build(rows));
  }

  auto getConverted = [&](const Polynomial &index) {
    return Address{kScratch, index * length * units.destBytes + kConvertedAt};
  };
  Steps steps = define.repeat(numRows, [&](const Polynomial &index) {
    Polynomial row = getRow(index);
    return fetchThen(row, copy(own + row, getConverted(index), length));
  });
  for (int64_t i : llvm::seq(numRows))
    rows.push_back(getConverted(i));
  steps.emplace_back(build(rows));
  return steps;
}

/// Writes a run for each of a lane's worth of columns, from `first` on.
/// `getParts` finds the squares for a vector of the run.
Steps Bricklayer::writeColumns(
    const Site &site, const Polynomial &offset, const Polynomial &first,
    bool streams,
    llvm::function_ref<SmallVector<Address>(const Part &)> getParts) {
  return define.cover(brick.destRun, units.inVector, [&](const Part &rows) {
    Polynomial along = offset + rows.first * units.destBytes;
    SmallVector<Polynomial> starts;
    SmallVector<Address> columns;
    for (int64_t i : llvm::seq(units.inLane)) {
      starts.push_back(table.lookUp(Table::Columns, first + i, define));
      columns.push_back(
          {move.dest.buffer, site.own.dest + along + starts.back()});
    }
    Block block = transposeSquares(getParts(rows), columns, cpu.vectorBytes);
    for (Instruction &store : block.instructions) {
      if (streams && store.kind == Instruction::Kind::Store) {
        store.isStreaming = true;
        store.alignment = kCacheLineBytes;
      }
    }
    Steps steps;
    if (!streams)
      steps = fetch({move.dest.buffer, site.next.dest + along}, starts,
                    cpu.vectorBytes);
    steps.emplace_back(std::move(block));
    return steps;
  });
}

/// Transposes the lanes of the matrix on their way into the scratch buffer, and
/// the units within them on their way out. So each access is a whole vector.
Steps Bricklayer::planMatrix(const Site &site) {
  int64_t side = units.inLane, numLanes = units.inVector / side;
  Polynomial height = define.divideUp(brick.destRun, units.inVector);
  auto locate = [&](const Part &rows, const Part &columns,
                    const Polynomial &lane, const Polynomial &row) {
    Polynomial square = columns.index * height + rows.index;
    return Address{kScratch, (square * units.inVector + lane * side + row) *
                                 cpu.vectorBytes};
  };
  auto read = [&](const Part &rows, const Polynomial &row) {
    Polynomial first = define.name(rows.first + row);
    return define.cover(
        brick.sourceRun, units.inVector, [&](const Part &columns) {
          SmallVector<Address> staged;
          for (int64_t lane : llvm::seq(numLanes))
            staged.push_back(locate(rows, columns, lane, row));
          return readRows(
              site, columns.first * units.sourceBytes, numLanes, units.inVector,
              [&](const Polynomial &lane) {
                return table.lookUp(Table::SourceRuns, first + lane * side,
                                    define);
              },
              [&](ArrayRef<Address> loaded) {
                return transposeLanes(loaded, staged, cpu.vectorBytes);
              });
        });
  };
  auto write = [&](const Part &columns, const Polynomial &lane, bool streams) {
    return writeColumns(site, /*offset=*/0,
                        define.name(columns.first + lane * side), streams,
                        [&](const Part &rows) {
                          SmallVector<Address> staged;
                          for (int64_t row : llvm::seq(side))
                            staged.push_back(locate(rows, columns, lane, row));
                          return staged;
                        });
  };
  Steps steps =
      define.cover(brick.destRun, units.inVector, [&](const Part &rows) {
        return define.repeat(
            side, [&](const Polynomial &row) { return read(rows, row); });
      });
  auto writeAll = [&](bool streams) {
    return define.cover(
        brick.sourceRun, units.inVector, [&](const Part &columns) {
          return define.repeat(numLanes, [&](const Polynomial &lane) {
            return write(columns, lane, streams);
          });
        });
  };
  Polynomial streams = mayStream;
  if (streams != 0)
    streams = define.ifEqual(getMisalignment(site.own.dest), 0, mayStream, 0);
  llvm::append_range(steps, define.branch(
                                streams, [&] { return writeAll(true); },
                                [&] { return writeAll(false); }));
  return steps;
}

Steps Bricklayer::planImages(const Site &site) {
  auto read = [&](const Part &images, const Polynomial &run) {
    Polynomial start =
        define.name(table.lookUp(Table::SourceRuns, run, define));
    return define.cover(brick.sourceRun, units.inLoad, [&](const Part &part) {
      Address staged{kScratch, run * table.pitch + part.first * kLaneBytes};
      return readRows(
          site, start + part.first * units.sourceBytes, units.inLane,
          units.inLoad,
          [&](const Polynomial &image) {
            return table.lookUp(Table::Images, images.first + image, define);
          },
          [&](ArrayRef<Address> loaded) {
            return transposeIntoLanes(loaded, staged,
                                      int(units.inLoad * units.destBytes));
          });
    });
  };
  auto write = [&](const Part &images, const Polynomial &run) {
    Polynomial staged = define.name(
        table.stagedOrigin + table.lookUp(Table::StagedRuns, run, define));
    Polynomial start = define.name(table.lookUp(Table::DestRuns, run, define));
    return writeColumns(
        site, start, images.first, /*streams=*/false, [&](const Part &rows) {
          SmallVector<Address> lanes;
          for (int64_t i : llvm::seq(units.inVector))
            lanes.push_back(
                {kScratch, staged + table.lookUp(Table::StagedRows,
                                                 rows.first + i, define)});
          return lanes;
        });
  };
  return define.cover(
      table.getLength(Table::Images), units.inLane, [&](const Part &images) {
        Steps steps = define.repeat(
            table.getLength(Table::SourceRuns),
            [&](const Polynomial &run) { return read(images, run); });
        llvm::append_range(steps,
                           define.repeat(table.getLength(Table::DestRuns),
                                         [&](const Polynomial &run) {
                                           return write(images, run);
                                         }));
        return steps;
      });
}

/// Loops over the bricks along the first `numAxes` of the source. The next of
/// `site` comes after the last of them.
Steps Bricklayer::planBricks(size_t numAxes, const Site &site) {
  const auto &[own, next] = site;
  if (numAxes == 0) {
    Site named{{define.name(own.source), define.name(own.dest)},
               {define.name(next.source), define.name(next.dest)}};
    return define.branch(
        brick.isMatrix, [&] { return planMatrix(named); },
        [&] { return planImages(named); });
  }
  size_t i = units.bySource[numAxes - 1];
  const Axis &axis = move.axes[i];
  const Polynomial &extent = brick.sides[i].whole;
  auto locate = [&](const Polynomial &index) {
    Polynomial first = index * extent;
    if (i == 0 && shift != 0)
      first = define.max(first - shift, 0);
    first = define.min(first, axis.count - extent);
    return Position{site.own.source + first * axis.sourceStride,
                    site.own.dest + first * axis.destStride};
  };
  return define.repeat(numBricks[i], [&](const Polynomial &index) {
    Site inner{locate(index), site.next};
    if (isUncached != 0) {
      Test isLast{Test::Equal, index + 1, numBricks[i]};
      Position neighbour = locate(index + 1);
      inner.next = {define.choose(isLast, site.next.source, neighbour.source),
                    define.choose(isLast, site.next.dest, neighbour.dest)};
    }
    return planBricks(numAxes - 1, inner);
  });
}

/// Moves one unit at a time.
Steps Bricklayer::planUnits(size_t numAxes, const Position &at) {
  if (numAxes == 0)
    return {copy(at.source, {move.dest.buffer, at.dest}, /*count=*/1)};
  const Axis &axis = move.axes[numAxes - 1];
  return define.repeat(axis.count, [&](const Polynomial &index) {
    return planUnits(numAxes - 1, {at.source + index * axis.sourceStride,
                                   at.dest + index * axis.destStride});
  });
}

/// A matrix can fill whole lines of the destination if its columns all begin at
/// the same place in one. If those are long, the bricks are shifted to do so.
void Bricklayer::alignToLines(const Polynomial &dest) {
  if (cpu.vectorBytes != kCacheLineBytes)
    return;
  Polynomial fillsLines = brick.isMatrix;
  auto requireLines = [&](const Polynomial &bytes, const Polynomial &matters) {
    Polynomial rest =
        bytes - define.divide(bytes, kCacheLineBytes) * kCacheLineBytes;
    fillsLines =
        define.ifEqual(define.ifSet(matters, rest, 0), 0, fillsLines, 0);
  };
  requireLines(brick.destRun * units.destBytes, 1);
  for (auto [axis, side] : llvm::zip_equal(move.axes, brick.sides))
    requireLines(axis.destStride, 1 - side.isInDestRun);
  if (cpu.hasStreamingStores())
    mayStream =
        define.choose({Test::AtLeast, units.getNumBytes(), streamingThreshold},
                      fillsLines, 0);
  Polynomial shifts =
      define.choose({Test::AtLeast, move.axes.front().count,
                     brick.sides.front().whole * kMinShiftedBricks},
                    fillsLines, 0);
  if (shifts != 0)
    shift = define.ifSet(
        shifts, define.divide(getMisalignment(dest), units.destBytes), 0);
}

Steps Bricklayer::planLarge() {
  isUncached = define.choose(
      {Test::AtLeast, units.getNumBytes(), cpu.costs.minUncachedBytes}, 1, 0);
  brick = Brick::choose(units, define);
  table = Table::get(units, brick, define);
  Polynomial squares = define.divideUp(brick.sourceRun, units.inVector) *
                       define.divideUp(brick.destRun, units.inVector);
  Polynomial stagedBytes =
      define.ifSet(brick.isMatrix, squares * units.inVector * cpu.vectorBytes,
                   table.getLength(Table::SourceRuns) * table.pitch);
  Polynomial fits =
      define.all({{Test::AtLeast, brick.destRun, units.inVector},
                  {Test::AtLeast, brick.sourceRun, units.inLoad},
                  {Test::AtLeast, kMaxOffsets, table.starts.back()},
                  {Test::AtLeast, kConvertedAt, stagedBytes}});
  Position start{move.source.offset, move.dest.offset};
  auto planAll = [&] {
    define.append(table.offsets);
    alignToLines(start.dest + table.origin.dest);
    for (auto [i, axis, side] : llvm::enumerate(move.axes, brick.sides))
      numBricks.push_back(
          define.divideUp(axis.count + (i == 0 ? shift : 0), side.whole));
    Position first{start.source + table.origin.source,
                   start.dest + table.origin.dest};
    return planBricks(move.axes.size(), {first, first});
  };
  return define.branch(fits, planAll,
                       [&] { return planUnits(move.axes.size(), start); });
}

Steps Bricklayer::plan() {
  Polynomial isLarge = define.all(
      {{Test::AtLeast, units.getNumBytes(), kMinUnits * units.destBytes}});
  auto call = [&] {
    return Steps{Tile{define.inScope([&] { return planLarge(); }),
                      kScratchBytes, /*isCalled=*/true}};
  };
  Steps steps = define.branch(isLarge, call, [&] {
    return planUnits(move.axes.size(), {move.source.offset, move.dest.offset});
  });
  return {Tile{define.prependTo(std::move(steps)), /*scratchBytes=*/0}};
}

Steps mlir::kerf::plan::planBricks(Units units, const Options &options,
                                   Symbol &nextSymbol) {
  Definitions define(nextSymbol);
  unsigned threads = options.threads;
  if (threads == 1)
    return Bricklayer(units, options, define).plan();

  // Bricks overlap, so each thread gets a slab to cut into bricks of its own.
  // The slabs go across the outermost axis that divides evenly enough.
  std::vector<Axis> &axes = units.move.axes;
  Polynomial widest = 0, cutAxis = 0;
  for (auto [i, axis] : llvm::enumerate(axes)) {
    Polynomial width = define.min(axis.count, kEvenEnough * threads);
    cutAxis =
        define.choose({Test::AtLeast, width, widest}, int64_t(i), cutAxis);
    widest = define.max(widest, width);
  }
  Polynomial useful = define.divide(units.getNumBytes(), kMinBytesPerThread);
  useful = define.max(useful, 1);
  Polynomial numSlabs = define.min(useful, define.min(widest, threads));
  return define.prependTo(define.repeat(numSlabs, [&](const Polynomial &slab) {
    for (auto [i, axis] : llvm::enumerate(axes)) {
      Polynomial isCut = define.ifEqual(cutAxis, int64_t(i), 1, 0);
      if (isCut == 0)
        continue;
      Polynomial first = define.divide(axis.count * slab, numSlabs);
      Polynomial end = define.divide(axis.count * (slab + 1), numSlabs);
      units.move.advance(axis, define.ifSet(isCut, first, 0));
      axis.count = define.name(define.ifSet(isCut, end - first, axis.count));
    }
    return Bricklayer(units, options, define).plan();
  }));
}
