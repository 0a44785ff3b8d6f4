//===- Grouping.cpp - Finds the moves that walk the same rows -------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <map>

using namespace mlir::kerf::plan;

/// Bounds the code in one loop, and the streams that the cache has to follow.
static constexpr size_t kMaxGroupSize = 32;

namespace {
/// The source or the destination of moves.
struct Side {
  bool isDest;

  const Address &getAddress(const Move &move) const {
    return isDest ? move.dest : move.source;
  }
  const Polynomial &getStride(const Move &move) const {
    const Axis &axis = move.axes.front();
    return isDest ? axis.destStride : axis.sourceStride;
  }
};
} // namespace

static constexpr Side kSides[] = {{/*isDest=*/true}, {/*isDest=*/false}};

/// Two moves may cover the same bytes of a buffer, one in steps of 4, say, and
/// one in steps of 12. Gives the first an outer axis with steps of 12, so that
/// one loop can serve both.
static void tileToCommonRows(Moves &moves, Side side) {
  auto getKey = [&](const Move &move) {
    return std::pair(side.getAddress(move).buffer,
                     move.axes.front().count * side.getStride(move));
  };
  auto getStride = [&](const Move &move) {
    int64_t stride = side.getStride(move).getConstant().value_or(0);
    bool isDense = move.axes.front().destStride == move.getBytesWritten() &&
                   (side.isDest || stride == move.getBytesRead(0));
    return isDense ? 0 : stride;
  };
  std::map<std::pair<unsigned, Polynomial>, int64_t> coarsest;
  for (const Move &move : moves)
    coarsest[getKey(move)] = std::max(coarsest[getKey(move)], getStride(move));

  for (Move &move : moves) {
    int64_t stride = getStride(move);
    int64_t row = coarsest[getKey(move)];
    Axis &axis = move.axes.front();
    if (stride <= 0 || stride == row || row % stride != 0 ||
        !axis.count.isMultipleOf(row / stride))
      continue;
    Axis rows =
        axis.scale(axis.count.divideExactly(row / stride), row / stride);
    axis.count = row / stride;
    move.axes.insert(move.axes.begin(), std::move(rows));
  }
}

/// Returns true if the two take the same steps, less than one step apart.
static bool walkTogether(const Move &a, const Move &b, Side side) {
  const Polynomial &stride = side.getStride(a);
  std::optional<int64_t> distance =
      (side.getAddress(b).offset - side.getAddress(a).offset).getConstant();
  if (side.getAddress(a).buffer != side.getAddress(b).buffer ||
      stride != side.getStride(b) || !distance ||
      (stride.isConstant() && uint64_t(*distance) >= stride.getContent()))
    return false;
  // Counts may differ by 1, as those of x[0::2] and x[1::2] do.
  const Polynomial &count = a.axes.front().count;
  const Polynomial &other = b.axes.front().count;
  return count == other || (count.isConstant() && other.isConstant() &&
                            std::abs((count - other).getConstantPart()) == 1 &&
                            std::min(count, other).getConstantPart() > 1);
}

/// Trims the moves of `group` to one count, and returns what it cut off.
static Moves trim(Moves &group) {
  Polynomial count = group.front().axes.front().count;
  for (const Move &move : group)
    count = std::min(count, move.axes.front().count);
  Moves rest;
  for (Move &move : group) {
    if (Polynomial extra = move.axes.front().count - count; extra != 0)
      rest.emplace_back(move.take(count, extra)).simplify();
    move.axes.front().count = count;
  }
  return rest;
}

std::vector<Moves> mlir::kerf::plan::groupByRows(Moves moves) {
  for (Move &move : moves)
    if (move.axes.empty())
      move.axes.push_back(move.createAxis(1, 1, 1));
  if (moves.size() == 1)
    return {std::move(moves)};
  for (Side side : kSides)
    tileToCommonRows(moves, side);

  llvm::IntEqClasses classes(moves.size());
  std::vector<size_t> sizes(moves.size(), 1);
  auto join = [&](unsigned a, unsigned b) {
    a = classes.findLeader(a);
    b = classes.findLeader(b);
    if (size_t size = sizes[a] + sizes[b]; a != b && size <= kMaxGroupSize)
      sizes[classes.join(a, b)] = size;
  };
  for (Side side : kSides) {
    auto order = llvm::to_vector(llvm::seq<unsigned>(moves.size()));
    auto getKey = [&](unsigned i) {
      const Address &address = side.getAddress(moves[i]);
      return std::tie(address.buffer, side.getStride(moves[i]), address.offset);
    };
    llvm::sort(order, [&](unsigned a, unsigned b) {
      return std::pair(getKey(a), a) < std::pair(getKey(b), b);
    });
    for (auto [a, b] : llvm::zip(order, llvm::drop_begin(order)))
      if (walkTogether(moves[a], moves[b], side))
        join(a, b);
  }

  classes.compress();
  std::vector<Moves> groups(classes.getNumClasses());
  for (auto [i, move] : llvm::enumerate(moves))
    groups[classes[i]].push_back(std::move(move));
  Moves rest;
  for (Moves &group : groups)
    llvm::append_range(rest, trim(group));
  if (!rest.empty())
    llvm::append_range(groups, groupByRows(std::move(rest)));
  return groups;
}

size_t mlir::kerf::plan::matchLoops(Move &move, const Move &model) {
  size_t i = 0;
  for (; i < std::min(move.axes.size(), model.axes.size()); ++i) {
    Axis &axis = move.axes[i];
    const Axis &wanted = model.axes[i];
    if (axis.isTable() || wanted.isTable())
      break;
    if (axis.count == wanted.count && axis.destStride == wanted.destStride)
      continue;
    int64_t stride = axis.destStride.getConstant().value_or(0);
    if (stride <= 0 || !wanted.destStride.isMultipleOf(stride) ||
        axis.count * stride != wanted.count * wanted.destStride)
      break;
    axis.count = wanted.destStride.divideExactly(stride);
    move.axes.insert(move.axes.begin() + ptrdiff_t(i),
                     axis.scale(wanted.count, axis.count));
  }
  return i;
}

/// Gives the loops of a transposition to the moves that fill its gaps, where
/// `tileToCommonRows` cannot, since only run time knows the length of a row.
static void followTranspositions(Moves &moves) {
  for (const Move &model : moves) {
    if (!isTransposition(model) || model.axes.front().destStride.isConstant())
      continue;
    for (Move &move : moves)
      if (move.dest.buffer == model.dest.buffer &&
          getDistance(move.dest.offset - model.dest.offset) < kLaneBytes)
        matchLoops(move, model);
  }
}

std::vector<Moves> mlir::kerf::plan::groupIntoSweeps(Moves moves) {
  followTranspositions(moves);
  // So few bytes stay within a block's limits even if they move one by one.
  constexpr auto kMaxBytes = int64_t(kMaxBlockInstructions / 2);
  std::vector<Moves> sweeps;
  int64_t room = 0;
  for (Moves &group : groupByRows(std::move(moves))) {
    int64_t bytes = getBlockBytes(group).value_or(kMaxBytes + 1);
    if (bytes > room) {
      sweeps.emplace_back();
      room = kMaxBytes;
    }
    room -= bytes;
    llvm::move(group, std::back_inserter(sweeps.back()));
  }
  return sweeps;
}
