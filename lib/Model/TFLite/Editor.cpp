//===- Editor.cpp - Replaces operators of a TFLite file -------------------===//

#include "Model/TFLite/Splice.h"
#include "Model/TFLite/TFLite.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;
using flatbuffers::FlatBufferBuilder;
using Position = Splice::Position;

StatedShape StatedShape::of(const schema::Tensor &tensor) {
  StatedShape extents{llvm::to_vector_of<int64_t>(list(tensor.shape())), {}};
  for (int32_t extent : list(tensor.shape_signature()))
    extents.isDynamic.push_back(extent < 0);
  extents.isDynamic.resize(extents.shape.size());
  return extents;
}

std::vector<int32_t> StatedShape::getSignature() const {
  std::vector<int32_t> signature;
  for (auto [extent, mayChange] : llvm::zip_equal(shape, isDynamic))
    signature.push_back(mayChange ? -1 : int32_t(extent));
  return signature;
}

template <typename To, typename Range>
static std::vector<To> convert(const Range &range) {
  return std::vector<To>(range.begin(), range.end());
}

namespace {
class Editor {
public:
  Editor(Location loc, const File &file)
      : loc(loc), file(file), root(file.getRoot()),
        splice(file.getData()->getBuffer()),
        codes(locateAll(root.operator_codes())),
        buffers(locateAll(root.buffers())) {}

  /// Returns the new root.
  FailureOr<Position> run(const Replacements &replacements) {
    if (buffers.empty())
      return corrupt();
    std::vector<Position> graphs;
    for (auto [i, graph] : llvm::enumerate(list(root.subgraphs()))) {
      std::optional<Position> edited = editSubgraph(*graph, i, replacements);
      if (!edited)
        return corrupt();
      graphs.push_back(*edited);
    }
    if (failed(editMetadata()))
      return failure();
    for (const schema::Buffer *buffer : list(root.buffers()))
      if (isFilePosition(buffer->offset()))
        splice.moveWithFile(buffer, schema::Buffer::VT_OFFSET);
    std::optional<Position> edited = splice.addCopy(
        &root, *schema::ModelTypeTable(),
        {{schema::Model::VT_OPERATOR_CODES, splice.addVector(codes)},
         {schema::Model::VT_SUBGRAPHS, splice.addVector(graphs)},
         {schema::Model::VT_BUFFERS, splice.addVector(buffers)}});
    if (!edited)
      return corrupt();
    return *edited;
  }

  const Splice &getSplice() const { return splice; }

private:
  InFlightDiagnostic corrupt() const {
    return emitError(loc)
           << "the TFLite model is corrupt, and cannot be edited";
  }

  LogicalResult editMetadata() {
    for (const schema::Metadata *entry : list(root.metadata())) {
      StringRef name = view(entry->name()),
                old = file.getBytes(entry->buffer());
      std::optional<std::string> bytes =
          renumberMetadata(name, old, renumberings);
      if (!bytes)
        return corrupt() << ": its metadata '" << name << "' does not fit it";
      if (*bytes != old)
        buffers[entry->buffer()] = addBuffer(*bytes);
    }
    return success();
  }

  template <typename Tables>
  std::vector<Position> locateAll(const Tables *tables) const {
    return convert<Position>(llvm::map_range(
        list(tables), [&](const void *table) { return splice.locate(table); }));
  }

  std::optional<Position> editSubgraph(const schema::Subgraph &graph,
                                       size_t index,
                                       const Replacements &replacements) {
    tensors = locateAll(graph.tensors());
    operators.clear();
    bool isEdited = false;
    std::vector<size_t> starts;
    for (auto [i, op] : llvm::enumerate(list(graph.operators()))) {
      starts.push_back(operators.size());
      if (isFilePosition(op->custom_options_offset()))
        splice.moveWithFile(op, schema::Operator::VT_CUSTOM_OPTIONS_OFFSET);
      auto replacement = replacements.find({index, i});
      if (replacement == replacements.end()) {
        operators.push_back(splice.locate(op));
        continue;
      }
      isEdited = true;
      for (const Chain &chain : replacement->second)
        addChain(chain, *graph.tensors()->Get(chain.to));
    }
    starts.push_back(operators.size());
    size_t numOld = count(graph.tensors());
    renumberings.push_back(
        {numOld, tensors.size() - numOld, std::move(starts)});
    if (!isEdited)
      return splice.locate(&graph);
    return splice.addCopy(
        &graph, *schema::SubgraphTypeTable(),
        {{schema::Subgraph::VT_TENSORS, splice.addVector(tensors)},
         {schema::Subgraph::VT_OPERATORS, splice.addVector(operators)}});
  }

  void addChain(const Chain &chain, const schema::Tensor &result) {
    stem = view(result.name());
    int32_t input = chain.from;
    for (const NewOperator &op : chain.operators) {
      int32_t output = &op == &chain.operators.back()
                           ? chain.to
                           : addTensor(op.result, &result);
      addOperator(op, input, output);
      input = output;
    }
  }

