//===- Disagreements.h - Where Arm NN disagrees with Kerf -------*- C++ -*-===//

#ifndef KERF_LIB_ARMNN_DISAGREEMENTS_H
#define KERF_LIB_ARMNN_DISAGREEMENTS_H

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "llvm/Support/VersionTuple.h"

namespace mlir::kerf {

/// A release of Arm NN, such as 20.08.
class ArmNNVersion {
public:
  static FailureOr<ArmNNVersion>
  parse(StringRef text, function_ref<InFlightDiagnostic()> emitError);

  /// Returns true if it heeds `ellipsis_mask` and `new_axis_mask`.
  bool readsMasks() const { return number >= llvm::VersionTuple(24, 8); }
  /// Returns true if its TFLite parser is that of 24.05, and not of 20.08.
  bool hasLaterParser() const { return number >= llvm::VersionTuple(24, 5); }

private:
  llvm::VersionTuple number;
};

/// Returns why Arm NN would refuse a `descriptor` that obeys D6-D10 on `input`,
/// whose shape is static, or would not take `expected`. That is what Kerf
/// takes, unless it is given. The text continues "Arm NN ...".
std::optional<std::string>
findArmNNConflict(ArmNNVersion version, RankedTensorType input,
                  const Descriptor &descriptor,
                  std::optional<Window> expected = std::nullopt);

/// A slice of one of Arm NN's types, of which everything is known.
struct StaticSlice {
  TypedValue<RankedTensorType> input;
  /// Constant and in bounds.
  Window window;
};

/// Resolves `op`, or says through `explain` why it has no static descriptor.
FailureOr<StaticSlice>
getStaticSlice(SliceOpInterface op, function_ref<InFlightDiagnostic()> explain);

} // namespace mlir::kerf

#endif // KERF_LIB_ARMNN_DISAGREEMENTS_H
