//===- ProgressionAnalysis.cpp - Follows indices that are not listed ------===//
//
// The analysis walks back from a gather's indices to the ranges and iotas that
// they are made of. The record of each op on the way names its IndexStep, and
// each step has a rule here that maps progressions to a progression.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/Indices/Progression.h"

using namespace mlir;
using namespace mlir::kerf;

static IndexStep classify(Operation *op) {
  if (!op || op->getNumResults() != 1 || op->getNumOperands() == 0 ||
      !isa<RankedTensorType>(op->getResult(0).getType()) ||
      !isScalarInteger(getElementTypeOrSelf(op->getResult(0))))
    return IndexStep::Other;
  return getRecord(op).step;
}

static bool isRange(IndexStep step) {
  return step == IndexStep::Range || step == IndexStep::StrictRange;
}

/// More ops than this are not followed. JAX needs about ten for each axis.
static constexpr size_t kMaxSteps = 1024;

bool kerf::computesDynamicProgression(IndexEvaluator &evaluator,
                                      Operation *op) {
  SetVector<Operation *> steps;
  steps.insert(op);
  bool hasRange = false;
  for (size_t i = 0; i < steps.size(); ++i) {
    IndexStep step = classify(steps[i]);
    if (step == IndexStep::Other || i == kMaxSteps)
      return false;
    if (step == IndexStep::Iota || isRange(step)) {
      hasRange |= !evaluator.isComputed(steps[i]->getResult(0));
      continue;
    }
    for (Value operand : steps[i]->getOperands())
      if (auto type = dyn_cast<ShapedType>(operand.getType());
          type && !type.hasStaticShape())
        steps.insert(evaluator.getOrigin(operand).getDefiningOp());
  }
  return hasRange;
}

namespace {
class ProgressionAnalysis {
public:
  ProgressionAnalysis(OpImporter &importer, Term &holds)
      : importer(importer), holds(holds),
        scalars(importer.getBuilder(), importer.getLoc()),
        i64(importer.getBuilder().getI64Type()) {}

  FailureOr<Progression> trace(Value value) {
    Type element = getElementTypeOrSelf(value);
    if (importer.hasFailed() || ++numSteps > kMaxSteps ||
        !isa<RankedTensorType>(value.getType()) || !isScalarInteger(element) ||
        element.isInteger(1))
      return refuse();
    Operation *op = getProducer(value);
    IndexStep step = classify(op);
    if (importer.canList(value)) {
      auto list = importer.readIndexTensor(value, "start_indices");
      if (failed(list))
        return failure();
      if (auto progression = fitProgression(**list, element))
        return *progression;
      if ((*list)->isConstant())
        return refuse();
      if (step != IndexStep::Broadcast && step != IndexStep::Select &&
          !isRange(step))
        return importer.unsupported() << "its indices are not constant";
    }
    if (llvm::is_contained(
            {IndexStep::Other, IndexStep::Compare, IndexStep::Concatenate},
            step))
      return refuse();
    importer.absorb(op);
    ForeignOp producer(op);
    FailureOr<Progression> result = follow(producer, step);
    importer.checkHeeded(producer);
    return result;
  }

private:
  FailureOr<Progression> follow(ForeignOp &op, IndexStep step) {
    if (step == IndexStep::Iota)
      return traceIota(op);
    if (isRange(step))
      return readRange(importer, op);
    if (step == IndexStep::Select)
      return traceSelect(op);
    FailureOr<Progression> input = trace(op->getOperand(0));
    if (failed(input))
      return failure();
    std::optional<Operator> kind;
    if (step == IndexStep::Arithmetic)
      kind = getRecord(op).getOperator(op);
    if (kind == Operator::Convert)
      return convert(op, *input);
    if (getElementTypeOrSelf(op->getOperand(0)) != getType(op).getElementType())
      return refuse();
    if (step == IndexStep::Broadcast)
      return broadcast(op, *input);
    if (step == IndexStep::Expand)
      return expand(op, *input);
    if (step == IndexStep::AddAxes || step == IndexStep::Reshape)
      return reshape(op, step, *input);
    if (step == IndexStep::Reverse)
      return reverse(op, *input);
    return combine(op, *kind, *input);
  }

  LogicalResult refuse() {
    return importer.unsupported()
           << "its indices are no arithmetic progression";
  }

  static RankedTensorType getType(Operation *op) {
    return cast<RankedTensorType>(op->getResult(0).getType());
  }

  Operation *getProducer(Value value) {
    return importer.getEvaluator()
        .getOrigin(lookThroughCasts(value))
        .getDefiningOp();
  }

