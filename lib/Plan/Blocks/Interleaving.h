//===- Interleaving.h - Transposes rows in registers ------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_INTERLEAVING_H
#define KERF_LIB_PLAN_BLOCKS_INTERLEAVING_H

#include "Plan/Blocks/BlockBuilder.h"

namespace mlir::kerf::plan {

/// Returns the size of the elements of `wanted`, if that is 3 or 6, or else 0.
/// `interleaveRows` takes as many of them as fill three quarters of a register.
int getTripleBytes(const Wanted &wanted);

/// Returns a register that holds `wanted`, if each of its lanes takes turns
/// among a power of two of rows, at one column or at consecutive ones.
std::optional<Register> interleaveRows(BlockBuilder &builder,
                                       const Wanted &wanted);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_INTERLEAVING_H
