//===- Replay.cpp - Runs plans on the arguments of a call -----------------===//

#include "Replay.h"
#include "Arrays.h"
#include "Kernel.h"

#include <algorithm>
#include <utility>

using namespace kerf;
using namespace kerf::python;

/// A smaller copy is over before another thread could wake up.
static constexpr int64_t kReleaseGilBytes = int64_t(1) << 16;

struct Replay::Operands {
  Value get(int i) const {
    return indices[i] < 0 ? constants[~indices[i]] : registers[indices[i]];
  }
  int64_t word(int i) const { return get(i).word; }
  PyObject *object(int i) const { return get(i).object; }
  const Array &array(int i) const {
    return *reinterpret_cast<const Array *>(object(i));
  }

  Ref pack(int begin, int end) const;
  Ref call() const;
  Ref lookUp() const;

  const Value *registers, *constants;
  const int32_t *indices;
  int size;
};

//===----------------------------------------------------------------------===//
// Calls of Python's functions
//===----------------------------------------------------------------------===//

Ref Replay::Operands::pack(int begin, int end) const {
  Ref tuple(PyTuple_New(end - begin));
  for (int i = begin; tuple && i < end; ++i)
    PyTuple_SetItem(tuple.get(), i - begin, Py_NewRef(object(i)));
  return tuple;
}

/// The operands are a function, the names of its keywords, and its arguments.
Ref Replay::Operands::call() const {
  PyObject *function = object(0), *names = object(1);
  int numNames = int(PyTuple_Size(names));
  if (numNames == 0 && size <= 5) {
    // This needs no tuple. The first null ends the arguments.
    auto at = [&](int i) { return i < size ? object(i) : nullptr; };
    return Ref(
        PyObject_CallFunctionObjArgs(function, at(2), at(3), at(4), nullptr));
  }
  Ref arguments = pack(2, size - numNames);
  Ref keywords(arguments ? PyDict_New() : nullptr);
  for (int i = 0; keywords && i < numNames; ++i)
    if (PyDict_SetItem(keywords.get(), PyTuple_GetItem(names, i),
                       object(size - numNames + i)) < 0)
      return nullptr;
  return Ref(keywords ? PyObject_Call(function, arguments.get(), keywords.get())
                      : nullptr);
}

/// Is `call`, with a shortcut for the reads of variables and attributes.
Ref Replay::Operands::lookUp() const {
  static PyObject *const getItem =
      PyObject_GetAttrString(reinterpret_cast<PyObject *>(&PyDict_Type), "get");
  static PyObject *const getAttribute =
      Py_XNewRef(PyDict_GetItemString(PyEval_GetBuiltins(), "getattr"));
  PyObject *function = object(0);
  if (function == getItem) {
    PyObject *item = PyDict_GetItemWithError(object(2), object(3));
    return item || !PyErr_Occurred() ? share(item ? item : object(4)) : nullptr;
  }
  if (function != getAttribute)
    return call();
  Ref attribute(PyObject_GetAttr(object(2), object(3)));
  if (attribute || size < 5 || !PyErr_ExceptionMatches(PyExc_AttributeError))
    return attribute;
  PyErr_Clear();
  return share(object(4));
}

/// Turns an error into a plan that does not fit. The tracer then meets the same
/// error, where the user's function can catch it.
static bool miss() {
  if (PyErr_ExceptionMatches(PyExc_Exception))
    PyErr_Clear();
  return false;
}

static Ref takeException() {
  PyObject *type = nullptr, *value = nullptr, *traceback = nullptr;
  PyErr_Fetch(&type, &value, &traceback);
  PyErr_NormalizeException(&type, &value, &traceback);
  Ref ownedType(type), ownedTraceback(traceback);
  if (traceback)
    PyException_SetTraceback(value, traceback);
  return Ref(value);
}

bool Replay::keep(Ref object, Value &out) {
  out.object = objects.emplace_back(std::move(object)).get();
  return out.object;
}

bool Replay::read(const Plan &plan, const Operands &in, Value &out) {
  PyObject *function = in.object(0), *object = in.object(2);
  PyObject *key = in.size > 3 ? in.object(3) : Py_None;
  if (epoch < journal.acts.size())
    if (PyObject *result = journal.findRead(epoch, function, object, key))
      return keep(share(result), out);
  if (!keep(in.lookUp(), out))
    return miss();
  if (epoch == journal.acts.size() && epoch < plan.numActs)
    journal.reads.push_back(
        {epoch, share(function), share(object), share(key), share(out.object)});
  return true;
}

