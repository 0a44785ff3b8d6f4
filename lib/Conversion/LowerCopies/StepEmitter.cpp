//===- StepEmitter.cpp - The steps of a plan as IR ------------------------===//

#include "Conversion/LowerCopies/StepEmitter.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::kerf;
using Kind = plan::Instruction::Kind;
using LLVM::ICmpPredicate;

void StepEmitter::setThread(Value index, Value count) {
  thread = index;
  numThreads = count;
  isReachedByAll = true;
}

Value StepEmitter::createConstant(int64_t value) {
  Value &constant = constants[value];
  if (!constant) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(entry);
    constant =
        LLVM::ConstantOp::create(builder, loc, builder.getI64Type(), value);
  }
  return constant;
}

Value StepEmitter::emit(const lattice::Polynomial &polynomial) {
  // The counters of inner loops have higher numbers, so they are added last,
  // and LLVM can hoist the sum of the other terms.
  Value sum;
  if (polynomial.isConstant() || polynomial.getConstantPart() != 0)
    sum = createConstant(polynomial.getConstantPart());
  for (const auto &[symbols, coefficient] : polynomial.getMonomials()) {
    Value product = coefficient == 1 ? nullptr : createConstant(coefficient);
    for (lattice::Symbol symbol : symbols) {
      Value factor = locals.lookup(symbol);
      if (!factor)
        factor = unreadOffsets.contains(symbol) ? readOffset(symbol)
                                                : bindings.getSymbol(symbol);
      product =
          product ? LLVM::MulOp::create(builder, loc, product, factor) : factor;
    }
    sum = sum ? LLVM::AddOp::create(builder, loc, sum, product) : product;
  }
  return sum;
}

Value StepEmitter::advance(Value pointer, Value bytes) {
  return LLVM::GEPOp::create(builder, loc, pointer.getType(),
                             builder.getI8Type(), pointer, bytes);
}

Value StepEmitter::advance(Value pointer, const lattice::Polynomial &bytes) {
  return bytes == 0 ? pointer : advance(pointer, emit(bytes));
}

void StepEmitter::operator()(const plan::Tile &tile) {
  // A callee would put a second buffer on the stack.
  if (!tile.isCalled || scratchBytes >= tile.scratchBytes)
    return emitInPlace(tile);
  bindings.callOutlined(builder, [&](OpBuilder &body) {
    StepEmitter callee(body, loc, cpu, bindings);
    callee.locals = locals;
    callee.emitInPlace(tile);
  });
}

void StepEmitter::emitInPlace(const plan::Tile &tile) {
  // All tiles share the buffer. Each page of it costs a probe in each call.
  if (tile.scratchBytes > scratchBytes) {
    scratchBytes = tile.scratchBytes;
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(entry);
    Value bytes = LLVM::ConstantOp::create(builder, loc, builder.getI64Type(),
                                           scratchBytes);
    if (scratch)
      scratch.getArraySizeMutable().assign(bytes);
    else
      scratch = LLVM::AllocaOp::create(
          builder, loc, builder.getType<LLVM::LLVMPointerType>(),
          builder.getI8Type(), bytes, plan::kCacheLineBytes);
  }
  emit(tile.body);
}

Value StepEmitter::emit(const plan::Address &address) {
  if (address.buffer == plan::kConstants)
    return advance(tables, address.offset);
  Value start = address.buffer == plan::kScratch
                    ? scratch.getResult()
                    : bindings.getBuffer(address.buffer);
  // An entry of the table is added last, so that the rows of a block share all
  // the rest, and the access itself does the addition.
  ArrayRef<lattice::Polynomial::Monomial> terms = address.offset.getMonomials();
  if (terms.empty() || !isOffset(terms.back()))
    return advance(start, address.offset);
  auto entry = lattice::Polynomial::symbol(terms.back().symbols.front());
  return advance(advance(start, address.offset - entry), entry);
}

Value StepEmitter::bitcast(Value vector, int granule) {
  auto type = cast<VectorType>(vector.getType());
  int64_t bytes = type.getNumElements() * type.getElementTypeBitWidth() / 8;
  return builder.createOrFold<LLVM::BitcastOp>(
      loc,
      VectorType::get(bytes / granule, builder.getIntegerType(8 * granule)),
      vector);
}

Value StepEmitter::createShuffle(const plan::Instruction &shuffle, Value lhs,
                                 Value rhs) {
  int granule = shuffle.granule;
  SmallVector<int32_t> mask(shuffle.width / granule, -1);
  for (auto [i, source] : llvm::enumerate(shuffle.mask))
    if (source != plan::kAnyByte)
      mask[i / granule] = source / granule;
  lhs = bitcast(lhs, granule);
  rhs = llvm::max_element(mask)[0] <
                cast<VectorType>(lhs.getType()).getNumElements()
            ? LLVM::PoisonOp::create(builder, loc, lhs.getType())
            : bitcast(rhs, granule);
  return LLVM::ShuffleVectorOp::create(builder, loc, lhs, rhs, mask);
}

