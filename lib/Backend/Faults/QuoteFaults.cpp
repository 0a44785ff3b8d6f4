//===- QuoteFaults.cpp - The numbers of a failing check -------------------===//
//
// A cf.assert has only a fixed message. So in a kernel, each check gets a
// branch before it, which hands the numbers to the host if it is about to fail.
// A slice has its numbers only until it is resolved, so the pass resolves it.
// Other checks show theirs in their comparisons, until those are folded.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/QuoteFaults.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_QUOTEFAULTSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;
using arith::CmpIPredicate;

namespace {
class Quoter {
public:
  explicit Quoter(ModuleOp module) : module(module) {
    function = module.lookupSymbol<LLVM::LLVMFuncOp>(kQuoteFunction);
  }

  void quoteRequirement(cf::AssertOp check, const Requirement &requirement,
                        TermMapping &terms);
  void quoteComparison(cf::AssertOp check);

private:
  LLVM::LLVMFuncOp getFunction();
  void quoteUnless(cf::AssertOp check, Quote quote, Value first, Value second);

  ModuleOp module;
  LLVM::LLVMFuncOp function;
};
} // namespace

LLVM::LLVMFuncOp Quoter::getFunction() {
  if (function)
    return function;
  auto builder = OpBuilder::atBlockBegin(module.getBody());
  Type word = builder.getI64Type();
  function = LLVM::LLVMFuncOp::create(
      builder, module.getLoc(), kQuoteFunction,
      LLVM::LLVMFunctionType::get(builder.getType<LLVM::LLVMVoidType>(),
                                  {word, word, word}));
  function.setPassthroughAttr(builder.getStrArrayAttr({"cold", "nounwind"}));
  return function;
}

void Quoter::quoteUnless(cf::AssertOp check, Quote quote, Value first,
                         Value second) {
  if (!first.getType().isIndex())
    return;
  ImplicitLocOpBuilder builder(check.getLoc(), check);
  auto branch =
      scf::IfOp::create(builder, check.getArg(), /*withElseRegion=*/true);
  builder.setInsertionPointToStart(branch.elseBlock());
  Type word = builder.getI64Type();
  Value operands[] = {arith::ConstantIntOp::create(builder, word, int(quote)),
                      arith::IndexCastOp::create(builder, word, first),
                      arith::IndexCastOp::create(builder, word, second)};
  LLVM::CallOp::create(builder, getFunction(), operands);
}

void Quoter::quoteRequirement(cf::AssertOp check,
                              const Requirement &requirement,
                              TermMapping &terms) {
  OpBuilder builder(check);
  if (requirement.numbers.empty())
    return;
  auto numbers = llvm::map_to_vector(requirement.numbers, [&](const Term &n) {
    return terms.materializeIndex(builder, check.getLoc(), n);
  });
  quoteUnless(check,
              requirement.fault == Fault::IndexOutOfRange
                  ? Quote::IndexAndExtent
                  : Quote::TwoExtents,
              numbers[0], numbers[1]);
}

void Quoter::quoteComparison(cf::AssertOp check) {
  auto compare = check.getArg().getDefiningOp<arith::CmpIOp>();
  if (!compare)
    return;
  if (compare.getPredicate() == CmpIPredicate::eq)
    quoteUnless(check, Quote::TwoExtents, compare.getLhs(), compare.getRhs());
  if (compare.getPredicate() == CmpIPredicate::ult)
    quoteUnless(check, Quote::IndexAndExtent, compare.getLhs(),
                compare.getRhs());
}

bool kerf::isQuote(Operation *op) {
  auto call = dyn_cast<LLVM::CallOp>(op);
  return call && call.getCallee() == kQuoteFunction;
}

bool kerf::isQuoteBranch(Operation *op) {
  auto branch = dyn_cast<scf::IfOp>(op);
  Block *body = branch ? branch.elseBlock() : nullptr;
  Operation *last = body ? body->getTerminator()->getPrevNode() : nullptr;
  return last && isQuote(last);
}

namespace {
struct QuoteFaultsPass final
    : kerf::impl::QuoteFaultsPassBase<QuoteFaultsPass> {
  void runOnOperation() override {
    Quoter quoter(getOperation());
    getOperation().walk([&](cf::AssertOp check) {
      if (getFault(check) == Fault::ExtentMismatch)
        quoter.quoteComparison(check);
    });
    resolveSlices(getOperation(),
                  [&](cf::AssertOp check, const Requirement &requirement,
                      TermMapping &terms) {
                    quoter.quoteRequirement(check, requirement, terms);
                  });
  }
};
} // namespace
