//===- Faults.h - Helpers for run-time checks -------------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_FAULTS_FAULTS_H
#define KERF_LIB_BACKEND_FAULTS_FAULTS_H

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace mlir::kerf {

/// A size that fits with elements this wide survives any conversion.
inline constexpr int64_t kWidestElementBytes = 32;

/// Returns `unit` times the product of `extents`, after an assertion that no
/// extent is negative and that the product fits in 63 bits.
Value createCheckedSize(OpBuilder &builder, Location loc,
                        ArrayRef<OpFoldResult> extents, int64_t unit);

/// Erases all that follows a check which is certain to fail, and yields
/// placeholders. The shapes there may contradict each other, and then no
/// upstream pass can be relied on to give IR that verifies.
void dropAfterCertainFault(Block &block);

/// Moves all checks inside `root` to a copy of its loops and branches, which
/// comes before it and computes nothing else. Fails, and leaves the checks, if
/// one depends on what `root` carries between iterations or writes.
LogicalResult rehearseChecks(Operation *root);

/// Returns true if copies of `op` give the same results as `op`, at least after
/// `makeRepeatable`. Otherwise a check on one would say nothing about another.
bool canRepeat(Operation *op);

/// Gives `op` one defined result where MLIR leaves that open.
void makeRepeatable(Operation *op);

/// Returns the element of `source` at the position that `map` gives `point`. A
/// scalar is its own element.
Value createElement(OpBuilder &builder, Location loc, Value source,
                    AffineMap map, ValueRange point);

/// Has each `tensor.extract` in `root` compute its element from the operands of
/// cheap ops. Their results then need no buffer only to be checked.
void inlineElements(Operation *root);

/// Has a perfect `nest` of loops that only check run only if a faster loop has
/// found that a check may fail. Fails unless their body is straight code.
LogicalResult screenIterations(ArrayRef<scf::ForOp> nest);

/// Replaces the loops of `root`, which have no results and write nothing, with
/// faster ones that fault if and only if they do.
void speedUpChecks(Operation *root);

/// Bounds integers, and all elements of tensors and vectors, in functions whose
/// loops have been checked. Unlike upstream's data-flow analysis, it visits
/// only what a question depends on. Erase no op while it is in use.
class Ranges {
public:
  /// Returns true if `value` is known to differ from `constant`.
  bool isNever(Value value, const APInt &constant) {
    return isNever(value, constant, /*tested=*/nullptr, /*depth=*/0);
  }

private:
  bool isNever(Value value, const APInt &constant, Value tested,
               unsigned depth);
  ConstantIntRanges get(Value value, unsigned depth);
  std::optional<ConstantIntRanges> infer(BlockArgument argument,
                                         unsigned depth);
  std::optional<ConstantIntRanges> infer(OpResult result, unsigned depth);

  DenseMap<Value, ConstantIntRanges> known;
};

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_FAULTS_FAULTS_H
