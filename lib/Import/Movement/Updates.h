//===- Updates.h - Assignments to slices ------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_MOVEMENT_UPDATES_H
#define KERF_LIB_IMPORT_MOVEMENT_UPDATES_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/Movement/Grid.h"

namespace mlir::kerf {

/// Puts operand 1 into `input` at `starts`, which are moved so that it fits.
LogicalResult addClampedUpdate(OpImporter &importer, Value input,
                               ArrayRef<Term> starts);

/// Puts `value` into the elements of `input` on `grid`, which must be in
/// bounds, if the condition `happens` holds. With a `combiner`, they become
/// what that gives for the old and the new element.
FailureOr<Value> createGridUpdate(OpImporter &importer, Value input,
                                  const Grid &grid, Value value,
                                  const Formula &combiner, const Term &happens);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_MOVEMENT_UPDATES_H
