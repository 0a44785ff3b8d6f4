//===- Screening.cpp - Checks a table of indices with vectors -------------===//
//
// A loop that may stop at a failed check takes one element at a time. So a loop
// without exits, which LLVM can vectorize, first asks whether all pass. The
// checks themselves then only run to report a fault.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// Gathers the iterations of one check in a single number, from 0 on. If that
/// passes, so do they all.
class Summary {
public:
  /// `builder` is before `outermost`.
  Summary(ImplicitLocOpBuilder &builder, cf::AssertOp check,
          scf::ForOp outermost);

  Type getType() const { return number.getType(); }
  Value add(ImplicitLocOpBuilder &builder, Value total,
            const IRMapping &copies) const;
  Value passes(ImplicitLocOpBuilder &builder, Value total) const;

private:
  /// The index that the check compares, in its narrowest form. Without a
  /// `limit` it is the check's own condition.
  Value number;
  /// The highest value that it may have. That is a signed number, and -1 if
  /// there is none.
  Value limit;
};
} // namespace

/// Every CPU has a vector maximum of integers this short.
static constexpr unsigned kMaxShortBits = 16;

static unsigned getWidth(Value integer) {
  return ConstantIntRanges::getStorageBitwidth(integer.getType());
}

Summary::Summary(ImplicitLocOpBuilder &builder, cf::AssertOp check,
                 scf::ForOp outermost)
    : number(check.getArg()) {
  auto compare = number.getDefiningOp<arith::CmpIOp>();
  if (!compare || compare.getPredicate() != arith::CmpIPredicate::ult ||
      !outermost.isDefinedOutsideOfLoop(compare.getRhs()) ||
      !compare.getRhs().getType().isIndex())
    return;
  // If it has at most `bits`, the narrow number equals the wide one.
  number = compare.getLhs();
  unsigned bits = getWidth(number) - 1;
  while (isExtension(number.getDefiningOp())) {
    Operation *extension = number.getDefiningOp();
    number = extension->getOperand(0);
    bool keepsTopBit = isa<arith::ExtUIOp, arith::IndexCastUIOp>(extension) &&
                       getWidth(number) <= kMaxShortBits;
    bits = std::min(bits, getWidth(number) - !keepsTopBit);
  }
  Value highest = arith::ConstantIndexOp::create(
      builder, int64_t(llvm::maskTrailingOnes<uint64_t>(bits)));
  Value last = arith::SubIOp::create(
      builder, compare.getRhs(), arith::ConstantIndexOp::create(builder, 1));
  limit = builder.createOrFold<arith::MinSIOp>(last, highest);
  limit = builder.createOrFold<arith::MaxSIOp>(
      limit, arith::ConstantIndexOp::create(builder, -1));
  if (getWidth(number) > kMaxShortBits)
    limit = castUnsigned(builder, limit, getType());
}

Value Summary::add(ImplicitLocOpBuilder &builder, Value total,
                   const IRMapping &copies) const {
  Value one = copies.lookupOrDefault(number);
  if (!limit)
    return arith::OrIOp::create(
        builder, total,
        arith::XOrIOp::create(
            builder, one,
            arith::ConstantOp::create(builder, builder.getBoolAttr(true))));
  if (getWidth(number) <= kMaxShortBits)
    return arith::MaxUIOp::create(builder, total, one);
  // An index or its distance from the limit is negative. SSE2 has no comparison
  // of wide numbers that would say so.
  Value distance = arith::SubIOp::create(builder, limit, one);
  return arith::OrIOp::create(builder, total,
                              arith::OrIOp::create(builder, one, distance));
}

Value Summary::passes(ImplicitLocOpBuilder &builder, Value total) const {
  if (limit && getWidth(number) <= kMaxShortBits)
    return arith::CmpIOp::create(builder, arith::CmpIPredicate::sle,
                                 castUnsigned(builder, total, limit.getType()),
                                 limit);
  return arith::CmpIOp::create(
      builder, arith::CmpIPredicate::sge, total,
      arith::ConstantOp::create(builder, builder.getZeroAttr(getType())));
}

