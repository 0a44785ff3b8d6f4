//===- Standalone.cpp - Kernels without a context -------------------------===//

#include "kerf/Driver/Standalone.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "kerf/Driver/Compile.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::kerf;
using llvm::Expected;

static void print(raw_ostream &os, const Diagnostic &diagnostic) {
  if (auto loc = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>())
    os << loc.getFilename().getValue() << ':' << loc.getLine() << ':'
       << loc.getColumn() << ": ";
  if (diagnostic.getSeverity() == DiagnosticSeverity::Note)
    os << "note: ";
  else if (diagnostic.getSeverity() == DiagnosticSeverity::Remark)
    os << "remark: ";
  else if (diagnostic.getSeverity() == DiagnosticSeverity::Warning)
    os << "warning: ";
  os << diagnostic << '\n';
  for (const Diagnostic &note : diagnostic.getNotes())
    print(os, note);
}

/// Compiles the module that `create` makes in a new context, and turns that
/// context's errors into a value.
static Expected<Kernel>
compileInNewContext(function_ref<OwningOpRef<ModuleOp>(MLIRContext &)> create,
                    StringRef function, const CompileOptions &options,
                    raw_ostream *log) {
  DialectRegistry registry;
  kerf::registerAllDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.printOpOnDiagnostic(false);

  std::string errors;
  llvm::raw_string_ostream errorStream(errors);
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() == DiagnosticSeverity::Error)
      print(errorStream, diagnostic);
    else if (log)
      print(*log, diagnostic);
  });
  if (OwningOpRef<ModuleOp> module = create(context))
    if (FailureOr<Kernel> kernel = compileToKernel(*module, function, options);
        succeeded(kernel))
      return std::move(*kernel);
  return llvm::createStringError(StringRef(errors).rtrim());
}

Expected<std::vector<int64_t>>
kerf::inferResultShape(const Descriptor &descriptor, ArrayRef<int64_t> shape) {
  Shape terms;
  for (auto [axis, extent] : llvm::enumerate(shape)) {
    if (extent < 0 && extent != kDynamicExtent)
      return llvm::createStringError(
          llvm::formatv("axis {0} has the negative extent {1}", axis, extent));
    terms.push_back(extent < 0 ? Term::symbol(axis, 0) : Term(extent));
  }
  if (std::optional<Violation> violation = checkDescriptor(terms, descriptor))
    return llvm::createStringError(violation->getMessage());
  Window window = resolve(terms, descriptor.getSubscripts()).window;
  return ArrayRef<int64_t>(getStaticShape(window.getResultShape())).vec();
}

static Type getElementType(Builder &builder, DataType type) {
  auto quantize = [&](bool isSigned, unsigned bits) {
    using quant::QuantizedType;
    return quant::UniformQuantizedType::get(
        isSigned ? quant::QuantizationFlags::Signed : 0,
        builder.getIntegerType(bits), builder.getF32Type(), /*scale=*/1,
        /*zeroPoint=*/0,
        QuantizedType::getDefaultMinimumForInteger(isSigned, bits),
        QuantizedType::getDefaultMaximumForInteger(isSigned, bits));
  };
  switch (type) {
  case DataType::Float32:
    return builder.getF32Type();
  case DataType::Float16:
    return builder.getF16Type();
  case DataType::BFloat16:
    return builder.getBF16Type();
  case DataType::QAsymmS8:
    return quantize(/*isSigned=*/true, 8);
  case DataType::QAsymmU8:
    return quantize(/*isSigned=*/false, 8);
  case DataType::QSymmS16:
    return quantize(/*isSigned=*/true, 16);
  }
  llvm_unreachable("unknown data type");
}

Expected<Kernel> kerf::compileDescriptor(const Descriptor &descriptor,
                                         ArrayRef<int64_t> shape, DataType type,
                                         const CompileOptions &options) {
  Expected<std::vector<int64_t>> resultShape =
      inferResultShape(descriptor, shape);
  if (!resultShape)
    return resultShape.takeError();
  auto build = [&](MLIRContext &context) {
    context.loadDialect<func::FuncDialect, KerfDialect>();
    ImplicitLocOpBuilder builder(UnknownLoc::get(&context), &context);
    auto input = RankedTensorType::get(shape, getElementType(builder, type));
    OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getLoc());
    builder.setInsertionPointToEnd(module->getBody());
    auto function = func::FuncOp::create(
        builder, "slice",
        builder.getFunctionType(input, input.clone(*resultShape)));
    builder.setInsertionPointToEnd(function.addEntryBlock());
    Value result =
        StridedSliceOp::create(builder, function.getArgument(0), descriptor);
    func::ReturnOp::create(builder, result);
    return module;
  };
  return compileInNewContext(build, /*function=*/{}, options, /*log=*/nullptr);
}

/// Returns how deeply the brackets of MLIR text nest.
static size_t measureNesting(StringRef text) {
  size_t depth = 0, deepest = 0;
  while (!text.empty()) {
    if (text.consume_front("//")) {
      text = text.split('\n').second;
    } else if (text.consume_front("\"")) {
      while (!text.empty() && !text.consume_front("\""))
        text = text.substr(text.front() == '\\' ? 2 : 1);
    } else if (!text.consume_front("->") && !text.consume_front(">=") &&
               !text.consume_front("<=")) {
      if (StringRef("([{<").contains(text.front()))
        deepest = std::max(deepest, ++depth);
      else if (depth != 0 && StringRef(")]}>").contains(text.front()))
        --depth;
      text = text.drop_front();
    }
  }
  return deepest;
}

Expected<Kernel> kerf::compileSource(StringRef source, StringRef function,
                                     const CompileOptions &options,
                                     raw_ostream *log) {
  // The lexer needs a terminator, and the data in bytecode must be aligned.
  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      source.size(), "<source>", llvm::Align(64));
  if (!buffer)
    return llvm::createStringError("out of memory for a copy of the source");
  llvm::copy(source, buffer->getBufferStart());
  // MLIR recurses with no limit. This depth fits the usual stack of 8 MiB.
  constexpr size_t kMaxNesting = 2048;
  if (!isBytecode(buffer->getMemBufferRef()) &&
      measureNesting(source) > kMaxNesting)
    return llvm::createStringError(llvm::formatv(
        "the source nests more than {0} levels deep", kMaxNesting));
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(buffer), SMLoc());
  auto parse = [&](MLIRContext &context) {
    return parseSourceFile<ModuleOp>(sources, &context);
  };
  return compileInNewContext(parse, function, options, log);
}
