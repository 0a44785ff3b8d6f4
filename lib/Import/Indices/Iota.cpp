//===- Iota.cpp - Imports ops that count ----------------------------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Indices/Progression.h"
#include "Import/Movement/Table.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::kerf;

FailureOr<Progression> kerf::readRange(OpImporter &importer, Operation *range) {
  // Within this, no difference overflows.
  constexpr int64_t kLimit = int64_t(1) << 61;
  Type type = getElementTypeOrSelf(range->getResult(0));
  if (range->getNumOperands() != 3 || !type.isSignlessInteger())
    return importer.unsupported() << "it counts with " << type;
  if (auto ranked = dyn_cast<RankedTensorType>(range->getResult(0).getType());
      ranked && ranked.getRank() != 1)
    return importer.unsupported() << "a range is of type " << ranked;
  SmallVector<Scalar> scalars;
  SmallVector<Term> terms;
  for (Value operand : range->getOperands()) {
    auto list = importer.readIndexTensor(operand, "a range");
    if (failed(list))
      return failure();
    if ((*list)->elements.size() != 1 || getElementTypeOrSelf(operand) != type)
      return importer.unsupported()
             << "a range needs three scalars of " << type;
    Term term =
        importer.getTerm(scalars.emplace_back((*list)->elements.front()), type);
    terms.push_back(clamp(term, -kLimit, kLimit));
    importer.require(isEqual(terms.back(), term), Fault::InvalidExtent,
                     "a range is too long");
  }
  const Term &step = terms[2];
  importer.require(negate(isEqual(step, 0)), Fault::ZeroStep,
                   "the step of a range is 0");
  Term span = select(isLess(0, step), terms[1] - terms[0], terms[0] - terms[1]);
  if (getRecord(range).step == IndexStep::StrictRange)
    importer.require(isLess(-1, span), Fault::InvalidExtent,
                     "the limit of a range lies behind its start");
  if (importer.hasFailed())
    return failure();
  OpBuilder &builder = importer.getBuilder();
  return Progression{scalars.front(),
                     {{ceilDiv(max(span, 0), max(max(step, 0 - step), 1)),
                       ScalarBuilder(builder, importer.getLoc())
                           .apply(Operator::Convert, scalars.back(), type,
                                  builder.getI64Type())}}};
}

LogicalResult kerf::addIota(OpImporter &importer, const Shape &shape,
                            size_t axis, ScalarBody body) {
  Type type = getElementTypeOrSelf(importer.getNextResult());
  if (!isNumber(type))
    return importer.unsupported() << "it counts with " << type;
  return importer.addResult(
      createGeneric(importer, shape, type, {},
                    [&](ImplicitLocOpBuilder &scalars, ValueRange) {
                      Type i64 = scalars.getI64Type();
                      Value index = arith::IndexCastOp::create(
                          scalars, i64, linalg::IndexOp::create(scalars, axis));
                      return getCast(FloatToInteger::Truncate)(
                          scalars, {body(scalars, index), i64, type});
                    }));
}

LogicalResult kerf::importRange(OpImporter &importer) {
  if (importer.getEvaluator().isComputed(importer.getNextResult()))
    return failure();
  FailureOr<Progression> range = readRange(importer, importer.getOp());
  if (failed(range))
    return failure();
  const Progression::Axis &axis = range->axes.front();
  return addIota(
      importer, {axis.count}, 0,
      [&](ImplicitLocOpBuilder &builder, ValueRange index) {
        ScalarBuilder scalars(builder, builder.getLoc());
        Type i64 = builder.getI64Type();
        Scalar start =
            scalars.apply(Operator::Convert, range->start,
                          builder.getIntegerType(range->start.getWidth()), i64);
        Scalar offset = scalars.apply(Operator::Multiply,
                                      {index.front(), axis.step}, i64, i64);
        return scalars.toValue(
            scalars.apply(Operator::Add, {offset, start}, i64, i64), i64);
      });
}
