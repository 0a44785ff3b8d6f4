//===- IndexEvaluator.cpp - Follows index arithmetic ----------------------===//
//
// A value is evaluated through the op that defines it. Slices, reshapes, joins
// and repeats are followed in the form that their import gave them, and a front
// end's arithmetic by the evaluation in its record. Where neither applies, the
// elements are extracted from the tensor at run time.
//
//===----------------------------------------------------------------------===//

#include "Import/Indices/IndexEvaluator.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::kerf;

/// Longer chains of ops, and of calls, stay as they are.
static constexpr unsigned kMaxDepth = 512;
static constexpr unsigned kMaxCallDepth = 4;

static ShapedType getResultType(Operation *op) {
  return cast<ShapedType>(op->getResult(0).getType());
}

static std::optional<IndexTensor> evaluateCast(ForeignOp &, Operands operands,
                                               ScalarBuilder &) {
  return *operands.front();
}

static std::optional<IndexTensor>
evaluateReshape(ForeignOp &op, Operands operands, ScalarBuilder &) {
  ShapedType type = getResultType(op);
  const std::vector<Scalar> &elements = operands.front()->elements;
  if (!type.hasStaticShape() ||
      type.getNumElements() != int64_t(elements.size()))
    return std::nullopt;
  return IndexTensor{llvm::to_vector(type.getShape()), elements};
}

static std::optional<IndexTensor> evaluateConcat(ForeignOp &op, Operands parts,
                                                 ScalarBuilder &) {
  if (!llvm::all_of(op->getOperandTypes(), [](Type type) {
        return cast<ShapedType>(type).hasStaticShape();
      }))
    return std::nullopt;
  uint64_t axis = cast<tensor::ConcatOp>(*op).getDim();
  return IndexTensor::generate(
      getResultType(op).getShape(), [&](ArrayRef<int64_t> position) {
        SmallVector<int64_t> inPart(position);
        const IndexTensor *const *part = parts.begin();
        for (; inPart[axis] >= (*part)->shape[axis]; ++part)
          inPart[axis] -= (*part)->shape[axis];
        return (*part)->at(inPart);
      });
}

static std::optional<IndexTensor>
evaluateSlice(ForeignOp &op, Operands operands, ScalarBuilder &) {
  const IndexTensor &input = *operands.front();
  TermMapping terms;
  Resolution resolution =
      resolveSlice(cast<SliceOpInterface>(*op),
                   Shape(input.shape.begin(), input.shape.end()), terms);
  auto picks = resolution.window.getPicks(ArrayRef(input.shape).vec());
  if (!picks || !resolution.requirements.empty())
    return std::nullopt;
  auto next = picks->begin();
  return IndexTensor::generate(
      getStaticShape(resolution.window.getResultShape()),
      [&](ArrayRef<int64_t>) { return input.elements[*next++]; });
}

/// Returns the evaluation of the ops that slices and glue are imported as.
static Evaluation getMovement(Operation *op) {
  if (isa<tensor::BitcastOp, tensor::CastOp>(op))
    return evaluateCast;
  if (isa<tensor::CollapseShapeOp, tensor::ExpandShapeOp>(op))
    return evaluateReshape;
  if (isa<tensor::ConcatOp>(op))
    return evaluateConcat;
  if (isa<SliceOpInterface>(op) && op->getNumOperands() == 1)
    return evaluateSlice;
  return nullptr;
}

/// Returns true if `op` has the form that transposes and repeats are given.
static bool isCopy(linalg::GenericOp op) {
  return op.isSingleInputOutput() && op.hasPureTensorSemantics() &&
         !op.hasDynamicShape() &&
         isa<TensorType>(op.getInputs().front().getType()) &&
         op.getIndexingMapsArray().back().isIdentity() &&
         op.getNumLoops() != 0 &&
         op.getBody()->back().getOperand(0) == op.getBody()->getArgument(0);
}

static std::optional<IndexTensor> listElements(DenseElementsAttr constant) {
  Type element = constant.getElementType();
  std::optional<unsigned> width = getScalarWidth(element);
  if (!width)
    return std::nullopt;
  if (isa<FloatType>(element))
    constant = constant.bitcast(IntegerType::get(element.getContext(), *width));
  auto next = constant.value_begin<APInt>();
  return IndexTensor::generate(constant.getType().getShape(),
                               [&](ArrayRef<int64_t>) { return *next++; });
}

/// Foreign ops are unverified, so their type may belie their result.
static bool isOfType(const IndexTensor &tensor, TensorType type) {
  return (!type.hasRank() ||
          succeeded(verifyCompatibleShape(tensor.shape, type.getShape()))) &&
         (tensor.elements.empty() || tensor.elements.front().getWidth() ==
                                         getScalarWidth(type.getElementType()));
}

