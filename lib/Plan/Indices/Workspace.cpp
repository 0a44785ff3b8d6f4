//===- Workspace.cpp - The memory and symbols of a gather -----------------===//

#include "Plan/Indices/Workspace.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

Source Workspace::allocate(int64_t bytes) {
  Source source{{kScratch, used + kCacheLineBytes},
                /*slackBefore=*/kCacheLineBytes,
                /*slackAfter=*/kCacheLineBytes};
  used += kCacheLineBytes + int64_t(llvm::alignTo(bytes, kCacheLineBytes));
  needed = std::max(needed, used + kCacheLineBytes);
  assert(needed <= kScratchBytes && "a tile is too large");
  return source;
}

Polynomial Workspace::fetch(const Address &address, int bytes, Steps &steps) {
  steps.emplace_back(Fetch{nextSymbol, address, bytes});
  return Polynomial::symbol(nextSymbol++);
}

Steps Workspace::repeat(const Polynomial &count, BodyPlanner planBody) {
  if (count == 0)
    return {};
  if (count == 1)
    return planBody(0);
  Symbol counter = nextSymbol++;
  return {Loop{counter, count, /*divisor=*/1,
               planBody(Polynomial::symbol(counter))}};
}

Steps Workspace::cover(const Polynomial &count, int64_t width,
                       BodyPlanner planBody) {
  Definitions define(nextSymbol);
  bool hasTail = !count.isMultipleOf(width);
  Polynomial trips = define.divide(hasTail ? count - 1 : count, width);
  Steps steps = define.prependTo(repeat(
      trips, [&](const Polynomial &trip) { return planBody(trip * width); }));
  if (hasTail)
    llvm::append_range(steps, planBody(count - width));
  return steps;
}
