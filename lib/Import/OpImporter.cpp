//===- OpImporter.cpp - Imports one unverified op -------------------------===//

#include "Import/OpImporter.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Indices/Proof.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::kerf;

void OpImporter::notifyOperationInserted(Operation *inserted,
                                         OpBuilder::InsertPoint) {
  // An op in a region goes with its parent.
  if (inserted->getBlock() == op->getBlock())
    created.push_back(inserted);
}

LogicalResult OpImporter::replace(const OpImport &import) {
  const OpRecord &record = getRecord(op);
  if (failed(checkArity(record.operands, record.results)))
    return failure();
  if (import.plain)
    return import.plain(*this);
  FailureOr<RankedTensor> input = isData() ? readData(0) : readTensor(0);
  return failed(input) ? failure() : import.withInput(*this, *input);
}

LogicalResult OpImporter::run(const OpImport &import,
                              Scaffolding &scaffolding) {
  bool isReplaced = succeeded(replace(import));
  if (isReplaced)
    checkHeeded(op);
  if (!isReplaced || hasFailed()) {
    for (Operation *unused : llvm::reverse(created))
      unused->erase();
    return failure(isMalformed);
  }
  OpBuilder caster(op, &scaffolding);
  caster.setInsertionPointAfter(op);
  for (Operation *helper : created)
    if (helper->getNumResults() != 0 &&
        (isData() || !llvm::is_contained(results, helper->getResult(0))))
      scaffolding.add(helper);
  if (isData() && results.size() == 1 &&
      llvm::is_contained(created, results.front().getDefiningOp())) {
    // The scalars that the op evaluates to must dominate its replacement.
    op->moveBefore(created.front());
    evaluator.setOrigin(results.front(), op->getResult(0));
  }
  // Users keep the type that they had, and those that are imported look through
  // the cast.
  for (auto [old, value] : llvm::zip_equal(op->getResults(), results))
    old.replaceAllUsesWith(castTensor(caster, value, old.getType()));
  scaffolding.add(op);
  for (Operation *producer : absorbed)
    scaffolding.add(producer);
  for (Value value : evaluated)
    evaluator.supersede(value);
  return success();
}

//===----------------------------------------------------------------------===//
// Diagnostics
//===----------------------------------------------------------------------===//

std::string kerf::mention(const Term &term, StringRef prefix,
                          StringRef unknown) {
  std::optional<int64_t> constant = term.getConstant();
  return constant ? (prefix + Twine(*constant)).str() : unknown.str();
}

InFlightDiagnostic OpImporter::report(InFlightDiagnostic message,
                                      StringRef verb) {
  if (std::exchange(hasError, true) || isAttempting ||
      role == Role::DataOrIndex)
    message.abandon();
  if (!isTrial)
    message << "'" << op->getName() << "' " << verb;
  return message;
}

InFlightDiagnostic OpImporter::malformed() {
  if (role != Role::Slice || hasError)
    return unsupported();
  isMalformed = true;
  return report(emitError(getLoc()), "op ");
}

InFlightDiagnostic OpImporter::unsupported() {
  return report(emitRemark(getLoc()), "is not imported: ");
}

void OpImporter::checkHeeded(const ForeignOp &foreign) {
  std::optional<NamedAttribute> unheeded = foreign.findUnheeded();
  if (!unheeded)
    return;
  InFlightDiagnostic remark = unsupported();
  remark << "Kerf does not support the attribute "
         << unheeded->getName().getValue() << " = ";
  if (std::optional<int64_t> integer = getInteger(unheeded->getValue()))
    remark << *integer;
  else
    remark << unheeded->getValue();
  if (&foreign != &op)
    remark << " of '" << foreign->getName() << "'";
}

void OpImporter::require(const Term &condition, Fault fault,
                         const Twine &violation) {
  if (condition.is(0))
    malformed() << violation.str();
  else
    createCheck(builder, getLoc(), terms, condition, fault,
                StringRef(describe(fault)) + ": " + violation);
}

//===----------------------------------------------------------------------===//
// Shortcuts
//===----------------------------------------------------------------------===//

bool OpImporter::isProved(const Term &condition) {
  return isAlwaysTrue(builder, getLoc(), terms, condition);
}

