//===- Arrays.h - NumPy's arrays --------------------------------*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_ARRAYS_H
#define KERF_PYTHON_NATIVE_ARRAYS_H

#include "Objects.h"

namespace kerf::python {

/// NumPy's `PyArrayObject`, which is part of its ABI and the same in NumPy 1
/// and 2. The buffer protocol would cost as much as a small copy, and NumPy 1's
/// headers would tie the build to NumPy 1.
struct Array {
  static constexpr int kMaxRank = 64;
  static constexpr int kOwnsData = 0x4, kWriteable = 0x400;

  PyObject header;
  char *data;
  int rank;
  Py_ssize_t *shape;
  Py_ssize_t *strides;
  PyObject *base;
  PyObject *dtype;
  int flags;
  PyObject *weakReferences;
  void *bufferInfo;
  PyObject *memoryHandler;
};

/// Looks up what the functions below need. Returns false, and raises, if NumPy
/// cannot be imported.
bool importNumPy();

/// Returns a C-contiguous array that owns its elements, which begin on a cache
/// line. Kernels can only use streaming stores on whole lines.
Ref allocateArray(PyObject *dtype, int64_t elementBytes, int rank,
                  const Py_ssize_t *shape);

/// Returns true if the ranges of addresses that two arrays span meet.
bool mayOverlap(const Array &first, int64_t firstElementBytes,
                const Array &second, int64_t secondElementBytes);

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_ARRAYS_H
