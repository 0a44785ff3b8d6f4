//===- DenseCopy.cpp - Copies a tensor or a memref ------------------------===//

#include "Dialect/Kerf/Utils/DenseCopy.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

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
