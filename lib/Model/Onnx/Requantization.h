//===- Requantization.h - Moves quantized data as integers ------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_ONNX_REQUANTIZATION_H
#define KERF_LIB_MODEL_ONNX_REQUANTIZATION_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf::onnx {

/// Quantizers put a DequantizeLinear before each op that moves data, and a
/// QuantizeLinear after it. Where the two cancel, this lets the op move the
/// integers, as runtimes do. All ops of `function` must be imported ones.
void skipRequantization(func::FuncOp function);

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_MODEL_ONNX_REQUANTIZATION_H
