//===- Scalars.cpp - Finds the loops that move single elements ------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::kerf::plan;

namespace {
/// The bytes that steps store, by how they do so.
struct Tally {
  double scalar = 0;
  double vector = 0;

  void add(const Block &block, double times);
  void add(const Steps &steps, double times);
};
} // namespace

void Tally::add(const Block &block, double times) {
  // A narrow store may hold what a whole vector was converted to.
  int narrowing = 1;
  for (const Instruction &instruction : block.instructions)
    if (const Conversion *conversion = instruction.conversion)
      narrowing = std::max(narrowing,
                           conversion->widestBytes / conversion->resultBytes);
  for (const Instruction &store : block.instructions)
    if (store.kind == Instruction::Kind::Store &&
        block.bases[store.base].buffer != kScratch)
      (store.width * narrowing < kLaneBytes ? scalar : vector) +=
          times * store.width;
}

void Tally::add(const Steps &steps, double times) {
  for (const Step &step : steps) {
    if (const auto *block = std::get_if<Block>(&step))
      add(*block, times);
    else if (const auto *loop = std::get_if<Loop>(&step))
      add(loop->body, times * guessCount(loop->count) / double(loop->divisor));
    else if (const auto *tile = std::get_if<Tile>(&step))
      add(tile->body, times);
    else if (const auto *branch = std::get_if<Branch>(&step))
      add(branch->ifTrue, times);
    else if (const auto *copy = std::get_if<Copy>(&step))
      vector += times * guessCount(copy->bytes);
    else if (const auto *permutation = std::get_if<Permutation>(&step))
      vector += times * permutation->instruction.width;
    else if (const auto *lookup = std::get_if<VectorLookup>(&step))
      vector += times * lookup->instruction.width;
    else if (const auto *gather = std::get_if<VectorGather>(&step))
      vector += times * gather->numLanes * gather->elementBytes;
  }
}

bool mlir::kerf::plan::isScalar(const Steps &steps) {
  bool hasLoop = false;
  walk<Loop>(steps, [&](const Loop &) { hasLoop = true; });
  Tally tally;
  tally.add(steps, /*times=*/1);
  return hasLoop && tally.scalar > tally.vector;
}

llvm::StringRef mlir::kerf::plan::explainScalar(const Moves &moves,
                                                const Cpu &cpu) {
  if (cpu.vectorBytes < kLaneBytes)
    return "Kerf knows no vectors for this CPU";
  auto hasAxis = [&](auto predicate) {
    return llvm::any_of(moves, [&](const Move &move) {
      return llvm::any_of(move.axes, predicate);
    });
  };
  if (hasAxis(std::mem_fn(&Axis::isTable)))
    return "its short pieces are looked up in a table";
  if (llvm::any_of(moves, [](const Move &move) {
        return !move.axes.empty() && !move.axes.back().hasConstantStrides();
      }))
    return "the distance between its elements is known only at run time";
  auto writesVectors = [](const Move &move) {
    return getDistance(move.getDestRun()) >= kLaneBytes;
  };
  if (!llvm::all_of(moves, writesVectors))
    return moves.size() == 1
               ? "it writes runs that are shorter than a vector"
               : "its pieces write runs that are shorter than a vector, and "
                 "could not be joined";
  return "shuffling its elements together would take longer";
}
