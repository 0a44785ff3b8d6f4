//===- IndexModel.h - Indices as polynomials --------------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_INDEXMODEL_H
#define KERF_LIB_FUSE_INDEXMODEL_H

#include "Lattice/Selection.h"
#include "kerf/Dialect/Kerf/IR/TermMapping.h"

namespace mlir::kerf {

/// Describes the indices and shapes of a block as polynomials over as few
/// unknowns as it can, so that the planner sees which of them are equal.
///
/// Ask in program order: what a builder creates here is reused further down.
class IndexModel {
public:
  lattice::Polynomial get(OpBuilder &builder, OpFoldResult index) {
    return convert(builder, terms.get(index));
  }

  lattice::Point getShape(OpBuilder &builder, Value tensor);
  void setShape(Value tensor, lattice::Point shape);

  /// Returns a shape that has been asked for or set before.
  const lattice::Point &getShape(Value tensor) const {
    return shapes.at(tensor);
  }

  /// Gives a long sum a symbol, or else the offsets of n parts would have
  /// n * n / 2 terms.
  lattice::Polynomial abbreviate(OpBuilder &builder, Location loc,
                                 const lattice::Polynomial &sum);

  Value getValue(lattice::Symbol symbol) const { return symbols[symbol]; }
  Value materialize(OpBuilder &builder, Location loc,
                    const lattice::Polynomial &polynomial) const;

private:
  lattice::Polynomial convert(OpBuilder &builder, const Term &term,
                              unsigned depth = 0);
  lattice::Polynomial addSymbol(Value value);

  SmallVector<Value> symbols;
  TermMapping terms;
  /// For each symbol of `terms`.
  DenseMap<unsigned, lattice::Polynomial> polynomials;
  DenseMap<Value, lattice::Point> shapes;
};

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_INDEXMODEL_H
