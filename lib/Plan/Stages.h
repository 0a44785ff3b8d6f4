//===- Stages.h - The stages of the planner ---------------------*- C++ -*-===//
//
// In the order in which they run:
//
//   normalize   gives each move its simplest form, and groups the moves;
//   specialize  adds versions for common run-time values;
//   schedule    tiles transpositions, and chooses loops, streaming, prefetches,
//               threads and alignment. To compare loops, it has their bodies
//               built as blocks and costed. Awkward run-time shapes get bricks.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_STAGES_H
#define KERF_LIB_PLAN_STAGES_H

#include "Plan/Bricks/Brick.h"
#include "Plan/LoopSearch.h"

namespace mlir::kerf::plan {

/// Returns moves that do the same as those of `task`. Their axes ascend in the
/// destination and follow its order, none has a count of 1 or continues
/// another, and long series of alike moves are one. Their slack is set.
Moves normalize(const Task &task);

/// Sets the slack of source number `index`.
void computeSlack(Move &move, size_t index, const Task &task);

/// Makes the axes ascend in the destination, the longest steps first. A step
/// that only run time knows is taken to be long.
void followDestination(Move &move);

/// Replaces equally spaced transpositions of run-time size with one move,
/// however few they are, since each takes much code.
Moves rollUpTranspositions(Moves moves);

/// Replaces long series of equally spaced moves with one move each.
Moves rollUp(Moves moves);

/// If there are very many moves, replaces those of one shape with a single move
/// that looks up their offsets. Their slack must be set.
Moves tabulate(Moves moves);

/// Divides `moves` into groups that gain from sharing their outermost loop,
/// because they read or write the same rows. The moves of a group have the same
/// outermost count. A move may be split to make that so.
std::vector<Moves> groupByRows(Moves moves);

/// Splits the axes of `move` so that the outer ones take the same steps in the
/// destination as those of `model`. Returns how many then do.
size_t matchLoops(Move &move, const Move &model);

/// Gives each such group a sweep, but lets tiny ones share a block.
std::vector<Moves> groupIntoSweeps(Moves moves);

/// The moves of a sweep, in the forms that run-time values choose among.
struct Specialization {
  struct Case {
    Test test;
    Moves moves;
    /// What else the test has shown.
    std::optional<LongAxis> longAxis = std::nullopt;
  };

  /// What runs if no version does.
  Moves general;
  std::vector<Case> versions = {};
  /// These are tried before all else.
  std::vector<Case> fewChannels = {};
  /// Of a lone move: the axis around one that may turn out to be short, and the
  /// axis whose step may.
  std::optional<size_t> aroundShortAxis = std::nullopt;
  std::optional<size_t> unknownStep = std::nullopt;
};

/// Lets the axes of a lone move merge at run time, and gives a run-time step
/// versions for 1, -1 and 2. The run-time steps of a conversion with several
/// sources get one version, for 1.
Specialization specialize(Moves group, Definitions &define);

/// Returns versions of a transposition for small counts of its innermost axes.
std::vector<Specialization::Case> assumeFewChannels(const Move &move,
                                                    Definitions &define);

/// Lengthens an axis by those around it that turn out to continue it.
void mergeAtRunTime(Move &move, size_t axis, Definitions &define);

/// Returns steps that run `move` by permutations if the iterations of its axis
/// number `row` turn out to lie close enough, and that run `otherwise` if not.
Steps addPermutedVersion(Move move, size_t row, Steps otherwise,
                         LoopSearch &search, Symbol &nextSymbol);

/// Returns true if neighbours in a source of `move` end up far apart, while
/// neighbours in its destination come from far apart.
bool isTransposition(const Move &move);

/// Returns the first such source.
std::optional<size_t> findTransposedSource(const Move &move);

/// Returns moves that do the same as `moves`, with the axes of transpositions
/// split and ordered to suit registers and caches. If `mayOverlap`, two of them
/// may write the same byte.
Moves tileTranspositions(const Moves &moves, const Costs &costs,
                         bool mayOverlap, Definitions &define);

/// Puts the first `numOuter` axes of a large static `move` in the order of its
/// source.
void followSource(Move &move, size_t numOuter);

/// Does so for the axes around a run of the destination, if `move` permutes
/// whole rows.
void orderRows(Move &move);

/// Returns steps that do `move` in tiles, if it is a transposition whose rows
/// compete for the cache.
std::optional<Steps> stageSource(const Move &move, LoopSearch &search,
                                 Symbol &nextSymbol);

/// Returns steps that do the transpositions of `group` into the scratch buffer,
/// and interleave their results with those of the other moves from there. Fails
/// unless the moves can share their loops.
std::optional<Steps> stageResults(Moves group, LoopSearch &search,
                                  Symbol &nextSymbol);

/// Returns steps that move `units` in bricks, which threads can share.
Steps planBricks(Units units, const Options &options, Symbol &nextSymbol);

/// Returns steps that do `move` in bricks where those are faster, and that run
/// the steps of `planLoops` where not. Unless it `mayHaveBoth`, a move for
/// which only run time could tell gets the loops.
Steps chooseBricks(const Move &move, Definitions::Planning planLoops,
                   bool mayHaveBoth, const Options &options,
                   Symbol &nextSymbol);

/// Returns true if `steps` have a loop, and store most bytes one element at a
/// time. Of the versions that run time chooses among, the first counts.
bool isScalar(const Steps &steps);

/// Returns what keeps the loops of `moves` from using vectors.
llvm::StringRef explainScalar(const Moves &moves, const Cpu &cpu);

struct StreamingOptions {
  Polynomial taskBytes;
  int64_t threshold;
  /// Whether two loops may write the same byte, as they may on one thread.
  bool mayOverlap;
};

/// Returns `steps`, which do `moves`, with versions whose stores bypass the
/// cache. One runs if the task's bytes reach the threshold, and if its loops
/// fill whole cache lines at the addresses that they are given.
Steps addStreamingVersions(Steps steps, const Moves &moves,
                           const StreamingOptions &options, LoopSearch &search,
                           Symbol &nextSymbol);

/// Makes the blocks of `sweep` fetch the lines of a later iteration, where the
/// hardware would not foresee them.
void addPrefetches(Sweep &sweep, const Costs &costs, Symbol &nextSymbol);

/// With this many iterations for each thread, an uneven division costs little.
inline constexpr int64_t kEvenEnough = 8;

/// Lets up to `threads` threads run `sweep`, if it may be large enough to gain.
void shareAmongThreads(Sweep &sweep, unsigned threads);

/// Lets each long loop in `steps` begin where its wide stores are aligned.
void alignStores(Steps &steps, const Costs &costs, Symbol &nextSymbol);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_STAGES_H