std::optional<IndexTensor>
IndexEvaluator::computeFromOperands(Operation *op,
                                    const Evaluation &evaluation) {
  SmallVector<const IndexTensor *> operands;
  for (Value operand : op->getOperands()) {
    if (isa<NoneType>(operand.getType()))
      continue;
    if (!isa<TensorType>(operand.getType()) || !evaluate(operand))
      return std::nullopt;
    operands.push_back(evaluate(operand));
  }
  builder.setInsertionPoint(op);
  ScalarBuilder scalars(builder, op->getLoc());
  ForeignOp foreign(op);
  std::optional<IndexTensor> result = evaluation(foreign, operands, scalars);
  return foreign.findUnheeded() ? std::nullopt : std::move(result);
}

bool IndexEvaluator::isArithmetic(Operation *op, unsigned callDepth) {
  return getRecord(op).evaluation || getArithmeticCallee(op, callDepth);
}

/// Returns the body of the function that `op` calls, if that is nothing but
/// arithmetic. JAX wraps even a division in such a function.
Block *IndexEvaluator::getArithmeticCallee(Operation *op, unsigned callDepth) {
  auto call = dyn_cast<func::CallOp>(op);
  if (!call || callDepth == kMaxCallDepth)
    return nullptr;
  auto callee =
      symbols.lookupNearestSymbolFrom<func::FuncOp>(op, call.getCalleeAttr());
  if (!callee || !callee.getBody().hasOneBlock() ||
      !isa<func::ReturnOp>(callee.front().back()))
    return nullptr;
  for (Operation &inner : callee.front().without_terminator())
    if (!getRecord(&inner).readValue && !isArithmetic(&inner, callDepth + 1))
      return nullptr;
  return &callee.front();
}

std::optional<IndexTensor> IndexEvaluator::computeCall(OpResult result) {
  Operation *op = result.getOwner();
  Block *body = getArithmeticCallee(op, /*callDepth=*/0);
  if (!body)
    return std::nullopt;
  builder.setInsertionPoint(op);
  IRMapping mapping;
  mapping.map(body->getArguments(), op->getOperands());
  for (Operation &inner : body->without_terminator())
    builder.clone(inner, mapping);
  const IndexTensor *returned = evaluate(
      mapping.lookup(body->back().getOperand(result.getResultNumber())));
  return returned ? std::optional(*returned) : std::nullopt;
}

Value IndexEvaluator::getOrigin(Value value) const {
  OpResult origin = origins.lookup(lookThroughCasts(value));
  return origin ? origin : value;
}

std::optional<IndexTensor> IndexEvaluator::compute(OpResult result) {
  if (OpResult origin = origins.lookup(result))
    if (std::optional<IndexTensor> tensor = compute(origin))
      return tensor;
  Operation *op = result.getOwner();
  if (isa<func::CallOp>(op))
    return computeCall(result);
  if (op->getNumResults() != 1)
    return std::nullopt;
  if (DenseElementsAttr constant = readConstant(result))
    return listElements(constant);
  if (!isa<TensorType>(result.getType()))
    return std::nullopt;
  if (auto listed = dyn_cast<tensor::FromElementsOp>(op)) {
    builder.setInsertionPoint(op);
    ScalarBuilder scalars(builder, op->getLoc());
    auto next = listed.getElements().begin();
    return IndexTensor::generate(
        listed.getType().getShape(),
        [&](ArrayRef<int64_t>) { return scalars.fromValue(*next++); });
  }
  if (auto splat = dyn_cast<tensor::SplatOp>(op)) {
    builder.setInsertionPoint(op);
    Scalar element =
        ScalarBuilder(builder, op->getLoc()).fromValue(splat.getInput());
    return IndexTensor::generate(splat.getType().getShape(),
                                 [&](ArrayRef<int64_t>) { return element; });
  }
  if (auto copy = dyn_cast<linalg::GenericOp>(op);
      copy && scaffolding.contains(op) && isCopy(copy)) {
    const IndexTensor *input = evaluate(copy.getInputs().front());
    if (!input)
      return std::nullopt;
    AffineMap map = copy.getIndexingMapsArray().front();
    return IndexTensor::generate(
        getResultType(op).getShape(),
        [&](ArrayRef<int64_t> at) { return input->at(map.compose(at)); });
  }
  Evaluation evaluation = getMovement(op);
  if (!evaluation)
    evaluation = getRecord(op).evaluation;
  return evaluation ? computeFromOperands(op, evaluation) : std::nullopt;
}

/// Returns true if `count` elements can be followed only if all are constant.
static bool hasTooManyFloats(TensorType type, int64_t count) {
  return isa<FloatType>(type.getElementType()) &&
         count > IndexTensor::kMaxFloats;
}

