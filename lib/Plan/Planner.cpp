//===- Planner.cpp - Chooses the loops and blocks for a task --------------===//
//
// The search goes from the outermost axis inwards. At each axis it compares a
// plain loop around the best plan for the axes inside with loops whose body is
// several iterations in one block.
//
//===----------------------------------------------------------------------===//

#include "Plan/Planner.h"
#include "Plan/Cache.h"
#include "Plan/Grouping.h"
#include "Plan/Threads.h"
#include "Plan/Tiling.h"
#include "llvm/ADT/STLExtras.h"

#include "llvm/Support/SaveAndRestore.h"

#include <numeric>
#include <set>

using namespace mlir::kerf::plan;

/// The limits of one block, which keep code and compile time small.
static constexpr int64_t kMaxBlockBytes = 512;
static constexpr size_t kMaxBlockInstructions = 128;
static constexpr int64_t kMaxUnknownSteps = 4;
/// From this length on, `memcpy` makes up for its call by aligning its stores.
static constexpr int64_t kMinMemcpyBytes = 8192;
/// A shorter sweep is over before a prefetch could help.
static constexpr int64_t kMinPrefetchedBytes = 16384;
/// The count that a loop is tuned for if only run time will tell.
static constexpr double kAssumedCount = 1024;

static constexpr double kCyclesPerIteration = 0.5;
static constexpr double kCyclesPerLoop = 3;
/// The share of its cost that each instruction adds to a loop, so that a longer
/// body has to be faster to win.
static constexpr double kSizePenalty = 0.002;

namespace {
struct Candidate {
  Steps steps;
  double cycles = 0;

  void append(Candidate other) {
    llvm::move(other.steps, std::back_inserter(steps));
    cycles += other.cycles;
  }
};

/// A loop body that does `factor` iterations at once.
struct Unrolled {
  int64_t factor;
  Candidate body;
};

class Planner {
public:
  Planner(const Target &target, Symbol firstFree)
      : target(target), nextSymbol(firstFree) {}

  Candidate planSweep(Moves group);
  Symbol getNumSymbols() const { return nextSymbol; }
  Symbol addSymbol() { return nextSymbol++; }

  /// Returns steps for `group` whose stores bypass the cache, if there are any.
  std::optional<Steps> planStreaming(const Moves &group);

private:
  Candidate planMoves(const Moves &moves);
  Candidate planGroup(const Moves &group);
  Candidate planAxis(const Moves &group);
  Candidate planByStride(const Move &move);
  std::optional<Candidate> planBlock(const Moves &moves);
  Candidate planKnownCount(const Moves &group, Symbol counter,
                           ArrayRef<Unrolled> bodies);
  Candidate planUnknownCount(const Moves &group, Symbol counter,
                             ArrayRef<Unrolled> bodies);
  Steps mergeAtRunTime(Move &move);

  const Target &target;
  Symbol nextSymbol;
  bool isStreaming = false;
};
} // namespace

static const Polynomial &getCount(const Moves &group) {
  return group.front().axes.front().count;
}

static Moves take(const Moves &group, const Polynomial &first, int64_t count) {
  Moves parts;
  for (const Move &move : group)
    parts.push_back(move.take(first, count));
  return parts;
}

static Candidate repeat(Symbol counter, Polynomial count, int64_t divisor,
                        Candidate body) {
  if (count.isConstant())
    count = count.getConstantPart() / std::exchange(divisor, 1);
  else if (count.isMultipleOf(divisor))
    count = count.divideExactly(std::exchange(divisor, 1));
  double trips = count.isConstant() ? double(count.getConstantPart())
                                    : kAssumedCount / double(divisor);
  return {{Loop{counter, count, divisor, std::move(body.steps)}},
          kCyclesPerLoop + trips * (body.cycles + kCyclesPerIteration)};
}

