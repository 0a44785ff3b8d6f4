//===- TensorFlow.h - The ops that tf and tfl share -------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_TENSORFLOW_TENSORFLOW_H
#define KERF_LIB_IMPORT_TENSORFLOW_TENSORFLOW_H

#include "Import/OpImporter.h"

namespace mlir::kerf::tensorflow {

/// Where TFLite's strided slice departs from TensorFlow's.
struct StridedSliceFlavor {
  /// `begin_mask` makes a shrinking index 0.
  bool masksIndices = false;
  /// An ellipsis stands for at least one axis.
  bool ellipsisTakesAxis = false;
  /// `end` is a signed length from the clamped begin.
  bool endIsOffset = false;
};

LogicalResult importStridedSlice(OpImporter &importer,
                                 StridedSliceFlavor flavor);
LogicalResult importReverse(OpImporter &importer);
LogicalResult importSplit(OpImporter &importer);
LogicalResult importSplitV(OpImporter &importer);
LogicalResult importUnpack(OpImporter &importer);

LogicalResult importExpandDims(OpImporter &importer);
LogicalResult importPack(OpImporter &importer);
LogicalResult importReshape(OpImporter &importer);
LogicalResult importShape(OpImporter &importer);
LogicalResult importSqueeze(OpImporter &importer);
LogicalResult importRank(OpImporter &importer);

LogicalResult importStridedSliceGrad(OpImporter &importer);
LogicalResult importStridedSliceUpdate(OpImporter &importer);

/// Each adds ops of both dialects.
void addArithmetic(FrontEnds &frontEnds);
void addLayouts(FrontEnds &frontEnds);

/// Adds TensorFlow's ops that quantize to a range of reals.
void addQuantization(FrontEnds &frontEnds);

/// Replaces types such as `!tf_type.quint8` with the integers that they are.
void replaceQuantizedIntegers(Operation *root);

} // namespace mlir::kerf::tensorflow

#endif // KERF_LIB_IMPORT_TENSORFLOW_TENSORFLOW_H
