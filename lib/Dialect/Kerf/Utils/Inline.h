//===- Inline.h - Inlines calls in linear time ------------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_INLINE_H
#define KERF_LIB_DIALECT_KERF_UTILS_INLINE_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// What an op calls. The callee has one block, which ends in a return. Its
/// types are those of the op, but for casts of tensors.
struct CallSite {
  func::FuncOp callee;
  ValueRange arguments;
};

/// Inlines into each public function the calls that `resolve` finds, except the
/// recursive ones, and erases the private callees that are no longer used.
/// Fails with an error if a function would grow too large.
///
/// It goes from the outside in, so `resolve` sees a call's constant arguments.
/// Upstream goes from the inside out, which is quadratic in a chain of calls.
LogicalResult
inlineIntoPublic(ModuleOp module,
                 function_ref<std::optional<CallSite>(Operation *)> resolve,
                 bool notesCallSites);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_INLINE_H