void OpImporter::assume(const Term &condition, Fault fault,
                        const Twine &violation) {
  if (!isStandalone())
    require(condition, fault, violation);
  else if (!hasFailed() && !isProved(condition))
    unsupported() << violation.str();
}

LogicalResult OpImporter::attempt(function_ref<LogicalResult()> shortcut) {
  if (hasFailed())
    return failure();
  TermMapping earlierTerms = terms;
  size_t numCreated = created.size(), numAbsorbed = absorbed.size(),
         numEvaluated = evaluated.size(), numResults = results.size();
  llvm::SaveAndRestore quiet(isAttempting, true);
  if (succeeded(shortcut()) && !hasFailed())
    return success();
  while (created.size() > numCreated)
    created.pop_back_val()->erase();
  absorbed.truncate(numAbsorbed);
  evaluated.truncate(numEvaluated);
  results.truncate(numResults);
  terms = std::move(earlierTerms);
  hasError = isMalformed = false;
  return failure();
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

LogicalResult OpImporter::checkArity(Arity numOperands, Arity numResults) {
  for (auto [what, arity, found] :
       {std::tuple("operands", numOperands, op->getNumOperands()),
        std::tuple("results", numResults, op->getNumResults()),
        std::tuple("regions", Arity(getRecord(op).regions),
                   op->getNumRegions()),
        std::tuple("successors", Arity(0), op->getNumSuccessors())}) {
    unsigned expected = std::clamp(found, arity.least, arity.most);
    if (found != expected && arity.most == kOneOrMore.most)
      return malformed() << "has no " << what;
    if (found != expected)
      return malformed() << "has " << found << " " << what << ", but expected "
                         << expected;
  }
  if (llvm::is_contained(op->getUsers(), &*op))
    return unsupported() << "it uses its own result";
  return success();
}

bool OpImporter::isAbsent(unsigned operand) const {
  return operand >= op->getNumOperands() ||
         isa<NoneType>(op->getOperand(operand).getType());
}

FailureOr<RankedTensor> OpImporter::readTensor(unsigned operand) {
  Value value = lookThroughCasts(op->getOperand(operand));
  auto declared = dyn_cast<TensorType>(value.getType());
  if (!declared)
    return malformed() << "operand " << operand << " is of type "
                       << value.getType() << ", but must be a tensor";
  // Evaluating arithmetic on a shape tells its length, which its type may lack.
  if (!declared.hasStaticShape() &&
      isScalarInteger(declared.getElementType()) && evaluator.evaluate(value)) {
    requireDefined(value, *evaluator.evaluate(value), "its input");
    value = evaluator.materialize(value);
  }
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type)
    return unsupported() << "its input is unranked";
  if (type.getEncoding())
    return unsupported() << "its input has the encoding " << type.getEncoding();
  if (!isSliceableElementType(type.getElementType()))
    return unsupported() << "Kerf cannot move elements of type "
                         << type.getElementType();
  if (type.getRank() > int64_t(kMaxRank))
    return unsupported() << "its input has rank " << type.getRank()
                         << ", and Kerf's limit is " << kMaxRank;
  return cast<RankedTensor>(value);
}

FailureOr<RankedTensor> OpImporter::readData(unsigned operand) {
  auto input = readTensor(operand);
  if (failed(input))
    return failure();
  if (isa<quant::UniformQuantizedPerAxisType>(getElementTypeOrSelf(*input)))
    return unsupported() << "its input is quantized per axis";
  Value value = *input;
  Operation *producer = value.getDefiningOp();
  if (!producer || !isForeign(producer))
    return input;
  if (DenseElementsAttr elements = readConstant(value)) {
    value = createConstant(builder, getLoc(), elements, input->getType(),
                           isStandalone());
  } else if (evaluator.isArithmetic(producer) && evaluator.isComputed(value)) {
    const IndexTensor &tensor = *evaluator.evaluate(value);
    // A select may yet discard an undefined element, if the evaluation goes on.
    if (role == Role::DataOrIndex && !tensor.isAlwaysDefined() &&
        evaluator.isComputed(op->getResult(0)))
      return failure();
    requireDefined(value, tensor, "its input");
    value = evaluator.materialize(value);
  }
  return cast<RankedTensor>(value);
}

