//===- Siblings.cpp - Which roots share a transfer ------------------------===//
//
// Each root may be computed in an interval of positions, where position i is
// before the i-th op of the block. Siblings need intervals that meet.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Buffers.h"
#include "Fuse/Stages.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Interfaces/SubsetOpInterface.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Polynomial;

namespace {
/// Row-major positions, from the first to the last.
struct Stretch {
  int64_t first = kMaxInt;
  int64_t last = kMinInt;

  void include(const Stretch &other) {
    first = std::min(first, other.first);
    last = std::max(last, other.last);
  }
  bool meets(const Stretch &other) const {
    return first <= other.last && other.first <= last;
  }
};

struct Group {
  SmallVector<const Root *> roots;
  llvm::SmallMapVector<Value, Stretch, 2> reads;
  SmallVector<Value> symbols;
  size_t earliest = 0;
  size_t latest = 0;
  /// Right after its first root. Earlier, it would only hold memory for longer.
  size_t natural = 0;

  size_t getPosition() const { return std::max(earliest, natural); }
};

class Scheduler {
public:
  Scheduler(Block &block, const IndexModel &indices);

  std::vector<Siblings> run(const std::deque<Root> &roots);

private:
  /// An op in a later block counts as the terminator.
  size_t getPosition(Operation *op) const {
    return positions.lookup_or(block.findAncestorOpInBlock(*op),
                               ops.size() - 1);
  }
  size_t getReadyPosition(Value value) const {
    return ready.lookup(value.getDefiningOp());
  }
  Group describe(const Root &root);
  ArrayRef<size_t> getUpdates(Value tensor);
  void findLatest(MutableArrayRef<Group> groups);
  void findEarliest(MutableArrayRef<Group> groups);
  Block::iterator hoistSymbols(const Group &group);

  Block &block;
  const IndexModel &indices;
  SmallVector<Operation *> ops;
  DenseMap<Operation *, size_t> positions;
  /// The first position at which the results of an op can be had.
  DenseMap<Operation *, size_t> ready;
  DenseMap<Value, SmallVector<size_t>> updates;
};
} // namespace

static bool isScalarArithmetic(Operation *op) {
  return op->getNumRegions() == 0 && op->getNumResults() != 0 &&
         llvm::all_of(op->getResultTypes(),
                      [](Type type) { return type.isIntOrIndexOrFloat(); }) &&
         isMemoryEffectFree(op);
}

static Stretch getStretch(lattice::Selection selection,
                          const lattice::Point &shape) {
  if (selection.origin.size() == shape.size())
    selection = selection.flatten(shape);
  Polynomial first = selection.origin.front(), last = first;
  for (const lattice::Selection::Direction &direction : selection.directions) {
    const Polynomial &step = direction.step.front();
    (step.getConstantPart() < 0 ? first : last) += (direction.count - 1) * step;
  }
  if (!first.isConstant() || !last.isConstant())
    return {kMinInt, kMaxInt};
  return {first.getConstantPart(), last.getConstantPart()};
}

Scheduler::Scheduler(Block &block, const IndexModel &indices)
    : block(block), indices(indices), ops(llvm::make_pointer_range(block)) {
  for (auto [position, op] : llvm::enumerate(ops))
    positions[op] = position;
}

Group Scheduler::describe(const Root &root) {
  Group group;
  group.roots = {&root};
  group.natural = getPosition(root.value.getDefiningOp()) + 1;
  auto use = [&](ArrayRef<Polynomial> polynomials) {
    for (const Polynomial &polynomial : polynomials)
      for (const Polynomial::Monomial &monomial : polynomial.getMonomials())
        for (lattice::Symbol symbol : monomial.symbols)
          group.symbols.push_back(indices.getValue(symbol));
  };
  use(indices.getShape(root.value));
  for (const auto &[sources, selection, recipe, loc] : root.pieces) {
    recipe.getScalars(group.symbols);
    use(selection.destOrigin);
    for (const lattice::Selection::Direction &direction :
         selection.directions) {
      use(direction.count);
      use(direction.destStep);
    }
    for (auto [i, source] : llvm::enumerate(llvm::make_first_range(sources))) {
      if (!isa<TensorType>(source.getType())) {
        group.symbols.push_back(source);
        continue;
      }
      lattice::Selection side = selection;
      side.focus(i);
      use(indices.getShape(source));
      use(side.origin);
      for (const lattice::Selection::Direction &direction : side.directions)
        use(direction.step);
      group.reads[source].include(
          getStretch(std::move(side), indices.getShape(source)));
    }
  }
  return group;
}

/// Returns the positions of the ops that could update `tensor` in place.
ArrayRef<size_t> Scheduler::getUpdates(Value tensor) {
  auto [it, isNew] = updates.try_emplace(tensor);
  if (!isNew)
    return it->second;
  for (OpOperand &use : tensor.getUses())
    if (auto user = dyn_cast<DestinationStyleOpInterface>(use.getOwner());
        user && user->getBlock() == &block && user.isDpsInit(&use))
      it->second.push_back(positions.at(user));
  llvm::sort(it->second);
  return it->second;
}