/// Returns the first element of each of the `count` equal slots of `vector`.
Value StepEmitter::takeFromSlots(Value vector, int count) {
  auto type = cast<VectorType>(vector.getType());
  auto size = int(type.getNumElements());
  if (size == count)
    return vector;
  // With zeros in the gaps, LLVM sees that an extension has nothing left to do.
  SmallVector<int32_t> mask;
  for (int i : llvm::seq(size))
    mask.push_back(i % (size / count) == 0 ? i : size + i);
  Value cleared = LLVM::ShuffleVectorOp::create(
      builder, loc, vector, LLVM::ZeroOp::create(builder, loc, type), mask);
  return LLVM::TruncOp::create(
      builder, loc, VectorType::get(count, type.getElementType()),
      bitcast(cleared, size / count * int(type.getElementTypeBitWidth()) / 8));
}

Value StepEmitter::createConversion(const plan::Instruction &convert,
                                    ArrayRef<Value> registers) {
  const plan::Conversion &conversion = *convert.conversion;
  int count = convert.width / conversion.resultBytes;
  SmallVector<Value> operands;
  for (auto [operand, bytes] :
       llvm::zip_equal(convert.operands, conversion.operandBytes))
    operands.push_back(
        takeFromSlots(bitcast(registers[operand], bytes), count));
  if (plan::isTabulated(conversion, cpu))
    return lookUpResults(conversion, operands.front());
  // Poison in one element must not spread to those that are shuffled with it.
  return LLVM::FreezeOp::create(
      builder, loc,
      createVectorBody(builder, bindings.getBody(conversion), operands, count));
}

void StepEmitter::operator()(const plan::Block &block) {
  // Bases from the table are too many for the registers, and wait for their
  // use.
  SmallVector<Value> bases =
      llvm::map_to_vector(block.bases, [&](const plan::Address &base) {
        auto isEntry = [&](const auto &term) { return isOffset(term); };
        return llvm::any_of(base.offset.getMonomials(), isEntry) ? Value()
                                                                 : emit(base);
      });
  auto locate = [&](unsigned base, int64_t offset) {
    return advance(bases[base] ? bases[base] : emit(block.bases[base]), offset);
  };
  for (plan::Byte byte : block.prefetches)
    LLVM::Prefetch::create(builder, loc, locate(byte.base, byte.offset),
                           /*rw=*/0, /*hint=*/block.fetchesFarAhead ? 2 : 3,
                           /*cache=*/1);
  SmallVector<Value> registers;
  for (const plan::Instruction &instruction : block.instructions) {
    Value &result = registers.emplace_back();
    if (instruction.kind == Kind::Shuffle) {
      result = createShuffle(instruction, registers[instruction.lhs],
                             registers[instruction.rhs]);
      continue;
    }
    if (instruction.kind == Kind::Convert) {
      result = createConversion(instruction, registers);
      continue;
    }
    Value pointer = locate(instruction.base, instruction.offset);
    if (instruction.kind == Kind::Load) {
      // On AArch64, LLVM cannot select two bytes that become one float.
      int granule = instruction.width == 2 ? 2 : instruction.granule;
      auto type = VectorType::get(instruction.width / granule,
                                  builder.getIntegerType(8 * granule));
      auto load =
          LLVM::LoadOp::create(builder, loc, type, pointer, /*alignment=*/1);
      if (instruction.isInvariant)
        load.setAliasScopesAttr(invariants);
      result = load;
      continue;
    }
    LLVM::StoreOp::create(builder, loc, registers[instruction.lhs], pointer,
                          instruction.alignment,
                          /*isVolatile=*/false, instruction.isStreaming)
        .setNoaliasScopesAttr(invariants);
  }
}

std::pair<Value, Value> StepEmitter::getShare(Value total, bool isShared) {
  if (!isShared)
    return {createConstant(0), total};
  auto getStart = [&](Value index) -> Value {
    return LLVM::UDivOp::create(builder, loc,
                                LLVM::MulOp::create(builder, loc, total, index),
                                numThreads);
  };
  Value begin = getStart(thread);
  return {begin, getStart(LLVM::AddOp::create(builder, loc, thread,
                                              createConstant(1)))};
}

void StepEmitter::operator()(const plan::Copy &copy) {
  Value dest = emit(copy.dest);
  Value source = emit(copy.source);
  Value bytes = emit(copy.bytes);
  if (copy.isShared) {
    auto [begin, end] = getShare(bytes, /*isShared=*/true);
    dest = advance(dest, begin);
    source = advance(source, begin);
    bytes = LLVM::SubOp::create(builder, loc, end, begin);
  }
  LLVM::MemcpyOp::create(builder, loc, dest, source, bytes,
                         /*isVolatile=*/false);
}

