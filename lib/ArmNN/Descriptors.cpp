//===- Descriptors.cpp - Slices as descriptors ----------------------------===//

#include "ArmNN/Descriptors.h"

using namespace mlir;
using namespace mlir::kerf;

std::optional<std::vector<Subscript>>
kerf::getConstantSubscripts(SliceOpInterface op) {
  if (auto strided = dyn_cast<StridedSliceOp>(*op))
    return strided.getDescriptor().getSubscripts();
  auto slice = dyn_cast<SliceOp>(*op);
  if (!slice)
    return std::nullopt;
  TermMapping terms;
  auto values = llvm::map_to_vector(
      slice.getDynamicValues(), [&](Value value) { return terms.get(value); });
  if (!llvm::all_of(values, std::mem_fn(&Term::getConstant)))
    return std::nullopt;
  return slice.getSubscripts().bind(values);
}

static Subscript getPlainRange(const AxisWindow &axis, int64_t extent) {
  int64_t step = *axis.step.getConstant();
  int64_t last = *(axis.start + (axis.count - 1) * step).getConstant();
  int64_t end = step > 0 ? last + 1 : last - 1;
  // -1 would mean the last element, and not the place before the first.
  return Subscript::range(axis.start, end < 0 ? -extent - 1 : end, step);
}

std::vector<Subscript> kerf::getPlainSubscripts(const Window &window,
                                                ArrayRef<int64_t> shape) {
  std::vector<Subscript> subscripts;
  size_t next = 0;
  auto dropUpTo = [&](size_t axis) {
    for (; next < axis; ++next)
      subscripts.push_back(Subscript::index(window.axes[next].start));
  };
  for (int64_t axis : window.resultAxes) {
    if (axis == kNewAxis) {
      subscripts.push_back(Subscript::newAxis());
      continue;
    }
    dropUpTo(axis);
    const AxisWindow &range = window.axes[next++];
    subscripts.push_back(range.isWhole(shape[axis])
                             ? Subscript::range()
                             : getPlainRange(range, shape[axis]));
  }
  dropUpTo(shape.size());
  return subscripts;
}

/// Restates `subscripts` with `rank` entries, if that can be done.
static bool fitToRank(std::vector<Subscript> &subscripts, size_t rank) {
  auto isKind = [](SubscriptKind kind) {
    return [kind](const Subscript &entry) { return entry.kind == kind; };
  };
  auto gap = llvm::find_if(subscripts, isKind(SubscriptKind::Ellipsis));
  if (gap != subscripts.end())
    gap = subscripts.erase(gap);
  size_t numNew = llvm::count_if(subscripts, isKind(SubscriptKind::NewAxis));
  subscripts.insert(gap, rank + numNew - subscripts.size(), Subscript::range());

  // Each new axis takes the entry of a whole one, at the end or in an ellipsis.
  auto isWhole = [](const Subscript &entry) {
    return entry.kind == SubscriptKind::Range && !entry.begin && !entry.end &&
           entry.step.is(1);
  };
  if (llvm::all_of(ArrayRef(subscripts).take_back(numNew), isWhole)) {
    subscripts.resize(rank);
    return true;
  }
  gap = std::search_n(
      subscripts.begin(), subscripts.end(), numNew + 1, true,
      [&](const Subscript &entry, bool) { return isWhole(entry); });
  if (gap == subscripts.end())
    return false;
  *subscripts.erase(gap, gap + ptrdiff_t(numNew)) = Subscript::ellipsis();
  return true;
}

std::optional<Descriptor> kerf::transcribe(std::vector<Subscript> subscripts,
                                           size_t rank) {
  if (!fitToRank(subscripts, rank))
    return std::nullopt;
  Descriptor descriptor;
  for (auto [i, subscript] : llvm::enumerate(subscripts)) {
    bool shrinks = subscript.kind == SubscriptKind::Index;
    bool isRange = subscript.kind == SubscriptKind::Range;
    Term begin = subscript.begin.value_or(0);
    Term end = shrinks ? begin + 1 : subscript.end.value_or(0);
    descriptor.begin.push_back(*begin.getConstant());
    descriptor.end.push_back(*end.getConstant());
    descriptor.stride.push_back(*subscript.step.getConstant());
    descriptor.beginMask |= uint32_t(isRange && !subscript.begin) << i;
    descriptor.endMask |= uint32_t(isRange && !subscript.end) << i;
    descriptor.ellipsisMask |=
        uint32_t(subscript.kind == SubscriptKind::Ellipsis) << i;
    descriptor.newAxisMask |= uint32_t(subscript.kind == SubscriptKind::NewAxis)
                              << i;
    descriptor.shrinkAxisMask |= uint32_t(shrinks) << i;
  }
  return descriptor;
}

