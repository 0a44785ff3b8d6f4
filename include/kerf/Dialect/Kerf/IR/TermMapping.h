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
  /// Returns the term of an index, which is known to be at least `lowest`.
  Term get(OpFoldResult index, int64_t lowest = kMinInt);
  Term getExtent(Value tensor, int64_t axis);
  Shape getShape(Value tensor);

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
  /// An index, or the extent of an axis of a tensor.
  using Symbol = std::pair<Value, int64_t>;
  static constexpr int64_t kNoAxis = -1;

  Term getSymbol(Symbol symbol, int64_t lowest);
  Value create(OpBuilder &builder, Location loc, const Term &term);

  llvm::SmallVector<Symbol> symbols;
  llvm::SmallDenseMap<Symbol, Term> symbolTerms;
  /// Holds on to the terms, so that their addresses are not used again.
  llvm::DenseMap<const void *, std::pair<Term, Value>> materialized;
};

/// Returns the shape of `type`, with a symbol for each dynamic extent.
Shape getShapeOfType(ShapedType type);

/// Returns the extents that are constant, and `kDynamic` for the others.
SmallVector<int64_t> getStaticShape(const Shape &shape);

} // namespace mlir::kerf

#endif // KERF_DIALECT_KERF_IR_TERMMAPPING_H
