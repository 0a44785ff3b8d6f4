//===- Filling.cpp - Fills a register from memory -------------------------===//
//
// Each method covers the wanted bytes with loads and then merges those. They
// differ in how far a byte may travel between its load and its place.
//
//===----------------------------------------------------------------------===//

#include "Plan/Blocks/Filling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf::plan;

namespace {
/// A register, and for each wanted byte its place there, or `kAnyByte`.
struct Supply {
  Register value;
  SmallVector<int, 64> places;
};
using Supplies = SmallVector<Supply, 4>;

/// The loads that may serve a wanted byte.
struct Reach {
  int loadWidth;
  /// Whether the byte has to be loaded into the lane where it is wanted.
  bool keepsLane = false;
  /// The byte keeps its place within a unit of this size.
  int granule = 1;
};

class Filler {
public:
  Filler(BlockBuilder &builder, const Wanted &wanted, LoadPlacement placement)
      : builder(builder), pattern(builder.getPattern()), cpu(builder.getCpu()),
        wanted(wanted), placement(placement), width(int(wanted.size())) {}

  std::optional<Register> byLaneLoads();
  std::optional<Register> byFullLoads();
  std::optional<Register> byPermutes();
  std::optional<Register> byPacking();
  std::optional<Register> byStructuredLoad();

private:
  int64_t snapToGrid(Byte byte, int64_t key, int reach, int loadWidth) const;
  std::optional<Supplies> cover(int first, int count, Reach reach);
  Register merge(Supplies supplies, int granule = 1);

  BlockBuilder &builder;
  const Pattern &pattern;
  const Cpu &cpu;
  const Wanted &wanted;
  LoadPlacement placement;
  int width;
};
} // namespace

/// Returns the last grid line at or before `key`. The grid is the best aligned
/// of those that cover the needed bytes with the fewest readable loads.
int64_t Filler::snapToGrid(Byte byte, int64_t key, int reach,
                           int loadWidth) const {
  const Span &needed = pattern.regions[byte.base].needed;
  const Span &readable = pattern.regions[byte.base].readable;
  auto covered = int64_t(llvm::alignTo(needed.size(), loadWidth));
  int64_t earliest = std::max(needed.end - covered, readable.begin);
  int64_t anchor = std::min(needed.begin, readable.end - covered);
  if (anchor < earliest)
    anchor = needed.begin;
  else
    for (int unit = 2; unit <= loadWidth; unit *= 2)
      if (int64_t lower = anchor - llvm::mod(anchor, unit); lower >= earliest)
        anchor = lower;
  return key - llvm::mod(key - anchor, reach);
}

/// Loads the wanted bytes [first, first + count), lowest address first.
std::optional<Supplies> Filler::cover(int first, int count, Reach reach) {
  // A byte's key is the last address at which a load may begin to serve it. The
  // load may begin up to `range - 1` bytes earlier.
  auto getKey = [&](int i) {
    return wanted[i]->offset - (reach.keepsLane ? i - i % kLaneBytes : 0);
  };
  SmallVector<int, 64> open;
  for (int i : llvm::seq(first, first + count))
    if (wanted[i])
      open.push_back(i);
  llvm::sort(open, [&](int a, int b) {
    return std::pair(wanted[a]->base, getKey(a)) <
           std::pair(wanted[b]->base, getKey(b));
  });

  Supplies supplies;
  while (!open.empty()) {
    int lead = open.front();
    Byte byte = *wanted[lead];
    const Span &readable = pattern.regions[byte.base].readable;
    int loadWidth = reach.loadWidth;
    // To widen a short load costs nothing if it is done only once.
    if (readable.size() < loadWidth && loadWidth > kLaneBytes &&
        (reach.keepsLane || !pattern.regions[byte.base].isInvariant))
      return std::nullopt;
    while (loadWidth > readable.size())
      loadWidth /= 2;
    int range = reach.keepsLane ? kLaneBytes : loadWidth;

    int64_t start = placement != LoadPlacement::Tight
                        ? snapToGrid(byte, getKey(lead), range, loadWidth)
                        : getKey(lead);
    start = std::clamp(start, readable.begin, readable.end - loadWidth);
    start -= llvm::mod(start - byte.offset + lead, reach.granule);
    if (start < readable.begin)
      start += reach.granule;
    auto isServed = [&](int i) {
      int64_t unitStart = getKey(i) - i % reach.granule - start;
      return wanted[i]->base == byte.base && unitStart >= 0 &&
             unitStart + reach.granule <= range &&
             unitStart % reach.granule == 0;
    };
    if (!isServed(lead) || !readable.contains(start, loadWidth))
      return std::nullopt;

    Supply &supply = supplies.emplace_back();
    supply.value = builder.widen(builder.load({byte.base, start}, loadWidth),
                                 reach.loadWidth);
    supply.places.assign(width, kAnyByte);
    llvm::erase_if(open, [&](int i) {
      if (isServed(i))
        supply.places[i] = int(wanted[i]->offset - start);
      return supply.places[i] != kAnyByte;
    });
  }
  return supplies;
}

