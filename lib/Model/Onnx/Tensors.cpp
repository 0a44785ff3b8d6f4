//===- Tensors.cpp - Reads ONNX's constant tensors ------------------------===//

#include "Dialect/Kerf/Utils/Buffers.h"
#include "Model/Formats.h"
#include "Model/Onnx/Onnx.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static bool isUnder(StringRef file, StringRef directory) {
  SmallString<128> real;
  if (fs::real_path(directory, real))
    return false;
  return std::mismatch(path::begin(real), path::end(real), path::begin(file),
                       path::end(file))
             .first == path::end(real);
}

FailureOr<FileData> TensorReader::openExternal(Location loc,
                                               StringRef location) {
  FileData &opened = externalFiles[location];
  if (opened)
    return opened;
  auto refuse = [&](const Twine &reason) {
    return emitError(loc) << "cannot read the external data '"
                          << makePrintable(location) << "': " << reason.str();
  };
  static constexpr StringLiteral kIsOutside =
      "it must be a file under the model's directory";
  SmallString<128> relative(location);
  path::remove_dots(relative, /*remove_dot_dot=*/true);
  if (relative.empty() || location.contains('\0') ||
      path::is_absolute(relative) || *path::begin(relative) == "..")
    return refuse(kIsOutside);

  SmallString<128> model(file->getBufferIdentifier()), realModel, real;
  std::error_code error = fs::make_absolute(model);
  StringRef directory = path::parent_path(model);
  if (error || (error = fs::real_path(directory + "/" + relative, real)))
    return refuse(error.message());
  // In a download cache, the model and its data are links into one directory.
  bool isBesideTarget = !fs::real_path(model, realModel) &&
                        isUnder(real, path::parent_path(realModel));
  if (!(isUnder(real, directory) || isBesideTarget) ||
      !fs::is_regular_file(real))
    return refuse(kIsOutside);
  auto buffer = llvm::MemoryBuffer::getFile(real, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false);
  if (!buffer)
    return refuse(buffer.getError().message());
  return opened = std::move(*buffer);
}

FailureOr<NamedAttribute>
TensorReader::readExternal(Location loc, RankedTensorType type,
                           const proto::TensorProto &tensor) {
  StringRef location;
  uint64_t offset = 0, length = 0;
  for (const proto::StringStringEntryProto &entry : tensor.external_data()) {
    StringRef key = entry.key(), value = entry.value();
    if (key == "location")
      location = value;
    else if ((key == "offset" || key == "length") &&
             value.getAsInteger(10, key == "offset" ? offset : length))
      return emitError(loc)
             << "the " << key << " of the external data is '"
             << makePrintable(value) << "', but must be a number";
  }
  FailureOr<FileData> data = openExternal(loc, location);
  if (failed(data))
    return failure();
  if (length == 0 && type.hasStaticShape())
    length = type.getNumElements() *
             getElementBytes(type.getElementType()).value_or(0);
  StringRef bytes = (*data)->getBuffer();
  if (offset > bytes.size() || length > bytes.size() - offset)
    return emitError(loc) << "the external data '" << makePrintable(location)
                          << "' has " << bytes.size() << " bytes, but "
                          << length << " are needed from offset " << offset;
  return readWeights(loc, type, bytes.substr(offset, length), *data);
}

/// Appends the first `width` bytes of each number, which are its low ones.
template <typename Numbers>
static void appendBytes(std::string &bytes, const Numbers &numbers,
                        size_t width) {
  for (const auto &number : numbers)
    bytes.append(reinterpret_cast<const char *>(&number),
                 std::min(width, sizeof(number)));
}

FailureOr<NamedAttribute>
TensorReader::readValue(Location loc, RankedTensorType type,
                        const proto::TensorProto &tensor) {
  if (tensor.data_type() == proto::TensorProto::STRING)
    return NamedAttribute("value_strings",
                          Builder(loc.getContext())
                              .getStrArrayAttr(llvm::to_vector_of<StringRef>(
                                  tensor.string_data())));
  if (tensor.data_location() == proto::TensorProto::EXTERNAL)
    return readExternal(loc, type, tensor);
  if (auto raw = rawData.find(&tensor); raw != rawData.end())
    return readWeights(loc, type, raw->second, file);
  std::string bytes = tensor.raw_data();
  if (bytes.empty()) {
    size_t width = getElementBytes(type.getElementType()).value_or(1);
    appendBytes(bytes, tensor.float_data(), width);
    appendBytes(bytes, tensor.double_data(), width);
    appendBytes(bytes, tensor.int32_data(), width);
    appendBytes(bytes, tensor.int64_data(), width);
    appendBytes(bytes, tensor.uint64_data(), width);
  }
  return readWeights(loc, type, bytes, /*file=*/nullptr);
}

FailureOr<Constant> TensorReader::read(Location loc,
                                       const proto::TensorProto &tensor) {
  auto type =
      getTensorType(loc, llvm::to_vector(tensor.dims()),
                    getElementType(loc.getContext(), tensor.data_type()));
  if (failed(type))
    return failure();
  FailureOr<NamedAttribute> value = readValue(loc, *type, tensor);
  if (failed(value))
    return failure();
  return Constant{*type, *value};
}

FailureOr<Constant> TensorReader::read(Location loc,
                                       const proto::SparseTensorProto &tensor) {
  FailureOr<Constant> values = read(loc, tensor.values());
  if (failed(values))
    return failure();
  FailureOr<Constant> indices = read(loc, tensor.indices());
  if (failed(indices))
    return failure();
  auto type = getTensorType(loc, llvm::to_vector(tensor.dims()),
                            values->type.getElementType());
  if (failed(type))
    return failure();
  return Constant{
      *type,
      {"sparse_value", Builder(loc.getContext())
                           .getArrayAttr({indices->value.getValue(),
                                          values->value.getValue()})}};
}
