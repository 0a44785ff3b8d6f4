//===- QuoteFaults.h - The numbers of a failing check -----------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_QUOTEFAULTS_H
#define KERF_LIB_BACKEND_FAULTS_QUOTEFAULTS_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// What the two numbers of a fault are.
enum class Quote : uint8_t { IndexAndExtent, TwoExtents };

/// The function that a kernel calls just before a check fails, with a `Quote`
/// and two numbers, each an `int64_t`. The kernel's loader defines it.
inline constexpr llvm::StringLiteral kQuoteFunction = "kerf.quote";

/// Returns true if `op` is a call of that function.
bool isQuote(Operation *op);

/// Returns true if `op` only makes such a call, unless its operand holds.
bool isQuoteBranch(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_QUOTEFAULTS_H
