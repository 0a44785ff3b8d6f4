//===- Onnx.h - Imports the onnx dialect ------------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_ONNX_ONNX_H
#define KERF_LIB_IMPORT_ONNX_ONNX_H

#include "Import/Indices/IndexOps.h"
#include "Import/Movement/Rearrangements.h"

namespace mlir::kerf::onnx {

void addArithmetic(OpTable &ops);
void addGatherAndScatter(OpTable &ops);
void addMovement(OpTable &ops);
void addResize(OpTable &ops);

/// Returns the attribute `axes`, or else all.
FailureOr<SmallVector<int64_t>> readAxes(OpImporter &importer, int64_t rank);

/// Returns the extent that a Resize by `scale` gives, unless that depends on
/// whether it is computed in f32.
std::optional<int64_t> scaleExtent(int64_t extent, float scale);

/// Returns an attribute that is a number or a list of them as a tensor, or
/// null.
DenseElementsAttr getAsTensor(Attribute attribute);

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_IMPORT_ONNX_ONNX_H
