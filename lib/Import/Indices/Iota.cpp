//===- Iota.cpp - Imports ops that count ----------------------------------===//

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Import/Arithmetic/Formulas.h"
#include "Import/Indices/Progression.h"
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
  int64_t step = terms[2].getConstant().value_or(0);
  if (step == 0)
    return importer.unsupported() << "the step of a range is 0, or no constant";
  Term span = step > 0 ? terms[1] - terms[0] : terms[0] - terms[1];
  if (getRecord(range).step == IndexStep::StrictRange)
    importer.require(isLess(-1, span), Fault::InvalidExtent,
                     "the limit of a range lies behind its start");
  return Progression{scalars.front(),
                     {{ceilDiv(max(span, 0), std::abs(step)),
                       APInt(64, step, /*isSigned=*/true)}}};
}

LogicalResult kerf::addIota(OpImporter &importer, const Shape &shape,
                            size_t axis, ScalarBody body) {
  Type type = getElementTypeOrSelf(importer.getNextResult());
  if (!isNumber(type))
    return importer.unsupported() << "it counts with " << type;
  OpBuilder &builder = importer.getBuilder();
  Value init = tensor::EmptyOp::create(builder, importer.getLoc(),
                                       materialize(importer, shape), type);
  auto generic = linalg::GenericOp::create(
      builder, importer.getLoc(), init.getType(), ValueRange(), init,
      builder.getMultiDimIdentityMap(shape.size()),
      SmallVector<utils::IteratorType>(shape.size(),
                                       utils::IteratorType::parallel),
      [&](OpBuilder &inner, Location loc, ValueRange) {
        ImplicitLocOpBuilder scalars(loc, inner);
        Type i64 = scalars.getI64Type();
        Value index = arith::IndexCastOp::create(
            scalars, i64, linalg::IndexOp::create(scalars, axis));
        Value element = getCast(FloatToInteger::Truncate)(
            scalars, {body(scalars, index), i64, type});
        linalg::YieldOp::create(scalars,
                                castScalar(scalars, loc, element, type));
      });
  return importer.addResult(generic.getResult(0));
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
