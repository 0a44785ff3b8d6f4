//===- Cut.h - A part of a model as a function ------------------*- C++ -*-===//
//
// A cut needs the ops between its inputs and its results. The model may compute
// a shape for those from a tensor outside the cut. If the survey proves that
// shape to be constants, or extents of the cut's inputs, it is restated:
// written out from those, so that the other tensor is not needed.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_MODEL_CUT_H
#define KERF_LIB_MODEL_CUT_H

#include "Model/Survey.h"

namespace mlir::kerf {

/// The part of a graph that computes some of its tensors from others.
struct Cut {
  /// Returns all of `graph`.
  static Cut getWhole(func::FuncOp graph);

  func::FuncOp graph;
  SmallVector<Value> from;
  SmallVector<Value> to;
};

/// What a cut consists of.
class CutPlan {
public:
  CutPlan(const Survey &survey, const Cut &cut);

  /// Returns the ops that the cut needs, in order.
  ArrayRef<Operation *> getOps() const { return ops; }

  /// Returns the inputs of the graph that it needs, but does not have.
  ArrayRef<Value> getMissingInputs() const { return missing; }

  /// Appends the function `name` to `module`. Its arguments and results have
  /// the names of their tensors. Nothing may be missing.
  func::FuncOp createFunction(const Model &model, ModuleOp module,
                              StringRef name) const;

private:
  Value restate(OpBuilder &builder, Value list, ValueRange arguments) const;
  /// Checks the extents that are equal in the model, as restating relies on it.
  void checkArguments(OpBuilder &builder, const Model &model,
                      ValueRange arguments) const;

  const Survey &survey;
  Cut cut;
  /// Tensors that depend on a constant or a shape that the cut is given.
  SetVector<Value> overridden;
  SmallVector<Operation *> ops;
  SmallVector<Value> missing;
  /// Lists that are written out, whatever ops compute them in the model.
  SetVector<Value> restated;
};

/// A constant of at most this many bytes is no weight, and is always compiled
/// in.
inline constexpr uint64_t kMaxParameterBytes = 1024;

/// Returns the weights of more than `maxBytes` that `cut` needs and is not
/// given, in the model's order.
SmallVector<Value> findWeights(const Survey &survey, const Cut &cut,
                               uint64_t maxBytes = 0);

/// Returns true if the elements of `tensor` are proved to be constants, or
/// extents of the tensors `from`. The arithmetic behind it is then not needed.
bool canRestate(const Survey &survey, Value tensor, ArrayRef<Value> from);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_CUT_H
