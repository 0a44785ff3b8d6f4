//===- Part.h - Lists and selects the parts of a model ----------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_PART_H
#define KERF_LIB_MODEL_PART_H

#include "Model/Survey.h"

namespace mlir::kerf {

/// The values that a user gives to dynamic extents.
struct GivenShapes {
  bool empty() const { return dims.empty() && shapes.empty(); }

  /// Puts them into the types of `model`, which is yet to be surveyed.
  LogicalResult applyTo(Model &model) const;

  /// Each is the name of a dynamic extent and its value, as in "batch=8".
  std::vector<std::string> dims;
  /// Each is the name of an input and its shape, as in "image=8x3x?x?".
  std::vector<std::string> shapes;
};

/// Returns the names of the extents of the inputs that are still dynamic.
SmallVector<StringRef> getOpenDims(const Model &model);

/// The tensors between which a user wants the model compiled.
struct ModelPart {
  bool isCut() const { return !from.empty() || !to.empty(); }
  /// Returns true if its functions differ from the model's graphs.
  bool changesSignature() const { return isCut() || maxWeightBytes; }

  /// Each is a name, or several with commas between them. Without any, they are
  /// the graph's own inputs or outputs.
  std::vector<std::string> from;
  std::vector<std::string> to;
  /// A signature. Without one, the tensors decide; without those, all count.
  std::string graph;
  GivenShapes shapes;
  /// Each larger weight becomes an argument, after the others.
  std::optional<uint64_t> maxWeightBytes;
};

/// Returns a module with a function for each graph that is selected, or null
/// after an error. With `mustCompile`, any op that Kerf lacks is one.
OwningOpRef<ModuleOp> select(const Model &model, const Survey &survey,
                             const ModelPart &part, bool mustCompile);

/// Lists the kinds of `ops` in their order, as in "Slice (4), Concat".
std::string listKinds(const Model &model, ArrayRef<Operation *> ops);

enum class ScanOutput : uint8_t { Text, RegionsAsJSON, OmissionsAsJSON };

/// Prints the regions of data movement in all graphs, with the largest first,
/// and the data movement that is in none. `shapes` have been applied to
/// `model`.
void printScan(raw_ostream &os, Model &model, const GivenShapes &shapes,
               ScanOutput output);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_PART_H
