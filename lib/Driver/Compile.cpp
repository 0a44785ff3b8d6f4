//===- Compile.cpp - Compiles modules to native code ----------------------===//

#include "kerf/Driver/Compile.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Driver/Instrumented.h"
#include "Pipelines/KerfToLLVM.h"
#include "Target/Machine.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/OpenMP/OpenMPToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"

using namespace mlir;
using namespace mlir::kerf;

/// Reports an error that is about no place in the IR.
template <typename T>
static FailureOr<T> report(MLIRContext *context, llvm::Expected<T> value) {
  if (value)
    return std::move(*value);
  return emitError(UnknownLoc::get(context), toString(value.takeError()));
}

static SmallVector<func::FuncOp> getPublicFunctions(ModuleOp module) {
  return llvm::filter_to_vector(module.getOps<func::FuncOp>(),
                                [](func::FuncOp f) { return f.isPublic(); });
}

/// LLVM ends the process if it meets such a value on another CPU.
static bool computesWithF80(const llvm::Module &code) {
  return llvm::any_of(code, [](const llvm::Function &function) {
    return llvm::any_of(llvm::instructions(function), [](const auto &op) {
      return op.getType()->getScalarType()->isX86_FP80Ty();
    });
  });
}

/// The C ABI keeps a number in the low bits of the next power of two of bytes.
/// Returns the type of an element that LLVM would lay out otherwise, if any.
static llvm::Type *findMisplacedElement(const llvm::Module &code) {
  const llvm::DataLayout &layout = code.getDataLayout();
  for (const llvm::Function &function : code) {
    for (const llvm::Instruction &op : llvm::instructions(function)) {
      const auto *address = dyn_cast<llvm::GetElementPtrInst>(&op);
      llvm::Type *type =
          address ? address->getSourceElementType() : op.getAccessType();
      if (!type || !(type->isIntegerTy() || type->isFloatingPointTy()))
        continue;
      uint64_t bytes = layout.getTypeStoreSize(type);
      if (layout.getTypeAllocSize(type) != llvm::bit_ceil(bytes) ||
          (layout.isBigEndian() && !llvm::has_single_bit(bytes)))
        return type;
    }
  }
  return nullptr;
}

namespace {
/// Without a handler, LLVM prints its diagnostics.
struct ErrorForwarder final : llvm::DiagnosticHandler {
  explicit ErrorForwarder(MLIRContext *context) : context(context) {}

  bool handleDiagnostics(const llvm::DiagnosticInfo &info) override {
    if (info.getSeverity() != llvm::DS_Error)
      return true;
    std::string message;
    llvm::raw_string_ostream os(message);
    llvm::DiagnosticPrinterRawOStream printer(os);
    info.print(printer);
    emitError(UnknownLoc::get(context), message);
    return true;
  }

  MLIRContext *context;
};

struct Compilation {
  /// Consumes `module`.
  LogicalResult run(ModuleOp module, const CompileOptions &options,
                    Instruments &instruments);

  FileKind kind = FileKind::Object;
  Manifest manifest;
  std::string object;
  bool usesOpenMP = false;
};
} // namespace

LogicalResult Compilation::run(ModuleOp module, const CompileOptions &options,
                               Instruments &instruments) {
  MLIRContext *context = module.getContext();
  auto machine =
      report(context, createTargetMachine(options.target, options.cpu));
  if (failed(machine) || failed(verify(module)))
    return failure();

  // Upstream aborts if a pass misses an interface model that was promised.
  DialectRegistry registry;
  kerf::registerAllDialects(registry);
  context->appendDialectRegistry(registry);

  module->removeAttr(kQuotesAttrName);
  if (manifest.isForKernel)
    module->setAttr(kQuotesAttrName, UnitAttr::get(context));
  PassManager pm(context);
  buildKerfToLLVMPipeline(pm, options, &manifest);
  pm.enableTiming(instruments.timing);
  if ((instruments.attach && failed(instruments.attach(pm))) ||
      failed(pm.run(module)))
    return failure();

  TimingScope stage = instruments.timing.nest("Translation to LLVM IR");
  module->setAttr(
      LLVM::LLVMDialect::getDataLayoutAttrName(),
      StringAttr::get(
          context, (*machine)->createDataLayout().getStringRepresentation()));
  module->setAttr(
      LLVM::LLVMDialect::getTargetTripleAttrName(),
      StringAttr::get(context, (*machine)->getTargetTriple().str()));
  registerBuiltinDialectTranslation(*context);
  registerLLVMDialectTranslation(*context);
  registerOpenMPDialectTranslation(*context);
  llvm::LLVMContext llvmContext;
  llvmContext.setDiscardValueNames(true);
  llvmContext.setDiagnosticHandler(std::make_unique<ErrorForwarder>(context));
  std::unique_ptr<llvm::Module> code =
      translateModuleToLLVMIR(module, llvmContext, "kerf");
  if (!code || (instruments.inspect && failed(instruments.inspect(*code))))
    return failure();
  if (!(*machine)->getTargetTriple().isX86() && computesWithF80(*code))
    return emitError(module.getLoc(), "only x86 can compute with f80");
  if (llvm::Type *type =
          hasTuning(options.target) ? nullptr : findMisplacedElement(*code))
    return emitError(module.getLoc())
           << "cannot compile elements of "
           << type->getPrimitiveSizeInBits().getFixedValue() << " bits for "
           << options.target
           << ", which lays them out otherwise than the C ABI";
  // Freeing the ops first makes LLVM's allocations, and so LLVM, much faster.
  module.getBody()->clear();
  usesOpenMP = code->getFunction("__kmpc_fork_call");
  stage.stop();
  stage = instruments.timing.nest("LLVM's optimizer");
  optimize(*code, **machine);
  stage.stop();
  stage = instruments.timing.nest("LLVM's code generator");
  if (manifest.isForKernel)
    addKernelEntries(*code, manifest.signatures.front());
  FailureOr<std::string> bytes =
      report(context, emitFile(*code, **machine, kind));
  if (failed(bytes) || llvmContext.getDiagHandlerPtr()->HasErrors)
    return failure();
  object = std::move(*bytes);
  return success();
}

