//===- Tiling.h - Cuts a pattern of bytes into stores -----------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_TILING_H
#define KERF_LIB_PLAN_BLOCKS_TILING_H

#include "Plan/Blocks/Block.h"

namespace mlir::kerf::plan {

/// Returns the cheapest block that it finds for `moves`, in the loop with
/// `counter`. Their counts must be constant, and should be small. If `mustFit`,
/// it fails beyond the limit on instructions.
std::optional<Block> buildBlock(ArrayRef<Move> moves, const Cpu &cpu,
                                std::optional<Symbol> counter,
                                bool mustFit = true);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_TILING_H
