//===- BlockBuilder.h - Appends instructions to a block ---------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKBUILDER_H
#define KERF_LIB_PLAN_BLOCKBUILDER_H

#include "Plan/Block.h"

namespace mlir::kerf::plan {

/// The bytes that a register should hold. Where there is none, any will do.
using Wanted = SmallVector<std::optional<Byte>, 64>;

/// A range of offsets from a base.
struct Span {
  int64_t begin = std::numeric_limits<int64_t>::max();
  int64_t end = std::numeric_limits<int64_t>::min();

  int64_t size() const { return end - begin; }
  bool contains(int64_t offset, int64_t width) const {
    return begin <= offset && offset + width <= end;
  }
  void include(int64_t first, int64_t last) {
    begin = std::min(begin, first);
    end = std::max(end, last + 1);
  }
};

/// The bytes that a block has to copy.
struct Pattern {
  /// Consecutive destination bytes, each with its source.
  struct Run {
    Byte dest;
    std::vector<Byte> sources;
  };

  /// Spells out moves whose counts are constant.
  explicit Pattern(ArrayRef<Move> moves);

  std::vector<Address> bases;
  /// For each base that is read: the bytes from the first that is needed to the
  /// last, and those that are known to lie inside the buffer.
  std::vector<Span> needed;
  std::vector<Span> readable;
  std::vector<Run> runs;
};

/// Builds a block in which no value is computed twice, and lets its user try an
/// alternative and take it back.
class BlockBuilder {
public:
  BlockBuilder(const Pattern &pattern, const Target &target)
      : pattern(pattern), target(target), block{pattern.bases, {}} {}

  const Pattern &getPattern() const { return pattern; }
  const Target &getTarget() const { return target; }
  int getWidth(Register value) const { return block.instructions[value].width; }

  Register load(Byte first, int width, int granule = 1);
  Register shuffle(Register lhs, Register rhs, ArrayRef<int> mask,
                   int granule = 1);
  /// Returns `lhs` followed by `rhs`.
  Register concat(Register lhs, Register rhs);
  /// Returns `value` followed by arbitrary bytes.
  Register widen(Register value, int width);
  void store(Byte first, Register value);

  size_t getSize() const { return block.instructions.size(); }
  /// Removes the instructions from `size` on, and returns their cycles.
  double rollBack(size_t size);

  Block finish() && { return std::move(block); }

private:
  Register getOrAppend(Instruction instruction);

  const Pattern &pattern;
  const Target &target;
  Block block;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKBUILDER_H
