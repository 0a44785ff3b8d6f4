//===- IndexedSweep.cpp - The sweep of a gather or a scatter --------------===//

#include "Plan/Indices/Indices.h"
#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// Up to this many channels get versions, if only run time knows that.
static constexpr int64_t kMaxChannels = 4;
/// A task with more indices would take too long to compile with those.
static constexpr size_t kMaxIndicesForVersions = 3;

/// Lets the loads of each source know how far they may stray.
static void setSlack(IndexedMove &indexed, const Task &task) {
  Move box = indexed.nest;
  SmallVector<const Formula *> formulas{&indexed.element};
  for (const Index &index : indexed.indices) {
    box.axes.push_back(index.step);
    formulas.push_back(&index);
  }
  for (const Formula *formula : formulas) {
    Move move = createMove(box, *formula);
    for (auto [operand, source] : llvm::enumerate(formula->sources)) {
      if (move.getSource(operand).buffer == kConstants)
        continue;
      computeSlack(move, operand, task);
      indexed.nest.getSource(source) = move.getSource(operand);
    }
  }
}

/// Returns the symbol that counts what may be the channels of pixels, if any:
/// the elements of a row, or else the indices that all pixels share.
static std::optional<Symbol> findChannelCount(IndexedMove indexed) {
  followDestination(indexed.nest);
  indexed.nest.simplify();
  auto isIndexed = [&](const Axis &axis) {
    return llvm::any_of(indexed.indices, [&](const Index &index) {
      return variesAlong(index, axis);
    });
  };
  auto getSymbol = [](const Axis &axis) -> std::optional<Symbol> {
    for (const Polynomial::Monomial &term : axis.count.getMonomials())
      if (axis.count == Polynomial::symbol(term.symbols.front()))
        return term.symbols.front();
    return std::nullopt;
  };
  const Formula &element = indexed.element;
  ArrayRef<Axis> axes = indexed.nest.axes;
  for (const Axis &axis : axes) {
    bool isContiguous =
        indexed.isScatter
            ? axis.destStride == element.bytes
            : getDistance(axis.getStride(element.sources.front())) ==
                  getOperandBytes(element, 0);
    if (isContiguous && !isIndexed(axis) && getSymbol(axis))
      return getSymbol(axis);
  }
  bool picksChannels = !indexed.isScatter && axes.size() > 1 &&
                       isIndexed(axes.back()) &&
                       !isIndexed(axes.drop_back().back());
  return picksChannels ? getSymbol(axes.back()) : std::nullopt;
}

/// Returns true if a count of `indexed` is known to leave it without elements.
static bool isEmpty(const IndexedMove &indexed) {
  auto hasNone = [](const Axis &axis) {
    return axis.count.getConstant().value_or(1) < 1;
  };
  return llvm::any_of(indexed.nest.axes, hasNone) ||
         llvm::any_of(indexed.indices,
                      [&](const Index &index) { return hasNone(index.step); });
}

/// Plans `indexed`, with a version for each small number of channels.
static Steps planVersions(const IndexedMove &indexed, bool isShared,
                          Workspace &workspace) {
  Steps steps = planInTiles(indexed, isShared, workspace);
  std::optional<Symbol> length = findChannelCount(indexed);
  for (int64_t count = kMaxChannels; length && count > 0; --count) {
    IndexedMove known = indexed;
    known.nest.substitute(*length, count);
    for (Index &index : known.indices)
      index.step.substitute(*length, count);
    if (!isEmpty(known))
      steps = {Branch{{Test::Equal, Polynomial::symbol(*length), count},
                      planInTiles(std::move(known), isShared, workspace),
                      std::move(steps)}};
  }
  return steps;
}

Sweep plan::planIndexedMove(IndexedMove indexed, const Task &task,
                            const Options &options, LoopSearch &search,
                            Symbol &nextSymbol) {
  Sweep sweep{/*steps=*/{},
              createMove(indexed.nest, indexed.element).getNumBytes()};
  sweep.tags = {indexed.nest.tag};
  sweep.constants = std::move(indexed.constants);
  setSlack(indexed, task);
  bool isShared = options.threads > 1 && !indexed.isScatter &&
                  getDistance(sweep.bytes) >= 2 * kMinBytesPerThread;
  Workspace workspace(search, nextSymbol, sweep.constants);
  bool isSimple = task.indexedMoves.size() * indexed.indices.size() <=
                  kMaxIndicesForVersions;
  sweep.steps = isSimple ? planVersions(indexed, isShared, workspace)
                         : planInTiles(indexed, isShared, workspace);
  if (isScalar(sweep.steps))
    sweep.whyScalar = "each index stands for less than a vector";
  for (const Index &index : indexed.indices)
    if (!index.step.count.isConstant())
      sweep.steps = {Branch{
          {Test::AtLeast, index.step.count, 1}, std::move(sweep.steps), {}}};
  if (isShared)
    shareAmongThreads(sweep, options.threads);
  options.trace("schedule", [&](llvm::raw_ostream &os) {
    print(os << "chosen for indices, for " << sweep.threads << " thread(s)\n",
          sweep.steps, options.trace.name, /*indent=*/2);
  });
  return sweep;
}
