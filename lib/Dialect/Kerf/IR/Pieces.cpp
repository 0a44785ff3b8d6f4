//===- Pieces.cpp - Between a transfer's maps and polynomials -------------===//

#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Point;
using lattice::Polynomial;

/// Adds `factor * expr` to the coordinate `axis` of `map`.
static LogicalResult accumulate(AffineExpr expr, const Polynomial &factor,
                                lattice::LinearMap &map, size_t axis,
                                function_ref<Polynomial(unsigned)> getSymbol) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr)) {
    map.origin[axis] += factor * constant.getValue();
    return success();
  }
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr)) {
    map.origin[axis] += factor * getSymbol(symbol.getPosition());
    return success();
  }
  if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    if (dim.getPosition() >= map.steps.size())
      return failure();
    map.steps[dim.getPosition()][axis] += factor;
    return success();
  }

  AffineExpr lhs = cast<AffineBinaryOpExpr>(expr).getLHS();
  AffineExpr rhs = cast<AffineBinaryOpExpr>(expr).getRHS();
  if (expr.getKind() == AffineExprKind::Add)
    return success(succeeded(accumulate(lhs, factor, map, axis, getSymbol)) &&
                   succeeded(accumulate(rhs, factor, map, axis, getSymbol)));
  if (expr.getKind() != AffineExprKind::Mul)
    return failure();
  if (!rhs.isSymbolicOrConstant())
    std::swap(lhs, rhs);
  std::optional<lattice::LinearMap> scale =
      getLinearMap(rhs, /*numDims=*/0, getSymbol);
  if (!scale)
    return failure();
  return accumulate(lhs, factor * scale->origin.front(), map, axis, getSymbol);
}

std::optional<lattice::LinearMap>
kerf::getLinearMap(ArrayRef<AffineExpr> exprs, unsigned numDims,
                   function_ref<Polynomial(unsigned)> getSymbol) {
  lattice::LinearMap map{Point(exprs.size()),
                         std::vector<Point>(numDims, Point(exprs.size()))};
  for (auto [axis, expr] : llvm::enumerate(exprs))
    if (failed(accumulate(expr, 1, map, axis, getSymbol)))
      return std::nullopt;
  return map;
}

static lattice::LinearMap readMap(AffineMap map, ValueRange symbols,
                                  GetPolynomial getPolynomial) {
  return *getLinearMap(map.getResults(), map.getNumDims(),
                       [&](unsigned i) { return getPolynomial(symbols[i]); });
}

lattice::Selection kerf::getSelection(PieceOp piece,
                                      GetPolynomial getPolynomial) {
  auto read = [&](AffineMap map) {
    return readMap(map, piece.getSymbols(), getPolynomial);
  };
  Point counts = read(piece.getBox()).origin;
  lattice::LinearMap source = read(piece.getSourceMap(0));
  lattice::LinearMap dest = read(piece.getDestMap());
  lattice::Selection selection{source.origin, dest.origin, {}};
  for (auto [count, step, destStep] :
       llvm::zip_equal(counts, source.steps, dest.steps))
    selection.directions.push_back({count, step, destStep});
  for (size_t other : llvm::seq<size_t>(1, piece.getNumReads()))
    selection.addSource(read(piece.getSourceMap(other)));
  for (auto [number, pick] : llvm::enumerate(getPicks(piece.getBody())))
    selection.directions[pick.getDimension()].pick = number;
  return selection;
}

std::optional<Point> kerf::getStatedExtents(TransferOp op,
                                            GetPolynomial getPolynomial) {
  if (!op.getExtents())
    return std::nullopt;
  return readMap(*op.getExtents(), op.getSymbols(), getPolynomial).origin;
}

static bool isLinear(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return true;
  AffineExpr lhs = binary.getLHS(), rhs = binary.getRHS();
  bool scales = expr.getKind() == AffineExprKind::Mul &&
                (rhs.isSymbolicOrConstant() || lhs.isSymbolicOrConstant());
  return (scales || expr.getKind() == AffineExprKind::Add) && ::isLinear(lhs) &&
         ::isLinear(rhs);
}

