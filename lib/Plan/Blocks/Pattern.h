//===- Pattern.h - The bytes that a block has to move -----------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_PATTERN_H
#define KERF_LIB_PLAN_BLOCKS_PATTERN_H

#include "Plan/Blocks/Block.h"

#include <map>

namespace mlir::kerf::plan {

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

/// Moves with constant counts, spelled out byte by byte.
///
/// The results of a conversion count as a buffer of their own, so that they can
/// be loaded and shuffled like any other bytes.
struct Pattern {
  /// How that buffer is laid out, and so on which side of the conversion the
  /// shuffles are.
  enum class Results : uint8_t { LikeDest, LikeSource };

  /// What lies at a base.
  struct Region {
    /// The bytes from the first that is needed to the last.
    Span needed;
    /// Those that are known to lie inside the buffer.
    Span readable;
    /// Where the needed bytes resume after a gap of a lane or more, ascending.
    std::vector<Span> stretches;
    /// Whether the base stays as it is in the innermost loop.
    bool isInvariant = false;

    const Conversion *conversion = nullptr;
    /// For the offset of each result, the first bytes of its operands.
    std::map<int64_t, SmallVector<Byte, 2>> operands;
  };

  /// Consecutive destination bytes, each with its source.
  struct Run {
    Byte dest;
    std::vector<Byte> sources;
  };

  /// Fails if two different results would be in one place. `counter` is that of
  /// the innermost loop.
  static std::optional<Pattern> spell(ArrayRef<Move> moves, Results results,
                                      std::optional<Symbol> counter);

  std::vector<Address> bases;
  std::vector<Region> regions;
  std::vector<Run> runs;
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_PATTERN_H
