//===- Checks.h - Run-time checks and their faults --------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_CHECKS_H
#define KERF_LIB_DIALECT_KERF_UTILS_CHECKS_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace mlir::kerf {

/// Creates a `cf.assert` of `holds` that carries the code of `fault`.
void createCheck(OpBuilder &builder, Location loc, Value holds, Fault fault,
                 const Twine &message);

/// Does the same for a term, unless that is known to hold.
void createCheck(OpBuilder &builder, Location loc, TermMapping &terms,
                 const Term &holds, Fault fault, const Twine &message);

void setFault(cf::AssertOp check, Fault fault);

/// Returns the fault that `check` stands for. Its message plays no part.
Fault getFault(cf::AssertOp check);

/// Is told of a new check, and can materialize its requirement's terms.
using CheckListener =
    function_ref<void(cf::AssertOp, const Requirement &, TermMapping &)>;

/// As the public overload, and tells `onCheck` of each check that it creates.
void resolveSlices(Operation *root, CheckListener onCheck);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_CHECKS_H
