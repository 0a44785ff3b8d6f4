//===- KerfToLLVM.cpp - From slices to the LLVM dialect -------------------===//

#include "Pipelines/KerfToLLVM.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Conversion/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct OnDemandPass final : PassWrapper<OnDemandPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OnDemandPass)

  OnDemandPass(StringRef prefix, OpPassManager pipeline)
      : prefix(prefix), pipeline(std::move(pipeline)) {}

  StringRef getName() const override { return "OnDemandPass"; }
  StringRef getArgument() const override { return "kerf-on-demand"; }

  void getDependentDialects(DialectRegistry &registry) const override {
    pipeline.getDependentDialects(registry);
  }

  void runOnOperation() override {
    if (!contains(getOperation(), [&](Operation *op) {
          return op->getName().getStringRef().starts_with(prefix);
        }))
      return markAllAnalysesPreserved();
    if (failed(runPipeline(pipeline, getOperation())))
      signalPassFailure();
  }

  std::string prefix;
  OpPassManager pipeline;
};
} // namespace

/// Adds `passes` to `pm`, to be run only if the name of some op begins with
/// `prefix`. An idle conversion still visits and verifies every op, and a large
/// module would spend much of its time on that.
static void addOnDemand(OpPassManager &pm, StringRef prefix,
                        ArrayRef<std::unique_ptr<Pass> (*)()> passes) {
  OpPassManager pipeline(ModuleOp::getOperationName());
  for (auto create : passes)
    pipeline.addPass(create());
  pm.addPass(std::make_unique<OnDemandPass>(prefix, std::move(pipeline)));
}

/// Leaves each public function as one block of windows and upstream ops.
static void addTensorPasses(OpPassManager &pm, const CompileOptions &options) {
  // The windows that Kerf itself makes come with their checks.
  pm.addPass(createGuardCopiesPass());
  ImportPassOptions import;
  import.keepViews = true;
  import.standalone = true;
  pm.addPass(createImportPass(import));
  addOnDemand(pm, "cf.", {createLiftControlFlowToSCFPass});
  pm.addPass(createCheckCompilablePass());
  addOnDemand(pm, func::CallOp::getOperationName(), {createInlineCallsPass});
  pm.addPass(createSymbolDCEPass());
  // Nothing may be canonicalized before its faults are spelled out.
  pm.addPass(createRestructurePass());
  pm.addPass(createDropPromisesPass());
  pm.addPass(createGuardOpsPass());
  pm.addPass(createResolvePass());
  pm.addPass(createHoistChecksPass());
  if (options.simplify)
    pm.addPass(createSimplifyPass());
  if (options.lowering != Lowering::Vector)
    pm.addPass(createElementwiseToLinalgPass());
}

static void addFusePass(OpPassManager &pm, bool explain) {
  FusePassOptions fusion;
  fusion.simplify = false;
  fusion.explain = explain;
  fusion.loneConversions = true;
  fusion.protectStores = false;
  pm.addPass(createFusePass(fusion));
}

void kerf::buildFusionPipeline(OpPassManager &pm) {
  addTensorPasses(pm, CompileOptions());
  addFusePass(pm, /*explain=*/false);
}

static void addLoweringPasses(OpPassManager &pm,
                              const CompileOptions &options) {
  // The vector lowering plans concatenations itself. The others need them
  // decomposed, to write each part straight to its place.
  if (options.lowering == Lowering::Vector) {
    addFusePass(pm, options.explain);
    pm.addPass(createElementwiseToLinalgPass());
  }
  pm.addPass(createDecomposePass());
  if (options.lowering == Lowering::Linalg)
    pm.addPass(createConvertKerfToLinalgPass({/*maxViews=*/16}));
  pm.addPass(createSeparateViewsPass());
  if (options.lowering == Lowering::Affine)
    pm.addPass(createConvertKerfToAffinePass());
}

/// Leaves only the scalar ops that LLVM has. This comes before the copies are
/// lowered, since their code is large and has no use for it.
static void addExpansionPasses(OpPassManager &pm,
                               const CompileOptions &options) {
  addOnDemand(pm, "bufferization.",
              {bufferization::createLowerDeallocationsPass,
               createConvertBufferizationToMemRefPass});
  addOnDemand(pm, "vector.print",
              {[] { return createConvertVectorToSCFPass(); }});
  addOnDemand(pm, "memref.reshape", {memref::createExpandOpsPass});
  addOnDemand(pm, "complex.", {createConvertComplexToStandardPass});
  pm.addPass(createExpandArithmeticPass({options.target}));
}

static LowerCopiesPassOptions getCopyOptions(const CompileOptions &options) {
  LowerCopiesPassOptions copies;
  copies.triple = options.target;
  copies.cpu = options.cpu;
  copies.threads = options.threads;
  copies.streamingThreshold = options.streamingThreshold;
  copies.explain = options.explain;
  copies.checkPlans = options.checkPlans;
  copies.trace = options.tracePlans;
  copies.costs = options.costs;
  copies.standalone = true;
  // The other lowerings leave only the transfers that the input had.
  copies.upstreamCopies = options.lowering == Lowering::Vector;
  return copies;
}

/// Takes ops on buffers down to loads, stores and branches.
static void addLoopPasses(OpPassManager &pm) {
  // The C library gets the functions that LLVM has no intrinsic for.
  addOnDemand(pm, "math.",
              {createConvertMathToLLVMPass, createConvertMathToLibmPass});
  addOnDemand(pm, "linalg.", {createConvertLinalgToLoopsPass});
  OpPassManager &function = pm.nest<func::FuncOp>();
  function.addPass(memref::createExpandStridedMetadataPass());
  function.addPass(createLowerAffinePass());
  pm.addPass(createSplitFunctionsPass());
  pm.addPass(createSCFToControlFlowPass());
}

void kerf::buildKerfToLLVMPipeline(OpPassManager &pm,
                                   const CompileOptions &options,
                                   Manifest *manifest) {
  pm.addPass(createCheckOptionsPass(options));
  addTensorPasses(pm, options);
  pm.addPass(createExportPass(manifest, options.symbolPrefix));
  addLoweringPasses(pm, options);
  pm.addPass(createBufferizePass());
  addExpansionPasses(pm, options);
  pm.addPass(createLowerCopiesPass(getCopyOptions(options)));
  addLoopPasses(pm);
  pm.addPass(createLowerFaultsPass(manifest));
  pm.addPass(createConvertToLLVMPass());
  addOnDemand(pm, UnrealizedConversionCastOp::getOperationName(),
              {createReconcileUnrealizedCastsPass});
  pm.addPass(createFinishLLVMPass({options.target}));
}

void kerf::buildKerfToLLVMPipeline(OpPassManager &pm,
                                   const CompileOptions &options) {
  buildKerfToLLVMPipeline(pm, options, /*manifest=*/nullptr);
}

llvm::cl::ValuesClass kerf::getLoweringValues() {
  return llvm::cl::values(
      clEnumValN(Lowering::Vector, "vector", "Tuned vector code (the default)"),
      clEnumValN(Lowering::Linalg, "linalg", "linalg ops, then plain loops"),
      clEnumValN(Lowering::Affine, "affine", "Affine loops"));
}
