//===- Inits.cpp - Ops that are told where to write -----------------------===//

#include "Fuse/Inits.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/ParallelCombiningOpInterface.h"

using namespace mlir;
using namespace mlir::kerf;

BoundTensors kerf::findBoundTensors(Block &block) {
  BoundTensors bound;
  if (!isa<FunctionOpInterface>(block.getParentOp()))
    bound.insert_range(block.getArguments());
  // The terminator of an `scf.forall` has insertions in its region.
  for (Operation &op : block) {
    auto parallel = dyn_cast<InParallelOpInterface>(op);
    for (Operation &insertion :
         parallel
             ? parallel.getYieldingOps()
             : llvm::make_range(op.getIterator(), std::next(op.getIterator())))
      if (Operation *view = getMatchingView(&insertion);
          view && isUpdated(view->getResult(0)))
        bound.insert(view->getResult(0));
  }
  for (Operation &op : block) {
    for (OpResult result : op.getResults()) {
      if (!isa<RankedTensorType>(result.getType()))
        continue;
      OpOperand *tied = isa<tensor::CollapseShapeOp, tensor::ExpandShapeOp>(op)
                            ? &op.getOpOperand(0)
                            : getTiedOperand(result);
      if (tied && bound.contains(tied->get()))
        bound.insert(result);
    }
  }
  return bound;
}

bool kerf::isPlace(OpOperand &init, const BoundTensors &bound) {
  auto op = cast<DestinationStyleOpInterface>(init.getOwner());
  return bound.contains(init.get()) ||
         (!isFreshStart(&init) &&
          !llvm::is_contained(op.getDpsInputs(), init.get()));
}

bool kerf::isOnlyWritten(OpOperand &init, const Node &node) {
  auto reads = [&](const Node &part) { return part.source == init.get(); };
  if (!llvm::hasSingleElement(getElementUses(init.get())) || reads(node) ||
      llvm::any_of(node.parts, reads))
    return false;
  auto view = init.get().getDefiningOp<tensor::ExtractSliceOp>();
  if (!view)
    return isa<BlockArgument>(init.get()) ||
           init.get().getDefiningOp<bufferization::AllocTensorOp>();
  return llvm::all_of(getElementUses(view.getSource()), [&](OpOperand &use) {
    return use.getOwner() == view || getMatchingView(use.getOwner()) == view;
  });
}
