//===- HoistIndices.cpp - Moves index arithmetic out of regions -----------===//

#include "Backend/Buffers/Steps.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;

/// A chain of up to this many ops has few paths, and stays where it is needed.
static constexpr unsigned kMaxChainLength = 16;

/// An op without operands, such as `linalg.index`, may depend on its place.
static bool isIndexArithmetic(Operation *op) {
  return op->getNumRegions() == 0 && op->getNumResults() == 1 &&
         op->getResult(0).getType().isIndex() && kerf::isAlwaysSafe(op) &&
         (op->getNumOperands() != 0 || op->hasTrait<OpTrait::ConstantLike>());
}

void kerf::hoistIndexChains(func::FuncOp function) {
  Block &body = function.front();
  // Each op that can move, with the longest chain that it ends.
  llvm::MapVector<Operation *, unsigned> lengths;
  auto canMove = [&](Value value) {
    return value.getParentBlock() == &body ||
           lengths.contains(value.getDefiningOp());
  };
  function.walk([&](Operation *op) {
    if (op->getBlock() == &body || !isIndexArithmetic(op) ||
        op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() != function ||
        !llvm::all_of(op->getOperands(), canMove))
      return;
    unsigned length = 0;
    for (Value operand : op->getOperands())
      length = std::max(length, lengths.lookup(operand.getDefiningOp()));
    lengths[op] = length + 1;
  });
  if (llvm::none_of(lengths.values(),
                    [](unsigned length) { return length > kMaxChainLength; }))
    return;
  for (Operation *op : lengths.keys())
    op->moveBefore(body.findAncestorOpInBlock(*op));
}
