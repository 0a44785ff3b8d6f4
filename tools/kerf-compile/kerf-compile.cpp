//===- kerf-compile.cpp - Compiles IR to an object and a header -----------===//

#include "Tools/CommandLine.h"
#include "Tools/OutputFiles.h"
#include "Tools/SourceFile.h"
#include "kerf/Driver/Compile.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace mlir::kerf;

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  dropLLVMFlags();
  cl::OptionCategory category("kerf-compile options");
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("FILE"),
                            cl::cat(category));
  cl::opt<std::string> objectPath("o", cl::Required,
                                  cl::desc("The object to write"),
                                  cl::value_desc("OUT.o"), cl::cat(category));
  cl::opt<std::string> headerPath("header", cl::desc("A C header to write"),
                                  cl::value_desc("OUT.h"), cl::cat(category));
  cl::opt<std::string> target("target",
                              cl::desc("The target (default: the host)"),
                              cl::value_desc("TRIPLE"), cl::cat(category));
  cl::opt<std::string> cpu("cpu",
                           cl::desc("The CPU (default: the target's baseline)"),
                           cl::value_desc("NAME|native"), cl::cat(category));
  CompileFlags flags(category);
  if (!parseCommandLine(argc, argv,
                        "Compiles slices to an object with a C ABI\n"))
    return EXIT_FAILURE;

  if (Error error = checkSourceIsKept(path, {objectPath, headerPath}))
    return reportError(std::move(error));

  SourceFile source;
  mlir::ModuleOp module = source.parse(path);
  if (!module)
    return EXIT_FAILURE;
  CompileOptions options = flags.getOptions();
  options.target = target;
  options.cpu = cpu;
  FailureOr<ObjectFile> object = compileToObject(module, options);
  if (failed(object))
    return EXIT_FAILURE;

  SmallVector<OutputFile> outputs{{objectPath, [&](raw_ostream &os) {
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
