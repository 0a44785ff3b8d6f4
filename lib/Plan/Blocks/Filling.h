//===- Filling.h - Fills a register from memory -----------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_FILLING_H
#define KERF_LIB_PLAN_BLOCKS_FILLING_H

#include "Plan/Blocks/BlockBuilder.h"

namespace mlir::kerf::plan {

/// Where the loads for a register begin.
enum class Placement : uint8_t {
  /// Wherever the fewest will do.
  Tight,
  /// On a grid over the block's source, so that registers can share them.
  Shared,
  /// At the same column of several rows, which are then interleaved. Where the
  /// bytes are not like that, as `Shared`.
  Columns,
};

/// Returns a register that holds `wanted`, if one plain load gives it.
std::optional<Register> loadDirectly(BlockBuilder &builder,
                                     const Wanted &wanted);

/// Returns a register that holds `wanted`, from the cheapest mix of loads and
/// shuffles that the CPU has. Its width must be a power of two, and it must
/// want a byte.
Register fillRegister(BlockBuilder &builder, const Wanted &wanted,
                      Placement placement);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_FILLING_H
