//===- RunTimeMerge.cpp - Merges axes whose strides are unknown -----------===//

#include "Plan/RunTimeMerge.h"
#include "llvm/ADT/STLExtras.h"

#include <numeric>

using namespace mlir::kerf::plan;

Steps mlir::kerf::plan::mergeAtRunTime(Move &move, Symbol &nextSymbol) {
  Steps steps;
  auto choose = [&](const Polynomial &lhs, const Polynomial &rhs,
                    const Polynomial &ifEqual, const Polynomial &otherwise) {
    if (Polynomial difference = lhs - rhs; difference.isConstant())
      return difference == 0 ? ifEqual : otherwise;
    // Keep a common factor in sight, since it tells the element size.
    auto factor = std::max<int64_t>(
        int64_t(std::gcd(ifEqual.getContent(), otherwise.getContent())), 1);
    steps.emplace_back(Choice{nextSymbol, lhs, rhs,
                              ifEqual.divideExactly(factor),
                              otherwise.divideExactly(factor)});
    return Polynomial::symbol(nextSymbol++) * factor;
  };

  auto row = std::find_if_not(move.axes.rbegin(), move.axes.rend(),
                              std::mem_fn(&Axis::isConstant));
  if (row == move.axes.rend() || row->count.isConstant())
    return steps;
  for (Axis &outer : llvm::make_range(std::next(row), move.axes.rend())) {
    if (!row->sourceStride.isConstant())
      row->sourceStride =
          choose(row->count, 1, outer.sourceStride, row->sourceStride);
    Polynomial merged = choose(outer.sourceStride,
                               row->count * row->sourceStride, outer.count, 1);
    if (merged == 1)
      break;
    merged = choose(outer.destStride, row->count * row->destStride, merged, 1);
    outer.count = choose(merged, 1, outer.count, 1);
    row->count = row->count * merged;
  }
  return steps;
}
