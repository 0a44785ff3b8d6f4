//===- Plan.h - How a set of moves is carried out ---------------*- C++ -*-===//
//
// A plan is plain data, so it can be printed, costed and checked without
// running anything.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_PLAN_PLAN_H
#define KERF_LIB_PLAN_PLAN_H

#include "Plan/Block.h"

#include <map>
#include <variant>

namespace mlir::kerf::plan {

struct Step;
using Steps = std::vector<Step>;

/// Runs `body` for each `counter` in [0, count / divisor).
struct Loop {
  Symbol counter;
  Polynomial count;
  int64_t divisor;
  Steps body;
  /// Whether the threads divide the iterations among them.
  bool isShared = false;
};

/// Calls `memcpy`.
struct Copy {
  Address source;
  Address dest;
  Polynomial bytes;
  /// Whether the threads divide the bytes among them.
  bool isShared = false;
};

/// Chooses between two versions at run time.
struct Branch {
  enum class Test : uint8_t { Equal, AtLeast };

  Test test;
  Polynomial lhs;
  Polynomial rhs;
  Steps ifTrue;
  Steps ifFalse;
};

/// Defines `result = lhs == rhs ? ifEqual : otherwise` for the steps after it.
struct Choice {
  Symbol result;
  Polynomial lhs;
  Polynomial rhs;
  Polynomial ifEqual;
  Polynomial otherwise;
};

/// Defines `result = table[index]` for the steps after it.
struct Lookup {
  Symbol result;
  Symbol index;
  std::vector<int64_t> table;
};

struct Step : std::variant<Block, Copy, Loop, Branch, Choice, Lookup> {
  using variant::variant;

  template <typename Visitor>
  decltype(auto) visit(Visitor &&visitor) const {
    return std::visit(visitor, static_cast<const variant &>(*this));
  }
};

/// One pass over memory. Sweeps are independent of each other.
struct Sweep {
  Steps steps;
  Polynomial bytes;
  /// How many threads run the steps. Each runs all of them, and takes its share
  /// of what is shared. Only the last runs a step that has nothing shared.
  unsigned threads = 1;
  /// Whether a store may bypass the cache, so that a fence has to follow.
  bool mayStream = false;
};

struct Plan {
  std::vector<Sweep> sweeps;
  Symbol numSymbols = 0;
  /// Symbols for the distance of a buffer from the start of its cache line.
  std::map<Symbol, unsigned> misalignments;
};

/// Calls `visitor` on `steps` and on all that they contain.
void walk(const Steps &steps, llvm::function_ref<void(const Step &)> visitor);

/// Returns true if all threads have to run `step`.
bool involvesAllThreads(const Step &step);

void print(llvm::raw_ostream &os, const Steps &steps, unsigned indent = 0);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_PLAN_H
