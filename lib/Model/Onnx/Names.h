//===- Names.h - What ONNX calls an op --------------------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_ONNX_NAMES_H
#define KERF_LIB_MODEL_ONNX_NAMES_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/OperationSupport.h"

namespace mlir::kerf::onnx {

/// Returns a name such as "Conv", or "com.microsoft.FusedConv" for a custom op.
inline std::string getFullName(OperationName name, DictionaryAttr attributes) {
  auto domain = attributes.getAs<StringAttr>("domain_name");
  auto function = attributes.getAs<StringAttr>("function_name");
  if (name.stripDialect() != "Custom" || !domain || !function)
    return name.stripDialect().str();
  return (domain.getValue() + "." + function.getValue()).str();
}

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_MODEL_ONNX_NAMES_H
