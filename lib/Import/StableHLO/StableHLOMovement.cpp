//===- StableHLOMovement.cpp - Data movement in stablehlo -----------------===//

#include "Import/Movement/Padding.h"
#include "Import/Movement/Rearrangements.h"
#include "Import/Movement/Updates.h"
#include "Import/StableHLO/StableHLO.h"

using namespace mlir;
using namespace mlir::kerf;

/// A dynamic broadcast has its shape as an operand.
static LogicalResult importBroadcast(OpImporter &importer, bool isDynamic) {
  auto input = importer.readInput(1 + isDynamic);
  if (failed(input))
    return failure();
  auto axes = importer.readIntegersAttr("broadcast_dimensions",
                                        input->getType().getRank());
  if (failed(axes))
    return failure();
  FailureOr<Shape> shape;
  if (isDynamic)
    shape = readShape(importer, 1, "output_dimensions");
  else if (auto type = stablehlo::getStaticResultType(importer.getOp()))
    shape = getShapeOfType(type);
  else
    return importer.malformed() << "its result has no static shape";
  if (failed(shape))
    return failure();
  // JAX writes an empty slice as a broadcast of anything.
  if (llvm::any_of(*shape, [](const Term &extent) { return extent.is(0); }))
    return importer.addResult(createEmpty(importer, *input, *shape));
  return importer.addResult(createBroadcast(importer, *input, *shape, *axes));
}

static LogicalResult importDynamicUpdateSlice(OpImporter &importer) {
  auto input = importer.readInput(OpImporter::kVariadic);
  if (failed(input) ||
      failed(importer.checkArity(input->getType().getRank() + 2, 1)))
    return failure();
  std::vector<Term> starts;
  for (unsigned operand : llvm::seq(2U, importer.getOp()->getNumOperands())) {
    FailureOr<Term> start = importer.readIndex(operand, "a start index");
    if (failed(start))
      return failure();
    starts.push_back(*start);
  }
  return addClampedUpdate(importer, *input, starts);
}

void stablehlo::addLayouts(FrontEnds &frontEnds) {
  frontEnds.addDataOps(
      {{"stablehlo.broadcast_in_dim", importWith(importBroadcast, false)},
       {"stablehlo.dynamic_broadcast_in_dim",
        importWith(importBroadcast, true)},
       {"stablehlo.dynamic_pad", importWith(importInteriorPad, true)},
       {"stablehlo.dynamic_update_slice", importDynamicUpdateSlice},
       {"stablehlo.pad", importWith(importInteriorPad, false)},
       {"stablehlo.scatter", importScatter},
       {"stablehlo.transpose", importWith(importTranspose, "permutation")}});
}
