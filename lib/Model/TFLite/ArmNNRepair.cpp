//===- ArmNNRepair.cpp - Operators that Arm NN gets right -----------------===//

#include "ArmNN/Descriptors.h"
#include "Model/TFLite/TFLite.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;
using llvm::createStringError;

namespace {
/// Builds the chain for one result.
class Repair {
public:
  /// `fixed` is on the extents that the file gives, and `general` on any.
  Repair(ArmNNVersion version, const SliceOperator &slice, const Taken &fixed,
         const Taken &general)
      : version(version), type(slice.getStaticType()), fixed(fixed),
        general(general), current(StatedShape::of(slice.getInput())) {}

  llvm::Expected<std::vector<NewOperator>> run() {
    if (!addAsWritten())
      if (llvm::Error error = addSteps())
        return error;
    if (llvm::Error error =
            addReshape(getResult(/*withNewAxes=*/true), operators.empty()))
      return error;
    return operators;
  }

private:
  StatedShape getResult(bool withNewAxes) const {
    StatedShape extents;
    Shape shape = fixed.window.getResultShape();
    for (auto [axis, extent, any] : llvm::zip_equal(
             fixed.window.resultAxes, shape, general.window.getResultShape())) {
      if (axis == kNewAxis && !withNewAxes)
        continue;
      extents.shape.push_back(*extent.getConstant());
      extents.isDynamic.push_back(!any.getConstant());
    }
    return extents;
  }

  /// Tries the slice's own bounds, which keep their meaning if an extent
  /// changes.
  bool addAsWritten() {
    if (!general.subscripts || type.getRank() > int64_t(kMaxDescriptorRank))
      return false;
    std::vector<Subscript> subscripts = *general.subscripts;
    llvm::erase_if(subscripts, [](const Subscript &entry) {
      return entry.kind == SubscriptKind::NewAxis;
    });
    // No extent reaches these limits, so a wider bound means the same.
    for (Subscript &entry : subscripts)
      for (std::optional<Term> *bound : {&entry.begin, &entry.end})
        if (*bound)
          *bound = clamp(**bound, -INT32_MAX, INT32_MAX);
    Descriptor descriptor = *transcribe(subscripts, type.getRank());
    StatedShape result = getResult(/*withNewAxes=*/false);
    if (result.shape.empty() || findArmNNConflict(version, type, descriptor))
      return false;
    add({result, descriptor});
    return true;
  }

  llvm::Error addSteps() {
    for (auto [axis, isDynamic, isWhole] :
         llvm::enumerate(current.isDynamic, general.isWhole))
      if (isDynamic && !isWhole)
        return createStringError(
            "the bounds that Arm NN needs would fix the dynamic axis " +
            Twine(axis));
    if (type.getNumElements() > INT32_MAX)
      return createStringError("its input is too large for 32 bits");
    for (const DescriptorStep &step : planDescriptorSteps(
             current.shape, fixed.window.axes, current.isDynamic)) {
      if (auto conflict = findArmNNConflict(version, type.clone(step.shape),
                                            step.descriptor))
        return createStringError("Arm NN " + *conflict);
      if (llvm::Error error = addReshape({step.shape, step.isDynamic}))
        return error;
      add({{step.resultShape, step.isDynamic}, step.descriptor});
    }
    return llvm::Error::success();
  }

  llvm::Error addReshape(const StatedShape &to, bool isNeeded = false) {
    if (!isNeeded && to.shape == current.shape &&
        to.isDynamic == current.isDynamic)
      return llvm::Error::success();
    // The one extent that is left open follows from the others.
    size_t numOpen = llvm::count(to.isDynamic, true);
    if (numOpen > 1 || (numOpen == 1 && llvm::is_contained(to.shape, 0)))
      return createStringError(
          "it needs a reshape that cannot keep its dynamic extents");
    add({to, std::nullopt});
    return llvm::Error::success();
  }

  void add(const NewOperator &op) {
    operators.push_back(op);
    current = op.result;
  }

  ArmNNVersion version;
  RankedTensorType type;
  const Taken &fixed;
  const Taken &general;
  StatedShape current;
  std::vector<NewOperator> operators;
};
} // namespace

llvm::Expected<std::vector<Chain>>
lite::repairForArmNN(ArmNNVersion version, const SliceOperator &slice) {
  auto fixed = slice.resolve(/*isResizable=*/false);
  if (!fixed)
    return fixed.takeError();
  auto general = slice.resolve(/*isResizable=*/true);
  if (!general)
    return general.takeError();
  std::vector<Chain> chains;
  for (auto [i, result] : llvm::enumerate(list(slice.op.outputs()))) {
    auto operators = Repair(version, slice, (*fixed)[i], (*general)[i]).run();
    if (!operators)
      return operators.takeError();
    chains.push_back({slice.getInputIndex(), result, std::move(*operators)});
  }
  return chains;
}
