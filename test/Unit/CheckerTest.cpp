//===- CheckerTest.cpp - The checker refutes wrong plans ------------------===//

#include "Plan/Planner.h"

#include <gtest/gtest.h>

using namespace mlir::kerf::plan;
using Kind = Instruction::Kind;

namespace {
/// Starts from a right plan for the even bytes of 64: a loop of four blocks,
/// each of which loads 16 bytes, shuffles and stores 8.
class CheckerTest : public testing::Test {
protected:
  CheckerTest() {
    task.bufferBytes = {64, 40};
    task.moves = {Move{{{0, 0}}, {1, 0}, {{32, 2, 1}}}};

    Polynomial i = Polynomial::symbol(0);
    Block body{{{0, i * 16}, {1, i * 8}}, std::vector<Instruction>(3)};
    plan.numSymbols = 1;
    plan.sweeps = {Sweep{{Loop{0, 4, 1, {body}}}, 32}};
    load().width = 16;
    shuffle().kind = Kind::Shuffle;
    shuffle().lhs = shuffle().rhs = 0;
    shuffle().mask = {0, 2, 4, 6, 8, 10, 12, 14};
    store().kind = Kind::Store;
    store().base = 1;
    store().lhs = 1;
    store().width = shuffle().width = 8;
  }

  Sweep &sweep() { return plan.sweeps.front(); }
  Loop &loop() { return std::get<Loop>(sweep().steps.front()); }
  Block &block() { return std::get<Block>(loop().body.front()); }
  Instruction &load() { return block().instructions[0]; }
  Instruction &shuffle() { return block().instructions[1]; }
  Instruction &store() { return block().instructions[2]; }

  std::string check(ArrayRef<int64_t> inputs = {}) {
    return toString(checkPlan(task, plan, inputs));
  }

  Task task;
  Plan plan;
};
} // namespace

TEST_F(CheckerTest, AcceptsTheRightPlan) {
  EXPECT_EQ(check(), "");
  sweep().threads = 3;
  loop().isShared = true;
  EXPECT_EQ(check(), "");
}

TEST_F(CheckerTest, FollowsATableOfOffsets) {
  plan.numSymbols = 2;
  block().bases[0].offset = Polynomial::symbol(1);
  loop().body.insert(loop().body.begin(), Offset{1, Polynomial::symbol(0)});
  Step body = loop();
  auto checkWith = [&](const Offsets::List &list) {
    sweep().steps = {Tile{{Offsets{{list}}, body}}};
    return check();
  };
  EXPECT_EQ(checkWith({{2, 16, 16}, {2, 32, 32}}), "");
  EXPECT_EQ(checkWith({{4, 16, 32}}),
            "byte 24 of buffer 1 has the wrong source");
  EXPECT_EQ(checkWith({{3, 16, 32}}), "reads offset 3 of 3");
  EXPECT_EQ(checkWith({{4, 16, 48}, {1000, 0, 0}}),
            "has no room for 4000 offsets");
}

TEST_F(CheckerTest, ScratchLastsForOneTile) {
  Step fill = Copy{block().bases[0], {kScratch, 0}, 16};
  block().bases[0] = {kScratch, 0};
  Step drain = block();
  loop().body = {Tile{{fill, drain}}};
  EXPECT_EQ(check(), "");
  loop().body = {Tile{{fill}}, Tile{{drain}}};
  EXPECT_EQ(check(), "byte 0 of buffer 1 has the wrong source");
  std::get<Copy>(fill).dest.offset = kScratchBytes - 15;
  loop().body = {Tile{{fill, drain}}};
  EXPECT_EQ(check().substr(0, 28), "overwrites 16 bytes at 65521");
}

TEST_F(CheckerTest, WrongTable) {
  plan.numSymbols = 2;
  block().bases[0].offset = Polynomial::symbol(1);
  Steps &body = loop().body;
  auto &lookup = std::get<Lookup>(
      *body.insert(body.begin(), Lookup{1, 0, {0, 16, 32, 48}}));
  EXPECT_EQ(check(), "");
  lookup.table[1] = 32;
  EXPECT_EQ(check(), "byte 8 of buffer 1 has the wrong source");
  lookup.table.pop_back();
  EXPECT_EQ(check(), "reads entry 3 of a table of 3");
}

TEST_F(CheckerTest, WrongShuffle) {
  shuffle().mask[3] = 7;
  EXPECT_EQ(check(), "byte 3 of buffer 1 has the wrong source");
  shuffle().mask[3] = kAnyByte;
  EXPECT_EQ(check(), "byte 3 of buffer 1 has the wrong source");
}

