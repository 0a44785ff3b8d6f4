//===- Stores.h - Keeps stores from overwriting live values -----*- C++ -*-===//

#ifndef KERF_LIB_FUSE_STORES_H
#define KERF_LIB_FUSE_STORES_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

/// Takes `restrict` from each store in `root` to a memref, if computing the
/// stored tensor there could overwrite a value that is still needed.
void protectLiveValues(Operation *root);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_STORES_H
