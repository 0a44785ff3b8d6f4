//===- RunKernel.cpp - Calls a kernel on files ----------------------------===//

#include "Tools/Actions.h"
#include "Tools/Array.h"
#include "Tools/Call.h"
#include "Tools/OutputFiles.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mlir::kerf;

static Error writeResults(ArrayRef<Array> results, ArrayRef<std::string> paths,
                          bool printsAll) {
  SmallVector<OutputFile> files;
  for (auto [path, result] : zip(paths, results))
    files.push_back({path, [array = &result](raw_ostream &os) {
                       writeNpy(os, *array);
                       return Error::success();
                     }});
  if (files.empty())
    files.push_back({"-", [&](raw_ostream &os) {
                       for (const Array &result : results)
                         printArray(os, result, printsAll);
                       return Error::success();
                     }});
  return writeOutputFiles(files);
}

Error mlir::kerf::runOnFiles(const Kernel &kernel, Inputs &inputs,
                             ArrayRef<std::string> outputs, bool printsAll) {
  const Signature &signature = kernel.getSignature();
  size_t numResults = signature.results.size();
  size_t numOutputs = numResults + count_if(signature.inputs,
                                            std::mem_fn(&BufferInfo::isMemRef));
  if (!outputs.empty() && outputs.size() != numResults &&
      outputs.size() != numOutputs)
    return createStringError(
        formatv("expected {0} --output for @{1}, but found {2}",
                outputs.size() < numResults ? numResults : numOutputs,
                signature.name, outputs.size()));

  Expected<Call> call = Call::create(kernel, inputs);
  if (!call)
    return call.takeError();
  if (Error error = call->run(kernel))
    return error;
  Expected<std::vector<Array>> results = std::move(*call).takeOutputs();
  if (!results)
    return results.takeError();
  return writeResults(*results, outputs, printsAll);
}
