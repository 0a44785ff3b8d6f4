//===- Registers.cpp - Looks up short rows with shuffles ------------------===//
//
// A shuffle looks up a whole vector of granules in one register, and a few
// shuffles with blends do so in several. That serves a table which is small,
// and also a large one if each vector of the result comes from a short stretch
// of it, as in a resize.
//
//===----------------------------------------------------------------------===//

#include "Plan/Indices/Indices.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"

#include <numeric>

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// Longer rows are no faster in registers.
static constexpr int64_t kMaxRowBytes = 16;
/// A lookup takes at most this many registers, and a pattern so many masks.
static constexpr int64_t kMaxRegisters = 16;
static constexpr int64_t kMaxMaskBytes = 64 << 10;

/// What it takes to put a table in order, for each byte and for a start.
static constexpr double kCyclesPerTableByte = 0.25;
static constexpr double kCyclesPerTable = 10;
/// What it takes to interleave planes, for each vector.
static constexpr double kCyclesPerInterleaving = 1.5;

namespace {
/// A lane of a gather that copies short, contiguous rows by a single index.
struct ShortRows {
  static std::optional<ShortRows> match(const IndexedMove &lane);

  Source table;
  int64_t rowBytes;
  /// What an iteration of the lane and a step of the index add to the source.
  int64_t laneStride, indexStride;
  /// Whether the rows follow each other in the destination.
  bool isDense;
};
} // namespace

std::optional<ShortRows> ShortRows::match(const IndexedMove &lane) {
  std::optional<int64_t> bytes = getCopiedBytes(lane);
  if (!bytes || *bytes > kMaxRowBytes || lane.indices.size() != 1)
    return std::nullopt;
  size_t source = lane.element.sources.front();
  const Axis &axis = lane.nest.axes.front();
  auto laneStride = axis.getStride(source).getConstant();
  auto indexStride = lane.indices.front().step.getStride(source).getConstant();
  if (!laneStride || indexStride.value_or(0) == 0)
    return std::nullopt;
  return ShortRows{lane.nest.getSource(source), *bytes, *laneStride,
                   *indexStride, axis.destStride == *bytes};
}

/// Returns the cycles of a `VectorLookup`.
static double estimateLookup(const Cpu::Permute &permute, int64_t numRegisters,
                             const Cpu &cpu) {
  auto count = double(numRegisters);
  double blends = (count - 1) * (permute.hasMaskedMoves ? 0.5 : 2);
  return Usage{count + 1, /*stores=*/1, count, 3 + count + blends}.getCycles(
      cpu);
}

static bool fitsInLookup(const Cpu::Permute &permute, int64_t numRegisters,
                         const Cpu &cpu) {
  return permute.width <= cpu.vectorBytes && numRegisters <= kMaxRegisters &&
         numRegisters * permute.width / permute.granule <= kMaxSmallTable;
}

//===----------------------------------------------------------------------===//
// Constant patterns
//===----------------------------------------------------------------------===//

namespace {
/// Where each byte of a lane comes from, counted from its first source.
class Pattern {
public:
  Pattern(const ShortRows &rows, ArrayRef<int64_t> values, int64_t numEntries);

  int64_t size() const { return int64_t(offsets.size()); }
  int64_t countVectors(int width) const {
    return llvm::divideCeilSigned(size(), width);
  }
  /// The last vector ends with the lane.
  ArrayRef<int64_t> getVector(int64_t number, int width) const {
    return ArrayRef(offsets).slice(std::min(number * width, size() - width),
                                   width);
  }
  /// Returns the registers that each vector has to load, if all can.
  std::optional<int64_t> countRegisters(const Cpu::Permute &permute) const;

  /// The bytes between these may be loaded.
  int64_t begin, end;

private:
  std::vector<int64_t> offsets;
  int64_t alignment;
};
} // namespace

Pattern::Pattern(const ShortRows &rows, ArrayRef<int64_t> values,
                 int64_t numEntries)
    : begin(-rows.table.slackBefore),
      end(rows.rowBytes + rows.table.slackAfter),
      alignment(std::gcd(rows.rowBytes,
                         std::gcd(rows.laneStride, rows.indexStride))) {
  for (int64_t reach : {rows.laneStride * (int64_t(values.size()) - 1),
                        rows.indexStride * (numEntries - 1)})
    (reach < 0 ? begin : end) += reach;
  for (auto [row, value] : llvm::enumerate(values))
    for (int64_t byte : llvm::seq(rows.rowBytes))
      offsets.push_back(int64_t(row) * rows.laneStride +
                        value * rows.indexStride + byte);
}

