//===- Journal.cpp - What a call has done so far --------------------------===//

#include "Journal.h"

using namespace kerf::python;

PyObject *Journal::findRead(size_t epoch, PyObject *function, PyObject *object,
                            PyObject *key) {
  for (size_t left = reads.size(); left > 0; --left) {
    if (cursor >= reads.size())
      cursor = 0;
    const Read &read = reads[cursor++];
    if (read.epoch == epoch && read.function.get() == function &&
        read.object.get() == object && isSame(read.key.get(), key))
      return read.result.get();
  }
  return nullptr;
}

void Journal::rewind() {
  while (!reads.empty() && reads.back().epoch == acts.size())
    reads.pop_back();
  cursor = 0;
}

template <typename Entry, typename Convert>
static Ref toList(const std::vector<Entry> &entries, Convert convert) {
  Ref list(PyList_New(0));
  for (const Entry &entry : entries) {
    Ref item(list ? convert(entry) : nullptr);
    if (!item || PyList_Append(list.get(), item.get()) < 0)
      return nullptr;
  }
  return list;
}

Ref Journal::toPython() const {
  Ref actList = toList(acts, [](const Act &act) {
    return PyTuple_Pack(3, act.function.get(), act.outcome.get(),
                        act.hasRaised ? Py_True : Py_False);
  });
  if (!actList)
    return nullptr;
  Ref readList = toList(reads, [](const Read &read) {
    return Py_BuildValue("nOOOO", Py_ssize_t(read.epoch), read.function.get(),
                         read.object.get(), read.key.get(), read.result.get());
  });
  return Ref(readList ? PyTuple_Pack(2, actList.get(), readList.get())
                      : nullptr);
}
