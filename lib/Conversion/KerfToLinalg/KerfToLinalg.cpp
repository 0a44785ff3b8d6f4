//===- KerfToLinalg.cpp - Slices as linalg ops ----------------------------===//

#include "Dialect/Kerf/Utils/Indexed.h"
#include "Dialect/Kerf/Utils/Linalg.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CONVERTKERFTOLINALGPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct ConvertKerfToLinalgPass final
    : kerf::impl::ConvertKerfToLinalgPassBase<ConvertKerfToLinalgPass> {
  using Base::Base;

  void runOnOperation() override {
    resolveSlices(getOperation());
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](BroadcastOp op) { lowerToLinalg(rewriter, op); });
    getOperation()->walk([&](ScatterOp op) { lowerToLoops(rewriter, op); });
    getOperation()->walk([&](WindowOp op) {
      lowerToLinalg(rewriter, op,
                    /*mayView=*/maxViews == 0 ||
                        !op.getInput().hasNUsesOrMore(maxViews + 1));
    });
  }
};
} // namespace
