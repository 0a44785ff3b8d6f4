//===- Bufferize.cpp - Bufferizes exported functions ----------------------===//

#include "Backend/Passes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Pipelines/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/Transforms.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/SubsetOpInterface.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_BUFFERIZEPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::bufferization;

/// Enough for a vector of indices, and little enough for thousands of them.
static constexpr unsigned kMaxStackBufferBytes = 64;

/// As insertions, parts can be computed in place, but analysing a chain of them
/// takes cubic time. Longer concatenations copy their parts.
static constexpr size_t kMaxInsertedParts = 8;

static FailureOr<SmallVector<Value>> decomposeConcat(tensor::ConcatOp op,
                                                     RewriterBase &rewriter) {
  // An empty part at the end of the axis would give a view that does not
  // verify.
  auto parts = llvm::filter_to_vector(op.getInputs(), [&](Value part) {
    return cast<ShapedType>(part.getType()).getDimSize(op.getDim()) != 0;
  });
  if (!parts.empty())
    rewriter.modifyOpInPlace(op, [&] { op.getInputsMutable().assign(parts); });
  if (parts.size() > kMaxInsertedParts)
    return failure();
  return op.decomposeOperation(rewriter);
}

static Value createBitcastMap(tensor::BitcastOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  Type type = op.getType().getElementType();
  Value init = tensor::EmptyOp::create(
      rewriter, loc, tensor::getMixedSizes(rewriter, loc, op.getSource()),
      type);
  auto createBody = [&](OpBuilder &body, Location, ValueRange elements) {
    // `arith` only takes signless integers.
    auto withType = [&](Value value, Type to) {
      return value.getType() == to
                 ? value
                 : UnrealizedConversionCastOp::create(body, loc, to, value)
                       .getResult(0);
    };
    auto getSignless = [&](Type of) {
      return of.isInteger() ? body.getIntegerType(of.getIntOrFloatBitWidth())
                            : of;
    };
    Value bits = arith::BitcastOp::create(
        body, loc, getSignless(type),
        withType(elements[0], getSignless(elements[0].getType())));
    linalg::YieldOp::create(body, loc, withType(bits, type));
  };
  Value result =
      linalg::MapOp::create(rewriter, loc, op.getSource(), init, createBody)
          ->getResult(0);
  return rewriter.createOrFold<tensor::CastOp>(loc, op.getType(), result);
}

/// Splits each concatenation and decomposable op into ops that bufferize.
static void decompose(func::FuncOp function, RewriterBase &rewriter) {
  function.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    FailureOr<SmallVector<Value>> results = failure();
    if (auto concat = dyn_cast<tensor::ConcatOp>(op))
      results = decomposeConcat(concat, rewriter);
    else if (auto aggregate = dyn_cast<linalg::AggregatedOpInterface>(op))
      results = aggregate.decomposeOperation(rewriter);
    else if (auto bitcast = dyn_cast<tensor::BitcastOp>(op);
             bitcast && bitcast.getSource().getType().hasRank())
      results = SmallVector<Value>{createBitcastMap(bitcast, rewriter)};
    // These two replace the op. If they cannot, bufferization reports it.
    else if (auto pack = dyn_cast<linalg::PackOp>(op);
             pack && pack.getSourceType()
                         .getElementType()
                         .isSignlessIntOrIndexOrFloat())
      (void)linalg::lowerPack(rewriter, pack);
    else if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
      (void)linalg::lowerUnPack(rewriter, unpack);
    if (succeeded(results))
      rewriter.replaceOp(op, *results);
  });
  // An empty insertion at the end of an axis would not verify.
  function.walk([&](tensor::InsertSliceOp insert) {
    if (llvm::is_contained(insert.getStaticSizes(), 0))
      rewriter.replaceOp(insert, insert.getDest());
  });
}

static LogicalResult bufferize(func::FuncOp function,
                               BufferizationState &state) {
  IRRewriter rewriter(function.getContext());
  decompose(function, rewriter);

  OneShotBufferizationOptions options;
  options.allowReturnAllocsFromLoops = true;
  OneShotAnalysisState analysis(function, options);
  if (failed(analyzeOp(function, analysis)))
    return failure();
  // What can still fault comes before the result buffers, and must stay out of
  // them. By default, their definitions would be moved up to allow it.
  DominanceInfo dominance(function);
  auto useDestination = [&](RewriterBase &builder,
                            SubsetInsertionOpInterface op,
                            tensor::EmptyOp empty, Operation *user) -> Value {
    if (isa<MaterializeInDestinationOp>(op) &&
        !llvm::all_of(op.getValuesNeededToBuildSubsetExtraction(),
                      [&](Value value) {
                        return dominance.properlyDominates(value, user);
                      }))
      return nullptr;
    return buildSubsetExtraction(builder, op, empty, user);
  };
  if (failed(
          eliminateEmptyTensors(rewriter, function, analysis, useDestination)))
    return failure();
  return runOneShotBufferize(function, options, state);
}

/// A strided `memref.copy` would call MLIR's runtime library.
static void expandStridedCopies(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](memref::CopyOp copy) {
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

namespace {
struct BufferizePass final : kerf::impl::BufferizePassBase<BufferizePass> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    BufferizationState state;
    OpPassManager cleanUp(func::FuncOp::getOperationName());
    cleanUp.addPass(createCSEPass());
    cleanUp.addPass(createCanonicalizerPass());
    OpPassManager deallocate(func::FuncOp::getOperationName());
    PromoteBuffersToStackPassOptions stack;
    stack.maxAllocSizeInBytes = kMaxStackBufferBytes;
    stack.maxRankOfAllocatedMemRef = 0;
    deallocate.addPass(createPromoteBuffersToStackPass(stack));
    deallocate.addPass(createOwnershipBasedBufferDeallocationPass());
    deallocate.addPass(createCanonicalizerPass());
    deallocate.addPass(createBufferDeallocationSimplificationPass());
    deallocate.addPass(createCanonicalizerPass());

    for (auto function : llvm::to_vector(module.getOps<func::FuncOp>())) {
      if (failed(bufferize(function, state)) ||
          failed(runPipeline(cleanUp, function)))
        return signalPassFailure();
      bool allocates =
          function.walk([](memref::AllocOp) { return WalkResult::interrupt(); })
              .wasInterrupted();
      if (allocates && failed(runPipeline(deallocate, function)))
        return signalPassFailure();
    }
    expandStridedCopies(module);
  }
};
} // namespace
