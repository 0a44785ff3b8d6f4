//===- Fuse.cpp - Graphs of data movement become transfers ----------------===//
//
// Kerf is a guest in a host's IR. This pass changes only the ops that it
// replaces and their neighbours, and erases only what it has made unused.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/Utils/Indexed.h"
#include "Dialect/Kerf/Utils/Linalg.h"
#include "Dialect/Kerf/Utils/Scope.h"
#include "Dialect/Kerf/Utils/Statistics.h"
#include "Fuse/Stages.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/InterfaceModels.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_FUSEPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static Operation *getFunction(Operation *op) {
  return op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
}

/// Returns true if `op` gives a tensor in a memory space, which a new tensor
/// would not be in.
static bool namesMemorySpace(Operation *op) {
  if (auto view = dyn_cast<bufferization::ToTensorOp>(op)) {
    auto type = dyn_cast<BaseMemRefType>(view.getBuffer().getType());
    return !type || type.getMemorySpace();
  }
  auto allocation = dyn_cast<bufferization::AllocTensorOp>(op);
  return allocation && allocation.getMemorySpace();
}

/// Returns the blocks in `root` that can be fused, inner ones first.
static SetVector<Block *> findBlocks(Operation *root) {
  DenseSet<Operation *> foreign;
  root->walk([&](Operation *op) {
    if (namesMemorySpace(op))
      foreign.insert(getFunction(op));
  });
  SetVector<Block *> blocks;
  walkHostOps(root, [&](Operation *op) {
    if (!op->getNextNode() && !foreign.contains(getFunction(op)))
      blocks.insert(op->getBlock());
  });
  return blocks;
}

static bool isDestination(Value tensor) {
  return llvm::any_of(tensor.getUses(), [](OpOperand &use) {
    if (auto cast = dyn_cast<tensor::CastOp>(use.getOwner()))
      return isDestination(cast);
    return isInit(use) && !isInsertedInto(use);
  });
}

/// Returns true if `op` is updated and then put back, as a tile is.
static bool isUpdatedInPlace(WindowOp op) {
  auto putsBack = [&](Operation *user) {
    auto insertion = dyn_cast<OffsetSizeAndStrideOpInterface>(user);
    return insertion && !isa<tensor::ExtractSliceOp>(user) &&
           isEqualConstantIntOrValueArray(insertion.getMixedOffsets(),
                                          op.getMixedStarts());
  };
  return isDestination(op) && isExtractable(op) &&
         llvm::none_of(llvm::make_pointer_range(op->getUses()),
                       mayPassForDense) &&
         llvm::any_of(op.getInput().getUsers(), putsBack);
}

namespace {
/// Fuses blocks, and counts what that gives.
class Fuser {
public:
  Fuser(Operation *root, const FusePassOptions &options)
      : root(root), options(options) {}

  void run();
  void report(PassStatistics &statistics) const;

private:
  void decompose(Operation *op);
  void fuse(Block &block, Places &places, bool mayPlace,
            const DenseSet<Operation *> &untraceable = {});
  void replaceExtents(Operation *op, const IndexModel &indices);

  Operation *root;
  FusePassOptions options;
  /// The ops that the host itself has left unused.
  DenseSet<Operation *> alreadyDead;
  /// For each function.
  DenseMap<Operation *, bool> tensorsMayChange;
  uint64_t numViews = 0, numPlaces = 0, numTransfers = 0, numBytes = 0;
};
} // namespace

/// Rewrites `op` if its form would hide from fusion what it does.
void Fuser::decompose(Operation *op) {
  IRRewriter rewriter(op);
  if (auto pack = dyn_cast<linalg::RelayoutOpInterface>(op);
      pack && !op->use_empty() && isFusibleType(op->getOperand(0).getType()) &&
      isFusibleType(op->getOperand(1).getType())) {
    decomposePack(rewriter, pack);
  } else if (auto window = dyn_cast<WindowOp>(op);
             window && isUpdatedInPlace(window)) {
    replaceWithView(rewriter, window);
    ++numViews;
  } else if (isa<tensor::GatherOp, tensor::ScatterOp>(op) && !op->use_empty() &&
             isFusibleType(op->getResult(0).getType())) {
    generalizeIndexing(rewriter, op);
  }
}

