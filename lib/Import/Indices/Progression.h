//===- Progression.h - Indices that advance evenly --------------*- C++ -*-===//
//
// A progression is a tensor such as `3 + 2 * i`, where i is the position on an
// axis. A gather by one is a slice. Listed indices are fitted to a progression.
// If their number is known only at run time, they cannot be listed, and the ops
// that compute them are followed on progressions instead.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_INDICES_PROGRESSION_H
#define KERF_LIB_IMPORT_INDICES_PROGRESSION_H

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Movement/Grid.h"

namespace mlir::kerf {

/// A tensor of integers that is `start` plus a multiple of each index.
struct Progression {
  struct Axis {
    Term count;
    /// Has 64 bits, whatever the tensor's type.
    Scalar step = APInt(64, 0);
    /// See `Grid::Axis::continues`.
    bool continues = false;

    bool advances() const {
      return !step.getConstant() || !step.getConstant()->isZero();
    }
  };

  bool advances() const {
    return llvm::any_of(axes, std::mem_fn(&Axis::advances));
  }

  Scalar start;
  SmallVector<Axis> axes;
};

/// Returns the progression that the elements of `list`, of `type`, follow. Each
/// axis is split into the extents that `factors` has for it, if that is given.
std::optional<Progression>
fitProgression(IndexTensor list, Type type,
               ArrayRef<SmallVector<int64_t>> factors = {});

/// Returns the `factors` with which all of `lists`, of one shape, may advance
/// evenly. So [0, 0, 1, 1, 2, 2] is split into 3 and 2.
SmallVector<SmallVector<int64_t>> findFactors(ArrayRef<IndexTensor> lists,
                                              Type type);

/// Returns the progression that the ops behind `indices` compute in each call
/// in which `holds`, to which this may add a condition.
FailureOr<Progression> traceProgression(OpImporter &importer, Value indices,
                                        Term &holds);

/// Returns true if `op` is a step from a range of dynamic length to such
/// indices, which has to stay for `traceProgression` to follow.
bool computesDynamicProgression(IndexEvaluator &evaluator, Operation *op);

/// Appends the axes of `progression`, of `type`, to `grid`. They walk `axis`.
void appendProgression(OpImporter &importer, Grid &grid, size_t axis,
                       const Progression &progression, Type type);

/// Adds to `holds` that all of `indices`, of `type`, are negative if the first
/// is, and that none is otherwise.
void keepOneSign(OpImporter &importer, const Progression &indices, Type type,
                 Term &holds);

/// Returns the part of an axis of `extent` that indices of `type` reach without
/// wrapping around, if each starts a window of `size`.
Term getReachableExtent(const Term &extent, Type type, const Term &size = 1);

/// Returns the integers of `range(start, limit, step)`.
FailureOr<Progression> readRange(OpImporter &importer, Operation *range);

/// Imports such an op as data, unless its elements can be listed.
LogicalResult importRange(OpImporter &importer);

/// Adds the result of `shape` that `body` computes from the index on `axis`,
/// which it gets as an i64.
LogicalResult addIota(OpImporter &importer, const Shape &shape, size_t axis,
                      ScalarBody body);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_PROGRESSION_H
