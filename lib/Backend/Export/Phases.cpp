//===- Phases.cpp - What must run before anything is written --------------===//

#include "Backend/Export/Export.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::kerf;

SmallVector<Operation *> kerf::findSecondPhase(Block &body,
                                               ValueRange extents) {
  DenseSet<Operation *> first;
  for (Value extent : extents)
    first.insert(extent.getDefiningOp());
  Buffers readLater;
  SmallVector<Operation *> second;
  for (Operation &op : llvm::reverse(body.without_terminator())) {
    Effects effects(&op);
    if (!first.contains(&op) && !effects.mayFault &&
        !effects.written.mayOverlap(readLater) &&
        llvm::none_of(op.getUsers(), [&](Operation *user) {
          return first.contains(body.findAncestorOpInBlock(*user));
        })) {
      second.push_back(&op);
      continue;
    }
    // Nothing moves past a write. Any tensor may be a view of what it changes.
    if (!effects.written.empty())
      break;
    first.insert(&op);
    readLater.add(effects.read);
  }
  return second;
}

/// Makes the users of `argument` use a copy with the same layout.
static void replaceWithCopy(BlockArgument argument) {
  auto builder = ImplicitLocOpBuilder::atBlockBegin(argument.getLoc(),
                                                    argument.getOwner());
  auto uses = llvm::to_vector(llvm::make_pointer_range(argument.getUses()));
  auto layout = memref::ExtractStridedMetadataOp::create(builder, argument);
  Value span = arith::AddIOp::create(
      builder, layout.getOffset(), arith::ConstantIndexOp::create(builder, 1));
  for (auto [size, stride] :
       llvm::zip_equal(layout.getSizes(), layout.getStrides()))
    span = arith::AddIOp::create(builder, span,
                                 arith::MulIOp::create(builder, size, stride));
  auto type = cast<MemRefType>(argument.getType());
  Value storage = memref::AllocOp::create(
      builder, MemRefType::get(ShapedType::kDynamic, type.getElementType()),
      span);
  Value copy = memref::ReinterpretCastOp::create(
      builder, type, storage, layout.getConstifiedMixedOffset(),
      layout.getConstifiedMixedSizes(), layout.getConstifiedMixedStrides());
  memref::CopyOp::create(builder, argument, copy);
  for (OpOperand *use : uses)
    use->set(copy);
}

void kerf::protectArguments(Block &body, ArrayRef<Operation *> secondPhase) {
  auto memrefs = llvm::filter_to_vector(body.getArguments(), [](Value value) {
    return isa<MemRefType>(value.getType());
  });
  if (memrefs.empty())
    return;
  // Bufferization then makes the copies that ops on tensors need.
  body.walk([](bufferization::ToTensorOp op) { op.setWritable(false); });

  DenseSet<Operation *> second(secondPhase.begin(), secondPhase.end());
  Buffers written;
  for (Operation &op : body)
    if (!second.contains(&op))
      written.add(Effects(&op).written);
  for (BlockArgument argument : memrefs)
    if (written.mayContain(identifyBuffer(argument)))
      replaceWithCopy(argument);
}