void Scheduler::findLatest(MutableArrayRef<Group> groups) {
  SmallVector<size_t> writes;
  for (auto [position, op] : llvm::enumerate(ops))
    if (mayOverwrite(op))
      writes.push_back(position);

  DenseMap<Value, size_t> firstReaders;
  for (Group &group : llvm::reverse(groups)) {
    const Root &root = *group.roots.front();
    group.latest = firstReaders.lookup_or(root.value, ops.size() - 1);
    for (Operation *user : root.users)
      group.latest = std::min(group.latest, getPosition(user));
    auto stayBefore = [&](ArrayRef<size_t> barriers) {
      if (const size_t *next = llvm::lower_bound(barriers, group.natural);
          next != barriers.end())
        group.latest = std::min(group.latest, *next);
    };
    stayBefore(writes);
    for (Value source : group.reads.keys()) {
      // To be read after an update, the source would have to be copied.
      stayBefore(getUpdates(source));
      firstReaders[source] = group.natural - 1;
    }
    ready[root.value.getDefiningOp()] = group.latest + 1;
  }
}

void Scheduler::findEarliest(MutableArrayRef<Group> groups) {
  // A window relies on the checks before it.
  size_t afterEffects = 0;
  for (auto [position, op] : llvm::enumerate(ops)) {
    size_t first = position + 1;
    if (isScalarArithmetic(op)) {
      first = 0;
      for (Value operand : op->getOperands())
        first = std::max(first, getReadyPosition(operand));
    }
    ready.try_emplace(op, first);
    if (isa<cf::AssertOp>(op) || mayOverwrite(op))
      afterEffects = position + 1;
    if (groups.empty() || groups.front().roots[0]->value.getDefiningOp() != op)
      continue;

    Group &group = groups.consume_front();
    group.earliest = afterEffects;
    for (Value value : group.reads.keys())
      group.earliest = std::max(group.earliest, getReadyPosition(value));
    for (Value value : group.symbols)
      group.earliest = std::max(group.earliest, getReadyPosition(value));
    // To be computed in its final place, a root has to come after that.
    const Root &root = *group.roots.front();
    if (root.place)
      group.earliest = std::max(group.earliest, position + 1);
    for (Operation *user : llvm::make_filter_range(
             root.users, llvm::IsaPred<SubsetInsertionOpInterface>))
      for (Value operand : user->getOperands())
        if (size_t place = positions.lookup(operand.getDefiningOp()) + 1;
            user->getOperand(0) == root.value && operand != root.value &&
            place <= group.latest &&
            positions.contains(operand.getDefiningOp()))
          group.earliest = std::max(group.earliest, place);
  }
}

/// Call this in the order of the groups' positions. Returns where `group` goes.
Block::iterator Scheduler::hoistSymbols(const Group &group) {
  size_t position = group.getPosition();
  SmallVector<std::pair<size_t, Operation *>> late;
  for (SmallVector<Value> pending = group.symbols; !pending.empty();) {
    auto it = positions.find(pending.pop_back_val().getDefiningOp());
    if (it == positions.end() || it->second < position)
      continue;
    late.emplace_back(std::exchange(it->second, 0), it->first);
    ops[late.back().first] = nullptr;
    llvm::append_range(pending, it->first->getOperands());
  }
  while (!ops[position])
    ++position;
  llvm::sort(late, llvm::less_first());
  for (Operation *op : llvm::make_second_range(late))
    op->moveBefore(ops[position]);
  return ops[position]->getIterator();
}

static bool tryToJoin(Group &group, const Group &other) {
  if (std::max(group.earliest, other.earliest) >
      std::min(group.latest, other.latest))
    return false;
  group.earliest = std::max(group.earliest, other.earliest);
  group.latest = std::min(group.latest, other.latest);
  llvm::append_range(group.roots, other.roots);
  llvm::append_range(group.symbols, other.symbols);
  for (const auto &[source, stretch] : other.reads)
    group.reads[source].include(stretch);
  return true;
}

std::vector<Siblings> Scheduler::run(const std::deque<Root> &roots) {
  std::vector<Group> singles;
  for (const Root &root : roots)
    singles.push_back(describe(root));
  findLatest(singles);
  findEarliest(singles);

  std::deque<Group> groups;
  DenseMap<Value, Group *> lastReaders;
  Group *lastExit = nullptr;
  for (const Group &single : singles) {
    bool isExit = single.roots.front()->reason.empty();
    Group *group =
        isExit && lastExit && tryToJoin(*lastExit, single) ? lastExit : nullptr;
    for (const auto &[source, stretch] : single.reads)
      if (Group *reader = lastReaders.lookup(source);
          !group && reader && reader->reads[source].meets(stretch) &&
          tryToJoin(*reader, single))
        group = reader;
    if (!group)
      group = &groups.emplace_back(single);
    for (Value source : single.reads.keys())
      lastReaders[source] = group;
    if (isExit)
      lastExit = group;
  }

  llvm::sort(groups, [](const Group &a, const Group &b) {
    return std::pair(a.getPosition(), a.natural) <
           std::pair(b.getPosition(), b.natural);
  });
  std::vector<Siblings> all;
  for (const Group &group : groups)
    all.push_back({group.roots, hoistSymbols(group)});
  return all;
}

std::vector<Siblings> kerf::findSiblings(Block &block,
                                         const std::deque<Root> &roots,
                                         const IndexModel &indices) {
  return Scheduler(block, indices).run(roots);
}
