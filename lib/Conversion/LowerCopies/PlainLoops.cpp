//===- PlainLoops.cpp - Transfers as loops of single elements -------------===//
//
// These loops assume nothing about the target, the width of `index` or the
// memory space. They are also the fastest code for a tiny copy: LLVM can unroll
// them and keep the elements in registers, which a call would prevent.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/Prepare.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// A transfer with more pieces is not worth a second version for few elements.
static constexpr size_t kMaxPiecesInLoops = 8;

/// These are the sizes from which tiles in a hot loop were no slower than with
/// upstream's loops, after clang -O3.
int64_t kerf::getMinTunedElements(bool copiesRows, bool isStatic,
                                  Type element) {
  if (!copiesRows)
    return isStatic ? 16 : 64;
  return isStatic ? 65 : (32 << 10) / *getElementBytes(element);
}

static SmallVector<Value> evaluate(ImplicitLocOpBuilder &builder, AffineMap map,
                                   ValueRange point, ValueRange symbols) {
  return llvm::map_to_vector(map.getResults(), [&](AffineExpr expr) {
    return affine::expandAffineExpr(builder, builder.getLoc(), expr, point,
                                    symbols);
  });
}

/// Returns a memref and the indices in it of the element at `position`, which
/// may be one index that counts the elements of `buffer` in row-major order.
static std::pair<Value, SmallVector<Value>>
locate(ImplicitLocOpBuilder &builder, Value buffer,
       SmallVector<Value> position) {
  auto type = cast<MemRefType>(buffer.getType());
  if (int64_t(position.size()) == type.getRank())
    return {buffer, position};
  if (type.getRank() == 0)
    return {buffer, {}};
  SmallVector<Value> extents = getValueOrCreateConstantIndexOp(
      builder, builder.getLoc(),
      memref::getMixedSizes(builder, builder.getLoc(), buffer));
  if (type.getLayout().isIdentity()) {
    Value size = extents.front();
    for (Value extent : llvm::drop_begin(extents))
      size = builder.createOrFold<arith::MulIOp>(size, extent);
    MemRefType flat =
        MemRefType::get(ShapedType::kDynamic, type.getElementType(),
                        MemRefLayoutAttrInterface(), type.getMemorySpace());
    return {memref::ReinterpretCastOp::create(
                builder, flat, buffer, builder.getIndexAttr(0),
                ArrayRef<OpFoldResult>{size},
                ArrayRef<OpFoldResult>{builder.getIndexAttr(1)}),
            position};
  }
  SmallVector<Value> indices(type.getRank(), position.front());
  for (int64_t axis = type.getRank() - 1; axis > 0; --axis) {
    indices[axis - 1] =
        arith::DivUIOp::create(builder, indices[axis], extents[axis]);
    indices[axis] =
        arith::RemUIOp::create(builder, indices[axis], extents[axis]);
  }
  return {buffer, indices};
}

static void copyElement(ImplicitLocOpBuilder &builder, PieceOp piece,
                        ValueRange point) {
  auto find = [&](Value buffer, AffineMap map) {
    return locate(builder, buffer,
                  evaluate(builder, map, point, piece.getSymbols()));
  };
  SmallVector<Value> elements;
  for (size_t read : llvm::seq(piece.getNumReads())) {
    Value &element = elements.emplace_back(piece.getSource(read).get());
    if (!isa<MemRefType>(element.getType()))
      continue;
    auto [source, indices] = find(element, piece.getSourceMap(read));
    element = memref::LoadOp::create(builder, source, indices);
  }
  Value result = elements.front();
  for (Block &body : piece.getBody()) {
    IRMapping values;
    values.map(body.getArguments(), elements);
    for (Operation &op : body.without_terminator())
      builder.clone(op, values);
    result = values.lookup(body.getTerminator()->getOperand(0));
  }
  auto [dest, indices] = find(piece.getDest().get(), piece.getDestMap());
  memref::StoreOp::create(builder, result, dest, indices);
}

