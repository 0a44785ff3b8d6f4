//===- TFLite.h - Imports the tfl dialect -----------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_TFLITE_TFLITE_H
#define KERF_LIB_IMPORT_TFLITE_TFLITE_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/OpImporter.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

namespace mlir::kerf::tflite {

/// Adds an op that applies `kind`, and then its fused activation if it has one.
void addOperator(FrontEnds &frontEnds, StringRef name, Operator kind);

/// Adds the elementwise ops that depart from an operator.
void addArithmetic(FrontEnds &frontEnds);

/// Adds `quantize` and `dequantize`.
void addQuantization(FrontEnds &frontEnds);

/// Imports a `tfl.concatenation` whose result is of the quantized `type`.
LogicalResult importQuantizedConcat(OpImporter &importer,
                                    quant::UniformQuantizedType type);

/// Imports an op that applies `kind` to quantized operands, and then `limits`.
/// `Convert` and `Relu` only change the scale.
LogicalResult importQuantizedArithmetic(OpImporter &importer, Operator kind,
                                        Limits limits);

} // namespace mlir::kerf::tflite

#endif // KERF_LIB_IMPORT_TFLITE_TFLITE_H
