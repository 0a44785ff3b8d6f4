//===- FaultExit.h - How a fault leaves a function --------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_FAULTEXIT_H
#define KERF_LIB_BACKEND_FAULTS_FAULTEXIT_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {

/// Appends a block that returns its argument as the status of `function`. That
/// is the first result, and any others are left undefined.
Block *createFaultExit(OpBuilder &builder, func::FuncOp function);

/// Erases all that follows a check which is certain to fail, and yields
/// placeholders. The shapes there may contradict each other, and then no
/// upstream pass can be relied on to give IR that verifies.
void dropAfterCertainFault(Block &block);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_FAULTEXIT_H
