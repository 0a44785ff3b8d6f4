//===- Planner.h - Makes and checks the plan for a task ---------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_PLANNER_H
#define KERF_LIB_PLAN_PLANNER_H

#include "Plan/Plan.h"
#include "llvm/Support/Error.h"

namespace mlir::kerf::plan {

/// Does the job of `LLVM_DEBUG`, which a release build of LLVM has no flag for.
struct Trace {
  /// Nothing is written without a stream.
  llvm::raw_ostream *os = nullptr;
  SymbolNamer name = nullptr;

  void operator()(llvm::StringRef stage,
                  llvm::function_ref<void(llvm::raw_ostream &)> write) const {
    if (os)
      write(*os << '[' << stage << "] ");
  }
};

/// A thread has to move this much to make up for being woken.
inline constexpr int64_t kMinBytesPerThread = 128 << 10;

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

/// Runs `plan` on the names of bytes instead of their values, with `inputs` for
/// the task's symbols. Fails unless each byte that the task moves ends up with
/// the right source byte, no other is written, every access is inside its
/// buffer, and no two threads write the same byte. A plan that depends on the
/// alignment of its buffers is run both ways.
///
/// Takes 16 bytes of memory for each byte of a destination.
llvm::Error checkPlan(const Task &task, const Plan &plan,
                      ArrayRef<int64_t> inputs = {});

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_PLANNER_H
