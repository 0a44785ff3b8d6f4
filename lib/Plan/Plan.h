//===- Plan.h - How a set of moves is carried out ---------------*- C++ -*-===//
//
// A plan is plain data, so it can be printed, costed and checked without
// running anything.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_PLAN_H
#define KERF_LIB_PLAN_PLAN_H

#include "Plan/Blocks/Block.h"

#include <variant>

namespace mlir::kerf::plan {

struct Step;
using Steps = std::vector<Step>;

/// Runs `body` for each `counter` in [0, count / divisor).
struct Loop {
  Symbol counter;
  Polynomial count;
  int64_t divisor;
  Steps body;
  /// Whether the threads divide the iterations among them.
  bool isShared = false;
  /// How many iterations of its axis the body does.
  int64_t factor = 1;
  /// The `likelyMax` of its axis.
  int64_t likelyMax = INT64_MAX;
};

/// Steps that one thread runs from first to last. They may pass bytes to each
/// other in the buffer `kScratch`, and bring their own prefetches.
struct Tile {
  Steps body;
  /// How much of that buffer they use.
  int64_t scratchBytes = kScratchBytes;
  /// Whether it is a function, so that other versions of the sweep do not pay
  /// for its stack.
  bool isCalled = false;
};

/// Calls `memcpy`.
struct Copy {
  Address source;
  Address dest;
  Polynomial bytes;
  /// Whether the threads divide the bytes among them.
  bool isShared = false;
};

/// Copies several pixels with one load, one shuffle and one store. The
/// shuffle's mask depends on run-time values.
struct Permutation {
  /// Byte b of unit u of pixel p comes from byte
  /// `first + p * pixelStride + u * unitStride + b` of the loaded vector.
  struct Mask {
    static constexpr int64_t kScale = 4096;

    int64_t unitBytes;
    Polynomial pixelBytes;
    /// `kScale` divided by the granules of a pixel, rounded up. Vectors have no
    /// division.
    Polynomial reciprocal;
    Polynomial first;
    Polynomial unitStride;
    Polynomial pixelStride;
  };

  Cpu::Permute instruction;
  Address source;
  Address dest;
  Mask mask;
  /// The parts of the vectors that are accessed. Without masked moves that is
  /// all, and a later step has to overwrite what lies beyond the last pixel.
  Polynomial loadedBegin;
  Polynomial loadedEnd;
  Polynomial storedBytes;
};

/// A comparison of signed numbers.
struct Test {
  enum Kind : uint8_t { Equal, AtLeast };

  Kind kind;
  Polynomial lhs;
  Polynomial rhs;

  bool holds(int64_t left, int64_t right) const {
    return kind == Equal ? left == right : left >= right;
  }
  std::string str(SymbolNamer name) const {
    return lhs.str(name) + (kind == Equal ? " == " : " >= ") + rhs.str(name);
  }
};

/// Chooses between two versions at run time.
struct Branch {
  Test test;
  Steps ifTrue;
  Steps ifFalse;
};

/// Defines `result = test ? ifTrue : ifFalse` for the steps after it.
struct Choice {
  Symbol result;
  Test test;
  Polynomial ifTrue;
  Polynomial ifFalse;
};

/// Defines `result = dividend / divisor` for the steps after it. Both are taken
/// as unsigned.
struct Quotient {
  Symbol result;
  Polynomial dividend;
  Polynomial divisor;
};

/// Defines `result = table[index]` for the steps after it.
struct Lookup {
  Symbol result;
  Symbol index;
  std::vector<int64_t> table;
};

/// Defines `result`, for the steps after it, as the unsigned number in memory.
struct Fetch {
  Symbol result;
  Address address;
  int bytes;
};

/// Stores one vector of granules, which it takes from a table that it loads
/// into several registers. Each index is a byte.
struct VectorLookup {
  Cpu::Permute instruction;
  Address table;
  int numRegisters;
  Address indices;
  Address dest;

