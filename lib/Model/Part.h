//===- Part.h - The part of a model that a user names -----------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_PART_H
#define KERF_LIB_MODEL_PART_H

#include "Model/GivenShapes.h"
#include "Model/Survey.h"

namespace mlir::kerf {

struct ModelPart {
  bool isCut() const { return !from.empty() || !to.empty(); }

  /// Each is a name, or several with commas between them. Without any, they
  /// are the graph's own inputs or outputs.
  std::vector<std::string> from;
  std::vector<std::string> to;
  /// A signature. Without one, the tensors decide; without those, all count.
  std::string graph;
  GivenShapes shapes;
};

/// Returns a module with a function for each graph that is selected, or null
/// after an error. With `mustCompile`, any op that Kerf lacks is one.
OwningOpRef<ModuleOp> select(const Model &model, const Survey &survey,
                             const ModelPart &part, bool mustCompile);

/// Returns what the model's format calls `op`, such as "Conv" or "CONV_2D".
std::string getKindName(Operation *op);

/// Lists the kinds of `ops` in their order, as in "Slice (4), Concat".
std::string listKinds(ArrayRef<Operation *> ops);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_PART_H
