//===- Editor.h - Replaces operators of a TFLite file -----------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_TFLITE_EDITOR_H
#define KERF_LIB_MODEL_TFLITE_EDITOR_H

#include "Model/TFLite/File.h"
#include "Model/TFLite/Splice.h"
#include "kerf/Index/Descriptor.h"

namespace mlir::kerf::lite {

/// The shape of a tensor as the file states it.
struct Extents {
  static Extents of(const schema::Tensor &tensor);

  /// Returns the shape with -1 for each dynamic extent.
  std::vector<int32_t> getSignature() const;

  SmallVector<int64_t> shape;
  SmallVector<bool> isDynamic;
};

/// A reshape, or a strided slice if it has a descriptor.
struct NewOperator {
  Extents result;
  std::optional<Descriptor> descriptor;
};

/// Operators in a row, which compute the tensor `to` from the tensor `from`.
struct Chain {
  int32_t from;
  int32_t to;
  std::vector<NewOperator> operators;
};

/// What takes the place of an operator, by the indices of its subgraph and of
/// itself.
using Replacements = std::map<std::pair<size_t, size_t>, std::vector<Chain>>;

/// Writes `file` with `replacements`. All else stays, and keeps its index, but
/// for the operators. Metadata that counts those or the tensors follows.
LogicalResult writeEdited(raw_ostream &os, Location loc, const File &file,
                          const Replacements &replacements);

} // namespace mlir::kerf::lite

#endif // KERF_LIB_MODEL_TFLITE_EDITOR_H
