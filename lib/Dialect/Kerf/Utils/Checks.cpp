//===- Checks.cpp - Run-time checks and their faults ----------------------===//

#include "Dialect/Kerf/Utils/Checks.h"

using namespace mlir;
using namespace mlir::kerf;

/// It has no dialect prefix, since it stays on IR that no longer needs Kerf.
static constexpr StringLiteral kFaultAttrName = "fault_code";

void kerf::createCheck(OpBuilder &builder, Location loc, Value holds,
                       Fault fault, const Twine &message) {
  setFault(cf::AssertOp::create(builder, loc, holds, message.str()), fault);
}

void kerf::createCheck(OpBuilder &builder, Location loc, TermMapping &terms,
                       const Term &holds, Fault fault, const Twine &message) {
  if (!holds.is(1))
    createCheck(builder, loc, terms.materializeCondition(builder, loc, holds),
                fault, message);
}

void kerf::setFault(cf::AssertOp check, Fault fault) {
  check->setDiscardableAttr(kFaultAttrName,
                            Builder(check).getI32IntegerAttr(int32_t(fault)));
}

Fault kerf::getFault(cf::AssertOp check) {
  auto code = check->getAttrOfType<IntegerAttr>(kFaultAttrName);
  if (!code || code.getValue().isZero())
    return Fault::AssertionFailed;
  return Fault(
      code.getValue().getLimitedValue(uint64_t(Fault::AssertionFailed)));
}
