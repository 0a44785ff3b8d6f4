//===- Replay.h - Runs plans on the arguments of a call ---------*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_REPLAY_H
#define KERF_PYTHON_NATIVE_REPLAY_H

#include "Journal.h"
#include "Plan.h"
#include "kerf-c/Kernel.h"

namespace kerf::python {

/// The state of one call, which may try several plans.
class Replay {
public:
  /// Takes the arguments of a call. `keywords` may be null.
  void begin(PyObject *arguments, PyObject *keywords);

  /// Returns the result of the call. Returns null, with no exception, if the
  /// plan does not fit.
  Ref run(Plan &plan);

  /// Lets go of all objects, but keeps its memory for another call.
  void end();

  Journal journal;
  /// Whether the last plan did fit, but has run so often with these numbers
  /// that they deserve a kernel of their own.
  bool isHot = false;

private:
  struct Operands;

  bool takesArguments(const Plan &plan) const;
  bool execute(Plan &plan, Op op, const Operands &in, Value &out);
  bool keep(Ref object, Value &out);
  bool read(const Plan &plan, const Operands &in, Value &out);
  bool act(const Operands &in, Value &out);
  bool isCold(Plan &plan, const Operands &in);
  void addBuffer(const Operands &in);
  bool launch(const Operands &in);

  std::vector<Value> registers;
  size_t numArguments = 0;
  std::vector<PyObject *> names;
  /// The objects in the registers, apart from the arguments.
  std::vector<Ref> objects;
  /// The number of acts that the running plan has passed.
  size_t epoch = 0;

  /// What the next kernel is given, and the extents and strides of that.
  std::vector<KerfInput> inputs;
  std::vector<void *> results;
  std::vector<int64_t> numbers;
};

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_REPLAY_H
