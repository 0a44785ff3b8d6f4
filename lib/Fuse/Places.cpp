//===- Places.cpp - Computes operands where they go -----------------------===//
//
// A transfer would copy each operand of a concatenation or a pad. But if an
// operand is only made for that, its producer can as well write to its part of
// the result:
//
//   %view = tensor.extract_slice %whole[...]
//   %part = linalg.matmul ins(...) outs(%view)
//   %next = tensor.insert_slice %part into %whole[...]
//
// Bufferization needs no copy for that. The rest of the result is filled or
// copied through views in the same way.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/Utils/Scope.h"
#include "Fuse/IndexingMaps.h"
#include "Fuse/Stages.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/ParallelCombiningOpInterface.h"
#include "mlir/Interfaces/SubsetOpInterface.h"

using namespace mlir;
using namespace mlir::kerf;

/// Bufferization takes cubic time in the length of a chain of insertions.
static constexpr size_t kMaxPlaces = 32;
/// It is as slow on views of views.
static constexpr unsigned kMaxNesting = 4;

namespace {
/// A box of the result.
struct Box {
  Shape offsets, sizes;
};

/// An operand that can be computed in its place.
struct Placed {
  size_t operand;
  /// The operand, perhaps without some axes of extent 1.
  Value value;
  SmallVector<OpOperand *> starts;
  /// The op of the block at which its chain begins.
  Operation *first;
  /// The op of the block that computes it, or else the last that reads it.
  Operation *last;
};

/// Rewrites one concatenation or pad.
class Assembler {
public:
  Assembler(Operation *op, const Graph &graph, Places &places,
            DenseMap<Value, unsigned> &depths)
      : op(op), type(cast<RankedTensorType>(op->getResult(0).getType())),
        loc(op->getLoc()), builder(op), graph(graph), places(places),
        depths(depths) {}

  /// Unless `op` is `written` anyway, it is only rewritten if that copies
  /// nothing.
  void run(bool isWritten) &&;

private:
  ValueRange getOperands() const {
    return isa<tensor::PadOp>(op) ? op->getOperands().take_front()
                                  : op->getOperands();
  }
  bool isLater(OpOperand &use) const {
    return use.getOwner()->getBlock() == op->getBlock() &&
           op->isBeforeInBlock(use.getOwner());
  }
  void findBoxes();
  Operation *findLastReader(OpOperand &link) const;
  std::optional<Placed> findChain(size_t operand);
  SmallVector<Placed> choose();
  SmallVector<OpFoldResult> materialize(const Shape &shape,
                                        Type like = nullptr);
  Value createWhole(ArrayRef<OpFoldResult> extents);
  void write(const Box &box, function_ref<Value(Value)> compute);
  void fillBorder(tensor::PadOp pad);
  void copyOthers(tensor::ConcatOp concat, ArrayRef<Placed> placed);

  Operation *op;
  RankedTensorType type;
  Location loc;
  OpBuilder builder;
  const Graph &graph;
  Places &places;
  /// For each result so far, how many views deep its innermost place is.
  DenseMap<Value, unsigned> &depths;
  TermMapping terms;
  Shape shape;
  /// One for each operand.
  SmallVector<Box> boxes;
  /// The result so far.
  Value whole;
};
} // namespace

/// Returns the only use of `value`'s elements, if there is one.
static OpOperand *getOnlyUse(Value value) {
  auto uses = getElementUses(value);
  return llvm::hasSingleElement(uses) ? &*uses.begin() : nullptr;
}

/// Returns true if no two elements of a box of `sizes` are neighbours in
/// `shape`. Such stores would cost their producer its vectors.
static bool isApart(const Shape &sizes, const Shape &shape) {
  auto isOne = [](const Term &extent) { return extent.is(1); };
  auto innermost = std::find_if_not(shape.rbegin(), shape.rend(), isOne);
  return !llvm::all_of(sizes, isOne) && innermost != shape.rend() &&
         isOne(sizes.rbegin()[innermost - shape.rbegin()]);
}

void Assembler::findBoxes() {
  for (Value operand : getOperands())
    boxes.push_back({Shape(type.getRank(), 0), terms.getShape(operand)});
  shape = boxes.front().sizes;
  if (auto pad = dyn_cast<tensor::PadOp>(op)) {
    for (auto [axis, low, high] :
         llvm::enumerate(pad.getMixedLowPad(), pad.getMixedHighPad())) {
      boxes.front().offsets[axis] = terms.get(low, /*lowest=*/0);
      shape[axis] = shape[axis] + boxes.front().offsets[axis] +
                    terms.get(high, /*lowest=*/0);
    }
    return;
  }
  auto concat = cast<tensor::ConcatOp>(op);
  SmallVector<Term> bounds = getPartBounds(builder, concat, terms);
  for (auto [box, begin] : llvm::zip(boxes, bounds))
    box.offsets[concat.getDim()] = begin;
  shape[concat.getDim()] = bounds.back();
}

