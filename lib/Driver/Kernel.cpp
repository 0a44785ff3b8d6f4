//===- Kernel.cpp - A compiled function in this process -------------------===//

#include "Dialect/Kerf/Utils/Checks.h"
#include "Driver/CodeGen.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FormatVariadic.h"

#include <dlfcn.h>

using namespace mlir;
using namespace mlir::kerf;
using llvm::Error;
using llvm::Expected;

/// Takes the arguments of a C function as an array of 64-bit words.
using EntryPoint = int(const uint64_t *);
using Arguments = SmallVector<uint64_t, 16>;

struct Kernel::Impl {
  Expected<Arguments> pack(ArrayRef<Input> inputs) const;
  Error call(EntryPoint *entry, const Arguments &arguments,
             uint64_t count = 1) const;

  Manifest manifest;
  /// Why the JIT could not link, which it does not tell its caller.
  std::string linkProblem;
  std::unique_ptr<llvm::orc::LLJIT> jit;
  EntryPoint *run = nullptr;
  EntryPoint *getShapes = nullptr;
};

char FaultError::ID;

void FaultError::log(raw_ostream &os) const {
  os << location << (location.empty() ? "" : ": ") << cause;
}

namespace {
struct QuotedNumbers {
  std::string str() const {
    if (kind == Quote::IndexAndExtent)
      return llvm::formatv("the index is {0}, and the extent is {1}", first,
                           second);
    return llvm::formatv("found {0} and {1}", first, second);
  }

  Quote::Kind kind;
  int64_t first, second;
};
} // namespace

/// Where the running call keeps its numbers. Checks run on the calling thread.
static thread_local std::optional<QuotedNumbers> quoted;

static void recordQuote(int64_t kind, int64_t first, int64_t second) {
  quoted = QuotedNumbers{Quote::Kind(kind), first, second};
}

static std::string getEntryName(StringRef symbol) {
  return (symbol + ".entry").str();
}

static void addEntry(llvm::Function &callee) {
  llvm::IRBuilder<> builder(callee.getContext());
  auto *entry = llvm::Function::Create(
      llvm::FunctionType::get(builder.getInt32Ty(), builder.getPtrTy(), false),
      llvm::Function::ExternalLinkage, getEntryName(callee.getName()),
      callee.getParent());
  entry->setDoesNotThrow();
  builder.SetInsertPoint(
      llvm::BasicBlock::Create(callee.getContext(), "", entry));
  SmallVector<llvm::Value *> arguments;
  for (llvm::Argument &parameter : callee.args())
    arguments.push_back(builder.CreateLoad(
        parameter.getType(),
        builder.CreateConstGEP1_64(builder.getInt64Ty(), entry->getArg(0),
                                   parameter.getArgNo())));
  builder.CreateRet(builder.CreateCall(&callee, arguments));
}

void kerf::addKernelEntries(llvm::Module &module, const Signature &signature) {
  addEntry(*module.getFunction(signature.symbol));
  if (!signature.shapesSymbol.empty())
    addEntry(*module.getFunction(signature.shapesSymbol));
}

Expected<Kernel> kerf::loadKernel(StringRef object, Manifest manifest,
                                  bool needsOpenMP) {
  // The runtime's threads outlive a kernel, so it is never unloaded.
  std::string problem;
  if (needsOpenMP && llvm::sys::DynamicLibrary::LoadLibraryPermanently(
                         KERF_OPENMP_RUNTIME, &problem))
    return llvm::createStringError("threads need the OpenMP runtime: " +
                                   problem);

  auto impl = std::make_shared<Kernel::Impl>();
  impl->manifest = std::move(manifest);
  if (Error error = llvm::orc::LLJITBuilder()
                        .setPlatformSetUp(llvm::orc::setUpInactivePlatform)
                        .create()
                        .moveInto(impl->jit))
    return error;
  impl->jit->getExecutionSession().setErrorReporter(
      [self = impl.get()](Error error) {
        self->linkProblem = toString(std::move(error));
      });
  // A host that opens Kerf locally, as Python does, keeps the compiler's helper
  // library out of the process's scope. LLVM's own scope has it.
  impl->jit->getProcessSymbolsJITDylib()->addGenerator(
      std::make_unique<llvm::orc::DynamicLibrarySearchGenerator>(
          llvm::sys::DynamicLibrary(RTLD_DEFAULT),
          impl->jit->getDataLayout().getGlobalPrefix()));
  if (Error error =
          impl->jit->getMainJITDylib().define(llvm::orc::absoluteSymbols(
              {{impl->jit->mangleAndIntern(kQuoteFunction),
                llvm::orc::ExecutorSymbolDef::fromPtr(&recordQuote)}})))
    return error;
  if (Error error = impl->jit->addObjectFile(
          llvm::MemoryBuffer::getMemBufferCopy(object)))
    return error;

  const Signature &signature = impl->manifest.signatures.front();
  for (const auto &[symbol, entry] :
       {std::pair(signature.symbol, &impl->run),
        std::pair(signature.shapesSymbol, &impl->getShapes)}) {
    if (symbol.empty())
      continue;
    auto address = impl->jit->lookup(getEntryName(symbol));
    if (!address)
      return llvm::createStringError(
          "cannot link the kernel: " + impl->linkProblem + "; " +
          toString(address.takeError()));
    *entry = address->toPtr<EntryPoint>();
  }
  return Kernel(std::move(impl));
}

