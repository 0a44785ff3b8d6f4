//===- Effects.h - The buffers that an op reads and writes ------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_EFFECTS_H
#define KERF_LIB_DIALECT_KERF_UTILS_EFFECTS_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

namespace mlir::kerf {

/// Identifies an argument, an allocation or a global, none of which overlap.
/// Null stands for any of them.
using BufferId = const void *;

/// Returns the buffer of which `memref` is a view.
BufferId identifyBuffer(Value memref);

/// A set of buffers.
class Buffers {
public:
  void add(Value memref) { ids.insert(identifyBuffer(memref)); }
  void add(const Buffers &other) { ids.insert_range(other.ids); }

  bool empty() const { return ids.empty(); }
  auto begin() const { return ids.begin(); }
  auto end() const { return ids.end(); }

  bool mayContain(BufferId id) const {
    return id ? ids.contains(id) || ids.contains(nullptr) : !empty();
  }
  bool mayOverlap(const Buffers &other) const {
    return llvm::any_of(ids, [&](BufferId id) { return other.mayContain(id); });
  }

private:
  llvm::SmallDenseSet<BufferId> ids;
};

/// What an op does, with those in its regions.
struct Effects {
  explicit Effects(Operation *root);

  /// Whether it does more than to use memrefs, as a check does.
  bool mayFault = false;
  Buffers read, written;
};

/// Returns true if `op` can be run anywhere, also ahead of its checks.
bool isAlwaysSafe(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_EFFECTS_H
