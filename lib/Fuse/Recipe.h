//===- Recipe.h - The maps that an element goes through ---------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_RECIPE_H
#define KERF_LIB_FUSE_RECIPE_H

#include "Fuse/Node.h"

namespace mlir::kerf {

/// Numbers the elements that a recipe reads or computes. 0 is its result.
using Variable = unsigned;

/// How one element is computed from others. It grows from the result backwards.
class Recipe {
public:
  bool isCopy() const { return steps.empty(); }
  size_t getSize() const { return steps.size(); }

  /// Says that `map` computes `result`. Returns a variable for each operand.
  /// The indices of a gather get the numbers from `firstPick` on.
  SmallVector<Variable, 2> define(Variable result, const Node &map,
                                  unsigned firstPick);

  /// Says that `variable`, which is not defined, is the same as `other`.
  void equate(Variable variable, Variable other);

  /// Appends the scalars that the maps use besides their operands.
  void getScalars(SmallVectorImpl<Value> &scalars) const;

  /// Creates the ops, given the values of the variables that are not defined.
  /// A pick has the number of its index in place of a dimension.
  Value apply(OpBuilder &builder, DenseMap<Variable, Value> values) const;

private:
  struct Step {
    Variable result;
    const Node *map;
    unsigned firstPick;
    SmallVector<Variable, 2> operands;
  };

  std::vector<Step> steps;
  Variable numVariables = 1;
};

/// Creates the ops that `map` applies to `elements` of its operands.
Value applyMap(OpBuilder &builder, const Node &map, ValueRange elements,
               unsigned firstPick = 0);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_RECIPE_H
