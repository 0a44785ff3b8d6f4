//===- Survey.h - Learns a model's shapes -----------------------*- C++ -*-===//
//
// The shapes that a file declares are often missing, and may be stale: runtimes
// work them out again. So each op is imported on trial, with stand-ins for its
// operands, and the importer's meaning of an op is not written a second time.
// The ops that it refuses need a rule. Only where neither tells a shape does
// the declared one count.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_MODEL_SURVEY_H
#define KERF_LIB_MODEL_SURVEY_H

#include "Model/Facts.h"
#include "Model/Model.h"

namespace mlir::kerf {

class Survey {
public:
  /// Also gives each tensor of `model` all that is known of its type.
  explicit Survey(Model &model);

  const Facts &getFacts(Value tensor) const { return facts.at(tensor); }

  bool isImported(Operation *op) const { return !refusals.contains(op); }
  /// Says why `op` is not imported, unless the importer does not know its kind.
  /// The reason is a clause such as "its axis is not a constant".
  StringRef getReason(Operation *op) const { return refusals.at(op); }

  /// Returns the size of `tensor`, if each unknown extent has a typical value.
  uint64_t getBytes(Value tensor) const { return bytes.lookup(tensor); }

private:
  class Surveyor;

  DenseMap<Value, Facts> facts;
  DenseMap<Value, uint64_t> bytes;
  DenseMap<Operation *, std::string> refusals;
};

/// Returns true if `op` reads nothing of its operand but the shape.
bool readsOnlyShape(Operation *op);

/// Returns true if the import of `op` can do more once the shape of its result
/// is declared. It then checks that shape.
bool usesDeclaredShape(Operation *op);

/// Returns the operands of `op`, and what its regions use of the graph around
/// it.
SmallVector<Value> getUsedTensors(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_SURVEY_H
