//===- Journal.h - What a call has done so far ------------------*- C++ -*-===//
//
// A plan may draw a random number, and then find that it is the wrong plan for
// that number. The next plan, or the tracer, must go on with the same number,
// and must see the variables as they were before. The journal keeps both.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_PYTHON_NATIVE_JOURNAL_H
#define KERF_PYTHON_NATIVE_JOURNAL_H

#include "Objects.h"

#include <vector>

namespace kerf::python {

struct Journal {
  /// A call that may have an effect, and so is made only once.
  struct Act {
    Ref function;
    /// What it returned, or the exception that it raised.
    Ref outcome;
    bool hasRaised;
  };

  /// A call that only looks at an object.
  struct Read {
    /// The number of acts before it.
    size_t epoch;
    Ref function, object, key, result;
  };

  /// Returns the result of an earlier read, or null.
  PyObject *findRead(size_t epoch, PyObject *function, PyObject *object,
                     PyObject *key);

  /// Drops the reads since the last act, which can just be made again.
  void rewind();

  /// Returns the acts and the reads, as two lists of tuples.
  Ref toPython() const;

  std::vector<Act> acts;
  std::vector<Read> reads;
  /// Where `findRead` begins. Plans mostly read in the same order.
  size_t cursor = 0;
};

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_JOURNAL_H
