//===- RandomTask.cpp - Random work for the planner -----------------------===//

#include "RandomTask.h"
#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <numeric>

using namespace mlir::kerf::plan;

static Polynomial getProduct(ArrayRef<Polynomial> factors) {
  return std::accumulate(factors.begin(), factors.end(), Polynomial(1),
                         std::multiplies<>());
}

Polynomial RandomTask::choose(bool isSymbol, std::function<int64_t()> draw) {
  if (!isSymbol)
    return draw();
  draws.push_back(std::move(draw));
  return Polynomial::symbol(task.numSymbols++);
}

int64_t RandomTask::evaluate(const Polynomial &polynomial) const {
  return polynomial.evaluate([&](Symbol symbol) { return inputs[symbol]; });
}

std::vector<int64_t> RandomTask::drawInputs() {
  inputs.clear();
  for (const auto &draw : draws)
    inputs.push_back(draw());
  return inputs;
}

RandomTask::Range RandomTask::drawRange(const Polynomial &extent) {
  if (random.oneIn(3))
    return random.oneIn(4) ? Range{extent - 1, extent, -1}
                           : Range{0, extent, 1};
  Polynomial step = choose(isDynamic && random.oneIn(4), [this] {
    return random.among({1, 1, 1, -1, -1, 2, 2, -2, 3, -3, 4, 5, 7, 8, -9, 16});
  });
  bool isSymbol = !extent.isConstant() || !step.isConstant() ||
                  (isDynamic && random.oneIn(4));
  Polynomial count = choose(isSymbol, [this, extent, step] {
    int64_t magnitude = std::abs(evaluate(step));
    int64_t most = (evaluate(extent) + magnitude - 1) / magnitude;
    return random.oneIn(2) ? most : random.between(most / 2, most);
  });
  Polynomial start = choose(isSymbol, [this, extent, step, count] {
    if (evaluate(count) == 0)
      return int64_t(0);
    int64_t reach = (evaluate(count) - 1) * evaluate(step);
    int64_t spare = evaluate(extent) - 1 - std::abs(reach);
    return random.among({0, spare / 2, spare}) - std::min<int64_t>(reach, 0);
  });
  return {start, count, step};
}

void RandomTask::addResult(ArrayRef<std::vector<Range>> parts, size_t axis) {
  std::vector<Polynomial> resultShape;
  for (const Range &range : parts.front())
    resultShape.push_back(range.count);
  for (const auto &part : parts.drop_front())
    resultShape[axis] += part[axis].count;

  Address dest{unsigned(task.bufferBytes.size()), 0};
  task.bufferBytes.push_back(getProduct(resultShape));
  for (const auto &part : parts) {
    Move &move = task.moves.emplace_back(Move{{}, dest, {}});
    for (auto [i, range] : llvm::enumerate(part)) {
      Polynomial stride = getProduct(ArrayRef(shape).drop_front(i + 1));
      move.source.offset += range.start * stride;
      move.axes.push_back(
          {range.count, range.step * stride,
           getProduct(ArrayRef(resultShape).drop_front(i + 1))});
    }
    dest.offset += move.axes[axis].count * move.axes[axis].destStride;
  }
}

RandomTask::RandomTask(int64_t caseNumber, int64_t bytes, bool isDynamic,
                       bool manyParts)
    : random(caseNumber), isDynamic(isDynamic) {
  int64_t elementBytes = random.among({1, 1, 2, 4, 4, 8, 16});
  int64_t channels = random.among({1, 1, 1, 2, 3, 3, 4, 5, 7, 12, 17});
  int64_t rank = random.between(1, 3);
  auto typical = int64_t(
      std::pow(double(bytes) / double(elementBytes * channels), 1.0 / rank));
  for (int64_t i = 0; i < rank; ++i) {
    bool isSymbol = isDynamic && random.oneIn(2);
    shape.push_back(choose(isSymbol, [this, typical, isSymbol] {
      return isSymbol && random.oneIn(4)
                 ? random.between(0, std::min<int64_t>(typical, 40))
                 : random.between(typical / 2, typical * 3 / 2) + 1;
    }));
  }
  shape.emplace_back(channels);
  std::vector<Range> ranges;
  for (const Polynomial &extent : shape)
    ranges.push_back(drawRange(extent));
  size_t axis = random.between(0, rank);
  shape.emplace_back(elementBytes);
  ranges.push_back({0, elementBytes, 1});
  task.bufferBytes.push_back(getProduct(shape));

  if (manyParts && shape[axis].isConstant()) {
    std::vector parts(random.between(520, 700), ranges);
    for (auto &part : parts) {
      int64_t extent = shape[axis].getConstantPart();
      int64_t step = random.among({1, 1, -1, 3});
      int64_t start = random.between(0, extent - 1);
      int64_t most = (step < 0 ? start : (extent - 1 - start) / step) + 1;
      part[axis] = {start, std::min(most, random.between(1, 4)), step};
    }
    addResult(parts, axis);
    return;
  }

  // Siblings are either unrelated along the axis, or the phases of one period.
  std::vector parts(random.among({1, 1, 1, 2, 2, 3, 4, 40}), ranges);
  auto period = int64_t(parts.size());
  bool isPeriodic = shape[axis].isConstant() && random.oneIn(2);
  for (auto [phase, part] : llvm::enumerate(parts))
    part[axis] = isPeriodic && period > 1
                     ? Range{int64_t(phase),
                             shape[axis].getConstantPart() / period, period}
                     : drawRange(shape[axis]);
  if (!isPeriodic)
    parts.resize(std::min<size_t>(parts.size(), 4));
  if (random.oneIn(2)) {
    addResult(parts,
              isPeriodic && period > 1 ? random.between(0, rank + 1) : axis);
    return;
  }
  for (const auto &part : parts)
    addResult(part, axis);
}
