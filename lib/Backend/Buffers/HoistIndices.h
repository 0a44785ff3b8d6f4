//===- HoistIndices.h - Moves index arithmetic out of regions ---*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_BUFFERS_HOISTINDICES_H
#define KERF_LIB_BACKEND_BUFFERS_HOISTINDICES_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {

/// If the regions in `function` hold a long chain of index arithmetic that does
/// not depend on them, moves all such arithmetic out of them.
///
/// Upstream asks whether each operand of an affine op is a symbol. It follows
/// every path through such a chain for that, which takes exponential time.
void hoistIndexChains(func::FuncOp function);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_BUFFERS_HOISTINDICES_H
