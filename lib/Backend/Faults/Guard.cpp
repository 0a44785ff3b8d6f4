//===- Guard.cpp - Builds the run-time checks of one op -------------------===//

#include "Backend/Faults/Guard.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// The terminator of an `scf.forall` holds insertions, but nothing else.
static Operation *getInsertionPoint(Operation *op) {
  return isa<scf::InParallelOp>(op->getParentOp()) ? op->getParentOp() : op;
}

Guard::Guard(Operation *op)
    : op(op), builder(op->getLoc(), getInsertionPoint(op)) {}

Shape Guard::getShape(Value value) {
  if (isa<RankedTensorType>(value.getType()))
    return terms.getShape(value);
  Shape shape;
  if (isa<MemRefType>(value.getType()))
    for (OpFoldResult extent :
         memref::getMixedSizes(builder, op->getLoc(), value))
      shape.push_back(terms.get(extent, /*lowest=*/0));
  return shape;
}

void Guard::requireEqual(const Term &lhs, const Term &rhs,
                         const Twine &message) {
  require(isEqual(lhs, rhs), Fault::ExtentMismatch, message,
          Quote{Quote::TwoExtents, lhs, rhs});
}

void Guard::requireEqualOn(size_t axis, const Term &lhs, const Term &rhs) {
  requireEqual(lhs, rhs, "the operands' extents differ on axis " + Twine(axis));
}

void Guard::requireEqual(const Shape &lhs, const Shape &rhs) {
  requireEqual(int64_t(lhs.size()), int64_t(rhs.size()), "the ranks differ");
  for (size_t axis : llvm::seq(std::min(lhs.size(), rhs.size())))
    requireEqualOn(axis, lhs[axis], rhs[axis]);
}

void Guard::requireType(const Shape &shape, Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return;
  if (int64_t(shape.size()) != shaped.getRank())
    return require(Term(0), Fault::ExtentMismatch,
                   "rank contradicts the result type");
  for (auto [axis, actual, declared] :
       llvm::enumerate(shape, shaped.getShape()))
    if (ShapedType::isStatic(declared))
      requireEqual(actual, declared,
                   StringRef(describe(Fault::ExtentMismatch)) + " on axis " +
                       Twine(axis));
}

void Guard::requireNonNegative(const Term &count) {
  require(isLess(-1, count), Fault::InvalidExtent,
          StringRef(describe(Fault::InvalidExtent)));
}

void Guard::requireSize(ArrayRef<OpFoldResult> extents) {
  if (!llvm::all_of(extents, llvm::IsaPred<Attribute>))
    createCheckedSize(builder, op->getLoc(), extents, kWidestElementBytes);
}

void Guard::requireInside(const Term &start, ArrayRef<Stepping> steppings,
                          const Term &extent, const Term &isEmpty,
                          Fault fault) {
  // The lowest index is `behind` less than the start, and must be in [0, room)
  // for the highest to be in range. Steps are counted by division, since a
  // product might overflow.
  Term room = extent, behind = 0;
  for (const auto &[count, step] : steppings) {
    Term safeStep = max(step, -kMaxInt);
    Term length = max(max(safeStep, 0 - safeStep), 1);
    Term taken = select(isEqual(step, 0), 0, max(count, 1) - 1);
    Term fitting = max(ceilDiv(room, length) - 1, 0);
    Term span = min(taken, fitting) * length;
    room = select(isLess(fitting, taken), 0, max(room - span, 0));
    behind = behind + select(isLess(step, 0), span, 0);
  }
  if (isEmpty.is(1) || (start.getLowest() >= behind.getHighest() &&
                        isLess(start - behind, room).is(1)))
    return;

  Location loc = op->getLoc();
  Value lowest = terms.materializeIndex(builder, loc, start);
  if (!behind.is(0))
    lowest = arith::SubIOp::create(
        builder, lowest, terms.materializeIndex(builder, loc, behind));
  Value holds =
      arith::CmpIOp::create(builder, arith::CmpIPredicate::ult, lowest,
                            terms.materializeIndex(builder, loc, room));
  if (!isEmpty.is(0))
    holds = arith::OrIOp::create(
        builder, terms.materializeCondition(builder, loc, isEmpty), holds);
  std::optional<Quote> quote;
  if (steppings.empty())
    quote = {Quote::IndexAndExtent, start, extent};
  require(holds, fault,
          fault == Fault::IndexOutOfRange && !steppings.empty()
              ? "slice index is out of range"
              : "index is out of range",
          quote);
}

void Guard::requireElement(Value buffer, ValueRange indices, Fault fault) {
  for (auto [index, extent] : llvm::zip(indices, getShape(buffer)))
    requireInside(terms.get(index), {}, extent, /*isEmpty=*/0, fault);
}

void Guard::requireSlice(const Shape &shape, ArrayRef<OpFoldResult> starts,
                         ArrayRef<OpFoldResult> counts,
                         ArrayRef<OpFoldResult> steps) {
  for (auto [extent, start, count, step] :
       llvm::zip_equal(shape, starts, counts, steps)) {
    AxisWindow axis{terms.get(start), terms.get(count), terms.get(step)};
    if (axis.isWhole(extent))
      continue;
    require(select(isLess(1, axis.count), negate(isEqual(axis.step, 0)), 1),
            Fault::ZeroStep, StringRef(describe(Fault::ZeroStep)));
    require(isLess(-1, axis.count), Fault::IndexOutOfRange,
            StringRef(describe(Fault::IndexOutOfRange)));
    requireInside(axis.start, Stepping{axis.count, axis.step}, extent,
                  isEqual(axis.count, 0), Fault::IndexOutOfRange);
  }
}

LogicalResult Guard::refuse(const Twine &reason) const {
  return emitError(op->getLoc())
         << "cannot compile '" << op->getName()
         << "': Kerf cannot check that it stays inside its buffers" << reason;
}

Term kerf::hasZero(ArrayRef<Term> counts) {
  Term any = 0;
  for (const Term &count : counts)
    any = any.is(0) ? isEqual(count, 0) : select(isEqual(count, 0), 1, any);
  return any;
}

Term kerf::countElements(const Shape &shape) {
  return llvm::accumulate(shape, Term(1), std::multiplies<>());
}