/// Returns the last op before this one that needs the value of `link`, or null
/// if its other uses rule a place out. Fusion may delay an earlier read until
/// the rest of the result is written. A later one can use a view of the result,
/// unless that is updated.
Operation *Assembler::findLastReader(OpOperand &link) const {
  Block *block = op->getBlock();
  Operation *last = link.get().getDefiningOp();
  if (last->getBlock() != block)
    return nullptr;
  bool keepsResult =
      llvm::all_of(getElementUses(op->getResult(0)), [&](OpOperand &use) {
        return isLinalgInput(&use) || isa<func::ReturnOp>(use.getOwner());
      });
  for (OpOperand &use : getElementUses(link.get())) {
    if (&use == &link)
      continue;
    Operation *user = use.getOwner();
    if (isLater(use) && isLinalgInput(&use) && keepsResult)
      continue;
    if (user->getBlock() != block || !user->isBeforeInBlock(op) ||
        !isLinalgInput(&use) || graph.contains(user))
      return nullptr;
    last = last->isBeforeInBlock(user) ? user : last;
  }
  return last;
}

std::optional<Placed> Assembler::findChain(size_t operand) {
  Value value = getOperands()[operand];
  OpOperand *link = &op->getOpOperand(operand);
  if (auto expansion = value.getDefiningOp<tensor::ExpandShapeOp>();
      expansion && getOnlyUse(value) &&
      isRankReducedType(expansion.getType(), expansion.getSrcType()) ==
          SliceVerificationResult::Success) {
    link = &expansion.getSrcMutable();
    value = link->get();
  }
  // What can be fused is computed in its place by a transfer.
  Operation *producer = lookThroughCasts(value).getDefiningOp();
  if (!producer || isEmpty(value.getType()) ||
      (!getMatchingView(producer) && graph.contains(producer)) ||
      depths.lookup(value) == kMaxNesting)
    return std::nullopt;
  Operation *last = findLastReader(*link);
  if (!last)
    return std::nullopt;
  Block *block = op->getBlock();
  SmallVector<OpOperand *> starts = ChainFinder().findStarts(value, block);
  // A fill may stand far ahead, and is as well done again right before its
  // user.
  for (OpOperand *&start : starts) {
    auto fill = dyn_cast<linalg::FillOp>(start->getOwner());
    OpOperand *use = fill ? getOnlyUse(fill.getResult(0)) : nullptr;
    if (use && isa<DestinationStyleOpInterface, scf::ForOp>(use->getOwner()))
      start = use;
  }
  if (starts.empty() || !llvm::all_of(starts, [](OpOperand *start) {
        return isFreshStart(start) && !isSkipped(start->getOwner()) &&
               !isSkipped(start->get().getDefiningOp()) &&
               worksOnAnyView(start);
      }))
    return std::nullopt;
  if (isApart(boxes[operand].sizes, shape)) {
    places.fasterApart.insert(value);
    return std::nullopt;
  }
  return Placed{operand, value, starts,
                block->findAncestorOpInBlock(*starts.front()->getOwner()),
                last};
}

/// Returns the operands to place, in program order. Their chains must follow
/// each other, since each gets its view from the insertion before.
SmallVector<Placed> Assembler::choose() {
  SmallVector<Placed> all, chosen;
  for (size_t operand : llvm::seq(boxes.size()))
    if (std::optional<Placed> placed = findChain(operand))
      all.push_back(std::move(*placed));
  llvm::sort(all, [](const Placed &a, const Placed &b) {
    return a.last == b.last ? a.operand < b.operand
                            : a.last->isBeforeInBlock(b.last);
  });
  for (Placed &placed : all)
    if (chosen.empty() || (chosen.size() < kMaxPlaces &&
                           chosen.back().last->isBeforeInBlock(placed.first)))
      chosen.push_back(std::move(placed));
  return chosen;
}

/// The extents are constants where those of the tensor type `like` are.
SmallVector<OpFoldResult> Assembler::materialize(const Shape &shape,
                                                 Type like) {
  SmallVector<OpFoldResult> indices;
  for (auto [axis, term] : llvm::enumerate(shape)) {
    if (!like)
      indices.push_back(terms.materialize(builder, loc, term));
    else if (int64_t extent = cast<ShapedType>(like).getDimSize(axis);
             ShapedType::isStatic(extent))
      indices.push_back(builder.getIndexAttr(extent));
    else
      indices.push_back(terms.materializeIndex(builder, loc, term));
  }
  return indices;
}

