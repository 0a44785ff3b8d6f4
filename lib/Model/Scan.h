//===- Scan.h - Lists what Kerf can compile of a model ----------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_SCAN_H
#define KERF_LIB_MODEL_SCAN_H

#include "Model/GivenShapes.h"

namespace mlir::kerf {

enum class ScanOutput : uint8_t { Text, RegionsAsJSON, OmissionsAsJSON };

/// Prints the regions of data movement in all graphs, with the largest first,
/// and the data movement that is in none. `shapes` have been applied to
/// `model`.
void printScan(raw_ostream &os, Model &model, const GivenShapes &shapes,
               ScanOutput output);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_SCAN_H
