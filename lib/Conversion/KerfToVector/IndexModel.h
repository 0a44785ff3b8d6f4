//===- IndexModel.h - Indices as polynomials --------------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_KERFTOVECTOR_INDEXMODEL_H
#define KERF_LIB_CONVERSION_KERFTOVECTOR_INDEXMODEL_H

#include "Plan/Selection.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include <map>
#include <variant>

namespace mlir::kerf {

/// Describes indices and shapes as polynomials over as few unknowns as it can,
/// so that the planner sees which of them are equal.
class IndexModel {
public:
  plan::Polynomial get(OpFoldResult index, unsigned depth = 0);
  plan::Point get(ArrayRef<OpFoldResult> indices);

  /// Ask in program order, or else the recursion is as deep as the graph.
  plan::Point getShape(Value tensor);

  const plan::Partition &getPartition(tensor::ConcatOp op);

  /// Returns the long sum that `symbol` stands for, if any.
  const plan::Polynomial *getDefinition(plan::Symbol symbol) const {
    return std::get_if<plan::Polynomial>(&symbols[symbol]);
  }

  /// Computes the value of a symbol without a definition, as an index.
  Value materialize(OpBuilder &builder, Location loc,
                    plan::Symbol symbol) const;

  plan::Symbol getNumSymbols() const { return symbols.size(); }

private:
  /// A tensor with one of its axes.
  using Extent = std::pair<Value, int64_t>;
  using Meaning = std::variant<Value, Extent, plan::Polynomial>;

  plan::Polynomial addSymbol(Meaning meaning);
  plan::Polynomial abbreviate(const plan::Polynomial &sum);
  plan::Polynomial computeExtent(Value tensor, int64_t axis);

  std::vector<Meaning> symbols;
  std::map<Operation *, plan::Partition> partitions;
  DenseMap<Value, plan::Polynomial> indices;
  DenseMap<Value, plan::Point> shapes;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_KERFTOVECTOR_INDEXMODEL_H
