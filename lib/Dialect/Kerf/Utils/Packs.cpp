//===- Packs.cpp - Packs and unpacks as simpler ops -----------------------===//

#include "Dialect/Kerf/Utils/Packs.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"

using namespace mlir;

void kerf::decomposePack(RewriterBase &rewriter,
                         linalg::RelayoutOpInterface op) {
  Type source = op->getOperand(0).getType();
  // This has nothing to move, and would need views that do not verify.
  if (isEmpty(source))
    return rewriter.replaceOp(
        op, cast<DestinationStyleOpInterface>(*op).getDpsInits());

  if (auto unpack = dyn_cast<linalg::UnPackOp>(*op))
    (void)linalg::lowerUnPack(rewriter, unpack);
  else if (getElementTypeOrSelf(source).isSignlessIntOrIndexOrFloat())
    (void)linalg::lowerPack(rewriter, cast<linalg::PackOp>(*op));
}
