//===- Attributes.h - Reads unverified attributes ---------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_ATTRIBUTES_H
#define KERF_LIB_IMPORT_ATTRIBUTES_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// Returns the value of an integer or a boolean, if it fits.
std::optional<int64_t> getInteger(Attribute attribute);

/// Returns the integers of an array or of dense elements.
std::optional<SmallVector<int64_t>> getIntegers(Attribute attribute);

/// Returns true if `op` has the attribute `name`, and it is not false or 0.
bool isSet(Operation *op, StringRef name);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_ATTRIBUTES_H
