//===- CommonOps.h - What several front ends share --------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_COMMONOPS_H
#define KERF_LIB_IMPORT_COMMONOPS_H

#include "Import/OpImporter.h"

namespace mlir::kerf {

/// Imports `op(input, begin, size)`, where a size of -1 takes the rest.
LogicalResult importSliceBySize(OpImporter &importer, RankedTensor input);

/// Demands that `size` elements fit on an axis of `extent`.
void requireSliceSize(OpImporter &importer, size_t axis, const Term &size,
                      const Term &extent);

/// Imports an op whose results are its operands.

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
LogicalResult importReshape(OpImporter &importer, RankedTensor input,
                            ZeroExtent zero);

/// Imports `op(input)`, which counts the elements.
LogicalResult importSize(OpImporter &importer, RankedTensor input);

/// Imports `op(input)`, which gives the extent of the axis in the attribute
/// `axisName` as a scalar, or as a vector of one element.
LogicalResult importExtent(OpImporter &importer, RankedTensor input,
                           StringRef axisName, bool givesVector);

/// Imports `op(parts...)`, whose axis is the attribute `axisName`.
LogicalResult importConcat(OpImporter &importer, StringRef axisName);

// Each of the following adds a result to `importer`.

/// The starts are moved so that the slice fits.
LogicalResult addClampedSlice(OpImporter &importer, Value input,
                              ArrayRef<Term> starts, ArrayRef<Term> sizes);
LogicalResult addReversal(OpImporter &importer, Value input,
                          ArrayRef<Term> axes);
/// Cuts `input` into results of `sizes`, which must add up to its extent on
/// `axis`.
LogicalResult addParts(OpImporter &importer, Value input, const Term &axis,
                       ArrayRef<Term> sizes);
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
