//===- Omissions.cpp - Why data movement is in no region ------------------===//

#include "Model/Regions.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::kerf;

static bool lacksShape(Value tensor) {
  return isa<UnrankedTensorType>(tensor.getType());
}

namespace {
class Explainer {
public:
  Explainer(const Model &model, const Survey &survey)
      : model(model), survey(survey) {}

  /// Notes where the shapes of the results of `op` were lost, if they were. The
  /// ops must come in order.
  void trace(Operation *op) {
    if (Value cause = findLoss(op))
      for (Value result : op->getResults())
        losses[result] = cause;
  }

  std::string explain(Operation *op) const {
    if (Operation *parent = op->getParentOp(); !isa<func::FuncOp>(parent))
      return "Kerf compiles nothing inside " + model.rules->getKindName(parent);
    if (Value cause = findLoss(op))
      return explainLoss(cause);
    if (survey.isImported(op))
      return "no result needs its elements";
    StringRef reason = survey.getReason(op);
    return reason.empty() ? "Kerf does not compile this op" : reason.str();
  }

private:
  /// Returns the first tensor without a shape on a path to `op`, if any.
  Value findLoss(Operation *op) const {
    auto lost = llvm::find_if(op->getOperands(), lacksShape);
    return lost == op->operand_end() ? Value() : losses.lookup_or(*lost, *lost);
  }

  std::string explainLoss(Value tensor) const {
    StringRef name = model.getName(tensor);
    if (Operation *op = tensor.getDefiningOp())
      return llvm::formatv("the file does not state the shape of '{0}', and "
                           "Kerf cannot infer it for {1}",
                           name, model.rules->getKindName(op));
    return llvm::formatv("the file does not state the shape of the input "
                         "'{0}'; --shape gives it",
                         name);
  }

  const Model &model;
  const Survey &survey;
  DenseMap<Value, Value> losses;
};
} // namespace

std::vector<Omission>
kerf::findOmissions(const Model &model, const Survey &survey,
                    const DenseMap<Operation *, std::string> &verdicts) {
  std::vector<Omission> omissions;
  Explainer explainer(model, survey);
  for (auto graph : model.getModule().getOps<func::FuncOp>()) {
    llvm::StringMap<size_t> positions;
    graph.walk([&](Operation *op) {
      explainer.trace(op);
      // Arithmetic on shapes and constants is no data movement.
      if (!movesData(op) || op->getNumResults() == 0 ||
          (op->getParentOp() == graph &&
           survey.getFacts(op->getResult(0)).isAuxiliary))
        return;
      std::string reason =
          verdicts.contains(op) ? verdicts.at(op) : explainer.explain(op);
      if (reason.empty())
        return;
      auto [position, isNew] = positions.try_emplace(reason, omissions.size());
      if (isNew)
        omissions.push_back({graph, {}, makePrintable(reason)});
      omissions[position->second].ops.push_back(op);
    });
  }
  return omissions;
}