bool Replay::act(const Operands &in, Value &out) {
  if (epoch == journal.acts.size()) {
    Ref result = in.call();
    bool hasRaised = !result;
    journal.acts.push_back({share(in.object(0)),
                            hasRaised ? takeException() : std::move(result),
                            hasRaised});
  }
  const Journal::Act &done = journal.acts[epoch++];
  out.object = done.outcome.get();
  return !done.hasRaised && isSame(done.function.get(), in.object(0));
}

//===----------------------------------------------------------------------===//
// Calls of kernels
//===----------------------------------------------------------------------===//

bool Replay::isCold(Plan &plan, const Operands &in) {
  uint64_t hash = 0;
  for (int i = 0; i < in.size; ++i)
    hash = (hash + in.word(i)) * 0x9E3779B97F4A7C15;
  Plan::Heat &heat = plan.heat[(hash >> 32) % plan.heat.size()];
  if (heat.hash != hash)
    heat = {hash, 0};
  isHot = heat.bytes >= plan.hotBytes;
  if (isHot) {
    heat.bytes = 0;
    plan.hotBytes = std::min(2 * plan.hotBytes, Plan::kMaxHotBytes);
  } else {
    // One huge call does not show that there will be more.
    heat.bytes += std::min(in.word(0), plan.hotBytes / 2);
  }
  return !isHot;
}

void Replay::addBuffer(const Operands &in) {
  const int64_t *shape = numbers.data() + numbers.size();
  for (int i = 3; i < in.size; ++i)
    numbers.push_back(in.word(i));
  intptr_t rank = in.word(2);
  inputs.push_back({in.array(0).data + in.word(1),
                    {shape, rank},
                    {shape + rank, in.size - 3 - rank}});
}

bool Replay::launch(const Operands &in) {
  auto firstResult = inputs.end() - in.word(2);
  results.clear();
  for (auto it = firstResult; it != inputs.end(); ++it)
    results.push_back(const_cast<void *>(it->data));
  inputs.erase(firstResult, inputs.end());
  bool hasRun = in.word(1) == 0 ||
                runKernel(getKernel(in.object(0)), inputs, results,
                          /*releasesGil=*/in.word(1) >= kReleaseGilBytes);
  inputs.clear();
  numbers.clear();
  return hasRun;
}

//===----------------------------------------------------------------------===//
// Plans
//===----------------------------------------------------------------------===//

static bool floorDivide(int64_t x, int64_t y, int64_t &quotient) {
  if (y == 0 || (y == -1 && x == INT64_MIN))
    return false;
  quotient = x / y - (x % y != 0 && (x < 0) != (y < 0));
  return true;
}

/// To get a function's `__code__` would run the audit hooks, of which PyTorch
/// installs one. That takes as long as a small call does.
static bool refersTo(PyObject *function, PyObject *code) {
  auto traverse = reinterpret_cast<traverseproc>(
      PyType_GetSlot(Py_TYPE(function), Py_tp_traverse));
  auto isCode = [](PyObject *part, void *code) { return int(part == code); };
  return traverse(function, isCode, code);
}

