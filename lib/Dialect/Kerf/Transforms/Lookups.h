//===- Lookups.h - Structured ops that extract elements ---------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_TRANSFORMS_LOOKUPS_H
#define KERF_LIB_DIALECT_KERF_TRANSFORMS_LOOKUPS_H

#include "kerf/Dialect/Kerf/IR/Movement.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::kerf {

/// Describes an all-parallel `op` whose body has a `tensor.extract`. `operands`
/// are what the `arguments` of its body take, as reads and fills of `shape`.
FailureOr<Movement> describeLookups(linalg::LinalgOp op, OpBuilder &builder,
                                    IndexScope &scope,
                                    ArrayRef<AffineExpr> shape,
                                    ArrayRef<Value> arguments,
                                    std::vector<Movement> operands);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_TRANSFORMS_LOOKUPS_H