FailureOr<Value> OpImporter::readScalar(unsigned operand, StringRef name,
                                        Type type) {
  auto tensor = readData(operand);
  if (failed(tensor))
    return failure();
  RankedTensorType found = tensor->getType();
  if (found !=
      RankedTensorType::get(SmallVector<int64_t>(found.getRank(), 1), type))
    return malformed() << name << " is of type " << found
                       << ", but must be one " << type;
  if (TypedAttr splat = getSplatValue(*tensor))
    return castScalar(builder, getLoc(),
                      arith::ConstantOp::create(builder, getLoc(), splat),
                      type);
  SmallVector<Value> origin(
      found.getRank(), arith::ConstantIndexOp::create(builder, getLoc(), 0));
  return Value(tensor::ExtractOp::create(builder, getLoc(), *tensor, origin));
}

SmallVector<Number> OpImporter::readFloats(unsigned operand, StringRef name,
                                           int64_t length) {
  Value value = op->getOperand(operand);
  Type type = getElementTypeOrSelf(value);
  const IndexTensor *tensor =
      type.isF32() ? evaluator.evaluate(value, length) : nullptr;
  if (!tensor || int64_t(tensor->elements.size()) != length) {
    malformed() << name << " is of type " << value.getType()
                << ", but must have " << length << " elements of f32";
    return SmallVector<Number>(length, 0.0F);
  }
  requireDefined(value, *tensor, name);
  return llvm::map_to_vector(tensor->elements, [&](const Scalar &element) {
    return Number(builder,
                  ScalarBuilder(builder, getLoc()).toValue(element, type));
  });
}

SmallVector<float> OpImporter::readConstantFloats(unsigned operand,
                                                  StringRef name) {
  Value value = op->getOperand(operand);
  const IndexTensor *tensor =
      getElementTypeOrSelf(value).isF32() ? evaluator.evaluate(value) : nullptr;
  if (!tensor || !tensor->isConstant()) {
    unsupported() << name << " is not a constant of type f32";
    return {};
  }
  requireDefined(value, *tensor, name);
  return llvm::map_to_vector(tensor->elements, [](const Scalar &element) {
    return element.getConstant()->bitsToFloat();
  });
}

void OpImporter::requireDefined(Value value, const IndexTensor &tensor,
                                const Twine &name) {
  Scalar isDefined =
      ScalarBuilder(builder, getLoc()).areDefined(tensor.elements);
  if (isDefined.getValue())
    createCheck(builder, getLoc(), isDefined.getValue(), Fault::AssertionFailed,
                name + kIsUndefined);
  else if (isDefined.getConstant()->isZero())
    malformed() << (name + kIsUndefined).str();
  evaluated.push_back(value);
}

FailureOr<const IndexTensor *>
OpImporter::readIndexTensor(unsigned operand, StringRef name,
                            std::optional<ArrayRef<int64_t>> shape) {
  return readIndexTensor(op->getOperand(operand), name, shape);
}

FailureOr<const IndexTensor *>
OpImporter::readIndexTensor(Value value, StringRef name,
                            std::optional<ArrayRef<int64_t>> shape) {
  auto type = dyn_cast<TensorType>(value.getType());
  const IndexTensor *tensor =
      shape ? evaluator.evaluate(value, *shape) : evaluator.evaluate(value);
  bool isVerified = !type && getDialectRecord(op)->hasShapeType;
  if (!isVerified && (!type || type.getElementType().isInteger(1) ||
                      !isScalarInteger(type.getElementType())))
    return malformed() << name << " is of type " << value.getType()
                       << ", but must be a tensor of integers";
  if (!tensor && !type)
    return unsupported() << name << " is not a constant";
  if (!tensor)
    return unsupported() << name << " is of type " << type << ", which has "
                         << (type.hasStaticShape() ? "too many elements"
                                                   : "no static shape");
  requireDefined(value, *tensor, name);
  return tensor;
}

Term OpImporter::getTerm(const Scalar &scalar, Type type) {
  return terms.get(ScalarBuilder(builder, getLoc()).toIndex(scalar, type));
}