/// Returns the cycles per iteration of a long loop, for ranking its bodies.
static double getRate(const Unrolled &unrolled) {
  size_t size = 0;
  walk(unrolled.body.steps, [&](const Step &step) {
    if (const auto *block = std::get_if<Block>(&step))
      size += block->instructions.size();
  });
  return (unrolled.body.cycles + kCyclesPerIteration) /
         double(unrolled.factor) * (1 + kSizePenalty * double(size));
}

std::optional<Candidate> Planner::planBlock(const Moves &moves) {
  std::optional<int64_t> bytes = getNumBytes(moves).getConstant();
  auto hasKnownCounts = [](const Move &move) {
    return move.getNumBytes().isConstant();
  };
  if (!bytes || *bytes > kMaxBlockBytes || !llvm::all_of(moves, hasKnownCounts))
    return std::nullopt;
  Block block = buildBlock(moves, target);
  if (block.instructions.size() > kMaxBlockInstructions)
    return std::nullopt;
  double cycles = estimateCycles(block, target);
  return Candidate{{std::move(block)}, cycles};
}

Candidate Planner::planMoves(const Moves &moves) {
  // A loop would only repeat some of the block's instructions.
  if (std::optional<Candidate> block = planBlock(moves))
    return *block;
  Candidate all;
  for (const Moves &group : groupByRows(moves))
    all.append(planGroup(group));
  return all;
}

Candidate Planner::planGroup(const Moves &group) {
  const Move &move = group.front();
  const Axis &axis = move.axes.front();
  if (group.size() > 1)
    return planAxis(group);

  if (move.axes.size() == 1 && axis.isContiguous() &&
      (axis.count.isConstant()
           ? axis.count.getConstantPart() >= kMinMemcpyBytes && !isStreaming
           : !axis.count.isMultipleOf(kCacheLineBytes) || !isStreaming)) {
    double bytes = axis.count.isConstant()
                       ? double(axis.count.getConstantPart())
                       : kAssumedCount;
    return {{Copy{move.source, move.dest, axis.count}},
            bytes / target.vectorBytes};
  }
  std::optional<int64_t> unit = move.at(0).getNumBytes().getConstant();
  if (!axis.sourceStride.isConstant() && unit && *unit < kLaneBytes)
    return planByStride(move);
  return planAxis(group);
}

/// Gives the common values of a run-time stride their own vector code.
Candidate Planner::planByStride(const Move &move) {
  const Polynomial &stride = move.axes.front().sourceStride;
  Candidate versions = planAxis({move});
  for (int64_t step : {2, -1, 1}) {
    Move known = move;
    Polynomial value = Polynomial(int64_t(stride.getContent())) * step;
    if (value.getContent() > uint64_t(kLaneBytes))
      continue;
    known.axes.front().sourceStride = value;
    known.simplify();
    Candidate version = planMoves({known});
    versions.steps = {Branch{Branch::Test::Equal, stride, value,
                             std::move(version.steps),
                             std::move(versions.steps)}};
  }
  return versions;
}

Candidate Planner::planAxis(const Moves &group) {
  Symbol counter = nextSymbol++;
  Polynomial position = Polynomial::symbol(counter);
  Moves inner;
  for (const Move &move : group)
    inner.push_back(move.at(position));
  SmallVector<Unrolled, 8> bodies{{1, planMoves(inner)}};

  std::optional<int64_t> count = getCount(group).getConstant();
  int64_t maxFactor = count.value_or(kMaxBlockBytes);
  // Each step of unknown length takes a register for its address.
  if (!group.front().axes.front().sourceStride.isConstant())
    maxFactor = std::min(maxFactor, kMaxUnknownSteps);
  for (int64_t factor = 2; factor <= maxFactor; factor *= 2) {
    std::optional<Candidate> block =
        planBlock(take(group, position * factor, factor));
    if (!block)
      break;
    bodies.push_back({factor, std::move(*block)});
  }
  return count ? planKnownCount(group, counter, bodies)
               : planUnknownCount(group, counter, bodies);
}

