//===- Steps.cpp - Runs steps on the names of bytes -----------------------===//

#include "Plan/Checker/Interpreter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <numeric>

using namespace mlir::kerf::plan;
using namespace mlir::kerf::plan::checker;

bool Interpreter::access(const char *verb, unsigned buffer, int64_t offset,
                         int64_t width) {
  if (offset < 0 || offset + width > getSize(buffer))
    fail("{0} {1} bytes at {2} of buffer {3}, which has {4}", verb, width,
         offset, buffer, getSize(buffer));
  return problem.empty();
}

int64_t Interpreter::readIndex(const Address &address, int bytes) {
  int64_t offset = evaluate(address.offset), value = 0;
  if (!access("fetches", address.buffer, offset, bytes))
    return 0;
  Name first = read(address.buffer, offset);
  for (int i : llvm::reverse(llvm::seq(bytes))) {
    Name name = read(address.buffer, offset + i);
    if (first >= firstNames.back())
      value = value << 8 | (name - firstNames.back());
    else if (first == kArbitrary || name != first + i ||
             !indices.contains(first))
      fail("takes byte {0} of buffer {1} for an index", offset + i,
           address.buffer);
  }
  return first >= firstNames.back() || !problem.empty() ? value
                                                        : indices.at(first);
}

void Interpreter::write(unsigned buffer, int64_t offset, Name name) {
  if (buffer == kScratch) {
    scratch[offset] = name;
    return;
  }
  if (dests[buffer].empty() || dests[buffer][offset].expected == kUndefined)
    return fail("writes byte {0} of buffer {1}, which the task leaves alone",
                offset, buffer);
  DestByte &byte = dests[buffer][offset];
  if (byte.writer != 0 && byte.writer != writer)
    fail("two threads or sweeps write byte {0} of buffer {1}", offset, buffer);
  byte.writer = writer;
  byte.isRight = name == byte.expected;
}

std::vector<Name> Interpreter::shuffle(const Instruction &shuffle,
                                       ArrayRef<std::vector<Name>> registers) {
  std::vector<Name> operands = registers[shuffle.lhs];
  llvm::append_range(operands, registers[shuffle.rhs]);
  if (getGranule(shuffle.mask, shuffle.granule) != shuffle.granule)
    fail("a shuffle splits its units of {0} bytes", shuffle.granule);
  std::vector<Name> result(shuffle.mask.size(), kUndefined);
  for (auto [i, source] : llvm::enumerate(shuffle.mask)) {
    if (source == kAnyByte)
      continue;
    // As in LLVM, a unit moves whole, and one undefined byte spoils all of it.
    ArrayRef<Name> unit = ArrayRef(operands).slice(
        source - source % shuffle.granule, shuffle.granule);
    if (!llvm::is_contained(unit, kUndefined))
      llvm::copy(unit, &result[i - i % shuffle.granule]);
  }
  return result;
}

std::vector<Name> Interpreter::convert(const Instruction &convert,
                                       ArrayRef<std::vector<Name>> registers) {
  const Conversion &conversion = *convert.conversion;
  int count = convert.width / conversion.resultBytes;
  std::vector<Name> result(convert.width, kArbitrary);
  auto inputs = llvm::zip_equal(convert.operands, conversion.operandBytes);
  for (auto [operand, bytes] : inputs) {
    if (int size = int(registers[operand].size());
        size < count * bytes || size % (count * bytes) != 0) {
      fail("converts {0} elements of an operand of {1} bytes", count,
           registers[operand].size());
      return result;
    }
  }

  for (int element : llvm::seq(count)) {
    SmallVector<Name, 2> operands;
    for (auto [operand, bytes] : inputs) {
      ArrayRef<Name> all = registers[operand];
      ArrayRef<Name> names = all.slice(element * all.size() / count, bytes);
      if (names[0] >= 0 &&
          llvm::equal(names, llvm::seq(names[0], names[0] + bytes)))
        operands.push_back(names[0]);
    }
    if (operands.size() != convert.operands.size())
      continue;
    auto first = result.begin() + element * conversion.resultBytes;
    std::iota(first, first + conversion.resultBytes,
              getResultName(conversion, operands));
  }
  return result;
}

