//===- StepEmitter.h - The steps of a plan as IR ----------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_STEPEMITTER_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_STEPEMITTER_H

#include "Plan/Plan.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

#include <map>

namespace mlir::kerf {

/// What the names in a plan stand for: pointers, and i64 values.
struct PlanBindings {
  llvm::function_ref<Value(unsigned)> getBuffer;
  llvm::function_ref<Value(lattice::Symbol)> getSymbol;
  /// Returns a global that holds the entries.
  llvm::function_ref<LLVM::GlobalOp(DenseElementsAttr)> getTable;
  llvm::function_ref<Block &(const plan::Conversion &)> getBody;
  /// Calls a new function for the sweep's CPU, and has its body emitted.
  llvm::function_ref<LLVM::CallOp(OpBuilder &, function_ref<void(OpBuilder &)>)>
      callOutlined = nullptr;
};

/// Emits steps in the LLVM dialect, with `scf` for their control flow.
class StepEmitter {
public:
  StepEmitter(OpBuilder &builder, Location loc, const plan::Cpu &cpu,
              PlanBindings bindings)
      : builder(builder), loc(loc), cpu(cpu), bindings(bindings),
        entry(builder.getBlock()) {}

  /// Makes the steps do one of `count` shares of the work.
  void setThread(Value index, Value count);

  void emit(const plan::Sweep &sweep);
  Value emit(const lattice::Polynomial &polynomial);

  void operator()(const plan::Block &block);
  void operator()(const plan::Copy &copy);
  void operator()(const plan::Permutation &step);
  void operator()(const plan::Loop &loop);
  void operator()(const plan::Tile &tile);
  void operator()(const plan::Branch &branch);
  void operator()(const plan::Choice &choice);
  void operator()(const plan::Quotient &quotient);
  void operator()(const plan::Lookup &lookup);
  void operator()(const plan::Fetch &fetch);
  void operator()(const plan::VectorLookup &lookup);
  void operator()(const plan::VectorGather &gather);
  void operator()(const plan::Misalignment &misalignment);
  void operator()(const plan::Offsets &offsets);
  void operator()(const plan::Offset &offset) {
    unreadOffsets[offset.result] = offset.index;
  }
  void operator()(const plan::Alias &alias) {
    Value value = emit(alias.value);
    locals[alias.result] = value;
  }

private:
  void emit(const plan::Steps &steps);
  Value emit(const plan::Address &address);
  Value emit(const plan::Test &test);
  void emitInPlace(const plan::Tile &tile);
  Value allocateWords(int64_t count);
  Value getWord(Value words, Value index, int64_t skipped = 0);
  Value loadWord(Value words, Value index, int64_t skipped = 0);
  Value readOffset(lattice::Symbol symbol);
  bool isOffset(const lattice::Polynomial::Monomial &term) const;
  void fillOffsets(Value levels, int64_t numLevels);
  Value createConstant(int64_t value);
  Value advance(Value pointer, Value bytes);
  Value advance(Value pointer, const lattice::Polynomial &bytes);
  Value createShuffle(const plan::Instruction &shuffle, Value lhs, Value rhs);
  Value takeFromSlots(Value vector, int count);
  Value createConversion(const plan::Instruction &convert,
                         ArrayRef<Value> registers);
  ArrayRef<Value> getResults(const plan::Conversion &conversion);
  Value lookUpResults(const plan::Conversion &conversion, Value bytes);
  Value createIndices(const plan::Permutation &step);
  Value bitcast(Value vector, int granule);
  std::pair<Value, Value> getShare(Value total, bool isShared);
  void createIf(Value condition, function_ref<void()> emitThen,
                function_ref<void()> emitElse = nullptr);

  OpBuilder &builder;
  Location loc;
  const plan::Cpu &cpu;
  PlanBindings bindings;
  Block *entry;
  std::map<int64_t, Value> constants;
  /// Loop counters, and the other symbols that steps define.
  DenseMap<lattice::Symbol, Value> locals;
  /// The alias scope of the loads that LLVM may hoist, if there are any.
  ArrayAttr invariants;
  LLVM::AllocaOp scratch;
  int64_t scratchBytes = 0;
  /// The constants of the current sweep.
  Value tables;
  /// What `Offsets` fills, and the index of each symbol that stands for an
  /// entry.
  Value offsetTable;
  DenseMap<lattice::Symbol, lattice::Polynomial> unreadOffsets;
  /// The results of each tabulated conversion, for all bytes in order.
  std::map<const plan::Conversion *, SmallVector<Value>> results;
  Value thread;
  Value numThreads;
  /// Whether several threads reach the insertion point with the same counters.
  bool isReachedByAll = false;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_STEPEMITTER_H
