//===- Maps.cpp - Imports elementwise ops on data -------------------------===//
//
// An elementwise op becomes one linalg.generic, whose body a Formula builds.
// Its indexing maps repeat the extents that are a constant 1. A dynamic extent
// that may be 1 needs a kerf.broadcast before it.
//
//===----------------------------------------------------------------------===//

#include "Import/Arithmetic/Maps.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Indices/IndexOps.h"
#include "Import/Movement/Rearrangements.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns the shape that NumPy broadcasts `operands` to, if it can.
static Shape joinShapes(TermMapping &terms, ValueRange operands,
                        Broadcasting broadcasting) {
  Shape shape;
  for (Value operand : operands) {
    Shape own = terms.getShape(operand);
    if (own.size() > shape.size())
      shape.insert(shape.begin(), own.size() - shape.size(), 1);
    for (auto [extent, other] :
         llvm::zip(llvm::reverse(shape), llvm::reverse(own))) {
      if (extent.is(1) || (other.getConstant() && !other.is(1)))
        extent = other;
      else if (broadcasting == Broadcasting::Dynamic && !other.is(1))
        extent = select(isEqual(extent, 1), other, extent);
    }
  }
  return shape;
}

/// Returns `operand` with the extents that end `shape`, but for its constant
/// 1s.
static Value fitOperand(OpImporter &importer, Value operand,
                        ArrayRef<Term> shape, Broadcasting broadcasting) {
  Shape own = importer.getShape(operand);
  shape = shape.take_back(own.size());
  if (broadcasting == Broadcasting::Dynamic)
    return createStretch(importer, operand, shape);
  for (auto [axis, extent, expected] : llvm::enumerate(own, shape))
    if (!extent.is(1))
      importer.require(isEqual(expected, extent), Fault::ExtentMismatch,
                       "its operands differ on axis " + Twine(axis));
  return operand;
}

/// Drops the axes along which `operand` is broadcast to `shape`.
static MappedTensor mapOperand(OpImporter &importer, Value operand,
                               const Shape &shape) {
  OpBuilder &builder = importer.getBuilder();
  Shape own = importer.getShape(operand);
  size_t first = shape.size() - own.size();
  SmallVector<int64_t> kept;
  SmallVector<AffineExpr> indices;
  for (auto [axis, extent] : llvm::enumerate(own)) {
    if (extent.is(1) && !shape[first + axis].is(1))
      continue;
    kept.push_back(int64_t(axis));
    indices.push_back(builder.getAffineDimExpr(first + axis));
  }
  return {reshapeUnitAxes(builder, importer.getLoc(),
                          castToShape(importer, operand, own), kept),
          AffineMap::get(shape.size(), 0, indices, builder.getContext())};
}

FailureOr<Value> kerf::createMap(OpImporter &importer, ValueRange operands,
                                 Type resultType, const Formula &formula,
                                 Broadcasting broadcasting) {
  Shape shape = joinShapes(importer.getTerms(), operands, broadcasting);
  SmallVector<MappedTensor> mapped;
  SmallVector<Type> types;
  for (Value operand : operands) {
    mapped.push_back(mapOperand(
        importer, fitOperand(importer, operand, shape, broadcasting), shape));
    types.push_back(getElementTypeOrSelf(operand));
  }
  if (importer.hasFailed())
    return failure();
  bool applies = true;
  Value result = createElementwise(
      importer.getBuilder(), importer.getLoc(), materialize(importer, shape),
      resultType, mapped,
      [&](ImplicitLocOpBuilder &builder, ValueRange values) -> Value {
        if (Value element = formula(builder, {values, types, resultType}))
          return element;
        applies = false;
        return arith::ConstantOp::create(
            builder, builder.getZeroAttr(getArithType(resultType)));
      });
  if (!applies)
    return importer.unsupported()
           << "Kerf cannot compute it on every element of " << types;
  return result;
}

LogicalResult kerf::addMap(OpImporter &importer, ValueRange operands,
                           const Formula &formula, Broadcasting broadcasting) {
  Type type = getElementTypeOrSelf(importer.getNextResult());
  if (!isNumber(getArithType(type)))
    return importer.unsupported() << "it gives elements of type " << type;
  return importer.addResult(
      createMap(importer, operands, type, formula, broadcasting));
}

