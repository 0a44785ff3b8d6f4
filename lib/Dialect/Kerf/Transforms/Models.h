//===- Models.h - kerf.window's external models -----------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_TRANSFORMS_MODELS_H
#define KERF_LIB_DIALECT_KERF_TRANSFORMS_MODELS_H

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlir::kerf {

void attachBufferizationModel(MLIRContext &context);
void attachRuntimeVerificationModel(MLIRContext &context);
void attachTilingModel(MLIRContext &context);
void attachValueBoundsModel(MLIRContext &context);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_TRANSFORMS_MODELS_H
