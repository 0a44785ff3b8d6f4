//===- OpImporter.cpp - Imports one unverified op -------------------------===//

#include "Import/OpImporter.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Constants.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

void OpImporter::notifyOperationInserted(Operation *inserted,
                                         OpBuilder::InsertPoint) {
  // An op in a region goes with its parent.
  if (inserted->getBlock() == op->getBlock())
    created.push_back(inserted);
}

LogicalResult OpImporter::run(const FrontEnds::Import &import,
                              Scaffolding &scaffolding) {
  if (failed(import(*this)) || failed(checkHeeded(op))) {
    for (Operation *unused : llvm::reverse(created))
      unused->erase();
    return failure(isMalformed);
  }
  OpBuilder caster(op, &scaffolding);
  caster.setInsertionPointAfter(op);
  bool isData = role == Role::Data || role == Role::DataOrIndex;
  for (Operation *helper : created)
    if (helper->getNumResults() != 0 &&
        (isData || !llvm::is_contained(results, helper->getResult(0))))
      scaffolding.add(helper);
  if (isData && results.size() == 1 &&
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

InFlightDiagnostic OpImporter::malformed() {
  if (role != Role::Slice)
    return unsupported();
  isMalformed = true;
  return emitError(getLoc()) << "'" << op->getName() << "' op ";
}

InFlightDiagnostic OpImporter::unsupported() {
  InFlightDiagnostic remark = emitRemark(getLoc());
  if (role == Role::DataOrIndex)
    remark.abandon();
  return std::move(remark) << "'" << op->getName() << "' is not imported: ";
}

LogicalResult OpImporter::checkHeeded(const ForeignOp &foreign) {
  std::optional<NamedAttribute> unheeded = foreign.findUnheeded();
  if (!unheeded)
    return success();
  InFlightDiagnostic remark = unsupported();
  remark << "Kerf does not support the attribute "
         << unheeded->getName().getValue() << " = ";
  if (std::optional<int64_t> integer = getInteger(unheeded->getValue()))
    remark << *integer;
  else
    remark << unheeded->getValue();
  if (&foreign != &op)
    remark << " of '" << foreign->getName() << "'";
  return remark;
}

LogicalResult OpImporter::require(const Term &condition, Fault fault,
                                  const Twine &violation) {
  if (condition.is(0))
    return malformed() << violation.str();
  createCheck(builder, getLoc(), terms, condition, fault,
              StringRef(describe(fault)) + ": " + violation);
  return success();
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

LogicalResult OpImporter::checkArity(unsigned numOperands, unsigned numResults,
                                     unsigned numRegions) {
  for (auto [what, expected, found] :
       {std::tuple("operands", numOperands, op->getNumOperands()),
        std::tuple("results", numResults, op->getNumResults()),
        std::tuple("regions", numRegions, op->getNumRegions()),
        std::tuple("successors", 0U, op->getNumSuccessors())}) {
    if (expected == kVariadic && found == 0)
      return malformed() << "has no " << what;
    if (expected != kVariadic && found != expected)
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

FailureOr<TypedValue<RankedTensorType>>
OpImporter::readTensor(unsigned operand) {
  Value value = lookThroughCasts(op->getOperand(operand));
  auto declared = dyn_cast<TensorType>(value.getType());
  if (!declared)
    return malformed() << "operand " << operand << " is of type "
                       << value.getType() << ", but must be a tensor";
  // Without shape inference, even the arithmetic on a shape has no shape.
  if (!declared.hasStaticShape() &&
      isScalarInteger(declared.getElementType()) && evaluator.evaluate(value)) {
    if (failed(requireDefined(value, *evaluator.evaluate(value), "its input")))
      return failure();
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
  return cast<TypedValue<RankedTensorType>>(value);
}

FailureOr<TypedValue<RankedTensorType>> OpImporter::readData(unsigned operand) {
  auto input = readTensor(operand);
  if (failed(input))
    return failure();
  if (isa<quant::UniformQuantizedPerAxisType>(getElementTypeOrSelf(*input)))
    return unsupported() << "its input is quantized per axis";
  Value value = *input;
  Operation *producer = value.getDefiningOp();
  if (!producer || !getFrontEnds().isForeign(producer))
    return input;
  if (DenseElementsAttr elements = readConstant(getFrontEnds(), value)) {
    value = createConstant(getFrontEnds(), builder, getLoc(), elements,
                           input->getType());
  } else if (evaluator.isArithmetic(producer) && evaluator.isComputed(value)) {
    const IndexTensor &tensor = *evaluator.evaluate(value);
    // A select may yet discard an undefined element, if the evaluation goes on.
    if (role == Role::DataOrIndex && !tensor.isAlwaysDefined() &&
        evaluator.isComputed(op->getResult(0)))
      return failure();
    if (failed(requireDefined(value, tensor, "its input")))
      return failure();
    value = evaluator.materialize(value);
  }
  return cast<TypedValue<RankedTensorType>>(value);
}

FailureOr<TypedValue<RankedTensorType>>
OpImporter::readInput(unsigned numOperands) {
  if (failed(checkArity(numOperands, 1)))
    return failure();
  return readData(0);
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

FailureOr<SmallVector<float>> OpImporter::readConstantFloats(unsigned operand,
                                                             StringRef name) {
  Value value = op->getOperand(operand);
  const IndexTensor *tensor =
      getElementTypeOrSelf(value).isF32() ? evaluator.evaluate(value) : nullptr;
  if (!tensor || !tensor->isConstant())
    return unsupported() << name << " is not a constant of type f32";
  if (failed(requireDefined(value, *tensor, name)))
    return failure();
  return llvm::map_to_vector(tensor->elements, [](const Scalar &element) {
    return element.getConstant()->bitsToFloat();
  });
}

LogicalResult OpImporter::requireDefined(Value value, const IndexTensor &tensor,
                                         const Twine &name) {
  Scalar isDefined =
      ScalarBuilder(builder, getLoc()).areDefined(tensor.elements);
  if (isDefined.getValue())
    createCheck(builder, getLoc(), isDefined.getValue(), Fault::AssertionFailed,
                name + kIsUndefined);
  else if (isDefined.getConstant()->isZero())
    return malformed() << (name + kIsUndefined).str();
  evaluated.push_back(value);
  return success();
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
  // Upstream has verified TOSA's shapes, which are not tensors.
  bool isVerified = !type && op->getName().getDialectNamespace() == "tosa";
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
  if (failed(requireDefined(value, *tensor, name)))
    return failure();
  return tensor;
}

Term OpImporter::getTerm(const Scalar &scalar, Type type) {
  return terms.get(ScalarBuilder(builder, getLoc()).toIndex(scalar, type));
}

FailureOr<Term> OpImporter::readCondition(unsigned operand, StringRef name) {
  Value value = op->getOperand(operand);
  Type type = builder.getI1Type();
  if (value.getType() != RankedTensorType::get({}, type))
    return malformed() << name << " is of type " << value.getType()
                       << ", but must be a tensor<i1>";
  const IndexTensor &tensor = *evaluator.evaluate(value);
  if (failed(requireDefined(value, tensor, name)))
    return failure();
  return isLess(0, getTerm(tensor.elements.front(), type));
}

FailureOr<std::vector<Term>>
OpImporter::readIndices(unsigned operand, StringRef name,
                        std::optional<int64_t> length) {
  return readIndices(op->getOperand(operand), name, length);
}

FailureOr<std::vector<Term>>
OpImporter::readIndices(Value value, StringRef name,
                        std::optional<int64_t> length) {
  auto wrongRank = [&](size_t rank) {
    return malformed() << name << " has rank " << rank
                       << ", but must be a vector";
  };
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (type && type.getRank() != 1)
    return wrongRank(type.getRank());
  FailureOr<const IndexTensor *> tensor =
      length ? readIndexTensor(value, name, ArrayRef(*length))
             : readIndexTensor(value, name);
  if (failed(tensor))
    return failure();
  ArrayRef<int64_t> shape = (*tensor)->shape;
  if (shape.size() != 1)
    return wrongRank(shape.size());
  if (length && shape.front() != *length)
    return malformed() << name << " has length " << shape.front()
                       << ", but must have length " << *length;
  return listTerms(**tensor, value);
}

FailureOr<std::vector<Term>>
OpImporter::readPairs(unsigned operand, StringRef name, int64_t numRows) {
  SmallVector<int64_t> shape{numRows, 2};
  auto tensor = readIndexTensor(operand, name, ArrayRef(shape));
  if (failed(tensor))
    return failure();
  if ((*tensor)->shape != shape)
    return malformed() << name << " must have the shape " << numRows << "x2";
  return listTerms(**tensor, op->getOperand(operand));
}

FailureOr<std::vector<Term>> OpImporter::readOneOrMore(unsigned operand,
                                                       StringRef name) {
  FailureOr<const IndexTensor *> tensor = readIndexTensor(operand, name);
  if (failed(tensor))
    return failure();
  if ((*tensor)->shape.size() > 1)
    return malformed() << name << " has rank " << (*tensor)->shape.size()
                       << ", but must be a vector";
  return listTerms(**tensor, op->getOperand(operand));
}

std::vector<Term> OpImporter::listTerms(const IndexTensor &tensor,
                                        Value value) {
  std::vector<Term> indices;
  for (const Scalar &element : tensor.elements)
    indices.push_back(getTerm(element, getElementTypeOrSelf(value)));
  return indices;
}

FailureOr<Term> OpImporter::readIndex(unsigned operand, StringRef name) {
  FailureOr<const IndexTensor *> tensor =
      readIndexTensor(operand, name, ArrayRef<int64_t>());
  if (failed(tensor))
    return failure();
  if ((*tensor)->elements.size() != 1)
    return malformed() << name << " has " << (*tensor)->elements.size()
                       << " elements, but must be a scalar";
  return getTerm((*tensor)->elements.front(),
                 getElementTypeOrSelf(op->getOperand(operand)));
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

FailureOr<std::vector<Term>> OpImporter::resolveAxes(ArrayRef<Term> axes,
                                                     int64_t rank) {
  if (int64_t(axes.size()) > std::max<int64_t>(rank, 1))
    return malformed() << "names " << axes.size() << " axes, but there are "
                       << rank;
  std::vector<Term> resolved;
  for (const Term &axis : axes) {
    if (failed(require(both(isLess(-rank - 1, axis), isLess(axis, rank)),
                       Fault::IndexOutOfRange,
                       "its axis" + mention(axis) + " is outside [" +
                           Twine(-rank) + ", " + Twine(rank) + ")")))
      return failure();
    Term wrapped = axis + select(isLess(axis, 0), rank, 0);
    Term isNew = 1;
    for (const Term &earlier : resolved)
      isNew = both(isNew, negate(isEqual(wrapped, earlier)));
    if (failed(require(isNew, Fault::AssertionFailed,
                       "its axis" + mention(wrapped) + " is repeated")))
      return failure();
    resolved.push_back(wrapped);
  }
  return resolved;
}

FailureOr<SmallVector<int64_t>>
OpImporter::resolveConstantAxes(ArrayRef<Term> axes, int64_t rank) {
  if (!llvm::all_of(axes, std::mem_fn(&Term::getConstant)))
    return unsupported() << "its axis is not a constant";
  FailureOr<std::vector<Term>> resolved = resolveAxes(axes, rank);
  if (failed(resolved))
    return failure();
  return getStaticShape(*resolved);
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

FailureOr<int64_t>
OpImporter::readIntegerAttr(StringRef name, std::optional<int64_t> fallback) {
  Attribute attribute = op.read(name);
  if (!attribute && !fallback)
    return malformed() << "lacks the attribute '" << name << "'";
  std::optional<int64_t> value = attribute ? getInteger(attribute) : fallback;
  if (!value)
    return malformed() << name << " is " << attribute
                       << ", but must be a 64-bit integer";
  return *value;
}

FailureOr<SmallVector<int64_t>>
OpImporter::readIntegersAttr(StringRef name, std::optional<int64_t> length) {
  Attribute attribute = op.read(name);
  if (!attribute)
    return malformed() << "lacks the attribute '" << name << "'";
  std::optional<SmallVector<int64_t>> values = getIntegers(attribute);
  if (!values)
    return malformed() << name << " is " << attribute
                       << ", but must be a list of 64-bit integers";
  if (length && int64_t(values->size()) != *length)
    return malformed() << name << " has length " << values->size()
                       << ", but must have length " << *length;
  return *values;
}

FailureOr<SmallVector<int64_t>>
OpImporter::readIntegersAttrOr(StringRef name, ArrayRef<int64_t> fallback) {
  if (op->getAttr(name))
    return readIntegersAttr(name);
  return llvm::to_vector(fallback);
}

FailureOr<size_t> OpImporter::readAxisAttr(StringRef name, int64_t fallback,
                                           int64_t rank) {
  FailureOr<int64_t> axis = readIntegerAttr(name, fallback);
  if (failed(axis))
    return failure();
  return resolveConstantAxis(*axis, rank);
}

FailureOr<size_t> OpImporter::readChoiceAttr(StringRef name,
                                             ArrayRef<StringRef> choices) {
  // Such as "REFLECT", #tfl<mirror_pad_attr REFLECT> or #tosa.mode<NEAREST>.
  std::string text = op.readText(name);
  if (text.empty())
    return size_t(0);
  StringRef word = StringRef(text).trim("\">");
  const StringRef *choice =
      llvm::find(choices, word.substr(word.find_last_of("< ") + 1));
  if (choice == choices.end())
    return unsupported() << "its " << name << " is " << text;
  return size_t(choice - choices.begin());
}
