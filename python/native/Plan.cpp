//===- Plan.cpp - A trace, ready to be replayed ---------------------------===//

#include "Plan.h"
#include "Replay.h"

#include <utility>

using namespace kerf;
using namespace kerf::python;

namespace {
struct PlanObject {
  PyObject header;
  Plan plan;
};
} // namespace

Plan &python::getPlan(PyObject *object) {
  return reinterpret_cast<PlanObject *>(object)->plan;
}

static PyObject *create(PyTypeObject *type, PyObject *parameters, PyObject *) {
  Plan plan{};
  Py_ssize_t numArguments = 0;
  PyObject *code = nullptr, *words = nullptr, *objects = nullptr;
  if (!PyArg_ParseTuple(parameters, "nO!O!O!O!", &numArguments, &PyTuple_Type,
                        &plan.keywords, &PyTuple_Type, &code, &PyTuple_Type,
                        &words, &PyTuple_Type, &objects))
    return nullptr;
  for (Py_ssize_t i = 0; i < PyTuple_Size(code); ++i)
    plan.code.push_back(int32_t(PyLong_AsLong(PyTuple_GetItem(code, i))));
  for (Py_ssize_t i = 0; i < PyTuple_Size(words); ++i)
    plan.constants.emplace_back().word =
        PyLong_AsLongLong(PyTuple_GetItem(words, i));
  for (Py_ssize_t i = 0; i < PyTuple_Size(objects); ++i)
    plan.constants.emplace_back().object = PyTuple_GetItem(objects, i);
  if (PyErr_Occurred())
    return nullptr;

  plan.parameters.reset(PyTuple_Pack(2, plan.keywords, objects));
  plan.numRegisters = plan.numArguments = numArguments;
  for (size_t i = 0; i < plan.code.size(); i += 2 + plan.code[i + 1]) {
    ++plan.numRegisters;
    plan.numActs += Op(plan.code[i]) == Op::Act;
  }
  PyObject *object = plan.parameters ? PyType_GenericAlloc(type, 0) : nullptr;
  if (object)
    new (&getPlan(object)) Plan(std::move(plan));
  return object;
}

static void destroy(PyObject *object) {
  PyObject_GC_UnTrack(object);
  getPlan(object).~Plan();
  freeObject(object);
}

/// A constant may be a module's globals, which hold the plan's function.
static int traverse(PyObject *self, visitproc visit, void *arg) {
  Py_VISIT(Py_TYPE(self));
  Py_VISIT(getPlan(self).parameters.get());
  return 0;
}

static PyObject *run(PyObject *self, PyObject *) {
  Replay replay;
  Ref result = replay.run(getPlan(self));
  if (!result && !PyErr_Occurred())
    PyErr_SetString(PyExc_RuntimeError, "the plan does not fit the call");
  return result.release();
}

Ref python::createPlanType() {
  static PyMethodDef methods[] = {{"run", run, METH_NOARGS, nullptr}, {}};
  PyType_Slot slots[] = {makeSlot(Py_tp_new, create),
                         makeSlot(Py_tp_dealloc, destroy),
                         makeSlot(Py_tp_traverse, traverse),
                         {Py_tp_methods, methods},
                         {}};
  PyType_Spec spec = {"kerf._native.Plan", sizeof(PlanObject), 0,
                      Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC, slots};
  return Ref(PyType_FromSpec(&spec));
}
