//===- Passes.h - Kerf's passes ---------------------------------*- C++ -*-===//
//
// Each pass has a constructor, such as `mlirCreateKerfTransformsSimplifyPass`
// or `mlirCreateKerfConversionConvertKerfToLinalgPass`.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_C_PASSES_H
#define KERF_C_PASSES_H

#include "kerf-c/ConversionPasses.h.inc"
#include "kerf-c/TransformsPasses.h.inc"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes Kerf's passes and `kerf-to-llvm` known to `mlirParsePassPipeline`.
MLIR_CAPI_EXPORTED void kerfRegisterAllPasses(void);

#ifdef __cplusplus
}
#endif

#endif // KERF_C_PASSES_H
