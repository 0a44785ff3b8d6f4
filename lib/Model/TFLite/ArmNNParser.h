//===- ArmNNParser.h - What Arm NN makes of a file's slice ------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_TFLITE_ARMNNPARSER_H
#define KERF_LIB_MODEL_TFLITE_ARMNNPARSER_H

#include "ArmNN/Disagreements.h"
#include "Model/TFLite/SliceOperator.h"

namespace mlir::kerf::lite {

struct ArmNNConflict {
  /// Continues "Arm NN ...".
  std::string text;
  /// Whether other operators can compute the same tensors in Arm NN.
  bool mayBeRepaired;
};

/// Returns what keeps Arm NN's TFLite parser and its reference backend from
/// computing `slice` as TFLite does.
std::optional<ArmNNConflict> findArmNNConflict(ArmNNVersion version,
                                               const SliceOperator &slice);

} // namespace mlir::kerf::lite

#endif // KERF_LIB_MODEL_TFLITE_ARMNNPARSER_H
