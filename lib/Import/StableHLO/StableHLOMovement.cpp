//===- StableHLOMovement.cpp - Broadcasts, reshapes and pads --------------===//
//
// A broadcast has three forms. Where it computes an index, it is evaluated. In
// a host it is imported only if it moves nothing, which is how JAX writes
// `newaxis` and an empty slice. Otherwise it is a data op.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Padding.h"
#include "Import/StableHLO/StableHLO.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::stablehlo;

static LogicalResult importStaticReshape(OpImporter &importer,
                                         RankedTensor input) {
  return addReshape(importer, input, readResultShape(importer, 1, "shape"));
}

static std::optional<IndexTensor>
evaluateBroadcast(ForeignOp &op, Operands operands, ScalarBuilder &) {
  RankedTensorType type = getStaticResultType(op);
  auto axes = op.readIntegers("broadcast_dimensions");
  if (operands.size() != 1 || !type || !axes)
    return std::nullopt;
  return operands[0]->broadcast(type.getShape(), *axes);
}

/// Imports a broadcast that only adds axes of extent 1, or has no elements. JAX
/// expands no dynamic extent.
static LogicalResult importNewAxes(OpImporter &importer) {
  ForeignOp &op = importer.getOp();
  auto from = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  auto to = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  auto axes = op.readIntegers("broadcast_dimensions");
  if (!from || !to || !axes || int64_t(axes->size()) != from.getRank())
    return failure();
  SmallVector<int64_t> kept;
  SmallVector<Term> added;
  bool onlyAdds = llvm::is_sorted(*axes);
  for (auto [axis, extent] : llvm::enumerate(to.getShape())) {
    if (llvm::is_contained(*axes, int64_t(axis))) {
      kept.push_back(extent);
      continue;
    }
    added.push_back(int64_t(axis));
    onlyAdds &= extent == 1;
  }
  bool isEmpty = llvm::is_contained(to.getShape(), 0);
  if (!isEmpty && !(onlyAdds && from.getShape() == ArrayRef(kept)))
    return failure();

  Shape shape = op->getNumOperands() == 2
                    ? importer.readIndices(1, "output_dimensions", to.getRank())
                    : readResultShape(importer, 1, "");
  if (isEmpty)
    return importer.addResult(createEmpty(importer, op->getResult(0), shape));
  auto input = importer.readTensor(0);
  if (failed(input))
    return failure();
  for (auto [extent, axis] : llvm::zip_equal(importer.getShape(*input), *axes))
    importer.require(isEqual(extent, shape[axis]), Fault::ExtentMismatch,
                     "a broadcast changes the extent of axis " + Twine(axis));
  return addUnsqueeze(importer, *input, added);
}

static LogicalResult importBroadcast(OpImporter &importer, RankedTensor input) {
  auto axes = importer.readIntegersAttr("broadcast_dimensions",
                                        input.getType().getRank());
  Shape shape = readResultShape(importer, 1, "output_dimensions");
  // JAX writes an empty slice as a broadcast of anything.
  if (llvm::any_of(shape, [](const Term &extent) { return extent.is(0); }))
    return importer.addResult(createEmpty(importer, input, shape));
  return importer.addResult(createBroadcast(importer, input, shape, axes));
}

void stablehlo::addMovement(OpTable &ops) {
  ops.add("stablehlo.broadcast_in_dim", Purpose::Selection)
      .asGlue(1, importNewAxes)
      .asData(1, importBroadcast)
      .withEvaluation(evaluateBroadcast)
      .withStep(IndexStep::Broadcast, "broadcast_dimensions");
  ops.add("stablehlo.concatenate", Purpose::Join)
      .asGlue(kOneOrMore, importConcat, "dimension")
      .withStep(IndexStep::Concatenate);
  ops.add("stablehlo.dynamic_broadcast_in_dim", Purpose::Selection)
      .asGlue(2, importNewAxes)
      .asData(2, importBroadcast)
      .withStep(IndexStep::Broadcast, "broadcast_dimensions");
  ops.add("stablehlo.dynamic_pad", Purpose::Movement)
      .asData(5, importInteriorPad);
  ops.add("stablehlo.dynamic_reshape", Purpose::View)
      .asGlue(2, importReshape, ZeroExtent::Literal)
      .withStep(IndexStep::Reshape);
  ops.add("stablehlo.pad", Purpose::Movement).asData(2, importInteriorPad);
  ops.add("stablehlo.reshape", Purpose::View).asGlue(1, importStaticReshape);
  ops.add("stablehlo.transpose", Purpose::Selection)
      .asData(1, importTranspose, "permutation");
}
