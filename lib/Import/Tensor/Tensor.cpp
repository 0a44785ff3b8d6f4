//===- Tensor.cpp - Imports tensor.extract_slice --------------------------===//

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "Import/OpImporter.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns true if `op` is a tile, which other ops read or write in place. As a
/// slice of Kerf's it would be copied.
static bool isView(tensor::ExtractSliceOp op) {
  return op->getParentOfType<LoopLikeOpInterface>() ||
         llvm::any_of(op->getUsers(), [&](Operation *user) {
           return isa<DestinationStyleOpInterface, LoopLikeOpInterface>(user) ||
                  user->getParentOfType<LoopLikeOpInterface>();
         });
}

static LogicalResult importExtractSlice(OpImporter &importer) {
  auto op = cast<tensor::ExtractSliceOp>(*importer.getOp());
  if (importer.getEvaluator().getOptions().keepViews && isView(op))
    return failure();
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();

  TermMapping &terms = importer.getTerms();
  llvm::SmallBitVector dropped = op.getDroppedDims();
  Window window;
  for (auto [i, extent, offset, size, stride] :
       llvm::enumerate(terms.getShape(*input), op.getMixedOffsets(),
                       op.getMixedSizes(), op.getMixedStrides())) {
    AxisWindow axis =
        AxisWindow{terms.get(offset), terms.get(size), terms.get(stride)}
            .normalize();
    Term advances =
        select(isLess(1, axis.count), negate(isEqual(axis.step, 0)), 1);
    if (advances.is(0) || axis.step.is(0))
      return importer.unsupported() << "it has stride 0 on axis " << i;
    // The op is valid, and its behaviour undefined only if it is reached.
    Term fits = axis.isInBounds(extent);
    if (fits.is(0) || axis.isInBounds(extent.getHighest()).is(0) ||
        axis.start.is(kMinInt) || axis.step.is(kMinInt))
      return importer.unsupported() << "it is out of bounds on axis " << i;
    importer.require(advances, Fault::ZeroStep,
                     "the stride on axis " + Twine(i));
    if (!axis.isWhole(extent))
      importer.require(fits, Fault::IndexOutOfRange,
                       "the slice leaves axis " + Twine(i));
    window.axes.push_back(axis);
    if (!dropped.test(i))
      window.resultAxes.push_back(int64_t(i));
  }
  return importer.addWindow(*input, window);
}

void kerf::addTensor(OpTable &ops) {
  ops.add("tensor.expand_shape", Purpose::View).withStep(IndexStep::AddAxes);
  ops.add("tensor.extract_slice", Purpose::Selection)
      .asSlice(kOneOrMore, importExtractSlice);
}
