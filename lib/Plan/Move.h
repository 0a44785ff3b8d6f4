//===- Move.h - Strided copies between buffers ------------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_MOVE_H
#define KERF_LIB_PLAN_MOVE_H

#include "Lattice/Selection.h"

#include <list>

namespace mlir::kerf::plan {

using namespace lattice;

/// The buffer on the stack that a `Tile` may use, and its size.
inline constexpr unsigned kScratch = ~0U;
inline constexpr int64_t kScratchBytes = 64 << 10;

/// The buffer with the constant indices of an `IndexedMove` and of its sweep.
inline constexpr unsigned kConstants = ~1U;

/// A byte in one of a plan's buffers.
struct Address {
  unsigned buffer = 0;
  Polynomial offset;

  friend bool operator==(const Address &lhs, const Address &rhs) {
    return lhs.buffer == rhs.buffer && lhs.offset == rhs.offset;
  }
};

/// Where a move reads its first byte.
struct Source : Address {
  /// How far the buffer is known to reach before the first byte that the move
  /// reads, and after the last. A wide load may stray that far.
  int64_t slackBefore = 0;
  int64_t slackAfter = 0;
};

/// A function of one element from each of several sources. A plan knows only
/// its sizes, which are powers of two up to 8, and its cost.
struct Conversion {
  /// Tells the author of a task which function this is.
  unsigned id;
  SmallVector<int, 2> operandBytes;
  int resultBytes;
  /// The size of the widest value, which sets how many fit in a vector.
  int widestBytes;
  int numInstructions;
  /// The size that the first operand is at once extended to, if any, or 0.
  int extendedBytes = 0;
  /// Whether the compiler can work out the very results that run time would.
  bool isExact = false;
};

/// One loop of a move. Strides are in bytes.
struct Axis {
  Polynomial count;
  Polynomial sourceStride;
  Polynomial destStride;
  /// For a table, which has strides of 0: what each iteration adds to the
  /// offsets.
  std::vector<int64_t> sourceOffsets = {};
  std::vector<int64_t> destOffsets = {};
  /// One for each source of a conversion after the first.
  std::vector<Polynomial> otherStrides = {};
  /// A run-time count is not expected to be higher. This only saves code.
  int64_t likelyMax = INT64_MAX;

  bool isTable() const { return !destOffsets.empty(); }
  bool isContiguous() const { return sourceStride == 1 && destStride == 1; }
  bool hasConstantStrides() const;
  bool isConstant() const { return count.isConstant() && hasConstantStrides(); }

  Polynomial &getStride(size_t source) {
    return source == 0 ? sourceStride : otherStrides[source - 1];
  }
  const Polynomial &getStride(size_t source) const {
    return source == 0 ? sourceStride : otherStrides[source - 1];
  }

  /// Returns `count` steps, each as long as `factor` of these.
  Axis scale(const Polynomial &count, const Polynomial &factor) const;

  void substitute(Symbol symbol, int64_t value);

  friend bool operator==(const Axis &lhs, const Axis &rhs) {
    return lhs.count == rhs.count && lhs.sourceStride == rhs.sourceStride &&
           lhs.destStride == rhs.destStride &&
           lhs.sourceOffsets == rhs.sourceOffsets &&
           lhs.destOffsets == rhs.destOffsets &&
           lhs.otherStrides == rhs.otherStrides;
  }
};

/// A nest of loops, outermost first, whose body copies one byte or converts one
/// element. The elements of a buffer are aligned to their size.
struct Move {
  Source source;
  Address dest;
  std::vector<Axis> axes;
  const Conversion *conversion = nullptr;
  std::vector<Source> otherSources = {};
  /// Tells the author of a task which of its moves this one stems from.
  unsigned tag = 0;

  size_t getNumSources() const { return otherSources.size() + 1; }
  Source &getSource(size_t i) { return i == 0 ? source : otherSources[i - 1]; }
  const Source &getSource(size_t i) const {
    return i == 0 ? source : otherSources[i - 1];
  }

  /// Returns the bytes that the body reads from a source, and that it writes.
  int getBytesRead(size_t i) const {
    return conversion ? conversion->operandBytes[i] : 1;
  }
  int getBytesWritten() const {
    return conversion ? conversion->resultBytes : 1;
  }

  Polynomial getNumBytes() const;

  /// Returns how many consecutive bytes it writes.
  Polynomial getDestRun() const;

  /// Returns an axis that only advances the first source and the destination.
  Axis createAxis(const Polynomial &count, const Polynomial &sourceStride,
                  const Polynomial &destStride) const;

  /// Moves all addresses on by `steps` iterations of `axis`.
  void advance(const Axis &axis, const Polynomial &steps);

  /// Assumes that `symbol` has `value`.
  void substitute(Symbol symbol, int64_t value);

  /// Drops axes of count 1, and merges those that continue each other.
  void simplify();

  /// Returns `count` iterations of the outermost axis, from `first` on.
  Move take(const Polynomial &first, const Polynomial &count) const;

  /// Returns one iteration of the outermost axis.
  Move at(const Polynomial &index) const;
};

/// Where the elements of a tensor lie in a buffer, counted in elements.
struct Layout {
  unsigned buffer;
  Polynomial offset;
  Point strides;
  int64_t elementBytes;
};

/// Returns the loops of `selection` between buffers, as yet with nothing to do
/// for an element. A layout has a stride for each coordinate of its side.
Move createNest(const Selection &selection, ArrayRef<Layout> sources,
                const Layout &dest);

using Moves = std::vector<Move>;

/// An element that is computed from some sources of an `IndexedMove`.
struct Formula {
  SmallVector<size_t, 2> sources;
  /// Without one, it is the element of the only source.
  const Conversion *conversion;
  int bytes;
};

/// An unsigned number of steps that is added to the addresses of a move.
struct Index : Formula {
  /// It is below the count, except in a scatter, which then skips the element.
  Axis step;
};

/// A gather or a scatter: a nest of loops, whose body computes indices, and
/// then one element to store. A scatter has to keep the order of its loops.
struct IndexedMove {
  /// Has all sources, no conversion, and no axis for the bytes of an element.
  Move nest;
  Formula element;
  std::vector<Index> indices;
  bool isScatter;
  std::vector<uint8_t> constants = {};
};

/// What a plan has to do. No two moves write the same byte, and none writes to
/// a buffer that another reads.
struct Task {
  std::vector<Polynomial> bufferBytes;
  Moves moves;
  /// The symbols below this are the task's inputs.
  Symbol numSymbols = 0;
  /// What the moves and the plan point to.
  std::list<Conversion> conversions = {};
  std::vector<IndexedMove> indexedMoves = {};
};

Polynomial getNumBytes(ArrayRef<Move> moves);

/// Returns the length of `stride`. One that only run time knows is the longest.
int64_t getDistance(const Polynomial &stride);

/// Prints a line for each move.
void print(llvm::raw_ostream &os, ArrayRef<Move> moves, SymbolNamer name,
           unsigned indent = 0);

/// Returns the bytes of `moves`, if they can be spelled out without a loop.
std::optional<int64_t> getBlockBytes(ArrayRef<Move> moves);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_MOVE_H
