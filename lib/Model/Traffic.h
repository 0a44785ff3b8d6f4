//===- Traffic.h - The bytes that a region writes ---------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_TRAFFIC_H
#define KERF_LIB_MODEL_TRAFFIC_H

#include "Model/Regions.h"
#include "llvm/Support/Error.h"

namespace mlir::kerf {

struct Traffic {
  /// If each op but a reshape writes its results.
  uint64_t opByOp = 0;
  /// The region's results, and the temporaries that fusion leaves.
  uint64_t fused = 0;
};

/// Imports and fuses `region`. Fails if that cannot be compiled.
llvm::Expected<Traffic> measureTraffic(const Model &model, const Survey &survey,
                                       const MovementRegion &region);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_TRAFFIC_H
