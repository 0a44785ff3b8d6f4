//===- RunKernel.cpp - Calls a kernel on files ----------------------------===//

#include "Tools/RunKernel.h"
#include "Tools/ArrayText.h"
#include "Tools/FatalErrors.h"
#include "Tools/Npy.h"
#include "Tools/OutputFiles.h"
#include "Tools/SourceFile.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mlir::kerf;

static Expected<Array> readInput(StringRef argument, const BufferInfo &info) {
  if (info.shape.empty() && isLiteral(argument))
    return parseLiteral(argument, info.element);
  auto file = readFile(argument, /*isText=*/false);
  if (!file)
    return file.takeError();
  return readNpy(std::move(*file), info);
}

static Error writeResults(ArrayRef<Array> results,
                          ArrayRef<std::string> paths) {
  SmallVector<OutputFile> files;
  for (auto [path, result] : zip(paths, results))
    files.push_back({path, [array = &result](raw_ostream &os) {
                       writeNpy(os, *array);
                       return Error::success();
                     }});
  if (files.empty())
    files.push_back({"-", [&](raw_ostream &os) {
                       for (const Array &result : results)
                         printArray(os, result);
                       return Error::success();
                     }});
  return writeOutputFiles(files);
}

Error mlir::kerf::runOnFiles(const Kernel &kernel, ArrayRef<std::string> inputs,
                             ArrayRef<std::string> outputs) {
  const Signature &signature = kernel.getSignature();
  auto miscounted = [&](const char *flag, size_t expected, size_t found) {
    return createStringError(formatv("expected {0} {1} for @{2}, but found {3}",
                                     expected, flag, signature.name, found));
  };
  if (inputs.size() != signature.inputs.size())
    return miscounted("--input", signature.inputs.size(), inputs.size());
  if (!outputs.empty() && outputs.size() != signature.results.size())
    return miscounted("--output", signature.results.size(), outputs.size());

  std::vector<Array> arrays;
  std::vector<Input> arguments;
  for (auto [input, info] : zip_equal(inputs, signature.inputs)) {
    Expected<Array> array = readInput(input, info);
    if (!array)
      return createStringError("--input=" + input + ": " +
                               toString(array.takeError()));
    arguments.push_back({array->bytes.data(), array->info.shape});
    arrays.push_back(std::move(*array));
  }

  handleDivisionTraps();
  auto shapes = kernel.getResultShapes(arguments);
  if (!shapes)
    return shapes.takeError();
  std::vector<Array> results;
  std::vector<void *> buffers;
  for (auto [shape, info] : zip_equal(*shapes, signature.results)) {
    auto allocated = Array::allocate({info.element, shape});
    if (!allocated)
      return allocated.takeError();
    results.push_back(std::move(allocated->first));
    buffers.push_back(allocated->second);
  }
  if (Error error = kernel.run(arguments, buffers))
    return error;
  return writeResults(results, outputs);
}
