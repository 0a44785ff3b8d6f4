//===- Regions.cpp - The data movement in a model -------------------------===//
//
// An op's depth is the greatest number of ops outside all groups on a path to
// it. A path that leaves a group gets deeper, so it cannot come back to an op
// of the same depth. Neighbours of one depth can therefore be grouped freely.
// Three more steps then merge groups where that saves a pass over memory.
//
//===----------------------------------------------------------------------===//

#include "Model/Regions.h"
#include "Import/OpRecord.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::kerf;

static bool is(Operation *op, Purpose purpose) {
  return getRecord(op).purpose == purpose;
}

bool kerf::isView(Operation *op) { return is(op, Purpose::View); }

bool kerf::movesData(Operation *op) {
  return is(op, Purpose::Selection) || is(op, Purpose::Join) ||
         is(op, Purpose::Movement) ||
         (is(op, Purpose::Contraction) && op->getNumOperands() == 1);
}

/// Returns the ops that quantize the result of `op`, and the clamp before them.
/// Returns none if another op reads it too.
static SmallVector<Operation *> findQuantizers(Operation *op) {
  auto getReaders = [](Operation *producer) {
    return llvm::filter_to_vector(producer->getUsers(), [](Operation *user) {
      return !is(user, Purpose::Extents);
    });
  };
  SmallVector<Operation *> found, readers = getReaders(op);
  if (readers.size() == 1 && is(readers.front(), Purpose::Clamp)) {
    found = readers;
    readers = getReaders(readers.front());
  }
  if (readers.empty() || !llvm::all_of(readers, [](Operation *reader) {
        return is(reader, Purpose::Quantize);
      }))
    return {};
  llvm::append_range(found, readers);
  return found;
}

/// Returns true if `op` repeats the elements of its `operand`.
static bool broadcasts(Operation *op, Value operand) {
  auto from = dyn_cast<RankedTensorType>(operand.getType());
  auto to = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  return from && to &&
         from.getRank() - llvm::count(from.getShape(), 1) <
             to.getRank() - llvm::count(to.getShape(), 1);
}

namespace {
class RegionFinder {
public:
  RegionFinder(const Survey &survey, func::FuncOp graph)
      : survey(survey), graph(graph) {}

  SmallVector<MovementRegion> run() {
    auto ops = llvm::to_vector(
        llvm::make_pointer_range(graph.front().without_terminator()));
    for (Operation *op : ops)
      reserveIfInteger(op);
    for (Operation *op : llvm::reverse(ops))
      if (survey.isImported(op) &&
          llvm::all_of(op->getResults(), [&](Value result) {
            return getReaders(result).empty();
          }))
        unread.insert(op);
    for (Operation *op : ops)
      joinProducers(op);
    joinSoleUsers();
    deferWidening();
    joinSiblings();
    SmallVector<MovementRegion> regions;
    for (auto &[leader, group] : getGroups())
      if (MovementRegion region = delimit(group); !region.cut.to.empty())
        regions.push_back(std::move(region));
    return regions;
  }

private:
  using Groups = llvm::MapVector<unsigned, SmallVector<Operation *>>;

  bool isData(Value tensor) const {
    return !survey.getFacts(tensor).isAuxiliary &&
           !unread.contains(tensor.getDefiningOp());
  }

  SmallVector<Value> getData(Operation *op) const {
    return llvm::filter_to_vector(getUsedTensors(op),
                                  [&](Value tensor) { return isData(tensor); });
  }

  /// A runtime computes on integers where an op stands between a dequantization
  /// and a quantization. If a region took those two, the op would run on
  /// floats.
  void reserveIfInteger(Operation *op) {
    SmallVector<Value> data = getData(op);
    bool isArithmetic = data.size() > 1 && !movesData(op) && !isView(op);
    if ((survey.isImported(op) && !isArithmetic) || data.empty() ||
        !llvm::all_of(data, [](Value tensor) {
          return is(tensor.getDefiningOp(), Purpose::Dequantize);
        }))
      return;
    SmallVector<Operation *> quantizers = findQuantizers(op);
    // A product is one on integers even if its result stays a float.
    if (quantizers.empty() && !is(op, Purpose::Product))
      return;
    reserved.insert(op);
    reserved.insert_range(quantizers);
  }