void StepEmitter::operator()(const plan::Loop &loop) {
  Value trips = emit(loop.count);
  if (loop.divisor != 1)
    trips =
        LLVM::UDivOp::create(builder, loc, trips, createConstant(loop.divisor));
  auto [begin, end] = getShare(trips, loop.isShared);
  auto forOp = scf::ForOp::create(builder, loc, begin, end, createConstant(1));
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(forOp.getBody());
  locals[loop.counter] = forOp.getInductionVar();
  llvm::SaveAndRestore sharing(isReachedByAll,
                               isReachedByAll && !loop.isShared);
  emit(loop.body);
}

void StepEmitter::createIf(Value condition, function_ref<void()> emitThen,
                           function_ref<void()> emitElse) {
  auto ifOp = scf::IfOp::create(builder, loc, condition, bool(emitElse));
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(ifOp.thenBlock());
  emitThen();
  if (!emitElse)
    return;
  builder.setInsertionPointToStart(ifOp.elseBlock());
  emitElse();
}

Value StepEmitter::emit(const plan::Test &test) {
  Value lhs = emit(test.lhs);
  return LLVM::ICmpOp::create(
      builder, loc,
      test.kind == plan::Test::Equal ? ICmpPredicate::eq : ICmpPredicate::sge,
      lhs, emit(test.rhs));
}

void StepEmitter::operator()(const plan::Branch &branch) {
  createIf(
      emit(branch.test), [&] { emit(branch.ifTrue); },
      [&] { emit(branch.ifFalse); });
}

void StepEmitter::operator()(const plan::Choice &choice) {
  Value holds = emit(choice.test);
  Value ifTrue = emit(choice.ifTrue);
  Value chosen =
      LLVM::SelectOp::create(builder, loc, holds, ifTrue, emit(choice.ifFalse));
  locals[choice.result] = chosen;
}

void StepEmitter::operator()(const plan::Quotient &quotient) {
  Value dividend = emit(quotient.dividend);
  Value result =
      LLVM::UDivOp::create(builder, loc, dividend, emit(quotient.divisor));
  locals[quotient.result] = result;
}

void StepEmitter::operator()(const plan::Lookup &lookup) {
  Value table = LLVM::AddressOfOp::create(
      builder, loc, bindings.getTable(builder.getI64TensorAttr(lookup.table)));
  Value entry =
      LLVM::GEPOp::create(builder, loc, table.getType(), builder.getI64Type(),
                          table, locals.at(lookup.index));
  locals[lookup.result] =
      LLVM::LoadOp::create(builder, loc, builder.getI64Type(), entry);
}

void StepEmitter::operator()(const plan::Misalignment &misalignment) {
  Value bits = createConstant(0);
  for (const plan::Address &address : misalignment.addresses)
    bits = LLVM::OrOp::create(
        builder, loc, bits,
        LLVM::PtrToIntOp::create(builder, loc, bits.getType(), emit(address)));
  locals[misalignment.result] = LLVM::AndOp::create(
      builder, loc, bits, createConstant(misalignment.alignment - 1));
}

void StepEmitter::emit(const plan::Steps &steps) {
  for (const plan::Step &step : steps) {
    if (!isReachedByAll || plan::involvesAllThreads(step)) {
      step.visit(*this);
      continue;
    }
    Value next = LLVM::AddOp::create(builder, loc, thread, createConstant(1));
    llvm::SaveAndRestore sharing(isReachedByAll, false);
    createIf(
        LLVM::ICmpOp::create(builder, loc, ICmpPredicate::eq, next, numThreads),
        [&] { step.visit(*this); });
  }
}

void StepEmitter::emit(const plan::Sweep &sweep) {
  plan::walk<plan::Block>(sweep.steps, [&](const plan::Block &block) {
    if (!invariants &&
        llvm::any_of(block.instructions,
                     std::mem_fn(&plan::Instruction::isInvariant)))
      invariants = builder.getArrayAttr(LLVM::AliasScopeAttr::get(
          LLVM::AliasScopeDomainAttr::get(builder.getContext())));
  });
  if (ArrayRef<uint8_t> bytes = sweep.constants; !bytes.empty())
    tables = LLVM::AddressOfOp::create(
        builder, loc,
        bindings.getTable(DenseElementsAttr::get(
            RankedTensorType::get(int64_t(bytes.size()), builder.getI8Type()),
            bytes)));
  auto emitSteps = [&] {
    emit(sweep.steps);
    // Unlike others, streaming stores could become visible after the return.
    if (sweep.mayStream)
      LLVM::CallIntrinsicOp::create(builder, loc,
                                    builder.getStringAttr(cpu.streamingFence),
                                    ValueRange());
  };
  if (sweep.bytes.isConstant())
    return emitSteps();
  // The outer loops of an empty tensor may be endless.
  Value bytes = emit(sweep.bytes);
  createIf(LLVM::ICmpOp::create(builder, loc, ICmpPredicate::ne, bytes,
                                createConstant(0)),
           emitSteps);
}
