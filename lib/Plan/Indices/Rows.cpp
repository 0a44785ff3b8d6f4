//===- Rows.cpp - Looks up one row at a time ------------------------------===//

#include "Plan/Indices/Indices.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// Rows of a few instructions share an iteration, so many at a time.
static constexpr size_t kMaxUnrolledInstructions = 8;
static constexpr int64_t kUnrolledRows = 4;
/// Among fewer entries, the last would upset the prediction of a branch.
static constexpr int64_t kMinEntriesForWidening = 128;

namespace {
/// One iteration of a lane, once its indices are known.
struct Row {
  Move move;
  Point indices;
};

class RowPlanner {
public:
  RowPlanner(const IndexedMove &lane, Workspace &workspace)
      : lane(lane), workspace(workspace), count(lane.nest.axes.front().count) {}

  Steps plan();

private:
  Row locate(const Polynomial &number, Steps &steps);
  Steps prefetch(const Polynomial &number);
  Steps planExact(const Polynomial &first, int64_t numRows);
  std::optional<Steps> planWidened(const Polynomial &first, int64_t numRows);

  const IndexedMove &lane;
  Workspace &workspace;
  const Polynomial &count;
};
} // namespace

/// Appends the steps that fetch the indices of a row.
Row RowPlanner::locate(const Polynomial &number, Steps &steps) {
  Move nest = lane.nest.at(number);
  Point values;
  for (const Index &index : lane.indices) {
    values.push_back(workspace.fetch(nest.getSource(index.sources.front()),
                                     index.bytes, steps));
    nest.advance(index.step, values.back());
  }
  Move move = createMove(nest, lane.element);
  move.simplify();
  return {std::move(move), std::move(values)};
}

/// Returns how many bytes of a row follow each other in a source.
static int64_t getRunBytes(const IndexedMove &lane, size_t operand) {
  Polynomial run = getOperandBytes(lane.element, operand);
  for (const Axis &axis : llvm::reverse(llvm::drop_begin(lane.nest.axes)))
    if (axis.getStride(lane.element.sources[operand]) == run)
      run = run * axis.count;
  return run.getConstant().value_or(2 * kCacheLineBytes);
}

/// Returns steps that fetch the lines of a later row, which the hardware cannot
/// foresee.
Steps RowPlanner::prefetch(const Polynomial &number) {
  const Costs &costs = workspace.search.getCpu().costs;
  Steps steps;
  for (auto [operand, source] : llvm::enumerate(lane.element.sources)) {
    auto reachesFar = [&, source = source](const Index &index) {
      return getDistance(index.step.getStride(source) * index.step.count) >=
             costs.minPrefetchedTable;
    };
    int64_t bytes =
        std::min(getRunBytes(lane, operand), costs.prefetchedRowBytes);
    if (bytes < costs.minPrefetchedRow ||
        llvm::none_of(lane.indices, reachesFar))
      continue;
    int64_t ahead = llvm::divideCeilSigned(
        costs.rowPrefetchDistance, std::max<int64_t>(bytes, kCacheLineBytes));
    Definitions define(workspace.nextSymbol);
    Polynomial later = define.min(number + ahead, count - 1);
    llvm::append_range(steps, define.prependTo({}));
    Block block{{locate(later, steps).move.getSource(operand)}, {}};
    for (int64_t offset = 0; offset < bytes; offset += kCacheLineBytes)
      block.prefetches.push_back({/*base=*/0, offset});
    steps.emplace_back(std::move(block));
  }
  return steps;
}

Steps RowPlanner::planExact(const Polynomial &first, int64_t numRows) {
  Steps steps;
  Moves gathered;
  for (int64_t i : llvm::seq(numRows)) {
    llvm::append_range(steps, prefetch(first + i));
    Row row = locate(first + i, steps);
    if (!lane.isScatter) {
      gathered.push_back(std::move(row.move));
      continue;
    }
    Steps body = workspace.plan(std::move(row.move));
    for (auto [index, value] : llvm::zip_equal(lane.indices, row.indices))
      body = {Branch{
          {Test::AtLeast, index.step.count - 1, value}, std::move(body), {}}};
    llvm::append_range(steps, body);
  }
  if (!gathered.empty())
    llvm::append_range(steps, workspace.search.planRows(std::move(gathered)));
  return steps;
}