bool kerf::isLinear(AffineMap map) {
  return llvm::all_of(map.getResults(),
                      [](AffineExpr expr) { return ::isLinear(expr); });
}

/// Evaluates a linear `expr` at a point, unless it has symbols or overflows.
static std::optional<int64_t> evaluate(AffineExpr expr,
                                       ArrayRef<int64_t> point) {
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Constant)
    return cast<AffineConstantExpr>(expr).getValue();
  if (kind == AffineExprKind::DimId)
    return point[cast<AffineDimExpr>(expr).getPosition()];
  if (kind == AffineExprKind::SymbolId)
    return std::nullopt;
  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<int64_t> lhs = evaluate(binary.getLHS(), point);
  std::optional<int64_t> rhs = evaluate(binary.getRHS(), point);
  if (!lhs || !rhs)
    return std::nullopt;
  int64_t result = 0;
  bool overflows = kind == AffineExprKind::Add
                       ? llvm::AddOverflow(*lhs, *rhs, result)
                       : llvm::MulOverflow(*lhs, *rhs, result);
  return overflows ? std::nullopt : std::optional(result);
}

/// Returns true if `position` leaves `operand` within a box of `counts`.
static bool leaves(AffineMap position, ArrayRef<int64_t> counts,
                   Value operand) {
  ArrayRef<int64_t> shape = getShapeOrNone(operand);
  for (auto [axis, index] : llvm::enumerate(position.getResults())) {
    // The corners at which the index is lowest and highest.
    SmallVector<int64_t> low(counts.size()), high(counts.size());
    std::optional<int64_t> first = evaluate(index, low);
    if (!first)
      continue;
    for (auto [dim, count] : llvm::enumerate(counts)) {
      low[dim] = count - 1;
      if (std::optional<int64_t> moved = evaluate(index, low); moved < first)
        first = moved;
      else
        std::swap(low[dim], high[dim]);
    }
    // Unsigned, a dynamic extent exceeds every index.
    uint64_t end = 1;
    for (int64_t extent : position.getNumResults() == shape.size()
                              ? shape.slice(axis, 1)
                              : shape)
      end = llvm::SaturatingMultiply<uint64_t>(end, extent);
    std::optional<int64_t> last = evaluate(index, high);
    if (first < 0 || !last || uint64_t(*last) >= end)
      return true;
  }
  return false;
}

bool kerf::isOutOfBounds(PieceOp piece) {
  // A count that is unknown may be 0.
  SmallVector<int64_t> counts;
  for (AffineExpr count : piece.getBox().getResults()) {
    auto constant = dyn_cast<AffineConstantExpr>(count);
    if (counts.emplace_back(constant ? constant.getValue() : 0) < 0)
      return true;
  }
  auto leavesSource = [&](size_t read) {
    return leaves(piece.getSourceMap(read), counts,
                  piece.getSource(read).get());
  };
  return !llvm::is_contained(counts, 0) &&
         (llvm::any_of(llvm::seq(piece.getNumReads()), leavesSource) ||
          leaves(piece.getDestMap(), counts, piece.getDest().get()));
}

ArrayRef<int64_t> kerf::getShapeOrNone(Value operand) {
  auto type = dyn_cast<ShapedType>(operand.getType());
  return type ? type.getShape() : ArrayRef<int64_t>();
}

bool kerf::isSignCast(Operation *op) {
  if (!isa<UnrealizedConversionCastOp>(op) || op->getNumOperands() != 1 ||
      op->getNumResults() != 1)
    return false;
  auto from = dyn_cast<IntegerType>(op->getOperand(0).getType());
  return from && op->getResult(0).getType().isInteger(from.getWidth());
}

