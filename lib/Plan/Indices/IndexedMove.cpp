//===- IndexedMove.cpp - Takes indexed moves apart ------------------------===//

#include "Plan/Indices/IndexedMove.h"
#include "Plan/Cpu.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

bool plan::variesAlong(const Formula &formula, const Axis &axis) {
  return llvm::any_of(formula.sources, [&](size_t source) {
    return axis.getStride(source) != 0;
  });
}

int plan::getOperandBytes(const Formula &formula, size_t operand) {
  return formula.conversion ? formula.conversion->operandBytes[operand]
                            : formula.bytes;
}

Move plan::createMove(const Move &nest, const Formula &formula) {
  size_t first = formula.sources.front();
  Move move{nest.getSource(first), nest.dest, {}, formula.conversion};
  move.tag = nest.tag;
  for (const Axis &axis : nest.axes) {
    move.axes.push_back({axis.count, axis.getStride(first), axis.destStride});
    move.axes.back().likelyMax = axis.likelyMax;
  }
  for (size_t other : llvm::drop_begin(formula.sources)) {
    move.otherSources.push_back(nest.getSource(other));
    for (auto [to, from] : llvm::zip_equal(move.axes, nest.axes))
      to.otherStrides.push_back(from.getStride(other));
  }
  if (!formula.conversion)
    move.axes.push_back({formula.bytes, 1, 1});
  return move;
}

size_t plan::addSource(IndexedMove &indexed, const Source &source,
                       ArrayRef<Polynomial> strides) {
  indexed.nest.otherSources.push_back(source);
  for (auto [axis, stride] : llvm::zip_equal(indexed.nest.axes, strides))
    axis.otherStrides.push_back(stride);
  for (Index &index : indexed.indices)
    index.step.otherStrides.emplace_back();
  return indexed.nest.otherSources.size();
}

Point plan::getDenseStrides(const Move &nest, const Formula &formula,
                            int64_t bytes) {
  Point strides(nest.axes.size());
  Polynomial next = bytes;
  for (auto [axis, stride] : llvm::reverse(llvm::zip_equal(nest.axes, strides)))
    if (variesAlong(formula, axis))
      stride = std::exchange(next, next * axis.count);
  return strides;
}

Address plan::appendConstants(std::vector<uint8_t> &constants,
                              ArrayRef<int64_t> numbers, int bytes) {
  constants.resize(llvm::alignTo(constants.size(), kCacheLineBytes));
  Address first{kConstants, int64_t(constants.size())};
  for (int64_t number : numbers)
    for (int byte : llvm::seq(bytes))
      constants.push_back(uint8_t(number >> (8 * byte)));
  return first;
}

void plan::setValues(IndexedMove &indexed, size_t index,
                     ArrayRef<int64_t> values) {
  Formula &formula = indexed.indices[index];
  size_t source = addSource(
      indexed, {appendConstants(indexed.constants, values, formula.bytes)},
      getDenseStrides(indexed.nest, formula, formula.bytes));
  formula = {{source}, /*conversion=*/nullptr, formula.bytes};
}

std::optional<std::vector<int64_t>>
plan::getValues(const Move &nest, const Index &index, size_t axis,
                ArrayRef<uint8_t> constants) {
  size_t number = index.sources.front();
  const Source &source = nest.getSource(number);
  if (source.buffer != kConstants || !source.offset.isConstant() ||
      getDistance(nest.axes[axis].count) > kMaxConstantIndices)
    return std::nullopt;
  for (auto [i, other] : llvm::enumerate(nest.axes))
    if (i != axis && variesAlong(index, other))
      return std::nullopt;
  std::vector<int64_t> values(nest.axes[axis].count.getConstantPart());
  int64_t offset = source.offset.getConstantPart();
  for (int64_t &value : values) {
    for (uint8_t byte : llvm::reverse(constants.slice(offset, index.bytes)))
      value = value << 8 | byte;
    offset += nest.axes[axis].getStride(number).getConstantPart();
  }
  return values;
}
