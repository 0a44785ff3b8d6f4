//===- IndexModel.h - Indices as polynomials --------------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_INDEXMODEL_H
#define KERF_LIB_FUSE_INDEXMODEL_H

#include "Lattice/Selection.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::kerf {

/// Describes the indices and shapes of a block as polynomials over as few
/// unknowns as it can, so that the planner sees which of them are equal.
///
/// Ask in program order: what a builder creates here is reused further down.
class IndexModel {
public:
  lattice::Polynomial get(OpBuilder &builder, OpFoldResult index,
                          unsigned depth = 0);
  lattice::Point getShape(OpBuilder &builder, Value tensor);
  void setShape(Value tensor, lattice::Point shape) {
    shapes[tensor] = std::move(shape);
  }

  /// Returns a shape that has been asked for or set before.
  const lattice::Point &getShape(Value tensor) const {
    return shapes.at(tensor);
  }

  /// Call this before erasing a `tensor.dim` that may have been asked for.
  void forget(Value index) { indices.erase(index); }

  /// Gives a long sum a symbol, or else the offsets of n parts would have
  /// n * n / 2 terms.
  lattice::Polynomial abbreviate(OpBuilder &builder, Location loc,
                                 const lattice::Polynomial &sum);

  Value getValue(lattice::Symbol symbol) const { return symbols[symbol]; }
  Value materialize(OpBuilder &builder, Location loc,
                    const lattice::Polynomial &polynomial) const;

private:
  lattice::Polynomial addSymbol(Value value);

  SmallVector<Value> symbols;
  DenseMap<Value, lattice::Polynomial> indices;
  DenseMap<Value, lattice::Point> shapes;
};

/// Returns the axis that `op` asks for, if it is a `tensor.dim` of a known
/// axis.
std::optional<int64_t> getQueriedAxis(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_INDEXMODEL_H
