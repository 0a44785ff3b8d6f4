//===- File.h - A verified TFLite flatbuffer --------------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_TFLITE_FILE_H
#define KERF_LIB_MODEL_TFLITE_FILE_H

#include "Model/Model.h"
#include "Model/TFLite/Schema_generated.h"

namespace mlir::kerf::lite {

/// Returns the elements of a vector, which may be absent.
template <typename T>
auto list(const flatbuffers::Vector<T> *vector) {
  using Index = flatbuffers::uoffset_t;
  return llvm::map_range(llvm::seq<Index>(vector ? vector->size() : 0),
                         [vector](Index i) { return vector->Get(i); });
}

template <typename T>
size_t count(const flatbuffers::Vector<T> *vector) {
  return vector ? vector->size() : 0;
}

inline StringRef view(const flatbuffers::String *text) {
  return text ? StringRef(text->c_str(), text->size()) : StringRef();
}

/// Returns true if the `offset` of a buffer or of options is in use.
inline bool isFilePosition(uint64_t offset) { return offset > 1; }

/// A file in which every offset, and every index of a tensor, a buffer or an
/// operator code, is in range.
class File {
public:
  static FailureOr<File> verify(Location loc, FileData data);

  const FileData &getData() const { return data; }
  const schema::Model &getRoot() const {
    return *schema::GetModel(data->getBufferStart());
  }

  const schema::OperatorCode &getCodeEntry(const schema::Operator &op) const {
    return *getRoot().operator_codes()->Get(op.code());
  }
  schema::Builtin getCode(const schema::Operator &op) const;

  /// Returns the contents of a constant, and nothing for any other tensor.
  StringRef getBytes(const schema::Tensor &tensor) const {
    return getBytes(tensor.buffer());
  }
  /// Returns the contents of the buffer at `index`, if there is one.
  StringRef getBytes(uint32_t index) const;

private:
  explicit File(FileData data) : data(std::move(data)) {}

  FileData data;
};

} // namespace mlir::kerf::lite

#endif // KERF_LIB_MODEL_TFLITE_FILE_H
