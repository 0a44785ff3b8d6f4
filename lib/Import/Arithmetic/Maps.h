//===- Maps.h - Imports elementwise ops on data -----------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_ARITHMETIC_MAPS_H
#define KERF_LIB_IMPORT_ARITHMETIC_MAPS_H

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/OpImporter.h"

namespace mlir::kerf {

/// Which extents of 1 an elementwise op repeats. Any op also repeats an operand
/// along the leading axes that it lacks.
enum class Broadcasting : uint8_t {
  /// Only a constant 1. Dynamic extents must agree.
  Static,
  /// Also a dynamic extent that turns out to be 1, as in NumPy.
  Dynamic,
};

/// Creates the tensor of `resultType` elements that `formula` gives.
FailureOr<Value> createMap(OpImporter &importer, ValueRange operands,
                           Type resultType, const Formula &formula,
                           Broadcasting broadcasting = Broadcasting::Static);

/// The same, as the next result. Its elements may be quantized, like those of
/// the operands.
LogicalResult addMap(OpImporter &importer, ValueRange operands,
                     const Formula &formula,
                     Broadcasting broadcasting = Broadcasting::Static);

/// Returns the operands that are not left out, which must hold plain numbers as
/// the one result does.
FailureOr<SmallVector<Value>> readNumbers(OpImporter &importer);

/// Imports an op that applies `formula` to all its operands.
LogicalResult importMap(OpImporter &importer, const Formula &formula,
                        Broadcasting broadcasting = Broadcasting::Dynamic);

/// Adds the record of such an op, which is never followed as an index.
OpRecord &addMapOp(OpTable &ops, StringRef name, const Formula &formula,
                   Purpose purpose = Purpose::Other);

/// Demands that `tensors` all have one shape.
void requireSameShape(OpImporter &importer, ValueRange tensors);

/// Imports an op that applies `formula`, and broadcasts nothing.
LogicalResult importMapOfOneShape(OpImporter &importer, const Formula &formula);

/// Returns `vector` with the axes that make it broadcast along `axis` of
/// `tensor`, which must be as long. A scalar stays as it is.
FailureOr<Value> alignWithAxis(OpImporter &importer, Value vector, size_t axis,
                               Value tensor);

/// Adds an op that applies `kind` to indices, and `formula` to data and floats.
OpRecord &addOperator(OpTable &ops, StringRef name, Operator kind,
                      const Formula &formula,
                      Broadcasting broadcasting = Broadcasting::Dynamic);

/// The same for an op whose types or attributes decide what it applies.
OpRecord &addOperator(OpTable &ops, StringRef name,
                      std::optional<Operator> (*getKind)(ForeignOp &),
                      Broadcasting broadcasting = Broadcasting::Dynamic);

/// Imports `op(input)`, which gives the reals that it stands for.
LogicalResult importDequantize(OpImporter &importer);

/// Gives the stored integer of `type` for a real, its scale and its zero point.
using Quantizer = Value (*)(ImplicitLocOpBuilder &builder, ValueRange x,
                            quant::QuantizedType type);

/// Imports `op(input)`, whose result's type says how to quantize. An input that
/// is quantized already is dequantized first.
LogicalResult importQuantize(OpImporter &importer, Quantizer quantizer);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_ARITHMETIC_MAPS_H
