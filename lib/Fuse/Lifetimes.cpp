//===- Lifetimes.cpp - How long a source keeps its elements ---------------===//

#include "Fuse/Lifetimes.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"

using namespace mlir;
using namespace mlir::kerf;

Lifetimes::Lifetimes(Block &block, const Graph &graph, bool tensorsMayChange)
    : block(block), graph(graph) {
  for (auto [position, op] : llvm::enumerate(block)) {
    positions[&op] = position;
    if (tensorsMayChange && mayOverwrite(&op))
      writes.push_back(position);
  }
  if (tensorsMayChange)
    writes.push_back(kLater);
}

Position Lifetimes::getPosition(Operation *op) const {
  return positions.lookup_or(block.findAncestorOpInBlock(*op), kLater);
}

static Position findNext(ArrayRef<Position> sorted, Position position) {
  const Position *next = llvm::upper_bound(sorted, position);
  return next == sorted.end() ? Lifetimes::kNever : *next;
}

Position Lifetimes::getNextWrite(Operation *op) const {
  return findNext(writes, getPosition(op));
}

/// Returns true if `use` takes over the buffer of its tensor, to write to it.
static bool isUpdate(OpOperand &use, const Graph &graph) {
  const auto *fusible = graph.find(use.getOwner());
  return isInit(use) && (fusible == graph.end() || fusible->second.isView ||
                         fusible->second.place);
}

Position Lifetimes::getNextUpdate(Operation *op, const Node &node) {
  Position next = kNever;
  for (const Node &part : node.parts)
    next = std::min(next, getNextUpdate(op, part));
  if (!node.source || !isa<TensorType>(node.source.getType()))
    return next;
  // What is only read has to be copied for an update anyway.
  if (auto view = node.source.getDefiningOp<bufferization::ToTensorOp>();
      view && !view.getWritable())
    return next;
  auto [it, isNew] = updates.try_emplace(node.source);
  if (isNew) {
    for (OpOperand &use : node.source.getUses())
      if (isUpdate(use, graph))
        it->second.push_back(getPosition(use.getOwner()));
    llvm::sort(it->second);
  }
  return std::min(next, findNext(it->second, getPosition(op)));
}

bool kerf::mayChangeTensors(Operation *function) {
  using namespace bufferization;
  return contains(function,
                  llvm::IsaPred<DeallocTensorOp, ToBufferOp, ToTensorOp>) &&
         llvm::any_of(function->getRegions(), [](Region &region) {
           return llvm::any_of(region.getOps(),
                               [](Operation &op) { return mayOverwrite(&op); });
         });
}
