//===- Regions.h - The data movement in a model -----------------*- C++ -*-===//
//
// A region is what `kerf-model scan` offers for compilation: a connected part
// of a graph that only moves and converts elements. The scan finds the regions,
// measures how many bytes fusing each one saves, and says why other data
// movement is in none.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_MODEL_REGIONS_H
#define KERF_LIB_MODEL_REGIONS_H

#include "Model/Cut.h"
#include "llvm/Support/Error.h"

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

/// From here on, a weight is better passed than compiled in.
inline constexpr uint64_t kLargeWeightBytes = 1 << 20;

struct Traffic {
  /// If each op but a reshape writes its results.
  uint64_t opByOp = 0;
  /// The region's results, and the temporaries that fusion leaves.
  uint64_t fused = 0;
};

/// Imports and fuses `region`. Fails if that cannot be compiled.
llvm::Expected<Traffic> measureTraffic(const Model &model, const Survey &survey,
                                       const MovementRegion &region);

/// Ops that move data, and are left out for the same reason.
struct Omission {
  func::FuncOp graph;
  SmallVector<Operation *> ops;
  std::string reason;
};

/// Returns all data movement of `model` that is left out. `verdicts` has each
/// op of a region, with the reason why that is not listed or else an empty
/// string.
std::vector<Omission>
findOmissions(const Model &model, const Survey &survey,
              const DenseMap<Operation *, std::string> &verdicts);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_REGIONS_H