bool kerf::isLanewise(Operation *op) {
  auto isScalar = [](Type type) { return type.isIntOrIndexOrFloat(); };
  // Upstream takes some of these for safe, whatever the divisor is.
  APInt divisor;
  if (isa<arith::FloorDivSIOp, arith::RemSIOp, arith::RemUIOp>(op) &&
      (!matchPattern(op->getOperand(1), m_ConstantInt(&divisor)) ||
       divisor.isZero() || divisor.isAllOnes()))
    return false;
  bool mapsLanes = op->hasTrait<OpTrait::Elementwise>() &&
                   op->hasTrait<OpTrait::Vectorizable>();
  return (mapsLanes || isa<arith::ConstantOp>(op) || isSignCast(op)) &&
         op->getNumRegions() == 0 && isPure(op) &&
         llvm::all_of(op->getOperandTypes(), isScalar) &&
         llvm::all_of(op->getResultTypes(), isScalar);
}

AffineExpr ExprBuilder::get(const Polynomial &polynomial) {
  // MLIR could not parse the smallest integer again. No index is that large, so
  // it belongs to a step that is never taken.
  auto getConstant = [&](int64_t value) {
    return getAffineConstantExpr(value == kMinInt ? 0 : value, context);
  };
  if (polynomial.isConstant())
    return getConstant(polynomial.getConstantPart());
  AffineExpr sum = getConstant(0);
  for (const Polynomial::Monomial &monomial : polynomial.getMonomials()) {
    AffineExpr product = getConstant(1);
    for (lattice::Symbol symbol : monomial.symbols)
      product =
          product *
          getAffineSymbolExpr(
              positions.try_emplace(symbol, positions.size()).first->second,
              context);
    sum = sum + product * getConstant(monomial.coefficient);
  }
  return sum + getConstant(polynomial.getConstantPart());
}

SmallVector<AffineExpr> ExprBuilder::get(const Point &point) {
  return llvm::map_to_vector(point,
                             [&](const Polynomial &one) { return get(one); });
}

AffineMap ExprBuilder::getMap(unsigned numDims,
                              ArrayRef<AffineExpr> exprs) const {
  return AffineMap::get(numDims, positions.size(), exprs, context);
}

SmallVector<Value> ExprBuilder::getOperands(GetValue getValue) const {
  return llvm::map_to_vector(llvm::make_first_range(positions), getValue);
}

PieceOp kerf::createPiece(OpBuilder &builder, Location loc, unsigned dest,
                          ArrayRef<int32_t> sources,
                          const lattice::Selection &selection,
                          GetValue getValue) {
  ExprBuilder exprs(builder.getContext());
  SmallVector<AffineExpr> box;
  for (const lattice::Selection::Direction &direction : selection.directions)
    box.push_back(exprs.get(direction.count));
  auto getPosition = [&](const lattice::Selection &side) {
    SmallVector<AffineExpr> position;
    for (auto [axis, first] : llvm::enumerate(side.origin)) {
      AffineExpr index = builder.getAffineConstantExpr(0);
      for (auto [i, direction] : llvm::enumerate(side.directions))
        if (direction.step[axis] != 0)
          index = index +
                  builder.getAffineDimExpr(i) * exprs.get(direction.step[axis]);
      position.push_back(index + exprs.get(first));
    }
    return position;
  };
  SmallVector<AffineExpr> to = getPosition(selection.invert());
  SmallVector<SmallVector<AffineExpr>, 1> from{getPosition(selection)};
  for (size_t other : llvm::seq<size_t>(1, sources.size())) {
    lattice::Selection side = selection;
    side.focus(other);
    from.push_back(getPosition(side));
  }
  auto sourceMaps = llvm::map_to_vector(from, [&](ArrayRef<AffineExpr> side) {
    return exprs.getMap(box.size(), side);
  });
  return PieceOp::create(builder, loc, exprs.getOperands(getValue),
                         exprs.getMap(0, box), dest,
                         exprs.getMap(box.size(), to), sources,
                         builder.getAffineMapArrayAttr(sourceMaps));
}
