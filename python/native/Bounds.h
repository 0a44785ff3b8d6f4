//===- Bounds.h - The least and greatest of an array's integers -*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_BOUNDS_H
#define KERF_PYTHON_NATIVE_BOUNDS_H

#include "Arrays.h"

#include <utility>

namespace kerf::python {

/// Returns the least and the greatest element, or zeros if there is none. The
/// elements must be aligned. Those of 8 bytes are always read as signed.
///
/// NumPy's `min` and `max` would take two passes, and some microseconds even
/// for a few elements.
std::pair<int64_t, int64_t> findBounds(const Array &array, int elementBytes,
                                       bool isSigned);

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_BOUNDS_H