/// Returns the op through which `nest` visits all elements of an argument, if
/// its counters do nothing else. One loop can then run through those.
static tensor::ExtractOp findWholeArgument(ArrayRef<scf::ForOp> nest) {
  Value first = scf::ForOp(nest.front()).getInductionVar();
  auto extract = first.hasOneUse()
                     ? dyn_cast<tensor::ExtractOp>(*first.user_begin())
                     : nullptr;
  auto argument =
      extract ? dyn_cast<BlockArgument>(extract.getTensor()) : nullptr;
  if (!argument || nest.size() == 1 ||
      extract.getIndices().size() != nest.size() ||
      !isa<FunctionOpInterface>(argument.getOwner()->getParentOp()))
    return nullptr;
  TermMapping terms;
  for (auto [counter, extent] :
       llvm::zip_equal(extract.getIndices(), terms.getShape(argument))) {
    scf::ForOp loop = scf::getForInductionVarOwner(counter);
    if (!llvm::is_contained(nest, loop) || !counter.hasOneUse() ||
        !isZeroInteger(loop.getLowerBound()) || !isOneInteger(loop.getStep()) ||
        !isEqual(terms.get(loop.getUpperBound()), extent).is(1))
      return nullptr;
  }
  return extract;
}

LogicalResult kerf::screenIterations(ArrayRef<scf::ForOp> nest) {
  scf::ForOp outermost = nest.front(), innermost = nest.back();
  SmallVector<Operation *> ops;
  bool followsCheck = false;
  for (Operation &op : innermost.getBody()->without_terminator()) {
    followsCheck |= isa<cf::AssertOp>(op);
    if (isa<cf::AssertOp, QuoteOp>(op))
      continue;
    if (op.getNumRegions() != 0 || (followsCheck && !isAlwaysSafe(&op)))
      return failure();
    ops.push_back(&op);
  }
  // A bound is mostly an extent, which the body asks for.
  llvm::erase_if(ops, [&](Operation *op) {
    bool isInvariant =
        isAlwaysSafe(op) && llvm::all_of(op->getOperands(), [&](Value operand) {
          return outermost.isDefinedOutsideOfLoop(operand);
        });
    if (isInvariant)
      op->moveBefore(outermost);
    return isInvariant;
  });

  ImplicitLocOpBuilder builder(outermost.getLoc(), outermost);
  SmallVector<Summary> summaries;
  SmallVector<Value> initial;
  for (auto check : innermost.getOps<cf::AssertOp>()) {
    Type type = summaries.emplace_back(builder, check, outermost).getType();
    initial.push_back(
        arith::ConstantOp::create(builder, builder.getZeroAttr(type)));
  }
  SmallVector<Value> begins, ends, steps;
  for (scf::ForOp loop : nest) {
    begins.push_back(loop.getLowerBound());
    ends.push_back(loop.getUpperBound());
    steps.push_back(loop.getStep());
  }
  tensor::ExtractOp whole = findWholeArgument(nest);
  Value flat;
  if (whole) {
    flat = tensor::CollapseShapeOp::create(
        builder, whole.getTensor(),
        ArrayRef<ReassociationIndices>{
            llvm::to_vector<2>(llvm::seq(int64_t(nest.size())))});
    Value size = ends.pop_back_val();
    for (Value extent : ends)
      size = builder.createOrFold<arith::MulIOp>(size, extent);
    ends = {size};
    begins.truncate(1);
    steps.truncate(1);
  }

  auto createBody = [&](OpBuilder &body, Location loc, ValueRange counters,
                        ValueRange before) {
    IRMapping copies;
    for (auto [loop, counter] : llvm::zip(nest, counters))
      copies.map(scf::ForOp(loop).getInductionVar(), counter);
    for (Operation *op : ops) {
      if (op == whole)
        copies.map(whole.getResult(),
                   tensor::ExtractOp::create(body, loc, flat, counters));
      else
        body.clone(*op, copies);
    }
    scf::ValueVector after;
    ImplicitLocOpBuilder located(loc, body);
    for (auto [summary, total] : llvm::zip_equal(summaries, before))
      after.push_back(summary.add(located, total, copies));
    return after;
  };
  scf::LoopNest screen = scf::buildLoopNest(builder, outermost.getLoc(), begins,
                                            ends, steps, initial, createBody);
  Value all = arith::ConstantOp::create(builder, builder.getBoolAttr(true));
  for (auto [summary, total] : llvm::zip_equal(summaries, screen.results))
    all = builder.createOrFold<arith::AndIOp>(all,
                                              summary.passes(builder, total));
  auto branch = scf::IfOp::create(builder, all, /*withElseRegion=*/true);
  outermost->moveBefore(branch.elseBlock()->getTerminator());
  return success();
}
