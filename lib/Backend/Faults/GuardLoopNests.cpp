//===- GuardLoopNests.cpp - The checks of linalg ops and of transfers -----===//
//
// Both run over a box, and map each of its points to a position in each
// operand. A linear map is checked for the whole box at once.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Guard.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Fuse/IndexModel.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// Checks the positions that maps give to the points of a box.
class BoxGuard {
public:
  explicit BoxGuard(Guard &guard, ValueRange symbols = {})
      : guard(guard), symbols(symbols) {}

  /// Returns the results of a linear map without dimensions.
  Shape evaluate(AffineMap map) {
    Shape results;
    for (AffineExpr expr : map.getResults())
      results.push_back(getTerm(getLinear(expr, 0)->origin.front()));
    return results;
  }

  void requireInside(const Shape &box, AffineExpr index, const Term &extent,
                     Fault fault) {
    std::optional<lattice::LinearMap> linear = getLinear(index, box.size());
    if (!linear)
      return requireEachInside(box, index, extent);
    SmallVector<Stepping> steppings;
    for (auto [count, step] : llvm::zip_equal(box, linear->steps))
      if (step.front() != 0)
        steppings.push_back({count, getTerm(step.front())});
    guard.requireInside(getTerm(linear->origin.front()), steppings, extent,
                        hasZero(box), fault);
  }

private:
  std::optional<lattice::LinearMap> getLinear(AffineExpr expr,
                                              unsigned numDims) {
    return getLinearMap(expr, numDims, [&](unsigned i) {
      return indices.get(guard.builder, symbols[i]);
    });
  }

  Term getTerm(const lattice::Polynomial &polynomial) {
    if (std::optional<int64_t> constant = polynomial.getConstant())
      return *constant;
    return guard.terms.get(
        indices.materialize(guard.builder, guard.op->getLoc(), polynomial));
  }

  /// Tries every value of the dimensions that `index` depends on.
  void requireEachInside(const Shape &box, AffineExpr index,
                         const Term &extent) {
    ImplicitLocOpBuilder &builder = guard.builder;
    auto getValue = [&](const Term &term) {
      return guard.terms.materializeIndex(builder, builder.getLoc(), term);
    };
    // Once folding makes the shapes static, upstream's verifier refuses an op
    // whose last point is out of range. This check then fails for certain, and
    // the op is erased before that.
    AffineMap map = AffineMap::get(box.size(), 0, index);
    auto last = llvm::map_to_vector(box, [&](const Term &count) {
      return guard.terms.materialize(builder, builder.getLoc(), count - 1);
    });
    guard.requireInside(guard.terms.get(affine::makeComposedFoldedAffineApply(
                            builder, builder.getLoc(), map, last)),
                        {}, extent, hasZero(box));

    SmallVector<Value> ends;
    for (auto [axis, count] : llvm::enumerate(box))
      ends.push_back(
          getValue(index.isFunctionOfDim(axis) ? count : min(count, 1)));
    Value bound = getValue(extent);
    SmallVector<Value> zeros(box.size(), getValue(0));
    SmallVector<Value> ones(box.size(), getValue(1));
    scf::LoopVector loops =
        scf::buildLoopNest(builder, builder.getLoc(), zeros, ends, ones).loops;
    OpBuilder::InsertionGuard after(builder);
    if (!loops.empty())
      builder.setInsertionPointToStart(loops.back().getBody());
    Value position = affine::AffineApplyOp::create(
        builder, map, llvm::map_to_vector(loops, [](scf::ForOp loop) {
          return loop.getInductionVar();
        }));
    guard.require(
        arith::CmpIOp::create(builder, arith::CmpIPredicate::ult, position,
                              bound),
        Fault::ExtentMismatch, "index is out of range",
        Quote{Quote::IndexAndExtent, guard.terms.get(position), extent});
  }

  Guard &guard;
  ValueRange symbols;
  IndexModel indices;
};
} // namespace

