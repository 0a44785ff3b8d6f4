//===- File.cpp - A verified TFLite flatbuffer ----------------------------===//

#include "Model/TFLite/TFLite.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;

namespace {
/// Checks what the FlatBuffers verifier cannot know.
class IndexVerifier {
public:
  IndexVerifier(Location loc, const schema::Model &root, uint64_t fileSize)
      : loc(loc), root(root), fileSize(fileSize) {}

  LogicalResult run() {
    if (count(root.subgraphs()) == 0)
      return corrupt() << "it has no subgraph";
    for (const schema::Buffer *buffer : list(root.buffers()))
      if (isFilePosition(buffer->offset()) &&
          llvm::SaturatingAdd(buffer->offset(), buffer->size()) > fileSize)
        return corrupt() << "a buffer of " << buffer->size()
                         << " bytes at offset " << buffer->offset()
                         << " ends after the file";
    for (const schema::Subgraph *graph : list(root.subgraphs()))
      if (failed(check(*graph)))
        return failure();
    for (const schema::Signature *signature : list(root.signatures()))
      if (failed(check(*signature)))
        return failure();
    return success();
  }

private:
  InFlightDiagnostic corrupt() {
    return emitError(loc) << "the TFLite model is truncated or corrupt: ";
  }

  LogicalResult checkIndex(StringRef what, int64_t index, size_t size) {
    if (uint64_t(index) < size)
      return success();
    return corrupt() << "it refers to " << what << " " << index << " of "
                     << size;
  }

  /// Tables may share a vector. A small file could thus spell out a huge model.
  LogicalResult spend(std::initializer_list<size_t> counts) {
    if ((numEntries += llvm::sum_of(counts)) <= kMaxSharing * fileSize)
      return success();
    return corrupt() << "its lists have more entries than it has bytes";
  }

  LogicalResult checkTensors(const schema::Subgraph &graph,
                             const flatbuffers::Vector<int32_t> *indices,
                             bool mayOmit = false) {
    for (int32_t index : list(indices))
      if (!(mayOmit && index == -1) &&
          failed(checkIndex("tensor", index, count(graph.tensors()))))
        return failure();
    return spend({count(indices)});
  }

  LogicalResult check(const schema::Tensor &tensor) {
    const schema::Quantization *levels = tensor.quantization();
    // Buffer 0 stands for none, even where there is no list.
    return failure(
        (tensor.buffer() != 0 && failed(checkIndex("buffer", tensor.buffer(),
                                                   count(root.buffers())))) ||
        failed(spend({count(tensor.shape()), count(tensor.shape_signature()),
                      view(tensor.name()).size(),
                      levels ? count(levels->scales()) : 0})));
  }

  LogicalResult check(const schema::Subgraph &graph) {
    for (const schema::Tensor *tensor : list(graph.tensors()))
      if (failed(check(*tensor)))
        return failure();
    for (const schema::Operator *op : list(graph.operators())) {
      const auto *reshape = op->options_as_ReshapeOptions();
      const auto *squeeze = op->options_as_SqueezeOptions();
      if (failed(checkIndex("operator code", op->code(),
                            count(root.operator_codes()))) ||
          failed(checkTensors(graph, op->inputs(), /*mayOmit=*/true)) ||
          failed(checkTensors(graph, op->outputs())) ||
          failed(spend({reshape ? count(reshape->new_shape()) : 0,
                        squeeze ? count(squeeze->squeeze_dims()) : 0})))
        return failure();
    }
    return failure(failed(checkTensors(graph, graph.inputs())) ||
                   failed(checkTensors(graph, graph.outputs())));
  }

  LogicalResult check(const schema::Signature &signature) {
    if (failed(checkIndex("subgraph", signature.subgraph(),
                          count(root.subgraphs()))))
      return failure();
    const schema::Subgraph &graph =
        *root.subgraphs()->Get(signature.subgraph());
    for (const auto *aliases : {signature.inputs(), signature.outputs()})
      for (const schema::Alias *alias : list(aliases))
        if (failed(checkIndex("tensor", alias->tensor(),
                              count(graph.tensors()))) ||
            failed(spend({view(alias->name()).size()})))
          return failure();
    return spend({view(signature.key()).size()});
  }

  static constexpr uint64_t kMaxSharing = 4;

  Location loc;
  const schema::Model &root;
  uint64_t fileSize;
  uint64_t numEntries = 0;
};
} // namespace

/// The generated verifier passes over the options of kinds that it lacks.
static bool verifyOptions(flatbuffers::Verifier &verifier,
                          const schema::Model &root) {
  for (const schema::Subgraph *graph : list(root.subgraphs()))
    for (const schema::Operator *op : list(graph->operators()))
      if (const auto *table = static_cast<const uint8_t *>(op->options());
          table && !(verifier.VerifyTableStart(table) && verifier.EndTable()))
        return false;
  return true;
}

FailureOr<File> File::verify(Location loc, FileData data) {
  // Only buffers that are stored after the flatbuffer can lie beyond its limit.
  StringRef bytes =
      data->getBuffer().take_front(FLATBUFFERS_MAX_BUFFER_SIZE - 1);
  flatbuffers::Verifier::Options limits;
  // Each table takes an offset, so only shared ones can outnumber the bytes.
  limits.max_tables = bytes.size() / sizeof(flatbuffers::uoffset_t);
  flatbuffers::Verifier verifier(bytes.bytes_begin(), bytes.size(), limits);
  if (!schema::VerifyModelBuffer(verifier) ||
      !verifyOptions(verifier, *schema::GetModel(bytes.data())))
    return emitError(loc)
           << "this is no TFLite model, or it is truncated or corrupt";
  File file(std::move(data));
  if (failed(
          IndexVerifier(loc, file.getRoot(), file.data->getBufferSize()).run()))
    return failure();
  return file;
}

schema::Builtin File::getCode(const schema::Operator &op) const {
  const schema::OperatorCode &entry = getCodeEntry(op);
  return std::max(entry.code(), schema::Builtin(entry.short_code()));
}

StringRef File::getBytes(uint32_t index) const {
  if (index == 0 || index >= count(getRoot().buffers()))
    return {};
  const schema::Buffer &buffer = *getRoot().buffers()->Get(index);
  if (count(buffer.data()) != 0)
    return {reinterpret_cast<const char *>(buffer.data()->data()),
            buffer.data()->size()};
  if (isFilePosition(buffer.offset()))
    return data->getBuffer().substr(buffer.offset(), buffer.size());
  return {};
}
