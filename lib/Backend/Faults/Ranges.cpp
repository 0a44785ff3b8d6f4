//===- Ranges.cpp - The values that an integer can take -------------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

/// These bound the recursion. What lies deeper can be anything.
static constexpr unsigned kMaxDepth = 64;
static constexpr unsigned kMaxSelects = 4;

static ConstantIntRanges getIndices(int64_t lowest, int64_t highest) {
  return ConstantIntRanges::fromSigned(APInt(64, lowest, /*isSigned=*/true),
                                       APInt(64, highest, /*isSigned=*/true));
}

/// Returns the indices of an axis whose `extent` may be dynamic.
static ConstantIntRanges getIndicesBelow(int64_t extent) {
  return getIndices(0, (extent > 0 ? extent : kMaxInt) - 1);
}

std::optional<ConstantIntRanges> Ranges::infer(BlockArgument argument,
                                               unsigned depth) {
  Operation *op = argument.getOwner()->getParentOp();
  unsigned number = argument.getArgNumber();
  if (auto generate = dyn_cast<tensor::GenerateOp>(op))
    return getIndicesBelow(generate.getType().getDimSize(number));
  if (auto map = dyn_cast<linalg::LinalgOp>(op);
      map && number < map.getNumDpsInputs())
    return get(op->getOperand(number), depth);
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  if (!isa<scf::ForOp, scf::ForallOp, scf::ParallelOp>(op) ||
      number >= loop.getLoopInductionVars()->size() ||
      (isa<scf::ForOp>(op) && cast<scf::ForOp>(op).getUnsignedCmp()))
    return std::nullopt;

  auto getRange = [&](OpFoldResult bound) {
    if (auto value = dyn_cast<Value>(bound))
      return get(value, depth);
    return ConstantIntRanges::constant(
        cast<IntegerAttr>(cast<Attribute>(bound)).getValue());
  };
  ConstantIntRanges begin = getRange((*loop.getLoopLowerBounds())[number]);
  APInt end = getRange((*loop.getLoopUpperBounds())[number]).smax();
  std::optional<APInt> step =
      getRange((*loop.getLoopSteps())[number]).getConstantValue();
  if (end.sle(begin.smin()))
    return std::nullopt;
  APInt last = end - 1;
  if (begin.getConstantValue() && step && step->isStrictlyPositive())
    last -= (last - begin.smin()).urem(*step);
  return ConstantIntRanges::fromSigned(begin.smin(), last);
}

std::optional<ConstantIntRanges> Ranges::infer(OpResult result,
                                               unsigned depth) {
  Operation *op = result.getOwner();
  // Upstream expects a constant to have an element.
  if (isEmpty(result.getType()))
    return std::nullopt;
  if (isa<memref::DimOp, tensor::DimOp>(op))
    return getIndices(0, kMaxInt);
  if (isa<tensor::ExtractOp, tensor::SplatOp>(op))
    return get(op->getOperand(0), depth);
  if (auto index = dyn_cast<linalg::IndexOp>(op))
    return getIndicesBelow(cast<linalg::LinalgOp>(op->getParentOp())
                               .getStaticLoopRanges()[index.getDim()]);
  // These give no poison, which could be outside any range.
  if (!isa<arith::AddIOp, arith::AndIOp, arith::CmpIOp, arith::ConstantOp,
           arith::DivUIOp, arith::ExtSIOp, arith::ExtUIOp, arith::IndexCastOp,
           arith::IndexCastUIOp, arith::MaxSIOp, arith::MaxUIOp, arith::MinSIOp,
           arith::MinUIOp, arith::MulIOp, arith::OrIOp, arith::RemUIOp,
           arith::SelectOp, arith::SubIOp>(op))
    return std::nullopt;
  auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    return IntegerValueRange(get(operand, depth));
  });
  std::optional<ConstantIntRanges> range;
  cast<InferIntRangeInterface>(op).inferResultRangesFromOptional(
      operands, [&](Value, const IntegerValueRange &inferred) {
        if (!inferred.isUninitialized())
          range = inferred.getValue();
      });
  return range;
}

ConstantIntRanges Ranges::get(Value value, unsigned depth) {
  if (auto it = known.find(value); it != known.end())
    return it->second;
  std::optional<ConstantIntRanges> range;
  if (auto result = dyn_cast<OpResult>(value); result && depth < kMaxDepth)
    range = infer(result, depth + 1);
  else if (depth < kMaxDepth)
    range = infer(cast<BlockArgument>(value), depth + 1);
  if (!range)
    range = ConstantIntRanges::maxRange(
        ConstantIntRanges::getStorageBitwidth(value.getType()));
  return known.try_emplace(value, *range).first->second;
}

/// `tested` is a value that an enclosing select has found to differ.
bool Ranges::isNever(Value value, const APInt &constant, Value tested,
                     unsigned depth) {
  ConstantIntRanges range = get(value, /*depth=*/0);
  if (value == tested || constant.ult(range.umin()) ||
      constant.ugt(range.umax()) || constant.slt(range.smin()) ||
      constant.sgt(range.smax()))
    return true;

  // Front ends make a divisor safe as `select(d == 0, 1, d)`.
  auto select = value.getDefiningOp<arith::SelectOp>();
  if (!select || depth == kMaxSelects)
    return false;
  Value ifTrue = tested, ifFalse = tested;
  APInt other;
  if (auto test = select.getCondition().getDefiningOp<arith::CmpIOp>();
      test && matchPattern(test.getRhs(), m_ConstantInt(&other)) &&
      APInt::isSameValue(other, constant)) {
    if (test.getPredicate() == arith::CmpIPredicate::ne)
      ifTrue = test.getLhs();
    if (test.getPredicate() == arith::CmpIPredicate::eq)
      ifFalse = test.getLhs();
  }
  return isNever(select.getTrueValue(), constant, ifTrue, depth + 1) &&
         isNever(select.getFalseValue(), constant, ifFalse, depth + 1);
}