void Interpreter::checkStore(const Instruction &store, unsigned buffer,
                             int64_t offset) {
  if (store.alignment != 1 && (buffer == kScratch || !isAddressKnown[buffer] ||
                               (offset + skew) % store.alignment != 0))
    fail("takes the offset {0} of buffer {1} for a multiple of {2}", offset,
         buffer, int(store.alignment));
  if (store.isStreaming && !isFenced)
    fail("streams to buffer {0} without a fence", buffer);
}

void Interpreter::operator()(const Block &block) {
  std::vector<std::vector<Name>> registers(block.instructions.size());
  for (auto [instruction, result] :
       llvm::zip_equal(block.instructions, registers)) {
    if (!instruction.isAccess()) {
      result = instruction.conversion ? convert(instruction, registers)
                                      : shuffle(instruction, registers);
      continue;
    }
    const Address &base = block.bases[instruction.base];
    int64_t offset = evaluate(base.offset) + instruction.offset;
    bool isLoad = instruction.kind == Instruction::Kind::Load;
    if (!isLoad)
      checkStore(instruction, base.buffer, offset);
    if (!access(isLoad ? "loads" : "stores", base.buffer, offset,
                instruction.width))
      return;
    for (int i : llvm::seq(instruction.width)) {
      if (isLoad)
        result.push_back(read(base.buffer, offset + i));
      else
        write(base.buffer, offset + i, registers[instruction.lhs][i]);
    }
  }
}

std::pair<int64_t, int64_t>
Interpreter::getShare(const Polynomial &count, int64_t divisor, bool isShared) {
  // Compiled code would take a negative count for a huge one.
  int64_t total = evaluate(count);
  if (total < 0) {
    fail("has the count {0}", total);
    return {0, 0};
  }
  total /= divisor;
  if (!isShared)
    return {0, total};
  return {total * thread / threads, total * (thread + 1) / threads};
}

void Interpreter::operator()(const Copy &copy) {
  auto [begin, end] = getShare(copy.bytes, 1, copy.isShared);
  int64_t source = evaluate(copy.source.offset) + begin;
  int64_t dest = evaluate(copy.dest.offset) + begin;
  if (begin == end ||
      !access("copies", copy.source.buffer, source, end - begin) ||
      !access("overwrites", copy.dest.buffer, dest, end - begin))
    return;
  for (int64_t i : llvm::seq(end - begin))
    write(copy.dest.buffer, dest + i, read(copy.source.buffer, source + i));
}

void Interpreter::operator()(const Loop &loop) {
  auto [begin, end] = getShare(loop.count, loop.divisor, loop.isShared);
  bool wasInsideShare = isInsideShare;
  isInsideShare |= loop.isShared;
  for (int64_t i = begin; i < end && problem.empty(); ++i) {
    symbols[loop.counter] = i;
    run(loop.body);
  }
  isInsideShare = wasInsideShare;
}

void Interpreter::operator()(const Permutation &step) {
  int64_t source = evaluate(step.source.offset);
  int64_t dest = evaluate(step.dest.offset);
  int64_t begin = evaluate(step.loadedBegin), end = evaluate(step.loadedEnd);
  int64_t stored = evaluate(step.storedBytes);
  if (begin < 0 || std::max(end, stored) > step.instruction.width)
    return fail("permutes more than {0} bytes", step.instruction.width);
  if (!access("loads", step.source.buffer, source + begin, end - begin) ||
      !access("stores", step.dest.buffer, dest, stored))
    return;

  const Permutation::Mask &mask = step.mask;
  for (int64_t i : llvm::seq(stored)) {
    int64_t pixel = i / step.instruction.granule * evaluate(mask.reciprocal) /
                    Permutation::Mask::kScale;
    int64_t inPixel = i - pixel * evaluate(mask.pixelBytes);
    int64_t index = evaluate(mask.first + mask.pixelStride * pixel +
                             mask.unitStride * (inPixel / mask.unitBytes) +
                             inPixel % mask.unitBytes);
    write(step.dest.buffer, dest + i,
          index >= begin && index < end
              ? read(step.source.buffer, source + index)
              : kArbitrary);
  }
}

void Interpreter::operator()(const Tile &tile) {
  scratch.assign(tile.scratchBytes, kArbitrary);
  run(tile.body);
  scratch.clear();
  offsets.clear();
}

