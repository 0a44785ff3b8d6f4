//===- Onnx.h - Imports the onnx dialect ------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_ONNX_ONNX_H
#define KERF_LIB_IMPORT_ONNX_ONNX_H

#include "Import/FrontEnds.h"

namespace mlir::kerf::onnx {

void addArithmetic(FrontEnds &frontEnds);
void addLayouts(FrontEnds &frontEnds);
void addResize(FrontEnds &frontEnds);

/// Returns the attribute `axes`, or else all.
FailureOr<SmallVector<int64_t>> readAxes(OpImporter &importer, int64_t rank);

/// Returns the extent that a Resize by `scale` gives, unless that depends on
/// whether it is computed in f32.
std::optional<int64_t> scaleExtent(int64_t extent, float scale);

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_IMPORT_ONNX_ONNX_H
