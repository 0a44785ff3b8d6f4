//===- Dialect.h - The Kerf dialect -----------------------------*- C++ -*-===//

#ifndef KERF_C_DIALECT_H
#define KERF_C_DIALECT_H

#include "kerf-c/Descriptor.h"
#include "mlir-c/IR.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The handle also brings the interface models of `kerf.window`.
MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(Kerf, kerf);

/// Registers Kerf's dialect, and all upstream dialects and their extensions.
MLIR_CAPI_EXPORTED void kerfRegisterAllDialects(MlirDialectRegistry registry);

/// Creates a `kerf.strided_slice` that is in no block, and infers its result
/// type. An invalid descriptor gives an op that fails to verify. The dialect
/// must be loaded.
MLIR_CAPI_EXPORTED MlirOperation kerfStridedSliceOpCreate(
    MlirLocation loc, MlirValue input, const KerfDescriptor *descriptor);

#ifdef __cplusplus
}
#endif

#endif // KERF_C_DIALECT_H
