//===- Costs.cpp - The weights of the cost model --------------------------===//

#include "Plan/Costs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <variant>

using namespace llvm;
using namespace mlir::kerf::plan;

namespace {
struct Weight {
  StringLiteral name;
  std::variant<double Costs::*, int64_t Costs::*> field;
  double lowest = 0;
};
} // namespace

/// Keeps the planner's products of weights far from overflow.
static constexpr double kHighest = 1 << 30;
static constexpr double kLowestRate = 0.1;

static constexpr Weight kWeights[] = {
    {"load-rate", &Costs::loadRate, kLowestRate},
    {"store-rate", &Costs::storeRate, kLowestRate},
    {"shuffle-rate", &Costs::shuffleRate, kLowestRate},
    {"issue-rate", &Costs::issueRate, kLowestRate},
    {"issue-overlap", &Costs::issueOverlap},
    {"straddling-load", &Costs::straddlingLoad},
    {"straddling-store", &Costs::straddlingStore},
    {"lane-insertion", &Costs::laneInsertion},
    {"cycles-per-iteration", &Costs::cyclesPerIteration},
    {"cycles-per-loop", &Costs::cyclesPerLoop},
    {"code-size", &Costs::codeSize},
    {"min-memcpy-bytes", &Costs::minMemcpyBytes, 1},
    {"min-aligned-bytes", &Costs::minAlignedBytes},
    {"min-prefetched-bytes", &Costs::minPrefetchedBytes},
    {"max-prefetched-row", &Costs::maxPrefetchedRow},
    {"prefetch-distance", &Costs::prefetchDistance, 1},
    {"max-prefetched-streams", &Costs::maxPrefetchedStreams, 1},
    {"band-rows", &Costs::bandRows, 2},
    {"aliased-band-rows", &Costs::aliasedBandRows, 2},
    {"tile-rows", &Costs::tileRows, 2},
    {"min-staged-bytes", &Costs::minStagedBytes},
    {"min-rows-in-set", &Costs::minRowsInSet},
    {"min-uncached-bytes", &Costs::minUncachedBytes},
    {"cycles-per-gathered-lane", &Costs::cyclesPerGatheredLane},
    {"min-prefetched-row", &Costs::minPrefetchedRow},
    {"min-prefetched-table", &Costs::minPrefetchedTable},
    {"prefetched-row-bytes", &Costs::prefetchedRowBytes, 1},
    {"row-prefetch-distance", &Costs::rowPrefetchDistance, 1},
    {"max-vector-bytes", &Costs::maxVectorBytes, 16},
};

Error Costs::set(StringRef assignments) {
  for (StringRef assignment : split(assignments, ',')) {
    if (assignment.empty())
      continue;
    std::pair<StringRef, StringRef> parts = assignment.split('=');
    const Weight *weight = find_if(
        kWeights, [&](const Weight &one) { return one.name == parts.first; });
    if (weight == std::end(kWeights))
      return createStringError(
          formatv("unknown cost '{0}'; expected one of: {1}", parts.first,
                  join(map_range(kWeights, std::mem_fn(&Weight::name)), ", ")));
    double value = 0;
    bool isValid = to_float(parts.second, value) && value >= weight->lowest &&
                   value <= kHighest;
    if (!isValid)
      return createStringError(
          formatv("expected a number from {0} to {1} for the cost '{2}', but "
                  "found '{3}'",
                  format("%g", weight->lowest), int64_t(kHighest), parts.first,
                  parts.second));
    std::visit([&](auto field) { this->*field = value; }, weight->field);
  }
  return Error::success();
}
