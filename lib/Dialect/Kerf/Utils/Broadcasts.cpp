//===- Broadcasts.cpp - kerf.broadcast as a linalg op ---------------------===//
//
// An indexing map cannot have a step that is chosen at run time, so the body
// looks each element up.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Broadcasts.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

static Value createLookUp(OpBuilder &builder, BroadcastOp op) {
  Location loc = op.getLoc();
  RankedTensorType type = getStorageType(op.getType());
  Value source =
      castElements(builder, loc, op.getInput(), type.getElementType());
  TermMapping terms;
  SmallVector<Value> steps = getValueOrCreateConstantIndexOp(
      builder, loc, terms.materialize(builder, loc, op.getSteps(terms)));
  Value init = tensor::EmptyOp::create(builder, loc, type, op.getExtents());
  auto createBody = [&](OpBuilder &body, Location, ValueRange) {
    SmallVector<Value> position;
    for (auto [axis, step] : llvm::enumerate(steps))
      position.push_back(body.createOrFold<arith::MulIOp>(
          loc, linalg::IndexOp::create(body, loc, axis), step));
    Value element = tensor::ExtractOp::create(body, loc, source, position);
    linalg::YieldOp::create(body, loc, element);
  };
  auto generic = linalg::GenericOp::create(
      builder, loc, type, ValueRange(), init,
      builder.getMultiDimIdentityMap(type.getRank()),
      SmallVector<utils::IteratorType>(type.getRank(),
                                       utils::IteratorType::parallel),
      createBody);
  return castElements(builder, loc, generic.getResult(0),
                      op.getType().getElementType());
}

void kerf::lowerBroadcasts(Operation *root) {
  IRRewriter rewriter(root->getContext());
  root->walk([&](BroadcastOp op) {
    rewriter.setInsertionPoint(op);
    rewriter.replaceOp(op, createLookUp(rewriter, op));
  });
}
