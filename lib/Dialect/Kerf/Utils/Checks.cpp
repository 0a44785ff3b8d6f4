//===- Checks.cpp - Run-time checks and their faults ----------------------===//

#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// It has no dialect prefix, since it stays on IR that no longer needs Kerf.
static constexpr StringLiteral kFaultAttrName = "fault_code";

void kerf::createCheck(OpBuilder &builder, Location loc, Value holds,
                       Fault fault, const Twine &message) {
  cf::AssertOp::create(builder, loc, holds, message.str())
      ->setDiscardableAttr(kFaultAttrName,
                           builder.getI32IntegerAttr(int32_t(fault)));
}

/// Returns true if `term` compares two numbers, unlike the `c == 0` that
/// negates a condition.
static bool isEquation(const Term &term) {
  using Kind = Term::Kind;
  return term.getKind() == Kind::Equal &&
         !llvm::is_contained({Kind::And, Kind::Equal, Kind::Less},
                             term.getOperands()[0].getKind());
}

static bool wantsQuotes(Block *block) {
  Operation *parent = block->getParentOp();
  auto module = parent ? parent->getParentOfType<ModuleOp>() : nullptr;
  return module && module->hasAttr(kQuotesAttrName);
}

void kerf::createCheck(OpBuilder &builder, Location loc, TermMapping &terms,
                       Value holds, Fault fault, const Twine &message,
                       const std::optional<Quote> &quote) {
  if (quote && wantsQuotes(builder.getInsertionBlock())) {
    Value first = terms.materializeIndex(builder, loc, quote->first);
    Value second = terms.materializeIndex(builder, loc, quote->second);
    QuoteOp::create(builder, loc, holds, quote->kind, first, second);
  }
  createCheck(builder, loc, holds, fault, message);
}

void kerf::createCheck(OpBuilder &builder, Location loc, TermMapping &terms,
                       const Term &holds, Fault fault, const Twine &message,
                       std::optional<Quote> quote) {
  if (holds.is(1))
    return;
  if (!quote && fault == Fault::ExtentMismatch && isEquation(holds))
    quote = {Quote::TwoExtents, holds.getOperands()[0], holds.getOperands()[1]};
  createCheck(builder, loc, terms,
              terms.materializeCondition(builder, loc, holds), fault, message,
              quote);
}

Value kerf::createLookup(OpBuilder &builder, Location loc, Value table,
                         ValueRange position) {
  auto extract = tensor::ExtractOp::create(builder, loc, table, position);
  extract->setDiscardableAttr(kFaultAttrName, builder.getI32IntegerAttr(int32_t(
                                                  Fault::IndexOutOfRange)));
  return extract;
}

bool kerf::isLookup(Operation *extract) {
  return extract->hasAttr(kFaultAttrName);
}

Fault kerf::getFault(cf::AssertOp check) {
  auto code = check->getAttrOfType<IntegerAttr>(kFaultAttrName);
  if (!code || code.getValue().isZero())
    return Fault::AssertionFailed;
  return Fault(
      code.getValue().getLimitedValue(uint64_t(Fault::AssertionFailed)));
}
