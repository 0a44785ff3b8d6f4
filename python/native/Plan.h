//===- Plan.h - A trace, ready to be replayed -------------------*- C++ -*-===//

#ifndef KERF_PYTHON_NATIVE_PLAN_H
#define KERF_PYTHON_NATIVE_PLAN_H

#include "Objects.h"

#include <array>
#include <vector>

namespace kerf::python {

/// The instructions of a tape. `_tape.Op` has the same, and explains them.
enum class Op : uint8_t {
  Read,
  Act,
  Compute,
  Finish,
  Tuple,
  Box,
  Unbox,
  HasType,
  Is,
  IsSame,
  HasCode,
  IsArray,
  Extent,
  Stride,
  Misalignment,
  IsWriteable,
  Overlaps,
  Add,
  Multiply,
  Divide,
  Minimum,
  Maximum,
  Equal,
  Unequal,
  Less,
  AtMost,
  IsCold,
  Allocate,
  Buffer,
  Number,
  Launch,
};

/// The instruction that made a value says which member it has.
union Value {
  int64_t word;
  PyObject *object;
};

struct Plan {
  /// Keeps the objects below alive.
  Ref parameters;
  /// The arguments that it takes, and the names of those that come last.
  size_t numArguments;
  PyObject *keywords;
  /// For each instruction: its op, the number of operands, and the operands.
  /// An operand is a register, or the complement of a constant's position.
  /// There is a register for each argument, and then for each instruction.
  std::vector<int32_t> code;
  std::vector<Value> constants;
  size_t numRegisters, numActs;

  /// The bytes that have been written for some recent sets of numbers.
  struct Heat {
    uint64_t hash;
    int64_t bytes;
  };
  std::array<Heat, 32> heat;
  /// Once general kernels have written this much for one set, exact ones are
  /// worth their compile time. It doubles each time, so that a stream which
  /// goes round many sets does not spend its time in the compiler.
  int64_t hotBytes = int64_t(1) << 29;
  static constexpr int64_t kMaxHotBytes = int64_t(1) << 34;
};

/// Returns the type `Plan`, which `_native.pyi` describes.
Ref createPlanType();

Plan &getPlan(PyObject *object);

} // namespace kerf::python

#endif // KERF_PYTHON_NATIVE_PLAN_H
