//===- IndexOps.h - Arithmetic that several front ends share ----*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_INDICES_INDEXOPS_H
#define KERF_LIB_IMPORT_INDICES_INDEXOPS_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/OpRecord.h"

namespace mlir::kerf {

/// Returns the evaluation that applies `kind` with NumPy's broadcasting. Floats
/// get `formula`, so that an op means the same for an index as for data.
Evaluation elementwise(Operator kind, Formula formula);
inline Evaluation elementwise(Operator kind) {
  return elementwise(kind, getFormula(kind));
}

/// Returns the evaluation that combines the first operand with each further one
/// that is not left out, for an op on integers of one type. Operand i + 1 is
/// combined by `kinds[i]`, or else by the last of them.
Evaluation variadic(ArrayRef<Operator> kinds);

/// Returns `evaluation`, but with `formula` for an op that has floats.
Evaluation withFloats(Evaluation evaluation, Formula formula);

/// Evaluates `op(vector, indices)`, with the rule for indices in its record.
std::optional<IndexTensor> evaluateGather(ForeignOp &op, Operands operands,
                                          ScalarBuilder &scalars);

/// Evaluates `op(start, limit, step)`, if all are constant.
std::optional<IndexTensor> evaluateRange(ForeignOp &op, Operands operands,
                                         ScalarBuilder &scalars);

/// Evaluates `op(input, repeats)`.
std::optional<IndexTensor> evaluateTile(ForeignOp &op, Operands operands,
                                        ScalarBuilder &scalars);

/// Applies `kind` to integers, with broadcasting. The types are as in `apply`.
std::optional<IndexTensor> combine(Operator kind, Operands operands, Type from,
                                   Type to, ScalarBuilder &scalars);

/// Combines the integers of `input`, the first operand of `op`, along `axes`.
std::optional<IndexTensor> reduce(Operator kind, Operation *op,
                                  const IndexTensor &input,
                                  ArrayRef<int64_t> axes, bool keepsAxes,
                                  ScalarBuilder &scalars);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_INDEXOPS_H