TEST_F(CheckerTest, ShuffleThatSplitsItsUnits) {
  shuffle().granule = 2;
  EXPECT_EQ(check(), "a shuffle splits its units of 2 bytes");
}

TEST_F(CheckerTest, LoadOutsideTheSource) {
  // Every byte that is used would be right.
  load().offset = -1;
  for (int &source : shuffle().mask)
    ++source;
  EXPECT_EQ(check(), "loads 16 bytes at -1 of buffer 0, which has 64");
}

TEST_F(CheckerTest, LoadPastTheLastByte) {
  task.bufferBytes[0] = 63;
  EXPECT_EQ(check(), "loads 16 bytes at 48 of buffer 0, which has 63");
}

TEST_F(CheckerTest, StrayStore) {
  store().offset = 1;
  EXPECT_EQ(check(), "writes byte 32 of buffer 1, which the task leaves alone");
  store().offset = 33;
  EXPECT_EQ(check(), "stores 8 bytes at 33 of buffer 1, which has 40");
  store().offset = store().base = 0;
  EXPECT_EQ(check(), "writes byte 0 of buffer 0, which the task leaves alone");
}

TEST_F(CheckerTest, UnalignedStore) {
  task.moves[0].dest.offset = store().offset = 4;
  EXPECT_EQ(check(), "");
  store().alignment = 8;
  sweep().steps.insert(sweep().steps.begin(),
                       Misalignment{plan.numSymbols++, {{1, 0}}});
  EXPECT_EQ(check(), "takes the offset 4 of buffer 1 for a multiple of 8");
}

TEST_F(CheckerTest, StreamingVersion) {
  Loop plain = loop();
  store().isStreaming = true;
  store().alignment = 8;
  std::string misaligned = "takes the offset 0 of buffer 1 for a multiple of 8";
  EXPECT_EQ(check(), misaligned);
  Misalignment query{plan.numSymbols++, {{1, 0}}};
  Loop streaming = loop();
  sweep().steps = {query, streaming};
  EXPECT_EQ(check(), "streams to buffer 1 without a fence");
  sweep().mayStream = true;
  EXPECT_EQ(check(), misaligned);

  Branch versions{{mlir::kerf::plan::Test::Equal, Polynomial::symbol(1), 0},
                  {streaming},
                  {}};
  sweep().steps = {query, versions};
  EXPECT_EQ(check(), "byte 0 of buffer 1 is never written");
  versions.ifFalse = {plain};
  sweep().steps = {query, versions};
  EXPECT_EQ(check(), "");
}

TEST_F(CheckerTest, WrongCount) {
  loop().count = 3;
  EXPECT_EQ(check(), "byte 24 of buffer 1 is never written");
  loop().count = 5;
  EXPECT_EQ(check(), "loads 16 bytes at 64 of buffer 0, which has 64");
  loop().count = -1;
  EXPECT_EQ(check(), "has the count -1");
}

TEST_F(CheckerTest, OverlappingThreads) {
  // The last thread repeats the first block, with the right bytes.
  sweep().steps.emplace_back(Loop{0, 1, 1, {block()}});
  loop().isShared = true;
  EXPECT_EQ(check(), "");
  sweep().threads = 2;
  EXPECT_EQ(check(), "two threads or sweeps write byte 0 of buffer 1");
}

TEST_F(CheckerTest, WrongCopy) {
  sweep().steps = {Copy{{0, 0}, {1, 0}, 32}};
  EXPECT_EQ(check(), "byte 1 of buffer 1 has the wrong source");
  sweep().steps = {Copy{{0, 33}, {1, 0}, 32}};
  EXPECT_EQ(check(), "copies 32 bytes at 33 of buffer 0, which has 64");
}

TEST_F(CheckerTest, WrongConversion) {
  // Subtracts the 32 elements in the middle from those at the start.
  Conversion subtraction{/*id=*/0, {1, 1}, 1, 1, 1};
  Conversion other{/*id=*/1, {1, 1}, 1, 1, 1};
  task.moves = {Move{{{0, 0}},
                     {1, 0},
                     {{32, 1, 1, {}, {}, /*otherStrides=*/{1}}},
                     &subtraction,
                     {{{0, 16}}}}};
  plan = createPlan(task, {&Cpu::kAVX2});
  EXPECT_EQ(check(), "");

  Instruction &convert =
      *llvm::find_if(std::get<Block>(sweep().steps.front()).instructions,
                     std::mem_fn(&Instruction::conversion));
  convert.conversion = &other;
  EXPECT_EQ(check(), "byte 0 of buffer 1 has the wrong source");
  convert.conversion = &subtraction;
  std::swap(convert.operands[0], convert.operands[1]);
  EXPECT_EQ(check(), "byte 0 of buffer 1 has the wrong source");
  convert.width = 64;
  EXPECT_EQ(check(), "converts 64 elements of an operand of 32 bytes");
}