/// Answers each `tensor.dim` of an op that is about to go.
void Fuser::replaceExtents(Operation *op, const IndexModel &indices) {
  const lattice::Point &shape = indices.getShape(op->getResult(0));
  for (Operation *user : llvm::make_early_inc_range(op->getUsers())) {
    if (std::optional<int64_t> axis = getQueriedAxis(user);
        axis && !isSkipped(user)) {
      IRRewriter rewriter(user);
      alreadyDead.erase(user);
      rewriter.replaceOp(
          user, indices.materialize(rewriter, user->getLoc(), shape[*axis]));
    }
  }
}

void Fuser::fuse(Block &block, Places &places, bool mayPlace,
                 const DenseSet<Operation *> &untraceable) {
  IndexModel indices;
  Graph graph = describeBlock(block, indices, untraceable);
  auto [mayChange, isNew] =
      tensorsMayChange.try_emplace(getFunction(&block.front()));
  if (isNew)
    mayChange->second = mayChangeTensors(mayChange->first);
  Lifetimes lifetimes(block, graph, mayChange->second);
  Views views(graph, indices, lifetimes, options.loneConversions);
  Trace trace = traceGraph(graph, indices, views, lifetimes,
                           /*heedsWrites=*/options.protectStores);
  // What was fused to spare such a tensor its buffer may now be better left.
  if (untraceable.empty() && !trace.untraceable.empty())
    return fuse(block, places, mayPlace, trace.untraceable);
  if (mayPlace) {
    createPlaces(graph, trace, places);
    if (places.count != 0)
      return fuse(block, places, /*mayPlace=*/false);
  }
  numPlaces += places.count;
  for (Operation *op : graph.keys())
    if (!trace.kept.contains(op) || trace.kept.lookup(op))
      replaceExtents(op, indices);

  // Pieces refer to the old values, so those are only replaced at the end.
  SmallVector<std::pair<Value, Value>> replacements;
  for (const Siblings &siblings : findSiblings(block, trace.roots, indices)) {
    if (!createTransfer(block, siblings, indices,
                        options.explain ? &places : nullptr, replacements))
      continue;
    ++numTransfers;
    for (const Root *root : siblings.roots)
      if (auto count =
              getNumElements(indices.getShape(root->value)).getConstant())
        numBytes += uint64_t(*count) *
                    *getElementBytes(getElementTypeOrSelf(root->value));
  }
  for (auto [root, replacement] : replacements)
    root.replaceAllUsesWith(replacement);
  for (Operation *op : llvm::reverse(graph.keys()))
    if (op->use_empty() && !trace.kept.contains(op))
      op->erase();
  for (auto [op, isReadInPlace] : trace.kept)
    if (isReadInPlace && views.readInPlace(op))
      ++numViews;
}

void Fuser::run() {
  SetVector<Block *> blocks = findBlocks(root);
  for (Block *block : blocks)
    for (Operation &op : llvm::make_early_inc_range(*block))
      if (!isSkipped(&op))
        decompose(&op);

  root->walk([&](Operation *op) {
    if (isOpTriviallyDead(op) && !isKerfOp(op))
      alreadyDead.insert(op);
  });
  auto mayCopy = [](MovementOpInterface op) {
    return llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>) &&
           !op.isView();
  };
  for (Block *block : blocks)
    if (Places places{options.protectStores};
        llvm::any_of(block->getOps<MovementOpInterface>(), mayCopy))
      fuse(*block, places, /*mayPlace=*/true);
  // What is left of the scatters would not bufferize.
  IRRewriter rewriter(root->getContext());
  root->walk([&](ScatterOp op) {
    if (!isSkipped(op))
      lowerToLoops(rewriter, op);
  });
  root->walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (op != root && isOpTriviallyDead(op) && !alreadyDead.contains(op) &&
        !isSkipped(op))
      op->erase();
  });

  // `--eliminate-empty-tensors` would follow any chain of a `restrict` store.
  if (options.protectStores)
    walkHostOps(root, [](Operation *op) {
      if (auto store = getAsStore(op); store && !hasOnlySafeChains(store))
        store.setRestrict(false);
    });
}

