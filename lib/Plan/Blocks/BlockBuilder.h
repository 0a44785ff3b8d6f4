//===- BlockBuilder.h - Appends instructions to a block ---------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_BLOCKBUILDER_H
#define KERF_LIB_PLAN_BLOCKS_BLOCKBUILDER_H

#include "Plan/Blocks/Pattern.h"

namespace mlir::kerf::plan {

/// The bytes that a register should hold. Where there is none, any will do.
using Wanted = SmallVector<std::optional<Byte>, 64>;

/// Returns the place of the first byte that is wanted, or else the size.
int findFirstWanted(ArrayRef<std::optional<Byte>> wanted);

/// Returns true if each unit of `granule` bytes is one piece of a source.
bool keepsUnits(const Wanted &wanted, int granule);

/// Builds a block in which no value is computed twice, and lets its user try an
/// alternative and take it back.
class BlockBuilder {
public:
  BlockBuilder(const Pattern &pattern, const Cpu &cpu)
      : pattern(pattern), cpu(cpu), block{pattern.bases, {}} {}

  const Pattern &getPattern() const { return pattern; }
  const Cpu &getCpu() const { return cpu; }
  int getWidth(Register value) const { return block.instructions[value].width; }

  /// A load of a conversion's results is a conversion without operands.
  Register load(Byte first, int width, int granule = 1);
  Register shuffle(Register lhs, Register rhs, ArrayRef<int> mask,
                   int granule = 1);
  /// Returns `parts` in a row. Their number is a power of two, and
  /// `kNoRegister` among them stands for arbitrary bytes.
  Register concat(ArrayRef<Register> parts);
  /// Returns `value` followed by arbitrary bytes.
  Register widen(Register value, int width);
  void store(Byte first, Register value);
  /// Appends `instruction`, unless the block has its result already.
  Register getOrAppend(Instruction instruction);

  size_t getSize() const { return block.instructions.size(); }
  /// Removes the instructions from `size` on, and returns their cycles.
  double rollBack(size_t size);

  /// Returns the block, without the instructions that no store needs.
  Block finish() &&;

private:
  const Pattern &pattern;
  const Cpu &cpu;
  Block block;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_BLOCKBUILDER_H
