//===- UpstreamCopies.cpp - Upstream's copies become transfers ------------===//

#include "Conversion/LowerCopies/Prepare.h"
#include "Conversion/LowerCopies/SweepFunctions.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Analysis/AliasAnalysis/LocalAliasAnalysis.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Utils/MemRefUtils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// Kerf's own tools compile loops for the oldest CPU. So they use them only for
/// fewer elements than this, which are copied sooner than buffers are compared.
static constexpr int64_t kMinComparedElements = 9;
/// LLVM does as well on smaller rows, if it knows that their buffers are apart.
static constexpr int64_t kMinDistinctRowBytes = 4096;

namespace {
/// Fills all of `dest` from `source`.
struct MatchedCopy {
  TypedValue<MemRefType> source;
  TypedValue<MemRefType> dest;
  /// From a position in the destination to one in the source.
  AffineMap map;
  /// From the counters of upstream's loops to a position in the destination.
  AffineMap order;
};

/// The i64 addresses of a memref's first byte, and of the byte after its last.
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
  AffineMap identity =
      AffineMap::getMultiDimIdentityMap(type.getRank(), type.getContext());
  return {cast<TypedValue<MemRefType>>(source),
          cast<TypedValue<MemRefType>>(dest), identity, identity};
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
  copy.order = maps[1];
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

static Hull createHull(ImplicitLocOpBuilder &builder, Value buffer,
                       SweepFunctions &functions) {
  Type word = builder.getI64Type();
  auto get = [&](OpFoldResult index) {
    return builder.createOrFold<arith::IndexCastOp>(
        word,
        getValueOrCreateConstantIndexOp(builder, builder.getLoc(), index));
  };
  auto add = [&](Value lhs, Value rhs) {
    return builder.createOrFold<arith::AddIOp>(lhs, rhs);
  };
  auto layout = memref::ExtractStridedMetadataOp::create(builder, buffer);
  Value zero = arith::ConstantIntOp::create(builder, word, 0);
  Value one = arith::ConstantIntOp::create(builder, word, 1);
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
  Value base = functions.createAddress(builder, builder.getLoc(),
                                       layout.getBaseBuffer());
  Value bytes = arith::ConstantIntOp::create(
      builder, word, *getElementBytes(getElementTypeOrSelf(buffer)));
  Value begin = add(base, builder.createOrFold<arith::MulIOp>(first, bytes));
  return {begin, add(base, builder.createOrFold<arith::MulIOp>(end, bytes))};
}

static Value createAreApart(ImplicitLocOpBuilder &builder,
                            const MatchedCopy &copy,
                            SweepFunctions &functions) {
  Hull source = createHull(builder, copy.source, functions);
  Hull dest = createHull(builder, copy.dest, functions);
  auto precedes = [&](const Hull &first, const Hull &second) -> Value {
    return arith::CmpIOp::create(builder, arith::CmpIPredicate::ule, first.end,
                                 second.begin);
  };
  Value isBefore = precedes(source, dest);
  return arith::OrIOp::create(builder, isBefore, precedes(dest, source));
}

/// Returns `unit` times the number of elements that `copy` writes.
static Value createCount(ImplicitLocOpBuilder &builder, const MatchedCopy &copy,
                         int64_t unit) {
  Value count = arith::ConstantIndexOp::create(builder, unit);
  for (int64_t axis : llvm::seq(copy.dest.getType().getRank()))
    count = builder.createOrFold<arith::MulIOp>(
        count, builder.createOrFold<memref::DimOp>(copy.dest, axis));
  return count;
}

/// Returns true if upstream lowers `op` to `memcpy`.
static bool isMemcpy(Operation *op) {
  return isa<memref::CopyOp>(op) &&
         llvm::all_of(op->getOperandTypes(), [](Type type) {
           auto memref = cast<MemRefType>(type);
           return memref.getLayout().isIdentity() ||
                  memref::isStaticShapeAndContiguousRowMajor(memref);
         });
}

/// Creates the loops that upstream gives a linalg op. For a `memref.copy`, it
/// would call its runtime library instead.
static void createOrderedLoops(ImplicitLocOpBuilder &builder,
                               const MatchedCopy &copy) {
  SmallVector<Value> ends(copy.order.getNumDims());
  for (unsigned axis : llvm::seq(copy.order.getNumResults()))
    ends[copy.order.getDimPosition(axis)] =
        builder.createOrFold<memref::DimOp>(copy.dest, axis);
  SmallVector<Value> zeros(ends.size(),
                           arith::ConstantIndexOp::create(builder, 0));
  SmallVector<Value> ones(ends.size(),
                          arith::ConstantIndexOp::create(builder, 1));
  auto copyElement = [&](OpBuilder &body, Location loc, ValueRange counters) {
    auto to = *affine::expandAffineMap(body, loc, copy.order, counters);
    auto from = *affine::expandAffineMap(body, loc, copy.map, to);
    memref::StoreOp::create(
        body, loc, memref::LoadOp::create(body, loc, copy.source, from),
        copy.dest, to);
  };
  scf::buildLoopNest(builder, builder.getLoc(), zeros, ends, ones, copyElement);
}

/// Returns true if `a` and `b` are computed in the same way from the same
/// values, as far back as `depth` ops.
static bool areSame(Value a, Value b, unsigned depth = 4) {
  while (auto cast = a.getDefiningOp<memref::CastOp>())
    a = cast.getSource();
  while (auto cast = b.getDefiningOp<memref::CastOp>())
    b = cast.getSource();
  Operation *first = a.getDefiningOp(), *second = b.getDefiningOp();
  if (a == b || !first || !second || depth == 0)
    return a == b;
  return first->getNumResults() == 1 && first->getNumRegions() == 0 &&
         isMemoryEffectFree(first) &&
         OperationEquivalence::isEquivalentTo(
             first, second,
             [&](Value x, Value y) {
               return success(areSame(x, y, depth - 1));
             },
             /*markEquivalent=*/nullptr, OperationEquivalence::IgnoreLocations);
}

/// Bufferization leaves a copy of a view to itself for each insertion that it
/// has done in place.
static bool isIdle(const MatchedCopy &copy) {
  return llvm::is_contained(copy.dest.getType().getShape(), 0) ||
         (copy.map.isIdentity() && areSame(copy.source, copy.dest));
}

/// Returns the fewest elements for which `copy` gets vector code in a host.
static int64_t getMinTunedElements(const MatchedCopy &copy, bool mayOverlap) {
  MemRefType source = copy.source.getType(), dest = copy.dest.getType();
  bool copiesRows = copy.map.isIdentity() && source.isLastDimUnitStride() &&
                    dest.isLastDimUnitStride();
  if (copiesRows && !mayOverlap && dest.hasStaticShape())
    return kMinDistinctRowBytes / *getElementBytes(dest.getElementType());
  return kerf::getMinTunedElements(copiesRows, dest.hasStaticShape(),
                                   dest.getElementType());
}

/// Creates the code for `op` before it, or returns false if `op` is as good.
static bool replaceCopy(Operation *op, const MatchedCopy &copy,
                        SweepFunctions &functions) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  MemRefType type = copy.dest.getType();
  bool mayOverlap = !LocalAliasAnalysis().alias(copy.source, copy.dest).isNo();
  auto copyInOrder = [&] {
    if (!isMemcpy(op))
      return createOrderedLoops(builder, copy);
    if (!mayOverlap)
      return void(builder.clone(*op));
    functions.createMemmove(
        builder, op->getLoc(), copy.source, copy.dest,
        createCount(builder, copy, *getElementBytes(type.getElementType())));
  };
  int64_t fewest = functions.isStandalone
                       ? kMinComparedElements
                       : getMinTunedElements(copy, mayOverlap);
  if (type.hasStaticShape() && type.getNumElements() < fewest) {
    if (isMemcpy(op) && !mayOverlap)
      return false;
    copyInOrder();
    return true;
  }

