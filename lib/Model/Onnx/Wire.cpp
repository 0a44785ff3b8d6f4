//===- Wire.cpp - Parses ONNX without copying weights ---------------------===//
//
// Protobuf copies each string that it parses. So large messages are taken apart
// here, field by field, and it gets all but the raw data of their tensors.
//
//===----------------------------------------------------------------------===//

#include "Model/Onnx/Onnx.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

using namespace mlir::kerf::onnx;
using namespace google::protobuf;
using internal::WireFormatLite;
using llvm::StringRef;

static constexpr size_t kMinLargeBytes = 1024;

static io::CodedInputStream openStream(StringRef bytes) {
  return io::CodedInputStream(bytes.bytes_begin(), int(bytes.size()));
}

static bool merge(StringRef bytes, Message &message, int depthLeft) {
  io::CodedInputStream input = openStream(bytes);
  input.SetRecursionLimit(depthLeft);
  return message.MergeFromCodedStream(&input) && input.ConsumedEntireMessage();
}

static bool parse(StringRef bytes, Message &message, RawData &rawData,
                  int depthLeft) {
  if (depthLeft == 0)
    return false;
  const Reflection &reflection = *message.GetReflection();
  auto *tensor = DynamicCastToGenerated<proto::TensorProto>(&message);
  io::CodedInputStream input = openStream(bytes);
  size_t merged = 0;
  for (size_t start; (start = input.CurrentPosition()) != bytes.size();) {
    uint32_t tag = input.ReadTag();
    size_t afterTag = input.CurrentPosition();
    if (!WireFormatLite::SkipField(&input, tag))
      return false;
    size_t end = input.CurrentPosition();
    if (end - start < kMinLargeBytes ||
        WireFormatLite::GetTagWireType(tag) !=
            WireFormatLite::WIRETYPE_LENGTH_DELIMITED)
      continue;
    int number = WireFormatLite::GetTagFieldNumber(tag);
    const FieldDescriptor *field =
        message.GetDescriptor()->FindFieldByNumber(number);
    bool isRaw = tensor && number == proto::TensorProto::kRawDataFieldNumber;
    if (!isRaw && (!field || !field->message_type()))
      continue;

    if (!merge(bytes.slice(merged, start), message, depthLeft))
      return false;
    merged = end;
    uint32_t size = 0;
    if (!openStream(bytes.slice(afterTag, end)).ReadVarint32(&size))
      return false;
    StringRef payload = bytes.slice(end - size, end);
    if (isRaw)
      rawData[tensor] = payload;
    else if (!parse(payload,
                    field->is_repeated()
                        ? *reflection.AddMessage(&message, field)
                        : *reflection.MutableMessage(&message, field),
                    rawData, depthLeft - 1))
      return false;
  }
  return merge(bytes.substr(merged), message, depthLeft);
}

bool mlir::kerf::onnx::parseModel(StringRef bytes, proto::ModelProto &model,
                                  RawData &rawData) {
  return bytes.size() <= INT32_MAX &&
         parse(bytes, model, rawData,
               io::CodedInputStream::GetDefaultRecursionLimit());
}
