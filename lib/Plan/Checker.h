//===- Checker.h - Follows every byte of a plan -----------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_CHECKER_H
#define KERF_LIB_PLAN_CHECKER_H

#include "Plan/Plan.h"
#include "llvm/Support/Error.h"

namespace mlir::kerf::plan {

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

#endif // KERF_LIB_PLAN_CHECKER_H
