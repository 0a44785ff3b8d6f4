//===- Ranges.h - The values that an integer can take -----------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_RANGES_H
#define KERF_LIB_BACKEND_FAULTS_RANGES_H

#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace mlir::kerf {

/// Bounds integers, and all elements of tensors and vectors, in functions whose
/// loops have been checked. Unlike upstream's data-flow analysis, it visits
/// only what a question depends on. Erase no op while it is in use.
class Ranges {
public:
  /// Returns true if `value` is known to differ from `constant`.
  bool isNever(Value value, const APInt &constant) {
    return isNever(value, constant, /*tested=*/nullptr, /*depth=*/0);
  }

private:
  bool isNever(Value value, const APInt &constant, Value tested,
               unsigned depth);
  ConstantIntRanges get(Value value, unsigned depth);
  std::optional<ConstantIntRanges> infer(BlockArgument argument,
                                         unsigned depth);
  std::optional<ConstantIntRanges> infer(OpResult result, unsigned depth);

  DenseMap<Value, ConstantIntRanges> known;
};

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_RANGES_H