std::optional<IndexTensor> IndexEvaluator::extract(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type ||
      (type.hasStaticShape() && hasTooManyFloats(type, type.getNumElements())))
    return std::nullopt;
  builder.setInsertionPointAfterValue(value);
  Location loc = value.getLoc();
  return IndexTensor::generate(
      type.getShape(), [&](ArrayRef<int64_t> position) {
        auto indices = llvm::map_to_vector(position, [&](int64_t i) -> Value {
          return arith::ConstantIndexOp::create(builder, loc, i);
        });
        return ScalarBuilder(builder, loc)
            .fromValue(tensor::ExtractOp::create(builder, loc, value, indices));
      });
}

/// Returns true if a tensor of `type` may be worth following.
static bool mayLeadToIndex(TensorType type) {
  Type element = type.getElementType();
  if (!isa<FloatType>(element))
    return isScalarInteger(element);
  return getScalarWidth(element) &&
         (!type.hasStaticShape() ||
          type.getNumElements() <= IndexTensor::kMaxConstantFloats);
}

const IndexTensor *IndexEvaluator::evaluate(Value value) {
  auto type = dyn_cast<TensorType>(value.getType());
  if (type && !mayLeadToIndex(type))
    return nullptr;
  // The empty entry also ends a cycle, which a graph region may have.
  if (auto [it, isNew] = results.try_emplace(value); !isNew)
    return it->second.get();

  llvm::SaveAndRestore nesting(depth, depth + 1);
  Operation *op = value.getDefiningOp();
  std::optional<IndexTensor> result;
  if (op && depth < kMaxDepth)
    result = compute(cast<OpResult>(value));
  if (result && type &&
      hasTooManyFloats(type, int64_t(result->elements.size())) &&
      !result->isConstant())
    return nullptr;
  if (result && (!type || isOfType(*result, type)))
    computed.insert(value);
  else
    result = extract(value);
  if (!result)
    return nullptr;
  if (result->elements.size() > IndexTensor::kMaxValues)
    largeResults.push_back(value);
  results[value] = std::make_unique<IndexTensor>(std::move(*result));
  return results[value].get();
}

const IndexTensor *IndexEvaluator::evaluate(Value value,
                                            ArrayRef<int64_t> shape) {
  if (const IndexTensor *result = evaluate(value))
    return result;
  auto type = dyn_cast<TensorType>(value.getType());
  if (!type || failed(verifyCompatibleShape(type, type.clone(shape))))
    return nullptr;
  builder.setInsertionPointAfterValue(value);
  return evaluate(tensor::CastOp::create(builder, value.getLoc(),
                                         type.clone(shape), value));
}

Value IndexEvaluator::materialize(Value value) {
  const IndexTensor &tensor = *evaluate(value);
  Type element = getElementTypeOrSelf(value);
  auto type = RankedTensorType::get(tensor.shape, element);
  Location loc = value.getLoc();
  builder.setInsertionPoint(value.getDefiningOp());
  if (tensor.isConstant()) {
    auto constants =
        llvm::map_to_vector(tensor.elements, [](const Scalar &scalar) {
          return *scalar.getConstant();
        });
    DenseElementsAttr elements =
        isa<FloatType>(element)
            ? DenseElementsAttr::get(
                  type.clone(builder.getIntegerType(*getScalarWidth(element))),
                  constants)
                  .bitcast(element)
            : DenseElementsAttr::get(type, constants);
    return createConstant(builder, loc, elements, type, options.isStandalone);
  }
  auto values = llvm::map_to_vector(tensor.elements, [&](const Scalar &scalar) {
    return ScalarBuilder(builder, loc).toValue(scalar, element);
  });
  return tensor::FromElementsOp::create(builder, loc, type, values);
}

void IndexEvaluator::supersede(Value value) {
  SetVector<Value> worklist;
  worklist.insert(value);
  for (size_t i = 0; i < worklist.size(); ++i) {
    Operation *op = worklist[i].getDefiningOp();
    // A slice that picks an index at run time stays, but needs its input.
    if (auto slice = dyn_cast_if_present<SliceOpInterface>(op);
        slice && isScalarInteger(getElementTypeOrSelf(slice.getInput())) &&
        evaluate(slice.getInput()))
      worklist.insert(slice.getInput());
    if (!computed.contains(worklist[i]) ||
        !superseded.insert(worklist[i]).second)
      continue;
    scaffolding.add(op);
    worklist.insert_range(op->getOperands());
    if (OpResult origin = origins.lookup(worklist[i]))
      worklist.insert_range(origin.getOwner()->getOperands());
  }
}

void IndexEvaluator::trim() {
  for (Value value : std::exchange(largeResults, {}))
    results.erase(value);
}
