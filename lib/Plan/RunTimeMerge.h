//===- RunTimeMerge.h - Merges axes whose strides are unknown ---*- C++ -*-===//

#ifndef KERF_LIB_PLAN_RUNTIMEMERGE_H
#define KERF_LIB_PLAN_RUNTIMEMERGE_H

#include "Plan/Plan.h"

namespace mlir::kerf::plan {

/// Lengthens the innermost run-time axis by those around it that turn out to
/// continue it, as `Move::simplify` does for known ones.
/// Returns the steps that define the symbols it adds, from `nextSymbol` on.
Steps mergeAtRunTime(Move &move, Symbol &nextSymbol);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_RUNTIMEMERGE_H
