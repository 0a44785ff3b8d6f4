//===- Facts.h - What is known of a tensor ----------------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_FACTS_H
#define KERF_LIB_MODEL_FACTS_H

#include "kerf/Index/Window.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::kerf {

/// What the facts about a tensor rest on, from the firmest to the weakest.
enum class Basis : uint8_t {
  /// Constants, and the static shapes of the inputs.
  Constants,
  /// Dynamic extents too. The facts hold in each call that the model accepts.
  Extents,
  /// A shape that the file declares. No runtime checks that, so it may be
  /// stale.
  Declaration,
};

/// What is known of a tensor without running its model.
struct Facts {
  /// Is absent if even the rank is unknown.
  std::optional<Shape> shape;
  /// Those of a short list of integers, such as a shape.
  std::optional<std::vector<Term>> elements;
  /// Those of a short constant of f32, such as the scales of a resize.
  llvm::SmallVector<float, 0> reals;
  /// Whether the importer computes it from constants and shapes alone.
  bool isAuxiliary = false;
  Basis basis = Basis::Constants;
};

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_FACTS_H
