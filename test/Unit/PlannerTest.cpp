//===- PlannerTest.cpp - Checks random plans for every CPU -------------===//

#include "Plan/Planner.h"
#include "RandomTask.h"

#include <gtest/gtest.h>

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

namespace {
class PlannerTest : public testing::TestWithParam<const Cpu *> {
protected:
  /// Checks the plans of random tasks of about `bytes`.
  void check(int64_t quickCases, int64_t bytes, bool isDynamic) {
    for (int64_t i = 0; i < getNumCases(quickCases) && !HasFailure(); ++i) {
      SCOPED_TRACE("case " + std::to_string(i) + " of " +
                   std::to_string(bytes) + " bytes");
      RandomTask task(i + bytes, bytes, isDynamic, kind);
      Plan plan = createPlan(task.get(), options);
      count(plan);
      for (int run = 0; run < (isDynamic ? 4 : 1); ++run)
        check(task.get(), plan, task.drawInputs());
    }
  }

  Cpu cpu = *GetParam();
  Options options{&cpu};
  RandomTask::Kind kind = RandomTask::Kind::Slices;
  int64_t numLookups = 0;
  int64_t numPermutations = 0;
  int64_t numAddressQueries = 0;
  int64_t numThreaded = 0;
  int64_t numStreaming = 0;
  int64_t numShuffles = 0;
  int64_t numConversions = 0;
  int64_t numTiles = 0;

  /// A small sweep is cut into fewer shares than the plan allows.
  void check(const Task &task, Plan plan, ArrayRef<int64_t> inputs) {
    for (unsigned threads = options.threads; threads > 0; --threads) {
      for (Sweep &sweep : plan.sweeps)
        sweep.threads = std::min(sweep.threads, threads);
      ASSERT_EQ(toString(checkPlan(task, plan, inputs)), "");
    }
  }

  void count(const Plan &plan) {
    for (const Sweep &sweep : plan.sweeps) {
      numThreaded += sweep.threads > 1;
      walk(sweep.steps, [&](const Step &step) {
        numTiles += std::holds_alternative<Tile>(step);
        numLookups += std::holds_alternative<Lookup>(step);
        numPermutations += std::holds_alternative<Permutation>(step);
        numAddressQueries += std::holds_alternative<Misalignment>(step);
        const auto *block = std::get_if<Block>(&step);
        if (!block)
          return;
        for (const Instruction &instruction : block->instructions) {
          numStreaming += instruction.isStreaming;
          numShuffles += instruction.kind == Instruction::Kind::Shuffle;
          numConversions += instruction.kind == Instruction::Kind::Convert;
        }
      });
    }
  }
};
} // namespace

TEST_P(PlannerTest, Static) {
  for (int64_t bytes : {100, 2000, 20000})
    check(100, bytes, /*isDynamic=*/false);
  EXPECT_EQ(numShuffles > 0, GetParam() != &Cpu::kScalar);
}

TEST_P(PlannerTest, RunTimeValues) {
  for (int64_t bytes : {300, 10000})
    check(30, bytes, /*isDynamic=*/true);
  EXPECT_EQ(numPermutations > 0, !GetParam()->permutes.empty());
}

TEST_P(PlannerTest, Threads) {
  options.threads = 3;
  check(6, 2 << 20, /*isDynamic=*/false);
  EXPECT_GT(std::exchange(numThreaded, 0), 0);
  // A size that is not known gets threads, however small it turns out to be.
  check(30, 5000, /*isDynamic=*/true);
  EXPECT_GT(numThreaded, 0);
}

TEST_P(PlannerTest, Streaming) {
  options.streamingThreshold = 256;
  options.threads = 2;
  for (bool isDynamic : {false, true}) {
    check(30, 20000, isDynamic);
    EXPECT_EQ(std::exchange(numStreaming, 0) > 0,
              GetParam()->hasStreamingStores());
  }
}

TEST_P(PlannerTest, Alignment) {
  for (bool isDynamic : {false, true}) {
    check(20, 60000, isDynamic);
    EXPECT_EQ(std::exchange(numAddressQueries, 0) > 0,
              GetParam()->vectorBytes > kLaneBytes ||
                  (isDynamic && GetParam()->hasStreamingStores()));
  }
}

TEST_P(PlannerTest, Tables) {
  kind = RandomTask::Kind::ManyParts;
  options.streamingThreshold = 256;
  options.threads = 2;
  for (bool isDynamic : {false, true}) {
    check(6, 300, isDynamic);
    EXPECT_GT(std::exchange(numLookups, 0), 0);
  }
}

TEST_P(PlannerTest, Layouts) {
  kind = RandomTask::Kind::Layouts;
  options.streamingThreshold = 4096;
  check(40, 1000, /*isDynamic=*/false);
  check(20, 40000, /*isDynamic=*/false);
  options.threads = 2;
  check(15, 20000, /*isDynamic=*/true);
}

