//===- CodeGen.cpp - From LLVM IR to machine code -------------------------===//

#include "Driver/CodeGen.h"
#include "Target/Machine.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Transforms/IPO/AlwaysInliner.h"

using namespace llvm;

/// Tidies the address arithmetic and the loops of a sweep.
static constexpr StringLiteral kTunedPipeline =
    "instsimplify,early-cse,simplifycfg,loop-mssa(loop-rotate,licm),"
    "loop(indvars),simplifycfg";

/// Removes the descriptors of memrefs, in linear time.
static constexpr StringLiteral kCleanupPipeline =
    "instsimplify,early-cse,simplifycfg";

void mlir::kerf::optimize(Module &module, TargetMachine &machine) {
  bool skipsTuned = false;
  PassInstrumentationCallbacks callbacks;
  callbacks.registerShouldRunOptionalPassCallback(
      [&](StringRef, const Any &unit) {
        const auto *const *function = any_cast<const Function *>(&unit);
        const auto *const *loop = any_cast<const Loop *>(&unit);
        if (!skipsTuned || (!function && !loop))
          return true;
        const Function *parent =
            function ? *function : (*loop)->getHeader()->getParent();
        return !parent->hasFnAttribute(kTunedAttribute) &&
               !parent->hasFnAttribute(kSplitAttribute);
      });

  PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;
  PassBuilder builder(&machine, tuning, std::nullopt, &callbacks);
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  llvm::ModuleAnalysisManager modules;
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);

  // The default pipeline would first optimize these on their own.
  modules.invalidate(module, AlwaysInlinerPass().run(module, modules));

  FunctionPassManager cleanup;
  cantFail(builder.parsePassPipeline(cleanup, kCleanupPipeline));
  auto split = filter_to_vector(make_pointer_range(module), [](Function *f) {
    return f->hasFnAttribute(kSplitAttribute);
  });
  for (Function *function : split) {
    cleanup.run(*function, functions);
    // No analysis may outlive its function.
    functions.clear();
    shareCallees(*function);
  }
  if (!split.empty())
    modules.clear();

  FunctionPassManager tidy;
  cantFail(builder.parsePassPipeline(tidy, kTunedPipeline));
  for (Function &function : module)
    if (function.hasFnAttribute(kTunedAttribute))
      tidy.run(function, functions);

  skipsTuned = true;
  builder.buildPerModuleDefaultPipeline(OptimizationLevel::O3)
      .run(module, modules);

  for (Function &function : module)
    if (!function.isDeclaration())
      shieldShuffles(function, functions.getResult<TargetIRAnalysis>(function));
}

/// Names the CPU on each function, for whichever tool compiles the text.
static std::string printIR(Module &module, const TargetMachine &machine) {
  for (Function &function : module) {
    if (function.isDeclaration() || function.hasFnAttribute("target-cpu"))
      continue;
    function.addFnAttr("target-cpu", machine.getTargetCPU());
    function.addFnAttr("target-features", machine.getTargetFeatureString());
  }
  return to_string(module);
}

Expected<std::string>
mlir::kerf::emitFile(Module &module, TargetMachine &machine, FileKind kind) {
  if (kind == FileKind::LLVMIR)
    return printIR(module, machine);
  SmallString<0> bytes;
  raw_svector_ostream os(bytes);
  {
    // The last of the assembly is flushed when the passes are destroyed.
    legacy::PassManager passes;
    if (machine.addPassesToEmitFile(passes, os, nullptr,
                                    kind == FileKind::Object
                                        ? CodeGenFileType::ObjectFile
                                        : CodeGenFileType::AssemblyFile))
      return createStringError("LLVM cannot write such files for " +
                               machine.getTargetTriple().str());
    passes.run(module);
  }
  return std::string(bytes);
}
