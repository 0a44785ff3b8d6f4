//===- Bodies.h - The scalar code of conversions ----------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_BODIES_H
#define KERF_LIB_DIALECT_KERF_UTILS_BODIES_H

#include "mlir/IR/Builders.h"

namespace mlir::kerf {

/// Returns the first type in `body` that has no place in a vector, if any.
Type findUnvectorizableType(Block &body);

/// What a call of the C library for each element counts as.
inline constexpr int kCallInstructions = 100;

/// Estimates the instructions that `body` takes for a vector.
int estimateInstructions(Block &body);

/// Returns the size that the only user of `value` extends that integer to, or
/// 0.
int getExtendedBytes(Value value);

/// Applies the body of a piece to `count` elements at once. The operands and
/// the result are vectors of integers, which hold the elements as memory does.
Value createVectorBody(OpBuilder &builder, Block &body, ValueRange operands,
                       int64_t count);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_BODIES_H
