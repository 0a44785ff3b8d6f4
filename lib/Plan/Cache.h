//===- Cache.h - Prefetches and streaming stores ----------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_CACHE_H
#define KERF_LIB_PLAN_CACHE_H

#include "Plan/Plan.h"

namespace mlir::kerf::plan {

/// Makes the stores of `steps` bypass the cache. Returns false, and leaves the
/// steps in no useful state, unless their loops fill whole aligned cache lines.
bool makeStreaming(Steps &steps);

/// Makes the blocks of `steps` fetch the lines of a later iteration.
void addPrefetches(Steps &steps);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_CACHE_H
