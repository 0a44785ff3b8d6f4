//===- Module.cpp - The extension module kerf._native ---------------------===//

#include "Arrays.h"
#include "Bounds.h"
#include "Dispatcher.h"
#include "Kernel.h"
#include "Plan.h"

using namespace kerf::python;

static PyObject *compile(PyObject *, PyObject *source) {
  return compileKernel(source).release();
}

static PyObject *getBounds(PyObject *, PyObject *arguments) {
  PyObject *array = nullptr;
  int elementBytes = 0, isSigned = 0;
  if (!PyArg_ParseTuple(arguments, "Oip", &array, &elementBytes, &isSigned))
    return nullptr;
  auto [least, greatest] =
      findBounds(*reinterpret_cast<Array *>(array), elementBytes, isSigned);
  return Py_BuildValue("LL", static_cast<long long>(least),
                       static_cast<long long>(greatest));
}

static bool addType(PyObject *module, Ref type) {
  return type && PyModule_AddType(
                     module, reinterpret_cast<PyTypeObject *>(type.get())) == 0;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
PyMODINIT_FUNC PyInit__native() {
  static PyMethodDef functions[] = {
      {"compile", compile, METH_O, nullptr},
      {"find_bounds", getBounds, METH_VARARGS, nullptr},
      {}};
  static PyModuleDef definition = {
      PyModuleDef_HEAD_INIT, "kerf._native",
      /*m_doc=*/nullptr,     /*m_size=*/-1,          functions,
      /*m_slots=*/nullptr,   /*m_traverse=*/nullptr,
      /*m_clear=*/nullptr,   /*m_free=*/nullptr};
  Ref module(PyModule_Create(&definition));
  if (!module || !importNumPy() || !addType(module.get(), createPlanType()) ||
      !addType(module.get(), createDispatcherType()))
    return nullptr;
  return module.release();
}
