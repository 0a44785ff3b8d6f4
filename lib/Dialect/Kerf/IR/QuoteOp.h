//===- QuoteOp.h - The numbers of a run-time check --------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_IR_QUOTEOP_H
#define KERF_LIB_DIALECT_KERF_IR_QUOTEOP_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "Dialect/Kerf/IR/QuoteOp.h.inc"

#endif // KERF_LIB_DIALECT_KERF_IR_QUOTEOP_H
