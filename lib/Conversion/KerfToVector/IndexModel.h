//===- IndexModel.h - Indices as polynomials --------------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_KERFTOVECTOR_INDEXMODEL_H
#define KERF_LIB_CONVERSION_KERFTOVECTOR_INDEXMODEL_H

#include "Plan/Selection.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::kerf {

/// Describes indices and shapes as polynomials over as few unknowns as it can,
/// so that the planner sees which of them are equal.
class IndexModel {
public:
  plan::Polynomial get(OpFoldResult index, unsigned depth = 0);
  plan::Point get(ArrayRef<OpFoldResult> indices);

  /// Ask in program order, or else the recursion is as deep as the graph.
  plan::Point getShape(Value tensor);

  /// Computes the value of `symbol` as an index.
  Value materialize(OpBuilder &builder, Location loc,
                    plan::Symbol symbol) const;

  plan::Symbol getNumSymbols() const { return symbols.size(); }

private:
  plan::Polynomial addSymbol(Value value, std::optional<int64_t> axis);
  plan::Polynomial computeExtent(Value tensor, int64_t axis);

  /// An index, or a tensor with one of its axes.
  SmallVector<std::pair<Value, std::optional<int64_t>>> symbols;
  DenseMap<Value, plan::Polynomial> indices;
  DenseMap<Value, plan::Point> shapes;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_KERFTOVECTOR_INDEXMODEL_H