  /// Returns the ops of the graph that need the elements of `tensor`. An op on
  /// integers reads those, and not what its dequantization gives.
  SmallVector<Operation *> getReaders(Value tensor) {
    SmallVector<Operation *> readers;
    auto add = [&](Operation *user) {
      readers.push_back(graph.front().findAncestorOpInBlock(*user));
    };
    for (Operation *user : tensor.getUsers()) {
      if (is(user, Purpose::Dequantize))
        for (Operation *next : user->getUsers())
          if (reserved.contains(next))
            add(next);
      if (!is(user, Purpose::Extents) && !unread.contains(user) &&
          !(reserved.contains(user) &&
            is(tensor.getDefiningOp(), Purpose::Dequantize)))
        add(user);
    }
    return readers;
  }

  std::optional<unsigned> getGroup(Operation *op) const {
    auto member = members.find(op);
    if (member == members.end())
      return std::nullopt;
    return groups.findLeader(member->second);
  }

  Groups getGroups() const {
    Groups all;
    for (auto [op, number] : members)
      all[groups.findLeader(number)].push_back(op);
    return all;
  }

  /// Returns the tensor outside of all groups that `tensor` is first made from.
  Value getOrigin(Value tensor) const {
    return origins.lookup_or(tensor.getDefiningOp(), tensor);
  }

  /// Returns the data operands of `op`, without those that arithmetic
  /// broadcasts, such as a table of scales. One that is deeper than all others
  /// counts, as it may be computed from them, like their mean.
  SmallVector<Value> getMainData(Operation *op) const {
    SmallVector<Value> data = getData(op);
    if (movesData(op) || isView(op))
      return data;
    auto main = llvm::filter_to_vector(
        data, [&](Value tensor) { return !broadcasts(op, tensor); });
    auto getDepth = [&](ArrayRef<Value> tensors) {
      return *llvm::max_element(llvm::map_to_vector(tensors, [&](Value tensor) {
        return depths.lookup(tensor.getDefiningOp());
      }));
    };
    return main.empty() || getDepth(main) < getDepth(data) ? data : main;
  }

  /// Arithmetic on tensors from different places is no data movement.
  bool canJoin(Operation *op) const {
    if (!survey.isImported(op) || !isData(op->getResult(0)) ||
        reserved.contains(op))
      return false;
    SmallVector<Value> data = getMainData(op);
    auto getSource = [&](Value tensor) {
      return getGroup(tensor.getDefiningOp());
    };
    return movesData(op) || isView(op) ||
           llvm::all_equal(llvm::map_range(
               data, [&](Value tensor) { return getOrigin(tensor); })) ||
           (getSource(data.front()) &&
            llvm::all_equal(llvm::map_range(data, getSource)));
  }

  void joinProducers(Operation *op) {
    unsigned depth = 0;
    for (Value tensor : getUsedTensors(op))
      if (!canRestate(survey, tensor, {}))
        depth = std::max(depth, depths.lookup(tensor.getDefiningOp()));
    if (!canJoin(op)) {
      depths[op] = depth + (!survey.isImported(op) || isData(op->getResult(0)));
      return;
    }
    depths[op] = depth;
    Value origin = getOrigin(getMainData(op).front());
    origins[op] = origin;
    unsigned number = members.size();
    members[op] = number;
    groups.grow(number + 1);
    for (Value tensor : getData(op))
      if (Operation *producer = tensor.getDefiningOp();
          getGroup(producer) && depths[producer] == depth)
        groups.join(members[producer], number);
  }

  /// A group that only one other reads can wait for that, whatever its depth.
  void joinSoleUsers() {
    for (auto &[leader, ops] : getGroups()) {
      llvm::SmallDenseSet<int64_t> others;
      for (Operation *op : ops)
        for (Value result : op->getResults())
          for (Operation *reader : getReaders(result))
            if (getGroup(reader) != getGroup(op))
              others.insert(getGroup(reader) ? int64_t(*getGroup(reader)) : -1);
      if (others.size() == 1 && *others.begin() >= 0)
        groups.join(leader, *others.begin());
    }
  }

