//===- TensorFlowResize.cpp - Nearest neighbours in tf and tfl ------------===//
//
// Both systems compute the source of each index in f32. Only TFLite's kernel
// for unsigned bytes uses fixed point, and picks other neighbours.
//
//===----------------------------------------------------------------------===//

#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

#include <cmath>

using namespace mlir;
using namespace mlir::kerf;

/// Returns true for unsigned bytes, quantized or not.
static bool isUnsignedByte(Type type) {
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return !quantized.isSigned() &&
           quantized.getStorageTypeIntegralWidth() == 8;
  return type.isUnsignedInteger(8);
}

static Resampling resampleInF32(const Term &extent, const Term &size,
                                bool alignsCorners, bool centersPixels) {
  auto getSource = [=](int64_t index, int64_t from, int64_t to) {
    int inset = alignsCorners && to > 1;
    float source = (float(index) + (centersPixels ? 0.5F : 0)) *
                   (float(from - inset) / float(to - inset));
    return alignsCorners ? std::round(source) : std::floor(source);
  };
  return {size, getSource,
          /*repeatsEvenly=*/!alignsCorners || size.isSameAs(extent),
          /*factor=*/std::nullopt, /*floorsByReciprocal=*/!centersPixels};
}

/// The step is a multiple of 2^-16, and slightly too large.
static Resampling resampleInFixedPoint(OpImporter &importer, const Term &extent,
                                       const Term &size) {
  constexpr int64_t kOne = 1 << 16;
  auto getSource = [](int64_t index, int64_t from, int64_t to) {
    int64_t source = index * (from * kOne / to + 1) / kOne;
    return double(source);
  };
  // Up to here, the excess adds up to less than a step.
  Term isEven = isLess(size * size, extent * kOne + 1);
  importer.require(isLess(extent, kOne / 2), Fault::InvalidExtent,
                   "TFLite's resize overflows on this extent");
  if (!isEven.getConstant())
    importer.require(isEven, Fault::ExtentMismatch,
                     "a resize of a dynamic axis by this factor does "
                     "not repeat its elements evenly");
  return Resampling{size, getSource, /*repeatsEvenly=*/!isEven.is(0)};
}

static LogicalResult importResize(OpImporter &importer, RankedTensor input,
                                  bool isTFLite) {
  if (failed(checkIsImages(importer, input)))
    return failure();
  Shape sizes = readShape(importer, 1, "size", 2);
  Shape shape = importer.getShape(input);
  for (const Term &extent :
       llvm::concat<const Term>(ArrayRef(shape).drop_front(), ArrayRef(sizes)))
    importer.require(isLess(0, extent), Fault::InvalidExtent,
                     "it resizes from or to an empty image");

  bool alignsCorners = importer.getOp().readFlag("align_corners");
  bool centersPixels = importer.getOp().readFlag("half_pixel_centers");
  bool isFixedPoint = isTFLite && !alignsCorners && !centersPixels &&
                      isUnsignedByte(input.getType().getElementType());
  FailureOr<Value> image = Value(input);
  for (auto [i, size] : llvm::enumerate(sizes)) {
    Term extent = importer.getTerms().getExtent(*image, int64_t(i) + 1);
    Resampling resampling =
        isFixedPoint
            ? resampleInFixedPoint(importer, extent, size)
            : resampleInF32(extent, size, alignsCorners, centersPixels);
    if (failed(image = createResize(importer, *image, i + 1, resampling)))
      return failure();
  }
  return importer.addResult(image);
}

void tensorflow::addResize(OpTable &ops) {
  ops.add("tf.ResizeNearestNeighbor", Purpose::Selection)
      .asData(2, importResize, /*isTFLite=*/false);
  ops.add("tfl.resize_nearest_neighbor", Purpose::Selection)
      .asData(2, importResize, /*isTFLite=*/true);
}
