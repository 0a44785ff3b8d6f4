//===- Lookups.cpp - Structured ops that extract elements -----------------===//
//
// A `tensor.extract` in the body of a linalg op is one more read. Each of its
// indices is either linear in the coordinates, or else it picks.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Transforms/Lookups.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

/// An index may be computed from coordinates if that gives up to this many
/// values. They become constants, from which the lowering works the indices
/// out.
static constexpr int64_t kMaxCountedExtent = 1 << 16;

namespace {
class LookupDescriber {
public:
  LookupDescriber(linalg::LinalgOp op, OpBuilder &builder, IndexScope &scope,
                  ArrayRef<AffineExpr> shape, ArrayRef<Value> arguments,
                  std::vector<Movement> operands)
      : op(op), builder(builder), scope(scope), shape(shape),
        elements(arguments), operands(std::move(operands)) {}

  FailureOr<Movement> describe() &&;

private:
  AffineExpr getLinear(Value index);
  AffineExpr findLinear(Operation &nested);
  bool variesAlong(Value value, unsigned axis) const;
  AffineExpr pick(Value index, AffineExpr extent);
  LogicalResult addRead(tensor::ExtractOp extract);
  uint64_t countCoordinates(Value index) const;
  LogicalResult addCoordinate(linalg::IndexOp coordinate);

  linalg::LinalgOp op;
  OpBuilder &builder;
  IndexScope &scope;
  ArrayRef<AffineExpr> shape;
  /// The value of the body that each operand stands for.
  SmallVector<Value> elements;
  std::vector<Movement> operands;
  /// The values of the body that are linear in the result's coordinates.
  DenseMap<Value, AffineExpr> linear;
  /// Each index, with the count that it is below.
  SetVector<std::pair<Value, AffineExpr>> picks;
  /// The elements whose position is picked.
  SmallVector<Value> picked;
};
} // namespace

/// Multiplied out, a large expression could have any number of terms.
static bool isSmall(AffineExpr expr) {
  constexpr int kMaxNodes = 64, kMaxSymbols = 6;
  int numNodes = 0, numSymbols = 0;
  expr.walk([&](AffineExpr node) {
    ++numNodes;
    numSymbols += isa<AffineSymbolExpr>(node);
  });
  return numNodes <= kMaxNodes && numSymbols <= kMaxSymbols;
}

/// Returns null unless `index` is linear.
AffineExpr LookupDescriber::getLinear(Value index) {
  if (index.getParentBlock() == op.getBlock() &&
      !matchPattern(index, m_Constant()))
    return linear.lookup(index);
  return index.getType().isIndex() ? scope.getIndex(getAsOpFoldResult(index))
                                   : nullptr;
}

AffineExpr LookupDescriber::findLinear(Operation &nested) {
  if (auto coordinate = dyn_cast<linalg::IndexOp>(nested))
    return inversePermutation(op.getIndexingMapsArray().back())
        .getResult(coordinate.getDim());
  if (!isa<affine::AffineApplyOp, arith::AddIOp, arith::MulIOp, arith::SubIOp>(
          nested))
    return nullptr;
  auto terms = llvm::map_to_vector(nested.getOperands(),
                                   [&](Value term) { return getLinear(term); });
  if (llvm::is_contained(terms, nullptr))
    return nullptr;
  if (isa<arith::AddIOp>(nested))
    return terms[0] + terms[1];
  if (isa<arith::SubIOp>(nested))
    return terms[0] - terms[1];
  if (isa<arith::MulIOp>(nested))
    return llvm::any_of(terms, std::mem_fn(&AffineExpr::isSymbolicOrConstant))
               ? terms[0] * terms[1]
               : nullptr;
  AffineMap map = cast<affine::AffineApplyOp>(nested).getMap();
  ArrayRef<AffineExpr> symbols = ArrayRef(terms).drop_front(map.getNumDims());
  if (!isLinear(map) ||
      !llvm::all_of(symbols, std::mem_fn(&AffineExpr::isSymbolicOrConstant)))
    return nullptr;
  return map.getResult(0).replaceDimsAndSymbols(
      ArrayRef(terms).take_front(map.getNumDims()), symbols);
}

/// Returns the narrowest form of an index that is known not to be negative.
/// That is not known of what an unsigned extension takes.
static Value stripExtensions(Value index) {
  Operation *op = index.getDefiningOp();
  if (!isExtension(op))
    return index;
  return isa<arith::ExtUIOp, arith::IndexCastUIOp>(op)
             ? op->getOperand(0)
             : stripExtensions(op->getOperand(0));
}

/// Returns true if `value` may change along `axis` of the result.
bool LookupDescriber::variesAlong(Value value, unsigned axis) const {
  auto usesAxis = [&](AffineExpr expr) {
    return expr && expr.isFunctionOfDim(axis);
  };
  return llvm::any_of(findInputs(value), [&](Value input) {
    const Value *element = llvm::find(elements, input);
    return element == elements.end()
               ? usesAxis(linear.lookup(input))
               : llvm::any_of(
                     operands[element - elements.begin()].getPosition(),
                     usesAxis);
  });
}

