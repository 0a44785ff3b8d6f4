//===- TermMapping.h - Between terms and IR values --------------*- C++ -*-===//

#ifndef KERF_DIALECT_KERF_IR_TERMMAPPING_H
#define KERF_DIALECT_KERF_IR_TERMMAPPING_H

#include "kerf/Index/Window.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::kerf {

/// Gives IR values a term, and terms their IR. Only `materialize` creates ops,
/// so a pattern can work out a rewrite before it commits to it.
class TermMapping {
public:
  /// An integer, or the extent of an axis of a tensor.
  using Symbol = std::pair<Value, int64_t>;
  static constexpr int64_t kNoAxis = -1;

  /// One op of arithmetic. It may wrap around, so it is not a term.
  struct Definition {
    Term::Kind kind;
    SmallVector<Term, 3> operands;
  };

  /// Returns the term of an index, which is known to be at least `lowest`.
  Term get(OpFoldResult index, int64_t lowest = kMinInt);
  Term getExtent(Value tensor, int64_t axis);
  Shape getShape(Value tensor);

  /// Gives an extent a symbol of its own. `getExtent` then does not look for it
  /// in the ops that made `tensor`.
  Term addExtent(Value tensor, int64_t axis);

  /// Returns what a term that is a symbol stands for.
  Symbol getSource(const Term &symbol) const {
    return symbols[symbol.getSymbolId()];
  }

  /// Returns how the IR computes such a symbol, if it is by a term's operation.
  std::optional<Definition> getDefinition(const Term &symbol);

  /// Computes `term`, as an i1 if it is a comparison and else as an index. Ops
  /// are reused between calls, so each insertion point must be dominated by
  /// those before it.
  OpFoldResult materialize(OpBuilder &builder, Location loc, const Term &term);
  SmallVector<OpFoldResult> materialize(OpBuilder &builder, Location loc,
                                        ArrayRef<Term> terms);
  Value materializeIndex(OpBuilder &builder, Location loc, const Term &term);
  Value materializeCondition(OpBuilder &builder, Location loc,
                             const Term &term);

private:
  Term getSymbol(Symbol symbol, int64_t lowest);
  Value create(OpBuilder &builder, Location loc, const Term &term);

  llvm::SmallVector<Symbol> symbols;
  llvm::SmallDenseMap<Symbol, Term> symbolTerms;
  /// Holds on to the terms, so that their addresses are not used again.
  llvm::DenseMap<const void *, std::pair<Term, Value>> materialized;
};

/// Returns the axis that `op` asks for, if it is a `tensor.dim` of an axis that
/// exists. `op` may be null.
std::optional<int64_t> getQueriedAxis(Operation *op);

/// Returns the shape of `type`, with a symbol for each dynamic extent.
Shape getShapeOfType(ShapedType type);

/// Returns the extents that are constant, and `kDynamic` for the others.
SmallVector<int64_t> getStaticShape(const Shape &shape);

} // namespace mlir::kerf

#endif // KERF_DIALECT_KERF_IR_TERMMAPPING_H
