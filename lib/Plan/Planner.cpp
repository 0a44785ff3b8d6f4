//===- Planner.cpp - Turns a task into sweeps -----------------------------===//

#include "Plan/Planner.h"
#include "Plan/Indices/Indices.h"
#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::kerf::plan;

/// A task of more moves would take too long to compile with versions of each.
static constexpr size_t kMaxSpecializedMoves = 2;

/// Plans the loops of each version, under branches that are taken only once.
static Steps chooseLoops(const Specialization &cases, LoopSearch &search,
                         const StreamingOptions &streaming,
                         Symbol &nextSymbol) {
  auto plan = [&](const Moves &moves) {
    return addStreamingVersions(search.planSweep(moves), moves, streaming,
                                search, nextSymbol);
  };
  Steps steps = plan(cases.general);
  auto tryPermuting = [&](std::optional<size_t> row) {
    if (row)
      steps = addPermutedVersion(cases.general.front(), *row, std::move(steps),
                                 search, nextSymbol);
  };
  tryPermuting(cases.unknownStep);
  for (const Specialization::Case &one : llvm::reverse(cases.versions))
    steps = {Branch{one.test, plan(one.moves), std::move(steps)}};
  tryPermuting(cases.aroundShortAxis);
  return steps;
}

static void print(llvm::raw_ostream &os, const Specialization &cases,
                  SymbolNamer name) {
  os << cases.fewChannels.size() + cases.versions.size() << " version(s)\n";
  for (const auto &[test, moves, longAxis] :
       llvm::concat<const Specialization::Case>(cases.fewChannels,
                                                cases.versions))
    print(os << "  if " << test.str(name) << ":\n", moves, name, /*indent=*/4);
}

Plan mlir::kerf::plan::createPlan(const Task &task, const Options &options) {
  const Cpu &cpu = *options.cpu;
  const Trace &trace = options.trace;
  Plan plan{/*sweeps=*/{}, task.numSymbols};
  bool mayOverlap = options.threads == 1;
  LoopSearch search(cpu, mayOverlap, plan.numSymbols, trace);

  Moves moves = normalize(task);
  bool hasFewMoves = moves.size() <= kMaxSpecializedMoves;
  StreamingOptions streaming{getNumBytes(moves), options.streamingThreshold,
                             mayOverlap};
  for (Moves &group : groupIntoSweeps(std::move(moves))) {
    trace("normalize", [&](llvm::raw_ostream &os) {
      print(os << "a sweep of " << group.size() << " move(s)\n", group,
            trace.name, /*indent=*/2);
    });
    Sweep &sweep = plan.sweeps.emplace_back();
    sweep.bytes = getNumBytes(group);
    for (const Move &move : group)
      sweep.tags.push_back(move.tag);

    Definitions define(plan.numSymbols);
    std::vector<Specialization::Case> channels;
    if (hasFewMoves && group.size() == 1)
      channels = assumeFewChannels(group.front(), define);
    Definitions merging = define.createScope();
    Specialization cases = specialize(group, merging);
    cases.fewChannels = std::move(channels);
    trace("specialize",
          [&](llvm::raw_ostream &os) { ::print(os, cases, trace.name); });

    auto planLoops = [&] {
      return merging.prependTo(
          chooseLoops(cases, search, streaming, plan.numSymbols));
    };
    Steps steps = group.size() == 1
                      ? chooseBricks(group.front(), planLoops, hasFewMoves,
                                     options, plan.numSymbols)
                      : planLoops();
    // These are too many to have streaming versions as well.
    for (const auto &[test, moves, longAxis] : llvm::reverse(cases.fewChannels))
      steps = {
          Branch{test, search.planSweep(moves, longAxis), std::move(steps)}};
    sweep.steps = define.prependTo(std::move(steps));
    if (isScalar(sweep.steps))
      sweep.whyScalar = explainScalar(cases.general, cpu);
    walk<Block>(sweep.steps, [&](const Block &block) {
      sweep.mayStream |= llvm::any_of(block.instructions,
                                      std::mem_fn(&Instruction::isStreaming));
    });
    addPrefetches(sweep, cpu.costs, plan.numSymbols);
    shareAmongThreads(sweep, options.threads);
    alignStores(sweep.steps, cpu.costs, plan.numSymbols);
    trace("schedule", [&](llvm::raw_ostream &os) {
      print(os << "chosen, for " << sweep.threads << " thread(s)\n",
            sweep.steps, trace.name, /*indent=*/2);
    });
  }
  for (const IndexedMove &indexed : task.indexedMoves)
    plan.sweeps.push_back(
        planIndexedMove(indexed, task, options, search, plan.numSymbols));
  return plan;
}
