//===- Isolate.h - Prepares a region to become a function -------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_ISOLATE_H
#define KERF_LIB_DIALECT_KERF_UTILS_ISOLATE_H

#include "mlir/IR/Region.h"
#include "mlir/IR/Value.h"

namespace mlir::kerf {

/// Gives `region` its own constants, and an argument for each other value from
/// outside. Returns those values. The region need not have a parent.
///
/// Upstream's `makeRegionIsolatedFromAbove` misses the uses in nested regions.
SmallVector<Value> isolate(Region &region);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_ISOLATE_H
