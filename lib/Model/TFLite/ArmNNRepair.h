//===- ArmNNRepair.h - Operators that Arm NN gets right ---------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_TFLITE_ARMNNREPAIR_H
#define KERF_LIB_MODEL_TFLITE_ARMNNREPAIR_H

#include "ArmNN/Disagreements.h"
#include "Model/TFLite/Editor.h"
#include "Model/TFLite/SliceOperator.h"

namespace mlir::kerf::lite {

/// Returns reshapes and strided slices that compute each result of `slice` in
/// Arm NN, and in TFLite for any size of its inputs. Or says why there are
/// none.
llvm::Expected<std::vector<Chain>> repairForArmNN(ArmNNVersion version,
                                                  const SliceOperator &slice);

} // namespace mlir::kerf::lite

#endif // KERF_LIB_MODEL_TFLITE_ARMNNREPAIR_H
