//===- Alignment.cpp - Aligned stores at any address ----------------------===//
//
// A wide store that straddles two cache lines costs as much as two. So a long
// loop skips a few elements at run time, until its stores are aligned, and
// does one trip less. To cover the elements at both ends, its original first
// and last trip run afterwards, and write some bytes a second time.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"

#include <numeric>

using namespace mlir::kerf::plan;

/// Returns the first store of `loop`, if its stores are equally wide, lie side
/// by side, and could all be aligned.
static const Instruction *findLeadingStore(const Loop &loop) {
  const auto *block = std::get_if<Block>(&loop.body.front());
  if (!block || loop.body.size() > 1 || loop.isShared)
    return nullptr;
  auto stores = llvm::make_filter_range(
      block->instructions, [](const Instruction &instruction) {
        return instruction.kind == Instruction::Kind::Store;
      });
  const Instruction &first = *stores.begin();
  int64_t bytes = 0;
  for (const Instruction &store : stores) {
    if (store.width != first.width || store.isStreaming ||
        (store.offset - first.offset) % first.width != 0)
      return nullptr;
    bytes += store.base == first.base ? store.width : 0;
  }
  Polynomial stride =
      block->bases[first.base].offset.getCoefficient(loop.counter);
  // Narrower stores are aligned already, since malloc aligns to 16 bytes.
  return stride == bytes && first.width > kLaneBytes ? &first : nullptr;
}

/// Returns the body of `loop` for the iterations of its axis from `first` on.
static Block moveBody(const Loop &loop, const Polynomial &first) {
  Block block = std::get<Block>(loop.body.front());
  for (Address &base : block.bases) {
    Polynomial stride = base.offset.getCoefficient(loop.counter);
    base.offset += stride.divideExactly(loop.factor) * first -
                   stride * Polynomial::symbol(loop.counter);
  }
  return block;
}

/// Returns the steps that replace `loop`, if it gains from alignment.
static std::optional<Steps> align(const Loop &loop, const Costs &costs,
                                  Symbol &nextSymbol) {
  const Instruction *store = findLeadingStore(loop);
  if (!store)
    return std::nullopt;
  int64_t tripBytes = std::get<Block>(loop.body.front())
                          .bases[store->base]
                          .offset.getCoefficient(loop.counter)
                          .getConstantPart();
  int64_t stride = tripBytes / loop.factor;
  int64_t unit = std::gcd<int64_t>(stride, store->width);
  // After so many iterations, the addresses are aligned as before.
  int64_t period = store->width / unit;
  int64_t minTrips = costs.minAlignedBytes / tripBytes + 1;
  Definitions define(nextSymbol);
  Polynomial trips = define.divide(loop.count, loop.divisor);
  if (period == 1 ||
      trips.getConstant().value_or(loop.likelyMax / loop.factor) < minTrips)
    return std::nullopt;

  int64_t inverse = 1;
  while (inverse * (stride / unit) % period != 1)
    ++inverse;
  Address start = moveBody(loop, 0).bases[store->base];
  start.offset += store->offset;
  Polynomial gap = store->width - define.getMisalignment({start}, store->width);
  Polynomial skipped = define.divide(gap, unit) * inverse;
  skipped = skipped - define.divide(skipped, period) * period;
  skipped = define.choose({Test::AtLeast, trips, minTrips}, skipped, 0);
  Polynomial isSkipping = define.min(skipped, 1);

  Symbol end = define.createCounter();
  Polynomial position = Polynomial::symbol(loop.counter) * loop.factor;
  Polynomial atEnd = Polynomial::symbol(end) * (trips - 1) * loop.factor;
  return define.prependTo(
      {Loop{loop.counter,
            trips - isSkipping,
            /*divisor=*/1,
            {moveBody(loop, position + skipped)}},
       Loop{end, isSkipping * 2, /*divisor=*/1, {moveBody(loop, atEnd)}}});
}

void mlir::kerf::plan::alignStores(Steps &steps, const Costs &costs,
                                   Symbol &nextSymbol) {
  for (Step &step : std::exchange(steps, {})) {
    if (auto *branch = std::get_if<Branch>(&step)) {
      alignStores(branch->ifTrue, costs, nextSymbol);
      alignStores(branch->ifFalse, costs, nextSymbol);
    }
    if (auto *loop = std::get_if<Loop>(&step)) {
      if (std::optional<Steps> aligned = align(*loop, costs, nextSymbol)) {
        llvm::move(*aligned, std::back_inserter(steps));
        continue;
      }
      alignStores(loop->body, costs, nextSymbol);
    }
    steps.push_back(std::move(step));
  }
}
