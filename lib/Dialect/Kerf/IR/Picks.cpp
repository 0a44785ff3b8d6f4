//===- Picks.cpp - The indices in the body of a piece ---------------------===//

#include "Dialect/Kerf/IR/Picks.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

SmallVector<PickOp> kerf::getPicks(Region &body) {
  return llvm::to_vector(body.getOps<PickOp>());
}

bool kerf::isPicked(PieceOp piece, AffineMap position) {
  return llvm::any_of(getPicks(piece.getBody()), [&](PickOp pick) {
    return position.isFunctionOfDim(pick.getDimension());
  });
}

SmallVector<AffineExpr> kerf::getVisitedExtents(PieceOp piece) {
  SmallVector<AffineExpr> extents(piece.getBox().getResults());
  for (PickOp pick : getPicks(piece.getBody()))
    extents[pick.getDimension()] = nullptr;
  llvm::erase(extents, nullptr);
  return extents;
}

DenseSet<Value> kerf::findInputs(ValueRange values) {
  DenseSet<Value> found;
  for (SmallVector<Value> pending(values); !pending.empty();) {
    Value value = pending.pop_back_val();
    Operation *op = value.getDefiningOp();
    if (!found.insert(value).second || !op)
      continue;
    llvm::copy_if(op->getOperands(), std::back_inserter(pending),
                  [&](Value operand) {
                    return operand.getParentBlock() == op->getBlock();
                  });
  }
  return found;
}

DenseSet<Value> kerf::findIndexInputs(Region &body) {
  return findInputs(llvm::map_to_vector(
      getPicks(body), [](PickOp pick) -> Value { return pick.getIndex(); }));
}

LogicalResult kerf::verifyPicks(PieceOp piece) {
  Region &body = piece.getBody();
  llvm::SmallDenseSet<unsigned> dimensions;
  for (PickOp pick : getPicks(body))
    if (pick.getDimension() >= piece.getBox().getNumResults() ||
        !dimensions.insert(pick.getDimension()).second)
      return pick.emitOpError("expects a dimension of the box that no other "
                              "op picks");

  DenseSet<Value> inputs = findIndexInputs(body);
  for (BlockArgument read : body.getArguments())
    if (inputs.contains(read) &&
        isPicked(piece, piece.getSourceMap(read.getArgNumber())))
      return piece.emitOpError("computes an index from an element whose "
                               "position is picked");
  Type element = getElementTypeOrSelf(piece.getDest().get());
  for (auto old : body.getOps<ReplacedOp>()) {
    if (!isScatter(piece) || inputs.contains(old))
      return old.emitOpError("can only be used for the element that a scatter "
                             "stores");
    if (old.getType() != element)
      return old.emitOpError() << "expects the type " << element;
  }
  return success();
}
