//===- DeadOps.h - Front ends' ops that nothing needs -----------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_DEADOPS_H
#define KERF_LIB_IMPORT_DEADOPS_H

#include "Import/FrontEnds.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// Erases each op for which `isUnwanted` holds, and each call that reaches one,
/// along with all that depends on it, if none of those has an effect or is
/// returned. Other unused ops stay, since they may be meant to fault.
void eraseDeadOps(ModuleOp module, const FrontEnds &frontEnds,
                  function_ref<bool(Operation *)> isUnwanted);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_DEADOPS_H
