//===- KerfToLLVM.cpp - From slices to the LLVM dialect -------------------===//

#include "Pipelines/KerfToLLVM.h"
#include "Pipelines/OnDemand.h"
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

/// Leaves each public function as one block of windows and upstream ops.
static void addTensorPasses(OpPassManager &pm, const CompileOptions &options) {
  // The windows that Kerf itself makes come with their checks.
  pm.addPass(createGuardCopiesPass());
  pm.addPass(createImportPass({/*keepViews=*/true, /*standalone=*/true}));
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
  pm.addPass(
      createFusePass({/*simplify=*/false, explain,
                      /*loneConversions=*/true, /*protectStores=*/false}));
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
static void addExpansionPasses(OpPassManager &pm) {
  addOnDemand(pm, "bufferization.",
              {bufferization::createLowerDeallocationsPass,
               createConvertBufferizationToMemRefPass});
  addOnDemand(pm, "vector.print",
              {[] { return createConvertVectorToSCFPass(); }});
  addOnDemand(pm, "memref.reshape", {memref::createExpandOpsPass});
  addOnDemand(pm, "complex.", {createConvertComplexToStandardPass});
  pm.addPass(createExpandArithmeticPass());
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
  addExpansionPasses(pm);
  // Under the other lowerings, this finds only the transfers of the input.
  pm.addPass(createLowerCopiesPass(
      {options.target, options.cpu, options.threads, options.streamingThreshold,
       options.explain, options.checkPlans, options.tracePlans,
       /*upstreamCopies=*/options.lowering == Lowering::Vector, options.costs,
       /*versions=*/true}));
  addLoopPasses(pm);
  pm.addPass(createLowerFaultsPass(manifest));
  pm.addPass(createConvertToLLVMPass());
  addOnDemand(pm, UnrealizedConversionCastOp::getOperationName(),
              {createReconcileUnrealizedCastsPass});
  pm.addPass(createFinishLLVMPass());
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
