//===- Recipe.cpp - The maps that an element goes through -----------------===//

#include "Fuse/Recipe.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::kerf;

SmallVector<Variable, 2> Recipe::define(Variable result, const Node &map,
                                        unsigned firstPick) {
  Variable first = numVariables;
  numVariables += map.parts.size();
  steps.push_back({result, &map, firstPick,
                   llvm::to_vector<2>(llvm::seq(first, numVariables))});
  return steps.back().operands;
}

void Recipe::equate(Variable variable, Variable other) {
  for (Step &step : steps)
    llvm::replace(step.operands, variable, other);
}

void Recipe::getScalars(SmallVectorImpl<Value> &scalars) const {
  for (const Step &step : steps)
    llvm::append_range(scalars, step.map->scalars);
}

Value Recipe::apply(OpBuilder &builder,
                    DenseMap<Variable, Value> values) const {
  for (const Step &step : llvm::reverse(steps)) {
    auto elements = llvm::map_to_vector(
        step.operands, [&](Variable operand) { return values.at(operand); });
    values[step.result] =
        applyMap(builder, *step.map, elements, step.firstPick);
  }
  return values.at(0);
}

Value kerf::applyMap(OpBuilder &builder, const Node &map, ValueRange elements,
                     unsigned firstPick) {
  Block &body = map.body->front();
  IRMapping values;
  values.map(body.getArguments(), elements);
  values.map(body.getArguments().drop_front(elements.size()), map.scalars);
  for (Operation &op : body.without_terminator()) {
    Operation *clone = builder.clone(op, values);
    if (auto pick = dyn_cast<PickOp>(clone))
      pick.setDimension(firstPick + pick.getDimension() - map.shape.size());
    // Apart, the ops could not have been contracted or reassociated.
    if (auto floats = dyn_cast<arith::ArithFastMathInterface>(clone);
        floats && floats.getFastMathFlagsAttr())
      clone->setAttr(floats.getFastMathAttrName(),
                     builder.getAttr<arith::FastMathFlagsAttr>(
                         arith::FastMathFlags::none));
  }
  return values.lookup(body.back().getOperand(0));
}
