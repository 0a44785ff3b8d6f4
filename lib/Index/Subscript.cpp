//===- Subscript.cpp - NumPy's subscripts, resolved -----------------------===//

#include "kerf/Index/Subscript.h"

#include <algorithm>
#include <cassert>

using namespace mlir::kerf;
using std::to_string;

std::string_view mlir::kerf::describe(Fault fault) {
  switch (fault) {
  case Fault::ZeroStep:
    return "slice step is zero";
  case Fault::IndexOutOfRange:
    return "slice index is out of range";
  case Fault::ExtentMismatch:
    return "extent contradicts the result type";
  case Fault::InvalidExtent:
    return "extent is negative or too large";
  case Fault::OutOfMemory:
    return "out of memory";
  case Fault::AssertionFailed:
    break;
  }
  return "assertion failed";
}

std::string Requirement::getMessage() const {
  return std::string(describe(fault)) + " on axis " + to_string(axis);
}

void Resolution::require(const Term &holds, Fault fault, size_t axis,
                         std::vector<Term> numbers) {
  if (!holds.is(1))
    requirements.push_back({holds, fault, axis, std::move(numbers)});
}

/// Counts a negative position from the end.
static Term wrap(const Term &position, const Term &extent) {
  return position + select(isLess(position, 0), extent, 0);
}

static Term isValidIndex(const Term &position, const Term &extent) {
  Term wrapped = wrap(position, extent);
  return both(isLess(-1, wrapped), isLess(wrapped, extent));
}

AxisWindow mlir::kerf::resolveRange(const Term &extent,
                                    const std::optional<Term> &begin,
                                    const std::optional<Term> &end,
                                    const Term &step) {
  Term isBackward = isLess(step, 0);
  Term lowest = select(isBackward, -1, 0);
  Term highest = extent + lowest;
  Term first = begin ? clamp(wrap(*begin, extent), lowest, highest)
                     : select(isBackward, highest, lowest);
  Term stop = end ? clamp(wrap(*end, extent), lowest, highest)
                  : select(isBackward, lowest, highest);
  Term span = max(select(isBackward, first - stop, stop - first), 0);

  // The smallest step has no magnitude in 64 bits, and selects what the next
  // one does. A zero step is a fault, but must not divide by zero.
  Term safeStep = max(step, -kMaxInt);
  Term magnitude = max(max(safeStep, 0 - safeStep), 1);
  return AxisWindow{first, ceilDiv(span, magnitude),
                    select(isEqual(step, 0), 1, safeStep)}
      .normalize();
}

static size_t countKind(const std::vector<Subscript> &subscripts,
                        SubscriptKind kind) {
  return std::count_if(
      subscripts.begin(), subscripts.end(),
      [&](const Subscript &subscript) { return subscript.kind == kind; });
}

static size_t countConsumedAxes(const std::vector<Subscript> &subscripts) {
  return countKind(subscripts, SubscriptKind::Range) +
         countKind(subscripts, SubscriptKind::Index);
}

/// Spells out the whole axes that an ellipsis, or the lack of one, stands for.
static std::vector<Subscript> expandEllipsis(std::vector<Subscript> subscripts,
                                             size_t rank) {
  assert(countConsumedAxes(subscripts) <= rank && "breaks S2");
  size_t remaining = rank - countConsumedAxes(subscripts);
  auto position = std::find_if(
      subscripts.begin(), subscripts.end(), [](const Subscript &subscript) {
        return subscript.kind == SubscriptKind::Ellipsis;
      });
  if (position != subscripts.end())
    position = subscripts.erase(position);
  subscripts.insert(position, remaining, Subscript::range());
  return subscripts;
}

static std::optional<Violation>
checkIndices(const Shape &shape, const std::vector<Subscript> &subscripts) {
  size_t axis = 0;
  for (const Subscript &subscript : expandEllipsis(subscripts, shape.size())) {
    if (subscript.kind == SubscriptKind::NewAxis)
      continue;
    std::optional<int64_t> extent = shape[axis++].getConstant();
    if (subscript.kind != SubscriptKind::Index || !extent)
      continue;
    std::optional<int64_t> index = subscript.begin->getConstant();
    if (index && isValidIndex(*index, *extent).is(0))
      return Violation{"S3", "index " + to_string(*index) + " is outside [" +
                                 to_string(-*extent) + ", " +
                                 to_string(*extent) + ") on axis " +
                                 to_string(axis - 1)};
  }
  return std::nullopt;
}

std::optional<Violation>
mlir::kerf::checkSubscripts(const Shape &shape,
                            const std::vector<Subscript> &subscripts) {
  for (size_t i = 0; i < subscripts.size(); ++i)
    if (subscripts[i].step.is(0))
      return Violation{"D10",
                       "the step of subscript " + to_string(i) + " is 0"};
  if (size_t count = countKind(subscripts, SubscriptKind::Ellipsis); count > 1)
    return Violation{"S1", "there are " + to_string(count) +
                               " ellipses, but at most one is allowed"};
  if (size_t count = countConsumedAxes(subscripts); count > shape.size())
    return Violation{"S2", "the subscripts consume " + to_string(count) +
                               " axes, but the input has rank " +
                               to_string(shape.size())};
  return checkIndices(shape, subscripts);
}

Resolution mlir::kerf::resolve(const Shape &shape,
                               const std::vector<Subscript> &subscripts) {
  Resolution resolution;
  Window &window = resolution.window;
  for (const Subscript &subscript : expandEllipsis(subscripts, shape.size())) {
    if (subscript.kind == SubscriptKind::NewAxis) {
      window.resultAxes.push_back(kNewAxis);
      continue;
    }
    size_t axis = window.axes.size();
    const Term &extent = shape[axis];
    if (subscript.kind == SubscriptKind::Index) {
      resolution.require(isValidIndex(*subscript.begin, extent),
                         Fault::IndexOutOfRange, axis,
                         {*subscript.begin, extent});
      window.axes.push_back({wrap(*subscript.begin, extent), 1, 1});
      continue;
    }
    assert(subscript.kind == SubscriptKind::Range && "breaks S1");
    resolution.require(negate(isEqual(subscript.step, 0)), Fault::ZeroStep,
                       axis);
    window.axes.push_back(
        resolveRange(extent, subscript.begin, subscript.end, subscript.step));
    window.resultAxes.push_back(int64_t(axis));
  }
  return resolution;
}
