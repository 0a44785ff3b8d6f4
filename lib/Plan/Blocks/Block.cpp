//===- Block.cpp - The cost of straight-line code -------------------------===//

#include "Plan/Blocks/Block.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>
#include <set>

using namespace mlir::kerf::plan;

/// A table of bytes takes two shuffles, a test of the high bit and a blend.
static constexpr int kLookupInstructions = 4;

static bool keepsUnits(ArrayRef<int> mask, int unit) {
  for (size_t first = 0; first < mask.size(); first += unit) {
    std::optional<int> origin;
    for (auto [i, source] : llvm::enumerate(mask.slice(first, unit))) {
      if (source == kAnyByte)
        continue;
      int start = source - int(i);
      if (start % unit != 0 || origin.value_or(start) != start)
        return false;
      origin = start;
    }
  }
  return true;
}

int mlir::kerf::plan::getGranule(ArrayRef<int> mask, int limit) {
  int granule = 1;
  while (granule < limit && mask.size() % (size_t(2) * granule) == 0 &&
         keepsUnits(mask, 2 * granule))
    granule *= 2;
  return granule;
}

SmallVector<int, 64> mlir::kerf::plan::getInterleavingMask(int width, int unit,
                                                           bool isHigh,
                                                           int span) {
  SmallVector<int, 64> mask;
  for (int i = 0; i < width; ++i) {
    int inSpan = i % span;
    mask.push_back(inSpan / unit % 2 * width + i - inSpan + isHigh * span / 2 +
                   inSpan / (2 * unit) * unit + i % unit);
  }
  return mask;
}

/// Every CPU with shuffles has one instruction for this.
static bool isInterleaving(const Instruction &shuffle, int operandWidth) {
  return shuffle.mask.size() > size_t(shuffle.granule) &&
         shuffle.mask[shuffle.granule] == operandWidth + shuffle.mask.front() &&
         llvm::equal(shuffle.mask,
                     getInterleavingMask(operandWidth, shuffle.granule,
                                         shuffle.mask.front() != 0));
}

namespace {
/// What a shuffle does with its operands.
struct ShuffleTraits {
  ShuffleTraits(ArrayRef<int> mask, int operandWidth) {
    for (auto [i, source] : llvm::enumerate(mask)) {
      if (source == kAnyByte)
        continue;
      int position = source % operandWidth;
      isUsed[source / operandWidth] = true;
      isMoved[source / operandWidth] |= position != int(i);
      crossesLanes |= position / kLaneBytes != int(i) / kLaneBytes;
    }
  }

  bool isUsed[2] = {};
  bool isMoved[2] = {};
  bool crossesLanes = false;
};
} // namespace

/// Returns true if `mask` takes every `factor`-th unit of `granule` bytes.
static bool isDecimation(ArrayRef<int> mask, int granule, int factor) {
  std::optional<int> phase;
  for (auto [i, source] : llvm::enumerate(mask)) {
    if (source == kAnyByte)
      continue;
    int skew =
        source - (int(i) / granule * factor * granule + int(i) % granule);
    if (phase.value_or(skew) != skew)
      return false;
    phase = skew;
  }
  return true;
}

/// Returns the instructions that it takes to arrange one operand within lanes.
static double getLaneShuffleCost(ArrayRef<int> mask, int granule,
                                 const Cpu &cpu) {
  if (granule >= cpu.laneGranule)
    return 1;
  const Costs &costs = cpu.costs;
  if (isDecimation(mask, granule, 2))
    return costs.packHalves;
  if (isDecimation(mask, granule, 4) || isDecimation(mask, granule, -4))
    return costs.packQuarters;
  return granule == 2 ? costs.emulatedWordShuffle : costs.emulatedByteShuffle;
}

/// Returns how often `access` touches two cache lines.
static double getStraddleChance(const Instruction &access, const Block &block) {
  auto period = int64_t(std::gcd(block.bases[access.base].offset.getContent(),
                                 uint64_t(kCacheLineBytes)));
  int64_t crossings =
      (llvm::mod(access.offset, period) + access.width - 1) / period;
  return double(crossings * period) / kCacheLineBytes;
}

bool mlir::kerf::plan::isTabulated(const Conversion &conversion,
                                   const Cpu &cpu) {
  return cpu.looksUpBytes() && cpu.vectorBytes == kCacheLineBytes &&
         conversion.isExact && conversion.resultBytes == 1 &&
         conversion.operandBytes.size() == 1 &&
         conversion.operandBytes.front() == 1 &&
         conversion.numInstructions * conversion.widestBytes >
             2 * kLookupInstructions;
}

