//===- Interleaving.cpp - Transposes rows in registers --------------------===//
//
// Interleaving two registers pairs up their columns, of which half fit in the
// result. After log2(n) rounds, a register has whole columns of n rows. Each
// column is built on its own, but the builder shares what they have in common,
// so n columns take n log2(n) shuffles together.
//
// No round crosses a lane. Instead, the lanes of a wide register are loaded
// from different rows, which takes no shuffle.
//
// An element of 3, 5, 6 or 7 bytes, such as a pixel, is padded to 4 or 8 on the
// way.
//
//===----------------------------------------------------------------------===//

#include "Plan/Blocks/Filling.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace mlir::kerf::plan;

namespace {
class Network {
public:
  /// If `oddBytes` is not 0, `wanted` has padded elements of that size.
  Network(BlockBuilder &builder, const Wanted &wanted, int oddBytes = 0)
      : builder(builder), wanted(wanted), oddBytes(oddBytes),
        laneWidth(std::min(int(wanted.size()), kLaneBytes)),
        numLanes(int(wanted.size()) / laneWidth) {}

  std::optional<Register> build();

private:
  const Pattern::Region &getRegion(Byte byte) const {
    return builder.getPattern().regions[byte.base];
  }
  const std::optional<Byte> &getUnit(int lane, int index) const {
    return wanted[lane * laneWidth + index * unit];
  }
  bool hasPeriod(int period) const;
  Register loadLane(Byte first);
  Register loadRow(int row);
  Register interleave(int firstRow, int count);
  /// Takes a distance in a register to one in memory.
  int unpad(int bytes) const {
    return oddBytes ? bytes * oddBytes / unit : bytes;
  }

  BlockBuilder &builder;
  const Wanted &wanted;
  int oddBytes;
  int laneWidth;
  int numLanes;
  /// The bytes that stay together.
  int unit = 1;
  int numRows = 1;
  /// Where the first wanted unit of a row is in the lane that is loaded for it.
  int column = 0;
};
} // namespace

/// Returns true if each unit is followed in its row by the one `period` later.
bool Network::hasPeriod(int period) const {
  for (int lane : llvm::seq(numLanes)) {
    for (int i : llvm::seq(period, laneWidth / unit)) {
      const std::optional<Byte> &first = getUnit(lane, i % period);
      const std::optional<Byte> &later = getUnit(lane, i);
      if (later &&
          !(first && *later == Byte{first->base,
                                    first->offset + unpad(i / period * unit)}))
        return false;
    }
  }
  return true;
}

/// Returns a lane of the bytes from `first` on, as far as they can be read.
Register Network::loadLane(Byte first) {
  const Span &readable = getRegion(first).readable;
  int width = kLaneBytes;
  while (width > readable.size())
    width /= 2;
  auto loadAt = [&](int64_t start) {
    start = std::clamp(start, readable.begin, readable.end - width);
    return std::pair(
        builder.widen(builder.load({first.base, start}, width), kLaneBytes),
        int(start - first.offset));
  };

  // At the end of a buffer, the bytes are shifted into place. Less than a lane
  // may take two loads.
  auto [low, lowStart] = loadAt(first.offset);
  auto [high, highStart] = loadAt(first.offset + kLaneBytes - width);
  // An undefined byte would spoil those that it is interleaved with.
  SmallVector<int, kLaneBytes> mask(kLaneBytes, 0);
  for (auto [i, source] : llvm::enumerate(mask)) {
    if (int place = int(i) - lowStart; place >= 0 && place < width)
      source = place;
    else if (place = int(i) - highStart; place >= 0 && place < width)
      source = kLaneBytes + place;
  }
  return builder.shuffle(low, high, mask);
}

/// Returns a register with that row of each lane, if any is wanted.
Register Network::loadRow(int row) {
  SmallVector<Register, 4> lanes(numLanes, kNoRegister);
  for (auto [index, lane] : llvm::enumerate(lanes))
    if (const std::optional<Byte> &byte = getUnit(int(index), row))
      lane = loadLane({byte->base, byte->offset - unpad(column)});
  if (llvm::count(lanes, kNoRegister) == numLanes)
    return kNoRegister;

  Register joined = builder.concat(lanes);
  SmallVector<int, 64> padding;
  for (int i : llvm::seq(builder.getWidth(joined)))
    padding.push_back(i - i % kLaneBytes + unpad(i % kLaneBytes - i % unit) +
                      i % unit);
  return builder.shuffle(joined, joined, padding);
}

