//===- IndexTensor.h - Tensors of listed integers ---------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_IMPORT_INDEXTENSOR_H
#define KERF_LIB_CONVERSION_IMPORT_INDEXTENSOR_H

#include "Conversion/Import/Scalar.h"

#include <functional>

namespace mlir::kerf {

/// A tensor of integers, element by element.
struct IndexTensor {
  /// The most elements if all are constant, and if some are not.
  static constexpr int64_t kMaxConstants = 1 << 22;
  static constexpr int64_t kMaxValues = 1 << 10;

  SmallVector<int64_t> shape;
  /// In row-major order.
  std::vector<Scalar> elements;
  /// The condition that no element comes from a division by zero.
  Scalar isDefined = APInt(1, 1);

  /// Returns the tensor with `getElement` of each position, unless its shape is
  /// dynamic or too large.
  static std::optional<IndexTensor>
  generate(ArrayRef<int64_t> shape,
           function_ref<Scalar(ArrayRef<int64_t>)> getElement);

  /// Moves `position` on in row-major order. Returns false after the last.
  static bool advance(MutableArrayRef<int64_t> position,
                      ArrayRef<int64_t> shape);

  /// Returns the element that is broadcast to `position`, as in NumPy.
  const Scalar &at(ArrayRef<int64_t> position) const;

  bool isConstant() const;
};

/// Computes the result of an op from its operands, or declines to.
using Evaluation = std::function<std::optional<IndexTensor>(
    Operation *, ArrayRef<const IndexTensor *>, ScalarBuilder &)>;

/// Returns the evaluation that applies `op` with NumPy's broadcasting.
Evaluation elementwise(Operator op);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_IMPORT_INDEXTENSOR_H