/// Returns the tensor in which the result is put together. If the result is
/// only inserted or stored, that is its own place. `--eliminate-empty-tensors`
/// could not do this later, since it replaces only one use of a tensor.
Value Assembler::createWhole(ArrayRef<OpFoldResult> extents) {
  Operation *first = &*builder.getInsertionPoint();
  OpOperand *use = getOnlyUse(op->getResult(0));
  auto user = dyn_cast_if_present<SubsetInsertionOpInterface>(
      use ? use->getOwner() : nullptr);
  auto usesMemory = [](Operation *other) {
    return !isa<bufferization::ToTensorOp>(other) && !getAsStore(other) &&
           !other->hasTrait<OpTrait::HasRecursiveMemoryEffects>() &&
           !isMemoryEffectFree(other);
  };
  DominanceInfo dominance;
  if (user && &user.getSourceOperand() == use && !isSkipped(user) &&
      llvm::all_of(user.getValuesNeededToBuildSubsetExtraction(),
                   [&](Value value) {
                     return dominance.properlyDominates(value, first);
                   })) {
    Operation *end = op->getBlock()->findAncestorOpInBlock(*user);
    bool isInsertion =
        isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(user);
    // Bufferization would copy a destination that is still to be read.
    auto isDone = [&](OpOperand &other) {
      return other.getOwner() == user ||
             dominance.properlyDominates(other.getOwner(), first,
                                         /*enclosingOpOk=*/false);
    };
    if (isInsertion &&
        !llvm::all_of(getElementUses(user->getOperand(1)), isDone))
      end = nullptr;
    if (end && (end == user || isa<InParallelOpInterface>(end)) &&
        (isInsertion || (places.mayStartInStore && getAsStore(user))) &&
        std::none_of(
            first->getIterator(), end->getIterator(),
            [&](Operation &other) { return contains(&other, usesMemory); }))
      return castTensor(builder, user.buildSubsetExtraction(builder, loc),
                        type);
  }
  return tensor::EmptyOp::create(builder, loc, extents, type.getElementType());
}

/// Adds the tensor that `compute` makes in a view of `box` to the result.
void Assembler::write(const Box &box, function_ref<Value(Value)> compute) {
  if (llvm::any_of(box.sizes, [](const Term &size) { return size.is(0); }))
    return;
  SmallVector<OpFoldResult> offsets = materialize(box.offsets),
                            sizes = materialize(box.sizes),
                            steps(sizes.size(), builder.getIndexAttr(1));
  Value part = compute(tensor::ExtractSliceOp::create(builder, loc, whole,
                                                      offsets, sizes, steps));
  whole = tensor::InsertSliceOp::create(builder, loc, part, whole, offsets,
                                        sizes, steps);
}

void Assembler::fillBorder(tensor::PadOp pad) {
  Value padding = hoistPaddingValue(builder, pad);
  auto fill = [&](Value view) {
    return linalg::FillOp::create(builder, loc, padding, view).getResult(0);
  };
  // Each axis has two slabs, within the inside of the axes before it.
  const Box &inside = boxes.front();
  Box slab{Shape(shape.size(), 0), shape};
  for (auto [axis, high] : llvm::enumerate(pad.getMixedHighPad())) {
    slab.sizes[axis] = inside.offsets[axis];
    write(slab, fill);
    slab.offsets[axis] = inside.offsets[axis] + inside.sizes[axis];
    slab.sizes[axis] = terms.get(high, /*lowest=*/0);
    write(slab, fill);
    slab.offsets[axis] = inside.offsets[axis];
    slab.sizes[axis] = inside.sizes[axis];
  }
}

/// Neighbours stay one concatenation, so that they can share a transfer.
void Assembler::copyOthers(tensor::ConcatOp concat, ArrayRef<Placed> placed) {
  llvm::BitVector isPlaced(boxes.size() + 1);
  isPlaced.set(boxes.size());
  for (const Placed &part : placed)
    isPlaced.set(part.operand);
  uint64_t axis = concat.getDim();
  size_t begin = 0;
  for (size_t end : isPlaced.set_bits()) {
    size_t first = std::exchange(begin, end + 1);
    if (first == end)
      continue;
    Box box = boxes[first];
    box.sizes[axis] =
        (end < boxes.size() ? boxes[end].offsets[axis] : shape[axis]) -
        box.offsets[axis];
    write(box, [&](Value view) {
      Value source = builder.createOrFold<tensor::ConcatOp>(
          loc, axis, concat.getInputs().slice(first, end - first));
      return linalg::CopyOp::create(builder, loc,
                                    castTensor(builder, source, view.getType()),
                                    view)
          .getResult(0);
    });
  }
}

