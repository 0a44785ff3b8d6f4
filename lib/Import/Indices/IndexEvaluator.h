//===- IndexEvaluator.h - Follows index arithmetic --------------*- C++ -*-===//
//
// Front ends compute indices with ops on small tensors. Following those element
// by element finds the constants, and leaves scalar ops that need no buffer.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_INDICES_INDEXEVALUATOR_H
#define KERF_LIB_IMPORT_INDICES_INDEXEVALUATOR_H

#include "Import/OpRecord.h"
#include "Import/Scaffolding.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::kerf {

/// The flags of `--kerf-import`.
struct ImportOptions {
  /// No host will lower the ops that stay.
  bool isStandalone = false;
  /// A `tensor.extract_slice` stays if it would be a view that is used in
  /// place.
  bool keepViews = false;
};

class IndexEvaluator {
public:
  IndexEvaluator(ImportOptions options, Scaffolding &scaffolding,
                 MLIRContext *context)
      : options(options), scaffolding(scaffolding),
        builder(context, &scaffolding) {}

  const ImportOptions &getOptions() const { return options; }

  /// Notes that `value` has replaced `origin`, which comes before it, and is
  /// still the op to follow.
  void setOrigin(Value value, OpResult origin) { origins[value] = origin; }

  /// Returns the front end's value that `value` has replaced, or else `value`.
  Value getOrigin(Value value) const;

  /// Returns the elements of a tensor of scalars, or null if its shape is
  /// unknown or too large. All that this creates is scaffolding.
  const IndexTensor *evaluate(Value value);

  /// The same, but takes a shape that is unknown to be `shape`.
  const IndexTensor *evaluate(Value value, ArrayRef<int64_t> shape);

  /// Returns `value`, which can be evaluated, as upstream ops compute it. The
  /// result has a static shape.
  Value materialize(Value value);

  /// Lets the ops that compute `value` be erased, once nothing else uses them.
  void supersede(Value value);

  /// Returns true if `op` is a front end's arithmetic, or calls only such.
  bool isArithmetic(Operation *op, unsigned callDepth = 0);

  /// Returns true if `value` can be evaluated by following its op, and not just
  /// by reading the tensor.
  bool isComputed(Value value) {
    return evaluate(value) && computed.contains(value);
  }

  /// Returns true if `value` was computed for an op that has been imported.
  bool isSuperseded(Value value) const { return superseded.contains(value); }

  /// Frees the results that are too large to keep.
  void trim();

private:
  std::optional<IndexTensor> compute(OpResult result);
  std::optional<IndexTensor> computeFromOperands(Operation *op,
                                                 const Evaluation &evaluation);
  std::optional<IndexTensor> computeCall(OpResult result);
  std::optional<IndexTensor> extract(Value value);
  Block *getArithmeticCallee(Operation *op, unsigned callDepth);

  ImportOptions options;
  Scaffolding &scaffolding;
  OpBuilder builder;
  DenseMap<Value, std::unique_ptr<IndexTensor>> results;
  DenseMap<Value, OpResult> origins;
  SmallVector<Value> largeResults;
  DenseSet<Value> computed;
  DenseSet<Value> superseded;
  SymbolTableCollection symbols;
  unsigned depth = 0;
};

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_INDICES_INDEXEVALUATOR_H
