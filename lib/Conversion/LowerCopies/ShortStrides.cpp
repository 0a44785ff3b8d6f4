//===- ShortStrides.cpp - Versions of a transfer for its layouts ----------===//
//
// Vector code needs to know the strides within a block. Bufferization often
// forgets them, by default at every function boundary, although they are nearly
// always those of a dense buffer.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/Prepare.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// A row at least this long fills blocks by itself, whatever its stride is.
static constexpr int64_t kLongRowBytes = 256;

static SmallVector<OpOperand *> getBuffers(TransferOp op) {
  return llvm::filter_to_vector(
      llvm::make_pointer_range(op->getOpOperands()), [](OpOperand *operand) {
        return isa<MemRefType>(operand->get().getType());
      });
}

static SmallVector<int64_t> getDenseStrides(MemRefType type) {
  return MemRefType::get(type.getShape(), type.getElementType())
      .getStridesAndOffset()
      .first;
}

/// Returns true if the elements are known to follow each other in row-major
/// order.
static bool isDense(MemRefType type) {
  return type.getLayout().isIdentity() ||
         llvm::all_of(llvm::zip_equal(type.getShape(), getDenseStrides(type),
                                      type.getStridesAndOffset().first),
                      [](auto axis) {
                        auto [extent, dense, stride] = axis;
                        return extent == 1 ||
                               (stride == dense && ShapedType::isStatic(dense));
                      });
}

/// Gives each dynamic stride its dense value, if that is at most `maxBytes`.
static MemRefType assumeDense(MemRefType type, int64_t maxBytes) {
  auto [strides, offset] = type.getStridesAndOffset();
  int64_t longest =
      std::max<int64_t>(maxBytes / *getElementBytes(type.getElementType()), 1);
  bool isChanged = false;
  for (auto [extent, stride, dense] : llvm::reverse(
           llvm::zip_equal(type.getShape(), strides, getDenseStrides(type)))) {
    if (extent == 1)
      continue;
    if (ShapedType::isDynamic(dense) || dense > longest ||
        (ShapedType::isStatic(stride) && stride != dense))
      break;
    isChanged |= std::exchange(stride, dense) != dense;
  }
  if (!isChanged)
    return type;
  return MemRefType::Builder(type).setLayout(
      StridedLayoutAttr::get(type.getContext(), offset, strides));
}

/// Runs a copy of `op` on buffers of `types` if they have those strides, and
/// else `op`. Returns the copy.
static TransferOp addVersion(RewriterBase &rewriter, TransferOp op,
                             ArrayRef<MemRefType> types) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Value matches =
      arith::ConstantIntOp::create(builder, /*value=*/1, /*width=*/1);
  for (auto [buffer, type] : llvm::zip_equal(getBuffers(op), types)) {
    auto layout =
        memref::ExtractStridedMetadataOp::create(builder, buffer->get());
    for (auto [stride, wanted] :
         llvm::zip_equal(layout.getConstifiedMixedStrides(),
                         type.getStridesAndOffset().first)) {
      if (isa<Attribute>(stride) || ShapedType::isDynamic(wanted))
        continue;
      Value value = arith::ConstantIndexOp::create(builder, wanted);
      matches = builder.createOrFold<arith::AndIOp>(
          matches, arith::CmpIOp::create(builder, arith::CmpIPredicate::eq,
                                         cast<Value>(stride), value));
    }
  }
  auto ifOp = scf::IfOp::create(builder, matches, /*withElseRegion=*/true);
  rewriter.moveOpBefore(op, ifOp.elseYield());

  builder.setInsertionPointToStart(ifOp.thenBlock());
  auto version = cast<TransferOp>(builder.clone(*op));
  builder.setInsertionPoint(version);
  for (auto [buffer, type] : llvm::zip_equal(getBuffers(version), types))
    if (type != buffer->get().getType())
      buffer->set(memref::CastOp::create(builder, type, buffer->get()));
  return version;
}

Value kerf::createTemporary(TransferOp op, Value like, Type element) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  auto dense = memref::AllocOp::create(
      builder, memref::getMixedSizes(builder, op.getLoc(), like), element);
  builder.setInsertionPointAfter(op);
  auto dealloc = memref::DeallocOp::create(builder, dense);
  // A host's deallocation may run later, and refuses an unmarked `dealloc`.
  for (Operation *owner : {dense.getOperation(), dealloc.getOperation()})
    owner->setDiscardableAttr(
        bufferization::BufferizationDialect::kManualDeallocation,
        builder.getUnitAttr());
  return dense;
}

/// A flat position means nothing to a buffer with gaps, so a dense copy stands
/// in for it. Fusion only leaves such positions where a reshape cuts across
/// rows.
static void stageFlatBuffers(TransferOp op) {
  llvm::SmallSetVector<OpOperand *, 2> staged;
  auto check = [&](OpOperand &buffer, AffineMap position) {
    auto type = dyn_cast<MemRefType>(buffer.get().getType());
    if (type && position.getNumResults() != type.getRank() && !isDense(type))
      staged.insert(&buffer);
  };
  for (auto piece : op.getOps<PieceOp>()) {
    for (size_t read : llvm::seq(piece.getNumReads()))
      check(piece.getSource(read), piece.getSourceMap(read));
    check(piece.getDest(), piece.getDestMap());
  }

  for (OpOperand *operand : staged) {
    ImplicitLocOpBuilder builder(op.getLoc(), op);
    Value buffer = operand->get();
    Value dense = createTemporary(op, buffer, getElementTypeOrSelf(buffer));
    // A destination is copied in too, since the pieces need not cover it.
    createWholeTransfer(builder, op.getLoc(), buffer, dense);
    operand->set(dense);
    builder.setInsertionPointAfter(op);
    if (op.isDpsInit(operand))
      createWholeTransfer(builder, op.getLoc(), dense, buffer);
  }
}

void kerf::specializeLayouts(RewriterBase &rewriter, TransferOp op) {
  auto getTypes = [&] {
    return llvm::map_to_vector(getBuffers(op), [](OpOperand *buffer) {
      return cast<MemRefType>(buffer->get().getType());
    });
  };
  for (OpOperand *buffer : getBuffers(op))
    if (auto cast = buffer->get().getDefiningOp<memref::CastOp>();
        cast && memref::CastOp::canFoldIntoConsumerOp(cast))
      buffer->set(cast.getSource());

  SmallVector<MemRefType> previous;
  // Short rows are dense, or else at least the last axis is.
  for (int64_t maxBytes : {kLongRowBytes - 1, int64_t(1)}) {
    auto types = llvm::map_to_vector(getTypes(), [&](MemRefType type) {
      return assumeDense(type, maxBytes);
    });
    if (types != getTypes() && types != previous)
      stageFlatBuffers(addVersion(rewriter, op, types));
    previous = types;
  }
  stageFlatBuffers(op);
}