/// Merges the supplies in pairs, until one has every byte in its place.
Register Filler::merge(Supplies supplies, int granule) {
  do {
    Supplies merged;
    for (size_t i = 0; i < supplies.size(); i += 2) {
      const Supply &lhs = supplies[i];
      const Supply &rhs = supplies[std::min(i + 1, supplies.size() - 1)];
      SmallVector<int, 64> mask = lhs.places;
      Supply &pair = merged.emplace_back(Supply{kNoRegister, lhs.places});
      for (int place : llvm::seq(width)) {
        if (mask[place] == kAnyByte && rhs.places[place] != kAnyByte)
          mask[place] = builder.getWidth(lhs.value) + rhs.places[place];
        pair.places[place] = mask[place] == kAnyByte ? kAnyByte : place;
      }
      pair.value = builder.shuffle(lhs.value, rhs.value, mask, granule);
    }
    supplies = std::move(merged);
  } while (supplies.size() > 1);
  return supplies.front().value;
}

/// Loads for each lane apart, and joins the loads before it shuffles them.
std::optional<Register> Filler::byLaneLoads() {
  int laneWidth = std::min(width, kLaneBytes);
  SmallVector<Supplies, 4> lanes;
  size_t depth = 0;
  for (int first = 0; first < width; first += laneWidth) {
    std::optional<Supplies> lane = cover(first, laneWidth, {kLaneBytes});
    if (!lane)
      return std::nullopt;
    depth = std::max(depth, lane->size());
    lanes.push_back(std::move(*lane));
  }

  Supplies joined(depth);
  for (auto [level, supply] : llvm::enumerate(joined)) {
    supply.places.assign(width, kAnyByte);
    SmallVector<Register, 4> parts(lanes.size(), kNoRegister);
    for (auto [index, lane] : llvm::enumerate(lanes)) {
      if (level >= lane.size())
        continue;
      parts[index] = lane[level].value;
      for (auto [place, inLane] : llvm::zip(supply.places, lane[level].places))
        if (inLane != kAnyByte)
          place = int(index) * kLaneBytes + inLane;
    }
    supply.value = builder.concat(parts);
  }
  return merge(std::move(joined));
}

/// Loads whole registers such that no byte has to leave its lane.
std::optional<Register> Filler::byFullLoads() {
  if (width <= kLaneBytes)
    return std::nullopt;
  std::optional<Supplies> supplies = cover(0, width, {width, true});
  return supplies ? std::optional(merge(std::move(*supplies))) : std::nullopt;
}

/// Loads whole registers, and permutes units across their lanes.
std::optional<Register> Filler::byPermutes() {
  if (width <= kLaneBytes || cpu.crossGranule == 0 ||
      !keepsUnits(wanted, cpu.crossGranule))
    return std::nullopt;
  int granule = keepsUnits(wanted, 4) ? 4 : cpu.crossGranule;
  std::optional<Supplies> supplies = cover(0, width, {width, false, granule});
  if (!supplies)
    return std::nullopt;
  return merge(std::move(*supplies), granule);
}

