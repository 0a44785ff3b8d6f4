//===- CheckingLoops.h - Speeds up the loops that only check -----*- C++
//-*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_CHECKINGLOOPS_H
#define KERF_LIB_BACKEND_FAULTS_CHECKINGLOOPS_H

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace mlir::kerf {

/// Replaces a `loop` that has no results and writes nothing with a faster one,
/// which faults if and only if it does.
void speedUpChecks(scf::ForOp loop);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_CHECKINGLOOPS_H