namespace {
/// An axis of a tensor, with the constant window that is still to be taken of
/// it.
struct Axis {
  static Axis getWhole(int64_t extent, bool isDynamic) {
    return {extent, {0, extent, 1}, isDynamic};
  }

  bool isWhole() const { return window.isWhole(extent); }

  int64_t extent;
  AxisWindow window;
  bool isDynamic;
};
} // namespace

/// Returns two neighbouring axes as one, if the indices are evenly spaced
/// there.
static std::optional<Axis> merge(const Axis &outer, const Axis &inner) {
  bool isDynamic = outer.isDynamic || inner.isDynamic;
  if (isDynamic && !(outer.isWhole() && inner.isWhole()))
    return std::nullopt;
  const AxisWindow &rows = outer.window, &columns = inner.window;
  Term rowStep = rows.step * inner.extent;
  if (!rows.count.is(1) && !columns.count.is(1) &&
      !rowStep.isSameAs(columns.count * columns.step))
    return std::nullopt;
  AxisWindow window{rows.start * inner.extent + columns.start,
                    rows.count * columns.count,
                    columns.count.is(1) ? rowStep : columns.step};
  return Axis{outer.extent * inner.extent, window.normalize(), isDynamic};
}

/// Merges as many of `axes` as can be.
static SmallVector<Axis> collapse(ArrayRef<Axis> axes) {
  SmallVector<Axis> collapsed;
  for (Axis axis : axes) {
    while (std::optional<Axis> merged = collapsed.empty()
                                            ? std::nullopt
                                            : merge(collapsed.back(), axis)) {
      collapsed.pop_back();
      axis = *merged;
    }
    collapsed.push_back(axis);
  }
  return collapsed;
}

static DescriptorStep createStep(ArrayRef<Axis> axes) {
  DescriptorStep step;
  std::vector<Subscript> subscripts;
  for (const Axis &axis : axes) {
    step.shape.push_back(axis.extent);
    step.resultShape.push_back(*axis.window.count.getConstant());
    step.isDynamic.push_back(axis.isDynamic);
    subscripts.push_back(axis.isDynamic
                             ? Subscript::range()
                             : getPlainRange(axis.window, axis.extent));
  }
  step.descriptor = *transcribe(subscripts, axes.size());
  return step;
}

std::vector<DescriptorStep>
kerf::planDescriptorSteps(ArrayRef<int64_t> shape, ArrayRef<AxisWindow> windows,
                          ArrayRef<bool> isDynamic) {
  SmallVector<Axis> axes;
  for (auto [i, extent, window] : llvm::enumerate(shape, windows))
    axes.push_back(
        {extent, window.normalize(), i < isDynamic.size() && isDynamic[i]});
  std::vector<DescriptorStep> steps;
  while (!llvm::all_of(axes, std::mem_fn(&Axis::isWhole))) {
    if (axes.size() > kMaxDescriptorRank)
      axes = collapse(axes);
    // Axes beyond the limit wait, as one whole axis. Those that are done will
    // merge, which makes room for them.
    size_t numNow =
        axes.size() > kMaxDescriptorRank ? kMaxDescriptorRank - 1 : axes.size();
    SmallVector<Axis> now(axes.begin(), axes.begin() + numNow), waiting;
    for (const Axis &axis : llvm::drop_begin(axes, numNow))
      waiting.push_back(Axis::getWhole(axis.extent, axis.isDynamic));
    now.append(collapse(waiting));
    steps.push_back(createStep(now));
    for (Axis &axis : MutableArrayRef(axes).take_front(numNow))
      axis = Axis::getWhole(*axis.window.count.getConstant(), axis.isDynamic);
  }
  return steps;
}
