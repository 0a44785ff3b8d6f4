//===- TensorFlowResize.cpp - Nearest neighbours in tf and tfl ------------===//
//
// Both systems compute the source of each index in f32. Only TFLite's kernel
// for unsigned bytes uses fixed point, and picks other neighbours.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Resize.h"
#include "Import/TensorFlow/TensorFlow.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns true for unsigned bytes, quantized or not.
static bool isUnsignedByte(Type type) {
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return !quantized.isSigned() &&
           quantized.getStorageTypeIntegralWidth() == 8;
  return type.isUnsignedInteger(8);
}

static Number findInF32(const Number &index, const Number &from,
                        const Number &to, bool alignsCorners,
                        bool centersPixels) {
  Number inset = Number(alignsCorners) & (1 < to);
  Number source = (index.toF32() + (centersPixels ? 0.5F : 0.0F)) *
                  ((from - inset).toF32() / (to - inset).toF32());
  Number below = floor(source);
  return alignsCorners ? select(source - below < 0.5F, below, below + 1)
                       : below;
}

/// The step is a multiple of this reciprocal, and slightly too large.
static constexpr int64_t kFixedOne = 1 << 16;

static Number findInFixedPoint(const Number &index, const Number &from,
                               const Number &to) {
  return index * (from * kFixedOne / to + 1) / kFixedOne;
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
  SmallVector<Resampling> axes;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    const Term &extent = shape[i + 1];
    if (isFixedPoint)
      importer.require(isLess(extent, kFixedOne / 2), Fault::InvalidExtent,
                       "TFLite's resize overflows on this extent");
    // With both flags, each source lies half a step on.
    if (size.isSameAs(extent) && !(alignsCorners && centersPixels))
      continue;
    auto getSource = [=, from = importer.getNumber(extent),
                      to = importer.getNumber(size)](const Number &index) {
      return isFixedPoint
                 ? findInFixedPoint(index, from, to)
                 : findInF32(index, from, to, alignsCorners, centersPixels);
    };
    axes.push_back({i + 1,
                    {size, getSource},
                    /*repeatsEvenly=*/!isFixedPoint && !alignsCorners});
  }
  return importer.addResult(createResize(importer, input, axes));
}

void tensorflow::addResize(OpTable &ops) {
  ops.add("tf.ResizeNearestNeighbor", Purpose::Selection)
      .asData(2, importResize, /*isTFLite=*/false);
  ops.add("tfl.resize_nearest_neighbor", Purpose::Selection)
      .asData(2, importResize, /*isTFLite=*/true);
}
