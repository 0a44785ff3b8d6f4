//===- LoopSearch.h - Chooses the loops of a sweep --------------*- C++ -*-===//
//
// The search goes from the outermost axis inwards. At each axis it compares a
// plain loop around the best plan for the axes inside with loops whose body is
// several iterations in one block.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_LOOPSEARCH_H
#define KERF_LIB_PLAN_LOOPSEARCH_H

#include "Plan/Plan.h"

namespace mlir::kerf::plan {

/// The limits of one block, which keep code and compile time small.
inline constexpr int64_t kMaxBlockBytes = 512;
inline constexpr size_t kMaxBlockInstructions = 128;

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

class LoopSearch {
public:
  LoopSearch(const Target &target, Symbol firstFree)
      : target(target), nextSymbol(firstFree) {}

  /// Plans moves that `groupByRows` put together, or that fit one block.
  Candidate planSweep(Moves group);
  Symbol getNumSymbols() const { return nextSymbol; }
  Symbol addSymbol() { return nextSymbol++; }

  /// Returns steps for `group` whose stores bypass the cache, if there are any.
  std::optional<Steps> planStreaming(const Moves &group);

private:
  bool prefersMemcpy(const Polynomial &bytes) const;
  Candidate planMoves(const Moves &moves);
  Candidate planGroup(const Moves &group);
  Candidate planAxis(const Moves &group);
  Candidate planTable(const Move &move);
  Candidate planByStride(const Move &move);
  std::optional<Candidate> planBlock(const Moves &moves);
  Candidate planKnownCount(const Moves &group, Symbol counter,
                           ArrayRef<Unrolled> bodies);
  Candidate planUnknownCount(const Moves &group, Symbol counter,
                             ArrayRef<Unrolled> bodies);

  const Target &target;
  Symbol nextSymbol;
  bool isStreaming = false;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_LOOPSEARCH_H
