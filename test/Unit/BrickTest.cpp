//===- BrickTest.cpp - Checks transpositions of run-time shape ------------===//

#include "Plan/Stages.h"
#include "Random.h"
#include "llvm/ADT/Sequence.h"

#include <gtest/gtest.h>

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

namespace {
class BrickTest : public testing::TestWithParam<const Cpu *> {
protected:
  /// Returns the permutation of a dense tensor, of which every `steps[i]`-th
  /// element is taken. The symbols are the counts.
  static Task createTask(ArrayRef<size_t> order, ArrayRef<int64_t> steps,
                         int bytesRead, int bytesWritten);

  /// Returns a plan that has only bricks, whether or not they are fastest.
  Plan planBricks(const Task &task) const;

  Cpu cpu = *GetParam();
  Options options{&cpu};
};
} // namespace

Task BrickTest::createTask(ArrayRef<size_t> order, ArrayRef<int64_t> steps,
                           int bytesRead, int bytesWritten) {
  Move move{{{0, 0}}, {1, 0}, {}};
  std::vector<Axis> axes(order.size());
  Polynomial read = bytesRead, written = bytesWritten;
  for (size_t i : llvm::reverse(llvm::seq(order.size()))) {
    Polynomial count = axes[i].count = Polynomial::symbol(i);
    axes[i].sourceStride = read * steps[i];
    if (steps[i] < 0)
      move.source.offset += read * (count - 1) * -steps[i];
    read = read * count * std::abs(steps[i]);
    axes[order[i]].destStride =
        std::exchange(written, written * Polynomial::symbol(order[i]));
  }
  for (size_t axis : order)
    move.axes.push_back(axes[axis]);
  Task task{{read, written}, {}, Symbol(order.size())};
  if (bytesRead == bytesWritten)
    move.axes.push_back({bytesRead, 1, 1});
  else
    move.conversion = &task.conversions.emplace_back(Conversion{
        0, {bytesRead}, bytesWritten, std::max(bytesRead, bytesWritten), 1});
  task.moves = {move};
  return task;
}

Plan BrickTest::planBricks(const Task &task) const {
  Plan plan{{Sweep{{}, getNumBytes(task.moves)}}, task.numSymbols};
  Sweep &sweep = plan.sweeps.front();
  sweep.steps = plan::planBricks(*Units::get(task.moves.front(), cpu), options,
                                 plan.numSymbols);
  sweep.mayStream = true;
  shareAmongThreads(sweep, options.threads);
  return plan;
}

/// Returns true if the result of `plan` depends on a block of `kind`.
template <typename Predicate>
static bool runsBlock(const Task &task, Plan plan, ArrayRef<int64_t> inputs,
                      Predicate kind) {
  walk<Block>(plan.sweeps.front().steps, [&](Block &block) {
    if (llvm::any_of(block.instructions, kind))
      block.instructions.clear();
  });
  return !toString(checkPlan(task, plan, inputs)).empty();
}

TEST_P(BrickTest, RandomPermutations) {
  cpu.costs.minUncachedBytes = 20000;
  int64_t numRuns = 0, numScalar = 0;
  for (int64_t i = 0; i < getNumCases(24) && !HasFailure(); ++i) {
    Random random(i);
    auto order = llvm::to_vector(llvm::seq<size_t>(random.between(2, 7)));
    SmallVector<int64_t> steps;
    for (size_t axis : llvm::seq(order.size())) {
      std::swap(order[axis], order[random.between(0, int64_t(axis))]);
      steps.push_back(random.among({1, 1, 1, 1, 1, 1, -1, -1, 2, -2}));
    }
    int bytes = 1 << (i % 5);
    Task task = createTask(
        order, steps,
        bytes <= 8 && i % 3 == 0 ? 1 << random.between(0, 3) : bytes, bytes);
    Plan plan = planBricks(task);

    for (int run = 0; run < 3; ++run, ++numRuns) {
      std::vector<int64_t> counts(order.size(), 1);
      while (llvm::product_of(counts) * bytes < 16000) {
        int64_t &count = counts[random.between(0, int64_t(order.size()) - 1)];
        count += random.between(1, count);
      }
      SCOPED_TRACE(testing::Message() << "case " << i << ", run " << run);
      ASSERT_EQ(toString(checkPlan(task, plan, counts)), "");
      // Only the loops for single units store nothing but one.
      numScalar += bytes < kLaneBytes &&
                   runsBlock(
                       task, plan, counts,
                       [&](const Instruction &store) {
                         return store.kind == Instruction::Kind::Store &&
                                store.width == bytes;
                       });
    }
  }
  EXPECT_LE(numScalar, numRuns / 20);
}

TEST_P(BrickTest, TooSmallOrEmpty) {
  Task task = createTask({2, 0, 1}, {1, -1, 1}, 2, 2);
  Plan plan = planBricks(task);
  for (int64_t first : {0, 1, 3, 700})
    for (int64_t last : {1, 2, 9})
      EXPECT_EQ(toString(checkPlan(task, plan, {first, 1, last})), "");
}

TEST_P(BrickTest, ThreadsGetSlabs) {
  options.threads = 3;
  Task task = createTask({2, 1, 0}, {1, 1, -1}, 4, 4);
  Plan plan = planBricks(task);
  EXPECT_EQ(plan.sweeps.front().threads, 3U);
  for (std::array<int64_t, 3> counts :
       {std::array<int64_t, 3>{50, 41, 53}, {7, 3000, 5}, {9, 9, 9}})
    EXPECT_EQ(toString(checkPlan(task, plan, counts)), "");
}

TEST_P(BrickTest, StreamsWholeLines) {
  options.streamingThreshold = 4096;
  Task task = createTask({1, 0}, {1, 1}, 4, 4);
  Plan plan = planBricks(task);
  for (int64_t rows : {1024, 1030}) {
    EXPECT_EQ(toString(checkPlan(task, plan, {rows, 40})), "");
    EXPECT_EQ(runsBlock(task, plan, {rows, 40},
                        std::mem_fn(&Instruction::isStreaming)),
              rows == 1024 && cpu.vectorBytes == kCacheLineBytes);
  }
}

INSTANTIATE_TEST_SUITE_P(Targets, BrickTest,
                         testing::Values(&Cpu::kSSE2, &Cpu::kAVX2,
                                         &Cpu::kAVX512VBMI, &Cpu::kNEON),
                         [](const auto &info) {
                           return info.param->name.str();
                         });
