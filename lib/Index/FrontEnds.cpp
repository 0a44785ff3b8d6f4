//===- FrontEnds.cpp - Where other systems' bounds differ -----------------===//

#include "kerf/Index/FrontEnds.h"

using namespace mlir::kerf;

Subscript mlir::kerf::getOnnxRange(const Term &extent, const Term &start,
                                   const Term &end, const Term &step) {
  return Subscript::range(
      select(isLess(step, 0), max(start, 0 - extent), start), end, step);
}

Subscript mlir::kerf::getStableHLORange(const Term &extent, const Term &start,
                                        const Term &size) {
  Term begin = clamp(start, 0, max(extent - size, 0));
  return Subscript::range(begin, begin + size);
}

Subscript mlir::kerf::getTFLiteOffsetRange(const Term &extent,
                                           const std::optional<Term> &begin,
                                           const Term &length,
                                           const Term &step) {
  Term first = max(resolveRange(extent, begin, std::nullopt, step).start, 0);
  Term end = first + min(length, extent - first);
  // An end before the first element must not count from the back.
  return Subscript::range(begin, select(isLess(end, 0), kMinInt, end), step);
}
