//===- SourceFile.cpp - The IR that a tool reads --------------------------===//

#include "Tools/SourceFile.h"
#include "Tools/CommandLine.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::kerf;

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
kerf::readFile(StringRef path, bool isText) {
  // Bytecode and arrays hold data that is used in place, and must be aligned.
  auto file = llvm::MemoryBuffer::getFileOrSTDIN(
      path, /*IsText=*/false, /*RequiresNullTerminator=*/isText,
      llvm::Align(64));
  if (!file)
    return llvm::createStringError("cannot read '" + path +
                                   "': " + file.getError().message());
  // Editors on Windows write a byte order mark, which MLIR's lexer refuses.
  StringRef text = (*file)->getBuffer();
  if (isText && text.consume_front("\xEF\xBB\xBF"))
    return llvm::MemoryBuffer::getMemBufferCopy(text,
                                                (*file)->getBufferIdentifier());
  return std::move(*file);
}

void kerf::registerToolDialects(DialectRegistry &registry) {
  kerf::registerAllDialects(registry);
  registerStandInDialects(registry);
}

/// Prints a message that has no line to show: one about a flag, which should
/// not claim "<unknown>:0", or about a node of a model.
static LogicalResult printWithoutSource(Diagnostic &diagnostic) {
  Location loc = diagnostic.getLocation();
  if (loc->findInstanceOf<FileLineColLoc>())
    return failure();
  auto node = loc->findInstanceOf<NameLoc>();
  StringRef place = node ? node.getName().getValue() : "";
  using Begin = raw_ostream &(*)(raw_ostream &, StringRef, bool);
  // In the order of the severities.
  static constexpr Begin kBeginnings[] = {
      llvm::WithColor::note, llvm::WithColor::warning, llvm::WithColor::error,
      llvm::WithColor::remark};
  kBeginnings[size_t(diagnostic.getSeverity())](llvm::errs(), place, false)
      << diagnostic << '\n';
  for (Diagnostic &note : diagnostic.getNotes())
    if (failed(printWithoutSource(note)))
      llvm::WithColor::note() << note << '\n';
  return success();
}

SourceFile::SourceFile() {
  DialectRegistry registry;
  registerToolDialects(registry);
  context.appendDialectRegistry(registry);
  context.allowUnregisteredDialects();
  llvm::cl::Option *printsOp =
      llvm::cl::getRegisteredOptions().lookup("mlir-print-op-on-diagnostic");
  if (!printsOp || printsOp->getNumOccurrences() == 0)
    context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler(printWithoutSource);
}

/// The parser forgets SSA names. This keeps those of arguments in their
/// locations, where `--explain` finds them.
static void nameArguments(ModuleOp module, llvm::SourceMgr &sources) {
  unsigned id = sources.getMainFileID();
  const llvm::MemoryBuffer &file = *sources.getMemoryBuffer(id);
  for (auto function : module.getOps<FunctionOpInterface>()) {
    for (BlockArgument argument : function.getArguments()) {
      auto loc = dyn_cast<FileLineColLoc>(argument.getLoc());
      if (!loc || loc.getFilename() != file.getBufferIdentifier())
        continue;
      SMLoc start =
          sources.FindLocForLineAndColumn(id, loc.getLine(), loc.getColumn());
      if (!start.isValid() || *start.getPointer() != '%')
        continue;
      StringRef name(
          start.getPointer(),
          AsmParserState::convertIdLocToRange(start).End.getPointer() -
              start.getPointer());
      argument.setLoc(
          NameLoc::get(StringAttr::get(module.getContext(), name), loc));
    }
  }
}

std::optional<Model> SourceFile::readModel(StringRef path,
                                           const GivenShapes &shapes,
                                           std::optional<ModelFormat> format) {
  auto file = readFile(path, /*isText=*/false);
  if (!file) {
    reportError(file.takeError());
    return std::nullopt;
  }
  auto model = kerf::readModel(&context, std::move(*file), format);
  if (model && failed(shapes.applyTo(*model)))
    return std::nullopt;
  return model;
}

ModuleOp SourceFile::parse(StringRef path, const ModelPart &part) {
  auto file = readFile(path, /*isText=*/true);
  if (!file) {
    reportError(file.takeError());
    return nullptr;
  }
  if (findModelFormat(**file)) {
    if (auto model = kerf::readModel(&context, std::move(*file));
        model && succeeded(part.shapes.applyTo(*model)))
      module = select(*model, Survey(*model), part, /*mustCompile=*/true);
    return *module;
  }
  if (part.changesSignature() || !part.shapes.empty()) {
    reportError(
        llvm::createStringError("--from, --to, --dim, --shape and "
                                "--max-weight-bytes are for a model, but '" +
                                path + "' is no .onnx or .tflite file"));
    return nullptr;
  }
  sources->AddNewSourceBuffer(std::move(*file), SMLoc());
  module = parseSourceFile<ModuleOp>(sources, &context);
  if (module)
    nameArguments(*module, *sources);
  return *module;
}

bool SourceFile::hasSignedIntegers() const {
  auto findFrontEnd = [](Operation *op) {
    return llvm::is_contained({"onnx", "stablehlo", "tf", "tfl"},
                              op->getName().getDialectNamespace())
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return isModel() || module.get().walk(findFrontEnd).wasInterrupted();
}