Term OpImporter::getTerm(const Number &number) {
  if (std::optional<int64_t> constant = number.getConstant())
    return *constant;
  return terms.get(
      number.to(Number::Kind::Integer).materialize(builder, getLoc()));
}

Number OpImporter::getNumber(const Term &term) {
  if (std::optional<int64_t> constant = term.getConstant())
    return *constant;
  return {builder, terms.materializeIndex(builder, getLoc(), term)};
}

Term OpImporter::readCondition(unsigned operand, StringRef name) {
  Value value = op->getOperand(operand);
  Type type = builder.getI1Type();
  if (value.getType() != RankedTensorType::get({}, type)) {
    malformed() << name << " is of type " << value.getType()
                << ", but must be a tensor<i1>";
    return 0;
  }
  const IndexTensor &tensor = *evaluator.evaluate(value);
  requireDefined(value, tensor, name);
  return isLess(0, getTerm(tensor.elements.front(), type));
}

std::vector<Term> OpImporter::readIndices(unsigned operand, StringRef name,
                                          std::optional<int64_t> length) {
  return readIndices(op->getOperand(operand), name, length);
}

std::vector<Term> OpImporter::readIndices(Value value, StringRef name,
                                          std::optional<int64_t> length) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  FailureOr<const IndexTensor *> tensor;
  if (!type || type.getRank() == 1)
    tensor = length ? readIndexTensor(value, name, ArrayRef(*length))
                    : readIndexTensor(value, name);
  ArrayRef<int64_t> shape = succeeded(tensor) ? ArrayRef((*tensor)->shape)
                            : type            ? type.getShape()
                                              : ArrayRef<int64_t>();
  if (shape.size() != 1)
    malformed() << name << " has rank " << shape.size()
                << ", but must be a vector";
  else if (length && shape.front() != *length)
    malformed() << name << " has length " << shape.front()
                << ", but must have length " << *length;
  return listTerms(tensor, value, length.value_or(0));
}

std::vector<Term> OpImporter::readPairs(unsigned operand, StringRef name,
                                        int64_t numRows) {
  SmallVector<int64_t> shape{numRows, 2};
  auto tensor = readIndexTensor(operand, name, ArrayRef(shape));
  if (succeeded(tensor) && (*tensor)->shape != shape)
    malformed() << name << " must have the shape " << numRows << "x2";
  return listTerms(tensor, op->getOperand(operand), 2 * numRows);
}

std::vector<Term> OpImporter::readOneOrMore(unsigned operand, StringRef name) {
  FailureOr<const IndexTensor *> tensor = readIndexTensor(operand, name);
  if (succeeded(tensor) && (*tensor)->shape.size() > 1)
    malformed() << name << " has rank " << (*tensor)->shape.size()
                << ", but must be a vector";
  return listTerms(tensor, op->getOperand(operand), 0);
}

/// Returns the elements of `value`, or after an error `numZeros` zeros.
std::vector<Term> OpImporter::listTerms(FailureOr<const IndexTensor *> tensor,
                                        Value value, int64_t numZeros) {
  if (hasFailed())
    return std::vector<Term>(numZeros);
  std::vector<Term> indices;
  for (const Scalar &element : (*tensor)->elements)
    indices.push_back(getTerm(element, getElementTypeOrSelf(value)));
  return indices;
}

Term OpImporter::readIndex(unsigned operand, StringRef name) {
  FailureOr<const IndexTensor *> tensor =
      readIndexTensor(operand, name, ArrayRef<int64_t>());
  if (succeeded(tensor) && (*tensor)->elements.size() != 1)
    malformed() << name << " has " << (*tensor)->elements.size()
                << " elements, but must be a scalar";
  return listTerms(tensor, op->getOperand(operand), 1).front();
}

std::optional<int64_t> OpImporter::findLength(ArrayRef<unsigned> operands) {
  for (unsigned operand : operands) {
    const IndexTensor *tensor =
        isAbsent(operand) ? nullptr
                          : evaluator.evaluate(op->getOperand(operand));
    if (tensor && tensor->shape.size() == 1)
      return tensor->shape.front();
  }
  return std::nullopt;
}

