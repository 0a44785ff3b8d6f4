//===- StableHLO.h - Imports the stablehlo dialect --------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_STABLEHLO_STABLEHLO_H
#define KERF_LIB_IMPORT_STABLEHLO_STABLEHLO_H

#include "Import/OpImporter.h"

namespace mlir::kerf::stablehlo {

/// Imports a gather whose indices are arithmetic progressions. A dynamic one
/// has its slice sizes as an operand.
LogicalResult importGather(OpImporter &importer, bool isDynamic);

/// Imports a scatter whose indices are such.
LogicalResult importScatter(OpImporter &importer);

void addArithmetic(FrontEnds &frontEnds);
void addLayouts(FrontEnds &frontEnds);

/// Returns the operator that the body of a reduction or of a scatter applies to
/// its arguments.
std::optional<Operator> getCombiner(ForeignOp &op);

/// Returns the type of the one result of `op`, if it has a static shape.
RankedTensorType getStaticResultType(Operation *op);

/// Returns the result axis of each axis of an operand of `shape`, if the static
/// broadcast is well-formed.
std::optional<SmallVector<int64_t>> getBroadcastAxes(ForeignOp &op,
                                                     ArrayRef<int64_t> shape);

} // namespace mlir::kerf::stablehlo

#endif // KERF_LIB_IMPORT_STABLEHLO_STABLEHLO_H
