//===- Movement.h - Where the elements of a result come from ----*- C++ -*-===//

#ifndef KERF_DIALECT_KERF_IR_MOVEMENT_H
#define KERF_DIALECT_KERF_IR_MOVEMENT_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/OpDefinition.h"

#include <functional>
#include <vector>

namespace mlir::kerf {

/// Gives run-time values the expressions by which a `Movement` names them.
/// Those can be added, subtracted and multiplied. Anything else has to be
/// computed by an op, whose result is then a run-time value itself.
class IndexScope {
public:
  virtual ~IndexScope() = default;

  virtual AffineExpr getIndex(OpFoldResult index) = 0;
  virtual AffineExpr getExtent(Value tensor, int64_t axis) = 0;

  SmallVector<AffineExpr> getIndices(ArrayRef<OpFoldResult> indices);
  SmallVector<AffineExpr> getShape(Value tensor);
};

/// A box of elements, and where each of them comes from.
class Movement {
public:
  enum class Kind : uint8_t {
    Read,
    Reshape,
    Alias,
    Join,
    Fill,
    Insert,
    Map,
    Scatter
  };

  /// Creates the scalar ops that compute one element from one element of each
  /// operand, and returns that.
  using Body = std::function<Value(OpBuilder &, ValueRange)>;

  /// Element (d0, d1, ...) of a box of `shape` is `source[position]`. The
  /// position must be linear in the dimensions, and in bounds.
  static Movement read(Value source, ArrayRef<AffineExpr> shape,
                       ArrayRef<AffineExpr> position);

  /// The elements of `source` in their row-major order, in a box of `shape`.
  static Movement reshape(Value source, ArrayRef<AffineExpr> shape);

  /// The elements of `source`, in its own shape.
  static Movement alias(Value source);

  /// One or more parts side by side along `axis`. Their other extents agree.
  static Movement join(unsigned axis, std::vector<Movement> parts);

  /// A box of `shape`, all of whose elements are `scalar`.
  static Movement fill(Value scalar, ArrayRef<AffineExpr> shape);

  /// `base`, which is an alias or a fill, with `part` in place of the elements
  /// at `starts[i] + di * steps[i]`. Those must be in bounds, and the steps
  /// positive.
  static Movement insert(Movement base, Movement part,
                         ArrayRef<AffineExpr> starts, ArrayRef<int64_t> steps);

  /// What `body` computes from the elements at the same place in `operands`,
  /// which are reads, aliases or fills of one shape. The body may also use
  /// scalars from outside. It has to be fit for a `kerf.piece`.
  static Movement map(std::vector<Movement> operands, Body body);

  /// A map in a box of `shape`, whose operands are reads that may use a further
  /// dimension for each of `counts`. For each of those, `body` creates a
  /// `kerf.pick` of an index below the count.
  static Movement gather(ArrayRef<AffineExpr> shape,
                         ArrayRef<AffineExpr> counts,
                         std::vector<Movement> operands, Body body);

  /// The op's own destination, with the elements of the gather `updates` put at
  /// `position`, which may use the picked dimensions too.
  static Movement scatter(Movement updates, ArrayRef<AffineExpr> position);

  Kind getKind() const { return kind; }
  Value getSource() const { return source; }
  ArrayRef<AffineExpr> getShape() const { return shape; }
  ArrayRef<AffineExpr> getPosition() const { return position; }
  ArrayRef<AffineExpr> getCounts() const { return counts; }
  unsigned getAxis() const { return axis; }
  ArrayRef<Movement> getParts() const { return parts; }
  ArrayRef<int64_t> getSteps() const { return steps; }
  const Body &getBody() const { return body; }

private:
  Movement(Kind kind, Value source, ArrayRef<AffineExpr> shape = {})
      : kind(kind), source(source), shape(shape) {}

  Kind kind;
  Value source;
  SmallVector<AffineExpr> shape;
  SmallVector<AffineExpr> position;
  SmallVector<AffineExpr, 0> counts;
  unsigned axis = 0;
  std::vector<Movement> parts;
  SmallVector<int64_t, 0> steps;
  Body body;
};

} // namespace mlir::kerf

#endif // KERF_DIALECT_KERF_IR_MOVEMENT_H
