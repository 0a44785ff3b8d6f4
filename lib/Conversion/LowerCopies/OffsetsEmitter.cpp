//===- OffsetsEmitter.cpp - Fills and reads a table of offsets ------------===//
//
// A table has dozens of levels, and loops for each would take long to compile.
// So the levels are written to the stack, and one nest of loops expands them.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/StepEmitter.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;
using LLVM::ICmpPredicate;

static constexpr int64_t kWordBytes = sizeof(int64_t);

namespace {
/// The words of a level on the stack. A count of 0 begins a list.
enum Field : uint8_t { Count, Stride, Last, NumFields };
} // namespace

Value StepEmitter::allocateWords(int64_t count) {
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointAfterValue(createConstant(count));
  return LLVM::AllocaOp::create(builder, loc,
                                builder.getType<LLVM::LLVMPointerType>(),
                                builder.getI64Type(), createConstant(count));
}

/// Returns the address of `words[index + skipped]`.
Value StepEmitter::getWord(Value words, Value index, int64_t skipped) {
  Value word = LLVM::GEPOp::create(builder, loc, words.getType(),
                                   builder.getI64Type(), words, index);
  return advance(word, skipped * kWordBytes);
}

Value StepEmitter::loadWord(Value words, Value index, int64_t skipped) {
  return LLVM::LoadOp::create(builder, loc, builder.getI64Type(),
                              getWord(words, index, skipped));
}

bool StepEmitter::isOffset(const lattice::Polynomial::Monomial &term) const {
  return term.coefficient == 1 && term.symbols.size() == 1 &&
         unreadOffsets.contains(term.symbols.front());
}

Value StepEmitter::readOffset(lattice::Symbol symbol) {
  const lattice::Polynomial &index = unreadOffsets.at(symbol);
  return loadWord(offsetTable, emit(index.getSymbolicPart()),
                  index.getConstantPart());
}

void StepEmitter::fillOffsets(Value levels, int64_t numLevels) {
  Value zero = createConstant(0), one = createConstant(1);
  auto add = [&](Value lhs, Value rhs) -> Value {
    return LLVM::AddOp::create(builder, loc, lhs, rhs);
  };
  auto multiply = [&](Value lhs, Value rhs) -> Value {
    return LLVM::MulOp::create(builder, loc, lhs, rhs);
  };
  auto ifEqual = [&](Value lhs, Value rhs, Value ifTrue,
                     Value ifFalse) -> Value {
    Value isEqual =
        LLVM::ICmpOp::create(builder, loc, ICmpPredicate::eq, lhs, rhs);
    return LLVM::SelectOp::create(builder, loc, isEqual, ifTrue, ifFalse);
  };

  // The loop carries where the current list begins, and its length so far.
  auto eachLevel = scf::ForOp::create(
      builder, loc, zero, createConstant(numLevels * NumFields),
      createConstant(NumFields), ValueRange{zero, zero});
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(eachLevel.getBody());
  Value count = loadWord(levels, eachLevel.getInductionVar(), Count);
  Value stride = loadWord(levels, eachLevel.getInductionVar(), Stride);
  Value last = loadWord(levels, eachLevel.getInductionVar(), Last);
  Value begin = eachLevel.getRegionIterArg(0);
  Value length = eachLevel.getRegionIterArg(1);
  begin = ifEqual(count, zero, add(begin, length), begin);
  Value list = getWord(offsetTable, begin);
  LLVM::StoreOp::create(builder, loc, zero, list);
  auto eachCopy = scf::ForOp::create(builder, loc, one, count, one);
  Value longer = ifEqual(count, zero, one, multiply(length, count));
  scf::YieldOp::create(builder, loc, ValueRange{begin, longer});

  builder.setInsertionPointToStart(eachCopy.getBody());
  Value index = eachCopy.getInductionVar();
  Value offset = ifEqual(add(index, one), count, last, multiply(index, stride));
  Value copy = getWord(list, multiply(index, length));
  auto eachEntry = scf::ForOp::create(builder, loc, zero, length, one);

  builder.setInsertionPointToStart(eachEntry.getBody());
  Value entry = add(loadWord(list, eachEntry.getInductionVar()), offset);
  LLVM::StoreOp::create(builder, loc, entry,
                        getWord(copy, eachEntry.getInductionVar()));
}

void StepEmitter::operator()(const plan::Offsets &offsets) {
  std::vector<lattice::Polynomial> words;
  for (const plan::Offsets::List &list : offsets.lists) {
    words.resize(words.size() + NumFields);
    for (const auto &[count, stride, last] : list)
      if (count != 1)
        llvm::append_values(words, count, stride, last);
  }
  Value levels = allocateWords(int64_t(words.size()));
  for (auto [i, word] : llvm::enumerate(words)) {
    Value value = emit(word);
    LLVM::StoreOp::create(builder, loc, value,
                          advance(levels, int64_t(i) * kWordBytes));
  }
  offsetTable = allocateWords(plan::kMaxOffsets);
  fillOffsets(levels, int64_t(words.size()) / NumFields);
}
