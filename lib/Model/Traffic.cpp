//===- Traffic.cpp - The bytes that a region writes -----------------------===//

#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/CountBytes.h"
#include "Dialect/Kerf/Utils/Elementwise.h"
#include "Model/Regions.h"
#include "Pipelines/KerfToLLVM.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace mlir::kerf;
using llvm::SaturatingAdd;

/// Returns true if `tensor` can be computed in the buffer of a result.
static bool becomesResult(Value tensor) {
  return llvm::any_of(tensor.getUses(), [](OpOperand &use) {
    Operation *user = use.getOwner();
    if (auto writer = dyn_cast<DestinationStyleOpInterface>(user))
      return writer.isDpsInit(&use) &&
             becomesResult(writer.getTiedOpResult(&use));
    if (isa<quant::StorageCastOp, tensor::BitcastOp, tensor::CastOp,
            tensor::CollapseShapeOp, tensor::ExpandShapeOp, tensor::ReshapeOp>(
            user))
      return becomesResult(user->getResult(0));
    return isa<func::ReturnOp>(user);
  });
}

llvm::Expected<Traffic> kerf::measureTraffic(const Model &model,
                                             const Survey &survey,
                                             const MovementRegion &region) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(model.getLoc());
  // Compiling in a large weight would read and copy all of it.
  Cut cut = region.cut;
  cut.from.append(findWeights(survey, cut, kLargeWeightBytes));
  CutPlan(survey, cut).createFunction(model, *module, "main");
  std::string cause;
  ScopedDiagnosticHandler listener(
      model.getContext(), [&](Diagnostic &message) {
        if (cause.empty() &&
            message.getSeverity() != DiagnosticSeverity::Warning)
          cause = message.str();
      });
  PassManager pm(model.getContext());
  pm.enableVerifier(false);
  buildFusionPipeline(pm);
  if (failed(pm.run(*module)))
    return llvm::createStringError("its region cannot be compiled: " + cause);

  Traffic traffic;
  for (Operation *op : region.ops)
    if (!isView(op))
      for (Value result : op->getResults())
        traffic.opByOp = SaturatingAdd(traffic.opByOp, survey.getBytes(result));
  for (Value result : region.cut.to)
    traffic.fused = SaturatingAdd(traffic.fused, survey.getBytes(result));
  // The model computes its indices too, outside the region. So the integers of
  // a type that no op here gives count on neither side.
  auto holdsIndices = [&](ShapedType tensor) {
    Type type = tensor.getElementType();
    return (type.isIndex() || type.isSignlessInteger(32) ||
            type.isSignlessInteger(64)) &&
           llvm::none_of(region.ops, [&](Operation *op) {
             return getArithType(getElementTypeOrSelf(op->getResult(0))) ==
                    type;
           });
  };
  module->walk([&](DestinationStyleOpInterface writer) {
    for (Value result : writer->getResults())
      if (auto type = cast<ShapedType>(result.getType());
          !becomesResult(result) && !holdsIndices(type))
        traffic.fused = SaturatingAdd(
            traffic.fused,
            countBytes(type.getShape(),
                       getElementBytes(type.getElementType()).value_or(1)));
  });
  return traffic;
}
