//===- Dispatcher.cpp - Finds the plan of a call --------------------------===//

#include "Dispatcher.h"
#include "Replay.h"

#include <utility>

using namespace kerf;
using namespace kerf::python;

namespace {
struct Dispatcher {
  /// A tuple. It is replaced as a whole, since a call may be going through it.
  Ref plans;
  /// Saves allocations. A call takes it, since other threads may call too.
  std::unique_ptr<Replay> spare;
};

struct DispatcherObject {
  PyObject header;
  Dispatcher dispatcher;
};
} // namespace

static Dispatcher &getDispatcher(PyObject *object) {
  return reinterpret_cast<DispatcherObject *>(object)->dispatcher;
}

static Ref dispatch(PyObject *self, PyObject *arguments, PyObject *keywords,
                    Replay &replay) {
  Ref plans = share(getDispatcher(self).plans.get());
  for (Py_ssize_t i = 0, size = PyTuple_Size(plans.get());
       i < size && !replay.isHot; ++i) {
    Ref result = replay.run(getPlan(PyTuple_GetItem(plans.get(), i)));
    if (result || PyErr_Occurred())
      return result;
  }
  Ref journal = replay.journal.toPython();
  if (!journal)
    return nullptr;
  return Ref(PyObject_CallMethod(self, "_trace", "OOOO", arguments,
                                 keywords ? keywords : Py_None, journal.get(),
                                 replay.isHot ? Py_True : Py_False));
}

static PyObject *call(PyObject *self, PyObject *arguments, PyObject *keywords) {
  std::unique_ptr<Replay> replay = std::move(getDispatcher(self).spare);
  if (!replay)
    replay = std::make_unique<Replay>();
  replay->begin(arguments, keywords);
  Ref result = dispatch(self, arguments, keywords, *replay);
  replay->end();
  getDispatcher(self).spare = std::move(replay);
  return result.release();
}

static PyObject *create(PyTypeObject *type, PyObject *, PyObject *) {
  Ref plans(PyTuple_New(0));
  PyObject *object = plans ? PyType_GenericAlloc(type, 0) : nullptr;
  if (object)
    (new (&getDispatcher(object)) Dispatcher)->plans = std::move(plans);
  return object;
}

static void destroy(PyObject *object) {
  PyObject_GC_UnTrack(object);
  getDispatcher(object).~Dispatcher();
  freeObject(object);
}

static int traverse(PyObject *self, visitproc visit, void *arg) {
  Py_VISIT(Py_TYPE(self));
  Py_VISIT(getDispatcher(self).plans.get());
  return 0;
}

static int clear(PyObject *self) {
  getDispatcher(self).plans.reset(PyTuple_New(0));
  return 0;
}

static PyObject *setPlans(PyObject *self, PyObject *plans) {
  getDispatcher(self).plans = share(plans);
  return Py_NewRef(Py_None);
}

Ref python::createDispatcherType() {
  static PyMethodDef methods[] = {{"_set_plans", setPlans, METH_O, nullptr},
                                  {}};
  PyType_Slot slots[] = {makeSlot(Py_tp_new, create),
                         makeSlot(Py_tp_dealloc, destroy),
                         makeSlot(Py_tp_traverse, traverse),
                         makeSlot(Py_tp_clear, clear),
                         makeSlot(Py_tp_call, call),
                         {Py_tp_methods, methods},
                         {}};
  PyType_Spec spec = {
      "kerf._native.Dispatcher", sizeof(DispatcherObject), 0,
      Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, slots};
  return Ref(PyType_FromSpec(&spec));
}