void Assembler::run(bool isWritten) && {
  findBoxes();
  SmallVector<Placed> placed = choose();
  if (placed.empty() || (!isWritten && placed.size() < boxes.size()))
    return;

  // All extents must be known, and checked, before the first chain begins.
  SmallVector<OpFoldResult> extents = materialize(shape, type),
                            needed = extents;
  SmallVector<std::array<SmallVector<OpFoldResult>, 2>> positions;
  for (const Placed &part : placed) {
    const Box &box = boxes[part.operand];
    positions.push_back(
        {materialize(box.offsets),
         materialize(box.sizes, getOperands()[part.operand].getType())});
    for (ArrayRef<OpFoldResult> indices : positions.back())
      llvm::append_range(needed, indices);
  }
  Operation *first = placed.front().first;
  if (failed(hoistIndices(needed, first, op)))
    return;

  builder.setInsertionPoint(first);
  whole = createWhole(extents);
  SmallVector<OpFoldResult> steps(shape.size(), builder.getIndexAttr(1));
  for (auto [part, position] : llvm::zip_equal(placed, positions)) {
    builder.setInsertionPoint(part.first);
    Value view = tensor::ExtractSliceOp::create(
        builder, loc, cast<RankedTensorType>(part.value.getType()), whole,
        position[0], position[1], steps);
    startChain(part.starts, [&](OpBuilder &) { return view; });
    builder.setInsertionPointAfter(part.last);
    whole = tensor::InsertSliceOp::create(builder, loc, part.value, whole,
                                          position[0], position[1], steps);
  }

  builder.setInsertionPoint(op);
  if (auto pad = dyn_cast<tensor::PadOp>(op))
    fillBorder(pad);
  else
    copyOthers(cast<tensor::ConcatOp>(op), placed);
  for (auto [part, position] : llvm::zip_equal(placed, positions)) {
    auto view = tensor::ExtractSliceOp::create(
        builder, loc, cast<RankedTensorType>(part.value.getType()), whole,
        position[0], position[1], steps);
    part.value.replaceUsesWithIf(view, [&](OpOperand &use) {
      return isLater(use) && isLinalgInput(&use);
    });
    if (view->use_empty())
      view.erase();
  }
  op->getResult(0).replaceAllUsesWith(whole);
  op->erase();
  unsigned depth = 0;
  for (const Placed &part : placed)
    depth = std::max(depth, depths.lookup(part.value));
  depths[whole] = depth + 1;
  places.count += placed.size();
}

void kerf::createPlaces(const Graph &graph, const Trace &trace,
                        Places &places) {
  // An op's result is as good as written if it only becomes part of one that
  // is, or if slices of it are copied that could be views.
  DenseSet<Operation *> written;
  for (const Root &root : trace.roots)
    written.insert(root.value.getDefiningOp());
  auto passesOn = [&](OpOperand &use) {
    Operation *user = use.getOwner();
    return written.contains(user) &&
           isa<tensor::ConcatOp, tensor::ExtractSliceOp, tensor::InsertSliceOp,
               tensor::PadOp, WindowOp>(user);
  };
  SmallVector<std::pair<Operation *, bool>> ops;
  DenseMap<Operation *, unsigned> levels;
  for (const auto &[op, node] : llvm::reverse(graph)) {
    if (!isa<tensor::ConcatOp, tensor::InsertSliceOp, tensor::PadOp>(op) ||
        llvm::is_contained(node.shape, 0) ||
        !MemRefType::isValidElementType(getElementTypeOrSelf(op->getResult(0))))
      continue;
    OpOperand *use = getOnlyUse(op->getResult(0));
    unsigned level = 1 + (use ? levels.lookup(use->getOwner()) : 0);
    levels[op] = level;
    if (level > kMaxNesting && !written.contains(op))
      continue;
    if (llvm::all_of(getElementUses(op->getResult(0)), passesOn))
      written.insert(op);
    if (isa<tensor::ConcatOp>(op) ||
        (isa<tensor::PadOp>(op) && written.contains(op)))
      ops.emplace_back(op, written.contains(op));
  }
  DenseMap<Value, unsigned> depths;
  for (auto [op, isWritten] : llvm::reverse(ops))
    Assembler(op, graph, places, depths).run(isWritten);
}