  int getNumLanes() const { return instruction.width / instruction.granule; }
};

/// Stores one vector of elements, which one instruction loads from anywhere.
/// Each is less than 2 GiB from `table`.
struct VectorGather {
  /// Adds `stride` times the unsigned number for each lane.
  struct Indices {
    Address address;
    int bytes;
    int64_t stride;
  };

  Address table;
  int elementBytes;
  int numLanes;
  /// What each lane adds by itself.
  int64_t laneStride;
  std::vector<Indices> indices;
  Address dest;
};

/// Defines `result`, for the steps after it, as the bitwise or of what remains
/// of the addresses when they are divided by `alignment`, a power of two.
struct Misalignment {
  Symbol result;
  std::vector<Address> addresses;
  int alignment = kCacheLineBytes;
};

/// The entries that the table of a `Tile` has room for.
inline constexpr int64_t kMaxOffsets = 3072;

/// Fills the table of a `Tile` with lists of offsets, one after the other.
struct Offsets {
  /// The offsets 0, `stride`, 2 * `stride` and so on, and at the end `last`.
  struct Level {
    Polynomial count, stride, last;
  };
  /// Has each sum of one offset from every level. The first varies fastest.
  using List = std::vector<Level>;

  std::vector<List> lists;
};

/// Defines `result` as an entry of that table, for the steps after it. The
/// entry is read wherever it is used, so that it takes no register.
struct Offset {
  Symbol result;
  Polynomial index;
};

/// Defines `result = value` for the steps after it. This keeps polynomials
/// short, and computes the value outside the loops that follow.
struct Alias {
  Symbol result;
  Polynomial value;
};

struct Step : std::variant<Block, Copy, Permutation, Loop, Tile, Branch, Choice,
                           Quotient, Lookup, Fetch, VectorLookup, VectorGather,
                           Misalignment, Offsets, Offset, Alias> {
  using variant::variant;

  template <typename Visitor>
  decltype(auto) visit(Visitor &&visitor) const {
    return std::visit(visitor, static_cast<const variant &>(*this));
  }
};

/// One pass over memory. Sweeps are independent of each other.
struct Sweep {
  Steps steps;
  Polynomial bytes;
  /// How many threads run the steps. Each runs all of them, and takes its share
  /// of what is shared. Only the last runs a step that has nothing shared.
  unsigned threads = 1;
  /// Whether a store may bypass the cache, so that a fence has to follow.
  bool mayStream = false;
  /// The tags of its moves.
  std::vector<unsigned> tags = {};
  /// Why its loops move one element at a time, if they do.
  llvm::StringRef whyScalar = {};
  /// The bytes of the buffer `kConstants`.
  std::vector<uint8_t> constants = {};
};

struct Plan {
  std::vector<Sweep> sweeps;
  Symbol numSymbols = 0;
};

/// Calls `visit` on each step of kind `Kind` in `step` or `steps`, outer ones
/// first. `Step` stands for every kind.
template <typename Kind = Step, typename Root, typename Visitor>
void walk(Root &root, const Visitor &visit) {
  if constexpr (!std::is_same_v<std::remove_const_t<Root>, Step>) {
    for (auto &step : root)
      walk<Kind>(step, visit);
  } else {
    if constexpr (std::is_same_v<Kind, Step>)
      visit(root);
    else if (auto *step = std::get_if<Kind>(&root))
      visit(*step);
    if (auto *loop = std::get_if<Loop>(&root))
      walk<Kind>(loop->body, visit);
    if (auto *tile = std::get_if<Tile>(&root))
      walk<Kind>(tile->body, visit);
    if (auto *branch = std::get_if<Branch>(&root)) {
      walk<Kind>(branch->ifTrue, visit);
      walk<Kind>(branch->ifFalse, visit);
    }
  }
}

/// Returns true if all threads have to run `step`.
bool involvesAllThreads(const Step &step);

void print(llvm::raw_ostream &os, const Steps &steps, SymbolNamer name,
           unsigned indent = 0);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_PLAN_H
