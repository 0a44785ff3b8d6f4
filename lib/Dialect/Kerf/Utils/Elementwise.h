//===- Elementwise.h - Builds fusable linalg.generic ops --------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_ELEMENTWISE_H
#define KERF_LIB_DIALECT_KERF_UTILS_ELEMENTWISE_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::kerf {

/// A tensor, and the map from the result's indices to its own.
struct MappedTensor {
  Value tensor;
  AffineMap map;
};

/// Returns the type in which `arith` ops hold an element: without its sign or
/// its quantization.
Type getArithType(Type element);

/// Casts a scalar to or from its arith type.
Value castScalar(OpBuilder &builder, Location loc, Value scalar, Type type);

/// Computes one element of a result from one of each operand. All are of their
/// arith types.
using ScalarBody = function_ref<Value(ImplicitLocOpBuilder &, ValueRange)>;

/// Returns the constant, of the arith type, that all elements of `tensor` are.
TypedAttr getSplatValue(Value tensor);

/// Creates a tensor of `shape` whose elements are all `scalar`.
Value createFill(OpBuilder &builder, Location loc, ArrayRef<OpFoldResult> shape,
                 Type elementType, Value scalar);

/// Creates the tensor of `shape` and `elementType` that `body` computes. Splat
/// operands become constants. With `usesPosition`, `body` may create
/// `linalg.index`.
Value createElementwise(OpBuilder &builder, Location loc,
                        ArrayRef<OpFoldResult> shape, Type elementType,
                        ArrayRef<MappedTensor> operands, ScalarBody body,
                        bool usesPosition = false);

/// Converts between float types, which rounds once.
Value convertFloat(ImplicitLocOpBuilder &builder, Value value, Type to);

/// Extends or truncates a signless integer.
Value resizeInteger(ImplicitLocOpBuilder &builder, Value value, Type to,
                    bool isSigned);

/// Creates a scalar constant of a float or a signless integer type.
Value createFloat(ImplicitLocOpBuilder &builder, Type type, double value);
Value createInteger(ImplicitLocOpBuilder &builder, Type type, int64_t value);

/// Clamps a float, and gives `lowest` for a NaN.
Value clampFloat(ImplicitLocOpBuilder &builder, Value value, Value lowest,
                 Value highest);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_ELEMENTWISE_H