void Usage::add(const Instruction &instruction, const Block &block,
                const Cpu &cpu) {
  const Costs &costs = cpu.costs;
  if (instruction.isInvariant)
    return;
  if (const Conversion *conversion = instruction.conversion) {
    if (isTabulated(*conversion, cpu)) {
      instructions += kLookupInstructions;
      shuffles += kLookupInstructions / 2.0;
      return;
    }
    int count = instruction.width / conversion->resultBytes;
    double vectors =
        llvm::divideCeil(count * conversion->widestBytes, cpu.vectorBytes);
    instructions += vectors * conversion->numInstructions;
    int slot = conversion->operandBytes.front();
    if (!instruction.operands.empty())
      slot = block.instructions[instruction.operands.front()].width / count;
    if (std::min(conversion->resultBytes, slot) < conversion->widestBytes)
      shuffles += vectors;
    return;
  }
  if (instruction.isAccess()) {
    double straddles = getStraddleChance(instruction, block);
    double parts = llvm::divideCeil(instruction.width, cpu.vectorBytes);
    if (instruction.kind == Instruction::Kind::Load)
      loads += parts + costs.straddlingLoad * straddles;
    else
      stores += parts + costs.straddlingStore * straddles;
    instructions += parts;
    return;
  }

  int operandWidth = block.instructions[instruction.lhs].width;
  ArrayRef<int> mask = instruction.mask;
  // The operand of a conversion may span registers.
  if (instruction.width > std::max(cpu.vectorBytes, kLaneBytes))
    return;
  // Taking apart a structured load is the work of the load itself.
  if (operandWidth > cpu.vectorBytes) {
    shuffles += 1;
    return;
  }
  // Joining lanes is an insertion from memory, with no use of a shuffle unit.
  if (instruction.width > operandWidth && operandWidth >= kLaneBytes) {
    instructions +=
        instruction.rhs == instruction.lhs ? 0 : costs.laneInsertion;
    shuffles += operandWidth > kLaneBytes || cpu.vectorBytes > 32
                    ? costs.laneInsertion
                    : 0;
    return;
  }

  if (isInterleaving(instruction, operandWidth)) {
    shuffles += 1;
    instructions += 1;
    return;
  }

  ShuffleTraits traits(mask, operandWidth);
  int granule = getGranule(mask, 8);
  double moved = traits.isMoved[0] + traits.isMoved[1];
  double merges = traits.isUsed[0] && traits.isUsed[1];
  double work = moved * getLaneShuffleCost(mask, granule, cpu);
  if (traits.crossesLanes && cpu.hasTwoSourcePermute) {
    // Below dwords, drawing on two registers is split into two operations.
    work = granule < 4 ? 1 + merges : 1;
    merges = 0;
  } else if (traits.crossesLanes) {
    work = moved;
  } else if (merges != 0 && granule < cpu.laneGranule) {
    merges = costs.emulatedBlend;
  }
  shuffles += work;
  instructions += work + merges;
}

double Usage::getCycles(const Cpu &cpu) const {
  const Costs &costs = cpu.costs;
  double issue = instructions / costs.issueRate;
  return std::max({loads / costs.loadRate, stores / costs.storeRate,
                   shuffles / costs.shuffleRate, issue}) +
         costs.issueOverlap * issue;
}

double mlir::kerf::plan::estimateCycles(const Block &block, const Cpu &cpu) {
  Usage usage;
  std::set<SmallVector<int, 0>> masks;
  for (const Instruction &instruction : block.instructions) {
    usage.add(instruction, block, cpu);
    if (instruction.kind != Instruction::Kind::Shuffle ||
        instruction.isInvariant)
      continue;
    int operandWidth = block.instructions[instruction.lhs].width;
    // A lane that is also used elsewhere is inserted from a register.
    auto usesRhs = [&](const Instruction &user) {
      return user.lhs == instruction.rhs || user.rhs == instruction.rhs;
    };
    if (instruction.width > operandWidth && operandWidth >= kLaneBytes &&
        instruction.width <= cpu.vectorBytes &&
        (instruction.lhs == instruction.rhs ||
         llvm::count_if(block.instructions, usesRhs) > 1))
      usage.shuffles += 1;
    if (instruction.width > operandWidth ||
        isInterleaving(instruction, operandWidth) ||
        !masks.insert(instruction.mask).second)
      continue;
    // Masks that find no register are loaded on every use.
    ShuffleTraits traits(instruction.mask, operandWidth);
    usage.loads += masks.size() * 2 > size_t(cpu.numRegisters - 4)
                       ? traits.isMoved[0] + traits.isMoved[1]
                       : 0;
  }
  return usage.getCycles(cpu);
}