  /// Returns `start` throughout the result of `op`, whose last operand is its
  /// shape if that is dynamic.
  Progression fill(Operation *op, const Scalar &start) {
    RankedTensorType type = getType(op);
    Shape shape = type.hasStaticShape()
                      ? getShapeOfType(type)
                      : importer.readIndices(op->getOperands().back(),
                                             "a shape", type.getRank());
    Progression result{start, {}};
    for (auto [extent, declared] : llvm::zip_equal(shape, type.getShape()))
      result.axes.push_back(
          {ShapedType::isDynamic(declared) ? max(extent, 0) : declared});
    return result;
  }

  FailureOr<Progression> traceIota(ForeignOp &op) {
    int64_t axis = op.readInteger(getRecord(op).stepAxes).value_or(-1);
    if (axis < 0 || axis >= getType(op).getRank())
      return refuse();
    Progression result =
        fill(op, APInt(*getScalarWidth(getType(op).getElementType()), 0));
    result.axes[axis].step = APInt(64, 1);
    return result;
  }

  /// Follows `select(i < 0, wrapped, i)`, by which JAX counts a negative index
  /// from the end.
  FailureOr<Progression> traceSelect(Operation *op) {
    if (op->getNumOperands() != 3)
      return refuse();
    Value condition = op->getOperand(0);
    Value kept = op->getOperand(2);
    if (const IndexTensor *list = importer.getEvaluator().evaluate(condition)) {
      auto bits = list->getConstants();
      if (bits && llvm::count(*bits, 0) == int64_t(bits->size()))
        return trace(kept);
    }
    if (failed(checkIsSignTest(getProducer(condition), kept)))
      return failure();
    FailureOr<Progression> result = trace(kept);
    if (failed(result))
      return failure();
    Type type = getType(op).getElementType();
    keepOneSign(importer, *result, type, holds);
    if (importer.getTerm(result->start, type).getLowest() >= 0)
      return result;

    FailureOr<Progression> wrapped = trace(op->getOperand(1));
    if (failed(wrapped))
      return failure();
    align(*result, *wrapped);
    for (auto [axis, other] : llvm::zip_equal(result->axes, wrapped->axes))
      importer.assume(isEqual(importer.getTerm(axis.step, i64),
                              importer.getTerm(other.step, i64)),
                      Fault::IndexOutOfRange,
                      "its indices do not advance evenly");
    Scalar wraps = scalars.apply(
        Operator::Less, {result->start, APInt(result->start.getWidth(), 0)},
        type, importer.getBuilder().getI1Type());
    result->start = scalars.apply(
        Operator::Select, {wraps, wrapped->start, result->start}, type, type);
    return result;
  }

  /// Fails unless `op` is `indices < 0`.
  LogicalResult checkIsSignTest(Operation *op, Value indices) {
    if (classify(op) != IndexStep::Compare || op->getNumOperands() != 2 ||
        op->getOperand(0) != indices)
      return refuse();
    ForeignOp compare(op);
    if (getRecord(op).getOperator(compare) != Operator::Less ||
        isUnsigned(getElementTypeOrSelf(indices)))
      return refuse();
    FailureOr<Progression> bound = trace(op->getOperand(1));
    if (failed(bound))
      return failure();
    const APInt *zero = bound->start.getConstant();
    if (bound->advances() || !zero || !zero->isZero())
      return refuse();
    importer.absorb(op);
    importer.checkHeeded(compare);
    return success();
  }

  /// Lets `axis` walk as `from` does, unless that is broadcast.
  void match(Progression::Axis &axis, const Progression::Axis &from) {
    if (from.count.is(1) && !axis.count.is(1))
      return;
    axis.step = from.step;
    importer.assume(isEqual(axis.count, from.count), Fault::ExtentMismatch,
                    "a broadcast changes the number of indices");
  }

  FailureOr<Progression> broadcast(ForeignOp &op, const Progression &input) {
    auto axes = op.readIntegers(getRecord(op).stepAxes);
    if (!axes || axes->size() != input.axes.size())
      return refuse();
    Progression result = fill(op, input.start);
    for (auto [axis, from] : llvm::zip_equal(*axes, input.axes)) {
      if (axis < 0 || axis >= getType(op).getRank())
        return refuse();
      if (from.advances())
        match(result.axes[axis], from);
    }
    return result;
  }

  FailureOr<Progression> expand(Operation *op, Progression input) {
    if (op->getNumOperands() != 2)
      return refuse();
    auto shape =
        importer.readIndices(op->getOperand(1), "a shape", std::nullopt);
    for (auto [extent, axis] :
         llvm::zip(llvm::reverse(shape), llvm::reverse(input.axes)))
      if (!axis.count.is(1))
        extent = select(isEqual(extent, 1), axis.count, extent);
    Progression target{input.start, {}};
    for (const Term &extent : shape)
      target.axes.push_back({max(extent, 0)});
    align(input, target);
    if (int64_t(input.axes.size()) != getType(op).getRank())
      return refuse();
    return input;
  }

