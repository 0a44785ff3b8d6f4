//===- Operands.h - Gathers the operands of conversions ---------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_OPERANDS_H
#define KERF_LIB_PLAN_BLOCKS_OPERANDS_H

#include "Plan/Blocks/Filling.h"

namespace mlir::kerf::plan {

/// The room that each element of a conversion's first operand gets. A shuffle
/// that is needed anyway can also do the work of extending it.
enum class Slots : uint8_t { Packed, Extended };

/// Gives the conversions of `block`, which was built for `pattern`, their
/// operands. Fails if that takes it beyond `limit` instructions, or if one of
/// them has to give only part of an element.
std::optional<Block> gatherOperands(Block block, const Pattern &pattern,
                                    const Cpu &cpu, Placement placement,
                                    Slots slots, size_t limit);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_OPERANDS_H
