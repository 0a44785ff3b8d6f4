//===- BlockBuilder.cpp - Appends instructions to a block -----------------===//

#include "Plan/Blocks/BlockBuilder.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf::plan;

int mlir::kerf::plan::findFirstWanted(ArrayRef<std::optional<Byte>> wanted) {
  return int(
      wanted.take_until([](const auto &byte) { return byte.has_value(); })
          .size());
}

bool mlir::kerf::plan::keepsUnits(const Wanted &wanted, int granule) {
  return llvm::all_of(llvm::seq(int(wanted.size())), [&](int i) {
    const std::optional<Byte> &lead = wanted[i - i % granule];
    return !wanted[i] || (lead && lead->base == wanted[i]->base &&
                          lead->offset + i % granule == wanted[i]->offset);
  });
}

Register BlockBuilder::getOrAppend(Instruction instruction) {
  auto fields = [](const Instruction &i) {
    return std::tie(i.kind, i.offset, i.lhs, i.rhs, i.width, i.base, i.granule,
                    i.mask, i.operands);
  };
  for (auto [index, other] : llvm::enumerate(block.instructions))
    if (fields(other) == fields(instruction))
      return Register(index);
  block.instructions.push_back(std::move(instruction));
  return Register(block.instructions.size() - 1);
}

Register BlockBuilder::load(Byte first, int width, int granule) {
  const Pattern::Region &region = pattern.regions[first.base];
  assert(region.readable.contains(first.offset, width) &&
         "load may leave its buffer");
  Instruction load;
  if (region.conversion) {
    load.kind = Instruction::Kind::Convert;
    load.conversion = region.conversion;
  }
  load.isInvariant = region.isInvariant;
  load.width = width;
  load.granule = granule;
  load.base = first.base;
  load.offset = first.offset;
  return getOrAppend(std::move(load));
}

Register BlockBuilder::shuffle(Register lhs, Register rhs, ArrayRef<int> mask,
                               int granule) {
  assert(getWidth(lhs) == getWidth(rhs) && "operands of different widths");
  auto isInPlace = [](auto entry) {
    return entry.value() == kAnyByte || entry.value() == int(entry.index());
  };
  if (int(mask.size()) == getWidth(lhs) &&
      llvm::all_of(llvm::enumerate(mask), isInPlace))
    return lhs;
  Instruction shuffle;
  shuffle.kind = Instruction::Kind::Shuffle;
  shuffle.width = int(mask.size());
  shuffle.granule = granule;
  shuffle.lhs = lhs;
  shuffle.rhs = rhs;
  shuffle.mask.assign(mask);
  shuffle.isInvariant = block.instructions[lhs].isInvariant &&
                        block.instructions[rhs].isInvariant;
  return getOrAppend(std::move(shuffle));
}

Register BlockBuilder::concat(ArrayRef<Register> parts) {
  SmallVector<Register, 8> joined(parts);
  auto last = llvm::find_if(llvm::reverse(parts),
                            [](Register part) { return part != kNoRegister; });
  llvm::replace(joined, kNoRegister, *last);
  for (size_t count = joined.size(); count > 1; count /= 2)
    for (size_t i = 0; i < count / 2; ++i)
      joined[i] =
          shuffle(joined[2 * i], joined[2 * i + 1],
                  llvm::to_vector(llvm::seq(2 * getWidth(joined[2 * i]))));
  return joined.front();
}

Register BlockBuilder::widen(Register value, int width) {
  auto mask = llvm::to_vector(llvm::seq(getWidth(value)));
  mask.resize(width, kAnyByte);
  return shuffle(value, value, mask);
}

void BlockBuilder::store(Byte first, Register value) {
  Instruction &store = block.instructions.emplace_back();
  store.kind = Instruction::Kind::Store;
  store.width = getWidth(value);
  store.base = first.base;
  store.offset = first.offset;
  store.lhs = value;
}

double BlockBuilder::rollBack(size_t size) {
  Usage usage;
  for (const Instruction &added : llvm::drop_begin(block.instructions, size))
    usage.add(added, block, cpu);
  block.instructions.resize(size);
  return usage.getCycles(cpu);
}

Block BlockBuilder::finish() && {
  std::vector<Instruction> all = std::exchange(block.instructions, {});
  std::vector<bool> isUsed(all.size());
  for (size_t i = all.size(); i-- > 0;) {
    isUsed[i] = isUsed[i] || all[i].kind == Instruction::Kind::Store;
    if (isUsed[i])
      all[i].forEachOperand([&](Register operand) { isUsed[operand] = true; });
  }
  std::vector<Register> renamed;
  for (auto [i, instruction] : llvm::enumerate(all)) {
    renamed.push_back(Register(block.instructions.size()));
    if (!isUsed[i])
      continue;
    instruction.forEachOperand(
        [&](Register &operand) { operand = renamed[operand]; });
    block.instructions.push_back(std::move(instruction));
  }
  return std::move(block);
}
