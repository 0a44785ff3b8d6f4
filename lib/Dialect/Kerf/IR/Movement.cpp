//===- Movement.cpp - Where the elements of a result come from ------------===//

#include "kerf/Dialect/Kerf/IR/Movement.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace mlir::kerf;

SmallVector<AffineExpr> IndexScope::getIndices(ArrayRef<OpFoldResult> indices) {
  return llvm::map_to_vector(
      indices, [&](OpFoldResult index) { return getIndex(index); });
}

SmallVector<AffineExpr> IndexScope::getShape(Value tensor) {
  return llvm::map_to_vector(
      llvm::seq(cast<RankedTensorType>(tensor.getType()).getRank()),
      [&](int64_t axis) { return getExtent(tensor, axis); });
}

Movement Movement::read(Value source, ArrayRef<AffineExpr> shape,
                        ArrayRef<AffineExpr> position) {
  Movement movement(Kind::Read, source, shape);
  movement.position.assign(position);
  return movement;
}

Movement Movement::reshape(Value source, ArrayRef<AffineExpr> shape) {
  return Movement(Kind::Reshape, source, shape);
}

Movement Movement::alias(Value source) { return Movement(Kind::Alias, source); }

Movement Movement::join(unsigned axis, std::vector<Movement> parts) {
  Movement movement(Kind::Join, /*source=*/nullptr);
  movement.axis = axis;
  movement.parts = std::move(parts);
  return movement;
}

Movement Movement::fill(Value scalar, ArrayRef<AffineExpr> shape) {
  return Movement(Kind::Fill, scalar, shape);
}

Movement Movement::insert(Movement base, Movement part,
                          ArrayRef<AffineExpr> starts,
                          ArrayRef<int64_t> steps) {
  Movement movement(Kind::Insert, /*source=*/nullptr);
  movement.parts = {std::move(base), std::move(part)};
  movement.position.assign(starts);
  movement.steps.assign(steps);
  return movement;
}

Movement Movement::map(std::vector<Movement> operands, Body body) {
  Movement movement(Kind::Map, /*source=*/nullptr);
  movement.parts = std::move(operands);
  movement.body = std::move(body);
  return movement;
}

Movement Movement::gather(ArrayRef<AffineExpr> shape,
                          ArrayRef<AffineExpr> counts,
                          std::vector<Movement> operands, Body body) {
  Movement movement = map(std::move(operands), std::move(body));
  movement.shape.assign(shape);
  movement.counts.assign(counts);
  return movement;
}

Movement Movement::scatter(Movement updates, ArrayRef<AffineExpr> position) {
  Movement movement(Kind::Scatter, /*source=*/nullptr);
  movement.parts = {std::move(updates)};
  movement.position.assign(position);
  return movement;
}
