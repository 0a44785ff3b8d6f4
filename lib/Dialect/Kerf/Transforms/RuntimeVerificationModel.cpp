//===- RuntimeVerificationModel.cpp - Checks windows ----------------------===//

#include "Dialect/Kerf/Transforms/Models.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct WindowRuntimeVerification final
    : RuntimeVerifiableOpInterface::ExternalModel<WindowRuntimeVerification,
                                                  WindowOp> {
  void generateRuntimeVerification(
      Operation *op, OpBuilder &builder, Location loc,
      function_ref<std::string(Operation *, StringRef)> formatMessage) const {
    auto window = cast<WindowOp>(op);
    // Not `getWindow`, whose terms assume what is to be checked.
    TermMapping terms;
    for (auto [i, start, count, step] :
         llvm::enumerate(window.getMixedStarts(), window.getMixedCounts(),
                         window.getMixedSteps())) {
      AxisWindow axis{terms.get(start), terms.get(count), terms.get(step)};
      std::string where = " on axis " + std::to_string(i);
      createCheck(builder, loc, terms, negate(isEqual(axis.step, 0)),
                  Fault::ZeroStep, formatMessage(op, "step is zero" + where));
      createCheck(
          builder, loc, terms,
          axis.isInBounds(terms.getExtent(window.getInput(), int64_t(i))),
          Fault::IndexOutOfRange,
          formatMessage(op, "window is out of bounds" + where));
    }
  }
};
} // namespace

void kerf::attachRuntimeVerificationModel(MLIRContext &context) {
  WindowOp::attachInterface<WindowRuntimeVerification>(context);
}