/// Returns false if the plan does not fit, or if an exception is set.
[[gnu::always_inline]] inline bool
Replay::execute(Plan &plan, Op op, const Operands &in, Value &out) {
  switch (op) {
  case Op::Read:
    return read(plan, in, out);
  case Op::Act:
    return act(in, out);
  case Op::Compute:
    return keep(in.call(), out) || miss();
  case Op::Finish:
    return keep(in.call(), out);
  case Op::Tuple:
    return keep(in.pack(0, in.size), out);
  case Op::Box:
    return keep(Ref(PyLong_FromLongLong(in.word(0))), out);
  case Op::Unbox:
    out.word = PyLong_AsLongLong(in.object(0));
    return out.word != -1 || !PyErr_Occurred() || miss();
  case Op::HasType:
    return reinterpret_cast<PyObject *>(Py_TYPE(in.object(0))) == in.object(1);
  case Op::Is:
    return in.object(0) == in.object(1);
  case Op::IsSame:
    return isSame(in.object(0), in.object(1));
  case Op::HasCode:
    return refersTo(in.object(0), in.object(1));
  case Op::IsArray:
    return in.array(0).rank == in.word(2) &&
           isSame(in.array(0).dtype, in.object(1));
  case Op::Extent:
    out.word = in.array(0).shape[in.word(1)];
    return true;
  case Op::Stride:
    out.word = in.array(0).strides[in.word(1)];
    return true;
  case Op::Misalignment:
    out.word = reinterpret_cast<intptr_t>(in.array(0).data) & (in.word(1) - 1);
    return true;
  case Op::IsWriteable:
    out.word = (in.array(0).flags & Array::kWriteable) != 0;
    return true;
  case Op::Overlaps:
    out.word = mayOverlap(in.array(0), in.word(1), in.array(2), in.word(3));
    return true;
  case Op::Add:
    return !__builtin_add_overflow(in.word(0), in.word(1), &out.word);
  case Op::Multiply:
    return !__builtin_mul_overflow(in.word(0), in.word(1), &out.word);
  case Op::Divide:
    return floorDivide(in.word(0), in.word(1), out.word);
  case Op::Minimum:
    out.word = std::min(in.word(0), in.word(1));
    return true;
  case Op::Maximum:
    out.word = std::max(in.word(0), in.word(1));
    return true;
  case Op::Equal:
    return in.word(0) == in.word(1);
  case Op::Unequal:
    return in.word(0) != in.word(1);
  case Op::Less:
    return in.word(0) < in.word(1);
  case Op::AtMost:
    return in.word(0) <= in.word(1);
  case Op::IsCold:
    return isCold(plan, in);
  case Op::Allocate: {
    Py_ssize_t shape[Array::kMaxRank];
    for (int i = 2; i < in.size; ++i)
      shape[i - 2] = in.word(i);
    return keep(allocateArray(in.object(0), in.word(1), in.size - 2, shape),
                out);
  }
  case Op::Buffer:
    addBuffer(in);
    return true;
  case Op::Number:
    out.word = in.word(0);
    inputs.push_back({&out.word, {}, {}});
    return true;
  case Op::Launch:
    return launch(in);
  }
  return false;
}

void Replay::begin(PyObject *arguments, PyObject *keywords) {
  Py_ssize_t count = PyTuple_Size(arguments);
  numArguments = count + (keywords ? PyDict_Size(keywords) : 0);
  registers.resize(std::max(registers.size(), numArguments));
  for (Py_ssize_t i = 0; i < count; ++i)
    registers[i].object = PyTuple_GetItem(arguments, i);
  PyObject *name = nullptr, *value = nullptr;
  for (Py_ssize_t i = 0;
       keywords && PyDict_Next(keywords, &i, &name, &value);) {
    registers[count++].object = value;
    names.push_back(name);
  }
}

bool Replay::takesArguments(const Plan &plan) const {
  if (plan.numArguments != numArguments ||
      size_t(PyTuple_Size(plan.keywords)) != names.size())
    return false;
  for (size_t i = 0; i < names.size(); ++i)
    if (!isSame(names[i], PyTuple_GetItem(plan.keywords, Py_ssize_t(i))))
      return false;
  return true;
}

Ref Replay::run(Plan &plan) {
  if (!takesArguments(plan))
    return nullptr;
  registers.resize(std::max(registers.size(), plan.numRegisters));
  // The inputs point into the numbers, which therefore must not move.
  numbers.reserve(plan.code.size());
  epoch = 0;

  Value *out = registers.data() + numArguments;
  const int32_t *next = plan.code.data(), *end = next + plan.code.size();
  for (; next != end; next += 2 + next[1]) {
    Operands in = {registers.data(), plan.constants.data(), next + 2, next[1]};
    if (!execute(plan, Op(next[0]), in, *out++)) {
      objects.clear();
      inputs.clear();
      numbers.clear();
      journal.rewind();
      return nullptr;
    }
  }
  // The last instruction makes a tuple of the result.
  return share(PyTuple_GetItem(out[-1].object, 0));
}

void Replay::end() {
  objects.clear();
  names.clear();
  journal.acts.clear();
  journal.reads.clear();
  isHot = false;
}
