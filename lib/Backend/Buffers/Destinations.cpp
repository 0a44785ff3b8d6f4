//===- Destinations.cpp - Computes tensors where they go ------------------===//
//
// If the chain of a stored tensor starts in the store's buffer, the store
// copies nothing. The same goes for an insertion. Upstream's
// `eliminateEmptyTensors` is not safe for this, as Chains.h explains. Nor may a
// chain begin ahead of a check, which may be the one that finds the buffer too
// small.
//
//===----------------------------------------------------------------------===//

#include "Backend/Buffers/Steps.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Utils/MemRefUtils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SubsetOpInterface.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::bufferization;

using StoreOp = MaterializeInDestinationOp;

static bool hasCheck(Operation *op) {
  return contains(op, llvm::IsaPred<cf::AssertOp>);
}

namespace {
/// Finds the last op of a kind before another in its block.
class LastOps {
public:
  explicit LastOps(bool (*matches)(Operation *)) : matches(matches) {}

  Operation *getBefore(Operation *op) {
    if (!lasts.contains(op)) {
      Operation *last = nullptr;
      for (Operation &other : *op->getBlock()) {
        lasts[&other] = last;
        if (matches(&other))
          last = &other;
      }
    }
    return lasts.at(op);
  }

private:
  bool (*matches)(Operation *);
  DenseMap<Operation *, Operation *> lasts;
};

struct Placement {
  StoreOp store;
  /// The stored tensor, from before any casts and reshapes.
  Value source;
  bool isReshaped;
  SmallVector<OpOperand *> starts;
};
} // namespace

/// Moves the stores whose buffers nothing else touches to the end of
/// `function`, and returns them. There the analysis keeps what they store from
/// being updated, so it may have any other uses.
static DenseSet<Operation *> sinkFinalStores(func::FuncOp function) {
  DenseMap<Value, bool> isOnlyStored;
  auto isFinal = [&](Value buffer) {
    for (;;) {
      auto [it, isNew] = isOnlyStored.try_emplace(buffer);
      if (isNew)
        it->second = llvm::all_of(buffer.getUsers(), [](Operation *user) {
          return getAsStore(user) || isa<memref::ExtractStridedMetadataOp,
                                         memref::ReinterpretCastOp>(user);
        });
      auto view = buffer.getDefiningOp<ViewLikeOpInterface>();
      if (!it->second || !view)
        return it->second;
      buffer = view.getViewSource();
    }
  };
  DenseSet<Operation *> stores;
  for (StoreOp store : llvm::to_vector(function.getOps<StoreOp>())) {
    if (!getAsStore(store) || !isFinal(store.getDest()))
      continue;
    store->moveBefore(function.front().getTerminator());
    stores.insert(store);
  }
  return stores;
}

static std::optional<Placement> findPlacement(StoreOp store, bool isFinal,
                                              ChainFinder &chains,
                                              LastOps &checks) {
  auto type = cast<MemRefType>(store.getDest().getType());
  OpOperand *use = &store.getSourceMutable();
  bool isReshaped = false;
  for (;;) {
    if (!isFinal && !continuesChain(*use))
      return std::nullopt;
    Operation *op = use->get().getDefiningOp();
    bool reshapes =
        type.getLayout().isIdentity() &&
        isa_and_present<tensor::CollapseShapeOp, tensor::ExpandShapeOp,
                        tensor::ReshapeOp>(op);
    if (!reshapes && !isa_and_present<tensor::CastOp>(op))
      break;
    isReshaped |= reshapes;
    use = &op->getOpOperand(0);
  }
  Value source = use->get();
  if (!isa<RankedTensorType>(source.getType()) || isEmpty(source.getType()) ||
      (!isReshaped && failed(verifyCompatibleShape(source.getType(), type))))
    return std::nullopt;
  SmallVector<OpOperand *> starts = chains.findStarts(
      source, store->getBlock(), store.getDest(), checks.getBefore(store));
  if (starts.empty())
    return std::nullopt;
  return Placement{store, source, isReshaped, std::move(starts)};
}

