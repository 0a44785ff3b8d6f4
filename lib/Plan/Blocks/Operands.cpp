//===- Operands.cpp - Gathers the operands of conversions -----------------===//

#include "Plan/Blocks/Filling.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf::plan;

/// Returns a register with one operand of each result of `convert`.
static Register gatherOperand(BlockBuilder &builder, const Instruction &convert,
                              size_t operand, LoadPlacement placement,
                              Slots slots) {
  const Pattern::Region &region = builder.getPattern().regions[convert.base];
  int resultBytes = convert.conversion->resultBytes;
  int operandBytes = convert.conversion->operandBytes[operand];

  int slot = operandBytes;
  if (operand == 0 && slots == Slots::Extended)
    slot = std::max(slot, convert.conversion->extendedBytes);

  Wanted all;
  for (int place = 0; place < convert.width; place += resultBytes) {
    auto result = region.operands.find(convert.offset + place);
    for (int i : llvm::seq(operandBytes)) {
      std::optional<Byte> &byte = all.emplace_back();
      if (result != region.operands.end())
        byte = {result->second[operand].base,
                result->second[operand].offset + i};
    }
    all.append(slot - operandBytes, std::nullopt);
  }

  SmallVector<Register> parts;
  for (ArrayRef rest(all); !rest.empty();) {
    Wanted part(rest.take_front(builder.getCpu().vectorBytes));
    rest = rest.drop_front(part.size());
    parts.push_back(findFirstWanted(part) == int(part.size())
                        ? kNoRegister
                        : fillRegister(builder, part, placement));
  }
  return builder.concat(parts);
}

/// Loads and stores are planned in bytes, so they may cut through a result.
static bool convertsPartOfElement(const Instruction &instruction) {
  const Conversion *conversion = instruction.conversion;
  return conversion && (instruction.offset % conversion->resultBytes != 0 ||
                        instruction.width % conversion->resultBytes != 0);
}

std::optional<Block>
mlir::kerf::plan::gatherOperands(Block block, const Pattern &pattern,
                                 const Cpu &cpu, LoadPlacement placement,
                                 Slots slots, size_t limit) {
  if (llvm::none_of(block.instructions, std::mem_fn(&Instruction::conversion)))
    return block;
  if (llvm::any_of(block.instructions, convertsPartOfElement))
    return std::nullopt;

  BlockBuilder builder(pattern, cpu);
  std::vector<Register> renamed;
  for (Instruction &instruction : block.instructions) {
    instruction.forEachOperand(
        [&](Register &operand) { operand = renamed[operand]; });
    if (const Conversion *conversion = instruction.conversion)
      for (size_t operand : llvm::seq(conversion->operandBytes.size()))
        instruction.operands.push_back(
            gatherOperand(builder, instruction, operand, placement, slots));
    renamed.push_back(builder.getOrAppend(std::move(instruction)));
    if (builder.getSize() > limit)
      return std::nullopt;
  }
  return std::move(builder).finish();
}
