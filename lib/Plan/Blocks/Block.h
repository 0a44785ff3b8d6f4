//===- Block.h - Straight-line loads, shuffles and stores -------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_BLOCKS_BLOCK_H
#define KERF_LIB_PLAN_BLOCKS_BLOCK_H

#include "Plan/Cpu.h"
#include "Plan/Move.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::kerf::plan {

/// The limits of one block, which keep code and compile time small.
inline constexpr int64_t kMaxBlockBytes = 512;
inline constexpr size_t kMaxBlockInstructions = 128;
/// A network of interleavings needs more to gain from sharing them.
inline constexpr size_t kMaxNetworkInstructions = 192;
/// Conversions come on top, so that they do not force narrower registers.
inline constexpr size_t kMaxNetworkConversions = 128;

/// In a shuffle's mask, a byte whose value does not matter.
inline constexpr int kAnyByte = -1;

/// The result of the instruction with this index.
using Register = int;
inline constexpr Register kNoRegister = -1;

/// A byte at a constant distance from one of a block's bases.
struct Byte {
  unsigned base;
  int64_t offset;

  friend bool operator==(Byte lhs, Byte rhs) {
    return lhs.base == rhs.base && lhs.offset == rhs.offset;
  }
};

struct Instruction {
  enum class Kind : uint8_t { Load, Shuffle, Convert, Store };

  Kind kind = Kind::Load;
  /// The bytes that are loaded, produced or stored.
  int width = 0;
  /// The unit that a load or a shuffle is best expressed in.
  int granule = 1;

  /// A load's or a store's address, from one of the block's bases.
  unsigned base = 0;
  int64_t offset = 0;
  /// Whether a store bypasses the cache.
  bool isStreaming = false;
  /// What a store's address is known to be a multiple of.
  uint8_t alignment = 1;
  /// Whether the result is the same in each iteration of the innermost loop.
  bool isInvariant = false;

  /// What is stored, or a shuffle's operands, which are equally wide.
  Register lhs = kNoRegister;
  Register rhs = kNoRegister;
  /// For each byte of a shuffle's result, its place in `lhs` followed by `rhs`.
  SmallVector<int, 0> mask;

  /// A conversion's operands have as many elements as its result, each at the
  /// start of an equal slot. An undefined one gives an arbitrary result, which
  /// is defined.
  const Conversion *conversion = nullptr;
  SmallVector<Register, 0> operands;

  bool isAccess() const { return kind == Kind::Load || kind == Kind::Store; }

  void forEachOperand(llvm::function_ref<void(Register &)> visit) {
    for (Register *operand : {&lhs, &rhs})
      if (*operand != kNoRegister)
        visit(*operand);
    llvm::for_each(operands, visit);
  }
};

/// Copies a fixed pattern of bytes. A load may read more than the pattern
/// needs, but stays inside its buffer. A store may write arbitrary bytes where
/// a later store of the block puts the right ones.
struct Block {
  /// The run-time parts of the addresses.
  std::vector<Address> bases;
  std::vector<Instruction> instructions;
  /// Bytes to fetch into the cache. They may lie outside their buffer, since a
  /// prefetch is no access.
  std::vector<Byte> prefetches = {};
  /// Whether they are needed so late that they go to the second-level cache.
  bool fetchesFarAhead = false;
};

/// Returns the widest unit, up to `limit`, that `mask` keeps whole and aligned.
int getGranule(ArrayRef<int> mask, int limit);

/// Returns the mask that takes units in turn from the low or the high half of
/// each `span` of two registers of `width`.
SmallVector<int, 64> getInterleavingMask(int width, int unit, bool isHigh,
                                         int span = kLaneBytes);

/// Returns true if the results of `conversion` are looked up in a table.
bool isTabulated(const Conversion &conversion, const Cpu &cpu);

/// The resources that instructions take.
struct Usage {
  double loads = 0;
  double stores = 0;
  double shuffles = 0;
  double instructions = 0;

  /// Adds `instruction`, whose operands are in `block`.
  void add(const Instruction &instruction, const Block &block, const Cpu &cpu);
  double getCycles(const Cpu &cpu) const;
};

/// Estimates the cycles that `block` takes in a loop, with its data in cache.
double estimateCycles(const Block &block, const Cpu &cpu);

/// Returns the cheapest block that it finds for `moves`, in the loop with
/// `counter`. Their counts must be constant, and should be small. If `mustFit`,
/// it fails beyond the limit on instructions.
std::optional<Block> buildBlock(ArrayRef<Move> moves, const Cpu &cpu,
                                std::optional<Symbol> counter,
                                bool mustFit = true);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_BLOCKS_BLOCK_H
