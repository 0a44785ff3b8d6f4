//===- Opsets.cpp - Restates the ops of older opsets ----------------------===//
//
// The importer knows each op only in its newest form. An older node is
// rewritten to that: attributes that have become inputs turn into constants,
// and old defaults are spelled out.
//
//===----------------------------------------------------------------------===//

#include "Import/Onnx/Onnx.h"
#include "Model/Onnx/Onnx.h"
#include "mlir/IR/TypeUtilities.h"

#include <cfloat>

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;

std::optional<int64_t>
kerf::onnx::findOpset(const List<proto::OperatorSetIdProto> &opsets) {
  for (const proto::OperatorSetIdProto &opset : opsets)
    if (isDefaultDomain(opset.domain()))
      return opset.version();
  return std::nullopt;
}

static Value createSource(OpBuilder &builder, Location loc, StringRef name,
                          Type type, NamedAttribute value) {
  OperationState state(loc, name, {}, type, value);
  return builder.create(state)->getResult(0);
}

Value kerf::onnx::createNoValue(OpBuilder &builder, Location loc) {
  return createSource(builder, loc, "onnx.NoValue", builder.getNoneType(),
                      {"value", builder.getUnitAttr()});
}

Value kerf::onnx::createConstant(OpBuilder &builder, Location loc, Type type,
                                 NamedAttribute value) {
  return createSource(builder, loc, "onnx.Constant", type, value);
}

/// Makes the attribute `name`, if there is one, the operand at `position`.
static void moveToOperand(OpBuilder &builder, OperationState &node,
                          StringRef name, size_t position) {
  Attribute attribute = node.attributes.get(name);
  if (!attribute || node.operands.empty() || node.operands.size() > position)
    return;
  // A lone float is a value of the input's type.
  if (auto real = dyn_cast<FloatAttr>(attribute))
    if (auto type = dyn_cast<FloatType>(getElementTypeOrSelf(node.operands[0])))
      attribute = builder.getFloatAttr(type, real.getValueAsDouble());
  DenseElementsAttr value = getAsTensor(attribute);
  if (!value)
    return;
  node.attributes.erase(name);
  while (node.operands.size() < position)
    node.addOperands(createNoValue(builder, node.location));
  node.addOperands(createConstant(builder, node.location, value.getType(),
                                  {"value", value}));
}

namespace {
/// The attributes of an op that are its inputs from `opset` on, after the
/// first.
struct Promotion {
  StringLiteral op;
  int64_t opset;
  std::array<StringRef, 3> attributes;
};
} // namespace

static constexpr Promotion kPromotions[] = {
    {"Clip", 11, {"min", "max"}}, {"Pad", 11, {"pads", "value"}},
    {"Reshape", 5, {"shape"}},    {"Slice", 10, {"starts", "ends", "axes"}},
    {"Split", 13, {"split"}},     {"Squeeze", 13, {"axes"}},
    {"TopK", 10, {"k"}},          {"Unsqueeze", 13, {"axes"}},
    {"Upsample", 9, {"scales"}}};

void kerf::onnx::upgradeNode(OpBuilder &builder, OperationState &node,
                             int64_t opset) {
  StringRef name = node.name.stripDialect();
  auto rename = [&](const Twine &to) {
    node.name = OperationName(("onnx." + to).str(), builder.getContext());
  };
  // These bounds of Clip were defaults, and so they also clip infinities.
  if (name == "Clip" && opset >= 6 && opset < 11)
    for (auto [bound, limit] : {std::pair("min", -FLT_MAX), {"max", FLT_MAX}})
      if (!node.attributes.get(bound))
        node.addAttribute(bound, builder.getF32FloatAttr(limit));
  // As an attribute, though not as an input, an empty list is like none.
  for (StringRef list : {"axes", "split"})
    if (auto entries =
            dyn_cast_if_present<ArrayAttr>(node.attributes.get(list));
        entries && entries.empty())
      node.attributes.erase(list);
  for (const Promotion &promotion : kPromotions)
    if (name == promotion.op && opset < promotion.opset)
      for (auto [i, attribute] : llvm::enumerate(promotion.attributes))
        moveToOperand(builder, node, attribute, i + 1);

  if (name == "Clip") {
    while (node.operands.size() < 3)
      node.addOperands(createNoValue(builder, node.location));
    // In opset 11, ONNX Runtime still defaults to the limits of f32, which in
    // f16 are infinite.
    if (opset == 11 && getElementTypeOrSelf(node.operands[0]).isF16()) {
      for (auto [bound, limit] : {std::pair(1, -FLT_MAX), {2, FLT_MAX}}) {
        DenseElementsAttr value = getAsTensor(builder.getF16FloatAttr(limit));
        if (isa<NoneType>(node.operands[bound].getType()))
          node.operands[bound] = createConstant(
              builder, node.location, value.getType(), {"value", value});
      }
    }
  } else if (name == "Scatter") {
    rename("ScatterElements");
  } else if ((name == "Upsample" || (name == "Resize" && opset < 11)) &&
             node.operands.size() == 2) {
    rename("Resize");
    node.operands.insert(node.operands.begin() + 1,
                         createNoValue(builder, node.location));
    node.attributes.set("coordinate_transformation_mode",
                        builder.getStringAttr("asymmetric"));
    node.attributes.set("nearest_mode", builder.getStringAttr("simple"));
  } else if (name == "Resize" && node.operands.size() == 4) {
    // Exporters also leave the sizes out by making them empty.
    if (auto sizes = dyn_cast<RankedTensorType>(node.operands[3].getType());
        sizes && sizes.getShape() == ArrayRef<int64_t>(int64_t(0)))
      node.operands.pop_back();
  } else if (opset < 7 &&
             (name == "Dropout" || (node.attributes.get("broadcast") &&
                                    node.attributes.get("axis")))) {
    // This Dropout trains by default, and this broadcast is not NumPy's. A name
    // that the importer does not know keeps either from being imported.
    rename(name + "V6");
  }
}
