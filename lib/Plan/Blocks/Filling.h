//===- Filling.h - Fills a register from memory -----------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_FILLING_H
#define KERF_LIB_PLAN_BLOCKS_FILLING_H

#include "Plan/Blocks/BlockBuilder.h"

namespace mlir::kerf::plan {

/// Where the loads for a register begin.
enum class LoadPlacement : uint8_t {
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
                      LoadPlacement placement);

/// Returns the size of the elements of `wanted`, if that is 3, 5, 6 or 7, or
/// else 0. `interleaveRows` takes as many of them as fill a register once they
/// are padded.
int getOddBytes(const Wanted &wanted);
inline int getPaddedBytes(int oddBytes) { return oddBytes < 4 ? 4 : 8; }

/// Returns a register that holds `wanted`, if each of its lanes takes turns
/// among a power of two of rows, at one column or at consecutive ones.
std::optional<Register> interleaveRows(BlockBuilder &builder,
                                       const Wanted &wanted);

/// The room that each element of a conversion's first operand gets. A shuffle
/// that is needed anyway can also do the work of extending it.
enum class Slots : uint8_t { Packed, Extended };

/// Gives the conversions of `block`, which was built for `pattern`, their
/// operands. Fails if that takes it beyond `limit` instructions, or if one of
/// them has to give only part of an element.
std::optional<Block> gatherOperands(Block block, const Pattern &pattern,
                                    const Cpu &cpu, LoadPlacement placement,
                                    Slots slots, size_t limit);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_FILLING_H
