//===- Sizes.cpp - Sizes that are checked for overflow --------------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::kerf;

Value kerf::createCheckedSize(OpBuilder &builder, Location loc,
                              ArrayRef<OpFoldResult> extents, int64_t unit) {
  // A constant that does not fit is left for the check to find.
  SmallVector<Value> values;
  for (OpFoldResult extent : extents) {
    int64_t constant = getConstantIntValue(extent).value_or(-1);
    if (auto product = llvm::checkedMul(unit, constant);
        product && constant >= 0)
      unit = *product;
    else
      values.push_back(getValueOrCreateConstantIndexOp(builder, loc, extent));
  }
  if (values.empty())
    return arith::ConstantIndexOp::create(builder, loc, unit);

  // The sign bit of `signs`, and any bit of `carries`, tells of a bad size.
  Value size = arith::ConstantIntOp::create(builder, loc, unit, 64);
  Value zero = arith::ConstantIntOp::create(builder, loc, 0, 64);
  Value signs = zero;
  Value carries = zero;
  auto include = [&](Value &bits, Value more) {
    bits = builder.createOrFold<arith::OrIOp>(loc, bits, more);
  };
  for (Value value : values) {
    Value extent =
        arith::IndexCastOp::create(builder, loc, builder.getI64Type(), value);
    auto product = arith::MulUIExtendedOp::create(builder, loc, size, extent);
    size = product.getLow();
    include(signs, extent);
    include(signs, size);
    include(carries, product.getHigh());
  }
  Value isPositive = arith::CmpIOp::create(
      builder, loc, arith::CmpIPredicate::sge, signs, zero);
  Value fits = arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq,
                                     carries, zero);
  createCheck(builder, loc,
              arith::AndIOp::create(builder, loc, isPositive, fits),
              Fault::InvalidExtent, StringRef(describe(Fault::InvalidExtent)));
  return arith::IndexCastOp::create(builder, loc, builder.getIndexType(), size);
}
