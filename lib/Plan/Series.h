//===- Series.h - Rolls many alike moves into one ---------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_SERIES_H
#define KERF_LIB_PLAN_SERIES_H

#include "Plan/Move.h"

namespace mlir::kerf::plan {

/// Replaces long series of equally spaced moves with one move each.
Moves rollUp(Moves moves);

/// If there are very many moves, replaces those of one shape with a single move
/// that looks up their offsets. Their slack must be set.
Moves tabulate(Moves moves);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_SERIES_H