std::vector<Term> OpImporter::resolveAxes(ArrayRef<Term> axes, int64_t rank) {
  if (int64_t(axes.size()) > std::max<int64_t>(rank, 1)) {
    malformed() << "names " << axes.size() << " axes, but there are " << rank;
    return {};
  }
  std::vector<Term> resolved;
  for (const Term &axis : axes) {
    require(both(isLess(-rank - 1, axis), isLess(axis, rank)),
            Fault::IndexOutOfRange,
            "its axis" + mention(axis) + " is outside [" + Twine(-rank) + ", " +
                Twine(rank) + ")");
    Term wrapped = axis + select(isLess(axis, 0), rank, 0);
    Term isNew = 1;
    for (const Term &earlier : resolved)
      isNew = both(isNew, negate(isEqual(wrapped, earlier)));
    require(isNew, Fault::AssertionFailed,
            "its axis" + mention(wrapped) + " is repeated");
    resolved.push_back(wrapped);
  }
  return resolved;
}

FailureOr<SmallVector<int64_t>>
OpImporter::resolveConstantAxes(ArrayRef<Term> axes, int64_t rank) {
  if (!llvm::all_of(axes, std::mem_fn(&Term::getConstant)))
    return unsupported() << "its axis is not a constant";
  auto resolved = resolveAxes(axes, rank);
  if (hasFailed())
    return failure();
  return getStaticShape(resolved);
}

FailureOr<size_t> OpImporter::resolveConstantAxis(const Term &axis,
                                                  int64_t rank) {
  FailureOr<SmallVector<int64_t>> axes = resolveConstantAxes(axis, rank);
  if (failed(axes))
    return failure();
  return size_t(axes->front());
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

int64_t OpImporter::readIntegerAttr(StringRef name,
                                    std::optional<int64_t> fallback) {
  Attribute attribute = op.read(name);
  std::optional<int64_t> value = attribute ? getInteger(attribute) : fallback;
  if (!value && !attribute)
    malformed() << "lacks the attribute '" << name << "'";
  else if (!value)
    malformed() << name << " is " << attribute
                << ", but must be a 64-bit integer";
  return value.value_or(0);
}

SmallVector<int64_t>
OpImporter::readIntegersAttr(StringRef name, std::optional<int64_t> length) {
  Attribute attribute = op.read(name);
  std::optional<SmallVector<int64_t>> values = getIntegers(attribute);
  if (!attribute)
    malformed() << "lacks the attribute '" << name << "'";
  else if (!values)
    malformed() << name << " is " << attribute
                << ", but must be a list of 64-bit integers";
  else if (length && int64_t(values->size()) != *length)
    malformed() << name << " has length " << values->size()
                << ", but must have length " << *length;
  return hasFailed() ? SmallVector<int64_t>(length.value_or(0)) : *values;
}

SmallVector<int64_t>
OpImporter::readIntegersAttrOr(StringRef name, ArrayRef<int64_t> fallback) {
  if (op->getAttr(name))
    return readIntegersAttr(name);
  return llvm::to_vector(fallback);
}

std::vector<Term> OpImporter::readIndicesOrAttr(unsigned operand,
                                                StringRef name,
                                                int64_t length) {
  if (operand < op->getNumOperands())
    return readIndices(operand, name, length);
  auto list = readIntegersAttr(name, length);
  return std::vector<Term>(list.begin(), list.end());
}

FailureOr<size_t> OpImporter::readAxisAttr(StringRef name, int64_t fallback,
                                           int64_t rank) {
  return resolveConstantAxis(readIntegerAttr(name, fallback), rank);
}

size_t OpImporter::readChoiceAttr(StringRef name, ArrayRef<StringRef> choices) {
  Attribute attribute = op.read(name);
  if (!attribute)
    return 0;
  std::string word;
  if (auto text = dyn_cast<StringAttr>(attribute))
    word = text.str();
  else if (auto getEnumCase = getDialectRecord(op)->getEnumCase)
    word = getEnumCase(attribute);
  const StringRef *choice = llvm::find(choices, word);
  if (choice != choices.end())
    return choice - choices.begin();
  unsupported() << "its " << name << " is " << attribute;
  return 0;
}
