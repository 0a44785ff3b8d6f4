//===- FrontEnds.h - Where other systems' bounds differ ---------*- C++ -*-===//
//
// Each function restates another system's bounds as NumPy's.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_INDEX_FRONTENDS_H
#define KERF_INDEX_FRONTENDS_H

#include "kerf/Index/Subscript.h"

namespace mlir::kerf {

/// ONNX's Slice clamps a start to [0, extent - 1] under a negative step, where
/// NumPy lets it fall off the front.
Subscript getOnnxRange(const Term &extent, const Term &start, const Term &end,
                       const Term &step);

/// StableHLO's dynamic_slice moves its start so that `size` elements fit. A
/// negative start does not wrap.
Subscript getStableHLORange(const Term &extent, const Term &start,
                            const Term &size);

/// With `offset`, TFLite's end is a signed length from the clamped begin.
Subscript getTFLiteOffsetRange(const Term &extent,
                               const std::optional<Term> &begin,
                               const Term &length, const Term &step);

} // namespace mlir::kerf

#endif // KERF_INDEX_FRONTENDS_H