/// Returns the position for `index`, on an axis of `extent`.
AffineExpr LookupDescriber::pick(Value index, AffineExpr extent) {
  // The elements of a window share the index of its start.
  AffineExpr within = builder.getAffineConstantExpr(0);
  if (auto sum = index.getDefiningOp<arith::AddIOp>()) {
    for (auto [start, offset] : {std::pair(sum.getLhs(), sum.getRhs()),
                                 std::pair(sum.getRhs(), sum.getLhs())}) {
      auto dim = dyn_cast_if_present<AffineDimExpr>(linear.lookup(offset));
      if (!dim || variesAlong(start, dim.getPosition()))
        continue;
      index = start;
      within = dim;
      extent = extent - shape[dim.getPosition()] + 1;
      break;
    }
  }
  std::pair pick(stripExtensions(index), extent);
  picks.insert(pick);
  return within + builder.getAffineDimExpr(
                      shape.size() + (llvm::find(picks, pick) - picks.begin()));
}

LogicalResult LookupDescriber::addRead(tensor::ExtractOp extract) {
  Value source = extract.getTensor();
  if (source.getParentBlock() == op.getBlock())
    return failure();
  SmallVector<AffineExpr> position;
  for (auto [axis, index] : llvm::enumerate(extract.getIndices())) {
    if (position.emplace_back(getLinear(index)))
      continue;
    position.back() = pick(index, scope.getExtent(source, axis));
    picked.push_back(extract);
  }
  elements.push_back(extract);
  operands.push_back(Movement::read(source, shape, position));
  return success();
}

LogicalResult LookupDescriber::addCoordinate(linalg::IndexOp coordinate) {
  auto dim = cast<AffineDimExpr>(linear.at(coordinate));
  auto extent = dyn_cast<AffineConstantExpr>(shape[dim.getPosition()]);
  if (picks.empty() || !extent || extent.getValue() > kMaxCountedExtent ||
      extent.getValue() < 0)
    return failure();
  Value counts =
      arith::ConstantOp::create(builder, op.getLoc(),
                                builder.getI32TensorAttr(llvm::to_vector(
                                    llvm::seq(int32_t(extent.getValue())))));
  elements.push_back(coordinate);
  operands.push_back(Movement::read(counts, shape, dim));
  return success();
}

/// Returns the number of points in the coordinates that `index` is computed
/// from.
uint64_t LookupDescriber::countCoordinates(Value index) const {
  SmallVector<uint64_t> counts(shape.size(), 1);
  DenseSet<Value> inputs = findInputs(index);
  for (Value element : elements) {
    if (!element.getDefiningOp<linalg::IndexOp>() || !inputs.contains(element))
      continue;
    unsigned axis = cast<AffineDimExpr>(linear.at(element)).getPosition();
    counts[axis] = cast<AffineConstantExpr>(shape[axis]).getValue();
  }
  return llvm::accumulate(counts, uint64_t(1), [](uint64_t a, uint64_t b) {
    return llvm::SaturatingMultiply(a, b);
  });
}

FailureOr<Movement> LookupDescriber::describe() && {
  Block *block = op.getBlock();
  for (Operation &nested : *block)
    if (AffineExpr expr = findLinear(nested); expr && isSmall(expr))
      linear[nested.getResult(0)] = expr;

  // The arithmetic of a linear position is left behind.
  Value result = block->getTerminator()->getOperand(0);
  DenseSet<Value> needed{result};
  SmallVector<Operation *> arithmetic;
  SmallVector<linalg::IndexOp> coordinates;
  for (Operation &nested : llvm::reverse(*block)) {
    if (llvm::none_of(nested.getResults(),
                      [&](Value value) { return needed.contains(value); }))
      continue;
    if (auto extract = dyn_cast<tensor::ExtractOp>(nested)) {
      if (failed(addRead(extract)))
        return failure();
      needed.insert_range(llvm::make_first_range(picks));
    } else if (auto coordinate = dyn_cast<linalg::IndexOp>(nested)) {
      coordinates.push_back(coordinate);
    } else {
      arithmetic.push_back(&nested);
      needed.insert_range(nested.getOperands());
    }
  }
  for (linalg::IndexOp coordinate : coordinates)
    if (failed(addCoordinate(coordinate)))
      return failure();
  auto indices = llvm::to_vector(llvm::make_first_range(picks));
  for (Value index : indices)
    if (countCoordinates(index) > kMaxCountedExtent)
      return failure();
  DenseSet<Value> inputs = findInputs(indices);
  if (llvm::any_of(picked, [&](Value one) { return inputs.contains(one); }))
    return failure();
  if (auto *element = llvm::find(elements, result);
      picks.empty() && element != elements.end())
    return operands[element - elements.begin()];

  auto createBody = [=, elements = elements,
                     rank = shape.size()](OpBuilder &body, ValueRange values) {
    IRMapping inner;
    for (auto [element, value] : llvm::zip_equal(elements, values))
      inner.map(element,
                element.getDefiningOp<linalg::IndexOp>()
                    ? arith::IndexCastUIOp::create(body, element.getLoc(),
                                                   element.getType(), value)
                    : value);
    for (Operation *nested : llvm::reverse(arithmetic))
      body.clone(*nested, inner);
    for (auto [number, index] : llvm::enumerate(indices))
      PickOp::create(body, index.getLoc(), rank + number,
                     inner.lookupOrDefault(index));
    return inner.lookupOrDefault(result);
  };
  if (picks.empty())
    return Movement::map(std::move(operands), createBody);
  return Movement::gather(shape,
                          llvm::to_vector(llvm::make_second_range(picks)),
                          std::move(operands), createBody);
}

FailureOr<Movement> kerf::describeLookups(linalg::LinalgOp op,
                                          OpBuilder &builder, IndexScope &scope,
                                          ArrayRef<AffineExpr> shape,
                                          ArrayRef<Value> arguments,
                                          std::vector<Movement> operands) {
  return LookupDescriber(op, builder, scope, shape, arguments,
                         std::move(operands))
      .describe();
}