TEST_P(PlannerTest, Conversions) {
  kind = RandomTask::Kind::Conversions;
  options.streamingThreshold = 4096;
  check(25, 3000, /*isDynamic=*/false);
  EXPECT_GT(std::exchange(numConversions, 0), 0);
  options.threads = 2;
  check(8, 3000, /*isDynamic=*/true);
  EXPECT_GT(numConversions, 0);
}

TEST_P(PlannerTest, RandomTasksInTiles) {
  ASSERT_EQ(toString(cpu.costs.set(
                "min-staged-bytes=0,min-rows-in-set=1,min-uncached-bytes=0")),
            "");
  options.streamingThreshold = 4096;
  for (auto drawn :
       {RandomTask::Kind::Layouts, RandomTask::Kind::Conversions}) {
    kind = drawn;
    check(20, 50000, /*isDynamic=*/false);
    EXPECT_GT(std::exchange(numTiles, 0), 0);
  }
}

TEST_P(PlannerTest, RowsThatCompeteForTheCache) {
  options.streamingThreshold = 4096;
  for (auto [rows, columns, bytes] : {std::tuple(256, 512, 4),
                                      {130, 1025, 4},
                                      {1024, 70, 1},
                                      {70, 2048, 3}}) {
    for (int direction : {1, -1}) {
      SCOPED_TRACE(testing::Message() << rows << 'x' << columns);
      int64_t total = int64_t(rows) * columns * bytes;
      Move move{{{0, direction < 0 ? (columns - 1) * bytes : 0}},
                {1, 0},
                {{columns, direction * bytes, rows * bytes},
                 {rows, columns * bytes, bytes},
                 {bytes, 1, 1}}};
      Task task{{total, total}, {move}};
      options.threads = direction < 0 ? 2 : 1;
      Plan plan = createPlan(task, options);
      count(plan);
      check(task, plan, {});
      EXPECT_GT(std::exchange(numTiles, 0), 0);
    }
  }
  EXPECT_EQ(numStreaming > 0, cpu.hasStreamingStores());
}

TEST_P(PlannerTest, RowsThatJustFitInTheCache) {
  constexpr int64_t kRows = 77, kColumns = 512, kBytes = kRows * kColumns * 4;
  Move move{{{0, 0}},
            {1, 0},
            {{kColumns, 4, kRows * 4}, {kRows, kColumns * 4, 4}, {4, 1, 1}}};
  Task task{{kBytes, kBytes}, {move}};
  Plan plan = createPlan(task, options);
  count(plan);
  check(task, plan, {});
  EXPECT_EQ(numTiles, 0);
}

// The even channels come from planes, and the odd ones from pixels.
TEST_P(PlannerTest, InterleavedTransposition) {
  constexpr int64_t kChannels = 58;
  options.threads = 2;
  for (int64_t size : {5, 300, 5000}) {
    for (bool isDynamic : {false, true}) {
      Polynomial pixels = isDynamic ? Polynomial::symbol(0) : size;
      Polynomial image = pixels * kChannels;
      Move planes{{{0, 0}},
                  {2, 0},
                  {{2, image, image * 2},
                   {pixels, 1, 2 * kChannels},
                   {kChannels, pixels, 2}}};
      Move dense{{{1, 0}}, {2, 1}, {{image * 2, 1, 2}}};
      Task task{{image * 2, image * 2, image * 4},
                {planes, dense},
                /*numSymbols=*/1};
      Plan plan = createPlan(task, options);
      check(task, plan, {size});
      ASSERT_EQ(plan.sweeps.size(), 1U);
      EXPECT_EQ(plan.sweeps.front().whyScalar.empty(),
                cpu.vectorBytes >= kLaneBytes)
          << size << (isDynamic ? " at run time" : "");
    }
  }
}

/// Returns the permutation of a dense tensor whose extents are the symbols.
static Task createPermutation(ArrayRef<Symbol> order, int64_t elementBytes) {
  std::vector<Axis> axes(order.size());
  Polynomial read = elementBytes, written = elementBytes;
  for (size_t i = order.size(); i-- > 0;) {
    axes[i].count = Polynomial::symbol(i);
    axes[i].sourceStride = std::exchange(read, read * axes[i].count);
    axes[order[i]].destStride =
        std::exchange(written, written * Polynomial::symbol(order[i]));
  }
  Move move{{{0, 0}}, {1, 0}, {}};
  for (Symbol axis : order)
    move.axes.push_back(axes[axis]);
  move.axes.push_back({elementBytes, 1, 1});
  return {{read, written}, {move}, Symbol(order.size())};
}

TEST_P(PlannerTest, FewChannelsAtRunTime) {
  options.threads = 2;
  for (auto [order, elementBytes] :
       {std::pair<std::array<Symbol, 3>, int>{{2, 0, 1}, 1},
        {{1, 2, 0}, 2},
        {{1, 0, 2}, 1},
        {{0, 2, 1}, 4}}) {
    Task task = createPermutation(order, elementBytes);
    Plan plan = createPlan(task, options);
    bool hasVersionForThree = false;
    walk<Branch>(plan.sweeps.front().steps, [&](const Branch &branch) {
      hasVersionForThree |=
          branch.test.kind == plan::Test::Equal && branch.test.rhs == 3;
    });
    EXPECT_TRUE(hasVersionForThree);
    for (int64_t first : {1, 2, 3, 4, 5, 8, 9, 35})
      for (int64_t middle : {1, 2, 3, 4, 37})
        for (int64_t last : {0, 1, 2, 3, 4, 6, 7, 8, 9})
          check(task, plan, {first, middle, last});
  }
}

