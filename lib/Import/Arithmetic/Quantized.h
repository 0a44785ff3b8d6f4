//===- Quantized.h - Imports casts of quantized types -----------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_ARITHMETIC_QUANTIZED_H
#define KERF_LIB_IMPORT_ARITHMETIC_QUANTIZED_H

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/OpImporter.h"

namespace mlir::kerf {

/// Imports `op(input)`, which gives the reals that it stands for.
LogicalResult importDequantize(OpImporter &importer);

/// Gives the stored integer of `type` for a real, its scale and its zero point.
using Quantizer = Value (*)(ImplicitLocOpBuilder &builder, ValueRange x,
                            quant::QuantizedType type);

/// Imports `op(input)`, whose result's type says how to quantize. An input that
/// is quantized already is dequantized first.
LogicalResult importQuantize(OpImporter &importer, Quantizer quantizer);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_ARITHMETIC_QUANTIZED_H
