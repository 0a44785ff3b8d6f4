//===- kerf-run.cpp - Compiles IR for this CPU and runs it ----------------===//

#include "Tools/Actions.h"
#include "Tools/CommandLine.h"
#include "Tools/OutputFiles.h"
#include "Tools/SourceFile.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace mlir::kerf;

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  dropLLVMFlags();
  cl::OptionCategory category("kerf-run options");
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("FILE"),
                            cl::cat(category));
  cl::opt<std::string> function(
      "function",
      cl::desc("The function or signature to run, if there are several"),
      cl::value_desc("NAME"), cl::cat(category));
  cl::list<std::string> arguments(
      "input", cl::desc("The next argument; a scalar may be a literal"),
      cl::value_desc("X.npy"), cl::cat(category));
  cl::list<std::string> outputs(
      "output", cl::desc("Where the next result goes (default: printed)"),
      cl::value_desc("Y.npy"), cl::cat(category));
  cl::opt<bool> printAll("print-all",
                         cl::desc("Print every element of a large result"),
                         cl::cat(category));
  cl::opt<std::string> cpu("cpu", cl::init("native"),
                           cl::desc("The CPU (default: this one)"),
                           cl::value_desc("NAME"), cl::cat(category));
  cl::opt<bool> isBenchmark("benchmark",
                            cl::desc("Time the function beside a plain copy, "
                                     "on random inputs if none are given"),
                            cl::cat(category));
  SelectionFlags cut(category);
  CompileFlags flags(category);
  ObservationFlags observation(ArrayRef(argv, argc));
  if (!parseCommandLine(argc, argv,
                        "Compiles slices for this CPU and runs them\n"))
    return EXIT_FAILURE;

  if (isBenchmark && (printAll || !outputs.empty()))
    return reportError(
        createStringError("--benchmark gives no results, so it takes neither "
                          "--output nor --print-all"));
  if (printAll && !outputs.empty())
    WithColor::warning() << "'print-all' has no effect: results go to files\n";
  if (Error error = checkSourceIsKept(path, outputs))
    return reportError(std::move(error));

  Instruments instruments = observation.start();
  SourceFile source;
  ModelPart part = cut.getModelPart();
  part.graph = function.empty() && !part.isCut() ? "main" : function.getValue();
  mlir::ModuleOp module = source.parse(path, part);
  if (!module)
    return EXIT_FAILURE;
  // Of a model, only the graph to run is left.
  if (source.isModel())
    function = "";
  CompileOptions options = flags.getOptions();
  options.cpu = cpu;
  Inputs inputs(arguments, /*mayBeRandom=*/isBenchmark,
                source.hasSignedIntegers());
  if (flags.tunes() && failed(tuneFunction(module, function, inputs, options)))
    return EXIT_FAILURE;
  FailureOr<Kernel> kernel =
      compileToKernel(module, function, options, instruments);
  if (failed(kernel))
    return EXIT_FAILURE;
  if (isBenchmark)
    return reportError(benchmark(*kernel, inputs, module, options));
  return reportError(runOnFiles(*kernel, inputs, outputs, printAll));
}
