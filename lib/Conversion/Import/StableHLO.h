//===- StableHLO.h - Imports the stablehlo dialect --------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_IMPORT_STABLEHLO_H
#define KERF_LIB_CONVERSION_IMPORT_STABLEHLO_H

#include "Conversion/Import/OpImporter.h"

namespace mlir::kerf::stablehlo {

/// Imports a gather whose constant indices are arithmetic progressions.
LogicalResult importGather(OpImporter &importer);

/// Returns an attribute as text. Only that is the same whether StableHLO is
/// registered or not.
std::string printAttribute(Operation *op, StringRef name);

/// Demands that `size` elements fit on an axis of `extent`.
LogicalResult requireSliceSize(OpImporter &importer, size_t axis, int64_t size,
                               const Term &extent);

} // namespace mlir::kerf::stablehlo

#endif // KERF_LIB_CONVERSION_IMPORT_STABLEHLO_H
