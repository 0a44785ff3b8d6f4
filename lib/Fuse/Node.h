//===- Node.h - One op of a graph of data movement --------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_NODE_H
#define KERF_LIB_FUSE_NODE_H

#include "Fuse/IndexModel.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::kerf {

/// A `Movement` that has been checked, in polynomials.
struct Node {
  Movement::Kind kind;
  /// A tensor, or the scalar of a fill.
  Value source;
  lattice::Point shape = {};
  /// For a read: from the box to the source. For a scatter: from the box of its
  /// one part, which is a gather, to the result.
  lattice::LinearMap map = {};

  /// For a join and an insertion.
  size_t axis = 0;
  lattice::Partition partition = {};
  /// An insertion has one axis here. Its first part has every `period`-th
  /// element of that, and the second, which is as large as the box, the others.
  int64_t period = 1;
  /// Also the operands of a map, none of which is a fill.
  std::vector<Node> parts = {};

  /// For a map. The arguments are the operands, and then `scalars`.
  std::shared_ptr<Region> body = nullptr;
  SmallVector<Value, 0> scalars = {};
  /// For a map that gathers: the counts of its picked dimensions, which follow
  /// those of the box in the maps of its operands.
  SmallVector<lattice::Polynomial, 0> picks = {};
  /// For such an operand: whether an index is computed from it.
  bool isIndex = false;
};

/// Returns `parts` side by side along `axis`.
Node createJoin(
    size_t axis, std::vector<Node> parts,
    function_ref<lattice::Polynomial(const lattice::Polynomial &)> abbreviate);

/// Spells out an insertion into an alias or a fill, one axis at a time. Fails
/// if it is out of bounds, or takes steps for a run-time count.
std::optional<Node> createInsertion(Node base, const Node &part,
                                    ArrayRef<lattice::Polynomial> starts,
                                    ArrayRef<int64_t> steps);

/// A piece reads at most this many tensors.
inline constexpr size_t kMaxReads = 8;

/// An op that can be fused.
struct FusibleOp : Node {
  /// Whether a transfer would be no gain for the op alone: it copies nothing,
  /// or has to write to a destination that a transfer could not.
  bool isView = false;
  /// The tensor that the op was told to write to, if a transfer can do so too.
  OpOperand *place = nullptr;
  /// Whether an earlier trace has found that it must be written whole.
  bool isUntraceable = false;
};

/// The ops of a block that can be fused, in program order.
using Graph = llvm::MapVector<Operation *, FusibleOp>;

/// Asks the ops of `block` where their elements come from. The results of
/// `untraceable` will have buffers, so their updates and expansions stay in
/// those.
Graph describeBlock(Block &block, IndexModel &indices,
                    const DenseSet<Operation *> &untraceable);

/// Returns true if fusion can move the elements of tensors of `type`.
bool isFusibleType(Type type);

/// Returns true if `op` only repeats its source, and canonicalization would
/// erase it. A plain copy does not count: a host has its reasons for one.
bool isIdentity(Operation *op, const Node &node);

/// Returns true if `op` is one of Kerf's slices, updates, scatters or
/// broadcasts.
bool isKerfOp(Operation *op);

/// Returns true if `use` is the destination of an op, or starts a loop.
bool isInit(OpOperand &use);

/// Returns true if `use` is the destination of a `tensor.insert_slice`.
bool isInsertedInto(OpOperand &use);

/// Returns true if `op` only hands a tensor over to the caller.
bool isExit(Operation *op);

/// Returns the uses of `value` that need more than its shape.
inline auto getElementUses(Value value) {
  return llvm::make_filter_range(value.getUses(), [](OpOperand &use) {
    return !getQueriedAxis(use.getOwner());
  });
}

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_NODE_H
