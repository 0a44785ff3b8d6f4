//===- Costs.h - The weights of the cost model ------------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_COSTS_H
#define KERF_LIB_PLAN_COSTS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace mlir::kerf::plan {

/// The cost model. Rates are sustained instructions per cycle. A cost is in
/// instructions of its kind, unless it is named in cycles.
struct Costs {
  double loadRate = 2;
  double storeRate = 1;
  double shuffleRate = 1;
  double issueRate = 4;

  /// The busiest unit sets the pace, but this share of the issue time is added.
  double issueOverlap = 0.25;

  /// What an access adds by touching two cache lines, while lines stream in
  /// from outer caches.
  double straddlingLoad = 3;
  double straddlingStore = 2;

  /// Joining two lanes, by an insertion from memory.
  double laneInsertion = 0.5;
  /// The instructions that SSE2, which has no byte shuffle, needs in place of
  /// one. Masking and packing keeps every second or fourth element. Anything
  /// else is unpacked to words, which are shuffled. These are counts, not
  /// measurements, so `set` has no names for them.
  double packHalves = 1.5;
  double packQuarters = 2.5;
  double emulatedWordShuffle = 4;
  double emulatedByteShuffle = 14;
  double emulatedBlend = 3;

  double cyclesPerIteration = 0.5;
  double cyclesPerLoop = 3;
  /// The share of its cost that each instruction adds to a loop, so that a
  /// longer body has to be faster to win.
  double codeSize = 0.002;

  /// From this length on, `memcpy` makes up for its call by aligning its
  /// stores.
  int64_t minMemcpyBytes = 8192;
  /// A longer loop makes up for the extra trip that aligns its stores.
  int64_t minAlignedBytes = 4096;
  /// A shorter sweep is over before a prefetch could help.
  int64_t minPrefetchedBytes = 16384;
  /// A row up to this long is prefetched as a whole, one row early.
  int64_t maxPrefetchedRow = 4096;
  /// How many stored bytes a prefetch is ahead.
  int64_t prefetchDistance = 512;
  /// A block that works in more places than this at once prefetches none.
  int64_t maxPrefetchedStreams = 1024;

  /// The rows that a transposition reads side by side, unless it takes more to
  /// fill a line of the destination.
  int64_t bandRows = 32;
  /// The same, for rows that compete for a few sets of the cache.
  int64_t aliasedBandRows = 16;
  /// The rows that it writes before it returns to the first.
  int64_t tileRows = 512;

  /// A smaller transposition stays in the cache, wherever its rows lie.
  int64_t minStagedBytes = 32 << 10;
  /// With this many rows in one set of the cache, it is done in small tiles.
  int64_t minRowsInSet = 8;
  /// If it is this large, each tile prefetches the source of the next.
  int64_t minUncachedBytes = 6 << 20;

  /// The cycles for each lane of x86's gather instructions. Microcode makes
  /// them very slow on many CPUs, so they are only used where this has been
  /// measured.
  double cyclesPerGatheredLane = 100;
  /// A gather prefetches rows of this length from a table of this size.
  int64_t minPrefetchedRow = 64;
  int64_t minPrefetchedTable = 1 << 20;
  /// It fetches so much of each row, and is so many fetched bytes ahead.
  int64_t prefetchedRowBytes = 1024;
  int64_t rowPrefetchDistance = 2048;

  /// Vectors are no wider than this, even if the CPU has wider ones.
  int64_t maxVectorBytes = 64;

  /// Sets weights from a list such as "store-rate=2,band-rows=16".
  llvm::Error set(llvm::StringRef assignments);
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_COSTS_H
