//===- Pattern.cpp - The bytes that a block has to move -------------------===//

#include "Plan/Blocks/Pattern.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf::plan;

namespace {
class Speller {
public:
  Speller(Pattern::Results results, std::optional<Symbol> counter)
      : results(results), counter(counter) {}

  void spell(const Move &move);
  std::optional<Pattern> finish() &&;

private:
  /// The first bytes of the sources.
  using Operands = SmallVector<Byte, 2>;

  unsigned getBase(Address base, const Conversion *conversion = nullptr);
  Byte locate(const Address &address);
  void need(Byte first, int bytes, int64_t slackBefore, int64_t slackAfter);
  void convert(const Move &move, const Operands &operands, Byte dest);
  void spell(const Move &move, ArrayRef<Axis> axes, Operands operands,
             Byte dest);

  Pattern::Results results;
  std::optional<Symbol> counter;
  Pattern pattern;
  /// Destinations with their sources.
  std::vector<std::pair<Byte, Byte>> copies;
  bool hasClash = false;
};
} // namespace

unsigned Speller::getBase(Address base, const Conversion *conversion) {
  for (auto [i, other] : llvm::enumerate(pattern.bases))
    if (other == base && pattern.regions[i].conversion == conversion)
      return i;

  // Symbols are numbered as they are made, so those below the loop's counter do
  // not change in the loop.
  auto isOlder = [&](const Polynomial::Monomial &monomial) {
    return monomial.symbols.back() < *counter;
  };
  Pattern::Region &region = pattern.regions.emplace_back();
  region.conversion = conversion;
  region.isInvariant = counter && !conversion && base.buffer != kScratch &&
                       llvm::all_of(base.offset.getMonomials(), isOlder);
  pattern.bases.push_back(std::move(base));
  return pattern.bases.size() - 1;
}

Byte Speller::locate(const Address &address) {
  return {getBase({address.buffer, address.offset.getSymbolicPart()}),
          address.offset.getConstantPart()};
}

static bool isNear(const Span &a, const Span &b) {
  return a.begin < b.end + kLaneBytes && b.begin < a.end + kLaneBytes;
}

void Speller::need(Byte first, int bytes, int64_t slackBefore,
                   int64_t slackAfter) {
  Pattern::Region &region = pattern.regions[first.base];
  int64_t last = first.offset + bytes - 1;
  region.needed.include(first.offset, last);
  region.readable.include(first.offset - slackBefore, last + slackAfter);
  if (region.stretches.empty() ||
      !isNear(region.stretches.back(), {first.offset, last + 1}))
    region.stretches.emplace_back();
  region.stretches.back().include(first.offset, last);
}

void Speller::convert(const Move &move, const Operands &operands, Byte dest) {
  int bytes = move.getBytesWritten();
  Byte result = dest;
  if (results == Pattern::Results::LikeSource)
    result = {operands.front().base,
              operands.front().offset / move.getBytesRead(0) * bytes};
  result.base = getBase(pattern.bases[result.base], move.conversion);
  hasClash |= pattern.regions[result.base]
                  .operands.try_emplace(result.offset, operands)
                  .first->second != operands;
  // A load may take results beside the needed ones, since a conversion can
  // compute those from any operands.
  need(result, bytes, kCacheLineBytes, kCacheLineBytes);
  for (int i : llvm::seq(bytes))
    copies.push_back(
        {{dest.base, dest.offset + i}, {result.base, result.offset + i}});
}

void Speller::spell(const Move &move, ArrayRef<Axis> axes, Operands operands,
                    Byte dest) {
  const Axis *axis = axes.empty() ? nullptr : &axes.front();
  int64_t count = axis ? axis->count.getConstantPart() : 1;
  for (int64_t n = 0; n < count; ++n) {
    if (axes.size() > 1) {
      spell(move, axes.drop_front(), operands, dest);
    } else {
      for (auto [i, first] : llvm::enumerate(operands))
        need(first, move.getBytesRead(i), move.getSource(i).slackBefore,
             move.getSource(i).slackAfter);
      if (move.conversion)
        convert(move, operands, dest);
      else
        copies.emplace_back(dest, operands.front());
    }
    if (!axis)
      return;
    for (auto [i, first] : llvm::enumerate(operands))
      first.offset += axis->getStride(i).getConstantPart();
    dest.offset += axis->destStride.getConstantPart();
  }
}

void Speller::spell(const Move &move) {
  if (!llvm::all_of(move.axes, std::mem_fn(&Axis::isConstant))) {
    // Each step of unknown length leads to a base of its own.
    for (int64_t i : llvm::seq(move.axes.front().count.getConstantPart()))
      spell(move.at(i));
    return;
  }
  Operands operands;
  for (size_t i : llvm::seq(move.getNumSources()))
    operands.push_back(locate(move.getSource(i)));
  spell(move, move.axes, operands, locate(move.dest));
}

static void mergeStretches(std::vector<Span> &stretches) {
  llvm::sort(stretches,
             [](const Span &a, const Span &b) { return a.begin < b.begin; });
  for (const Span &next : std::exchange(stretches, {})) {
    if (stretches.empty() || !isNear(stretches.back(), next))
      stretches.emplace_back();
    stretches.back().include(next.begin, next.end - 1);
  }
}

std::optional<Pattern> Speller::finish() && {
  if (hasClash)
    return std::nullopt;
  for (Pattern::Region &region : pattern.regions)
    mergeStretches(region.stretches);

  llvm::sort(copies, [](const auto &a, const auto &b) {
    return std::tie(a.first.base, a.first.offset) <
           std::tie(b.first.base, b.first.offset);
  });
  std::vector<Pattern::Run> &runs = pattern.runs;
  for (auto [dest, source] : copies) {
    if (runs.empty() || runs.back().dest.base != dest.base ||
        runs.back().dest.offset + int64_t(runs.back().sources.size()) !=
            dest.offset)
      runs.push_back({dest, {}});
    runs.back().sources.push_back(source);
  }
  return std::move(pattern);
}

std::optional<Pattern> Pattern::spell(ArrayRef<Move> moves, Results results,
                                      std::optional<Symbol> counter) {
  Speller speller(results, counter);
  for (const Move &move : moves)
    speller.spell(move);
  return std::move(speller).finish();
}
