//===- Call.cpp - The buffers of a call of a kernel -----------------------===//

#include "Tools/Call.h"

using namespace llvm;
using namespace mlir::kerf;

Expected<Call> Call::create(const Kernel &kernel, Inputs &inputs) {
  const Signature &signature = kernel.getSignature();
  Expected<ArrayRef<Array>> arrays = inputs.get(signature);
  if (!arrays)
    return arrays.takeError();
  Call call;
  for (auto [i, array, type] : enumerate(*arrays, signature.inputs)) {
    if (!type.isMemRef) {
      call.arguments.push_back({array.bytes.data(), array.info.shape});
      call.tensors.push_back(array.bytes);
      continue;
    }
    Expected<StridedArray> memref = StridedArray::create(array, type);
    if (!memref)
      return inputs.blame(i, memref.takeError());
    const BufferInfo &info = memref->getInfo();
    call.arguments.push_back(
        {memref->getBytes().data(), info.shape, info.strides});
    call.memrefs.push_back(std::move(*memref));
  }

  auto shapes = kernel.getResultShapes(call.arguments);
  if (!shapes)
    return shapes.takeError();
  for (auto [shape, info] : zip_equal(*shapes, signature.results)) {
    auto allocated = Array::allocate({info.element, shape});
    if (!allocated)
      return allocated.takeError();
    call.results.push_back(std::move(allocated->first));
    call.resultData.push_back(allocated->second);
  }
  return call;
}

Error Call::run(const Kernel &kernel, uint64_t count) const {
  return kernel.repeat(arguments, resultData, count);
}

std::vector<StringRef> Call::getBuffers() const {
  std::vector<StringRef> buffers = tensors;
  append_range(buffers,
               map_range(memrefs, std::mem_fn(&StridedArray::getBytes)));
  append_range(buffers, map_range(results, std::mem_fn(&Array::bytes)));
  return buffers;
}

Expected<std::vector<Array>> Call::takeOutputs() && {
  for (const StridedArray &memref : memrefs)
    if (Error error = memref.read().moveInto(results.emplace_back()))
      return error;
  return std::move(results);
}
