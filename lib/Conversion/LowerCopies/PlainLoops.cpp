//===- PlainLoops.cpp - Transfers as loops of single elements -------------===//
//
// These loops assume nothing about the target, the width of `index` or the
// memory space. They are also the fastest code for a tiny copy: LLVM can unroll
// them and keep the elements in registers, which a call would prevent.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/Prepare.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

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

namespace {
/// Carries out a piece at one point of the dimensions that it runs through.
class ElementCopier {
public:
  ElementCopier(ImplicitLocOpBuilder &builder, PieceOp piece)
      : builder(builder), piece(piece) {}

  void copy(ValueRange box, ValueRange counters);

private:
  std::pair<Value, SmallVector<Value>> find(Value buffer, AffineMap map) {
    return locate(builder, buffer,
                  evaluate(builder, map, point, piece.getSymbols()));
  }
  Value load(Value buffer, AffineMap map);
  Value load(size_t read) {
    return load(piece.getSource(read).get(), piece.getSourceMap(read));
  }
  Value compute(Value value);

  ImplicitLocOpBuilder &builder;
  PieceOp piece;
  SmallVector<Value> point;
  IRMapping values;
};
} // namespace

Value ElementCopier::load(Value buffer, AffineMap map) {
  if (!isa<MemRefType>(buffer.getType()))
    return buffer;
  auto [source, indices] = find(buffer, map);
  return memref::LoadOp::create(builder, source, indices);
}

/// Returns a `value` of the body, after creating what it still lacks.
Value ElementCopier::compute(Value value) {
  DenseSet<Value> inputs = findInputs(value);
  auto isMissing = [&](Value input) {
    return inputs.contains(input) && !values.contains(input);
  };
  Block &body = piece.getBody().front();
  for (BlockArgument element : body.getArguments())
    if (isMissing(element))
      values.map(element, load(element.getArgNumber()));
  for (Operation &op : body) {
    if (llvm::none_of(op.getResults(), isMissing))
      continue;
    if (isa<ReplacedOp>(op))
      values.map(op.getResult(0),
                 load(piece.getDest().get(), piece.getDestMap()));
    else
      builder.clone(op, values);
  }
  return values.lookup(value);
}

void ElementCopier::copy(ValueRange box, ValueRange counters) {
  SmallVector<PickOp> picks = getPicks(piece.getBody());
  // Until they are known, the box's extents stand in for the picked indices.
  point = box;
  auto counter = counters.begin();
  for (unsigned dimension : llvm::seq(box.size()))
    if (llvm::none_of(picks, [&](PickOp pick) {
          return pick.getDimension() == dimension;
        }))
      point[dimension] = *counter++;

  for (PickOp pick : picks) {
    Value index = compute(pick.getIndex()), count = box[pick.getDimension()];
    // The comparison must see all bits, however narrow `index` is.
    Type type = index.getType();
    Type wide = type.isIndex() || type.getIntOrFloatBitWidth() >= 64
                    ? type
                    : builder.getI64Type();
    index = castUnsigned(builder, index, wide);
    if (isScatter(piece)) {
      Value isInside =
          arith::CmpIOp::create(builder, arith::CmpIPredicate::ult, index,
                                castUnsigned(builder, count, wide));
      builder.setInsertionPoint(
          scf::IfOp::create(builder, isInside).thenYield());
    } else {
      Value last = builder.createOrFold<arith::SubIOp>(
          count, arith::ConstantIndexOp::create(builder, 1));
      index = arith::MinUIOp::create(builder, index,
                                     castUnsigned(builder, last, wide));
    }
    point[pick.getDimension()] =
        castUnsigned(builder, index, builder.getIndexType());
  }

  Region &body = piece.getBody();
  Value result =
      body.empty() ? load(0) : compute(body.front().back().getOperand(0));
  auto [dest, indices] = find(piece.getDest().get(), piece.getDestMap());
  memref::StoreOp::create(builder, result, dest, indices);
}

static SmallVector<Value> getVisitedCounts(ImplicitLocOpBuilder &builder,
                                           PieceOp piece) {
  return evaluate(builder,
                  AffineMap::get(0, piece.getSymbols().size(),
                                 getVisitedExtents(piece), piece.getContext()),
                  {}, piece.getSymbols());
}

static void createLoops(ImplicitLocOpBuilder &builder, TransferOp op) {
  Value zero = arith::ConstantIndexOp::create(builder, 0);
  Value one = arith::ConstantIndexOp::create(builder, 1);
  for (auto piece : op.getOps<PieceOp>()) {
    OpBuilder::InsertionGuard after(builder);
    builder.setLoc(piece.getLoc());
    SmallVector<Value> box =
        evaluate(builder, piece.getBox(), {}, piece.getSymbols());
    // The outer loops of an empty box may be endless, and it has no index.
    Value hasPoints;
    for (Value count : box) {
      Value isPositive = builder.createOrFold<arith::CmpIOp>(
          arith::CmpIPredicate::sgt, count, zero);
      hasPoints =
          hasPoints ? builder.createOrFold<arith::AndIOp>(hasPoints, isPositive)
                    : isPositive;
    }
    if (hasPoints && !matchPattern(hasPoints, m_One()))
      builder.setInsertionPoint(
          scf::IfOp::create(builder, hasPoints).thenYield());
    SmallVector<Value> ends = getVisitedCounts(builder, piece);
    scf::buildLoopNest(builder, piece.getLoc(),
                       SmallVector<Value>(ends.size(), zero), ends,
                       SmallVector<Value>(ends.size(), one),
                       [&](OpBuilder &nested, Location loc, ValueRange point) {
                         ImplicitLocOpBuilder body(loc, nested);
                         ElementCopier(body, piece).copy(box, point);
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

static bool isStatic(PieceOp piece) {
  return llvm::all_of(getVisitedExtents(piece),
                      llvm::IsaPred<AffineConstantExpr>);
}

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
  uint64_t count = 1;
  for (AffineExpr extent : getVisitedExtents(piece))
    count *= cast<AffineConstantExpr>(extent).getValue();
  return count;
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
    for (Value end : getVisitedCounts(builder, piece))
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
