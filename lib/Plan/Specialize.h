//===- Specialize.h - Versions for common run-time values -------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_SPECIALIZE_H
#define KERF_LIB_PLAN_SPECIALIZE_H

#include "Plan/Definitions.h"

namespace mlir::kerf::plan {

/// The moves of a sweep, in the forms that run-time values choose among.
struct Specialization {
  struct Version {
    Test test;
    Moves moves;
  };

  /// What runs if no version does.
  Moves general;
  std::vector<Version> versions = {};
  /// Of a lone move: the axis around one that may turn out to be short, and the
  /// axis whose step may.
  std::optional<size_t> aroundShortAxis = std::nullopt;
  std::optional<size_t> unknownStep = std::nullopt;
};

/// Lets the axes of a lone move merge at run time, and gives a run-time step
/// versions for 1, -1 and 2. The run-time steps of a conversion with several
/// sources get one version, for 1.
Specialization specialize(Moves group, Definitions &define);

/// Lengthens an axis by those around it that turn out to continue it.
void mergeAtRunTime(Move &move, size_t axis, Definitions &define);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_SPECIALIZE_H
