//===- WideIndices.cpp - Indices whose width the host decides -------------===//

#include "Conversion/LowerCopies/Prepare.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns the arguments of the pieces that read `source`, or none if one of
/// them is stored or goes into what is.
static SmallVector<BlockArgument> findIndexReads(OpOperand &source) {
  auto op = cast<TransferOp>(source.getOwner());
  SmallVector<BlockArgument> reads;
  for (auto piece : op.getOps<PieceOp>()) {
    for (unsigned read : llvm::seq(piece.getNumReads())) {
      if (&piece.getSource(read) != &source)
        continue;
      Region &body = piece.getBody();
      if (body.empty() || findInputs(body.front().back().getOperand(0))
                              .contains(body.getArgument(read)))
        return {};
      reads.push_back(body.getArgument(read));
    }
  }
  return reads;
}

bool kerf::onlyGivesIndices(OpOperand &operand) {
  return !findIndexReads(operand).empty();
}

static Value createWideCopy(TransferOp op, Value source) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Type wide = builder.getI64Type();
  if (source.getType().isIndex())
    return arith::IndexCastOp::create(builder, wide, source);
  Value copy = createTemporary(op, source, wide);
  SmallVector<Value> ends = getValueOrCreateConstantIndexOp(
      builder, op.getLoc(),
      memref::getMixedSizes(builder, op.getLoc(), source));
  SmallVector<Value> zeros(ends.size(),
                           arith::ConstantIndexOp::create(builder, 0));
  SmallVector<Value> ones(ends.size(),
                          arith::ConstantIndexOp::create(builder, 1));
  scf::buildLoopNest(
      builder, op.getLoc(), zeros, ends, ones,
      [&](OpBuilder &body, Location loc, ValueRange point) {
        Value index = memref::LoadOp::create(body, loc, source, point);
        memref::StoreOp::create(
            body, loc, arith::IndexCastOp::create(body, loc, wide, index), copy,
            point);
      });
  return copy;
}

void kerf::widenIndices(TransferOp op) {
  for (OpOperand &source : op.getSourcesMutable()) {
    Type type = getElementTypeOrSelf(source.get());
    SmallVector<BlockArgument> reads;
    if (type.isIndex())
      reads = findIndexReads(source);
    if (reads.empty())
      continue;
    source.set(createWideCopy(op, source.get()));
    for (BlockArgument read : reads) {
      OpBuilder body = OpBuilder::atBlockBegin(read.getOwner());
      read.setType(body.getI64Type());
      auto cast = arith::IndexCastOp::create(body, read.getLoc(), type, read);
      read.replaceAllUsesExcept(cast, cast);
    }
  }
}
