//===- ArmNNModel.h - What Arm NN computes ----------------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_TRANSFORMS_ARMNNMODEL_H
#define KERF_LIB_DIALECT_KERF_TRANSFORMS_ARMNNMODEL_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"

namespace mlir::kerf {

/// Returns why Arm NN 20.08 would refuse a valid `descriptor` on `input`, whose
/// shape is static, or would give another result than Kerf. The text continues
/// "Arm NN ...".
std::optional<std::string> findArmNNConflict(RankedTensorType input,
                                             const Descriptor &descriptor);

/// A slice of one of Arm NN's types, of which everything is known.
struct StaticSlice {
  TypedValue<RankedTensorType> input;
  /// Constant and in bounds.
  Window window;
};

/// Resolves `op`, or says through `explain` why it has no static descriptor.
FailureOr<StaticSlice>
getStaticSlice(SliceOpInterface op, function_ref<InFlightDiagnostic()> explain);

/// Returns the descriptor without masks that takes `axes` of `shape`. It keeps
/// every axis.
Descriptor getPlainDescriptor(ArrayRef<AxisWindow> axes,
                              ArrayRef<int64_t> shape);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_TRANSFORMS_ARMNNMODEL_H
