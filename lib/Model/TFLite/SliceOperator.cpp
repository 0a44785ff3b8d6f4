//===- SliceOperator.cpp - A slice in a TFLite file -----------------------===//

#include "ArmNN/Descriptors.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/ModuleImporter.h"
#include "Model/TFLite/TFLite.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;
using schema::Builtin;

std::optional<SliceOperator> SliceOperator::match(const File &file,
                                                  const schema::Subgraph &graph,
                                                  const schema::Operator &op,
                                                  Operation *imported) {
  Builtin code = file.getCode(op);
  unsigned position = code == Builtin::SPLIT;
  if (!getRecord(imported).isSlice || position >= count(op.inputs()) ||
      count(op.outputs()) == 0 || llvm::is_contained(list(op.inputs()), -1))
    return std::nullopt;
  return SliceOperator{file, graph, op, imported, code, position};
}

RankedTensorType SliceOperator::getStaticType() const {
  // The reader has accepted the tensor.
  return *readType(imported->getLoc(), getInput(), /*isResizable=*/false);
}

SmallVector<const schema::Tensor *> SliceOperator::getIndexTensors() const {
  SmallVector<const schema::Tensor *> tensors;
  for (auto [i, index] : llvm::enumerate(list(op.inputs())))
    if (i != position)
      tensors.push_back(&getTensor(index));
  return tensors;
}

static Taken getTaken(SliceOpInterface slice) {
  TermMapping terms;
  Shape shape = terms.getShape(slice.getInput());
  Taken taken{resolveSlice(slice, shape, terms).window,
              getConstantSubscripts(slice),
              {}};
  for (auto [axis, extent] : llvm::zip_equal(taken.window.axes, shape))
    taken.isWhole.push_back(axis.isWhole(extent));
  return taken;
}

llvm::Expected<SmallVector<Taken>>
SliceOperator::resolve(bool isResizable) const {
  Location loc = imported->getLoc();
  MLIRContext *context = loc.getContext();
  context->loadDialect<KerfDialect>();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  OpBuilder builder(module->getBodyRegion());
  auto createOpaque = [&](TypeRange types, ValueRange operands) {
    return UnrealizedConversionCastOp::create(builder, loc, types, operands);
  };

  OperationState state(loc, imported->getName());
  state.addAttributes(imported->getAttrs());
  for (auto [i, operand] : llvm::enumerate(imported->getOperands())) {
    Type type = isResizable ? operand.getType() : getStaticType();
    Operation *source = operand.getDefiningOp();
    if (i != position && (!source || !source->hasAttr("value")))
      return llvm::createStringError("its indices are known only at run time");
    state.addOperands(i == position ? createOpaque(type, {}).getResult(0)
                                    : builder.clone(*source)->getResult(0));
  }
  // TFLite works the shapes out again, whatever the file says.
  for (Value result : imported->getResults())
    state.addTypes(UnrankedTensorType::get(getElementTypeOrSelf(result)));
  Operation *trial = builder.create(state);
  UnrealizedConversionCastOp user = createOpaque({}, trial->getResults());

  if (llvm::Error error = ModuleImporter(*module, {}).importAlone(trial))
    return error;
  SmallVector<Taken> results;
  for (Value result : user.getInputs()) {
    auto slice = lookThroughCasts(result).getDefiningOp<SliceOpInterface>();
    if (!slice)
      return llvm::createStringError("it changes the type of its elements");
    results.push_back(getTaken(slice));
  }
  return results;
}