Candidate Planner::planKnownCount(const Moves &group, Symbol counter,
                                  ArrayRef<Unrolled> bodies) {
  int64_t count = getCount(group).getConstantPart();
  // The rest is done by the cheapest body that is long enough. It ends with the
  // axis, and so overlaps the last iteration of the loop.
  auto findTail = [&](const Unrolled &main) -> const Unrolled * {
    const Unrolled *tail = &main;
    for (const Unrolled &other : bodies)
      if (other.factor >= count % main.factor && other.factor < main.factor &&
          other.body.cycles < tail->body.cycles)
        tail = &other;
    return count % main.factor == 0 ? nullptr : tail;
  };
  auto estimate = [&](const Unrolled &main) {
    const Unrolled *tail = findTail(main);
    return getRate(main) * double(count - count % main.factor) +
           (tail ? tail->body.cycles : 0);
  };
  const Unrolled &best =
      *llvm::min_element(bodies, [&](const Unrolled &a, const Unrolled &b) {
        return estimate(a) < estimate(b);
      });
  Candidate all = repeat(counter, count, best.factor, best.body);
  if (const Unrolled *tail = findTail(best)) {
    Block block =
        buildBlock(take(group, count - tail->factor, tail->factor), target);
    all.append({{std::move(block)}, tail->body.cycles});
  }
  return all;
}

Candidate Planner::planUnknownCount(const Moves &group, Symbol counter,
                                    ArrayRef<Unrolled> bodies) {
  const Polynomial &count = getCount(group);
  const Unrolled *best =
      llvm::min_element(bodies, [](const Unrolled &a, const Unrolled &b) {
        return getRate(a) < getRate(b);
      });
  Candidate all = repeat(counter, count, best->factor, best->body);
  if (count.isMultipleOf(best->factor))
    return all;
  all.steps.emplace_back(
      buildBlock(take(group, count - best->factor, best->factor), target));

  // A count that is too short for that body falls back on much shorter ones.
  size_t numShorter = std::max<ptrdiff_t>(best - bodies.begin() - 1, 1);
  Candidate shorter =
      planUnknownCount(group, counter, bodies.take_front(numShorter));
  all.steps = {Branch{Branch::Test::AtLeast, count, best->factor,
                      std::move(all.steps), std::move(shorter.steps)}};
  return all;
}

/// Lengthens the innermost run-time axis by those around it that turn out to
/// continue it, as `Move::simplify` does for known ones.
Steps Planner::mergeAtRunTime(Move &move) {
  Steps steps;
  auto choose = [&](const Polynomial &lhs, const Polynomial &rhs,
                    const Polynomial &ifEqual, const Polynomial &otherwise) {
    if (Polynomial difference = lhs - rhs; difference.isConstant())
      return difference == 0 ? ifEqual : otherwise;
    // Keep a common factor in sight, since it tells the element size.
    auto factor = std::max<int64_t>(
        int64_t(std::gcd(ifEqual.getContent(), otherwise.getContent())), 1);
    steps.emplace_back(Choice{nextSymbol, lhs, rhs,
                              ifEqual.divideExactly(factor),
                              otherwise.divideExactly(factor)});
    return Polynomial::symbol(nextSymbol++) * factor;
  };

  auto row = std::find_if_not(move.axes.rbegin(), move.axes.rend(),
                              std::mem_fn(&Axis::isConstant));
  if (row == move.axes.rend() || row->count.isConstant())
    return steps;
  for (Axis &outer : llvm::make_range(std::next(row), move.axes.rend())) {
    if (!row->sourceStride.isConstant())
      row->sourceStride =
          choose(row->count, 1, outer.sourceStride, row->sourceStride);
    Polynomial merged = choose(outer.sourceStride,
                               row->count * row->sourceStride, outer.count, 1);
    if (merged == 1)
      break;
    merged = choose(outer.destStride, row->count * row->destStride, merged, 1);
    outer.count = choose(merged, 1, outer.count, 1);
    row->count = row->count * merged;
  }
  return steps;
}