TEST_P(PlannerTest, LastColumnsAtRunTime) {
  for (int elementBytes : {1, 2, 4}) {
    Task task = createPermutation(std::array<Symbol, 3>{0, 2, 1}, elementBytes);
    Plan plan = createPlan(task, options);
    for (int64_t rows : {5, 70})
      for (int64_t columns = 0; columns <= 34; ++columns)
        check(task, plan, {2, rows, columns});
  }
}

// A lane has room for more than the pixels of a square.
TEST_P(PlannerTest, LoadsOfPixelsStayInTheirRows) {
  Polynomial height = Polynomial::symbol(0), width = Polynomial::symbol(1);
  for (int direction : {1, -1}) {
    Move move{{{0, direction < 0 ? (width - 1) * 3 : 0}},
              {1, 0},
              {{width, 3 * direction, height * 3},
               {height, width * 3, 3},
               {3, 1, 1}}};
    Task task{
        {move.getNumBytes(), move.getNumBytes()}, {move}, /*numSymbols=*/2};
    options.threads = direction < 0 ? 1 : 2;
    Plan plan = createPlan(task, options);
    for (int64_t rows : {1, 16, 67})
      for (int64_t columns = 0; columns <= 14; ++columns)
        check(task, plan, {rows, columns});
  }
}

TEST_P(PlannerTest, OuterLoopsFollowTheSource) {
  constexpr int64_t kSide = 96, kRow = 128, kBytes = kSide * kSide * kRow;
  Move move{
      {{0, 0}},
      {1, 0},
      {{kSide, kRow, kSide * kRow}, {kSide, kSide * kRow, kRow}, {kRow, 1, 1}}};
  Task task{{kBytes, kBytes}, {move}};
  Plan plan = createPlan(task, options);
  // Each trip of the outermost loop reads eight rows, from end to end.
  EXPECT_EQ(std::get<Loop>(plan.sweeps.front().steps.front()).count, kSide / 8);
  options.threads = 2;
  options.streamingThreshold = 4096;
  check(task, createPlan(task, options), {});
}

TEST_P(PlannerTest, RepeatedTranspositionSharesItsCode) {
  auto countBlocks = [](const Plan &plan) {
    int count = 0;
    for (const Sweep &sweep : plan.sweeps)
      walk<Block>(sweep.steps, [&](const Block &) { ++count; });
    return count;
  };
  auto planRepeated = [&](int times) {
    Task task = createPermutation({1, 0}, /*elementBytes=*/2);
    Move move = task.moves.front();
    task.moves.clear();
    for (int i = 0; i < times; ++i, move.dest.offset += task.bufferBytes[0])
      task.moves.push_back(move);
    task.bufferBytes[1] = task.bufferBytes[0] * times;
    Plan plan = createPlan(task, options);
    check(task, plan, {70, 19});
    check(task, plan, {3, 40});
    return plan;
  };
  EXPECT_EQ(countBlocks(planRepeated(7)), countBlocks(planRepeated(3)));
}

/// Returns how many shuffles static `steps` execute.
static int64_t countShuffles(const Steps &steps) {
  int64_t count = 0;
  for (const Step &step : steps) {
    if (const auto *loop = std::get_if<Loop>(&step))
      count += loop->count.getConstantPart() * countShuffles(loop->body);
    if (const auto *block = std::get_if<Block>(&step))
      count += llvm::count_if(block->instructions, [](const Instruction &one) {
        return one.kind == Instruction::Kind::Shuffle;
      });
  }
  return count;
}

// Gathering bytes singly would take a shuffle for each.
TEST(TranspositionTest, AnyNumberOfRowsIsTransposedInRegisters) {
  constexpr int64_t kColumns = 256;
  Options options;
  options.cpu = &Cpu::kAVX2;
  for (int64_t rows = 16; rows < 70; ++rows) {
    int64_t bytes = rows * kColumns;
    Move move{{{0, 0}},
              {1, 0},
              {{kColumns, 1, rows}, {rows, kColumns, 1}, {1, 1, 1}}};
    Task task{{bytes, bytes}, {move}};
    Plan plan = createPlan(task, options);
    ASSERT_EQ(toString(checkPlan(task, plan, {})), "");
    EXPECT_LT(countShuffles(plan.sweeps.front().steps), bytes * 2 / 3) << rows;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Targets, PlannerTest,
    testing::Values(&Cpu::kScalar, &Cpu::kSSE2, &Cpu::kSSSE3, &Cpu::kAVX2,
                    &Cpu::kAVX512, &Cpu::kAVX512VBMI, &Cpu::kNEON),
    [](const auto &info) { return info.param->name.str(); });