/// Moves each row with one load and one store, where its length is no power of
/// two. The next row overwrites the excess. The table's last entry has nothing
/// after it, and is moved exactly.
std::optional<Steps> RowPlanner::planWidened(const Polynomial &first,
                                             int64_t numRows) {
  int64_t bytes = getCopiedBytes(lane).value_or(1);
  auto next = llvm::find_if(lane.indices, [&](const Index &index) {
    return index.step.getStride(lane.element.sources.front()) == bytes &&
           getDistance(index.step.count) >= kMinEntriesForWidening;
  });
  if (llvm::isPowerOf2_64(bytes) || next == lane.indices.end() ||
      bytes > std::min(workspace.search.getCpu().vectorBytes,
                       kCacheLineBytes / 2) ||
      lane.nest.axes.front().destStride != bytes)
    return std::nullopt;
  Steps steps;
  for (int64_t i : llvm::seq(numRows)) {
    auto [move, values] = locate(first + i, steps);
    Move wide{{Address(move.source)},
              move.dest,
              {{int64_t(llvm::PowerOf2Ceil(bytes)), 1, 1}}};
    steps.emplace_back(Branch{{Test::AtLeast, next->step.count - 2,
                               values[next - lane.indices.begin()]},
                              workspace.plan(std::move(wide)),
                              workspace.plan(std::move(move))});
  }
  return steps;
}

static bool isShort(const Steps &steps) {
  size_t size = 0;
  bool hasLoop = false;
  walk<Block>(steps,
              [&](const Block &block) { size += block.instructions.size(); });
  walk(steps, [&](const Step &step) {
    hasLoop |= std::holds_alternative<Loop>(step) ||
               std::holds_alternative<Copy>(step);
  });
  return !hasLoop && size <= kMaxUnrolledInstructions;
}

Steps RowPlanner::plan() {
  ArrayRef<Axis> axes = lane.nest.axes;
  if (!lane.isScatter && getDistance(count) <= kMaxInterleavedRows &&
      axes.size() > 1 &&
      getDistance(axes[1].destStride) > getDistance(axes[0].destStride))
    return planExact(0, count.getConstantPart());
  auto planOne = [&](const Polynomial &row) { return planExact(row, 1); };
  Steps plain = workspace.repeat(count, planOne);
  if (count == 1 || !isShort(std::get<Loop>(plain.front()).body))
    return plain;

  // A widened row must not be the last.
  bool widens = planWidened(0, 1).has_value();
  Definitions define(workspace.nextSymbol);
  Polynomial trips = define.divide(count - widens, kUnrolledRows);
  Polynomial done = trips * kUnrolledRows;
  Steps steps =
      define.prependTo(workspace.repeat(trips, [&](const Polynomial &trip) {
        return widens ? *planWidened(trip * kUnrolledRows, kUnrolledRows)
                      : planExact(trip * kUnrolledRows, kUnrolledRows);
      }));
  std::optional<int64_t> rest = (count - done).getConstant();
  llvm::append_range(
      steps, rest ? planExact(done, *rest)
                  : workspace.repeat(count - done, [&](const Polynomial &row) {
                      return planOne(done + row);
                    }));
  return steps;
}

Steps plan::planRows(const IndexedMove &lane, Workspace &workspace) {
  return RowPlanner(lane, workspace).plan();
}

Steps plan::planVectorsOrRows(const IndexedMove &lane, int numLanes,
                              Workspace &workspace, Steps vectors) {
  const Polynomial &count = lane.nest.axes.front().count;
  if (count.isConstant())
    return vectors;
  return {Branch{{Test::AtLeast, count, numLanes},
                 std::move(vectors),
                 planRows(lane, workspace)}};
}

double plan::estimateRow(int64_t rowBytes, const Cpu &cpu,
                         int numInstructions) {
  double parts = llvm::isPowerOf2_64(rowBytes) ? 1 : 2;
  return Usage{1 + parts, parts, /*shuffles=*/0,
               2 + 2 * parts + numInstructions}
      .getCycles(cpu);
}

std::optional<int64_t> plan::getCopiedBytes(const IndexedMove &lane) {
  Move row = createMove(lane.nest.at(0), lane.element);
  row.simplify();
  if (lane.isScatter || row.conversion || row.axes.size() > 1 ||
      !llvm::all_of(row.axes, std::mem_fn(&Axis::isContiguous)))
    return std::nullopt;
  return row.getNumBytes().getConstant();
}
