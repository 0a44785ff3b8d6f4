//===- CheckArmNN.cpp - Warns where Arm NN disagrees ----------------------===//

#include "ArmNN/Descriptors.h"
#include "ArmNN/Disagreements.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CHECKARMNNPASS
#include "kerf/Dialect/Kerf/Transforms/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static void check(ArmNNVersion version, SliceOpInterface op) {
  auto refuse = [&] {
    return emitWarning(op.getLoc()) << "Arm NN cannot take this slice: ";
  };
  FailureOr<StaticSlice> slice = getStaticSlice(op, refuse);
  if (failed(slice))
    return;
  RankedTensorType input = slice->input.getType();

  std::optional<Descriptor> descriptor;
  if (auto strided = dyn_cast<StridedSliceOp>(*op)) {
    descriptor = strided.getDescriptor();
  } else if (input.getRank() > int64_t(kMaxDescriptorRank)) {
    refuse() << "[D6] the input has rank " << input.getRank()
             << ", but at most " << kMaxDescriptorRank << " is allowed";
    return;
  } else if (!version.readsMasks() &&
             llvm::is_contained(slice->window.resultAxes, kNewAxis)) {
    refuse() << "it adds an axis, and Arm NN ignores new_axis_mask";
    return;
  } else {
    descriptor =
        transcribe(getConstantSubscripts(op).value_or(
                       getPlainSubscripts(slice->window, input.getShape())),
                   input.getRank());
  }
  if (!descriptor)
    refuse() << "[D7] with its new axes, it needs more entries than the input "
                "has axes";
  else if (auto conflict = findArmNNConflict(version, input, *descriptor))
    emitWarning(op.getLoc()) << "Arm NN " << *conflict;
}

namespace {
struct CheckArmNNPass final : kerf::impl::CheckArmNNPassBase<CheckArmNNPass> {
  using Base::Base;

  void runOnOperation() override {
    auto release = ArmNNVersion::parse(
        version, [&] { return emitError(UnknownLoc::get(&getContext())); });
    if (failed(release))
      return signalPassFailure();
    getOperation()->walk([&](SliceOpInterface op) { check(*release, op); });
    markAllAnalysesPreserved();
  }
};
} // namespace
