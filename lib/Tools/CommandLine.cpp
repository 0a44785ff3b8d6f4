//===- CommandLine.cpp - What the tools' command lines share --------------===//

#include "Tools/CommandLine.h"
#include "Pipelines/KerfToLLVM.h"
#include "kerf/Driver/Kernel.h"
#include "mlir/IR/AsmState.h"
#include "mlir/InitAllPasses.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace mlir::kerf;

CompileFlags::CompileFlags(cl::OptionCategory &category)
    : lowering("lowering", cl::desc("How slices are lowered"),
               cl::init(Lowering::Vector), getLoweringValues(),
               cl::cat(category)),
      threads("threads", cl::desc("Split large sweeps among N OpenMP threads"),
              cl::value_desc("N"), cl::init(1), cl::cat(category)),
      streamingThreshold(
          "streaming-threshold",
          cl::desc("Bypass the cache for results this large (default: 8 MiB)"),
          cl::value_desc("BYTES"), cl::init(kDefaultStreamingThreshold),
          cl::cat(category)),
      simplify("simplify",
               cl::desc("Compose, fold and move slices first (default: true)"),
               cl::init(true), cl::cat(category)),
      explain("explain", cl::desc("Print the plan that each function gets"),
              cl::cat(category)),
      checkPlans("check-plans",
                 cl::desc("Follow every byte of each static plan"),
                 cl::cat(category)),
      tracePlans("trace-plans", cl::desc("Log each decision of the planner"),
                 cl::cat(category)),
      costs("costs", cl::desc("Replace weights of the planner's cost model"),
            cl::value_desc("NAME=VALUE,..."), cl::cat(category)),
      tune("tune",
           cl::desc("Time several plans on this CPU, and keep the fastest"),
           cl::cat(category)) {}

CompileOptions CompileFlags::getOptions() const {
  CompileOptions options;
  options.lowering = lowering;
  options.threads = threads;
  options.streamingThreshold = streamingThreshold;
  options.simplify = simplify;
  options.explain = explain;
  options.checkPlans = checkPlans;
  options.tracePlans = tracePlans;
  options.costs = costs;
  return options;
}

SelectionFlags::SelectionFlags(cl::OptionCategory &category)
    : from("from",
           cl::desc("The tensors of a model to begin at (default: its inputs)"),
           cl::value_desc("A,B"), cl::cat(category)),
      to("to", cl::desc("The tensors to end at (default: its outputs)"),
         cl::value_desc("C,D"), cl::cat(category)),
      maxWeightBytes("max-weight-bytes",
                     cl::desc("Make each larger weight of a model an argument"),
                     cl::value_desc("N"), cl::cat(category)),
      shapes(cl::cat(category)) {}

ModelPart SelectionFlags::getModelPart() const {
  return {{from.begin(), from.end()},
          {to.begin(), to.end()},
          /*graph=*/"",
          shapes.getShapes(),
          maxWeightBytes.getNumOccurrences()
              ? std::optional<uint64_t>(maxWeightBytes)
              : std::nullopt};
}

ObservationFlags::ObservationFlags(ArrayRef<char *> arguments) {
  // --mlir-print-ir-after and its like take the names of registered passes.
  // Registration takes milliseconds, which other runs should not pay.
  if (any_of(arguments, [](StringRef argument) {
        return argument.contains("-mlir-print-ir-");
      })) {
    mlir::registerAllPasses();
    kerf::registerAllPasses();
  }
  registerAsmPrinterCLOptions();
  registerMLIRContextCLOptions();
  registerPassManagerCLOptions();
  registerDefaultTimingManagerCLOptions();
}

Instruments ObservationFlags::start() {
  applyDefaultTimingManagerCLOptions(timing);
  return {applyPassManagerCLOptions, timing.getRootScope()};
}

static int reportInvalidCommandLine() {
  // LLVM has named the mistake, but not called it an error.
  return reportError(createStringError("invalid command line; see --help"));
}

void mlir::kerf::dropLLVMFlags() {
  SmallPtrSet<cl::Option *, 8> dropped;
  for (const auto &[name, option] : cl::getRegisteredOptions())
    if (name != "help" && name != "h" && name != "version")
      dropped.insert(option);
  for (cl::Option *option : dropped)
    option->removeArgument();
}

bool mlir::kerf::parseCommandLine(int argc, char **argv, StringRef overview) {
  handleExhaustion();
  cl::SetVersionPrinter([](raw_ostream &os) {
    os << "Kerf " KERF_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  if (cl::ParseCommandLineOptions(argc, argv, overview, &errs()))
    return true;
  reportInvalidCommandLine();
  return false;
}

int mlir::kerf::reportMissing(cl::Option &option) {
  option.error("must be specified!");
  return reportInvalidCommandLine();
}

int mlir::kerf::reportError(Error error) {
  int status = error ? EXIT_FAILURE : EXIT_SUCCESS;
  handleAllErrors(
      std::move(error),
      [](const FaultError &fault) {
        WithColor::error(errs(), fault.getLocation())
            << fault.getCause() << '\n';
      },
      [](const ErrorInfoBase &other) {
        WithColor::error() << other.message() << '\n';
      });
  return status;
}
