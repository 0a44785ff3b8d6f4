//===- Buffers.cpp - Between tensors and dense buffers --------------------===//

#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::kerf;

std::optional<int64_t> kerf::getElementBytes(Type type) {
  type = getStorageElementType(type);
  if (auto complex = dyn_cast<ComplexType>(type)) {
    std::optional<int64_t> part = getElementBytes(complex.getElementType());
    return part ? std::optional(2 * *part) : std::nullopt;
  }
  if (type.isIndex())
    return sizeof(int64_t);
  if (!type.isIntOrFloat() || type.isTF32())
    return std::nullopt;
  unsigned bits = type.isInteger(1) ? 8 : type.getIntOrFloatBitWidth();
  if (bits < 8 || bits > 128)
    return std::nullopt;
  return llvm::bit_ceil(bits) / 8;
}

MemRefType kerf::getDenseBufferType(RankedTensorType type) {
  return MemRefType::get(type.getShape(),
                         getStorageElementType(type.getElementType()));
}

Value kerf::createReadBuffer(OpBuilder &builder, Location loc, Value tensor) {
  MemRefType type =
      getDenseBufferType(cast<RankedTensorType>(tensor.getType()));
  auto source = tensor.getDefiningOp<bufferization::ToTensorOp>();
  // Another layout would need a copy of the whole buffer.
  if (auto own =
          source ? dyn_cast<MemRefType>(source.getBuffer().getType()) : nullptr;
      own && own.isStrided() && !own.getMemorySpace())
    type = own;
  // Bufferization must see the read of a tensor that it may update in place.
  if (source && !source.getWritable() && source.getBuffer().getType() == type)
    return source.getBuffer();
  return bufferization::ToBufferOp::create(builder, loc, type, tensor,
                                           /*read_only=*/true);
}

Value kerf::createOwningTensor(OpBuilder &builder, Location loc, Value buffer) {
  auto type = cast<MemRefType>(buffer.getType());
  return bufferization::ToTensorOp::create(
      builder, loc,
      RankedTensorType::get(type.getShape(), type.getElementType()), buffer,
      /*restrict=*/true, /*writable=*/true);
}

void kerf::createStore(OpBuilder &builder, Location loc, Value tensor,
                       Value buffer) {
  bufferization::MaterializeInDestinationOp::create(
      builder, loc, /*result=*/Type(), tensor, buffer, /*restrict=*/true,
      /*writable=*/true);
}

bufferization::MaterializeInDestinationOp kerf::getAsStore(Operation *op) {
  auto store = dyn_cast<bufferization::MaterializeInDestinationOp>(op);
  bool isUnaliased = store && store.getRestrict() &&
                     isa<MemRefType>(store.getDest().getType());
  return isUnaliased ? store : nullptr;
}

bufferization::MaterializeInDestinationOp kerf::getOnlyStore(Operation *op) {
  if (!op->hasOneUse() || op->user_begin()->getBlock() != op->getBlock())
    return nullptr;
  return getAsStore(*op->user_begin());
}

bool kerf::mayOverwrite(Operation *op) {
  if (isa<cf::AssertOp>(op) || getAsStore(op))
    return false;
  auto effects = getEffectsRecursively(op);
  return !effects || llvm::any_of(*effects, [](const auto &effect) {
    return isa<MemoryEffects::Free, MemoryEffects::Write>(effect.getEffect());
  });
}

Value kerf::createDenseCopy(OpBuilder &builder, Location loc, Value source) {
  auto type = cast<ShapedType>(source.getType());
  SmallVector<Value> extents;
  for (int64_t axis : llvm::seq(type.getRank()))
    if (type.isDynamicDim(axis))
      extents.push_back(linalg::createOrFoldDimOp(builder, loc, source, axis));
  Value copy = memref::AllocOp::create(
      builder, loc, MemRefType::get(type.getShape(), type.getElementType()),
      extents);
  if (isa<MemRefType>(type))
    memref::CopyOp::create(builder, loc, source, copy);
  else
    bufferization::MaterializeInDestinationOp::create(
        builder, loc, /*result=*/Type(), source, copy, /*restrict=*/false,
        /*writable=*/true);
  return copy;
}
