//===- LegalizeArmNN.cpp - Slices that Arm NN gets right ------------------===//

#include "ArmNN/Descriptors.h"
#include "ArmNN/Disagreements.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_LEGALIZEARMNNPASS
#include "kerf/Dialect/Kerf/Transforms/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Returns the steps that take `slice`, which is not empty, or warns.
static FailureOr<std::vector<DescriptorStep>>
planLegalSteps(ArmNNVersion version, const StaticSlice &slice,
               function_ref<InFlightDiagnostic()> explain) {
  RankedTensorType input = slice.input.getType();
  // A product of terms saturates.
  if (llvm::accumulate(getShapeOfType(input), Term(1), std::multiplies<>())
          .is(kMaxInt))
    return explain() << "the size of " << input << " overflows";
  std::vector<DescriptorStep> steps =
      planDescriptorSteps(input.getShape(), slice.window.axes);
  for (const DescriptorStep &step : steps)
    if (auto conflict = findArmNNConflict(version, input.clone(step.shape),
                                          step.descriptor))
      return explain() << "Arm NN " << *conflict;
  return steps;
}

static void legalize(RewriterBase &rewriter, ArmNNVersion version,
                     SliceOpInterface op) {
  Location loc = op.getLoc();
  auto explain = [&] {
    return emitWarning(loc) << "cannot legalize this slice for Arm NN: ";
  };
  FailureOr<StaticSlice> slice = getStaticSlice(op, explain);
  if (failed(slice))
    return;
  RankedTensorType declared = op.getResult().getType();
  if (declared.getEncoding() || slice->input.getType().getEncoding()) {
    explain() << "a tensor has an encoding";
    return;
  }
  Type element = declared.getElementType();
  SmallVector<int64_t> shape = getStaticShape(slice->window.getResultShape());
  rewriter.setInsertionPoint(op);
  auto reshape = [&](Value value, ArrayRef<int64_t> extents) {
    return createReshape(rewriter, loc, value,
                         getAsIndexOpFoldResult(op.getContext(), extents));
  };

  Value value = slice->input;
  if (slice->window.isEmpty()) {
    value = tensor::EmptyOp::create(rewriter, loc, shape, element);
  } else {
    auto steps = planLegalSteps(version, *slice, explain);
    if (failed(steps))
      return;
    for (const DescriptorStep &step : *steps) {
      auto plain = StridedSliceOp::create(
          rewriter, loc, reshape(value, step.shape), step.descriptor);
      plain->setDiscardableAttrs(op->getDiscardableAttrDictionary());
      value = plain;
      value.setType(plain.getType().clone(element));
    }
    value = castElements(rewriter, loc, reshape(value, shape), element);
  }
  rewriter.replaceOp(op, castTensor(rewriter, value, declared));
}

namespace {
struct LegalizeArmNNPass final
    : kerf::impl::LegalizeArmNNPassBase<LegalizeArmNNPass> {
  using Base::Base;

  void runOnOperation() override {
    auto release = ArmNNVersion::parse(
        version, [&] { return emitError(UnknownLoc::get(&getContext())); });
    if (failed(release))
      return signalPassFailure();
    IRRewriter rewriter(&getContext());
    getOperation()->walk(
        [&](SliceOpInterface op) { legalize(rewriter, *release, op); });
  }
};
} // namespace
