//===- GivenShapes.h - The values that a user gives to extents --*- C++ -*-===//

#ifndef KERF_LIB_MODEL_GIVENSHAPES_H
#define KERF_LIB_MODEL_GIVENSHAPES_H

#include "Model/Model.h"

namespace mlir::kerf {

struct GivenShapes {
  bool empty() const { return dims.empty() && shapes.empty(); }

  /// Puts them into the types of `model`, which is yet to be surveyed.
  LogicalResult applyTo(Model &model) const;

  /// Each is the name of a dynamic extent and its value, as in "batch=8".
  std::vector<std::string> dims;
  /// Each is the name of an input and its shape, as in "image=8x3x?x?".
  std::vector<std::string> shapes;
};

/// Returns the names of the extents of the inputs that are still dynamic.
SmallVector<StringRef> getOpenDims(const Model &model);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_GIVENSHAPES_H
