//===- RandomTask.h - Random work for the planner ---------------*- C++ -*-===//

#ifndef KERF_TEST_UNIT_RANDOMTASK_H
#define KERF_TEST_UNIT_RANDOMTASK_H

#include "Plan/Move.h"
#include "Random.h"

#include <functional>

namespace mlir::kerf::plan {

/// Sibling slices of one tensor, which are kept apart, concatenated or
/// interleaved.
class RandomTask {
public:
  /// The tensor has about `bytes`. If `isDynamic`, extents, bounds and steps
  /// may be symbols. With `manyParts`, hundreds of short slices are
  /// concatenated.
  RandomTask(int64_t caseNumber, int64_t bytes, bool isDynamic, bool manyParts);

  const Task &get() const { return task; }

  /// Returns values for the symbols, for which the task is valid.
  std::vector<int64_t> drawInputs();

private:
  struct Range {
    Polynomial start;
    Polynomial count;
    Polynomial step;
  };

  /// Returns a value of `draw`, or a symbol that stands for one.
  Polynomial choose(bool isSymbol, std::function<int64_t()> draw);
  int64_t evaluate(const Polynomial &polynomial) const;
  Range drawRange(const Polynomial &extent);
  /// Adds a buffer that holds `parts`, one after the other along `axis`.
  void addResult(ArrayRef<std::vector<Range>> parts, size_t axis);

  Random random;
  bool isDynamic;
  /// The source's shape. The last axis has the bytes of an element.
  std::vector<Polynomial> shape;
  std::vector<std::function<int64_t()>> draws;
  std::vector<int64_t> inputs;
  Task task;
};

} // namespace mlir::kerf::plan

#endif // KERF_TEST_UNIT_RANDOMTASK_H
