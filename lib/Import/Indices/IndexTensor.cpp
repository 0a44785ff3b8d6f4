//===- IndexTensor.cpp - Tensors of listed integers -----------------------===//

#include "Import/Indices/IndexTensor.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns the number of elements, or more than any limit if it is unknown.
static uint64_t countElements(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (int64_t extent : shape) {
    if (extent < 0)
      return UINT64_MAX;
    count = llvm::SaturatingMultiply(count, uint64_t(extent));
  }
  return count;
}

std::optional<IndexTensor>
IndexTensor::generate(ArrayRef<int64_t> shape,
                      function_ref<Scalar(ArrayRef<int64_t>)> getElement) {
  uint64_t count = countElements(shape);
  if (count > kMaxConstants)
    return std::nullopt;
  IndexTensor tensor{llvm::to_vector(shape), {}};
  tensor.elements.reserve(count);
  SmallVector<int64_t> position(shape.size());
  while (tensor.elements.size() < count) {
    tensor.elements.push_back(getElement(position));
    if (count > kMaxValues && !tensor.elements.back().getConstant())
      return std::nullopt;
    advance(position, shape);
  }
  return tensor;
}

bool IndexTensor::advance(MutableArrayRef<int64_t> position,
                          ArrayRef<int64_t> shape) {
  for (size_t axis : llvm::reverse(llvm::seq(shape.size()))) {
    if (++position[axis] < shape[axis])
      return true;
    position[axis] = 0;
  }
  return false;
}

const Scalar &IndexTensor::at(ArrayRef<int64_t> position) const {
  int64_t offset = 0;
  for (auto [extent, index] :
       llvm::zip_equal(shape, position.take_back(shape.size())))
    offset = offset * extent + (extent == 1 ? 0 : index);
  return elements[offset];
}

std::optional<IndexTensor>
IndexTensor::broadcast(ArrayRef<int64_t> target, ArrayRef<int64_t> axes) const {
  if (!llvm::all_of_zip(axes, shape, [&](int64_t axis, int64_t extent) {
        return size_t(axis) < target.size() && llvm::count(axes, axis) == 1 &&
               (extent == 1 || extent == target[axis]);
      }))
    return std::nullopt;
  return generate(target, [&](ArrayRef<int64_t> position) {
    return at(llvm::map_to_vector(
        axes, [&](int64_t axis) { return position[axis]; }));
  });
}

bool IndexTensor::isAlwaysDefined() const {
  return llvm::all_of(elements, std::mem_fn(&Scalar::isAlwaysDefined));
}

bool IndexTensor::isConstant() const {
  return llvm::all_of(elements, std::mem_fn(&Scalar::getConstant));
}

std::optional<SmallVector<int64_t>> IndexTensor::getConstants() const {
  SmallVector<int64_t> constants;
  for (const Scalar &element : elements) {
    Scalar isDefined = element.isDefined();
    if (!element.getConstant() || !isDefined.getConstant() ||
        isDefined.getConstant()->isZero())
      return std::nullopt;
    constants.push_back(element.getConstant()->getSExtValue());
  }
  return constants;
}
