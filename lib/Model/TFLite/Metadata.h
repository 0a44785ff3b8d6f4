//===- Metadata.h - Metadata that an edit outdates --------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_TFLITE_METADATA_H
#define KERF_LIB_MODEL_TFLITE_METADATA_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <vector>

namespace mlir::kerf::lite {

/// What an edit has done to a subgraph.
struct Renumbering {
  size_t numOldTensors = 0;
  /// They follow the old ones.
  size_t numNewTensors = 0;
  /// The new index at which each old operator begins, and then their number.
  std::vector<size_t> operators;
};

/// Returns what the metadata `name` holds once `graphs` are edited, or nothing
/// if `bytes` do not fit the model.
std::optional<std::string> renumberMetadata(llvm::StringRef name,
                                            llvm::StringRef bytes,
                                            llvm::ArrayRef<Renumbering> graphs);

} // namespace mlir::kerf::lite

#endif // KERF_LIB_MODEL_TFLITE_METADATA_H
