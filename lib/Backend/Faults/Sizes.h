//===- Sizes.h - Sizes that are checked for overflow ------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_SIZES_H
#define KERF_LIB_BACKEND_FAULTS_SIZES_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::kerf {

/// A size that fits with elements this wide survives any conversion.
inline constexpr int64_t kWidestElementBytes = 32;

/// Returns `unit` times the product of `extents`, after an assertion that no
/// extent is negative and that the product fits in 63 bits.
Value createCheckedSize(OpBuilder &builder, Location loc,
                        ArrayRef<OpFoldResult> extents, int64_t unit);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_SIZES_H
