//===- ControlFlowShapes.cpp - The shapes of branches and loops -----------===//

#include "Model/Onnx/Onnx.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;

using Shapes = SmallVector<Inferred>;

/// Returns the graph of the attribute `name`, if there is one.
static Block *findBody(const ShapeQuery &node, StringRef name) {
  auto index = node.op->getAttrOfType<IntegerAttr>(name);
  if (!index || !index.getType().isIndex())
    return nullptr;
  return &node.op->getRegion(index.getInt()).front();
}

static Shapes getShapes(ArrayRef<Facts> tensors) {
  return llvm::map_to_vector(tensors, std::mem_fn(&Facts::shape));
}

static Shapes inferIf(const ShapeQuery &node, SurveyBody surveyBody) {
  Block *thenBody = findBody(node, "then_branch");
  Block *elseBody = findBody(node, "else_branch");
  if (!thenBody || !elseBody)
    return {};
  const Inferred &condition = node.operand(0).elements;
  if (condition && condition->size() == 1 && condition->front().getConstant())
    return getShapes(
        surveyBody(condition->front().is(0) ? *elseBody : *thenBody, {}));

  Shapes shapes = getShapes(surveyBody(*thenBody, {}));
  Shapes others = getShapes(surveyBody(*elseBody, {}));
  others.resize(shapes.size());
  for (auto [shape, other] : llvm::zip_equal(shapes, others)) {
    if (!shape || !other || shape->size() != other->size()) {
      shape.reset();
      continue;
    }
    for (auto [extent, alternative] : llvm::zip_equal(*shape, *other))
      if (!extent.isSameAs(alternative))
        extent = node.symbols.createExtent();
  }
  return shapes;
}

/// Returns the shape of what each of `count` iterations gives, joined on
/// `axis`. Without an iteration, only its constant extents are certain.
static Inferred stack(const ShapeQuery &node, Inferred shape, int64_t axis,
                      const Term &count) {
  auto position = wrapAxis(axis, shape, /*numAdded=*/1);
  if (!position)
    return std::nullopt;
  for (Term &extent : *shape)
    if (!extent.getConstant() && count.getLowest() < 1)
      extent = node.symbols.createExtent();
  shape->insert(shape->begin() + int64_t(*position), count);
  return shape;
}

/// The states come first, and keep their shapes.
static Shapes inferScan(const ShapeQuery &node, SurveyBody surveyBody) {
  Block *body = findBody(node, "body");
  int64_t numScanned = node.integer("num_scan_inputs", 0);
  // In opset 8 it has a further operand, and a batch.
  if (!body || body->getNumArguments() != node.operands.size() ||
      numScanned < 1 || numScanned > int64_t(node.operands.size()))
    return {};
  Shapes arguments = getShapes(node.operands);
  size_t numStates = arguments.size() - numScanned;
  Term count;
  for (auto [i, shape] :
       llvm::enumerate(llvm::drop_begin(arguments, numStates))) {
    auto axis = wrapAxis(node.entry("scan_input_axes", i, 0), shape);
    if (!axis)
      return {};
    if (i == 0)
      count = (*shape)[*axis];
    shape->erase(shape->begin() + int64_t(*axis));
  }
  Shapes shapes = getShapes(surveyBody(*body, arguments));
  for (auto [i, shape] : llvm::enumerate(shapes))
    shape =
        i < numStates
            ? arguments[i]
            : stack(node, shape,
                    node.entry("scan_output_axes", i - numStates, 0), count);
  return shapes;
}

/// A carried tensor may change its extents, so the body is surveyed for any. An
/// extent that it hands on is the one that the loop began with.
static Shapes inferLoop(const ShapeQuery &node, SurveyBody surveyBody) {
  Block *body = findBody(node, "body");
  if (!body || node.operands.size() < 2)
    return {};
  Shapes initial = getShapes(node.operands.drop_front(2));
  Shapes arguments(2, Shape());
  for (const Inferred &shape : initial)
    if (Inferred &argument = arguments.emplace_back(shape))
      for (Term &extent : *argument)
        extent = node.symbols.createExtent();
  Shapes shapes = getShapes(surveyBody(*body, arguments));
  if (shapes.size() <= initial.size())
    return {};
  // The body's first result is the condition.
  shapes.erase(shapes.begin());
  for (auto [shape, argument, first] :
       llvm::zip(shapes, llvm::drop_begin(arguments, 2), initial)) {
    if (!shape || !first || shape->size() != first->size())
      return {};
    for (auto [extent, before, start] :
         llvm::zip_equal(*shape, *argument, *first))
      extent = extent.isSameAs(before) || extent.isSameAs(start) ? start
                                                                 : kOpenExtent;
  }
  Term count = node.symbols.createExtent();
  for (Inferred &shape : llvm::drop_begin(shapes, initial.size()))
    shape = stack(node, shape, /*axis=*/0, count);
  return shapes;
}

Shapes kerf::onnx::inferControlFlow(Operation *op, ArrayRef<Facts> operands,
                                    Symbols &symbols, SurveyBody surveyBody) {
  ShapeQuery node{op, /*result=*/0, operands, symbols};
  StringRef name = op->getName().getStringRef();
  if (name == "onnx.If")
    return inferIf(node, surveyBody);
  if (name == "onnx.Scan")
    return inferScan(node, surveyBody);
  return name == "onnx.Loop" ? inferLoop(node, surveyBody) : Shapes();
}
