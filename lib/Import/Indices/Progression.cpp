//===- Progression.cpp - Indices that advance evenly ----------------------===//

#include "Import/Indices/Progression.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::kerf;

/// Views `scalar` as a value, which may be null, plus a constant of 64 bits.
static std::pair<Value, APInt> splitOffset(const Scalar &scalar, Type type) {
  if (const APInt *constant = scalar.getConstant())
    return {nullptr,
            isUnsigned(type) ? constant->zext(64) : constant->sext(64)};
  Value base = scalar.getValue();
  APInt offset(scalar.getWidth(), 0);
  for (APInt addend; auto sum = base.getDefiningOp<arith::AddIOp>();) {
    // A graph region may have a cycle.
    if (!matchPattern(sum.getRhs(), m_ConstantInt(&addend)) ||
        !sum->getParentOfType<FunctionOpInterface>())
      break;
    base = sum.getLhs();
    offset += addend;
  }
  return {base, offset.sext(64)};
}

/// Returns the difference between the elements of `list` at `index` on `axis`
/// and at 0. On all other axes they are at 0.
static APInt getDistance(const IndexTensor &list, Type type, size_t axis,
                         int64_t index) {
  SmallVector<int64_t> position(list.shape.size());
  position[axis] = index;
  return splitOffset(list.at(position), type).second -
         splitOffset(list.elements.front(), type).second;
}

std::optional<Progression>
kerf::fitProgression(IndexTensor list, Type type,
                     ArrayRef<SmallVector<int64_t>> factors) {
  if (list.elements.empty())
    return std::nullopt;
  Progression progression{list.elements.front(), {}};
  SmallVector<int64_t> shape = std::exchange(list.shape, {});
  for (auto [axis, extent] : llvm::enumerate(shape)) {
    for (auto [i, count] :
         llvm::enumerate(factors.empty() ? ArrayRef<int64_t>(extent)
                                         : ArrayRef<int64_t>(factors[axis]))) {
      list.shape.push_back(count);
      progression.axes.push_back({count, APInt(64, 0), /*continues=*/i != 0});
    }
  }
  for (auto [i, axis] : llvm::enumerate(progression.axes))
    axis.step = getDistance(list, type, i, list.shape[i] > 1);

  auto [base, first] = splitOffset(progression.start, type);
  SmallVector<int64_t> position(list.shape.size());
  for (const Scalar &element : list.elements) {
    APInt expected = first;
    for (auto [axis, index] : llvm::zip_equal(progression.axes, position))
      expected += *axis.step.getConstant() * index;
    if (splitOffset(element, type) != std::pair(base, expected))
      return std::nullopt;
    IndexTensor::advance(position, list.shape);
  }
  return progression;
}

SmallVector<SmallVector<int64_t>> kerf::findFactors(ArrayRef<IndexTensor> lists,
                                                    Type type) {
  SmallVector<SmallVector<int64_t>> factors;
  if (lists.empty() || lists.front().elements.empty())
    return factors;
  for (size_t axis : llvm::seq(lists.front().shape.size())) {
    SmallVector<int64_t> &counts = factors.emplace_back();
    int64_t stride = 1;
    auto keepsPace = [&](int64_t index) {
      return llvm::all_of(lists, [&](const IndexTensor &list) {
        return getDistance(list, type, axis, index * stride) ==
               getDistance(list, type, axis, stride) * index;
      });
    };
    int64_t rest = lists.front().shape[axis];
    do {
      int64_t run = 1;
      while (run < rest && keepsPace(run))
        ++run;
      if (rest % run != 0)
        run = rest;
      counts.insert(counts.begin(), run);
      stride *= run;
      rest /= run;
    } while (rest > 1);
  }
  return factors;
}

void kerf::appendProgression(OpImporter &importer, Grid &grid, size_t axis,
                             const Progression &progression, Type type) {
  grid.starts[axis] = importer.getTerm(progression.start, type);
  Type i64 = importer.getBuilder().getI64Type();
  for (const Progression::Axis &each : progression.axes)
    grid.walk(axis, each.count, importer.getTerm(each.step, i64)).continues =
        each.continues;
}

void kerf::keepOneSign(OpImporter &importer, const Progression &indices,
                       Type type, Term &holds) {
  if (!indices.advances())
    return;
  Grid grid(1);
  appendProgression(importer, grid, 0, indices, type);
  Term half = getReachableExtent(kMaxInt, type);
  Term &start = grid.starts.front();
  start = start + select(isLess(start, 0), half, 0);
  keepInBounds(importer, grid, 0, half, &holds,
               "some of its indices are negative, and some are not");
}

Term kerf::getReachableExtent(const Term &extent, Type type, const Term &size) {
  unsigned valueBits = *getScalarWidth(type) - !isUnsigned(type);
  if (valueBits >= 63)
    return extent;
  return min(extent,
             ((int64_t(1) << valueBits) - 1) + clamp(size, 1, kMaxInt / 2));
}
