//===- Checker.cpp - What a task expects of its plan ----------------------===//

#include "Plan/Checker/Interpreter.h"
#include "Plan/Indices/IndexedMove.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/xxhash.h"

using namespace mlir::kerf::plan;
using namespace mlir::kerf::plan::checker;

/// Names the first byte of a result, given the first of each operand.
Name Interpreter::getResultName(const Conversion &conversion,
                                ArrayRef<Name> operands) {
  constexpr Name kMaxElementBytes = 8;
  Name name = conversion.id;
  for (Name operand : operands) {
    Name next = kUndefined - Name(applications.size() + 1) * kMaxElementBytes;
    name = applications.try_emplace({name, operand}, next).first->second;
  }
  return name;
}

void Interpreter::expectElement(const Move &move, ArrayRef<int64_t> sources,
                                int64_t dest) {
  SmallVector<Name, 2> operands;
  for (auto [i, offset] : llvm::enumerate(sources)) {
    unsigned buffer = move.getSource(i).buffer;
    access("the task reads", buffer, offset, move.getBytesRead(i));
    operands.push_back(firstNames[buffer] + offset);
  }
  if (!access("the task writes", move.dest.buffer, dest,
              move.getBytesWritten()))
    return;
  Name name = move.conversion ? getResultName(*move.conversion, operands)
                              : operands.front();
  for (int i : llvm::seq(move.getBytesWritten())) {
    Name &expected = dests[move.dest.buffer][dest + i].expected;
    if (expected != kUndefined && !isScatter)
      fail("the task writes byte {0} of buffer {1} twice", dest + i,
           move.dest.buffer);
    expected = name + i;
  }
}

void Interpreter::expect(const Move &move, size_t depth,
                         SmallVector<int64_t, 2> sources, int64_t dest) {
  if (depth == move.axes.size())
    return expectElement(move, sources, dest);
  const Axis &axis = move.axes[depth];
  for (int64_t rest = evaluate(axis.count); rest > 0; --rest) {
    expect(move, depth + 1, sources, dest);
    for (auto [i, source] : llvm::enumerate(sources))
      source += evaluate(axis.getStride(i));
    dest += evaluate(axis.destStride);
  }
}

void Interpreter::expect(const Move &move) {
  dests[move.dest.buffer].resize(getSize(move.dest.buffer));
  SmallVector<int64_t, 2> sources;
  for (size_t i : llvm::seq(move.getNumSources()))
    sources.push_back(evaluate(move.getSource(i).offset));
  expect(move, 0, sources, evaluate(move.dest.offset));
}

/// Gives each index a value that its name decides.
void Interpreter::expect(const IndexedMove &indexed, Move nest) {
  if (!nest.axes.empty()) {
    for (int64_t i = 0; i < evaluate(nest.axes.front().count); ++i)
      expect(indexed, nest.at(i));
    return;
  }
  bool isSkipped = false;
  for (const Index &index : indexed.indices) {
    auto operands = llvm::map_to_vector(index.sources, [&](size_t number) {
      const Source &source = nest.getSource(number);
      return read(source.buffer, evaluate(source.offset));
    });
    Name name = index.conversion ? getResultName(*index.conversion, operands)
                                 : operands.front();
    int64_t count = evaluate(index.step.count);
    uint64_t drawn = llvm::xxh3_64bits(std::to_string(name)) &
                     llvm::maxUIntN(8 * index.bytes);
    int64_t value =
        name >= firstNames.back()
            ? readIndex(nest.getSource(index.sources.front()), index.bytes)
            : indices.try_emplace(name, drawn % (count + isScatter))
                  .first->second;
    isSkipped |= value >= count;
    nest.advance(index.step, value);
  }
  if (!isSkipped)
    expect(createMove(nest, indexed.element));
}

void Interpreter::expect(const IndexedMove &indexed) {
  constants = indexed.constants;
  isScatter = indexed.isScatter;
  if (llvm::all_of(indexed.indices, [&](const Index &index) {
        return evaluate(index.step.count) > 0;
      }))
    expect(indexed, indexed.nest);
}

llvm::Error Interpreter::finish() {
  for (auto [buffer, bytes] : llvm::enumerate(dests))
    for (auto [offset, byte] : llvm::enumerate(bytes))
      if (byte.expected != kUndefined && !byte.isRight)
        fail("byte {0} of buffer {1} {2}", offset, buffer,
             byte.writer ? "has the wrong source" : "is never written");
  return problem.empty() ? llvm::Error::success()
                         : llvm::createStringError(problem);
}

static llvm::Error checkOnce(const Task &task, const Plan &plan,
                             ArrayRef<int64_t> inputs, int64_t skew) {
  Interpreter checker(task, plan, inputs, skew);
  for (const Move &move : task.moves)
    checker.expect(move);
  for (const IndexedMove &indexed : task.indexedMoves)
    checker.expect(indexed);
  for (const Sweep &sweep : plan.sweeps)
    checker.run(sweep);
  return checker.finish();
}

llvm::Error mlir::kerf::plan::checkPlan(const Task &task, const Plan &plan,
                                        ArrayRef<int64_t> inputs) {
  bool asksForAddresses = false;
  for (const Sweep &sweep : plan.sweeps)
    walk<Misalignment>(sweep.steps,
                       [&](const Misalignment &) { asksForAddresses = true; });
  for (int64_t skew : {0, kLaneBytes, 1})
    if (llvm::Error error = checkOnce(task, plan, inputs, skew);
        error || !asksForAddresses)
      return error;
  return llvm::Error::success();
}
