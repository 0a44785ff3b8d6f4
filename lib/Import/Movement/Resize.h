//===- Resize.h - Nearest neighbours ----------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_RESIZE_H
#define KERF_LIB_IMPORT_MOVEMENT_RESIZE_H

#include "Import/Movement/Table.h"

namespace mlir::kerf {

/// How a resize picks the nearest neighbours on one axis.
struct Resampling {
  size_t axis;
  /// They are yet to be clamped to the axis.
  Table sources;
  /// Growing by `factor`, or without one by a whole factor of at most 8,
  /// repeats each element that often, up to `kMaxEvenSize` elements.
  bool repeatsEvenly = false;
  /// The whole factor that the op states, if any.
  std::optional<int64_t> factor = std::nullopt;
};

/// Up to this, the errors of a source in f32 are less than half a step.
inline constexpr int64_t kMaxEvenSize = 1 << 21;

/// Resizes `input` on distinct `axes`.
FailureOr<Value> createResize(OpImporter &importer, Value input,
                              ArrayRef<Resampling> axes);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_RESIZE_H
