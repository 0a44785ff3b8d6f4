//===- Regions.h - The data movement in a model -----------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_REGIONS_H
#define KERF_LIB_MODEL_REGIONS_H

#include "Model/Cut.h"

namespace mlir::kerf {

/// Ops that move data, with the conversions around them. No path leaves them
/// and comes back, so one kernel can take their place.
struct MovementRegion {
  Cut cut;
  /// In order, and without the constants and the arithmetic on shapes.
  SmallVector<Operation *> ops;
};

SmallVector<MovementRegion> findRegions(const Survey &survey,
                                        func::FuncOp graph);

/// Returns true if `op` only gives its operand another shape.
bool isView(Operation *op);

/// Returns true if `op` is of a kind that moves elements. Any other op that is
/// imported, and no view, works element by element.
bool movesData(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_REGIONS_H
