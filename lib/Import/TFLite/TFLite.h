//===- TFLite.h - Imports the tfl dialect -----------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_TFLITE_TFLITE_H
#define KERF_LIB_IMPORT_TFLITE_TFLITE_H

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/CommonOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

namespace mlir::kerf::tflite {

void addArithmetic(OpTable &ops);
void addQuantization(OpTable &ops);

/// Imports a `tfl.concatenation` whose result is of the quantized `type`.
LogicalResult importQuantizedConcat(OpImporter &importer,
                                    quant::UniformQuantizedType type);

/// Imports an op that applies `kind` to quantized operands, and then `limits`.
/// `Convert` and `Relu` only change the scale.
LogicalResult importQuantizedArithmetic(OpImporter &importer, Operator kind,
                                        Limits limits);

/// TFLite keeps its scales in f32.
inline float getScale(Type type) {
  return float(cast<quant::UniformQuantizedType>(type).getScale());
}

/// TFLite hands XNNPACK no op with an operand of a higher rank.
inline constexpr int64_t kMaxDelegatedRank = 6;

/// Returns XNNPACK's formula for `kind` on `operands`, and then `limits`, or
/// null if TFLite keeps such an op to itself. `result` is quantized per tensor.
Formula findXNNPackKernel(Operator kind, ArrayRef<Type> operands,
                          quant::UniformQuantizedType result, Limits limits);

} // namespace mlir::kerf::tflite

#endif // KERF_LIB_IMPORT_TFLITE_TFLITE_H