FailureOr<ObjectFile> kerf::compileToObject(ModuleOp module,
                                            const CompileOptions &options) {
  Instruments none;
  return compileToFile(module, FileKind::Object, options, none);
}

FailureOr<ObjectFile> kerf::compileToFile(ModuleOp module, FileKind kind,
                                          const CompileOptions &options,
                                          Instruments &instruments) {
  if (getPublicFunctions(module).empty())
    return emitError(module.getLoc(),
                     "expected a public function, but found none");
  OwningOpRef<ModuleOp> copy = module.clone();
  Compilation compilation;
  compilation.kind = kind;
  if (failed(compilation.run(*copy, options, instruments)))
    return failure();
  return ObjectFile{std::move(compilation.object),
                    std::move(compilation.manifest.signatures)};
}

FailureOr<func::FuncOp> kerf::findPublicFunction(ModuleOp module,
                                                 StringRef name) {
  SmallVector<func::FuncOp> functions = getPublicFunctions(module);
  if (functions.empty())
    return emitError(module.getLoc(),
                     "expected a public function, but found none");
  auto isSelected = [&](func::FuncOp function) {
    return name.empty() ? functions.size() == 1 : function.getName() == name;
  };
  if (llvm::none_of(functions, isSelected)) {
    InFlightDiagnostic error = emitError(module.getLoc());
    if (name.empty())
      error << "name the function to run";
    else
      error << "there is no public function '" << name << "'";
    return error << "; expected one of: "
                 << llvm::join(llvm::map_range(
                                   functions,
                                   [](func::FuncOp f) { return f.getName(); }),
                               ", ");
  }
  return *llvm::find_if(functions, isSelected);
}

/// Makes all functions private but the one that `name` selects.
static LogicalResult selectFunction(ModuleOp module, StringRef name) {
  FailureOr<func::FuncOp> selected = findPublicFunction(module, name);
  if (failed(selected))
    return failure();
  for (func::FuncOp function : getPublicFunctions(module))
    if (function != *selected)
      function.setPrivate();
  return success();
}

FailureOr<Kernel> kerf::compileToKernel(ModuleOp module, StringRef function,
                                        const CompileOptions &options) {
  CompileOptions local = options;
  if (local.cpu.empty())
    local.cpu = "native";
  Instruments none;
  return compileToKernel(module, function, local, none);
}

FailureOr<Kernel> kerf::compileQuietly(ModuleOp module, StringRef function,
                                       CompileOptions options,
                                       Inspector inspect) {
  options.explain = options.checkPlans = options.tracePlans = false;
  ScopedDiagnosticHandler filter(module.getContext(), [](Diagnostic &message) {
    return success(message.getSeverity() != DiagnosticSeverity::Error);
  });
  Instruments instruments;
  instruments.inspect = inspect;
  return compileToKernel(module, function, options, instruments);
}

FailureOr<Kernel> kerf::compileToKernel(ModuleOp module, StringRef function,
                                        const CompileOptions &options,
                                        Instruments &instruments) {
  if (!options.target.empty())
    return emitError(UnknownLoc::get(module.getContext()))
           << "a kernel runs in this process, so it cannot target '"
           << options.target << "'";
  if (llvm::Error error = checkRunsHere(options.target, options.cpu))
    return emitError(UnknownLoc::get(module.getContext()),
                     toString(std::move(error)));
  OwningOpRef<ModuleOp> copy = module.clone();
  Compilation compilation;
  compilation.manifest.isForKernel = true;
  if (failed(selectFunction(*copy, function)) ||
      failed(compilation.run(*copy, options, instruments)))
    return failure();
  return report(module.getContext(),
                loadKernel(compilation.object, std::move(compilation.manifest),
                           compilation.usesOpenMP));
}
