//===- ScatterOp.cpp - kerf.scatter ---------------------------------------===//

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

/// Fails unless `expr` is a dimension, a symbol, or the sum of one of each.
static LogicalResult addSummands(AffineExpr expr, ScatterOp::Summands &all) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return success(!std::exchange(all.window, dim.getPosition()));
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return success(!std::exchange(all.index, symbol.getPosition()));
  auto sum = dyn_cast<AffineBinaryOpExpr>(expr);
  return success(expr.getKind() == AffineExprKind::Add &&
                 succeeded(addSummands(sum.getLHS(), all)) &&
                 succeeded(addSummands(sum.getRHS(), all)));
}

SmallVector<ScatterOp::Summands> ScatterOp::getSummands() {
  SmallVector<Summands> all;
  for (AffineExpr expr : getPosition().getResults())
    (void)addSummands(expr, all.emplace_back());
  return all;
}

AffineMap ScatterOp::getIndexMap(unsigned index) {
  Builder builder(getContext());
  SmallVector<AffineExpr> position;
  for (auto [axis, extent] : llvm::enumerate(
           cast<ShapedType>(getIndices()[index].getType()).getShape()))
    position.push_back(extent == 1 ? builder.getAffineConstantExpr(0)
                                   : builder.getAffineDimExpr(axis));
  return AffineMap::get(position.size(), 0, position, getContext());
}

static LogicalResult verifyPosition(ScatterOp op) {
  AffineMap position = op.getPosition();
  int64_t rank = op.getUpdates().getType().getRank();
  if (position.getNumDims() != rank ||
      position.getNumSymbols() != op.getIndices().size() ||
      position.getNumResults() != op.getType().getRank())
    return op.emitOpError() << "expects a position with " << rank
                            << " dimension(s), " << op.getIndices().size()
                            << " symbol(s) and " << op.getType().getRank()
                            << " result(s), but found " << op.getPositionAttr();
  llvm::SmallDenseSet<unsigned> windows, indices;
  for (AffineExpr expr : position.getResults()) {
    ScatterOp::Summands summands;
    if (failed(addSummands(expr, summands)))
      return op.emitOpError() << "expects only a dimension, a symbol or their "
                                 "sum on each axis, but found "
                              << op.getPositionAttr();
    if ((summands.window && !windows.insert(*summands.window).second) ||
        (summands.index && !indices.insert(*summands.index).second))
      return op.emitOpError() << "uses a dimension or a symbol twice in "
                              << op.getPositionAttr();
  }
  if (indices.size() != op.getIndices().size())
    return op.emitOpError()
           << "leaves a symbol out of " << op.getPositionAttr();
  return success();
}

LogicalResult ScatterOp::verify() {
  RankedTensorType updates = getUpdates().getType();
  auto fits = [](int64_t extent, int64_t wanted) {
    return extent == 1 || succeeded(verifyCompatibleDims({extent, wanted}));
  };
  for (Type type : getIndices().getTypes())
    if (!llvm::all_of_zip(cast<ShapedType>(type).getShape(), updates.getShape(),
                          fits))
      return emitOpError() << "expects indices with the extents of " << updates
                           << ", or with 1 on some axes, but found " << type;
  return verifyPosition(*this);
}

LogicalResult ScatterOp::verifyRegions() {
  Type element = getType().getElementType();
  for (Block &body : getBody())
    if (!llvm::equal(body.getArgumentTypes(), ArrayRef{element, element}) ||
        !isa<YieldOp>(body.back()) ||
        !llvm::equal(body.back().getOperandTypes(), ArrayRef(element)))
      return emitOpError() << "expects a body that takes two elements of type "
                           << element << ", and yields one";
  return success();
}

LogicalResult
ScatterOp::reifyResultShapes(OpBuilder &builder,
                             ReifiedRankedShapedTypeDims &shapes) {
  shapes.push_back(tensor::getMixedSizes(builder, getLoc(), getDest()));
  return success();
}

/// A pick reads its index as unsigned. A negative one is then out of range only
/// if its type is wide enough for an axis of `extent`.
static Value widenIndex(OpBuilder &builder, Value index, int64_t extent) {
  auto type = dyn_cast<IntegerType>(index.getType());
  if (!type || type.getWidth() >= 64 ||
      (ShapedType::isStatic(extent) && llvm::isIntN(type.getWidth(), extent)))
    return index;
  return arith::ExtSIOp::create(builder, index.getLoc(), builder.getI64Type(),
                                index);
}

FailureOr<Movement> ScatterOp::describeMovement(OpBuilder &builder,
                                                IndexScope &scope) {
  if (getIndices().empty())
    return failure();
  SmallVector<AffineExpr> box = scope.getShape(getUpdates());
  std::vector<Movement> operands{
      Movement::read(getUpdates(), box,
                     builder.getMultiDimIdentityMap(box.size()).getResults())};
  for (auto [number, indices] : llvm::enumerate(getIndices()))
    operands.push_back(
        Movement::read(indices, box, getIndexMap(number).getResults()));

  SmallVector<AffineExpr> counts(getIndices().size()), position;
  SmallVector<int64_t> extents(counts.size());
  for (auto [axis, summands] : llvm::enumerate(getSummands())) {
    auto [window, index] = summands;
    AffineExpr &sum = position.emplace_back(builder.getAffineConstantExpr(0));
    if (window)
      sum = builder.getAffineDimExpr(*window);
    if (!index)
      continue;
    sum = sum + builder.getAffineDimExpr(box.size() + *index);
    counts[*index] = scope.getExtent(getDest(), axis);
    if (window)
      counts[*index] = counts[*index] - box[*window] + 1;
    extents[*index] = getType().getDimSize(axis);
  }

  auto createBody = [op = *this, extents](OpBuilder &body,
                                          ValueRange elements) mutable {
    for (auto [number, index] : llvm::enumerate(elements.drop_front()))
      PickOp::create(body, op.getLoc(), op.getPosition().getNumDims() + number,
                     widenIndex(body, index, extents[number]));
    if (op.getBody().empty())
      return elements.front();
    Value old = ReplacedOp::create(body, op.getLoc(), elements[0].getType());
    Block &combiner = op.getBody().front();
    IRMapping values;
    values.map(combiner.getArguments(), ValueRange{old, elements.front()});
    for (Operation &nested : combiner.without_terminator())
      body.clone(nested, values);
    return values.lookupOrDefault(combiner.back().getOperand(0));
  };
  return Movement::scatter(
      Movement::gather(box, counts, std::move(operands), createBody), position);
}