  /// Adds a tensor with the elements of `like`, or else with indices.
  int32_t addTensor(const StatedShape &extents, const schema::Tensor *like,
                    uint32_t buffer = 0) {
    FlatBufferBuilder builder;
    const schema::Quantization *levels = like ? like->quantization() : nullptr;
    auto scales = convert<float>(list(levels ? levels->scales() : nullptr));
    auto zeroPoints =
        convert<int64_t>(list(levels ? levels->zero_points() : nullptr));
    auto quantization = schema::CreateQuantizationDirect(
        builder, scales.empty() ? nullptr : &scales,
        scales.empty() ? nullptr : &zeroPoints);
    auto shape = convert<int32_t>(extents.shape);
    std::vector<int32_t> signature = extents.getSignature();
    std::string name = stem.str() + "/kerf_" + std::to_string(tensors.size());
    tensors.push_back(splice.addTable(
        builder,
        schema::CreateTensorDirect(
            builder, &shape, like ? like->type() : schema::ElementType::I32,
            buffer, name.c_str(), quantization, /*is_variable=*/false,
            /*sparsity=*/0, signature == shape ? nullptr : &signature,
            /*has_rank=*/true)));
    return int32_t(tensors.size()) - 1;
  }

  Position addBuffer(StringRef bytes) {
    FlatBufferBuilder builder;
    builder.ForceVectorAlignment(bytes.size(), /*elemsize=*/1,
                                 /*alignment=*/16);
    auto data = builder.CreateVector(bytes.bytes_begin(), bytes.size());
    return splice.addTable(builder, schema::CreateBuffer(builder, data));
  }

  int32_t addIndices(const std::vector<int32_t> &values) {
    buffers.push_back(addBuffer({reinterpret_cast<const char *>(values.data()),
                                 values.size() * sizeof(int32_t)}));
    return addTensor({{int64_t(values.size())}, {false}}, /*like=*/nullptr,
                     buffers.size() - 1);
  }

  uint32_t getCodeIndex(schema::Builtin code) {
    for (auto [i, entry] : llvm::enumerate(list(root.operator_codes())))
      if (entry->short_code() == int8_t(code))
        return i;
    auto [entry, isNew] = newCodes.try_emplace(code, codes.size());
    if (FlatBufferBuilder builder; isNew)
      codes.push_back(splice.addTable(
          builder,
          schema::CreateOperatorCode(builder, int8_t(code), /*custom_name=*/0,
                                     /*version=*/1, code)));
    return entry->second;
  }

  void addOperator(const NewOperator &op, int32_t input, int32_t output) {
    FlatBufferBuilder builder;
    std::vector<int32_t> inputs{input}, outputs{output};
    schema::Builtin code = schema::Builtin::RESHAPE;
    schema::Options kind = schema::Options::NONE;
    flatbuffers::Offset<void> options;
    if (const std::optional<Descriptor> &slice = op.descriptor) {
      for (const auto *indices : {&slice->begin, &slice->end, &slice->stride})
        inputs.push_back(addIndices(convert<int32_t>(*indices)));
      code = schema::Builtin::STRIDED_SLICE;
      kind = schema::Options::StridedSliceOptions;
      options = schema::CreateStridedSliceOptions(
                    builder, int32_t(slice->beginMask), int32_t(slice->endMask),
                    int32_t(slice->ellipsisMask), int32_t(slice->newAxisMask),
                    int32_t(slice->shrinkAxisMask))
                    .Union();
    } else {
      inputs.push_back(addIndices(op.result.getSignature()));
    }
    operators.push_back(splice.addTable(
        builder,
        schema::CreateOperatorDirect(builder, getCodeIndex(code), &inputs,
                                     &outputs, kind, options)));
  }

  Location loc;
  const File &file;
  const schema::Model &root;
  Splice splice;
  std::vector<Position> codes;
  std::vector<Position> buffers;
  std::map<schema::Builtin, uint32_t> newCodes;
  std::vector<Renumbering> renumberings;
  /// Those of the subgraph that is being edited.
  std::vector<Position> tensors;
  std::vector<Position> operators;
  /// What the names of new tensors begin with.
  StringRef stem;
};
} // namespace

LogicalResult lite::writeEdited(raw_ostream &os, Location loc, const File &file,
                                const Replacements &replacements) {
  if (replacements.empty()) {
    os << file.getData()->getBuffer();
    return success();
  }
  Editor editor(loc, file);
  FailureOr<Position> root = editor.run(replacements);
  if (failed(root))
    return failure();
  uint64_t oldSize = file.getData()->getBufferSize();
  if (uint64_t shift = editor.getSplice().getShift();
      shift + (oldSize < FLATBUFFERS_MAX_BUFFER_SIZE ? oldSize : shift) >=
      FLATBUFFERS_MAX_BUFFER_SIZE)
    return emitError(loc)
           << "the edited model would exceed a flatbuffer's 2 GiB";
  editor.getSplice().write(os, *root);
  return success();
}
