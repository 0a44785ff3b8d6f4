//===- Resolve.cpp - Slices become windows, and updates insertions --------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_RESOLVEPASS
#include "kerf/Dialect/Kerf/Transforms/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Creates the checks of `resolution` before `op`.
static void createChecks(OpBuilder &builder, Operation *op,
                         const Resolution &resolution, TermMapping &terms) {
  builder.setInsertionPoint(op);
  for (const Requirement &requirement : resolution.requirements) {
    bool isOfValue =
        isa<UpdateOp>(op) && requirement.fault == Fault::ExtentMismatch;
    std::optional<Quote> quote;
    if (!requirement.numbers.empty())
      quote = {requirement.fault == Fault::IndexOutOfRange
                   ? Quote::IndexAndExtent
                   : Quote::TwoExtents,
               requirement.numbers[0], requirement.numbers[1]};
    createCheck(builder, op->getLoc(), terms, requirement.holds,
                requirement.fault,
                requirement.getMessage() +
                    (isOfValue ? " of an update's slice and its value" : ""),
                quote);
  }
}

static void resolveUpdate(RewriterBase &rewriter, UpdateOp op) {
  TermMapping terms;
  Resolution resolution = op.resolve(terms);
  createChecks(rewriter, op, resolution, terms);
  // Behind a check that always fails, an insertion might not verify.
  auto fails = [](const Requirement &requirement) {
    return requirement.holds.is(0);
  };
  if (llvm::any_of(resolution.requirements, fails))
    return rewriter.replaceOp(op, op.getInput());
  rewriter.replaceOp(op,
                     createInsertion(rewriter, op.getLoc(), op.getInput(),
                                     op.getValue(), resolution.window, terms));
}

void kerf::resolveSlices(Operation *root) {
  IRRewriter rewriter(root->getContext());
  root->walk([&](Operation *op) {
    if (auto update = dyn_cast<UpdateOp>(op))
      return resolveUpdate(rewriter, update);
    auto slice = dyn_cast<SliceOpInterface>(op);
    if (!slice || isa<WindowOp>(op))
      return;
    TermMapping terms;
    Resolution resolution = resolveSlice(slice, terms);
    createChecks(rewriter, op, resolution, terms);
    replaceWithWindow(rewriter, slice, slice.getInput(), resolution.window,
                      terms);
  });
}

namespace {
struct ResolvePass final : kerf::impl::ResolvePassBase<ResolvePass> {
  void runOnOperation() override { resolveSlices(getOperation()); }
};
} // namespace