  /// Follows a reshape that only adds or drops axes of extent 1.
  FailureOr<Progression> reshape(Operation *op, IndexStep step,
                                 const Progression &input) {
    ArrayRef<int64_t> from =
        cast<ShapedType>(op->getOperand(0).getType()).getShape();
    SmallVector<std::pair<int64_t, Progression::Axis>> rest;
    for (auto [extent, axis] :
         llvm::zip(llvm::reverse(from), llvm::reverse(input.axes)))
      if (extent != 1)
        rest.emplace_back(extent, axis);
    Progression result{input.start, {}};
    for (int64_t extent : getType(op).getShape()) {
      if (extent != 1 &&
          (rest.empty() || (rest.back().first != extent &&
                            !rest.back().second.count.is(extent))))
        return refuse();
      result.axes.push_back(extent == 1 ? Progression::Axis{1}
                                        : rest.pop_back_val().second);
    }
    if (!rest.empty() ||
        (step == IndexStep::Reshape && getType(op).getNumDynamicDims() > 1))
      return refuse();
    return result;
  }

  /// Follows a conversion that does not widen. Indices that have wrapped around
  /// would no longer advance evenly in a wider type.
  FailureOr<Progression> convert(Operation *op, Progression input) {
    Type to = getType(op).getElementType();
    if (*getScalarWidth(to) > input.start.getWidth() ||
        failed(verifyCompatibleShape(op->getOperand(0).getType(), getType(op))))
      return refuse();
    input.start = scalars.apply(Operator::Convert, input.start,
                                getElementTypeOrSelf(op->getOperand(0)), to);
    return input;
  }

  FailureOr<Progression> reverse(ForeignOp &op, Progression input) {
    auto axes = op.readIntegers(getRecord(op).stepAxes);
    if (!axes ||
        failed(verifyCompatibleShape(op->getOperand(0).getType(), getType(op))))
      return refuse();
    Type type = getType(op).getElementType();
    for (auto [i, axis] : llvm::enumerate(input.axes)) {
      if (!axis.advances() || !llvm::is_contained(*axes, int64_t(i)))
        continue;
      Scalar last = scalars.fromValue(importer.getTerms().materializeIndex(
          importer.getBuilder(), importer.getLoc(), max(axis.count, 1) - 1));
      Scalar span =
          scalars.apply(Operator::Multiply, {axis.step, last}, i64, i64);
      span = scalars.apply(Operator::Convert, span, i64, type);
      input.start =
          scalars.apply(Operator::Add, {input.start, span}, type, type);
      axis.step = scalars.apply(Operator::Negate, axis.step, i64, i64);
    }
    return input;
  }

  /// Gives both the shape that NumPy broadcasts them to.
  void align(Progression &lhs, Progression &rhs) {
    size_t rank = std::max(lhs.axes.size(), rhs.axes.size());
    for (Progression *side : {&lhs, &rhs})
      while (side->axes.size() < rank)
        side->axes.insert(side->axes.begin(), Progression::Axis{1});
    for (auto [left, right] : llvm::zip_equal(lhs.axes, rhs.axes)) {
      Term count = left.count.is(1) ? right.count : left.count;
      for (Progression::Axis *axis : {&left, &right})
        match(*axis, std::exchange(*axis, {count}));
    }
  }

  FailureOr<Progression> combine(Operation *op, Operator kind,
                                 Progression result) {
    Type type = getType(op).getElementType();
    if (op->getNumOperands() != 2 ||
        getElementTypeOrSelf(op->getOperand(1)) != type)
      return refuse();
    FailureOr<Progression> other = trace(op->getOperand(1));
    if (failed(other))
      return failure();
    align(result, *other);
    if (kind == Operator::Multiply && other->advances())
      std::swap(result, *other);
    if ((kind == Operator::Multiply && other->advances()) ||
        int64_t(result.axes.size()) != getType(op).getRank())
      return refuse();
    for (auto [axis, operand] : llvm::zip_equal(result.axes, other->axes)) {
      if (kind == Operator::Multiply && !axis.advances())
        continue;
      if (kind == Operator::Multiply)
        operand.step =
            scalars.apply(Operator::Convert, other->start, type, i64);
      axis.step = scalars.apply(kind, {axis.step, operand.step}, i64, i64);
    }
    result.start =
        scalars.apply(kind, {result.start, other->start}, type, type);
    return result;
  }

  OpImporter &importer;
  Term &holds;
  ScalarBuilder scalars;
  Type i64;
  size_t numSteps = 0;
};
} // namespace

FailureOr<Progression> kerf::traceProgression(OpImporter &importer,
                                              Value indices, Term &holds) {
  return ProgressionAnalysis(importer, holds).trace(indices);
}