void Interpreter::operator()(const Offsets &step) {
  offsets.clear();
  for (const Offsets::List &list : step.lists) {
    size_t begin = offsets.size();
    offsets.push_back(0);
    for (const auto &[count, stride, last] : list) {
      size_t end = offsets.size();
      for (int64_t i = 1; i < evaluate(count); ++i) {
        int64_t offset = evaluate(i + 1 == evaluate(count) ? last : stride * i);
        for (size_t inner = begin; inner < end; ++inner)
          offsets.push_back(offsets[inner] + offset);
      }
    }
  }
  if (offsets.size() > (scratch.empty() ? 0 : kMaxOffsets))
    fail("has no room for {0} offsets", offsets.size());
}

void Interpreter::operator()(const Offset &offset) {
  auto index = size_t(evaluate(offset.index));
  if (index >= offsets.size())
    return fail("reads offset {0} of {1}", index, offsets.size());
  symbols[offset.result] = offsets[index];
}

void Interpreter::operator()(const Branch &branch) {
  run(evaluate(branch.test) ? branch.ifTrue : branch.ifFalse);
}

void Interpreter::operator()(const Choice &choice) {
  symbols[choice.result] =
      evaluate(evaluate(choice.test) ? choice.ifTrue : choice.ifFalse);
}

void Interpreter::operator()(const Quotient &quotient) {
  uint64_t divisor = evaluate(quotient.divisor);
  if (divisor == 0)
    return fail("divides by {0}", divisor);
  symbols[quotient.result] = int64_t(evaluate(quotient.dividend) / divisor);
}

void Interpreter::operator()(const Lookup &lookup) {
  auto index = size_t(symbols[lookup.index]);
  if (index >= lookup.table.size())
    return fail("reads entry {0} of a table of {1}", index,
                lookup.table.size());
  symbols[lookup.result] = lookup.table[index];
}

void Interpreter::operator()(const Fetch &fetch) {
  symbols[fetch.result] = readIndex(fetch.address, fetch.bytes);
}

void Interpreter::operator()(const VectorLookup &lookup) {
  auto [intrinsic, width, granule, hasMaskedMoves] = lookup.instruction;
  int64_t table = evaluate(lookup.table.offset);
  int64_t dest = evaluate(lookup.dest.offset);
  if (!access("loads", lookup.table.buffer, table,
              int64_t(lookup.numRegisters) * width) ||
      !access("stores", lookup.dest.buffer, dest, width))
    return;
  for (int64_t lane : llvm::seq(lookup.getNumLanes())) {
    int64_t index =
        readIndex({lookup.indices.buffer, lookup.indices.offset + lane}, 1);
    if (index >= int64_t(lookup.numRegisters) * lookup.getNumLanes())
      return fail("looks up entry {0} in {1} registers", index,
                  lookup.numRegisters);
    for (int byte : llvm::seq(granule))
      write(lookup.dest.buffer, dest + lane * granule + byte,
            read(lookup.table.buffer, table + index * granule + byte));
  }
}

void Interpreter::operator()(const VectorGather &gather) {
  for (int64_t lane : llvm::seq(gather.numLanes)) {
    int64_t distance = lane * gather.laneStride;
    for (const auto &[address, bytes, stride] : gather.indices)
      distance +=
          stride *
          readIndex({address.buffer, address.offset + lane * bytes}, bytes);
    if (!llvm::isInt<32>(distance))
      return fail("gathers from {0} bytes away", distance);
    (*this)(Copy{
        {gather.table.buffer, gather.table.offset + distance},
        {gather.dest.buffer, gather.dest.offset + lane * gather.elementBytes},
        gather.elementBytes});
  }
}

void Interpreter::operator()(const Misalignment &misalignment) {
  int64_t bits = 0;
  for (const Address &address : misalignment.addresses) {
    isAddressKnown[address.buffer] = true;
    bits |= evaluate(address.offset + skew);
  }
  symbols[misalignment.result] = bits & (misalignment.alignment - 1);
}

void Interpreter::run(const Steps &steps) {
  for (const Step &step : steps)
    if (isInsideShare || thread == threads - 1 || involvesAllThreads(step))
      step.visit(*this);
}

void Interpreter::run(const Sweep &sweep) {
  // Compiled code skips a sweep without bytes, whose addresses mean nothing.
  if (evaluate(sweep.bytes) == 0)
    return;
  threads = sweep.threads;
  constants = sweep.constants;
  isFenced = sweep.mayStream;
  for (thread = 0; thread < threads; ++thread) {
    ++writer;
    run(sweep.steps);
  }
}
