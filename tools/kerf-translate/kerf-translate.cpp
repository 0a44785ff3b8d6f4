//===- kerf-translate.cpp - Prints a model as MLIR ------------------------===//

#include "Tools/CommandLine.h"
#include "Tools/OutputFiles.h"
#include "Tools/SourceFile.h"
#include "mlir/IR/AsmState.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace mlir::kerf;

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  dropLLVMFlags();
  cl::OptionCategory category("kerf-translate options");
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("MODEL"),
                            cl::cat(category));
  cl::opt<std::string> outputPath(
      "o", cl::init("-"),
      cl::desc("The file to write (default: standard output)"),
      cl::value_desc("OUT"), cl::cat(category));
  cl::opt<ModelFormat> format(
      cl::desc("The format (default: the file's own):"),
      cl::values(clEnumValN(ModelFormat::Onnx, "import-onnx", "ONNX"),
                 clEnumValN(ModelFormat::TFLite, "import-tflite", "TFLite")),
      cl::cat(category));
  SelectionFlags cut(category);
  mlir::registerAsmPrinterCLOptions();
  if (!parseCommandLine(argc, argv, "Prints a model as MLIR\n"))
    return EXIT_FAILURE;
  if (Error error = checkSourceIsKept(path, {outputPath}))
    return reportError(std::move(error));

  SourceFile source;
  std::optional<Model> model = source.readModel(
      path, cut.getModelPart().shapes,
      format.getNumOccurrences() ? std::optional(format.getValue())
                                 : std::nullopt);
  if (!model)
    return EXIT_FAILURE;
  Survey survey(*model);
  mlir::OwningOpRef<mlir::ModuleOp> part;
  if (cut.getModelPart().changesSignature() &&
      !(part =
            select(*model, survey, cut.getModelPart(), /*mustCompile=*/false)))
    return EXIT_FAILURE;
  return reportError(
      writeOutputFiles({{outputPath, [&](raw_ostream &os) {
                           (part ? *part : model->getModule()).print(os);
                           os << '\n';
                           return Error::success();
                         }}}));
}
