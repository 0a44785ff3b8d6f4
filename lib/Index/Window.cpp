//===- Window.cpp - The elements that a slice selects ---------------------===//

#include "kerf/Index/Window.h"

#include <algorithm>
#include <cassert>

using namespace mlir::kerf;

AxisWindow AxisWindow::normalize() const {
  return {count.is(0) ? 0 : start, count, count.getHighest() <= 1 ? 1 : step};
}

bool AxisWindow::isWhole(const Term &extent) const {
  AxisWindow normal = normalize();
  return normal.start.is(0) && normal.step.is(1) && count.isSameAs(extent);
}

Term AxisWindow::isInBounds(const Term &extent) const {
  // Counts the steps that fit, since the last index itself may overflow.
  Term first = clamp(start, 0, max(extent - 1, 0));
  Term room = select(isLess(step, 0), min(first + 1, extent), extent - first);
  Term safeStep = max(step, -kMaxInt);
  Term fitting = ceilDiv(room, max(max(safeStep, 0 - safeStep), 1));
  Term fits = both(isEqual(first, start), negate(isLess(fitting, count)));
  return select(isLess(0, count), fits, isEqual(count, 0));
}

AxisWindow AxisWindow::getHull() const {
  Term reach = max(count - 1, 0) * step;
  Term isOccupied = isLess(0, count);
  return {select(isOccupied, start + min(reach, 0), 0),
          select(isOccupied, max(reach, 0 - reach) + 1, 0), 1};
}

Window Window::getWhole(const Shape &shape) {
  Window window;
  for (const Term &extent : shape) {
    window.resultAxes.push_back(int64_t(window.axes.size()));
    window.axes.push_back({0, extent, 1});
  }
  return window;
}

Shape Window::getResultShape() const {
  Shape shape;
  for (int64_t axis : resultAxes)
    shape.push_back(axis == kNewAxis ? 1 : axes[axis].count);
  return shape;
}

bool Window::isEmpty() const {
  return std::any_of(axes.begin(), axes.end(),
                     [](const AxisWindow &axis) { return axis.count.is(0); });
}

bool Window::isWhole(const Shape &source) const {
  return std::equal(axes.begin(), axes.end(), source.begin(), source.end(),
                    [](const AxisWindow &axis, const Term &extent) {
                      return axis.isWhole(extent);
                    });
}

bool Window::isIdentity(const Shape &source) const {
  Shape result = getResultShape();
  return isWhole(source) &&
         std::equal(result.begin(), result.end(), source.begin(), source.end(),
                    [](const Term &a, const Term &b) { return a.isSameAs(b); });
}

std::optional<std::vector<int64_t>>
Window::getPicks(const std::vector<int64_t> &source) const {
  if (isEmpty())
    return std::vector<int64_t>();
  std::vector<int64_t> picks{0};
  for (size_t i = 0; i < axes.size(); ++i) {
    const AxisWindow &axis = axes[i];
    if (!axis.isConstant() || !axis.isInBounds(source[i]).is(1))
      return std::nullopt;
    std::vector<int64_t> next;
    for (int64_t outer : picks)
      for (int64_t j = 0; j < axis.count.getLowest(); ++j)
        next.push_back(outer * source[i] + axis.start.getLowest() +
                       j * axis.step.getLowest());
    picks = std::move(next);
  }
  return picks;
}

AxisWindow mlir::kerf::compose(const AxisWindow &first,
                               const AxisWindow &second) {
  // A start or a step is only bounded by the extent while it is in use, so
  // mask the others before they are multiplied.
  Term skipped = select(isLess(0, second.count), second.start, 0);
  Term step;
  int64_t product = 0;
  if (first.step.getConstant() && second.step.getConstant() &&
      !__builtin_mul_overflow(*first.step.getConstant(),
                              *second.step.getConstant(), &product) &&
      product != kMinInt)
    step = product;
  else if (first.step.is(1))
    step = second.step;
  else
    step = first.step * select(isLess(1, second.count), second.step, 1);
  return AxisWindow{first.start + skipped * first.step, second.count, step}
      .normalize();
}

std::optional<Window> mlir::kerf::compose(const Window &first,
                                          const Window &second) {
  assert(first.resultAxes.size() == second.axes.size() && "rank mismatch");
  Window composed{first.axes, {}};
  for (size_t i = 0; i < second.axes.size(); ++i) {
    int64_t axis = first.resultAxes[i];
    if (axis != kNewAxis)
      composed.axes[axis] = compose(first.axes[axis], second.axes[i]);
    else if (!second.axes[i].count.is(1))
      return std::nullopt;
  }
  for (int64_t axis : second.resultAxes)
    composed.resultAxes.push_back(axis == kNewAxis ? kNewAxis
                                                   : first.resultAxes[axis]);
  return composed;
}
