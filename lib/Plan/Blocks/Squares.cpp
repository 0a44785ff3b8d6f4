//===- Squares.cpp - Transposes rows that may lie anywhere ----------------===//

#include "Plan/Blocks/Squares.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir::kerf::plan;

namespace {
using Registers = SmallVector<Register, kLaneBytes>;

class SquareBuilder {
public:
  Registers load(ArrayRef<Address> addresses, int width);
  void store(ArrayRef<Address> addresses, ArrayRef<Register> values);
  Register concat(ArrayRef<Register> parts);

  /// Takes units in turn from each of `rows`, whose number is a power of two.
  /// Each `span` of a register does so by itself. Returns as many registers, in
  /// the order of the columns.
  Registers interleave(ArrayRef<Register> rows, int unit, int span);

  Block finish() && { return std::move(block); }

private:
  int getWidth(Register value) const { return block.instructions[value].width; }
  Instruction &access(Instruction::Kind kind, const Address &address,
                      int width);
  Register shuffle(Register lhs, Register rhs, ArrayRef<int> mask, int granule);

  Block block;
};
} // namespace

Instruction &SquareBuilder::access(Instruction::Kind kind,
                                   const Address &address, int width) {
  Address base{address.buffer, address.offset.getSymbolicPart()};
  auto known = llvm::find(block.bases, base);
  if (known == block.bases.end())
    known = block.bases.insert(known, std::move(base));
  Instruction &access = block.instructions.emplace_back();
  access.kind = kind;
  access.width = width;
  access.base = known - block.bases.begin();
  access.offset = address.offset.getConstantPart();
  return access;
}

Registers SquareBuilder::load(ArrayRef<Address> addresses, int width) {
  return llvm::map_to_vector<kLaneBytes>(
      addresses, [&](const Address &address) {
        access(Instruction::Kind::Load, address, width);
        return Register(block.instructions.size() - 1);
      });
}

void SquareBuilder::store(ArrayRef<Address> addresses,
                          ArrayRef<Register> values) {
  for (auto [address, value] : llvm::zip_equal(addresses, values))
    access(Instruction::Kind::Store, address, getWidth(value)).lhs = value;
}

Register SquareBuilder::shuffle(Register lhs, Register rhs, ArrayRef<int> mask,
                                int granule) {
  Instruction &shuffle = block.instructions.emplace_back();
  shuffle.kind = Instruction::Kind::Shuffle;
  shuffle.width = int(mask.size());
  shuffle.granule = std::min<int>(granule, sizeof(int64_t));
  shuffle.lhs = lhs;
  shuffle.rhs = rhs;
  shuffle.mask.assign(mask);
  return Register(block.instructions.size() - 1);
}

Register SquareBuilder::concat(ArrayRef<Register> parts) {
  if (parts.size() == 1)
    return parts.front();
  Register low = concat(parts.take_front(parts.size() / 2));
  Register high = concat(parts.drop_front(parts.size() / 2));
  return shuffle(low, high, llvm::to_vector(llvm::seq(2 * getWidth(low))),
                 kLaneBytes);
}

Registers SquareBuilder::interleave(ArrayRef<Register> rows, int unit,
                                    int span) {
  if (rows.size() == 1)
    return Registers(rows);
  size_t half = rows.size() / 2;
  Registers first = interleave(rows.take_front(half), unit, span);
  Registers second = interleave(rows.drop_front(half), unit, span);
  int granule = unit * int(half);
  Registers columns;
  for (auto [lhs, rhs] : llvm::zip_equal(first, second))
    for (bool isHigh : {false, true})
      columns.push_back(shuffle(
          lhs, rhs, getInterleavingMask(getWidth(lhs), granule, isHigh, span),
          granule));
  return columns;
}

Block mlir::kerf::plan::transposeLanes(ArrayRef<Address> rows,
                                       ArrayRef<Address> columns, int width) {
  SquareBuilder builder;
  builder.store(columns, builder.interleave(builder.load(rows, width),
                                            kLaneBytes, width));
  return std::move(builder).finish();
}

Block mlir::kerf::plan::transposeSquares(ArrayRef<Address> parts,
                                         ArrayRef<Address> columns, int width) {
  SquareBuilder builder;
  size_t side = columns.size();
  Registers rows;
  for (size_t row : llvm::seq(side)) {
    SmallVector<Address> own;
    for (size_t i = row; i < parts.size(); i += side)
      own.push_back(parts[i]);
    rows.push_back(builder.concat(builder.load(own, width / int(own.size()))));
  }
  builder.store(columns,
                builder.interleave(rows, kLaneBytes / int(side), kLaneBytes));
  return std::move(builder).finish();
}

Block mlir::kerf::plan::transposeIntoLanes(ArrayRef<Address> rows,
                                           const Address &dest, int width) {
  SquareBuilder builder;
  int side = int(rows.size()), numLanes = width / kLaneBytes;
  Registers columns = builder.interleave(builder.load(rows, width),
                                         kLaneBytes / side, kLaneBytes);

  // Lane `l` of register `c` now has column `l * side + c`.
  int together = std::min(side, numLanes);
  for (int first = 0; first < side; first += together)
    for (auto [i, value] : llvm::enumerate(builder.interleave(
             ArrayRef(columns).slice(first, together), kLaneBytes, width))) {
      int64_t column = int64_t(i) * numLanes / together * side + first;
      builder.store(Address{dest.buffer, dest.offset + column * kLaneBytes},
                    value);
    }
  return std::move(builder).finish();
}
