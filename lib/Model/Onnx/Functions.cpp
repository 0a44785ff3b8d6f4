//===- Functions.cpp - The local functions of an ONNX model ---------------===//

#include "Model/Onnx/Onnx.h"
#include "llvm/ADT/DenseSet.h"

#include <google/protobuf/unknown_field_set.h>

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;
using google::protobuf::UnknownField;

/// A few functions that each call the next twice spell out a huge graph.
static constexpr size_t kMaxInlinedMiB = 128;
static constexpr size_t kMaxPrefixLength = 512;

/// These fields are newer than some versions of ONNX's library.
static constexpr int kNodeOverloadField = 8;
static constexpr int kFunctionDefaultsField = 11;
static constexpr int kFunctionOverloadField = 13;

namespace {
/// The fields of a message by number, whether the library knows them or not.
class Fields {
public:
  explicit Fields(const google::protobuf::Message &message) {
    fields.ParseFromString(message.SerializeAsString());
  }

  std::vector<std::string> getAll(int number) const {
    std::vector<std::string> values;
    for (int i : llvm::seq(fields.field_count()))
      if (const UnknownField &field = fields.field(i);
          field.number() == number &&
          field.type() == UnknownField::TYPE_LENGTH_DELIMITED)
        values.emplace_back(field.length_delimited());
    return values;
  }

  std::string get(int number) const {
    std::vector<std::string> values = getAll(number);
    return values.empty() ? "" : values.back();
  }

private:
  google::protobuf::UnknownFieldSet fields;
};
} // namespace

LogicalResult Functions::read(Location loc, const proto::ModelProto &model) {
  for (const proto::FunctionProto &function : model.functions()) {
    auto refuse = [&](StringRef reason) {
      return emitError(loc) << "the function '"
                            << makePrintable(function.name()) << "' " << reason;
    };
    Fields fields(function);
    auto [entry, isNew] =
        definitions.try_emplace({function.domain(), function.name(),
                                 fields.get(kFunctionOverloadField)},
                                Definition{&function, {}});
    if (!isNew)
      return refuse("is defined twice");
    for (const std::string &bytes : fields.getAll(kFunctionDefaultsField))
      if (!entry->second.defaults.emplace_back().ParseFromString(bytes))
        return refuse("has a corrupt default of an attribute");
  }
  return success();
}

LogicalResult Functions::charge(Location loc, size_t bytes) {
  inlinedBytes += bytes;
  if (inlinedBytes > kMaxInlinedMiB << 20)
    return emitError(loc) << "inlining the model's functions takes more than "
                          << kMaxInlinedMiB << " MiB, which is Kerf's limit";
  return success();
}

FailureOr<BoundAttributes> Functions::bind(Location loc,
                                           const proto::NodeProto &node,
                                           const Frame &frame) {
  BoundAttributes attributes;
  llvm::SmallDenseSet<StringRef> names;
  for (const proto::AttributeProto &attribute : node.attribute()) {
    auto refuse = [&](StringRef reason) {
      return emitError(loc)
             << "the attribute '" << makePrintable(attribute.name()) << "' "
             << reason;
    };
    if (attribute.name().empty())
      return emitError(loc) << "an attribute has no name";
    if (!names.insert(attribute.name()).second)
      return refuse("is given twice");
    const std::string &reference = attribute.ref_attr_name();
    if (reference.empty()) {
      attributes.emplace_back(attribute.name(), &attribute);
    } else if (!frame.function) {
      return refuse("refers to that of a function, but is in none");
    } else if (const auto *value = frame.arguments.lookup(reference)) {
      if (failed(charge(loc, value->SpaceUsedLong())))
        return failure();
      attributes.emplace_back(attribute.name(), value);
    }
  }
  return attributes;
}

FailureOr<Frame> Functions::enter(NameLoc loc, const proto::NodeProto &node,
                                  const BoundAttributes &attributes,
                                  const Frame &caller) {
  if (definitions.empty() || isDefaultDomain(node.domain()))
    return Frame();
  auto found = definitions.find(
      {node.domain(), node.op_type(), Fields(node).get(kNodeOverloadField)});
  if (found == definitions.end())
    return Frame();
  const auto &[function, defaults] = found->second;
  if (node.input_size() > function->input_size() ||
      node.output_size() > function->output_size())
    return emitError(loc) << "it has more inputs or outputs than the function '"
                          << makePrintable(function->name()) << "'";
  if (failed(charge(loc, function->SpaceUsedLong())))
    return failure();

  Frame frame{function,
              findOpset(function->opset_import()).value_or(caller.opset),
              (loc.getName().strref().take_back(kMaxPrefixLength) + "/").str(),
              {}};
  for (const proto::AttributeProto &attribute : defaults)
    frame.arguments[attribute.name()] = &attribute;
  for (auto [name, value] : attributes)
    frame.arguments[name] = value;
  return frame;
}