std::optional<int64_t>
Pattern::countRegisters(const Cpu::Permute &permute) const {
  if (alignment % permute.granule != 0 || size() < permute.width ||
      size() / permute.granule > kMaxMaskBytes)
    return std::nullopt;
  int64_t span = 0;
  for (int64_t number : llvm::seq(countVectors(permute.width))) {
    ArrayRef<int64_t> vector = getVector(number, permute.width);
    span = std::max(span, *llvm::max_element(vector) -
                              *llvm::min_element(vector) + 1);
  }
  int64_t count = llvm::divideCeilSigned(span, permute.width);
  bool isInside = llvm::divideFloorSigned(end, permute.granule) -
                      llvm::divideCeilSigned(begin, permute.granule) >=
                  count * permute.width / permute.granule;
  return isInside ? std::optional(count) : std::nullopt;
}

std::optional<Steps> plan::planPattern(const IndexedMove &lane,
                                       Workspace &workspace) {
  std::optional<ShortRows> rows = ShortRows::match(lane);
  if (!rows || !rows->isDense)
    return std::nullopt;
  const Index &index = lane.indices.front();
  auto values = getValues(lane.nest, index, /*axis=*/0, workspace.constants);
  if (!values)
    return std::nullopt;

  Pattern pattern(*rows, *values, index.step.count.getConstantPart());
  const Cpu &cpu = workspace.search.getCpu();
  double fewest = double(values->size()) * estimateRow(rows->rowBytes, cpu);
  std::optional<VectorLookup> best;
  for (const Cpu::Permute &permute : cpu.permutes) {
    std::optional<int64_t> count = pattern.countRegisters(permute);
    if (!count || !fitsInLookup(permute, *count, cpu))
      continue;
    double cycles = double(pattern.countVectors(permute.width)) *
                    estimateLookup(permute, *count, cpu);
    if (cycles >= fewest)
      continue;
    fewest = cycles;
    best = VectorLookup{permute, rows->table, int(*count), {}, lane.nest.dest};
  }
  if (!best)
    return std::nullopt;

  int width = best->instruction.width, granule = best->instruction.granule;
  int64_t lastStart = llvm::divideFloorSigned(pattern.end, granule) * granule -
                      int64_t(best->numRegisters) * width;
  std::vector<int64_t> starts, masks;
  for (int64_t number : llvm::seq(pattern.countVectors(width))) {
    ArrayRef<int64_t> vector = pattern.getVector(number, width);
    int64_t start = std::min(*llvm::min_element(vector), lastStart);
    starts.push_back(start - pattern.begin);
    for (int byte = 0; byte < width; byte += granule)
      masks.push_back((vector[byte] - start) / granule);
  }
  Address firstStart = appendConstants(workspace.constants, starts, 8);
  best->indices = appendConstants(workspace.constants, masks, 1);
  auto planVector = [&](const Polynomial &number, const Polynomial &position) {
    Steps steps;
    VectorLookup lookup = *best;
    lookup.table.offset +=
        workspace.fetch({kConstants, firstStart.offset + number * 8}, 8,
                        steps) +
        pattern.begin;
    lookup.indices.offset += number * lookup.getNumLanes();
    lookup.dest.offset += position;
    steps.emplace_back(std::move(lookup));
    return steps;
  };
  int64_t last = pattern.countVectors(width) - 1;
  Steps steps = workspace.repeat(last, [&](const Polynomial &number) {
    return planVector(number, number * width);
  });
  llvm::append_range(steps, planVector(last, pattern.size() - width));
  return steps;
}

//===----------------------------------------------------------------------===//
// Small tables
//===----------------------------------------------------------------------===//

