//===- Threads.cpp - Divides a sweep among threads ------------------------===//

#include "Plan/Stages.h"

using namespace mlir::kerf::plan;

/// Fewer threads than this already saturate memory, and the OpenMP runtime
/// aborts if it is asked for more threads than the system grants.
static constexpr unsigned kMaxThreads = 64;

/// Returns true if `step` is a loop that writes beyond the end of each
/// iteration.
static bool spills(const Step &step) {
  const auto *loop = std::get_if<Loop>(&step);
  const auto *last =
      loop ? std::get_if<Permutation>(&loop->body.back()) : nullptr;
  return last && !last->instruction.hasMaskedMoves;
}

/// Marks the outermost steps that divide well. Returns false if there are none.
///
/// A block that overlaps the loop before it needs no care: the last thread runs
/// both the block and the loop's last iteration.
static bool share(Steps &steps, int64_t threads) {
  if (llvm::any_of(steps, spills))
    return false;
  bool sharesAny = false;
  for (Step &step : steps) {
    if (auto *copy = std::get_if<Copy>(&step))
      sharesAny = copy->isShared = true;
    if (auto *branch = std::get_if<Branch>(&step)) {
      sharesAny |= share(branch->ifTrue, threads);
      sharesAny |= share(branch->ifFalse, threads);
    }
    auto *loop = std::get_if<Loop>(&step);
    if (!loop)
      continue;
    // Only the constant factor of a run-time count is certain: a batch may
    // be 1.
    auto trips = int64_t(loop->count.getContent()) / loop->divisor;
    bool dividesWell = trips >= kEvenEnough * threads ||
                       (loop->count.isConstant() && trips % threads == 0);
    if (dividesWell || loop->count.isConstant()) {
      loop->isShared = dividesWell || !share(loop->body, threads);
    } else {
      Loop divided = *loop;
      divided.isShared = true;
      if (share(loop->body, threads))
        step = Branch{{Test::AtLeast, divided.count,
                       kEvenEnough * threads * divided.divisor},
                      {divided},
                      {*loop}};
      else
        step = divided;
    }
    sharesAny = true;
  }
  return sharesAny;
}

void mlir::kerf::plan::shareAmongThreads(Sweep &sweep, unsigned threads) {
  threads = std::min(threads, kMaxThreads);
  if (std::optional<int64_t> bytes = sweep.bytes.getConstant())
    threads = std::min<int64_t>(threads, *bytes / kMinBytesPerThread);
  if (threads > 1 && share(sweep.steps, threads))
    sweep.threads = threads;
}
