//===- Regions.cpp - The data movement in a model -------------------------===//

#include "Model/Regions.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;

static bool isAmong(Operation *op, StringRef names) {
  return llvm::is_contained(llvm::split(names, ' '),
                            op->getName().stripDialect());
}

bool kerf::isView(Operation *op) {
  return isAmong(op, "Dropout Flatten Identity Reshape Squeeze Unsqueeze "
                     "expand_dims reshape squeeze");
}

bool kerf::movesData(Operation *op) {
  if (isAmong(op, "Einsum"))
    return op->getNumOperands() == 1;
  return isAmong(
      op,
      "CenterCropPad Col2Im Compress Concat ConcatFromSequence DepthToSpace "
      "Expand Gather GatherElements GatherND Pad Resize ReverseSequence "
      "ScatterElements ScatterND Slice SpaceToDepth Split SplitToSequence "
      "TensorScatter Tile Transpose Trilu "
      "batch_to_space_nd broadcast_to concatenation depth_to_space dilate "
      "dynamic_update_slice embedding_lookup gather gather_nd mirror_pad pack "
      "pad padv2 resize_nearest_neighbor reverse_sequence reverse_v2 "
      "scatter_nd slice space_to_batch_nd space_to_depth split split_v "
      "strided_slice tile transpose unpack");
}

static bool dequantizes(Operation *op) {
  return op && isAmong(op, "DequantizeLinear");
}

/// Returns the QuantizeLinear ops that are all that reads the result of `op`,
/// with the activation before them.
static SmallVector<Operation *> findQuantizers(Operation *op) {
  auto getReaders = [](Operation *producer) {
    return llvm::filter_to_vector(producer->getUsers(), [](Operation *user) {
      return !readsOnlyShape(user);
    });
  };
  SmallVector<Operation *> found, readers = getReaders(op);
  if (readers.size() == 1 && isAmong(readers.front(), "Clip Relu")) {
    found = readers;
    readers = getReaders(readers.front());
  }
  if (readers.empty() || !llvm::all_of(readers, [](Operation *reader) {
        return isAmong(reader, "QuantizeLinear");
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
/// Groups the ops of a graph. An op's depth is the greatest number of ops that
/// are in no group on a path to it. No such path joins two ops of one depth, so
/// those can be grouped freely.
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

  /// A runtime computes on integers where an op stands between DequantizeLinear
  /// and QuantizeLinear. A region that took those would leave it a float op.
  void reserveIfInteger(Operation *op) {
    SmallVector<Value> data = getData(op);
    bool isArithmetic = data.size() > 1 && !movesData(op) && !isView(op);
    if ((survey.isImported(op) && !isArithmetic) || data.empty() ||
        !llvm::all_of(data, [](Value tensor) {
          return dequantizes(tensor.getDefiningOp());
        }))
      return;
    SmallVector<Operation *> quantizers = findQuantizers(op);
    // A product is one on integers even if its result stays a float.
    if (quantizers.empty() && !isAmong(op, "Gemm MatMul"))
      return;
    reserved.insert(op);
    reserved.insert_range(quantizers);
  }

  /// Returns the ops of the graph that need the elements of `tensor`. An op on
  /// integers reads those, and not what its DequantizeLinear gives.
  SmallVector<Operation *> getReaders(Value tensor) {
    SmallVector<Operation *> readers;
    auto add = [&](Operation *user) {
      readers.push_back(graph.front().findAncestorOpInBlock(*user));
    };
    for (Operation *user : tensor.getUsers()) {
      if (dequantizes(user))
        for (Operation *next : user->getUsers())
          if (reserved.contains(next))
            add(next);
      if (!readsOnlyShape(user) && !unread.contains(user) &&
          !(reserved.contains(user) && dequantizes(tensor.getDefiningOp())))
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

  /// Returns the data of `op`, without the tables that arithmetic broadcasts. A
  /// statistic of the data is no table, and is known later than they are.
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
    // An extent that no input has takes the tensor from which the model reads
    // it.
    for (size_t i = 0; i < auxiliary.size(); ++i)
      if (!canRestate(survey, auxiliary[i], from.getArrayRef()))
        llvm::for_each(auxiliary[i].getDefiningOp()->getOperands(), need);
    return {{graph, from.takeVector(), to},
            llvm::to_vector(llvm::reverse(ops))};
  }

  const Survey &survey;
  func::FuncOp graph;
  /// The ops that a runtime computes on integers, with their QuantizeLinear.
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
