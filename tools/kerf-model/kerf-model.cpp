//===- kerf-model.cpp - Examines and repairs model files ------------------===//

#include "Model/Formats.h"
#include "Model/Part.h"
#include "Tools/CommandLine.h"
#include "Tools/OutputFiles.h"
#include "Tools/SourceFile.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace mlir::kerf;

static int runScan(StringRef path, const GivenShapes &shapes,
                   ScanOutput output) {
  SourceFile source;
  std::optional<Model> model = source.readModel(path, shapes);
  if (!model)
    return EXIT_FAILURE;
  return reportError(writeOutputFiles({{"-", [&](raw_ostream &os) {
                                          printScan(os, *model, shapes, output);
                                          return Error::success();
                                        }}}));
}

/// Also repairs the model, if there is an `outputPath`.
static int runCheck(StringRef path, StringRef version,
                    std::optional<std::string> outputPath) {
  if (outputPath)
    if (Error error = checkSourceIsKept(path, *outputPath))
      return reportError(std::move(error));
  auto file = readFile(path, /*isText=*/false);
  if (!file)
    return reportError(file.takeError());
  SourceFile source;
  std::string repaired;
  raw_string_ostream stream(repaired);
  FailureOr<size_t> numLeft =
      checkForArmNN(source.getContext(), std::move(*file), version,
                    outputPath ? &stream : nullptr);
  if (failed(numLeft))
    return EXIT_FAILURE;
  if (outputPath)
    if (Error error = writeOutputFiles({{*outputPath, [&](raw_ostream &os) {
                                           os << repaired;
                                           return Error::success();
                                         }}}))
      return reportError(std::move(error));
  return *numLeft == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  dropLLVMFlags();
  cl::SubCommand scan("scan", "List the regions that Kerf can compile");
  cl::SubCommand check("check-armnn",
                       "Warn of each slice that Arm NN would get wrong");
  cl::SubCommand legalize("legalize-armnn",
                          "Rewrite those slices so that it gets them right");
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("MODEL"),
                            cl::sub(scan), cl::sub(check), cl::sub(legalize));
  cl::opt<bool> asJSON("json", cl::desc("Print the regions as JSON"),
                       cl::sub(scan));
  cl::opt<bool> leftOut(
      "left-out",
      cl::desc(
          "With --json, print the data movement that is in no region instead"),
      cl::sub(scan));
  ShapeFlags shapes((cl::sub(scan)));
  cl::opt<std::string> version(
      "armnn-version", cl::init("20.08"),
      cl::desc("The release of Arm NN (default: 20.08)"),
      cl::value_desc("YY.MM"), cl::sub(check), cl::sub(legalize));
  cl::opt<std::string> outputPath(
      "o", cl::Required, cl::desc("The model to write"),
      cl::value_desc("OUT.tflite"), cl::sub(legalize));
  if (!parseCommandLine(argc, argv, "Examines and repairs model files\n"))
    return EXIT_FAILURE;

  if (scan)
    return runScan(path, shapes.getShapes(),
                   !asJSON   ? ScanOutput::Text
                   : leftOut ? ScanOutput::OmissionsAsJSON
                             : ScanOutput::RegionsAsJSON);
  if (check)
    return runCheck(path, version, std::nullopt);
  if (legalize)
    return runCheck(path, version, outputPath.getValue());
  return reportError(createStringError(
      "expected scan, check-armnn or legalize-armnn; see --help"));
}
