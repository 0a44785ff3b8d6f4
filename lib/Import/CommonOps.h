//===- CommonOps.h - What several front ends share --------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_COMMONOPS_H
#define KERF_LIB_IMPORT_COMMONOPS_H

#include "Import/OpImporter.h"

namespace mlir::kerf {

/// Imports `op(input, begin, size)`, where a size of -1 takes the rest.
LogicalResult importSliceBySize(OpImporter &importer);

/// Demands that `size` elements fit on an axis of `extent`.
LogicalResult requireSliceSize(OpImporter &importer, size_t axis,
                               const Term &size, const Term &extent);

/// Imports `op(input)`.
LogicalResult importIdentity(OpImporter &importer);

/// What an extent of 0 means in the shape of a reshape.
enum class ZeroExtent : uint8_t {
  /// Itself. That leaves a -1 undetermined, which is an error.
  Literal,
  /// The input's extent on that axis. If that is 0, the same goes for a -1.
  Copies,
  /// Itself, and a -1 follows from the extents on both sides that are not 0.
  Skipped,
};

/// Imports `op(input, shape)`, where one extent of -1 takes what is left.
LogicalResult importReshape(OpImporter &importer, ZeroExtent zero);

/// Imports `op(input)`, which counts the elements.
LogicalResult importSize(OpImporter &importer);

/// Imports `op(input)`, which gives the extent of the axis in the attribute
/// `axisName` as a tensor of `shape`.
LogicalResult importExtent(OpImporter &importer, StringRef axisName,
                           ArrayRef<int64_t> shape);

/// Imports `op(parts...)`, whose axis is the attribute `axisName`.
LogicalResult importConcat(OpImporter &importer, StringRef axisName);

/// Each of these adds a result to `importer`.
LogicalResult addIdentity(OpImporter &importer, unsigned operand);
/// The starts are moved so that the slice fits.
LogicalResult addClampedSlice(OpImporter &importer, Value input,
                              ArrayRef<Term> starts, ArrayRef<Term> sizes);
LogicalResult addReversal(OpImporter &importer, Value input,
                          ArrayRef<Term> axes);
LogicalResult addReshape(OpImporter &importer, Value input, Shape shape);
/// With `stacks`, the parts lack the axis.
LogicalResult addConcat(OpImporter &importer, SmallVector<Value> parts,
                        const Term &axis, bool stacks);
/// The same for the first operands.
LogicalResult addConcat(OpImporter &importer, unsigned numParts,
                        const Term &axis, bool stacks);
LogicalResult addUnsqueeze(OpImporter &importer, Value input,
                           ArrayRef<Term> axes);
/// Without `axes`, all of extent 1 are dropped.
LogicalResult addSqueeze(OpImporter &importer, Value input,
                         std::optional<ArrayRef<Term>> axes);
/// Lists `extents` as a tensor of `shape`.
LogicalResult addExtents(OpImporter &importer, ArrayRef<Term> extents,
                         ArrayRef<int64_t> shape);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_COMMONOPS_H
