//===- Restructure.cpp - Leaves only plain loops and branches -------------===//

#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Indexed.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Transforms/DialectConversion.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_RESTRUCTUREPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Affine maps are composed as if nothing overflowed, so an access could get
/// another index than its check.
static LogicalResult lowerAffineOps(ModuleOp module) {
  if (!contains(module, [](Operation *op) {
        return isa<affine::AffineDialect>(op->getDialect());
      }))
    return success();
  RewritePatternSet patterns(module.getContext());
  populateAffineToStdConversionPatterns(patterns);
  populateAffineToVectorConversionPatterns(patterns);
  affine::populateAffineExpandIndexOpsPatterns(patterns);
  ConversionTarget target(*module.getContext());
  target.addIllegalDialect<affine::AffineDialect>();
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  return applyPartialConversion(module, target, std::move(patterns));
}

using Case = std::pair<int64_t, Region *>;

static Value compare(ImplicitLocOpBuilder &builder,
                     arith::CmpIPredicate predicate, Value index,
                     int64_t constant) {
  return arith::CmpIOp::create(
      builder, predicate, index,
      arith::ConstantIndexOp::create(builder, constant));
}

/// Fills `body` with a binary search among `cases`, one of which is taken.
static void createSearch(scf::IndexSwitchOp op, ArrayRef<Case> cases,
                         Region &body) {
  if (cases.size() == 1)
    return body.takeBody(*cases.front().second);
  auto builder =
      ImplicitLocOpBuilder::atBlockEnd(op.getLoc(), &body.emplaceBlock());
  size_t middle = cases.size() / 2;
  auto branch =
      scf::IfOp::create(builder, op.getResultTypes(),
                        compare(builder, arith::CmpIPredicate::slt, op.getArg(),
                                cases[middle].first),
                        /*addThenBlock=*/false, /*addElseBlock=*/false);
  scf::YieldOp::create(builder, branch.getResults());
  createSearch(op, cases.take_front(middle), branch.getThenRegion());
  createSearch(op, cases.drop_front(middle), branch.getElseRegion());
}

/// Upstream's lowering looks only at the low 32 bits of the index, and its
/// bufferization may update a result in place although that is an input.
static void replaceWithBranches(scf::IndexSwitchOp op) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  SmallVector<Case> cases;
  Value isListed =
      arith::ConstantOp::create(builder, builder.getBoolAttr(false));
  for (auto [value, region] :
       llvm::zip_equal(op.getCases(), op.getCaseRegions())) {
    cases.emplace_back(value, &region);
    isListed = arith::OrIOp::create(
        builder, isListed,
        compare(builder, arith::CmpIPredicate::eq, op.getArg(), value));
  }
  llvm::sort(cases, llvm::less_first());
  auto branch =
      scf::IfOp::create(builder, op.getResultTypes(), isListed,
                        /*addThenBlock=*/false, /*addElseBlock=*/false);
  if (cases.empty()) {
    IRMapping copies;
    op.getDefaultRegion().cloneInto(&branch.getThenRegion(), copies);
  } else {
    createSearch(op, cases, branch.getThenRegion());
  }
  branch.getElseRegion().takeBody(op.getDefaultRegion());
  IRRewriter(builder).replaceOp(op, branch);
}

namespace {
struct RestructurePass final
    : kerf::impl::RestructurePassBase<RestructurePass> {
  void runOnOperation() override {
    getOperation().walk(replaceWithBranches);
    IRRewriter rewriter(&getContext());
    getOperation().walk(
        [&](Operation *op) { generalizeIndexing(rewriter, op); });
    if (failed(lowerAffineOps(getOperation())))
      signalPassFailure();
  }
};
} // namespace