/// Returns `count` rows, interleaved in the part that has the wanted column.
Register Network::interleave(int firstRow, int count) {
  if (count == 1)
    return loadRow(firstRow);

  int half = count / 2;
  Register lhs = interleave(firstRow, half);
  Register rhs = interleave(firstRow + half, half);
  if (lhs == kNoRegister && rhs == kNoRegister)
    return kNoRegister;
  lhs = lhs == kNoRegister ? rhs : lhs;
  rhs = rhs == kNoRegister ? lhs : rhs;

  // With both halves made at once, the operands need their registers no longer.
  Register halves[2];
  for (bool isHigh : {false, true})
    halves[isHigh] = builder.shuffle(
        lhs, rhs,
        getInterleavingMask(builder.getWidth(lhs), unit * half, isHigh),
        unit * half);
  return halves[column * half % kLaneBytes >= kLaneBytes / 2];
}

std::optional<Register> Network::build() {
  if (oddBytes)
    unit = getPaddedBytes(oddBytes);
  while (!oddBytes && 2 * unit < laneWidth && keepsUnits(wanted, 2 * unit))
    unit *= 2;
  if (2 * unit > laneWidth ||
      (laneWidth > unit && keepsUnits(wanted, laneWidth)))
    return std::nullopt;
  for (numRows = 2; !hasPeriod(numRows);)
    numRows *= 2;

  // Neighbouring columns have to agree on where their loads begin.
  Byte lead = *wanted[findFirstWanted(wanted)];
  const Span &stretch =
      *llvm::partition_point(getRegion(lead).stretches, [&](const Span &span) {
        return span.end <= lead.offset;
      });
  column = int(llvm::mod(lead.offset - stretch.begin, unpad(kLaneBytes))) *
           kLaneBytes / unpad(kLaneBytes);
  column -= column % (laneWidth / numRows);

  Register value = interleave(0, numRows);
  if (laneWidth == kLaneBytes)
    return value;
  int first = column * numRows % kLaneBytes;
  return builder.shuffle(value, value,
                         llvm::to_vector(llvm::seq(first, first + laneWidth)));
}

int mlir::kerf::plan::getOddBytes(const Wanted &wanted) {
  auto follows = [&](size_t i, size_t first) {
    return wanted[i] == Byte{wanted[first]->base,
                             wanted[first]->offset + int64_t(i - first)};
  };
  size_t bytes = 0;
  while (bytes < wanted.size() && wanted.front() && follows(bytes, 0))
    ++bytes;
  if (bytes > sizeof(int64_t) || bytes == 0 || llvm::has_single_bit(bytes))
    return 0;
  for (size_t i : llvm::seq(wanted.size()))
    if (size_t first = i - i % bytes;
        wanted[i] && !(wanted[first] && follows(i, first)))
      return 0;
  return int(bytes);
}

/// Drops the padding within each lane, and then closes the gaps between lanes.
static Register removePadding(BlockBuilder &builder, Register value,
                              int bytes) {
  int unit = getPaddedBytes(bytes), width = builder.getWidth(value);
  int packed = kLaneBytes / unit * bytes;
  SmallVector<int, 64> packing, joining;
  for (int i : llvm::seq(width)) {
    int inLane = i % kLaneBytes % packed;
    packing.push_back(i - i % kLaneBytes + inLane / bytes * unit +
                      inLane % bytes);
    joining.push_back(i < width / unit * bytes
                          ? i / packed * kLaneBytes + i % packed
                          : kAnyByte);
  }
  value = builder.shuffle(value, value, packing);
  return builder.shuffle(value, value, joining, std::gcd(packed, 4));
}

std::optional<Register> mlir::kerf::plan::interleaveRows(BlockBuilder &builder,
                                                         const Wanted &wanted) {
  int bytes = getOddBytes(wanted);
  int unit = getPaddedBytes(bytes);
  size_t length = wanted.size() / unit * bytes;
  // On some CPUs, only whole dwords can leave their lane.
  bool canJoin =
      wanted.size() == kLaneBytes ||
      kLaneBytes / unit * bytes % std::max(builder.getCpu().crossGranule, 1) ==
          0;
  if (bytes == 0 || wanted.size() < kLaneBytes || wanted[length] || !canJoin)
    return Network(builder, wanted).build();

  Wanted padded;
  for (size_t first = 0; first < length; first += bytes) {
    llvm::append_range(padded, ArrayRef(wanted).slice(first, bytes));
    padded.append(unit - bytes, std::nullopt);
  }
  std::optional<Register> value = Network(builder, padded, bytes).build();
  return value ? std::optional(removePadding(builder, *value, bytes)) : value;
}
