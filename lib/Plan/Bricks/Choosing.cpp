//===- Choosing.cpp - Decides which moves are done in bricks --------------===//
//
// Where the loops of the search work well, they are about a third faster than
// bricks, and need no time to set up. So a move with few axes gets both.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"

using namespace mlir::kerf::plan;

/// An axis that is known to be no longer fits in a block as a whole.
static constexpr int64_t kMaxChannels = 16;
/// More loops of unknown length take too much code, and are seldom all long.
static constexpr int64_t kMaxUnknownLoops = 3;
/// A smaller move is over before the table of a brick has paid off.
static constexpr int64_t kMaxSmallUnits = 4096;
/// After more squares than this, a few single columns do not matter.
static constexpr int64_t kMaxRaggedSquares = 16;
/// Rows that are about a multiple of this apart compete for the cache.
static constexpr int64_t kAliasingBytes = 2048;
/// A smaller move stays in the second-level cache, however its rows compete.
static constexpr int64_t kMinAliasedBytes = 512 << 10;

/// Returns true if the source has its axes in another order. To repeat it along
/// one does not count.
static bool permutes(const Units &units) {
  return !llvm::is_sorted(ArrayRef(units.bySource).take_while([&](size_t axis) {
    return units.getSourceStep(axis) != 0;
  }));
}

/// Returns 1 if `stride` is near a multiple of `kAliasingBytes`.
static Polynomial isAliased(const Polynomial &stride, Definitions &define) {
  constexpr int64_t kNear = kLaneBytes / 2;
  Polynomial far = define.max(stride, stride * -1) + kNear;
  Polynomial periods = define.divide(far, kAliasingBytes);
  return define.all(
      {{Test::AtLeast, periods, 1},
       {Test::AtLeast, 2 * kNear, far - periods * kAliasingBytes}});
}

/// Returns 1 if the search for loops does better than bricks would.
static Polynomial suitsLoops(const Units &units, bool hasThreads,
                             Definitions &define) {
  ArrayRef<Axis> axes = units.move.axes;
  const Axis &rows = axes.front(), &columns = axes[units.bySource.front()];
  int64_t numUnknown = llvm::count_if(
      axes, [](const Axis &axis) { return !axis.count.isConstant(); });
  bool isFew = numUnknown <= kMaxUnknownLoops;
  auto isShort = [](const Axis &axis) {
    return axis.count.getConstant().value_or(INT64_MAX) <= kMaxChannels;
  };
  // A loop around a block that is known in full takes little code.
  if (numUnknown <= kMaxUnknownLoops + 1 &&
      (isShort(rows) || isShort(columns) ||
       (rows.isConstant() && columns.isConstant())))
    return 1;

  Polynomial bytes = units.getNumBytes();
  Polynomial isSmall =
      isFew ? define.all(
                  {{Test::AtLeast, kMaxSmallUnits * units.destBytes, bytes}})
            : 0;
  // Long rows that stay whole need no transposition.
  if (&rows == &columns)
    return define.choose({Test::AtLeast, rows.count * units.destBytes,
                          isFew ? kLaneBytes : 2 * kLaneBytes},
                         1, isSmall);
  if (!isFew)
    return 0;
  Polynomial aliased = isAliased(rows.sourceStride, define);
  aliased += isAliased(columns.destStride, define);
  // Of wide units, so few rows are open at once that they have room in one set.
  if (units.sourceBytes >= int64_t(sizeof(double)))
    aliased = 0;
  Polynomial isPlain =
      define.all({{Test::AtLeast, rows.count,
                   std::min<int64_t>(units.inVector, kLaneBytes)},
                  {Test::AtLeast, columns.count, units.inLane},
                  {Test::AtLeast, kMinAliasedBytes, aliased * bytes}});
  // Threads must not write a column twice, so the last few would move singly.
  if (hasThreads && !columns.count.isConstant()) {
    Polynomial numSquares = define.divide(columns.count, units.inLane);
    Polynomial isRagged = define.all(
        {{Test::AtLeast, columns.count, numSquares * units.inLane + 2},
         {Test::AtLeast, kMaxRaggedSquares, numSquares}});
    isPlain = define.ifSet(isRagged, 0, isPlain);
  }
  return define.ifSet(isSmall, 1, isPlain);
}

Steps mlir::kerf::plan::chooseBricks(const Move &move,
                                     Definitions::Planning planLoops,
                                     bool mayHaveBoth, const Options &options,
                                     Symbol &nextSymbol) {
  std::optional<Units> units = Units::get(move, *options.cpu);
  if (!units || !permutes(*units))
    return planLoops();
  Definitions define(nextSymbol);
  Polynomial takesLoops = suitsLoops(*units, options.threads > 1, define);
  if (!mayHaveBoth && takesLoops != 0)
    return planLoops();
  return define.prependTo(define.branch(takesLoops, planLoops, [&] {
    return planBricks(*units, options, nextSymbol);
  }));
}
