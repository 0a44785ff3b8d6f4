//===- KernelImpl.h - Loads compiled code into this process -----*- C++ -*-===//

#ifndef KERF_LIB_DRIVER_KERNELIMPL_H
#define KERF_LIB_DRIVER_KERNELIMPL_H

#include "Backend/Passes.h"
#include "kerf/Driver/Kernel.h"
#include "llvm/IR/Module.h"

namespace mlir::kerf {

/// Adds the entry points through which a `Kernel` calls `signature`.
void addKernelEntries(llvm::Module &module, const Signature &signature);

/// Links `object`, which has the entry points of the manifest's one signature.
llvm::Expected<Kernel> loadKernel(StringRef object, Manifest manifest,
                                  bool needsOpenMP);

} // namespace mlir::kerf

#endif // KERF_LIB_DRIVER_KERNELIMPL_H
