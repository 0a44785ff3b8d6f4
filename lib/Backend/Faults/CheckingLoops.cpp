//===- CheckingLoops.cpp - Speeds up the loops that only check ------------===//
//
// An index that is linear in a loop's counter stays in [0, n) if it is there in
// the first iteration and in the last. That is false if it can wrap around, so
// the iterations 0, 1, 2, 4, 8 and so on are checked too. From one of those to
// the next, the index moves no further than it has so far, which is less than
// n. As n is below 2^63, it cannot wrap all the way back into the range.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// How a value depends on the counter.
enum Dependence : uint8_t {
  Invariant,
  Linear,
  /// A condition that holds between any two samples in which it holds.
  Convex,
  Other,
};

class Classifier {
public:
  explicit Classifier(scf::ForOp loop) {
    dependences[loop.getInductionVar()] = Linear;
  }

  /// Returns true if the samples decide each check in `block`.
  bool canSample(Block &block);
  bool hasVaryingCheck() const { return hasVarying; }

private:
  Dependence get(Value value) const { return dependences.lookup(value); }
  bool isInvariant(Operation *op) const {
    return llvm::all_of(op->getOperands(), [&](Value operand) {
      return get(operand) == Invariant;
    });
  }
  Dependence classify(Operation *op) const;

  DenseMap<Value, Dependence> dependences;
  bool hasVarying = false;
};
} // namespace

Dependence Classifier::classify(Operation *op) const {
  if (op->getNumOperands() != 2)
    return Other;
  Dependence lhs = get(op->getOperand(0)), rhs = get(op->getOperand(1));
  auto are = [&](Dependence kind) {
    return (lhs == kind || lhs == Invariant) &&
           (rhs == kind || rhs == Invariant);
  };
  bool hasInvariant = lhs == Invariant || rhs == Invariant;
  if (isa<arith::AddIOp, arith::SubIOp>(op) ||
      (isa<arith::MulIOp>(op) && hasInvariant))
    return are(Linear) ? Linear : Other;
  if (isa<arith::OrIOp>(op))
    return hasInvariant && are(Convex) ? Convex : Other;
  auto compare = dyn_cast<arith::CmpIOp>(op);
  return compare && compare.getPredicate() == arith::CmpIPredicate::ult &&
                 lhs == Linear && rhs == Invariant
             ? Convex
             : Other;
}

bool Classifier::canSample(Block &block) {
  for (Operation &op : block) {
    if (isa<QuoteOp>(op))
      continue;
    if (isInvariant(&op)) {
      for (Region &region : op.getRegions())
        if (!region.empty() && !canSample(region.front()))
          return false;
    } else if (auto check = dyn_cast<cf::AssertOp>(op)) {
      // Only in Kerf's own checks is the bound known to be an extent.
      if (get(check.getArg()) != Convex ||
          getFault(check) == Fault::AssertionFailed)
        return false;
      hasVarying = true;
    } else if (op.getNumRegions() != 0) {
      return false;
    } else {
      for (Value result : op.getResults())
        dependences[result] = classify(&op);
    }
  }
  return true;
}

/// Skips the iterations that cannot be the only ones to fail.
static LogicalResult sampleIterations(scf::ForOp loop) {
  Classifier classifier(loop);
  Type type = loop.getInductionVar().getType();
  if (!type.isIndex() || !classifier.canSample(*loop.getBody()))
    return failure();

  ImplicitLocOpBuilder builder(loop.getLoc(), loop);
  Value begin = loop.getLowerBound(), end = loop.getUpperBound();
  Value step = loop.getStep();
  Value zero = arith::ConstantIndexOp::create(builder, 0);
  Value one = arith::ConstantIndexOp::create(builder, 1);
  Value last = zero;
  if (classifier.hasVaryingCheck())
    last = builder.createOrFold<arith::DivUIOp>(
        builder.createOrFold<arith::SubIOp>(
            builder.createOrFold<arith::SubIOp>(end, begin), one),
        builder.createOrFold<arith::MaxUIOp>(step, one));
  auto branch = scf::IfOp::create(
      builder,
      arith::CmpIOp::create(builder, arith::CmpIPredicate::slt, begin, end));
  builder.setInsertionPointToStart(branch.thenBlock());

  auto samples =
      scf::WhileOp::create(builder, TypeRange(type), ValueRange(zero));
  Block *body =
      builder.createBlock(&samples.getBefore(), {}, type, loop.getLoc());
  Value sample = body->getArgument(0);
  Value offset = builder.createOrFold<arith::MulIOp>(sample, step);
  Value position = builder.createOrFold<arith::AddIOp>(begin, offset);
  loop.getBody()->getTerminator()->erase();
  IRRewriter(builder).mergeBlocks(loop.getBody(), body, position);
  builder.setInsertionPointToEnd(body);
  Value left = arith::SubIOp::create(builder, last, sample);
  Value leap = arith::MinUIOp::create(
      builder, arith::MaxUIOp::create(builder, sample, one), left);
  Value goesOn =
      arith::CmpIOp::create(builder, arith::CmpIPredicate::ne, left, zero);
  scf::ConditionOp::create(builder, goesOn,
                           Value(arith::AddIOp::create(builder, sample, leap)));
  Block *next =
      builder.createBlock(&samples.getAfter(), {}, type, loop.getLoc());
  scf::YieldOp::create(builder, next->getArguments());
  loop.erase();
  return success();
}

static bool runsOnce(scf::ForOp loop) {
  std::optional<APInt> trips = loop.getStaticTripCount();
  return trips && trips->isOne();
}

/// Returns `loop` and the loops that it directly consists of, as far as those
/// have to run in full.
static SmallVector<scf::ForOp> getNest(scf::ForOp loop) {
  SmallVector<scf::ForOp> nest{loop};
  auto isOutside = [&](Value bound) {
    return loop.isDefinedOutsideOfLoop(bound) &&
           bound.getType() == loop.getStep().getType();
  };
  while (llvm::hasSingleElement(nest.back().getBody()->without_terminator())) {
    auto inner = dyn_cast<scf::ForOp>(nest.back().getBody()->front());
    if (!inner || !llvm::all_of(inner->getOperands(), isOutside) ||
        (!runsOnce(inner) && Classifier(inner).canSample(*inner.getBody())))
      break;
    nest.push_back(inner);
  }
  return nest;
}

void kerf::speedUpChecks(Operation *root) {
  // Outer loops go first, while their bodies are still simple.
  SmallVector<scf::ForOp> loops;
  root->walk<WalkOrder::PreOrder>(
      [&](scf::ForOp loop) { loops.push_back(loop); });
  scf::ForOp screened;
  for (scf::ForOp loop : loops)
    if ((!screened || !screened->isAncestor(loop)) &&
        failed(sampleIterations(loop)) &&
        succeeded(screenIterations(getNest(loop))))
      screened = loop;
}
