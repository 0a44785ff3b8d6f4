//===- UpstreamCopies.cpp - Upstream's copies become transfers ------------===//

#include "Conversion/LowerCopies/Prepare.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Analysis/AliasAnalysis/LocalAliasAnalysis.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Utils/MemRefUtils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// So few elements are copied sooner than their buffers are compared.
static constexpr int64_t kMaxUncheckedElements = 8;

namespace {
/// Fills all of `dest` from `source`.
struct MatchedCopy {
  TypedValue<MemRefType> source;
  TypedValue<MemRefType> dest;
  /// From a position in the destination to one in the source.
  AffineMap map;
};

/// The addresses of a memref's first byte, and of the byte after its last.
struct Hull {
  Value begin;
  Value end;
};
} // namespace

static bool isPlainBuffer(Value value) {
  auto type = dyn_cast<MemRefType>(value.getType());
  return type && type.isStrided() && !type.getMemorySpace() &&
         getElementBytes(type.getElementType());
}

static MatchedCopy getWholeCopy(Value source, Value dest) {
  auto type = cast<MemRefType>(dest.getType());
  return {cast<TypedValue<MemRefType>>(source),
          cast<TypedValue<MemRefType>>(dest),
          AffineMap::getMultiDimIdentityMap(type.getRank(), type.getContext())};
}

static std::optional<MatchedCopy> matchCopy(Operation *op) {
  if (!isa<linalg::LinalgOp, memref::CopyOp>(op) || op->getNumOperands() != 2 ||
      !llvm::all_of(op->getOperands(), isPlainBuffer))
    return std::nullopt;
  MatchedCopy copy = getWholeCopy(op->getOperand(0), op->getOperand(1));
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return copy;

  Block &body = *structured.getBlock();
  SmallVector<AffineMap> maps = structured.getIndexingMapsArray();
  if (structured.getNumDpsInputs() != 1 || !llvm::hasSingleElement(body) ||
      body.front().getOperand(0) != body.getArgument(0) ||
      !maps[1].isPermutation() || !isLinear(maps[0]))
    return std::nullopt;
  copy.map = maps[1].getNumDims() == 0
                 ? maps[0]
                 : maps[0].compose(inversePermutation(maps[1]));
  return copy;
}

static void createTransfer(OpBuilder &builder, Location loc,
                           const MatchedCopy &copy) {
  SmallVector<Value> symbols;
  auto getExtent = [&](TypedValue<MemRefType> buffer, int64_t axis) {
    if (!buffer.getType().isDynamicDim(axis))
      return builder.getAffineConstantExpr(buffer.getType().getDimSize(axis));
    symbols.push_back(builder.createOrFold<memref::DimOp>(loc, buffer, axis));
    return builder.getAffineSymbolExpr(symbols.size() - 1);
  };
  // An axis that is copied whole has one extent, which either type may know.
  SmallVector<AffineExpr> box(copy.dest.getType().getRank()), extents;
  for (auto [axis, index] : llvm::enumerate(copy.map.getResults())) {
    auto dim = dyn_cast<AffineDimExpr>(index);
    bool isKnown = dim && !copy.dest.getType().isDynamicDim(dim.getPosition());
    extents.push_back(isKnown ? getExtent(copy.dest, dim.getPosition())
                              : getExtent(copy.source, int64_t(axis)));
    if (dim)
      box[dim.getPosition()] = extents.back();
  }
  for (auto [axis, extent] : llvm::enumerate(box))
    if (!extent)
      extent = getExtent(copy.dest, int64_t(axis));
  llvm::append_range(extents, box);

  auto getMap = [&](unsigned numDims, ArrayRef<AffineExpr> exprs) {
    return AffineMap::get(numDims, symbols.size(), exprs, builder.getContext());
  };
  auto transfer =
      TransferOp::create(builder, loc, copy.source, copy.dest, symbols,
                         AffineMapAttr::get(getMap(0, extents)));
  OpBuilder body = OpBuilder::atBlockTerminator(transfer.getBody());
  PieceOp::create(
      body, loc, symbols, getMap(0, box), /*dest_index=*/0,
      getMap(box.size(), body.getMultiDimIdentityMap(box.size()).getResults()),
      /*source_indices=*/ArrayRef<int32_t>{0},
      body.getAffineMapArrayAttr(getMap(box.size(), copy.map.getResults())));
}

void kerf::createWholeTransfer(OpBuilder &builder, Location loc, Value source,
                               Value dest) {
  createTransfer(builder, loc, getWholeCopy(source, dest));
}

