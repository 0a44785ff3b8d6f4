//===- kerf-compile.cpp - Compiles IR to an object and a header -----------===//

#include "Target/Machine.h"
#include "Tools/Actions.h"
#include "Tools/CommandLine.h"
#include "Tools/OutputFiles.h"
#include "Tools/SourceFile.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace mlir::kerf;

static Error printCPUs(StringRef triple) {
  return writeOutputFiles({{"-", [&](raw_ostream &os) -> Error {
                              auto names = listCPUs(triple);
                              if (!names)
                                return names.takeError();
                              for (StringRef name : *names)
                                os << name << '\n';
                              return Error::success();
                            }}});
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  dropLLVMFlags();
  cl::OptionCategory category("kerf-compile options");
  cl::opt<std::string> path(cl::Positional, cl::desc("FILE"),
                            cl::cat(category));
  cl::opt<std::string> outputPath(
      "o", cl::init("-"),
      cl::desc("The file to write (default for text: standard output)"),
      cl::value_desc("OUT"), cl::cat(category));
  cl::opt<FileKind> kind(
      "emit", cl::desc("What to write"), cl::init(FileKind::Object),
      cl::values(clEnumValN(FileKind::Object, "obj", "An object (the default)"),
                 clEnumValN(FileKind::Assembly, "asm", "Assembly"),
                 clEnumValN(FileKind::LLVMIR, "llvm", "Optimized LLVM IR")),
      cl::cat(category));
  cl::opt<std::string> headerPath("header", cl::desc("A C header to write"),
                                  cl::value_desc("OUT.h"), cl::cat(category));
  cl::opt<std::string> target("target",
                              cl::desc("The target (default: the host)"),
                              cl::value_desc("TRIPLE"), cl::cat(category));
  cl::opt<std::string> cpu(
      "cpu", cl::desc("The CPU (default: any of the target)"),
      cl::value_desc("NAME|native|help"), cl::cat(category));
  cl::opt<std::string> symbolPrefix(
      "symbol-prefix", cl::desc("What each symbol begins with"),
      cl::value_desc("PREFIX"), cl::cat(category));
  SelectionFlags cut(category);
  CompileFlags flags(category);
  ObservationFlags observation(ArrayRef(argv, argc));
  if (!parseCommandLine(argc, argv,
                        "Compiles slices to an object with a C ABI\n"))
    return EXIT_FAILURE;

  if (cpu == "help")
    return reportError(printCPUs(target));
  if (path.getNumOccurrences() == 0)
    return reportMissing(path);
  if (outputPath.getNumOccurrences() == 0 && kind == FileKind::Object)
    return reportMissing(outputPath);
  if (Error error = checkSourceIsKept(path, {outputPath, headerPath}))
    return reportError(std::move(error));

  Instruments instruments = observation.start();
  SourceFile source;
  mlir::ModuleOp module = source.parse(path, cut.getModelPart());
  if (!module)
    return EXIT_FAILURE;
  CompileOptions options = flags.getOptions();
  options.target = target;
  options.cpu = cpu;
  options.symbolPrefix = symbolPrefix;
  if (flags.tunes() && failed(tuneModule(module, options)))
    return EXIT_FAILURE;
  FailureOr<ObjectFile> object =
      compileToFile(module, kind, options, instruments);
  if (failed(object))
    return EXIT_FAILURE;

  SmallVector<OutputFile> outputs{{outputPath, [&](raw_ostream &os) {
                                     os << object->bytes;
                                     return Error::success();
                                   }}};
  if (!headerPath.empty())
    outputs.push_back({headerPath, [&](raw_ostream &os) {
                         writeHeader(os, object->signatures);
                         return Error::success();
                       }});
  return reportError(writeOutputFiles(outputs));
}
