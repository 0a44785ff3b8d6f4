//===- XNNPack.h - XNNPACK's quantized arithmetic ---------------*- C++ -*-===//
//
// By default, TFLite hands most of its arithmetic to the library XNNPACK, which
// rounds otherwise than TFLite's built-in kernels. These are its kernels for
// x86-64, as TFLite 2.19 has them.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_TFLITE_XNNPACK_H
#define KERF_LIB_IMPORT_TFLITE_XNNPACK_H

#include "Dialect/Kerf/Utils/Quantization.h"
#include "Import/Arithmetic/Formulas.h"

namespace mlir::kerf::xnnpack {

/// TFLite hands over no op with an operand of a higher rank.
inline constexpr int64_t kMaxRank = 6;

/// Returns the formula that applies `kind` to `operands`, and then `limits`, or
/// null if TFLite keeps such an op to itself. `result` is quantized per tensor.
Formula findKernel(Operator kind, ArrayRef<Type> operands,
                   quant::UniformQuantizedType result, Limits limits);

} // namespace mlir::kerf::xnnpack

#endif // KERF_LIB_IMPORT_TFLITE_XNNPACK_H
