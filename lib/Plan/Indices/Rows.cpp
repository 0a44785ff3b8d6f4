//===- Rows.cpp - Looks up one row at a time ------------------------------===//

#include "Plan/Indices/Indices.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// Rows of a few instructions share an iteration, so many at a time.
static constexpr size_t kMaxUnrolledInstructions = 6;
static constexpr int64_t kUnrolledRows = 4;

/// Returns the move of row number `row`, and appends the steps that fetch its
/// indices. Their values go to `values`.
static Move locateRow(const IndexedMove &lane, const Polynomial &row,
                      Workspace &workspace, Steps &steps, Point &values) {
  Move nest = lane.nest.at(row);
  for (const Index &index : lane.indices)
    nest.advance(index.step, values.emplace_back(workspace.fetch(
                                 nest.getSource(index.sources.front()),
                                 index.bytes, steps)));
  return nest;
}

static Steps planRow(const IndexedMove &lane, const Polynomial &row,
                     Workspace &workspace) {
  Steps steps;
  Point values;
  Steps body = workspace.search.planRow(
      createMove(locateRow(lane, row, workspace, steps, values), lane.element));
  if (lane.isScatter)
    for (auto [index, value] : llvm::zip_equal(lane.indices, values))
      body = {Branch{
          {Test::AtLeast, index.step.count - 1, value}, std::move(body), {}}};
  llvm::append_range(steps, body);
  return steps;
}

/// Returns how many bytes of a row follow each other in `source`.
static int64_t getRunBytes(const IndexedMove &lane, size_t operand) {
  Polynomial run = getOperandBytes(lane.element, operand);
  for (const Axis &axis : llvm::reverse(llvm::drop_begin(lane.nest.axes)))
    if (axis.getStride(lane.element.sources[operand]) == run)
      run = run * axis.count;
  return run.getConstant().value_or(2 * kCacheLineBytes);
}

/// Returns steps that fetch the lines of a row some way after `row`, which the
/// hardware cannot foresee.
static Steps prefetchRow(const IndexedMove &lane, const Polynomial &row,
                         Workspace &workspace) {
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
    Definitions define(workspace.nextSymbol);
    Polynomial later = define.min(
        row + std::max<int64_t>(costs.rowPrefetchDistance /
                                    std::max<int64_t>(bytes, kCacheLineBytes),
                                1),
        lane.nest.axes.front().count - 1);
    llvm::append_range(steps, define.prependTo({}));
    Point values;
    Block block{
        {locateRow(lane, later, workspace, steps, values).getSource(source)},
        {}};
    for (int64_t offset = 0; offset < bytes; offset += kCacheLineBytes)
      block.prefetches.push_back({/*base=*/0, offset});
    steps.emplace_back(std::move(block));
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

Steps plan::planRows(const IndexedMove &lane, Workspace &workspace) {
  auto planOne = [&](const Polynomial &row) {
    Steps steps = prefetchRow(lane, row, workspace);
    llvm::append_range(steps, planRow(lane, row, workspace));
    return steps;
  };
  const Polynomial &count = lane.nest.axes.front().count;
  Steps plain = workspace.repeat(count, planOne);
  const auto *loop = std::get_if<Loop>(&plain.front());
  if (count == 1 || !isShort(loop->body))
    return plain;

  auto planSeveral = [&](const Polynomial &first, int64_t number) {
    Steps steps;
    for (int64_t i : llvm::seq(number))
      llvm::append_range(steps, planOne(first + i));
    return steps;
  };
  Definitions define(workspace.nextSymbol);
  Polynomial trips = define.divide(count, kUnrolledRows);
  Polynomial done = trips * kUnrolledRows, rest = count - done;
  Steps steps =
      define.prependTo(workspace.repeat(trips, [&](const Polynomial &trip) {
        return planSeveral(trip * kUnrolledRows, kUnrolledRows);
      }));
  llvm::append_range(steps,
                     rest.isConstant()
                         ? planSeveral(done, rest.getConstantPart())
                         : workspace.repeat(rest, [&](const Polynomial &row) {
                             return planOne(done + row);
                           }));
  return steps;
}