TEST_F(CheckerTest, InvalidTask) {
  task.moves.push_back(task.moves.front());
  EXPECT_EQ(check(), "the task writes byte 0 of buffer 1 twice");
}

TEST_F(CheckerTest, WrongVersionForARunTimeStep) {
  task.numSymbols = 2;
  task.moves[0].axes = {{Polynomial::symbol(0), Polynomial::symbol(1), 1}};
  plan = createPlan(task, {&Cpu::kAVX2});
  EXPECT_EQ(check({32, 1}) + check({32, 2}), "");
  auto &branch = std::get<Branch>(sweep().steps.front());
  branch.test.kind = mlir::kerf::plan::Test::AtLeast;
  EXPECT_EQ(check({32, 1}), "");
  EXPECT_EQ(check({32, 2}), "byte 1 of buffer 1 has the wrong source");
}

TEST_F(CheckerTest, WrongPermutation) {
  task.numSymbols = 2;
  task.moves[0].axes = {{Polynomial::symbol(0), Polynomial::symbol(1), 1}};
  plan = createPlan(task, {&Cpu::kAVX512VBMI});
  EXPECT_EQ(check({11, 3}), "");
  Plan right = plan;
  walk<Permutation>(sweep().steps,
                    [](Permutation &step) { step.mask.first += 1; });
  EXPECT_EQ(check({11, 3}), "byte 0 of buffer 1 has the wrong source");
  plan = right;
  walk<Permutation>(sweep().steps,
                    [](Permutation &step) { step.storedBytes += 1; });
  EXPECT_EQ(check({11, 3}),
            "writes byte 11 of buffer 1, which the task leaves alone");
}

namespace {
/// Looks 32 bytes of buffer 0 up by those of buffer 1, into buffer 2.
class IndexCheckerTest : public testing::Test {
protected:
  IndexCheckerTest() {
    task.bufferBytes = {32, 32, 32};
    Move nest{{{0, 0}}, {2, 0}, {{32, 0, 1, {}, {}, {1}}}};
    nest.otherSources = {{{1, 0}}};
    Index index{{{1}, nullptr, 1}, {32, 1, 0, {}, {}, {0}}};
    task.indexedMoves = {
        {nest, {{0}, nullptr, 1}, {index}, /*isScatter=*/false}};
  }

  std::string checkLoop(int64_t count, Steps body) {
    Plan plan{{Sweep{{Loop{0, count, 1, std::move(body)}}, 32}}, 2};
    return toString(checkPlan(task, plan));
  }

  Task task;
  Polynomial i = Polynomial::symbol(0), fetched = Polynomial::symbol(1);
};
} // namespace

TEST_F(IndexCheckerTest, FollowsFetchedIndices) {
  auto checkWith = [&](const Address &index) {
    return checkLoop(32, {Fetch{1, index, 1}, Copy{{0, fetched}, {2, i}, 1}});
  };
  EXPECT_EQ(checkWith({1, i}), "");
  EXPECT_EQ(checkWith({1, 31 - i}), "byte 0 of buffer 2 has the wrong source");
  EXPECT_EQ(checkWith({0, i}), "takes byte 0 of buffer 0 for an index");
}

TEST_F(IndexCheckerTest, FollowsLookupsInRegisters) {
  auto checkWith = [&](int numRegisters) {
    return checkLoop(2, {VectorLookup{*Cpu::kSSSE3.getPermute(1),
                                      {0, 0},
                                      numRegisters,
                                      {1, i * 16},
                                      {2, i * 16}}});
  };
  EXPECT_EQ(checkWith(2), "");
  EXPECT_NE(checkWith(1).find("in 1 registers"), std::string::npos);
  EXPECT_EQ(checkWith(3), "loads 48 bytes at 0 of buffer 0, which has 32");
}

TEST_F(IndexCheckerTest, AScatterKeepsItsOrder) {
  IndexedMove &scatter = task.indexedMoves.front();
  scatter.isScatter = true;
  for (Axis *axis : {&scatter.nest.axes.front(), &scatter.indices.front().step})
    std::swap(axis->sourceStride, axis->destStride);
  auto checkWith = [&](const Polynomial &at) {
    return checkLoop(32, {Fetch{1, {1, at}, 1},
                          Branch{{mlir::kerf::plan::Test::AtLeast, 31, fetched},
                                 {Copy{{0, at}, {2, fetched}, 1}},
                                 {}}});
  };
  EXPECT_EQ(checkWith(i), "");
  EXPECT_NE(checkWith(31 - i).find("has the wrong source"), std::string::npos);
}
