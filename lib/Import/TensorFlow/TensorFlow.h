//===- TensorFlow.h - Imports the tf dialect --------------------*- C++ -*-===//
//
// TFLite took most of its ops from TensorFlow. Where the two mean the same, one
// record in this folder has both names. Where they differ in a detail, TFLite's
// front end has the record, and calls one of the functions here.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_TENSORFLOW_TENSORFLOW_H
#define KERF_LIB_IMPORT_TENSORFLOW_TENSORFLOW_H

#include "Import/Arithmetic/Maps.h"
#include "Import/CommonOps.h"
#include "Import/Indices/IndexOps.h"
#include "Import/Movement/Padding.h"
#include "Import/Movement/Rearrangements.h"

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
LogicalResult importPack(OpImporter &importer);
LogicalResult importSplit(OpImporter &importer);
LogicalResult importSplitV(OpImporter &importer);
LogicalResult importUnpack(OpImporter &importer);

void addArithmetic(OpTable &ops);
void addGatherAndScatter(OpTable &ops);
void addMovement(OpTable &ops);
void addQuantization(OpTable &ops);
void addResize(OpTable &ops);
void addSlices(OpTable &ops);

/// Replaces types such as `!tf_type.quint8` with the integers that they are.
void replaceQuantizedIntegers(Operation *root);

} // namespace mlir::kerf::tensorflow

#endif // KERF_LIB_IMPORT_TENSORFLOW_TENSORFLOW_H