FailureOr<SmallVector<Value>> kerf::readNumbers(OpImporter &importer) {
  Operation *op = importer.getOp();
  SmallVector<Value> operands;
  for (unsigned i : llvm::seq(op->getNumOperands())) {
    if (i != 0 && importer.isAbsent(i))
      continue;
    auto operand = importer.readData(i);
    if (failed(operand))
      return failure();
    operands.push_back(*operand);
  }
  for (Value value :
       llvm::concat<Value>(ValueRange(operands), ValueRange(op->getResults())))
    if (Type type = getElementTypeOrSelf(value); !isNumber(type))
      return importer.unsupported() << "it computes with " << type;
  return operands;
}

LogicalResult kerf::importMap(OpImporter &importer, const Formula &formula,
                              Broadcasting broadcasting) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  return failed(operands) ? failure()
                          : addMap(importer, *operands, formula, broadcasting);
}

OpRecord &kerf::addMapOp(OpTable &ops, StringRef name, const Formula &formula,
                         Purpose purpose) {
  return ops.add(name, purpose)
      .asData(kOneOrMore, importMap, formula, Broadcasting::Dynamic)
      .withFormula([formula](ForeignOp &) { return formula; });
}

void kerf::requireSameShape(OpImporter &importer, ValueRange tensors) {
  Shape shape = importer.getShape(tensors.front());
  for (Value tensor : tensors.drop_front()) {
    Shape other = importer.getShape(tensor);
    Term isSame = other.size() == shape.size();
    for (auto [extent, expected] : llvm::zip(other, shape))
      isSame = both(isSame, isEqual(expected, extent));
    importer.require(isSame, Fault::ExtentMismatch,
                     "its operands differ in shape");
  }
}

LogicalResult kerf::importMapOfOneShape(OpImporter &importer,
                                        const Formula &formula) {
  FailureOr<SmallVector<Value>> operands = readNumbers(importer);
  if (failed(operands))
    return failure();
  requireSameShape(importer, *operands);
  return addMap(importer, *operands, formula);
}

FailureOr<Value> kerf::alignWithAxis(OpImporter &importer, Value vector,
                                     size_t axis, Value tensor) {
  Shape own = importer.getShape(vector);
  if (own.empty())
    return vector;
  if (own.size() != 1)
    return importer.unsupported() << "it has an operand of rank " << own.size()
                                  << " along axis " << axis;
  Shape shape = importer.getShape(tensor);
  importer.require(isEqual(own.front(), shape[axis]), Fault::ExtentMismatch,
                   "a vector" + mention(own.front(), " of length ") +
                       " does not fit axis " + Twine(axis) +
                       mention(shape[axis], " of extent "));
  SmallVector<int64_t> resultAxes(shape.size() - axis, kNewAxis);
  resultAxes.front() = 0;
  return reshapeUnitAxes(importer.getBuilder(), importer.getLoc(), vector,
                         resultAxes);
}

OpRecord &kerf::addOperator(OpTable &ops, StringRef name, Operator kind,
                            const Formula &formula, Broadcasting broadcasting) {
  return addMapOp(ops, name, formula)
      .asData(kOneOrMore, importMap, formula, broadcasting)
      .withEvaluation(elementwise(kind, formula))
      .withOperator(kind);
}

OpRecord &kerf::addOperator(OpTable &ops, StringRef name,
                            std::optional<Operator> (*getKind)(ForeignOp &),
                            Broadcasting broadcasting) {
  auto evaluate = [=](ForeignOp &op, Operands operands,
                      ScalarBuilder &scalars) {
    std::optional<Operator> kind = getKind(op);
    return kind ? elementwise(*kind)(op, operands, scalars) : std::nullopt;
  };
  auto readFormula = [=](ForeignOp &op) {
    std::optional<Operator> kind = getKind(op);
    return kind ? getFormula(*kind) : nullptr;
  };
  auto import = [=](OpImporter &importer) -> LogicalResult {
    if (Formula formula = readFormula(importer.getOp()))
      return importMap(importer, formula, broadcasting);
    return importer.unsupported() << "Kerf does not know its kind";
  };
  return ops.add(name)
      .asData(kOneOrMore, import)
      .withEvaluation(evaluate)
      .withFormula(readFormula)
      .withOperator(getKind);
}
