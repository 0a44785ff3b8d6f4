//===- StableHLO.h - Imports the stablehlo dialect --------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_STABLEHLO_STABLEHLO_H
#define KERF_LIB_IMPORT_STABLEHLO_STABLEHLO_H

#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Import/Movement/Rearrangements.h"

namespace mlir::kerf::stablehlo {

void addArithmetic(OpTable &ops);
void addGatherAndScatter(OpTable &ops);
void addMovement(OpTable &ops);

/// Returns the type of the one result of `op`, if it has a static shape.
RankedTensorType getStaticResultType(Operation *op);

/// Returns the shape of the result. A dynamic op has it as `operand`, and one
/// without that operand must state it in its type.
Shape readResultShape(OpImporter &importer, unsigned operand, StringRef name);

} // namespace mlir::kerf::stablehlo

#endif // KERF_LIB_IMPORT_STABLEHLO_STABLEHLO_H