  /// Returns true if `op` ends a row of conversions that began with fewer
  /// bytes.
  bool widens(Operation *op) {
    uint64_t bytes = survey.getBytes(op->getResult(0));
    for (std::optional<unsigned> group = getGroup(op); getGroup(op) == group;) {
      SmallVector<Value> data = getData(op);
      if (movesData(op) || data.size() != 1)
        return false;
      if (survey.getBytes(data.front()) < bytes)
        return true;
      if (getReaders(data.front()).size() != 1)
        return false;
      op = data.front().getDefiningOp();
    }
    return false;
  }

  /// What passes from one group to another should be narrow, so a conversion
  /// that widens it goes to the group that reads it.
  void deferWidening() {
    for (auto &[op, number] : llvm::reverse(members)) {
      auto readers = llvm::map_to_vector(
          getReaders(op->getResult(0)),
          [&](Operation *reader) { return getGroup(reader); });
      if (!readers.empty() && llvm::all_equal(readers) && readers.front() &&
          readers.front() != getGroup(op) && widens(op))
        number = *readers.front();
    }
  }

  /// Groups that move the same tensor can share one pass over it.
  void joinSiblings() {
    DenseMap<std::pair<Value, unsigned>, unsigned> firstReaders;
    for (auto &[leader, ops] : getGroups()) {
      if (llvm::none_of(ops, movesData))
        continue;
      unsigned depth = *llvm::max_element(llvm::map_to_vector(
          ops, [&](Operation *op) { return depths.lookup(op); }));
      for (Operation *op : ops)
        for (Value tensor : getData(op))
          groups.join(
              leader,
              firstReaders.try_emplace({tensor, depth}, leader).first->second);
    }
  }

  /// Leaves out the conversions at the start whose results are stored anyway.
  SetVector<Operation *> trim(ArrayRef<Operation *> ops) {
    DenseSet<Operation *> moved;
    for (Operation *op : ops)
      if (movesData(op) || llvm::any_of(getData(op), [&](Value tensor) {
            return moved.contains(tensor.getDefiningOp());
          }))
        moved.insert(op);
    SetVector<Operation *> kept;
    for (Operation *op : llvm::reverse(ops)) {
      SmallVector<Operation *> readers = getReaders(op->getResult(0));
      if (moved.contains(op) ||
          (!readers.empty() && llvm::all_of(readers, [&](Operation *reader) {
            return kept.contains(reader);
          })))
        kept.insert(op);
    }
    return kept;
  }

  MovementRegion delimit(ArrayRef<Operation *> group) {
    SetVector<Operation *> ops = trim(group);
    SetVector<Value> from, auxiliary;
    SmallVector<Value> to;
    auto need = [&](Value tensor) {
      if (!ops.contains(tensor.getDefiningOp()))
        (isData(tensor) ? from : auxiliary).insert(tensor);
    };
    for (Operation *op : llvm::reverse(ops)) {
      llvm::for_each(op->getOperands(), need);
      for (Value result : op->getResults())
        if (llvm::any_of(getReaders(result), [&](Operation *reader) {
              return !ops.contains(reader);
            }))
          to.push_back(result);
    }
    // If a shape cannot be read from the inputs, the tensor that it comes from
    // becomes another input.
    for (size_t i = 0; i < auxiliary.size(); ++i)
      if (!canRestate(survey, auxiliary[i], from.getArrayRef()))
        llvm::for_each(auxiliary[i].getDefiningOp()->getOperands(), need);
    return {{graph, from.takeVector(), to},
            llvm::to_vector(llvm::reverse(ops))};
  }

  const Survey &survey;
  func::FuncOp graph;
  /// The ops that a runtime computes on integers, and their quantizations.
  DenseSet<Operation *> reserved;
  /// The ops of whose results at most the shapes are needed.
  DenseSet<Operation *> unread;
  DenseMap<Operation *, unsigned> depths;
  DenseMap<Operation *, Value> origins;
  llvm::MapVector<Operation *, unsigned> members;
  llvm::IntEqClasses groups;
};
} // namespace

SmallVector<MovementRegion> kerf::findRegions(const Survey &survey,
                                              func::FuncOp graph) {
  return RegionFinder(survey, graph).run();
}
