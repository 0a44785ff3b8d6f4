//===- CommonOps.h - What several front ends share --------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_IMPORT_COMMONOPS_H
#define KERF_LIB_CONVERSION_IMPORT_COMMONOPS_H

#include "Conversion/Import/OpImporter.h"

namespace mlir::kerf {

/// Imports `op(input, begin, size)`, where a size of -1 takes the rest.
LogicalResult importSliceBySize(OpImporter &importer);

/// Imports `op(input)`.
LogicalResult importIdentity(OpImporter &importer);

/// Imports `op(input, shape)`, where one extent of -1 takes what is left. With
/// `zeroCopies`, an extent of 0 is the input's on that axis.
LogicalResult importReshape(OpImporter &importer, bool zeroCopies);

/// Imports `op(parts...)`, whose axis is the attribute `axisName`.
LogicalResult importConcat(OpImporter &importer, StringRef axisName);

/// Each of these adds a result to `importer`.
LogicalResult addReversal(OpImporter &importer, Value input,
                          ArrayRef<Term> axes);
LogicalResult addReshape(OpImporter &importer, Value input, Shape shape);
/// With `stacks`, the parts lack the axis.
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

#endif // KERF_LIB_CONVERSION_IMPORT_COMMONOPS_H
