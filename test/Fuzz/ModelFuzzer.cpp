//===- ModelFuzzer.cpp - Fuzzes the readers of model files ----------------===//

#include "Fuzzer.h"
#include "Model/Formats.h"
#include "Model/Part.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr ModelFormat kFormat = ModelFormat::KERF_FORMAT;

static FileData copyToFile(StringRef bytes) {
  return llvm::MemoryBuffer::getMemBufferCopy(bytes, "no such folder/model");
}

static void checkRepair(MLIRContext &context, const FileData &file) {
  std::string repaired;
  llvm::raw_string_ostream os(repaired);
  FailureOr<size_t> numLeft = checkForArmNN(&context, file, "20.08", &os);
  if (failed(numLeft))
    return;
  FailureOr<size_t> numFlagged =
      checkForArmNN(&context, copyToFile(repaired), "20.08");
  require(succeeded(numFlagged) && *numFlagged == *numLeft,
          "a repair leaves only what it has reported");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  auto &quiet = getRecycled<QuietContext>();
  FileData file = copyToFile({reinterpret_cast<const char *>(data), size});
  std::optional<Model> model = readModel(&quiet.context, file, kFormat);
  require(quiet.numErrors == (model ? 0 : 1), "a failure has one message");
  if (!model)
    return 0;

  printScan(llvm::nulls(), *model, /*shapes=*/{}, ScanOutput::Text);
  require(quiet.numErrors == 0, "a model that is read can be scanned");
  Survey survey(*model);
  OwningOpRef<ModuleOp> whole =
      select(*model, survey, {}, /*mustCompile=*/true);
  require(quiet.numErrors == (whole ? 0 : 1), "a refusal has one message");
  require(succeeded(verify(model->getModule())) &&
              (!whole || succeeded(verify(*whole))),
          "a model is valid IR");
  if (kFormat == ModelFormat::TFLite)
    checkRepair(quiet.context, file);
  return 0;
}
