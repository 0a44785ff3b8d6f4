//===- Kernel.h - Kernels as Python objects ---------------------*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_KERNEL_H
#define KERF_PYTHON_NATIVE_KERNEL_H

#include "Objects.h"
#include "kerf-c/Kernel.h"

#include <vector>

namespace kerf::python {

/// Returns a capsule that owns the kernel of `source`, which is MLIR text.
Ref compileKernel(PyObject *source);

/// Returns a null kernel, and raises, unless `capsule` holds one.
KerfKernel getKernel(PyObject *capsule);

/// Returns false, and raises, if the kernel faults.
bool runKernel(KerfKernel kernel, const std::vector<KerfInput> &inputs,
               const std::vector<void *> &results, bool releasesGil);

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_KERNEL_H