/// The first axis that a loop runs along gives its count.
static void check(Guard &guard, linalg::LinalgOp op) {
  SmallVector<std::optional<Term>> counts(op.getNumLoops());
  SmallVector<std::pair<AffineExpr, Term>> others;
  for (auto [operand, map] :
       llvm::zip_equal(op->getOperands(), op.getIndexingMapsArray())) {
    for (auto [axis, extent] : llvm::enumerate(guard.getShape(operand))) {
      AffineExpr index = map.getResult(axis);
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (!loop)
        others.emplace_back(index, extent);
      else if (std::optional<Term> &count = counts[loop.getPosition()])
        guard.requireEqualOn(axis, *count, extent);
      else
        count = extent;
    }
  }
  Shape box;
  for (const std::optional<Term> &count : counts)
    box.push_back(*count);
  for (const auto &[index, extent] : others)
    BoxGuard(guard).requireInside(box, index, extent, Fault::ExtentMismatch);
}

template <typename RelayoutOp>
static void checkTiles(Guard &guard, RelayoutOp op, Value plain, Value packed,
                       bool mayBePartial) {
  Shape outer = guard.getShape(plain), inner;
  for (auto [axis, size] :
       llvm::zip_equal(op.getInnerDimsPos(), op.getMixedTiles())) {
    Term tile = inner.emplace_back(guard.terms.get(size));
    guard.require(isLess(0, tile), Fault::InvalidExtent,
                  "tile size is not positive");
    tile = max(tile, 1);
    Term extent = std::exchange(outer[axis], ceilDiv(outer[axis], tile));
    if (!mayBePartial)
      guard.requireEqual(extent, outer[axis] * tile,
                         "the tiles do not divide axis " + Twine(axis));
  }
  Shape expected = outer;
  for (auto [extent, axis] : llvm::zip(expected, op.getOuterDimsPerm()))
    extent = outer[axis];
  llvm::append_range(expected, inner);
  guard.requireEqual(guard.getShape(packed), expected);
}

std::optional<LogicalResult> kerf::guardLinalgOp(Guard &guard) {
  bool isKnown = true;
  TypeSwitch<Operation *>(guard.op)
      .Case([&](linalg::LinalgOp op) { check(guard, op); })
      .Case([&](linalg::PackOp op) {
        checkTiles(guard, op, op.getSource(), op.getDest(),
                   /*mayBePartial=*/bool(op.getPaddingValue()));
      })
      .Case([&](linalg::UnPackOp op) {
        checkTiles(guard, op, op.getDest(), op.getSource(),
                   /*mayBePartial=*/true);
      })
      .Case([&](linalg::SoftmaxOp op) {
        Shape shape = guard.getShape(op.getInput());
        guard.requireEqual(shape, guard.getShape(op.getOutput()));
      })
      .Default([&](Operation *) { isKnown = false; });
  return isKnown ? std::optional(success()) : std::nullopt;
}

void kerf::guardTransfer(Guard &guard, TransferOp transfer) {
  SmallVector<Shape> shapes;
  Shape extents;
  for (Value operand :
       llvm::concat<Value>(transfer.getSources(), transfer.getDests()))
    llvm::append_range(extents, shapes.emplace_back(guard.getShape(operand)));
  if (std::optional<AffineMap> map = transfer.getExtents())
    for (auto [actual, stated] : llvm::zip_equal(
             extents, BoxGuard(guard, transfer.getSymbols()).evaluate(*map)))
      guard.requireEqual(actual, stated, "extent contradicts the stated one");

  for (auto piece : transfer.getOps<PieceOp>()) {
    BoxGuard positions(guard, piece.getSymbols());
    Shape box = positions.evaluate(piece.getBox());
    for (const Term &count : box)
      guard.requireNonNegative(count);
    auto checkSide = [&](OpOperand &operand, AffineMap position) {
      Shape shape = shapes[operand.getOperandNumber()];
      if (position.getNumResults() != shape.size())
        shape = {countElements(shape)};
      for (auto [index, extent] : llvm::zip_equal(position.getResults(), shape))
        positions.requireInside(box, index, extent, Fault::IndexOutOfRange);
    };
    checkSide(piece.getDest(), piece.getDestMap());
    for (size_t read : llvm::seq(piece.getNumReads()))
      checkSide(piece.getSource(read), piece.getSourceMap(read));
  }
}
