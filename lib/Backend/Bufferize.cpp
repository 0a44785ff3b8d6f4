//===- Bufferize.cpp - Bufferizes exported functions ----------------------===//

#include "Backend/Passes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Pipelines/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/Transforms.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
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

static LogicalResult bufferize(func::FuncOp function,
                               BufferizationState &state) {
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
  IRRewriter rewriter(function.getContext());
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
