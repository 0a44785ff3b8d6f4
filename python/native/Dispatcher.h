//===- Dispatcher.h - Finds the plan of a call ------------------*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_DISPATCHER_H
#define KERF_PYTHON_NATIVE_DISPATCHER_H

#include "Objects.h"

namespace kerf::python {

/// Returns the type `Dispatcher`, which `_native.pyi` describes.
Ref createDispatcherType();

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_DISPATCHER_H
