//===- Interpreter.h - Follows every byte of a plan -------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_CHECKER_INTERPRETER_H
#define KERF_LIB_PLAN_CHECKER_INTERPRETER_H

#include "Plan/Planner.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::kerf::plan::checker {

/// Numbers the bytes of all buffers in a row. Those of converted elements get
/// negative names, as they turn up. The 256 values of a constant come last.
using Name = int64_t;
inline constexpr Name kUndefined = -1;
/// The name of a byte that has a value, but is no byte of any source.
inline constexpr Name kArbitrary = std::numeric_limits<Name>::min();

struct DestByte {
  Name expected = kUndefined;
  /// The sweep and the thread that wrote here, counted from 1.
  uint32_t writer = 0;
  bool isRight = false;
};

class Interpreter {
public:
  Interpreter(const Task &task, const Plan &plan, ArrayRef<int64_t> inputs,
              int64_t skew)
      : symbols(inputs.begin(), inputs.end()), dests(task.bufferBytes.size()),
        skew(skew), isAddressKnown(dests.size()) {
    assert(inputs.size() == task.numSymbols && "wrong number of inputs");
    symbols.resize(plan.numSymbols);
    for (const Polynomial &bytes : task.bufferBytes)
      firstNames.push_back(firstNames.back() + evaluate(bytes));
  }

  void expect(const Move &move);
  void expect(const IndexedMove &indexed);
  void run(const Sweep &sweep);
  llvm::Error finish();

  void operator()(const Block &block);
  void operator()(const Copy &copy);
  void operator()(const Permutation &step);
  void operator()(const Loop &loop);
  void operator()(const Tile &tile);
  void operator()(const Branch &branch);
  void operator()(const Choice &choice);
  void operator()(const Quotient &quotient);
  void operator()(const Lookup &lookup);
  void operator()(const Fetch &fetch);
  void operator()(const VectorLookup &lookup);
  void operator()(const VectorGather &gather);
  void operator()(const Misalignment &misalignment);
  void operator()(const Offsets &step);
  void operator()(const Offset &offset);
  void operator()(const Alias &alias) {
    symbols[alias.result] = evaluate(alias.value);
  }

private:
  int64_t evaluate(const Polynomial &polynomial) const {
    return polynomial.evaluate([&](Symbol symbol) { return symbols[symbol]; });
  }
  bool evaluate(const Test &test) const {
    return test.holds(evaluate(test.lhs), evaluate(test.rhs));
  }
  int64_t getSize(unsigned buffer) const {
    if (buffer == kConstants)
      return int64_t(constants.size());
    return buffer == kScratch ? int64_t(scratch.size())
                              : firstNames[buffer + 1] - firstNames[buffer];
  }
  Name read(unsigned buffer, int64_t offset) const {
    if (buffer == kConstants)
      return firstNames.back() + constants[offset];
    return buffer == kScratch ? scratch[offset] : firstNames[buffer] + offset;
  }
  template <typename... Args>
  void fail(const char *format, const Args &...args) {
    if (problem.empty())
      problem = llvm::formatv(format, args...);
  }

  bool access(const char *verb, unsigned buffer, int64_t offset, int64_t width);
  Name getResultName(const Conversion &conversion, ArrayRef<Name> operands);
  void expectElement(const Move &move, ArrayRef<int64_t> sources, int64_t dest);
  void expect(const Move &move, size_t depth, SmallVector<int64_t, 2> sources,
              int64_t dest);
  void expect(const IndexedMove &indexed, Move nest);
  int64_t readIndex(const Address &address, int bytes);
  std::vector<Name> convert(const Instruction &convert,
                            ArrayRef<std::vector<Name>> registers);
  void checkStore(const Instruction &store, unsigned buffer, int64_t offset);
  void write(unsigned buffer, int64_t offset, Name name);
  std::vector<Name> shuffle(const Instruction &shuffle,
                            ArrayRef<std::vector<Name>> registers);
  void run(const Steps &steps);
  std::pair<int64_t, int64_t> getShare(const Polynomial &count, int64_t divisor,
                                       bool isShared);

  std::vector<int64_t> symbols;
  std::vector<Name> firstNames{0};
  std::vector<std::vector<DestByte>> dests;
  /// Empty outside a tile.
  std::vector<Name> scratch;
  std::vector<int64_t> offsets;
  /// The name of a conversion that has been given one more operand.
  llvm::DenseMap<std::pair<Name, Name>, Name> applications;
  ArrayRef<uint8_t> constants;
  /// The number that stands in for each index, by the name of its first byte.
  llvm::DenseMap<Name, int64_t> indices;
  /// Whether a byte of the task may replace an earlier one.
  bool isScatter = false;
  /// Where in a cache line all buffers begin.
  int64_t skew;
  /// A buffer whose address the plan has not asked for may be anywhere.
  std::vector<bool> isAddressKnown;
  std::string problem;

  int64_t thread = 0;
  int64_t threads = 1;
  uint32_t writer = 0;
  bool isInsideShare = false;
  bool isFenced = false;
};

} // namespace mlir::kerf::plan::checker

#endif // KERF_LIB_PLAN_CHECKER_INTERPRETER_H
