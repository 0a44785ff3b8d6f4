//===- ElementTypes.cpp - The element types of ONNX's values --------------===//
//
// A file need not declare the types of its inner tensors. Most ops give the
// element type of their first operand, so only the exceptions are listed.
//
//===----------------------------------------------------------------------===//

#include "Model/Onnx/Onnx.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

Type kerf::onnx::getElementType(MLIRContext *context, int64_t number) {
  Builder builder(context);
  auto getUnsigned = [&](unsigned width) {
    return builder.getIntegerType(width, /*isSigned=*/false);
  };
  const Type types[] = {getOpaqueElement(context, "onnx", "Unknown"),
                        builder.getF32Type(),
                        getUnsigned(8),
                        builder.getI8Type(),
                        getUnsigned(16),
                        builder.getI16Type(),
                        builder.getI32Type(),
                        builder.getI64Type(),
                        getOpaqueElement(context, "onnx", "String"),
                        builder.getI1Type(),
                        builder.getF16Type(),
                        builder.getF64Type(),
                        getUnsigned(32),
                        getUnsigned(64),
                        ComplexType::get(builder.getF32Type()),
                        ComplexType::get(builder.getF64Type()),
                        builder.getBF16Type(),
                        builder.getType<Float8E4M3FNType>(),
                        builder.getType<Float8E4M3FNUZType>(),
                        builder.getType<Float8E5M2Type>(),
                        builder.getType<Float8E5M2FNUZType>(),
                        getUnsigned(4),
                        builder.getI4Type(),
                        builder.getType<Float4E2M1FNType>(),
                        builder.getType<Float8E8M0FNUType>(),
                        getUnsigned(2),
                        builder.getI2Type()};
  return types[uint64_t(number) < std::size(types) ? number : 0];
}

Type kerf::onnx::inferElementType(const OperationState &node, unsigned result) {
  Builder builder(node.getContext());
  Type unknown = getElementType(builder.getContext(), 0);
  auto ofOperand = [&](unsigned i, Type fallback) {
    return i < node.operands.size() &&
                   isa<TensorType>(node.operands[i].getType())
               ? getElementTypeOrSelf(node.operands[i])
               : fallback;
  };
  auto ofAttribute = [&](StringRef name, Type fallback) {
    Attribute attribute = node.attributes.get(name);
    if (auto elements = dyn_cast_if_present<ElementsAttr>(attribute))
      return elements.getElementType();
    if (auto type = dyn_cast_if_present<TypeAttr>(attribute))
      return type.getValue();
    int64_t number = getInteger(attribute).value_or(0);
    return number ? getElementType(builder.getContext(), number) : fallback;
  };

  StringRef name = node.name.stripDialect();
  if (!node.regions.empty()) {
    // The body of a Loop first gives its condition.
    Operation &yield = node.regions.front()->front().back();
    unsigned position = result + (name == "Loop");
    return llvm::is_contained({"If", "Loop", "Scan"}, name) &&
                   position < yield.getNumOperands()
               ? getElementTypeOrSelf(yield.getOperand(position))
               : unknown;
  }
  std::string fullName =
      getFullName(node.name, node.attributes.getDictionary(node.getContext()));
  if (name == "Custom" && hasRule(fullName))
    name = StringRef(fullName).rsplit('.').second;
  if (name.contains("Optional") || name.starts_with("Sequence") ||
      name.ends_with("ToSequence") || name.starts_with("String"))
    return unknown;
  Type first = ofOperand(0, unknown);
  Type f32 = builder.getF32Type();
  Type i1 = builder.getI1Type();
  Type i64 = builder.getI64Type();
  Type u8 = builder.getIntegerType(8, /*isSigned=*/false);
  return llvm::StringSwitch<Type>(name)
      .Cases({"Equal", "Greater", "GreaterOrEqual", "IsInf", "IsNaN", "Less",
              "LessOrEqual", "RegexFullMatch"},
             i1)
      .Cases(
          {"ArgMax", "ArgMin", "NonMaxSuppression", "NonZero", "Shape", "Size"},
          i64)
      .Cases({"MaxPool", "TopK", "Unique"}, result == 0 ? first : i64)
      .Cases({"ConvInteger", "MatMulInteger"}, builder.getI32Type())
      .Cases({"QLinearConv", "QLinearMatMul"}, ofOperand(7, unknown))
      .Cases({"CastLike", "Where"}, ofOperand(1, unknown))
      .Cases({"Bernoulli", "EyeLike", "RandomNormalLike", "RandomUniformLike"},
             ofAttribute("dtype", first))
      .Cases({"RandomNormal", "RandomUniform"}, ofAttribute("dtype", f32))
      .Cases(
          {"BlackmanWindow", "HammingWindow", "HannWindow", "MelWeightMatrix"},
          ofAttribute("output_datatype", f32))
      .Cases({"BitCast", "Cast"}, ofAttribute("to", unknown))
      .Cases({"Custom", "TfIdfVectorizer"}, unknown)
      .Case("MatMulIntegerToFloat", ofOperand(2, unknown))
      .Case("EmbedLayerNormalization",
            result == 1 ? builder.getI32Type() : ofOperand(2, unknown))
      .Case("QGemm", ofOperand(8, f32))
      .Case("QLinearConcat", ofOperand(2, unknown))
      .Case("ConstantOfShape", ofAttribute("value", f32))
      .Case("DequantizeLinear", ofAttribute("output_dtype", ofOperand(1, f32)))
      .Case("Dropout", result == 0 ? first : i1)
      .Case("DynamicQuantizeLinear", result == 1 ? f32 : u8)
      .Case("LayerNormalization",
            result == 0 ? first : ofAttribute("stash_type", f32))
      .Case("Multinomial", ofAttribute("dtype", builder.getI32Type()))
      .Case("OneHot", ofOperand(2, unknown))
      .Case("QuantizeLinear", ofOperand(2, ofAttribute("output_dtype", u8)))
      .Default(first);
}
