//===- Objects.h - Python's objects -----------------------------*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_OBJECTS_H
#define KERF_PYTHON_NATIVE_OBJECTS_H

#include <Python.h>

#include <cstdint>
#include <cstring>
#include <memory>

namespace kerf::python {

struct Release {
  void operator()(PyObject *object) const { Py_DECREF(object); }
};

/// An owned reference. Unless noted, it is null only if an exception is set.
using Ref = std::unique_ptr<PyObject, Release>;

inline Ref share(PyObject *object) { return Ref(Py_NewRef(object)); }

inline uint64_t getBits(double number) {
  uint64_t bits = 0;
  std::memcpy(&bits, &number, sizeof(bits));
  return bits;
}

/// Returns true if two values have one type and are equal. So 1, 1.0 and True
/// all differ, and so do -0.0 and 0.0.
inline bool isSame(PyObject *first, PyObject *second) {
  if (first == second)
    return true;
  if (Py_TYPE(first) != Py_TYPE(second))
    return false;
  if (PyFloat_CheckExact(first)) {
    double x = PyFloat_AsDouble(first), y = PyFloat_AsDouble(second);
    return getBits(x) == getBits(y);
  }
  int isEqual = PyObject_RichCompareBool(first, second, Py_EQ);
  if (isEqual < 0)
    PyErr_Clear();
  return isEqual > 0;
}

template <typename Function>
PyType_Slot makeSlot(int id, Function *function) {
  return {id, reinterpret_cast<void *>(function)};
}

/// Frees an object whose type was made from a `PyType_Spec`.
inline void freeObject(PyObject *object) {
  PyTypeObject *type = Py_TYPE(object);
  reinterpret_cast<freefunc>(PyType_GetSlot(type, Py_tp_free))(object);
  Py_DECREF(type);
}

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_OBJECTS_H
