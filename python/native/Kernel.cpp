//===- Kernel.cpp - Kernels as Python objects -----------------------------===//

#include "Kernel.h"

#include <string>

using namespace kerf;
using python::Ref;

static constexpr const char *kCapsuleName = "kerf.Kernel";

static void append(MlirStringRef text, void *message) {
  static_cast<std::string *>(message)->append(text.data, text.length);
}

Ref python::compileKernel(PyObject *source) {
  Py_ssize_t size = 0;
  const char *text = PyUnicode_AsUTF8AndSize(source, &size);
  if (!text)
    return nullptr;
  std::string message;
  PyThreadState *thread = PyEval_SaveThread();
  KerfKernel kernel = kerfKernelCreateFromSource(
      mlirStringRefCreate(text, size), /*function=*/{}, /*options=*/nullptr,
      append, &message);
  PyEval_RestoreThread(thread);
  if (kerfKernelIsNull(kernel))
    return Ref(PyErr_Format(PyExc_RuntimeError,
                            "Kerf cannot compile the traced function: %s",
                            message.c_str()));
  Ref capsule(PyCapsule_New(kernel.ptr, kCapsuleName, [](PyObject *self) {
    kerfKernelDestroy(getKernel(self));
  }));
  if (!capsule)
    kerfKernelDestroy(kernel);
  return capsule;
}

KerfKernel python::getKernel(PyObject *capsule) {
  return {PyCapsule_GetPointer(capsule, kCapsuleName)};
}

bool python::runKernel(KerfKernel kernel, const std::vector<KerfInput> &inputs,
                       const std::vector<void *> &results, bool releasesGil) {
  std::string message;
  PyThreadState *thread = releasesGil ? PyEval_SaveThread() : nullptr;
  KerfStatus status =
      kerfKernelRun(kernel, intptr_t(inputs.size()), inputs.data(),
                    intptr_t(results.size()), results.data(), append, &message);
  if (thread)
    PyEval_RestoreThread(thread);
  if (status == KerfStatusSuccess)
    return true;
  // Guards have checked the indices and extents, unless another thread has
  // changed them since.
  PyErr_SetString(status == KerfStatusOutOfMemory       ? PyExc_MemoryError
                  : status == KerfStatusIndexOutOfRange ? PyExc_IndexError
                                                        : PyExc_RuntimeError,
                  message.c_str());
  return false;
}
