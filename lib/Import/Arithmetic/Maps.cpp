//===- Maps.cpp - Imports elementwise ops on data -------------------------===//

#include "Import/Arithmetic/Maps.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Indices/IndexOps.h"
#include "Import/Movement/Rearrangements.h"
#include "mlir/IR/TypeUtilities.h"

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
static FailureOr<Value> fitOperand(OpImporter &importer, Value operand,
                                   ArrayRef<Term> shape,
                                   Broadcasting broadcasting) {
  Shape own = importer.getTerms().getShape(operand);
  shape = shape.take_back(own.size());
  if (broadcasting == Broadcasting::Dynamic)
    return createStretch(importer, operand, shape);
  for (auto [axis, extent, expected] : llvm::enumerate(own, shape))
    if (!extent.is(1) && failed(importer.require(
                             isEqual(expected, extent), Fault::ExtentMismatch,
                             "its operands differ on axis " + Twine(axis))))
      return failure();
  return operand;
}

/// Drops the axes along which `operand` is broadcast to `shape`.
static MappedTensor mapOperand(OpImporter &importer, Value operand,
                               const Shape &shape) {
  OpBuilder &builder = importer.getBuilder();
  Shape own = importer.getTerms().getShape(operand);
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
    FailureOr<Value> fitted =
        fitOperand(importer, operand, shape, broadcasting);
    if (failed(fitted))
      return failure();
    mapped.push_back(mapOperand(importer, *fitted, shape));
    types.push_back(getElementTypeOrSelf(operand));
  }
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
  if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
    return failure();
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

FrontEnds::Import kerf::mapWith(Formula formula, Broadcasting broadcasting) {
  return importWith(importMap, std::move(formula), broadcasting);
}

LogicalResult kerf::requireSameShape(OpImporter &importer, ValueRange tensors) {
  Shape shape = importer.getTerms().getShape(tensors.front());
  for (Value tensor : tensors.drop_front()) {
    Shape other = importer.getTerms().getShape(tensor);
    Term isSame = other.size() == shape.size();
    for (auto [extent, expected] : llvm::zip(other, shape))
      isSame = both(isSame, isEqual(expected, extent));
    if (failed(importer.require(isSame, Fault::ExtentMismatch,
                                "its operands differ in shape")))
      return failure();
  }
  return success();
}

FrontEnds::Import kerf::mapAlike(Formula formula) {
  return [formula = std::move(formula)](OpImporter &importer) {
    FailureOr<SmallVector<Value>> operands = readNumbers(importer);
    if (failed(operands) || failed(requireSameShape(importer, *operands)))
      return failure();
    return addMap(importer, *operands, formula);
  };
}

FailureOr<Value> kerf::alignWithAxis(OpImporter &importer, Value vector,
                                     size_t axis, Value tensor) {
  Shape own = importer.getTerms().getShape(vector);
  if (own.empty())
    return vector;
  if (own.size() != 1)
    return importer.unsupported() << "it has an operand of rank " << own.size()
                                  << " along axis " << axis;
  Shape shape = importer.getTerms().getShape(tensor);
  if (failed(importer.require(isEqual(own.front(), shape[axis]),
                              Fault::ExtentMismatch,
                              "a vector" + mention(own.front(), " of length ") +
                                  " does not fit axis " + Twine(axis) +
                                  mention(shape[axis], " of extent "))))
    return failure();
  SmallVector<int64_t> resultAxes(shape.size() - axis, kNewAxis);
  resultAxes.front() = 0;
  return reshapeUnitAxes(importer.getBuilder(), importer.getLoc(), vector,
                         resultAxes);
}

void kerf::addOperator(FrontEnds &frontEnds, StringRef name, Operator kind,
                       const Formula &formula, Broadcasting broadcasting) {
  frontEnds.arithmetic[name] = elementwise(kind, formula);
  frontEnds.dataOps[name] = mapWith(formula, broadcasting);
}

void kerf::addOperator(FrontEnds &frontEnds, StringRef name,
                       std::optional<Operator> (*getKind)(ForeignOp &),
                       Broadcasting broadcasting) {
  frontEnds.arithmetic[name] = [=](ForeignOp &op, Operands operands,
                                   ScalarBuilder &scalars) {
    std::optional<Operator> kind = getKind(op);
    return kind ? elementwise(*kind)(op, operands, scalars) : std::nullopt;
  };
  frontEnds.dataOps[name] = [=](OpImporter &importer) -> LogicalResult {
    if (failed(importer.checkArity(OpImporter::kVariadic, 1)))
      return failure();
    if (std::optional<Operator> kind = getKind(importer.getOp()))
      return importMap(importer, getFormula(*kind), broadcasting);
    return importer.unsupported() << "Kerf does not know its kind";
  };
}
