//===- TFLite.h - Reads, checks and edits TFLite models ---------*- C++ -*-===//
//
// A file is verified once, and then read in place: each operator becomes one
// generic `tfl` op. For Arm NN, each operator that slices is imported, and
// compared with what Arm NN's parser would make of it. One that differs is
// replaced, in an edited copy of the file, by operators that Arm NN gets right.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_MODEL_TFLITE_TFLITE_H
#define KERF_LIB_MODEL_TFLITE_TFLITE_H

#include "ArmNN/Disagreements.h"
#include "Model/Model.h"
#include "Model/TFLite/Schema_generated.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "llvm/Support/Error.h"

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

/// Returns the type of the stored elements, without any quantization.
Type getStoredElement(MLIRContext *context, schema::ElementType type);

/// Returns the type of `tensor`. With `isResizable`, an extent is dynamic where
/// its signature says so.
FailureOr<RankedTensorType> readType(Location loc, const schema::Tensor &tensor,
                                     bool isResizable);

/// Adds an attribute for each field that the schema has for the options of
/// `op`.
void addOptions(const schema::Operator &op, OperationState &state);

/// For each subgraph, the op of each of its operators.
using OperatorOps = std::vector<std::vector<Operation *>>;

/// Fills an empty `model`, with a function for each subgraph.
FailureOr<OperatorOps> readGraphs(const File &file, Model &model);

/// What an edit has done to a subgraph.
struct Renumbering {
  size_t numOldTensors = 0;
  /// They follow the old ones.
  size_t numNewTensors = 0;
  /// The new index at which each old operator begins, and then their number.
  std::vector<size_t> operators;
};

/// Returns what the metadata `name` holds once `graphs` are edited, or nothing
/// if `bytes` do not fit the model.
std::optional<std::string> renumberMetadata(StringRef name, StringRef bytes,
                                            ArrayRef<Renumbering> graphs);

/// The shape of a tensor as the file states it.
struct StatedShape {
  static StatedShape of(const schema::Tensor &tensor);

  /// Returns the shape with -1 for each dynamic extent.
  std::vector<int32_t> getSignature() const;

  SmallVector<int64_t> shape;
  SmallVector<bool> isDynamic;
};

/// A reshape, or a strided slice if it has a descriptor.
struct NewOperator {
  StatedShape result;
  std::optional<Descriptor> descriptor;
};

/// Operators in a row, which compute the tensor `to` from the tensor `from`.
struct Chain {
  int32_t from;
  int32_t to;
  std::vector<NewOperator> operators;
};

/// What takes the place of an operator, by the indices of its subgraph and of
/// itself.
using Replacements = std::map<std::pair<size_t, size_t>, std::vector<Chain>>;

/// Writes `file` with `replacements`. All else stays, and keeps its index, but
/// for the operators. Metadata that counts those or the tensors follows.
LogicalResult writeEdited(raw_ostream &os, Location loc, const File &file,
                          const Replacements &replacements);

/// What one result of an operator takes of its input, as TFLite computes it.
struct Taken {
  Window window;
  /// As they are written, if they mean the same for any extents.
  std::optional<std::vector<Subscript>> subscripts;
  /// For each axis, whether it is taken as it is, whatever its extent.
  SmallVector<bool> isWhole;
};

/// An operator that takes slices of one of its inputs.
class SliceOperator {
public:
  /// `imported` is the op that the reader has made of `op`.
  static std::optional<SliceOperator> match(const File &file,
                                            const schema::Subgraph &graph,
                                            const schema::Operator &op,
                                            Operation *imported);

  const schema::Tensor &getTensor(int32_t index) const {
    return *graph.tensors()->Get(index);
  }
  int32_t getInputIndex() const { return op.inputs()->Get(position); }
  const schema::Tensor &getInput() const { return getTensor(getInputIndex()); }
  /// Returns the type of the input, with the extents that the file gives it.
  RankedTensorType getStaticType() const;

  /// Returns the other inputs, which say what is taken.
  SmallVector<const schema::Tensor *> getIndexTensors() const;

  /// Imports the operator, or says why that fails. With `isResizable`, the
  /// windows need not be constant.
  llvm::Expected<SmallVector<Taken>> resolve(bool isResizable) const;

  const File &file;
  const schema::Subgraph &graph;
  const schema::Operator &op;
  Operation *imported;
  schema::Builtin code;
  /// That of the sliced tensor among the inputs.
  unsigned position;
};

struct ArmNNConflict {
  /// Continues "Arm NN ...".
  std::string text;
  /// Whether other operators can compute the same tensors in Arm NN.
  bool mayBeRepaired;
};

/// Returns what keeps Arm NN's TFLite parser and its reference backend from
/// computing `slice` as TFLite does.
std::optional<ArmNNConflict> findArmNNConflict(ArmNNVersion version,
                                               const SliceOperator &slice);

/// Returns reshapes and strided slices that compute each result of `slice` in
/// Arm NN, and in TFLite for any size of its inputs. Or says why there are
/// none.
llvm::Expected<std::vector<Chain>> repairForArmNN(ArmNNVersion version,
                                                  const SliceOperator &slice);

} // namespace mlir::kerf::lite

#endif // KERF_LIB_MODEL_TFLITE_TFLITE_H
