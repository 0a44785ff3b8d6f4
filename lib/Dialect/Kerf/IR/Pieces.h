//===- Pieces.h - Between a transfer's maps and polynomials -----*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_IR_PIECES_H
#define KERF_LIB_DIALECT_KERF_IR_PIECES_H

#include "Lattice/Selection.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::kerf {

/// Gives run-time values their polynomials, and symbols their values.
using GetPolynomial = function_ref<lattice::Polynomial(Value)>;
using GetValue = function_ref<Value(lattice::Symbol)>;

/// Fails unless `exprs` are linear in `numDims` dimensions, with coefficients
/// that are polynomials in the symbols.
std::optional<lattice::LinearMap>
getLinearMap(ArrayRef<AffineExpr> exprs, unsigned numDims,
             function_ref<lattice::Polynomial(unsigned)> getSymbol);

/// Returns what a valid piece copies.
lattice::Selection getSelection(PieceOp piece, GetPolynomial getPolynomial);

/// Returns the extents that a valid transfer states, if it has the attribute.
std::optional<lattice::Point> getStatedExtents(TransferOp op,
                                               GetPolynomial getPolynomial);

/// Returns true if `getLinearMap` would succeed on the results of `map`.
bool isLinear(AffineMap map);

/// Returns true if the constants of a valid piece take it out of bounds.
bool isOutOfBounds(PieceOp piece);

/// Returns the shape of an operand of a transfer. A scalar has no extents.
ArrayRef<int64_t> getShapeOrNone(Value operand);

/// Returns true if `op` only adds or drops the sign in an integer's type.
bool isSignCast(Operation *op);

/// Returns true if `op` computes on scalars, and could do so on vectors.
bool isLanewise(Operation *op);

/// Returns true if `op` may be in the body of a piece.
inline bool fitsInPiece(Operation *op) {
  return isLanewise(op) || isa<PickOp, ReplacedOp>(op);
}

/// Builds expressions, and numbers their symbols in the order of appearance.
class ExprBuilder {
public:
  explicit ExprBuilder(MLIRContext *context) : context(context) {}

  AffineExpr get(const lattice::Polynomial &polynomial);
  SmallVector<AffineExpr> get(const lattice::Point &point);

  /// Call these two once all expressions are built.
  AffineMap getMap(unsigned numDims, ArrayRef<AffineExpr> exprs) const;
  SmallVector<Value> getOperands(GetValue getValue) const;

private:
  MLIRContext *context;
  llvm::SmallMapVector<lattice::Symbol, unsigned, 4> positions;
};

/// Creates a piece without a body. `selection` has a side for each source.
PieceOp createPiece(OpBuilder &builder, Location loc, unsigned dest,
                    ArrayRef<int32_t> sources,
                    const lattice::Selection &selection, GetValue getValue);

/// On a transfer, for `--explain`: an array with a named location for each
/// destination that is an intermediate buffer. The name says why it is needed.
inline constexpr StringLiteral kBuffersAttrName = "kerf.buffers";

/// On a transfer: the old elements of its destinations are not needed.
inline constexpr StringLiteral kDiscardsAttrName = "kerf.discards";

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_IR_PIECES_H
