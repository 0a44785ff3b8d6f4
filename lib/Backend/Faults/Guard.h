//===- Guard.h - Builds the run-time checks of one op -----------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_GUARD_H
#define KERF_LIB_BACKEND_FAULTS_GUARD_H

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/Utils/Checks.h"

namespace mlir::kerf {

/// An index that takes `count` values, each `step` after the one before.
struct Stepping {
  Term count, step;
};

/// Puts checks before an op, and leaves out those that are known to hold.
class Guard {
public:
  explicit Guard(Operation *op);

  /// Returns the extents of a ranked tensor or memref. A scalar has none.
  Shape getShape(Value value);

  /// A message must not name the op, since the user may have written another
  /// op, which was imported as this one.
  template <typename Condition>
  void require(Condition holds, Fault fault, const Twine &message,
               const std::optional<Quote> &quote = std::nullopt) {
    createCheck(builder, op->getLoc(), terms, holds, fault, message, quote);
  }
  void requireEqual(const Term &lhs, const Term &rhs, const Twine &message);
  void requireEqualOn(size_t axis, const Term &lhs, const Term &rhs);
  void requireEqual(const Shape &lhs, const Shape &rhs);
  /// Requires the static extents of `type`, if it is ranked.
  void requireType(const Shape &shape, Type type);
  void requireNonNegative(const Term &count);
  /// Requires that a buffer with `extents` has a size, whatever its elements.
  void requireSize(ArrayRef<OpFoldResult> extents);

  /// Requires that `start`, plus an offset from each of `steppings`, always
  /// lies in [0, extent), unless `isEmpty` holds. No operand can make the check
  /// overflow. It is one unsigned comparison of `start` with numbers that do
  /// not depend on it. `speedUpChecks` relies on that form.
  void requireInside(const Term &start, ArrayRef<Stepping> steppings,
                     const Term &extent, const Term &isEmpty = 0,
                     Fault fault = Fault::ExtentMismatch);
  void requireElement(Value buffer, ValueRange indices,
                      Fault fault = Fault::ExtentMismatch);
  /// Requires that a slice of a tensor lies within `shape`.
  void requireSlice(const Shape &shape, ArrayRef<OpFoldResult> starts,
                    ArrayRef<OpFoldResult> counts,
                    ArrayRef<OpFoldResult> steps);

  /// Reports that the op cannot be checked, because of `reason`.
  LogicalResult refuse(const Twine &reason) const;

  Operation *op;
  ImplicitLocOpBuilder builder;
  TermMapping terms;
};

/// Returns the condition that one of `counts` is 0.
Term hasZero(ArrayRef<Term> counts);

/// Returns the number of elements of a buffer that exists.
Term countElements(const Shape &shape);

/// Each of these checks the ops of one kind, and fails after a refusal. It
/// returns nothing for other ops.
std::optional<LogicalResult> guardTensorOp(Guard &guard);
std::optional<LogicalResult> guardMemRefOp(Guard &guard);
std::optional<LogicalResult> guardLinalgOp(Guard &guard);
std::optional<LogicalResult> guardVectorOp(Guard &guard);

/// Checks the divisor of an integer division, or the step of a loop.
void guardArithmetic(Guard &guard, Ranges &ranges);

void guardTransfer(Guard &guard, TransferOp transfer);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_GUARD_H
