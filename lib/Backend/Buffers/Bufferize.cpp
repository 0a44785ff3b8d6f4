//===- Bufferize.cpp - Bufferizes exported functions ----------------------===//

#include "Backend/Buffers/Steps.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_BUFFERIZEPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::bufferization;

/// Enough for a vector of indices, and little enough for thousands of them.
static constexpr unsigned kMaxStackBufferBytes = 64;

/// A buffer may be handed through this many branches. One that is inside
/// another op counts as several: to learn that nested branches write nothing,
/// the analysis takes twice as long for each level.
static constexpr unsigned kMaxAliasingBranches = 120;
static constexpr unsigned kNestedBranchWeight = 12;

/// This many ops may share a tensor that is only read.
static constexpr unsigned kMaxReaders = 64;

/// Upstream lowers a strided `memref.copy` to a call of its runtime library.
static void expandStridedCopies(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  function.walk([&](memref::CopyOp copy) {
    auto isDense = [](Type type) {
      auto memref = dyn_cast<MemRefType>(type);
      return !memref || memref.getLayout().isIdentity();
    };
    if (llvm::all_of(copy->getOperandTypes(), isDense))
      return;
    rewriter.setInsertionPoint(copy);
    linalg::makeMemRefCopyOp(rewriter, copy.getLoc(), copy.getSource(),
                             copy.getTarget());
    rewriter.eraseOp(copy);
  });
}

/// Upstream refuses a tensor whose buffer may have aliases. It is safe to read.
static void makeAnalyzable(ToTensorOp op) {
  if (op.getRestrict())
    return;
  op.setRestrict(true);
  op.setWritable(false);
}

/// Gives each of many readers a tensor of its own. For each use of a tensor,
/// the analysis visits all the others.
static void separateReaders(ToTensorOp op) {
  if (op.getWritable() || !op.getResult().hasNUsesOrMore(kMaxReaders + 1))
    return;
  OpBuilder builder(op);
  for (OpOperand &use : llvm::make_early_inc_range(op->getUses()))
    use.set(builder.clone(*op)->getResult(0));
}

static void replaceWithCopy(OpResult tensor) {
  ImplicitLocOpBuilder builder(tensor.getLoc(),
                               tensor.getOwner()->getNextNode());
  auto uses = llvm::to_vector(llvm::make_pointer_range(tensor.getUses()));
  Value init = tensor::EmptyOp::create(
      builder, tensor.getType(),
      tensor::createDynamicDimValues(builder, tensor.getLoc(), tensor));
  Value copy = linalg::CopyOp::create(builder, tensor, init).getResult(0);
  for (OpOperand *use : uses)
    use->set(copy);
}

/// Cuts long chains of branches with copies. All results along a chain may be
/// one buffer, and the analysis takes up to the fourth power of their number.
static void cutBranchChains(func::FuncOp function,
                            const BufferizationOptions &options) {
  auto isBranch = llvm::IsaPred<scf::IfOp>;
  if (!contains(function, isBranch))
    return;
  AnalysisState state(options);
  DenseMap<Value, unsigned> lengths;
  SmallVector<OpResult> cuts;
  function.walk([&](Operation *op) {
    for (OpResult result : op->getResults()) {
      if (!isa<TensorType>(result.getType()))
        continue;
      unsigned length = 0;
      for (AliasingOpOperand alias : state.getAliasingOpOperands(result))
        length = std::max(length, lengths.lookup(alias.opOperand->get()));
      if (isBranch(op))
        length += op->getParentOp() == function ? 1 : kNestedBranchWeight;
      if (length > kMaxAliasingBranches &&
          isa<RankedTensorType>(result.getType()))
        cuts.push_back(result);
      else
        lengths[result] = length;
    }
  });
  llvm::for_each(cuts, replaceWithCopy);
}

/// Upstream merges each of these with a conversion before it, even if that
/// drops a rounding or a truncation.
static bool hasInexactPatterns(OperationName name) {
  return llvm::is_contained({arith::IndexCastOp::getOperationName(),
                             arith::IndexCastUIOp::getOperationName(),
                             arith::TruncFOp::getOperationName()},
                            name.getStringRef());
}

namespace {
struct BufferizePass final : kerf::impl::BufferizePassBase<BufferizePass> {
  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet patterns(context);
    for (Dialect *dialect : context->getLoadedDialects())
      dialect->getCanonicalizationPatterns(patterns);
    for (RegisteredOperationName op : context->getRegisteredOperations())
      if (!hasInexactPatterns(op))
        op.getCanonicalizationPatterns(patterns, context);
    populateStrayViewPatterns(patterns);
    canonicalization = std::move(patterns);
    return success();
  }

  /// Among much else, erases the copies of buffers to themselves.
  void cleanUp(func::FuncOp function) {
    IRRewriter rewriter(&getContext());
    DominanceInfo dominance(function);
    eliminateCommonSubExpressions(rewriter, dominance, function);
    canonicalize(function);
  }

  void canonicalize(func::FuncOp function) {
    (void)applyPatternsGreedily(
        function, canonicalization,
        GreedyRewriteConfig()
            .setUseTopDownTraversal()
            .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal));
  }

  LogicalResult deallocate(func::FuncOp function) {
    PromoteBuffersToStackPassOptions stack;
    stack.maxAllocSizeInBytes = kMaxStackBufferBytes;
    stack.maxRankOfAllocatedMemRef = 0;
    OpPassManager insertion(function->getName());
    insertion.addPass(createPromoteBuffersToStackPass(stack));
    insertion.addPass(createOwnershipBasedBufferDeallocationPass());
    OpPassManager simplification(function->getName());
    simplification.addPass(createBufferDeallocationSimplificationPass());
    for (OpPassManager *passes : {&insertion, &simplification}) {
      if (failed(runPipeline(*passes, function)))
        return failure();
      canonicalize(function);
    }
    return success();
  }

  void runOnOperation() override {
    OneShotBufferizationOptions options;
    options.allowReturnAllocsFromLoops = true;
    BufferizationState state;
    for (auto function :
         llvm::to_vector(getOperation().getOps<func::FuncOp>())) {
      function.walk(makeAnalyzable);
      cutBranchChains(function, options);
      computeInDestinations(function, options);
      function.walk(separateReaders);
      if (failed(bufferizeWithSeparateLoopBuffers(function, options, state)))
        return signalPassFailure();
      cleanUp(function);
      if (contains(function, llvm::IsaPred<memref::AllocOp>) &&
          failed(deallocate(function)))
        return signalPassFailure();
      expandStridedCopies(function);
    }
  }

  FrozenRewritePatternSet canonicalization;
};
} // namespace
