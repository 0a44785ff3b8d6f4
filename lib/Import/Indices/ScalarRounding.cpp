//===- ScalarRounding.cpp - Rounds floats on the way to an index ----------===//
//
// Such as in `floor(n * 0.875)`. Only arith ops are used, so that no index
// needs the C library.
//
//===----------------------------------------------------------------------===//

#include "Import/Indices/Scalar.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;
using Predicate = arith::CmpFPredicate;

namespace {
class FloatBuilder {
public:
  FloatBuilder(OpBuilder &builder, Location loc, FloatType type)
      : builder(builder), loc(loc), type(type) {}

  template <typename OpT, typename... Args>
  Value create(Args... args) {
    return builder.createOrFold<OpT>(loc, args...);
  }

  Value getConstant(double value) {
    return arith::ConstantOp::create(builder, loc,
                                     builder.getFloatAttr(type, value));
  }

  Value compare(Predicate predicate, Value lhs, double rhs) {
    return create<arith::CmpFOp>(predicate, lhs, getConstant(rhs));
  }

  /// Adding a float that is too large to have a fraction rounds it away.
  Value roundToEven(Value x) {
    double large = std::ldexp(1, int(type.getFPMantissaWidth()) - 1);
    Value isNegative = compare(Predicate::OLT, x, 0);
    Value below = getConstant(-large);
    Value bias = create<arith::SelectOp>(isNegative, below, getConstant(large));
    Value rounded = create<arith::SubFOp>(create<arith::AddFOp>(x, bias), bias);
    Value ratio = create<arith::DivFOp>(x, bias);
    return create<arith::SelectOp>(compare(Predicate::OLT, ratio, 1), rounded,
                                   x);
  }

  /// Rounds towards the side that `direction`, 1 or -1, names.
  Value roundTowards(Value x, double direction) {
    Value nearest = roundToEven(x);
    Value fallsShort = create<arith::CmpFOp>(
        direction > 0 ? Predicate::OLT : Predicate::OGT, nearest, x);
    Value next = create<arith::AddFOp>(nearest, getConstant(direction));
    return create<arith::SelectOp>(fallsShort, next, nearest);
  }

private:
  OpBuilder &builder;
  Location loc;
  FloatType type;
};
} // namespace

Scalar ScalarBuilder::round(Operator op, const Scalar &real, FloatType type) {
  FloatBuilder floats(builder, loc, type);
  Value x = toValue(real, type);
  Scalar rounded =
      fromValue(op == Operator::RoundToEven
                    ? floats.roundToEven(x)
                    : floats.roundTowards(x, op == Operator::Ceil ? 1 : -1));
  // A result of 0 has lost its sign.
  Scalar sign = bitAnd(real, APInt::getSignMask(real.getWidth()));
  return applyToIntegers(Operator::Or, {rounded, sign}, type, type);
}
