//===- Formats.h - The formats of model files -------------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_FORMATS_H
#define KERF_LIB_MODEL_FORMATS_H

#include "Model/Model.h"

namespace mlir::kerf {

enum class ModelFormat : uint8_t { Onnx, TFLite };

/// Returns the format that the first bytes of `file` show, or else its name.
std::optional<ModelFormat> findModelFormat(const llvm::MemoryBuffer &file);

/// Returns the model in `file`, whose identifier is its path, or says what is
/// wrong with it. Without a `format`, the file has to show its own.
std::optional<Model>
readModel(MLIRContext *context, const FileData &file,
          std::optional<ModelFormat> format = std::nullopt);

/// Each fills an empty `model`.
LogicalResult readOnnx(const FileData &file, Model &model);
LogicalResult readTFLite(const FileData &file, Model &model);

/// Gives a warning for each slice of a TFLite `file` that the `version` of Arm
/// NN would refuse or miscompute, and returns their number.
///
/// With `repaired`, writes the model there with those slices rewritten. Only
/// the ones that cannot be are then warned of, and counted.
FailureOr<size_t> checkForArmNN(MLIRContext *context, const FileData &file,
                                StringRef version,
                                raw_ostream *repaired = nullptr);

// What the readers share.

/// Returns the type of `shape`, in which a negative extent is dynamic. Fails if
/// no tensor can be that large.
FailureOr<RankedTensorType> getTensorType(Location loc, ArrayRef<int64_t> shape,
                                          Type element);

/// Returns the attribute of a constant of `type` that is stored as `bytes`, in
/// row-major order. If `file` holds them, many bytes are not copied.
///
/// The attribute is `value`, or `packed_value` if the bytes are not one number
/// after another.
FailureOr<NamedAttribute> readWeights(Location loc, RankedTensorType type,
                                      StringRef bytes, const FileData &file);

/// Returns `bytes` as a `packed_value`.
NamedAttribute keepPacked(Location loc, StringRef bytes, const FileData &file);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_FORMATS_H
