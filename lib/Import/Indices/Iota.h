//===- Iota.h - Imports ops that count --------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_INDICES_IOTA_H
#define KERF_LIB_IMPORT_INDICES_IOTA_H

#include "Import/Indices/Progression.h"

namespace mlir::kerf {

/// Returns the integers of `range(start, limit, step)`, whose step must be a
/// constant. If it `isStrict`, the limit must not lie behind the start.
FailureOr<Progression> readRange(OpImporter &importer, Operation *range,
                                 bool isStrict);

/// Imports such an op as data, unless its elements can be listed.
LogicalResult importRange(OpImporter &importer, bool isStrict);

/// Imports an op whose elements are their index on `iota_dimension`, unless
/// they can be listed. A dynamic one has its shape as an operand.
LogicalResult importIota(OpImporter &importer, bool isDynamic);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_IOTA_H
