//===- ArmNN.cpp - Checks and repairs a model for Arm NN ------------------===//

#include "Model/Formats.h"
#include "Model/TFLite/TFLite.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;

/// Returns the place of a message about `op`, which names all of its results.
static Location locateResults(const Model &model, Operation *op) {
  return model.getLoc(llvm::join(
      llvm::map_range(op->getResults(),
                      [&](Value result) { return model.getName(result); }),
      ", "));
}

FailureOr<size_t> kerf::checkForArmNN(MLIRContext *context,
                                      const FileData &data,
                                      StringRef versionText,
                                      raw_ostream *repaired) {
  auto version = ArmNNVersion::parse(
      versionText, [&] { return emitError(UnknownLoc::get(context)); });
  if (failed(version))
    return failure();
  Model model(context, data->getBufferIdentifier());
  FailureOr<File> file = File::verify(model.getLoc(), data);
  if (failed(file))
    return failure();
  FailureOr<OperatorOps> ops = readGraphs(*file, model);
  if (failed(ops))
    return failure();

  size_t numLeft = 0;
  Replacements replacements;
  for (auto [i, graph] : llvm::enumerate(list(file->getRoot().subgraphs()))) {
    for (auto [j, op, imported] :
         llvm::enumerate(list(graph->operators()), (*ops)[i])) {
      auto slice = SliceOperator::match(*file, *graph, *op, imported);
      auto conflict =
          slice ? findArmNNConflict(*version, *slice) : std::nullopt;
      if (!conflict)
        continue;
      std::string text = "Arm NN " + conflict->text;
      if (repaired && conflict->mayBeRepaired) {
        auto chains = repairForArmNN(*version, *slice);
        if (chains) {
          replacements[{i, j}] = std::move(*chains);
          continue;
        }
        text += ", and " + toString(chains.takeError());
      }
      emitWarning(locateResults(model, imported))
          << (repaired ? "cannot legalize this slice: " : "") << text;
      ++numLeft;
    }
  }
  if (repaired &&
      failed(writeEdited(*repaired, model.getLoc(), *file, replacements)))
    return failure();
  return numLeft;
}
