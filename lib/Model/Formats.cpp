//===- Formats.cpp - What the readers of all formats share ----------------===//

#include "Model/Formats.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/CountBytes.h"
#include "Import/ForeignOp.h"
#include "kerf/Index/Subscript.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::kerf;

std::optional<ModelFormat>
kerf::findModelFormat(const llvm::MemoryBuffer &file) {
  StringRef bytes = file.getBuffer(), path = file.getBufferIdentifier();
  if (bytes.substr(4, 4) == "TFL3" && bytes.take_front(4).contains('\0'))
    return ModelFormat::TFLite;
  if (path.ends_with_insensitive(".tflite"))
    return ModelFormat::TFLite;
  // That is the tag of ONNX's first field. No MLIR file begins with it.
  if (bytes.starts_with('\x08') || path.ends_with_insensitive(".onnx"))
    return ModelFormat::Onnx;
  return std::nullopt;
}

std::optional<Model> kerf::readModel(MLIRContext *context, const FileData &file,
                                     std::optional<ModelFormat> format) {
  Model model(context, file->getBufferIdentifier());
  if (!format && !(format = findModelFormat(*file))) {
    emitError(model.getLoc()) << "expected an .onnx or .tflite file";
    return std::nullopt;
  }
  if (failed(
          (format == ModelFormat::Onnx ? readOnnx : readTFLite)(file, model)))
    return std::nullopt;
  for (auto graph : model.getModule().getOps<func::FuncOp>())
    model.labelSignature(graph, graph.getArguments(),
                         graph.front().back().getOperands());
  return model;
}

/// Smaller constants are copied, so that they print where they are used.
static constexpr size_t kMinResourceBytes = 1024;

FailureOr<RankedTensorType>
kerf::getTensorType(Location loc, ArrayRef<int64_t> shape, Type element) {
  if (shape.size() > kMaxRank)
    return emitError(loc) << "the tensor has rank " << shape.size()
                          << ", and Kerf's limit is " << kMaxRank;
  if (!llvm::isUInt<63>(
          countBytes(shape, getElementBytes(element).value_or(1))))
    return emitError(loc) << "the size of the shape [" << shape
                          << "] in bytes does not fit in 63 bits";
  auto extents = llvm::map_to_vector(shape, [](int64_t extent) {
    return extent < 0 ? ShapedType::kDynamic : extent;
  });
  return RankedTensorType::get(extents, element);
}

static Attribute getElements(RankedTensorType type, StringRef bytes,
                             const FileData &file) {
  ArrayRef<char> data(bytes.data(), bytes.size());
  if (!file || bytes.size() < kMinResourceBytes)
    return type.getElementType().isInteger(1)
               ? getBooleans(type, data)
               : DenseElementsAttr::getFromRawBuffer(type, data);
  // The numbers keep the names apart without a search.
  std::string name = "weights_" + std::to_string(file.use_count());
  return DenseResourceElementsAttr::get(
      type, name,
      UnmanagedAsmResourceBlob::allocateWithAlign(
          data, /*align=*/1, [file](void *, size_t, size_t) {}));
}

NamedAttribute kerf::keepPacked(Location loc, StringRef bytes,
                                const FileData &file) {
  Builder builder(loc.getContext());
  auto type = RankedTensorType::get(
      int64_t(bytes.size()), builder.getIntegerType(8, /*isSigned=*/false));
  return builder.getNamedAttr("packed_value", getElements(type, bytes, file));
}

FailureOr<NamedAttribute> kerf::readWeights(Location loc, RankedTensorType type,
                                            StringRef bytes,
                                            const FileData &file) {
  if (!type.hasStaticShape())
    return emitError(loc) << "the constant has a negative extent";
  std::optional<int64_t> width = getElementBytes(type.getElementType());
  if (!width)
    return keepPacked(loc, bytes, file);
  if (int64_t size = type.getNumElements() * *width;
      size != int64_t(bytes.size()))
    return emitError(loc) << "a constant of type " << type << " needs " << size
                          << " bytes, but has " << bytes.size();
  return NamedAttribute("value", getElements(type, bytes, file));
}
