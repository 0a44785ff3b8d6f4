//===- Import.cpp - The pass that imports the front ends' ops -------------===//
//
// In a host compiler, only slices and the glue between them are imported, and
// the host lowers the rest. If Kerf compiles the whole program, which is called
// standalone, calls are inlined first, and all that Kerf knows is imported.
//
//===----------------------------------------------------------------------===//

#include "Import/ModuleImporter.h"
#include "kerf/Conversion/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_IMPORTPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct ImportPass final : kerf::impl::ImportPassBase<ImportPass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    Base::getDependentDialects(registry);
    if (standalone)
      registry.insert<linalg::LinalgDialect, math::MathDialect>();
  }

  void runOnOperation() override {
    ModuleOp module = getOperation();
    if (standalone) {
      for (const auto &dialect : OpTable::get().dialects)
        if (dialect.second.prepare)
          dialect.second.prepare(module);
      if (failed(inlineCalls(module)))
        return signalPassFailure();
      // The checks of a slice would keep an unknown op before it alive.
      eraseDeadOps(module, [](Operation *op) {
        const OpRecord &record = getRecord(op);
        return isForeign(op) && !record.import && !record.readValue;
      });
    }
    if (failed(ModuleImporter(module, {standalone, keepViews}).run()))
      return signalPassFailure();
    if (standalone)
      eraseDeadOps(module, isForeign);
  }
};
} // namespace
