//===- Planner.h - Chooses the loops and blocks for a task ------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_PLANNER_H
#define KERF_LIB_PLAN_PLANNER_H

#include "Plan/Plan.h"
#include "Plan/Trace.h"

namespace mlir::kerf::plan {

struct Options {
  const Cpu *cpu = &Cpu::kScalar;
  /// The most threads that a sweep may use.
  unsigned threads = 1;
  /// The bytes that a task has to move for its stores to bypass the cache.
  int64_t streamingThreshold = std::numeric_limits<int64_t>::max();
  Trace trace = {};
};

/// Returns the plan for `task` that the cost model expects to be fastest.
Plan createPlan(const Task &task, const Options &options);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_PLANNER_H
