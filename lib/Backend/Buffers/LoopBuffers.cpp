//===- LoopBuffers.cpp - Keeps the tensors of a loop apart ----------------===//
//
// One-Shot Bufferize updates a loop's arguments and results in place, as if
// nothing shared their buffers. But it lets a body yield one buffer twice, and
// the body of an `scf.while` yield a buffer from outside the loop.
//
//===----------------------------------------------------------------------===//

#include "Backend/Buffers/Steps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/Bufferize.h"
#include "mlir/Dialect/Bufferization/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::bufferization;

/// Finds the tensors that loops yield in a buffer from outside the loop, or in
/// that of an earlier operand.
static SmallVector<OpOperand *>
findSharedYields(Operation *root, const OneShotAnalysisState &analysis) {
  SmallVector<OpOperand *> shared;
  root->walk([&](scf::YieldOp yield) {
    Operation *loop = yield->getParentOp();
    if (!isa<scf::ForOp, scf::WhileOp>(loop))
      return;
    DenseSet<Value> yielded;
    for (OpOperand &operand : yield->getOpOperands()) {
      if (!isa<TensorType>(operand.get().getType()))
        continue;
      bool isShared = false;
      analysis.applyOnAliases(operand.get(), [&](Value alias) {
        isShared |= yielded.contains(alias) ||
                    !loop->isAncestor(alias.getParentRegion()->getParentOp());
      });
      if (isShared)
        shared.push_back(&operand);
      yielded.insert(operand.get());
    }
  });
  return shared;
}

LogicalResult kerf::bufferizeWithSeparateLoopBuffers(
    Operation *root, const OneShotBufferizationOptions &options,
    BufferizationState &state) {
  OneShotAnalysisState analysis(root, options);
  if (failed(analyzeOp(root, analysis)))
    return failure();
  // The analysis knows nothing of the copies, so it is asked first.
  SmallVector<OpOperand *> shared = findSharedYields(root, analysis);
  if (failed(insertTensorCopies(root, analysis, state)))
    return failure();
  for (OpOperand *operand : shared) {
    Value tensor = operand->get();
    // Upstream has copied what an `scf.for` yields from outside.
    auto made = tensor.getDefiningOp<AllocTensorOp>();
    if (made && made->getBlock() == operand->getOwner()->getBlock() &&
        tensor.hasOneUse())
      continue;
    OpBuilder builder(operand->getOwner());
    FailureOr<Value> copy = allocateTensorForShapedValue(
        builder, operand->getOwner()->getLoc(), tensor, options, state);
    if (failed(copy))
      return failure();
    operand->set(*copy);
  }
  return bufferizeOp(root, options, state);
}