void Fuser::report(PassStatistics &statistics) const {
  statistics.add("views", "Slices, transposes and broadcasts read in place",
                 numViews);
  statistics.add("places", "Operands computed in their places", numPlaces);
  statistics.add("transfers", "Transfers created", numTransfers);
  statistics.add("bytes", "Bytes of their results of static shape", numBytes);
}

/// Returns true if simplifying the window `op` could make it read a tensor
/// after that has been updated in place, or part it from its own update.
static bool isNearUpdate(Operation *op) {
  auto hasInsertion = [](Value tensor) {
    return llvm::any_of(tensor.getUses(), isInsertedInto);
  };
  Operation *producer =
      isa<WindowOp>(op) ? op->getOperand(0).getDefiningOp() : nullptr;
  return producer && !isa<tensor::InsertSliceOp>(producer) &&
         ((isa<WindowOp>(producer) && hasInsertion(op->getOperand(0))) ||
          llvm::any_of(producer->getOperands(), [&](Value operand) {
            return isa<TensorType>(operand.getType()) &&
                   !operand.getDefiningOp<tensor::EmptyOp>() &&
                   hasInsertion(operand);
          }));
}

/// Leaves windows where they can be fused, and upstream's ops elsewhere.
/// `simplifications`, if any, apply to those windows and their neighbours.
static void prepareSlices(Operation *root,
                          const FrozenRewritePatternSet *simplifications) {
  SmallVector<Operation *> slices;
  // The rewrites look at ops further away, and know nothing of `kerf.skip`. Nor
  // do they mind writes to memory.
  DenseSet<Operation *> withSkips;
  root->walk([&](Operation *op) {
    if (isSkipped(op))
      withSkips.insert(getFunction(op));
    else if (isKerfOp(op))
      slices.push_back(op);
  });
  SetVector<Block *> blocks = findBlocks(root);
  llvm::MapVector<Operation *, SmallVector<Operation *>> resolved;
  IRRewriter rewriter(root->getContext());
  for (Operation *op : resolveForBufferization(slices)) {
    if (blocks.contains(op->getBlock()))
      resolved[getFunction(op)].push_back(op);
    else if (auto broadcast = dyn_cast<BroadcastOp>(op))
      lowerToLinalg(rewriter, broadcast);
    else if (auto scatter = dyn_cast<ScatterOp>(op))
      lowerToLoops(rewriter, scatter);
    else if (auto window = dyn_cast<WindowOp>(op);
             window && isExtractable(window))
      replaceWithView(rewriter, window);
    else if (window)
      lowerToLinalg(rewriter, window, /*mayView=*/false);
  }
  // Nested concatenations become one, whose parts can have places side by side.
  for (Block *block : blocks)
    for (auto concat : block->getOps<tensor::ConcatOp>())
      if (isFusibleType(concat.getType()) && !concat->use_empty())
        resolved[getFunction(concat)].push_back(concat);
  for (auto &[function, ops] : resolved) {
    if (!simplifications || withSkips.contains(function) ||
        mayChangeTensors(function))
      continue;
    llvm::erase_if(ops, isNearUpdate);
    // The driver takes the last op of its list first.
    (void)applyOpPatternsGreedily(
        llvm::to_vector(llvm::reverse(ops)), *simplifications,
        GreedyRewriteConfig().enableFolding(false).enableConstantCSE(false));
  }
}

namespace {
struct FusePass final : kerf::impl::FusePassBase<FusePass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registerKerfDialect(registry);
    createSimplifyPass()->getDependentDialects(registry);
  }

  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet patterns(context);
    if (simplify)
      populateSimplificationPatterns(patterns);
    simplifications = std::move(patterns);
    return success();
  }

  void runOnOperation() override {
    prepareSlices(getOperation(), simplify ? &simplifications : nullptr);
    Fuser fuser(getOperation(),
                {simplify, explain, loneConversions, protectStores});
    fuser.run();
    fuser.report(statistics);
  }

  FrozenRewritePatternSet simplifications;
  PassStatistics statistics{"FusePass"};
};
} // namespace