/// Views the buffer of a store in the shape of its source, ahead of the chain.
static Value createView(OpBuilder &builder, Placement &placement) {
  Location loc = placement.store.getLoc();
  Value buffer = placement.store.getDest();
  Block *block = placement.store->getBlock();
  if (buffer.getParentBlock() == block)
    builder.setInsertionPointAfterValue(buffer);
  else
    builder.setInsertionPointToStart(block);
  MemRefType type =
      MemRefType::Builder(cast<MemRefType>(buffer.getType()))
          .setShape(cast<ShapedType>(placement.source.getType()).getShape());
  if (!placement.isReshaped)
    return builder.createOrFold<memref::CastOp>(loc, type, buffer);

  OpOperand *start = placement.starts.front();
  if (!type.hasStaticShape())
    builder.setInsertionPoint(block->findAncestorOpInBlock(*start->getOwner()));
  SmallVector<OpFoldResult> sizes;
  for (auto [axis, extent] : llvm::enumerate(type.getShape()))
    sizes.push_back(
        ShapedType::isStatic(extent)
            ? OpFoldResult(builder.getIndexAttr(extent))
            : tensor::getMixedSize(builder, loc, start->get(), int64_t(axis)));
  Value view = memref::ReinterpretCastOp::create(
      builder, loc,
      MemRefType::Builder(type).setShape(decomposeMixedValues(sizes).first),
      buffer, builder.getIndexAttr(0), sizes,
      memref::computeStridesIRBlock(loc, builder, sizes));
  return builder.createOrFold<memref::CastOp>(loc, type, view);
}

static void place(Placement &placement, const AnalysisState &state) {
  StoreOp store = placement.store;
  Location loc = store.getLoc();
  OpBuilder builder(store);
  Value view = createView(builder, placement);
  Value tensor = createOwningTensor(builder, loc, view);
  startChain(
      placement.starts, [&](OpBuilder &) { return tensor; },
      [&](OpOperand &start) { return state.bufferizesToMemoryRead(start); });
  store->setOperands({placement.source, view});
  store.setRestrict(false);
}

static void placeStored(func::FuncOp function, const AnalysisState &state) {
  DenseSet<Operation *> finalStores = sinkFinalStores(function);
  ChainFinder chains;
  LastOps checks(hasCheck);
  SmallVector<Placement> placements;
  function.walk([&](StoreOp store) {
    if (!getAsStore(store))
      return;
    if (auto placement =
            findPlacement(store, finalStores.contains(store), chains, checks))
      placements.push_back(std::move(*placement));
  });
  for (Placement &placement : placements)
    place(placement, state);
}

/// Moves the chain of each insertion below the checks of that insertion. Only
/// in loops and branches have those not been moved to the start of the
/// function.
static void sinkInsertedChains(func::FuncOp function) {
  LastOps checks(hasCheck);
  LastOps writes([](Operation *op) { return !Effects(op).written.empty(); });
  SmallVector<std::pair<Operation *, Operation *>> moves;
  function.walk([&](tensor::InsertSliceOp insertion) {
    Operation *check = checks.getBefore(insertion), *user = insertion;
    Operation *write = check ? writes.getBefore(insertion) : nullptr;
    for (OpOperand *link = &insertion.getSourceMutable(); check && link;) {
      auto value = dyn_cast<OpResult>(link->get());
      Operation *op = value ? value.getOwner() : nullptr;
      if (!op || op->getBlock() != insertion->getBlock() || !op->hasOneUse() ||
          isa<tensor::InsertSliceOp>(op) || !isMemoryEffectFree(op) ||
          (write && op->isBeforeInBlock(write)))
        break;
      if (op->isBeforeInBlock(check))
        moves.emplace_back(op, user);
      user = op;
      link = getTiedOperand(value);
    }
  });
  for (auto [op, user] : moves)
    op->moveBefore(user);
}

static void placeInserted(func::FuncOp function) {
  sinkInsertedChains(function);
  ChainFinder chains;
  LastOps checks(hasCheck);
  SmallVector<std::pair<SubsetInsertionOpInterface, SmallVector<OpOperand *>>>
      placements;
  function.walk([&](SubsetInsertionOpInterface op) {
    OpOperand &source = op.getSourceOperand();
    Operation *end =
        isa<tensor::ParallelInsertSliceOp>(op) ? op->getParentOp() : op;
    if (!isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(op) ||
        !continuesChain(source))
      return;
    SmallVector<OpOperand *> starts = chains.findStarts(
        source.get(), end->getBlock(),
        op.getValuesNeededToBuildSubsetExtraction(), checks.getBefore(end));
    llvm::erase_if(starts, std::not_fn(isFreshStart));
    placements.emplace_back(op, std::move(starts));
  });
  for (auto &placement : placements)
    startChain(placement.second,
               [op = placement.first](OpBuilder &builder) mutable {
                 return op.buildSubsetExtraction(builder, op.getLoc());
               });
}

void kerf::computeInDestinations(func::FuncOp function,
                                 const BufferizationOptions &options) {
  placeStored(function, AnalysisState(options));
  placeInserted(function);
}