  // Only a large copy spends time on comparing addresses.
  Value isTuned;
  if (!type.hasStaticShape() && !functions.isStandalone)
    isTuned = arith::CmpIOp::create(
        builder, arith::CmpIPredicate::uge, createCount(builder, copy, 1),
        arith::ConstantIndexOp::create(builder, fewest));
  if (mayOverlap && isTuned) {
    auto branch = scf::IfOp::create(builder, builder.getI1Type(), isTuned,
                                    /*withElseRegion=*/true);
    builder.setInsertionPointToStart(branch.thenBlock());
    scf::YieldOp::create(builder, createAreApart(builder, copy, functions));
    builder.setInsertionPointToStart(branch.elseBlock());
    scf::YieldOp::create(builder, isTuned);
    builder.setInsertionPoint(op);
    isTuned = branch.getResult(0);
  } else if (mayOverlap) {
    isTuned = createAreApart(builder, copy, functions);
  }
  if (isTuned) {
    auto branch = scf::IfOp::create(builder, isTuned, /*withElseRegion=*/true);
    builder.setInsertionPointToStart(branch.elseBlock());
    copyInOrder();
    builder.setInsertionPointToStart(branch.thenBlock());
  }
  createTransfer(builder, op->getLoc(), copy);
  return true;
}

static bool avoidRuntimeLibrary(Operation *op, const MatchedCopy &copy) {
  if (!isa<memref::CopyOp>(op) || isMemcpy(op))
    return false;
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  createOrderedLoops(builder, copy);
  return true;
}

/// Spells out the copy in a clone, which deallocation adds for a result.
/// Returns that copy, if there is one.
static memref::CopyOp expandClone(bufferization::CloneOp op) {
  if (!isPlainBuffer(op.getInput()))
    return nullptr;
  auto type = cast<MemRefType>(op.getInput().getType());
  auto dense = MemRefType::get(type.getShape(), type.getElementType());
  if (!memref::CastOp::areCastCompatible(dense, op.getType()))
    return nullptr;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  SmallVector<Value> extents;
  for (int64_t axis : llvm::seq(type.getRank()))
    if (type.isDynamicDim(axis))
      extents.push_back(memref::DimOp::create(builder, op.getInput(), axis));
  Value buffer = memref::AllocOp::create(builder, dense, extents);
  auto copy = memref::CopyOp::create(builder, op.getInput(), buffer);
  IRRewriter(builder).replaceOp(
      op, builder.createOrFold<memref::CastOp>(op.getType(), buffer));
  return copy;
}

bool kerf::convertUpstreamCopy(Operation *op, SweepFunctions *functions) {
  if (auto clone = dyn_cast<bufferization::CloneOp>(op)) {
    memref::CopyOp copy = expandClone(clone);
    if (copy)
      convertUpstreamCopy(copy, functions);
    return bool(copy);
  }
  std::optional<MatchedCopy> copy = matchCopy(op);
  if (!copy)
    return false;
  bool isReplaced =
      isIdle(*copy) || (functions ? replaceCopy(op, *copy, *functions)
                                  : avoidRuntimeLibrary(op, *copy));
  if (isReplaced)
    op->erase();
  return isReplaced;
}
