//===- Descriptors.h - Slices as descriptors --------------------*- C++ -*-===//

#ifndef KERF_LIB_ARMNN_DESCRIPTORS_H
#define KERF_LIB_ARMNN_DESCRIPTORS_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"

namespace mlir::kerf {

/// Returns the subscripts of `op` as they are written, if all are constant.
std::optional<std::vector<Subscript>>
getConstantSubscripts(SliceOpInterface op);

/// Returns subscripts for a constant `window` on `shape`, whose bounds need no
/// clamping.
std::vector<Subscript> getPlainSubscripts(const Window &window,
                                          ArrayRef<int64_t> shape);

/// Returns the descriptor with the bounds of constant `subscripts`, and with as
/// many entries as the input has axes. New axes may not leave room for that.
std::optional<Descriptor> transcribe(std::vector<Subscript> subscripts,
                                     size_t rank);

/// A reshape to `shape`, and then a slice that keeps every axis.
struct DescriptorStep {
  SmallVector<int64_t> shape;
  Descriptor descriptor;
  SmallVector<int64_t> resultShape;
  /// The axes whose extents may change. The descriptor masks both their bounds.
  SmallVector<bool> isDynamic;
};

/// Returns steps of rank 4 or less that take the constant `axes` of `shape`.
/// Where `isDynamic` says so, an axis is whole, and the steps suit any extent
/// of it.
std::vector<DescriptorStep> planDescriptorSteps(ArrayRef<int64_t> shape,
                                                ArrayRef<AxisWindow> axes,
                                                ArrayRef<bool> isDynamic = {});

} // namespace mlir::kerf

#endif // KERF_LIB_ARMNN_DESCRIPTORS_H
