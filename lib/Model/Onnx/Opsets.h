//===- Opsets.h - Restates the ops of older opsets --------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_ONNX_OPSETS_H
#define KERF_LIB_MODEL_ONNX_OPSETS_H

#include "Model/Onnx/Wire.h"
#include "mlir/IR/Builders.h"

namespace mlir::kerf::onnx {

/// The newest opset whose ops have been compared with the importer.
inline constexpr int64_t kNewestOpset = 25;

inline bool isDefaultDomain(StringRef domain) {
  return domain.empty() || domain == "ai.onnx";
}

/// Returns the version of the default domain.
std::optional<int64_t> findOpset(const List<proto::OperatorSetIdProto> &opsets);

/// Gives a `node` of `opset` the form that the importer knows, which is the
/// newest. Attributes that have become inputs are created with `builder`.
void upgradeNode(OpBuilder &builder, OperationState &node, int64_t opset);

/// Returns the value of an omitted input.
Value createNoValue(OpBuilder &builder, Location loc);

Value createConstant(OpBuilder &builder, Location loc, Type type,
                     NamedAttribute value);

/// Returns an attribute that is a number or a list of them as a tensor, or
/// null.
DenseElementsAttr getAsTensor(Attribute attribute);

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_MODEL_ONNX_OPSETS_H
