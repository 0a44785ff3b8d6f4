//===- BlockBuilder.cpp - Appends instructions to a block -----------------===//

#include "Plan/BlockBuilder.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf::plan;

namespace {
/// Lists the bytes of moves.
struct Speller {
  Byte locate(const Address &address) {
    Address base{address.buffer, address.offset.getSymbolicPart()};
    auto it = llvm::find(pattern.bases, base);
    if (it == pattern.bases.end()) {
      it = pattern.bases.insert(it, base);
      pattern.needed.emplace_back();
      pattern.readable.emplace_back();
    }
    return {unsigned(it - pattern.bases.begin()),
            address.offset.getConstantPart()};
  }

  void spell(const Move &move, ArrayRef<Axis> axes, Byte source, Byte dest) {
    if (axes.empty()) {
      pattern.needed[source.base].include(source.offset, source.offset);
      pattern.readable[source.base].include(source.offset - move.slackBefore,
                                            source.offset + move.slackAfter);
      copies.emplace_back(dest, source);
      return;
    }
    const Axis &axis = axes.front();
    for (int64_t i : llvm::seq(axis.count.getConstantPart()))
      spell(move, axes.drop_front(),
            {source.base,
             source.offset + i * axis.sourceStride.getConstantPart()},
            {dest.base, dest.offset + i * axis.destStride.getConstantPart()});
  }

  void spell(const Move &move) {
    if (llvm::all_of(move.axes, std::mem_fn(&Axis::isConstant))) {
      Byte source = locate(move.source);
      return spell(move, move.axes, source, locate(move.dest));
    }
    // Each step of unknown length leads to a base of its own.
    for (int64_t i : llvm::seq(move.axes.front().count.getConstantPart()))
      spell(move.at(i));
  }

  Pattern &pattern;
  /// Destinations with their sources.
  std::vector<std::pair<Byte, Byte>> copies;
};
} // namespace

Pattern::Pattern(ArrayRef<Move> moves) {
  Speller speller{*this, {}};
  for (const Move &move : moves)
    speller.spell(move);
  llvm::sort(speller.copies, [](const auto &a, const auto &b) {
    return std::tie(a.first.base, a.first.offset) <
           std::tie(b.first.base, b.first.offset);
  });
  for (auto [dest, source] : speller.copies) {
    if (runs.empty() || runs.back().dest.base != dest.base ||
        runs.back().dest.offset + int64_t(runs.back().sources.size()) !=
            dest.offset)
      runs.push_back({dest, {}});
    runs.back().sources.push_back(source);
  }
}

Register BlockBuilder::getOrAppend(Instruction instruction) {
  auto fields = [](const Instruction &i) {
    return std::tie(i.kind, i.offset, i.lhs, i.rhs, i.width, i.base, i.granule,
                    i.mask);
  };
  for (auto [index, other] : llvm::enumerate(block.instructions))
    if (fields(other) == fields(instruction))
      return Register(index);
  block.instructions.push_back(std::move(instruction));
  return Register(block.instructions.size() - 1);
}

Register BlockBuilder::load(Byte first, int width, int granule) {
  assert(pattern.readable[first.base].contains(first.offset, width) &&
         "load may leave its buffer");
  Instruction load;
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
  return getOrAppend(std::move(shuffle));
}

Register BlockBuilder::concat(Register lhs, Register rhs) {
  return shuffle(lhs, rhs, llvm::to_vector(llvm::seq(2 * getWidth(lhs))));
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
    usage.add(added, block, target);
  block.instructions.resize(size);
  return usage.getCycles(target);
}