/// Loads whole registers, assembles each dword in the lane that has its bytes,
/// and then permutes the dwords into place.
std::optional<Register> Filler::byPacking() {
  constexpr int kDword = 4;
  if (width <= kLaneBytes || cpu.crossGranule == 0)
    return std::nullopt;
  std::optional<Supplies> supplies = cover(0, width, {width});
  if (!supplies)
    return std::nullopt;

  Supplies packed = *supplies;
  for (Supply &supply : packed)
    supply.places.assign(width, kAnyByte);
  SmallVector<int, 4> laneFill(width / kLaneBytes, 0);
  SmallVector<int, 64> permutation(width, kAnyByte);
  for (int dword = 0; dword < width; dword += kDword) {
    int lead = findFirstWanted(ArrayRef(wanted).slice(dword, kDword));
    if (lead == kDword)
      continue;
    std::optional<int> lane;
    for (int i : llvm::seq(kDword)) {
      // An undefined byte would spoil its whole dword, so repeat the first.
      int from = wanted[dword + i] ? dword + i : dword + lead;
      auto *owner = llvm::find_if(*supplies, [&](const Supply &supply) {
        return supply.places[from] != kAnyByte;
      });
      int place = owner->places[from];
      if (lane.value_or(place / kLaneBytes) != place / kLaneBytes)
        return std::nullopt;
      lane = place / kLaneBytes;
      if (laneFill[*lane] == kLaneBytes)
        return std::nullopt;
      int slot = *lane * kLaneBytes + laneFill[*lane]++;
      packed[owner - supplies->begin()].places[slot] = place;
      permutation[dword + i] = slot;
    }
  }
  Register assembled = merge(std::move(packed));
  return builder.shuffle(assembled, assembled, permutation, kDword);
}

/// Takes every second, third or fourth element of one long load.
std::optional<Register> Filler::byStructuredLoad() {
  auto isInMemory = [&](const std::optional<Byte> &byte) {
    return byte && !pattern.regions[byte->base].conversion;
  };
  if (!cpu.hasStructuredLoads || width != kLaneBytes ||
      !llvm::all_of(wanted, isInMemory))
    return std::nullopt;
  int granule = 1;
  while (granule < 8 && keepsUnits(wanted, 2 * granule))
    granule *= 2;
  Byte lead = *wanted.front();
  int64_t stride = wanted[granule]->offset - lead.offset;
  if (stride % granule != 0 || stride < 2 * granule || stride > 4 * granule)
    return std::nullopt;

  // Registers that take other fields of the same structures share this load if
  // all begin it at a structure's first field.
  int loadWidth = int(stride) / granule * kLaneBytes;
  const Span &readable = pattern.regions[lead.base].readable;
  int64_t start =
      lead.offset -
      (lead.offset - pattern.regions[lead.base].needed.begin) % stride;
  while (start + loadWidth > readable.end)
    start -= granule;
  int64_t phase = lead.offset - start;
  if (start < readable.begin || phase >= stride || phase % granule != 0)
    return std::nullopt;
  SmallVector<int, 16> mask;
  for (auto [i, byte] : llvm::enumerate(wanted)) {
    mask.push_back(int(phase + i / granule * stride + i % granule));
    if (byte->base != lead.base || byte->offset != start + mask.back())
      return std::nullopt;
  }
  Register structures = builder.load({lead.base, start}, loadWidth, granule);
  return builder.shuffle(structures, structures, mask, granule);
}

std::optional<Register> mlir::kerf::plan::loadDirectly(BlockBuilder &builder,
                                                       const Wanted &wanted) {
  int lead = findFirstWanted(wanted);
  Byte first{wanted[lead]->base, wanted[lead]->offset - lead};
  for (auto [i, byte] : llvm::enumerate(wanted))
    if (byte &&
        (byte->base != first.base || byte->offset != first.offset + int64_t(i)))
      return std::nullopt;
  auto width = int(wanted.size());
  if (!builder.getPattern().regions[first.base].readable.contains(first.offset,
                                                                  width))
    return std::nullopt;
  return builder.load(first, width);
}

Register mlir::kerf::plan::fillRegister(BlockBuilder &builder,
                                        const Wanted &wanted,
                                        LoadPlacement placement) {
  if (std::optional<Register> value = loadDirectly(builder, wanted))
    return *value;

  if (placement == LoadPlacement::Columns)
    if (std::optional<Register> value = interleaveRows(builder, wanted))
      return *value;

  Filler filler(builder, wanted, placement);
  auto best = &Filler::byLaneLoads;
  double bestCycles = std::numeric_limits<double>::infinity();
  for (auto method :
       {&Filler::byStructuredLoad, &Filler::byPermutes, &Filler::byFullLoads,
        &Filler::byPacking, &Filler::byLaneLoads}) {
    size_t size = builder.getSize();
    bool works = (filler.*method)().has_value();
    double cycles = builder.rollBack(size);
    if (works && cycles < bestCycles)
      std::tie(best, bestCycles) = std::pair(method, cycles);
  }
  return *(filler.*best)();
}
