//===- Planner.cpp - Turns a task into sweeps -----------------------------===//

#include "Plan/Planner.h"
#include "Plan/Cache.h"
#include "Plan/Grouping.h"
#include "Plan/LoopSearch.h"
#include "Plan/Series.h"
#include "Plan/Threads.h"
#include "llvm/ADT/STLExtras.h"

#include <set>

using namespace mlir::kerf::plan;

/// A shorter sweep is over before a prefetch could help.
static constexpr int64_t kMinPrefetchedBytes = 16384;

/// Each sweep that may stream adds up the task's bytes again.
static constexpr size_t kMaxStreamingSummands = 16;

/// Adds a version of `sweep` that bypasses the cache. It runs if the task moves
/// enough bytes, and if the destinations begin at a cache line.
static void addStreamingVersion(Sweep &sweep, const Moves &group,
                                const Polynomial &taskBytes, int64_t threshold,
                                LoopSearch &search, Plan &plan) {
  auto hasConstantRows = [](const Move &move) {
    return move.axes.empty() || llvm::all_of(llvm::drop_begin(move.axes),
                                             std::mem_fn(&Axis::isConstant));
  };
  if (taskBytes.getConstant().value_or(threshold) < threshold ||
      taskBytes.getMonomials().size() > kMaxStreamingSummands ||
      !llvm::all_of(group, hasConstantRows))
    return;
  std::optional<Steps> steps = search.planStreaming(group);
  if (!steps)
    return;
  Polynomial obstacles;
  std::set<unsigned> dests;
  for (const Move &move : group) {
    if (!dests.insert(move.dest.buffer).second)
      continue;
    Symbol misalignment = search.addSymbol();
    plan.misalignments[misalignment] = move.dest.buffer;
    obstacles += Polynomial::symbol(misalignment);
  }
  Symbol usable = search.addSymbol();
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
    int64_t bytes = getBlockBytes(group).value_or(kMaxBytes + 1);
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
  moves = tabulate(std::move(moves));

  Plan plan;
  Polynomial taskBytes = getNumBytes(moves);
  LoopSearch search(*options.target, task.numSymbols);
  for (const Moves &group : joinSmallGroups(groupByRows(std::move(moves)))) {
    Sweep &sweep = plan.sweeps.emplace_back();
    sweep.bytes = getNumBytes(group);
    sweep.steps = search.planSweep(group).steps;
    if (options.target->hasStreamingStores &&
        !std::holds_alternative<Block>(sweep.steps.front()))
      addStreamingVersion(sweep, group, taskBytes, options.streamingThreshold,
                          search, plan);
    if (sweep.bytes.getConstant().value_or(kMinPrefetchedBytes) >=
        kMinPrefetchedBytes)
      addPrefetches(sweep.steps);
    shareAmongThreads(sweep, options.threads);
  }
  plan.numSymbols = search.getNumSymbols();
  return plan;
}
