//===- Indices.h - Plans gathers and scatters -------------------*- C++ -*-===//
//
// The innermost axis along which an index varies is the **lane**, and what one
// of its iterations moves is a **row**. A lane is done in tiles, each in up to
// three stages that meet in the scratch buffer:
//
//   1. its indices are computed, as any conversion is;
//   2. its rows are looked up, in one of four ways;
//   3. rows that are too short for vectors are converted or rearranged
//   together.
//
// So only the second stage has code of its own.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_INDICES_INDICES_H
#define KERF_LIB_PLAN_INDICES_INDICES_H

#include "Plan/Indices/IndexedMove.h"
#include "Plan/Indices/Workspace.h"

namespace mlir::kerf::plan {

/// Returns the sweep that does `indexed`, which is a move of `task`.
Sweep planIndexedMove(IndexedMove indexed, const Task &task,
                      const Options &options, LoopSearch &search,
                      Symbol &nextSymbol);

/// Plans loops around tiles. If it `isShared`, threads will divide the loops.
Steps planInTiles(IndexedMove indexed, bool isShared, Workspace &workspace);

// Each of these plans a `lane`: a move whose indices lie in memory, and vary
// along its outermost axis alone.

/// So many rows can have their indices fetched first, and then share their
/// loops.
inline constexpr int64_t kMaxInterleavedRows = 8;

/// Fetches the indices of each row in turn, and then moves the row.
Steps planRows(const IndexedMove &lane, Workspace &workspace);

/// Returns `vectors`, which need `numLanes` rows, and `planRows` in case there
/// turn out to be fewer.
Steps planVectorsOrRows(const IndexedMove &lane, int numLanes,
                        Workspace &workspace, Steps vectors);

/// Returns the cycles that `planRows` takes for a short row, if its address
/// needs so many more instructions.
double estimateRow(int64_t rowBytes, const Cpu &cpu, int numInstructions = 0);

/// Returns the bytes of a row, if `lane` is a gather that only copies that many
/// in one stretch.
std::optional<int64_t> getCopiedBytes(const IndexedMove &lane);

/// Shuffles a stretch of the source into each vector, if the indices are
/// constant and that is faster than `planRows`.
std::optional<Steps> planPattern(const IndexedMove &lane, Workspace &workspace);

/// Uses the CPU's gather instruction, if that is faster.
std::optional<Steps> planVectorGathers(const IndexedMove &lane,
                                       Workspace &workspace);

/// Keeps all that can be looked up in registers, if that is faster.
std::optional<Steps> planSmallTable(const IndexedMove &lane,
                                    Workspace &workspace);

/// That takes at most this many entries, and as much of the scratch buffer as
/// its result would.
inline constexpr int64_t kMaxSmallTable = 256;

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_INDICES_INDICES_H