static void createLoops(ImplicitLocOpBuilder &builder, TransferOp op) {
  Value zero = arith::ConstantIndexOp::create(builder, 0);
  Value one = arith::ConstantIndexOp::create(builder, 1);
  for (auto piece : op.getOps<PieceOp>()) {
    builder.setLoc(piece.getLoc());
    SmallVector<Value> ends =
        evaluate(builder, piece.getBox(), {}, piece.getSymbols());
    // The outer loops of an empty box may be endless.
    for (Value end : llvm::drop_begin(ends, ends.empty() ? 0 : 1))
      ends.front() = builder.createOrFold<arith::SelectOp>(
          builder.createOrFold<arith::CmpIOp>(arith::CmpIPredicate::eq, end,
                                              zero),
          zero, ends.front());
    scf::buildLoopNest(builder, piece.getLoc(),
                       SmallVector<Value>(ends.size(), zero), ends,
                       SmallVector<Value>(ends.size(), one),
                       [&](OpBuilder &nested, Location loc, ValueRange point) {
                         ImplicitLocOpBuilder body(loc, nested);
                         copyElement(body, piece, point);
                       });
  }
}

void kerf::lowerToLoops(TransferOp op) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  createLoops(builder, op);
  op.erase();
}

/// Returns true if `piece` only copies or fills, along the last axis of both
/// its buffers and with no step.
static bool copiesRows(PieceOp piece) {
  auto isAlongRows = [](Value buffer, AffineMap map) {
    auto type = dyn_cast<MemRefType>(buffer.getType());
    if (!type || map.getNumDims() == 0 || map.getNumResults() == 0)
      return true;
    unsigned last = map.getNumDims() - 1;
    AffineExpr rest = simplifyAffineExpr(
        map.getResults().back() - getAffineDimExpr(last, map.getContext()),
        map.getNumDims(), map.getNumSymbols());
    return type.isLastDimUnitStride() && !rest.isFunctionOfDim(last);
  };
  return piece.getBody().empty() &&
         isAlongRows(piece.getSource(0).get(), piece.getSourceMap(0)) &&
         isAlongRows(piece.getDest().get(), piece.getDestMap());
}

static bool isStatic(PieceOp piece) { return piece.getBox().isConstant(); }

/// Returns the fewest elements for which `op` gets vector code.
static int64_t getMinTunedElements(TransferOp op) {
  auto pieces = op.getOps<PieceOp>();
  // LLVM may change the NaNs of a bf16 in a loop, and call a library for it.
  auto isBFloat = [](Type type) { return getElementTypeOrSelf(type).isBF16(); };
  auto usesBFloats = [&](Operation *inner) {
    return llvm::any_of(inner->getOperandTypes(), isBFloat);
  };
  if (llvm::range_size(pieces) > kMaxPiecesInLoops || contains(op, usesBFloats))
    return 0;
  return kerf::getMinTunedElements(llvm::all_of(pieces, copiesRows),
                                   llvm::all_of(pieces, isStatic),
                                   getElementTypeOrSelf(op.getDests().front()));
}

uint64_t kerf::countKnownElements(PieceOp piece) {
  if (!isStatic(piece))
    return 0;
  return llvm::accumulate(piece.getBox().getConstantResults(), uint64_t(1),
                          std::multiplies<uint64_t>());
}

bool kerf::isTiny(TransferOp op) {
  uint64_t count = 0;
  for (auto piece : op.getOps<PieceOp>())
    count += countKnownElements(piece);
  return llvm::all_of(op.getOps<PieceOp>(), isStatic) &&
         count < uint64_t(::getMinTunedElements(op));
}

void kerf::addLoopsForTinySizes(TransferOp op) {
  auto pieces = op.getOps<PieceOp>();
  int64_t fewest = ::getMinTunedElements(op);
  if (fewest == 0 || llvm::all_of(pieces, isStatic))
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Value count = arith::ConstantIndexOp::create(builder, 0);
  for (PieceOp piece : pieces) {
    Value product = arith::ConstantIndexOp::create(builder, 1);
    for (Value end : evaluate(builder, piece.getBox(), {}, piece.getSymbols()))
      product = builder.createOrFold<arith::MulIOp>(product, end);
    count = builder.createOrFold<arith::AddIOp>(count, product);
  }
  Value isSmall =
      arith::CmpIOp::create(builder, arith::CmpIPredicate::ult, count,
                            arith::ConstantIndexOp::create(builder, fewest));
  auto branch = scf::IfOp::create(builder, isSmall, /*withElseRegion=*/true);
  op->moveBefore(branch.elseYield());
  builder.setInsertionPoint(branch.thenYield());
  createLoops(builder, op);
}
