//===- Threads.h - Divides a sweep among threads ----------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_THREADS_H
#define KERF_LIB_PLAN_THREADS_H

#include "Plan/Plan.h"

namespace mlir::kerf::plan {

/// A thread has to move this much to make up for being woken.
inline constexpr int64_t kMinBytesPerThread = 128 << 10;

/// Lets up to `threads` threads run `sweep`, if it may be large enough to gain.
void shareAmongThreads(Sweep &sweep, unsigned threads);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_THREADS_H
