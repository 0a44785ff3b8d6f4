//===- Workspace.h - The memory and symbols of a gather ---------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_INDICES_WORKSPACE_H
#define KERF_LIB_PLAN_INDICES_WORKSPACE_H

#include "Plan/Definitions.h"
#include "Plan/LoopSearch.h"

namespace mlir::kerf::plan {

/// What the stages of one indexed move share while they are planned.
class Workspace {
public:
  Workspace(LoopSearch &search, Symbol &nextSymbol,
            std::vector<uint8_t> &constants)
      : search(search), nextSymbol(nextSymbol), constants(constants) {}

  /// Reserves some of the scratch buffer. A load may stray a line from it.
  Source allocate(int64_t bytes);

  /// Returns the number at `address`, and appends the step that reads it.
  Polynomial fetch(const Address &address, int bytes, Steps &steps);

  /// Plans a plain move.
  Steps plan(Move move) { return search.planRows({std::move(move)}); }

  using BodyPlanner = llvm::function_ref<Steps(const Polynomial &)>;

  /// Returns steps that run a body for each number below `count`.
  Steps repeat(const Polynomial &count, BodyPlanner planBody);

  /// Returns steps that run a body at each multiple of `width` below `count`,
  /// but the last one where it ends at `count`, which is at least `width`.
  Steps cover(const Polynomial &count, int64_t width, BodyPlanner planBody);

  LoopSearch &search;
  Symbol &nextSymbol;
  std::vector<uint8_t> &constants;
  /// The bytes of the scratch buffer that are taken, and the most that a tile
  /// needs.
  int64_t used = 0, needed = 0;
};

/// Returns the most iterations that `axis` can have. Here, `likelyMax` is only
/// set where it is certain.
inline int64_t getMaxCount(const Axis &axis) {
  return axis.count.getConstant().value_or(axis.likelyMax);
}

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_INDICES_WORKSPACE_H