Candidate Planner::planSweep(Moves group) {
  if (std::optional<Candidate> block = planBlock(group))
    return *block;
  Candidate sweep;
  if (group.size() == 1)
    sweep.steps = mergeAtRunTime(group.front());
  sweep.append(planGroup(group));
  return sweep;
}

std::optional<Steps> Planner::planStreaming(const Moves &group) {
  llvm::SaveAndRestore streaming(isStreaming, true);
  Steps steps = planGroup(group).steps;
  return makeStreaming(steps) ? std::optional(std::move(steps)) : std::nullopt;
}

/// Adds a version of `sweep` that bypasses the cache. It runs if the task moves
/// enough bytes, and if the destinations begin at a cache line.
static void addStreamingVersion(Sweep &sweep, const Moves &group,
                                const Polynomial &taskBytes, int64_t threshold,
                                Planner &planner, Plan &plan) {
  auto hasConstantRows = [](const Move &move) {
    return move.axes.empty() || llvm::all_of(llvm::drop_begin(move.axes),
                                             std::mem_fn(&Axis::isConstant));
  };
  if (taskBytes.getConstant().value_or(threshold) < threshold ||
      !llvm::all_of(group, hasConstantRows))
    return;
  std::optional<Steps> steps = planner.planStreaming(group);
  if (!steps)
    return;
  Polynomial obstacles;
  std::set<unsigned> dests;
  for (const Move &move : group) {
    if (!dests.insert(move.dest.buffer).second)
      continue;
    Symbol misalignment = planner.addSymbol();
    plan.misalignments[misalignment] = move.dest.buffer;
    obstacles += Polynomial::symbol(misalignment);
  }
  Symbol usable = planner.addSymbol();
  sweep.steps = {Choice{usable, obstacles, 0, taskBytes, -1},
                 Branch{Branch::Test::AtLeast, Polynomial::symbol(usable),
                        threshold, std::move(*steps), std::move(sweep.steps)}};
  sweep.mayStream = true;
}

/// Joins neighbouring groups for as long as they fit one block together.
static std::vector<Moves> joinSmallGroups(std::vector<Moves> groups) {
  // So few bytes stay within a block's limits even if they move one by one.
  constexpr auto kMaxBytes = int64_t(kMaxBlockInstructions / 2);
  std::vector<Moves> joined;
  int64_t room = 0;
  for (Moves &group : groups) {
    int64_t bytes = getNumBytes(group).getConstant().value_or(kMaxBytes + 1);
    if (bytes > room) {
      joined.emplace_back();
      room = kMaxBytes;
    }
    room -= bytes;
    llvm::move(group, std::back_inserter(joined.back()));
  }
  return joined;
}

Plan mlir::kerf::plan::createPlan(const Task &task, const Options &options) {
  Moves moves;
  for (const Move &move : task.moves)
    if (move.getNumBytes() != 0)
      moves.emplace_back(move).simplify();
  for (Move &move : moves)
    if (!task.bufferBytes[move.source.buffer].isConstant())
      move.dropImpossibleDistances();
  moves = rollUp(std::move(moves));
  for (Move &move : moves)
    move.computeSlack(task.bufferBytes[move.source.buffer]);

  Plan plan;
  Polynomial taskBytes = getNumBytes(moves);
  Planner planner(*options.target, task.numSymbols);
  for (const Moves &group : joinSmallGroups(groupByRows(std::move(moves)))) {
    Sweep &sweep = plan.sweeps.emplace_back();
    sweep.bytes = getNumBytes(group);
    sweep.steps = planner.planSweep(group).steps;
    if (options.target->hasStreamingStores() &&
        !std::holds_alternative<Block>(sweep.steps.front()))
      addStreamingVersion(sweep, group, taskBytes, options.streamingThreshold,
                          planner, plan);
    if (sweep.bytes.getConstant().value_or(kMinPrefetchedBytes) >=
        kMinPrefetchedBytes)
      addPrefetches(sweep.steps);
    shareAmongThreads(sweep, options.threads);
  }
  plan.numSymbols = planner.getNumSymbols();
  return plan;
}
