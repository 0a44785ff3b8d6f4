//===- LoopSearch.h - Chooses the loops of a sweep --------------*- C++ -*-===//
//
// The search goes from the outermost axis inwards. At each axis it compares a
// plain loop around the best plan for the axes inside with loops whose body is
// several iterations in one block.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_LOOPSEARCH_H
#define KERF_LIB_PLAN_LOOPSEARCH_H

#include "Plan/Planner.h"

namespace mlir::kerf::plan {

/// The count that a loop is tuned for if only run time will tell.
inline constexpr double kAssumedCount = 1024;

inline double guessCount(const Polynomial &count) {
  return count.isConstant() ? double(count.getConstantPart()) : kAssumedCount;
}

/// Steps, with the time that they are expected to take.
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

/// A run-time count that a branch has shown to be at least `least`.
struct LongAxis {
  Polynomial count;
  int64_t least;
};

class LoopSearch {
public:
  /// Takes new symbols from `nextSymbol`. If `mayOverlap`, two loops may write
  /// the same byte, as they may on one thread.
  LoopSearch(const Cpu &cpu, bool mayOverlap, Symbol &nextSymbol,
             const Trace &trace)
      : cpu(cpu), mayOverlap(mayOverlap), nextSymbol(nextSymbol), trace(trace) {
  }

  const Cpu &getCpu() const { return cpu; }

  /// Plans the moves of one sweep.
  Steps planSweep(const Moves &group);
  Steps planSweep(const Moves &group, std::optional<LongAxis> known);

  /// Plans moves whose lines all stay in the cache.
  Steps planInCache(Moves moves);

  /// Plans what a loop of the caller repeats, without the scratch buffer.
  Steps planRows(Moves rows);

  /// Returns a loop that does the work of `copy`.
  Steps planWithoutMemcpy(const Copy &copy);

private:
  Candidate repeat(Symbol counter, Polynomial count, int64_t divisor,
                   Candidate body, int64_t likelyMax = INT64_MAX) const;
  bool isLong(const Polynomial &count) const {
    return longAxis && longAxis->count == count;
  }
  bool isRow(const Moves &group) const;
  double getRate(const Unrolled &unrolled) const;
  Steps planTiles(const Moves &moves, const Costs &costs);
  Steps planTranspositions(const Moves &group);
  Candidate planMoves(const Moves &moves);
  Candidate planGroup(const Moves &group);
  Candidate planAxis(const Moves &group);
  Candidate planTable(const Move &move);
  std::optional<Candidate> planBlock(const Moves &moves);
  Candidate planPart(const Moves &group, const Polynomial &first,
                     int64_t factor);
  Candidate planShortCount(const Moves &group, int64_t limit);
  Candidate planKnownCount(const Moves &group, Symbol counter,
                           ArrayRef<Unrolled> bodies);
  Candidate planUnknownCount(const Moves &group, Symbol counter,
                             ArrayRef<Unrolled> bodies);

  const Cpu &cpu;
  bool mayOverlap;
  Symbol &nextSymbol;
  Trace trace;
  /// The counter of the loop whose body is being planned.
  std::optional<Symbol> enclosing;
  /// The move of the sweep, if it has only one.
  const Move *loneMove = nullptr;
  /// Whether a transposing block should fill whole lines of its destination.
  bool fillsLines = false;
  std::optional<LongAxis> longAxis;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_LOOPSEARCH_H
