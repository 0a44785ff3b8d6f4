//===- Window.h - The elements that a slice selects -------------*- C++ -*-===//

#ifndef KERF_INDEX_WINDOW_H
#define KERF_INDEX_WINDOW_H

#include "kerf/Index/Term.h"

namespace mlir::kerf {

using Shape = std::vector<Term>;

/// The indices `start + i * step` of one axis, for i in [0, count). All are in
/// bounds, and the step is neither 0 nor the smallest integer.
struct AxisWindow {
  Term start;
  Term count;
  Term step;

  bool isConstant() const {
    return start.getConstant() && count.getConstant() && step.getConstant();
  }

  /// Returns the one spelling of this selection, as far as its count is known:
  /// fewer than two indices have step 1, and none have start 0.
  AxisWindow normalize() const;

  /// Returns true if this is known to take an axis of `extent` as it is.
  bool isWhole(const Term &extent) const;

  /// Returns the condition that the indices lie in [0, extent). It is exact,
  /// and free of overflow, whatever the three terms hold.
  Term isInBounds(const Term &extent) const;

  /// Returns the smallest contiguous range that holds the indices.
  AxisWindow getHull() const;
};

/// In `Window::resultAxes`, an axis of extent 1 that the source does not have.
inline constexpr int64_t kNewAxis = -1;

/// A slice with its masks, defaults and clamping worked out.
struct Window {
  /// One entry for each axis of the source.
  std::vector<AxisWindow> axes;
  /// For each axis of the result, its source axis or `kNewAxis`. Source axes
  /// keep their order, and one that is left out has a count of 1.
  std::vector<int64_t> resultAxes;

  static Window getWhole(const Shape &shape);

  Shape getResultShape() const;

  /// Returns true if the result is known to have no elements.
  bool isEmpty() const;

  /// Returns true if the result is known to be all of `source`, in order. It
  /// may have other axes of extent 1.
  bool isWhole(const Shape &source) const;

  /// Returns true if the result is known to be `source` itself.
  bool isIdentity(const Shape &source) const;

  /// Returns the row-major position in `source` of each element of the result,
  /// if the window is constant and in bounds.
  std::optional<std::vector<int64_t>>
  getPicks(const std::vector<int64_t> &source) const;
};

/// Returns the selection that `second` makes among the indices of `first`.
AxisWindow compose(const AxisWindow &first, const AxisWindow &second);

/// Returns the window that applies `first` and then `second`. There is none if
/// `second` may leave nothing of an axis that `first` adds.
std::optional<Window> compose(const Window &first, const Window &second);

} // namespace mlir::kerf

#endif // KERF_INDEX_WINDOW_H
