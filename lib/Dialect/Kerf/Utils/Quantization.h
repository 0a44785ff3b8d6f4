//===- Quantization.h - The arithmetic of quantized types -------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_QUANTIZATION_H
#define KERF_LIB_DIALECT_KERF_UTILS_QUANTIZATION_H

#include "Dialect/Kerf/Utils/Elementwise.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

namespace mlir::kerf {

/// The integers that hold quantized values.
struct Storage {
  static Storage get(quant::QuantizedType type);
  /// Returns all the integers of `width` bits.
  static Storage get(unsigned width, bool isSigned);

  unsigned width;
  bool isSigned;
  int64_t lowest;
  int64_t highest;
};

enum class Rounding : uint8_t {
  /// As in Arm NN.
  HalfAwayFromZero,
  /// As in ONNX.
  HalfToEven,
  /// As in StableHLO, which adds the zero point first.
  HalfToEvenAfterOffset,
};

/// Returns a float that truncates to the rounded `value`. Rounding to even
/// needs a magnitude below 2^22.
Value roundForTruncation(ImplicitLocOpBuilder &builder, Value value,
                         Rounding rounding);

/// Each takes and gives scalars. A zero point is of the stored type.
Value quantize(ImplicitLocOpBuilder &builder, Value real, Value scale,
               Value zeroPoint, Storage storage, Rounding rounding);
Value dequantize(ImplicitLocOpBuilder &builder, Value stored, Value scale,
                 Value zeroPoint, Storage storage);

/// Returns a stored integer of `type` less its zero point, with `width` bits.
Value center(ImplicitLocOpBuilder &builder, Value stored,
             quant::UniformQuantizedType type, unsigned width);

/// Clamps a signed integer that is wider than `storage`, and truncates it.
Value saturate(ImplicitLocOpBuilder &builder, Value value, Storage storage);

/// Divides a signed integer by 2^`count`, which is at least 2, rounding halves
/// up.
Value shiftRounding(ImplicitLocOpBuilder &builder, Value value, Value count);

/// Returns true if `type` is quantized per tensor or per axis.
bool isUniformlyQuantized(Type type);

/// Applies `body` to each element of `input`, and to the scale and the zero
/// point that it has in such a `type`.
Value applyWithParameters(OpBuilder &builder, Location loc, Value input,
                          quant::QuantizedType type, Type resultElement,
                          ScalarBody body);

/// Converts between reals and the storage integers of such a `type`. `input`
/// is a scalar or a ranked tensor.
Value createQuantize(OpBuilder &builder, Location loc, Value input,
                     quant::QuantizedType type, Rounding rounding);
Value createDequantize(OpBuilder &builder, Location loc, Value input,
                       quant::QuantizedType type);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_QUANTIZATION_H
