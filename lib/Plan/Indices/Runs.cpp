//===- Runs.cpp - Evenly spaced indices become loops ----------------------===//

#include "Plan/Cpu.h"
#include "Plan/Indices/IndexedMove.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// Each run takes code of its own, so a gather is cut into this many at most.
static constexpr size_t kMaxRuns = 16;

namespace {
/// The indices that vary along one axis, all of which are constant.
struct Tables {
  SmallVector<size_t> indices;
  std::vector<std::vector<int64_t>> values;

  /// Returns where each run begins, and then where the last one ends.
  SmallVector<int64_t> findRuns() const;
};
} // namespace

SmallVector<int64_t> Tables::findRuns() const {
  SmallVector<int64_t> bounds{0};
  auto count = int64_t(values.front().size());
  for (int64_t i = 2; i < count; ++i) {
    auto continues = [&](ArrayRef<int64_t> table) {
      return table[i] - table[i - 1] == table[i - 1] - table[i - 2];
    };
    if (i - bounds.back() >= 2 && !llvm::all_of(values, continues))
      bounds.push_back(i);
  }
  bounds.push_back(count);
  return bounds;
}

static std::optional<Tables> findTables(const IndexedMove &indexed,
                                        size_t axis) {
  Tables tables;
  for (auto [number, index] : llvm::enumerate(indexed.indices)) {
    auto values = getValues(indexed.nest, index, axis, indexed.constants);
    if (!values && variesAlong(index, indexed.nest.axes[axis]))
      return std::nullopt;
    if (!values)
      continue;
    tables.indices.push_back(number);
    tables.values.push_back(std::move(*values));
  }
  return tables.indices.empty() ? std::nullopt : std::optional(tables);
}

/// Returns the iterations [begin, end) of `axis`, without its indices.
static IndexedMove takeRun(IndexedMove run, size_t axis, const Tables &tables,
                           int64_t begin, int64_t end) {
  Axis &along = run.nest.axes[axis];
  run.nest.advance(along, begin);
  along.count = end - begin;
  for (auto [number, values] :
       llvm::reverse(llvm::zip_equal(tables.indices, tables.values))) {
    const Axis &step = run.indices[number].step;
    run.nest.advance(step, values[begin]);
    int64_t spacing = values[std::min(begin + 1, end - 1)] - values[begin];
    for (size_t source : llvm::seq(run.nest.getNumSources()))
      along.getStride(source) += step.getStride(source) * spacing;
    run.indices.erase(run.indices.begin() + number);
  }
  return run;
}

/// Appends the plain moves that `indexed` consists of. Fails if an index would
/// remain, or if they are more than `limit`.
static bool cutIntoRuns(const IndexedMove &indexed, size_t limit,
                        Moves &moves) {
  if (indexed.indices.empty()) {
    moves.push_back(createMove(indexed.nest, indexed.element));
    return true;
  }
  for (auto [axis, along] : llvm::enumerate(indexed.nest.axes)) {
    std::optional<Tables> tables = findTables(indexed, axis);
    if (!tables)
      continue;
    SmallVector<int64_t> bounds = tables->findRuns();
    size_t numRuns = bounds.size() - 1;
    // The runs within one line end up in one shuffle.
    bool isInLine =
        getDistance(along.destStride * along.count) <= kCacheLineBytes;
    if (numRuns > limit && (!isInLine || limit < kMaxRuns))
      return false;
    return llvm::all_of(llvm::seq(numRuns), [&, axis = axis](size_t i) {
      return cutIntoRuns(
          takeRun(indexed, axis, *tables, bounds[i], bounds[i + 1]),
          std::max<size_t>(limit / numRuns, 1), moves);
    });
  }
  return false;
}

void plan::addIndexedMove(Task &task, IndexedMove indexed) {
  if (Moves runs; !indexed.isScatter && cutIntoRuns(indexed, kMaxRuns, runs))
    llvm::append_range(task.moves, runs);
  else
    task.indexedMoves.push_back(std::move(indexed));
}
