//===- Destinations.h - Computes tensors where they go ----------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_BUFFERS_DESTINATIONS_H
#define KERF_LIB_BACKEND_BUFFERS_DESTINATIONS_H

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {

/// Makes each tensor that is stored in a `restrict` buffer, or inserted in
/// another tensor, be computed there, wherever that overwrites no value that is
/// still needed. Takes linear time.
void computeInDestinations(func::FuncOp function,
                           const bufferization::BufferizationOptions &options);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_BUFFERS_DESTINATIONS_H