static Hull createHull(ImplicitLocOpBuilder &builder, Value buffer) {
  auto get = [&](OpFoldResult index) {
    return getValueOrCreateConstantIndexOp(builder, builder.getLoc(), index);
  };
  auto add = [&](Value lhs, Value rhs) {
    return builder.createOrFold<arith::AddIOp>(lhs, rhs);
  };
  auto layout = memref::ExtractStridedMetadataOp::create(builder, buffer);
  Value zero = get(builder.getIndexAttr(0));
  Value one = get(builder.getIndexAttr(1));
  Value first = get(layout.getConstifiedMixedOffset());
  Value end = add(first, one);
  for (auto [extent, stride] :
       llvm::zip_equal(layout.getConstifiedMixedSizes(),
                       layout.getConstifiedMixedStrides())) {
    Value steps = builder.createOrFold<arith::SubIOp>(get(extent), one);
    Value reach = builder.createOrFold<arith::MulIOp>(steps, get(stride));
    first = add(first, builder.createOrFold<arith::MinSIOp>(reach, zero));
    end = add(end, builder.createOrFold<arith::MaxSIOp>(reach, zero));
  }
  Value base = memref::ExtractAlignedPointerAsIndexOp::create(
      builder, layout.getBaseBuffer());
  Value bytes =
      get(builder.getIndexAttr(*getElementBytes(getElementTypeOrSelf(buffer))));
  Value begin = add(base, builder.createOrFold<arith::MulIOp>(first, bytes));
  return {begin, add(base, builder.createOrFold<arith::MulIOp>(end, bytes))};
}

static bool isContiguous(MemRefType type) {
  return type.getLayout().isIdentity() ||
         memref::isStaticShapeAndContiguousRowMajor(type);
}

/// Copies as upstream would, but without its runtime library.
static void createOrderedCopy(RewriterBase &rewriter, Operation *op,
                              const MatchedCopy &copy) {
  ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (structured || !isContiguous(copy.source.getType()) ||
      !isContiguous(copy.dest.getType())) {
    Operation *loops =
        structured ? rewriter.clone(*structured)
                   : linalg::makeMemRefCopyOp(rewriter, builder.getLoc(),
                                              copy.source, copy.dest);
    (void)linalg::linalgOpToLoops(rewriter, cast<linalg::LinalgOp>(loops));
    return rewriter.eraseOp(loops);
  }

  auto getPointer = [&](Value buffer) {
    return createPointer(builder, builder.getLoc(),
                         createHull(builder, buffer).begin);
  };
  Value source = getPointer(copy.source);
  Value dest = getPointer(copy.dest);
  Value bytes = arith::ConstantIndexOp::create(
      builder, *getElementBytes(copy.dest.getType().getElementType()));
  for (int64_t axis : llvm::seq(copy.dest.getType().getRank()))
    bytes = builder.createOrFold<arith::MulIOp>(
        bytes, builder.createOrFold<memref::DimOp>(copy.dest, axis));
  LLVM::MemmoveOp::create(
      builder, dest, source,
      builder.createOrFold<arith::IndexCastOp>(builder.getI64Type(), bytes),
      /*isVolatile=*/false);
}

static void replaceCopy(RewriterBase &rewriter, Operation *op,
                        const MatchedCopy &copy) {
  MemRefType type = copy.dest.getType();
  if (llvm::is_contained(type.getShape(), 0))
    return;
  if (type.hasStaticShape() && type.getNumElements() <= kMaxUncheckedElements)
    return createOrderedCopy(rewriter, op, copy);
  if (LocalAliasAnalysis().alias(copy.source, copy.dest).isNo())
    return createTransfer(rewriter, op->getLoc(), copy);

  ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  Hull source = createHull(builder, copy.source);
  Hull dest = createHull(builder, copy.dest);
  auto precedes = [&](const Hull &first, const Hull &second) -> Value {
    return arith::CmpIOp::create(builder, arith::CmpIPredicate::ule, first.end,
                                 second.begin);
  };
  Value isBefore = precedes(source, dest);
  Value areApart =
      arith::OrIOp::create(builder, isBefore, precedes(dest, source));
  auto ifOp = scf::IfOp::create(builder, areApart, /*withElseRegion=*/true);
  rewriter.setInsertionPointToStart(ifOp.thenBlock());
  createTransfer(rewriter, op->getLoc(), copy);
  rewriter.setInsertionPointToStart(ifOp.elseBlock());
  createOrderedCopy(rewriter, op, copy);
}

/// Spells out the copy in a clone, which deallocation adds for a result.
static void expandClone(RewriterBase &rewriter, bufferization::CloneOp op) {
  if (!isPlainBuffer(op.getInput()))
    return;
  auto type = cast<MemRefType>(op.getInput().getType());
  auto dense = MemRefType::get(type.getShape(), type.getElementType());
  if (!memref::CastOp::areCastCompatible(dense, op.getType()))
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  SmallVector<Value> extents;
  for (int64_t axis : llvm::seq(type.getRank()))
    if (type.isDynamicDim(axis))
      extents.push_back(memref::DimOp::create(builder, op.getInput(), axis));
  Value buffer = memref::AllocOp::create(builder, dense, extents);
  createWholeTransfer(builder, op.getLoc(), op.getInput(), buffer);
  rewriter.replaceOp(
      op, builder.createOrFold<memref::CastOp>(op.getType(), buffer));
}

void kerf::convertUpstreamCopies(Operation *root) {
  IRRewriter rewriter(root->getContext());
  root->walk([&](bufferization::CloneOp op) { expandClone(rewriter, op); });
  root->walk([&](Operation *op) {
    std::optional<MatchedCopy> copy = matchCopy(op);
    if (!copy)
      return;
    rewriter.setInsertionPoint(op);
    replaceCopy(rewriter, op, *copy);
    rewriter.eraseOp(op);
  });
}
