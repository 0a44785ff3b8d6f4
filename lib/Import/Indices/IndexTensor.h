//===- IndexTensor.h - Tensors of listed integers ---------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_INDICES_INDEXTENSOR_H
#define KERF_LIB_IMPORT_INDICES_INDEXTENSOR_H

#include "Import/ForeignOp.h"
#include "Import/Indices/Scalar.h"

#include <functional>

namespace mlir::kerf {

/// A tensor of integers, or of floats that lead to one, element by element.
struct IndexTensor {
  /// The most elements if all are constant, and if some are not.
  static constexpr int64_t kMaxConstants = 1 << 22;
  static constexpr int64_t kMaxValues = 1 << 10;
  /// The same for floats, which fold only through ops.
  static constexpr int64_t kMaxConstantFloats = 1 << 14;
  static constexpr int64_t kMaxFloats = 64;

  SmallVector<int64_t> shape;
  /// In row-major order.
  std::vector<Scalar> elements;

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

  /// Repeats this to `target`, whose axis `axes[i]` is axis i here, if it fits.
  std::optional<IndexTensor> broadcast(ArrayRef<int64_t> target,
                                       ArrayRef<int64_t> axes) const;

  bool isConstant() const;
  bool isAlwaysDefined() const;

  /// Returns the elements if all are constant, as signed integers.
  std::optional<SmallVector<int64_t>> getConstants() const;
};

using Operands = ArrayRef<const IndexTensor *>;

/// Computes the result of an op from its operands, or declines to. An operand
/// of type `none` is left out.
using Evaluation = std::function<std::optional<IndexTensor>(
    ForeignOp &, Operands, ScalarBuilder &)>;

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_INDEXTENSOR_H