const Signature &Kernel::getSignature() const {
  return impl->manifest.signatures.front();
}

static Error checkCount(const char *what, size_t expected, size_t found) {
  if (expected == found)
    return Error::success();
  return llvm::createStringError(llvm::formatv(
      "expected {0} {1}(s), but found {2}", expected, what, found));
}

/// Returns true if `given` are the numbers of a type, or may be left out.
static bool fits(ArrayRef<int64_t> given, ArrayRef<int64_t> declared) {
  if (given.empty())
    return !llvm::is_contained(declared, kDynamicExtent);
  return llvm::all_of_zip(given, declared, [](int64_t actual, int64_t wanted) {
    return wanted == kDynamicExtent || actual == wanted;
  });
}

static bool stridesFit(ArrayRef<int64_t> given, ArrayRef<int64_t> shape,
                       const BufferInfo &info) {
  if (given.empty())
    return fits(given, info.strides);
  SmallVector<int64_t> wanted(shape.size());
  uint64_t dense = 1;
  for (size_t axis : llvm::reverse(llvm::seq(shape.size()))) {
    wanted[axis] = info.strides.empty() ? int64_t(dense) : info.strides[axis];
    dense *= uint64_t(shape[axis]);
    // A stride that is never taken can be anything, as in NumPy.
    if (shape[axis] == 1 || llvm::is_contained(shape, 0))
      wanted[axis] = kDynamicExtent;
  }
  return fits(given, wanted);
}

static void appendDynamic(Arguments &arguments, ArrayRef<int64_t> given,
                          ArrayRef<int64_t> declared) {
  for (auto [actual, wanted] : llvm::zip(given, declared))
    if (wanted == kDynamicExtent)
      arguments.push_back(actual);
}

Expected<Arguments> Kernel::Impl::pack(ArrayRef<Input> inputs) const {
  const Signature &signature = manifest.signatures.front();
  if (Error error = checkCount("input", signature.inputs.size(), inputs.size()))
    return error;
  Arguments arguments;
  for (auto [i, input, info] : llvm::enumerate(inputs, signature.inputs)) {
    const std::vector<int64_t> &shape =
        input.shape.empty() && info.isStatic() ? info.shape : input.shape;
    if (!fits(input.shape, info.shape) ||
        !stridesFit(input.strides, shape, info))
      return llvm::createStringError(llvm::formatv(
          "expected {0} for input {1}, but found {2}", info.str(), i,
          BufferInfo{info.element, shape, info.isMemRef, input.strides}.str()));
    arguments.push_back(reinterpret_cast<uintptr_t>(input.data));
    appendDynamic(arguments, input.shape, info.shape);
    appendDynamic(arguments, input.strides, info.strides);
  }
  return arguments;
}

Error Kernel::Impl::call(EntryPoint *entry, const Arguments &arguments,
                         uint64_t count) const {
  quoted.reset();
  int status = 0;
  for (; count != 0 && status == 0; --count)
    status = entry(arguments.data());
  if (status == 0)
    return Error::success();
  auto fault =
      Fault(status & llvm::maskTrailingOnes<unsigned>(Manifest::kSiteShift));
  size_t site = status >> Manifest::kSiteShift;
  if (site == 0)
    return llvm::make_error<FaultError>(fault, std::string(describe(fault)),
                                        "");
  const auto &[message, location] = manifest.faultSites[site - 1];
  return llvm::make_error<FaultError>(
      fault, quoted ? message + ": " + quoted->str() : message, location);
}

Expected<std::vector<std::vector<int64_t>>>
Kernel::getResultShapes(ArrayRef<Input> inputs) const {
  Expected<Arguments> arguments = impl->pack(inputs);
  if (!arguments)
    return arguments.takeError();
  std::vector<std::vector<int64_t>> shapes;
  for (const BufferInfo &result : getSignature().results)
    shapes.push_back(result.shape);
  if (!impl->getShapes)
    return shapes;
  for (std::vector<int64_t> &shape : shapes)
    arguments->push_back(reinterpret_cast<uintptr_t>(shape.data()));
  if (Error error = impl->call(impl->getShapes, *arguments))
    return error;
  return shapes;
}

Error Kernel::run(ArrayRef<Input> inputs, ArrayRef<void *> results) const {
  return repeat(inputs, results, /*count=*/1);
}

Error Kernel::repeat(ArrayRef<Input> inputs, ArrayRef<void *> results,
                     uint64_t count) const {
  Expected<Arguments> arguments = impl->pack(inputs);
  if (!arguments)
    return arguments.takeError();
  if (Error error =
          checkCount("result", getSignature().results.size(), results.size()))
    return error;
  for (void *result : results)
    arguments->push_back(reinterpret_cast<uintptr_t>(result));
  return impl->call(impl->run, *arguments, count);
}
