//===- Isolate.cpp - Prepares a region to become a function ---------------===//

#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

static bool isDefinedIn(Value value, Region &region) {
  Region *inner = value.getParentRegion();
  while (inner && inner != &region)
    inner = inner->getParentOp() ? inner->getParentRegion() : nullptr;
  return inner;
}

SmallVector<Value> kerf::isolate(Region &region) {
  SmallVector<OpOperand *> uses;
  region.walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (!isDefinedIn(use.get(), region))
        uses.push_back(&use);
  });
  SmallVector<Value> captured;
  IRMapping inner;
  for (OpOperand *use : uses) {
    Value value = use->get();
    if (!inner.contains(value) && matchPattern(value, m_Constant())) {
      region.front().push_front(value.getDefiningOp()->clone(inner));
    } else if (!inner.contains(value)) {
      inner.map(value, region.addArgument(value.getType(), value.getLoc()));
      captured.push_back(value);
    }
    use->set(inner.lookup(value));
  }
  return captured;
}