/// Returns the steps for a lane of at least one vector. A row that is wider
/// than a granule is looked up as several planes, which are then interleaved.
static Steps planPlanes(const IndexedMove &lane, const ShortRows &rows,
                        VectorLookup lookup, Workspace &workspace) {
  llvm::SaveAndRestore scope(workspace.used);
  const Axis &axis = lane.nest.axes.front();
  const Index &index = lane.indices.front();
  int64_t granule = lookup.instruction.granule;
  int64_t numPlanes = rows.rowBytes / granule;
  int64_t planeBytes = int64_t(lookup.numRegisters) * lookup.instruction.width;
  Definitions define(workspace.nextSymbol);
  Polynomial numEntries = define.min(index.step.count, kMaxSmallTable);
  Steps steps = define.prependTo({});
  auto copy = [&](const Source &source, const Address &dest,
                  std::vector<Axis> axes) {
    llvm::append_range(steps, workspace.plan({source, dest, std::move(axes)}));
  };

  lookup.table = rows.table;
  if (rows.indexStride != granule || numEntries * granule != planeBytes ||
      numPlanes != 1) {
    lookup.table = workspace.allocate(numPlanes * planeBytes);
    copy(rows.table, lookup.table,
         {{numPlanes, granule, planeBytes},
          {numEntries, rows.indexStride, granule},
          {granule, 1, 1}});
  }
  const Source &indices = lane.nest.getSource(index.sources.front());
  lookup.indices = indices;
  if (const Polynomial &stride = axis.getStride(index.sources.front());
      stride != 1) {
    lookup.indices = workspace.allocate(getMaxCount(axis));
    copy(indices, lookup.indices, {{axis.count, stride, 1}});
  }

  bool isDirect = numPlanes == 1 && rows.isDense;
  auto resultBytes = int64_t(llvm::alignTo(
      isDirect ? 0 : getMaxCount(axis) * granule, kCacheLineBytes));
  Source results = workspace.allocate(numPlanes * resultBytes);
  lookup.dest = isDirect ? lane.nest.dest : results;
  auto planVectors = [&](const Polynomial &row) {
    Steps vectors;
    for (int64_t plane : llvm::seq(numPlanes)) {
      VectorLookup one = lookup;
      one.table.offset += plane * planeBytes;
      one.indices.offset += row;
      one.dest.offset += row * granule + plane * resultBytes;
      vectors.emplace_back(std::move(one));
    }
    return vectors;
  };
  llvm::append_range(
      steps, workspace.cover(axis.count, lookup.getNumLanes(), planVectors));
  if (!isDirect)
    copy(results, lane.nest.dest,
         {{axis.count, granule, axis.destStride},
          {numPlanes, resultBytes, granule},
          {granule, 1, 1}});
  return steps;
}

std::optional<Steps> plan::planSmallTable(const IndexedMove &lane,
                                          Workspace &workspace) {
  std::optional<ShortRows> rows = ShortRows::match(lane);
  if (!rows || rows->laneStride != 0 || lane.indices.front().bytes != 1)
    return std::nullopt;
  const Polynomial &count = lane.nest.axes.front().count;
  int64_t numEntries =
      std::min(getDistance(lane.indices.front().step.count), kMaxSmallTable);
  const Cpu &cpu = workspace.search.getCpu();
  double fewest = guessCount(count) * estimateRow(rows->rowBytes, cpu);
  std::optional<VectorLookup> best;
  for (const Cpu::Permute &permute : cpu.permutes) {
    int numLanes = permute.width / permute.granule;
    int64_t numRegisters = llvm::divideCeilSigned(numEntries, numLanes);
    if (rows->rowBytes % permute.granule != 0 || guessCount(count) < numLanes ||
        !fitsInLookup(permute, numRegisters, cpu))
      continue;
    int64_t numPlanes = rows->rowBytes / permute.granule;
    double perVector = estimateLookup(permute, numRegisters, cpu) +
                       kCyclesPerInterleaving * llvm::Log2_64_Ceil(numPlanes);
    double cycles =
        double(numPlanes) * guessCount(count) / numLanes * perVector;
    if (rows->indexStride != permute.granule)
      cycles += kCyclesPerTable +
                kCyclesPerTableByte * double(numEntries * rows->rowBytes);
    if (cycles >= fewest)
      continue;
    fewest = cycles;
    best = VectorLookup{permute, {}, int(numRegisters), {}, {}};
  }
  if (!best)
    return std::nullopt;
  return planVectorsOrRows(lane, best->getNumLanes(), workspace,
                           planPlanes(lane, *rows, *best, workspace));
}
