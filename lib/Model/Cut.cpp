//===- Cut.cpp - A part of a model as a function --------------------------===//

#include "Model/Cut.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Import/OpRecord.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

Cut Cut::getWhole(func::FuncOp graph) {
  return {graph, llvm::to_vector_of<Value>(graph.getArguments()),
          graph.front().back().getOperands()};
}

/// Returns the position in `from` and the axis of a tensor that has `extent`.
static std::optional<std::pair<size_t, int64_t>>
findExtent(const Survey &survey, const Term &extent, ArrayRef<Value> from) {
  for (auto [i, tensor] : llvm::enumerate(from))
    if (const std::optional<Shape> &shape = survey.getFacts(tensor).shape)
      for (auto [axis, other] : llvm::enumerate(*shape))
        if (other.isSameAs(extent))
          return std::pair(i, axis);
  return std::nullopt;
}

bool kerf::canRestate(const Survey &survey, Value tensor,
                      ArrayRef<Value> from) {
  const Facts &facts = survey.getFacts(tensor);
  return facts.isAuxiliary && facts.elements &&
         facts.basis != Basis::Declaration &&
         llvm::all_of(*facts.elements, [&](const Term &element) {
           return element.getConstant() || findExtent(survey, element, from);
         });
}

/// Returns the tensors that follow from the auxiliary ones among `from`. What
/// the survey knows of them holds only for the model's own values.
static SetVector<Value> findOverridden(const Survey &survey, const Cut &cut) {
  SetVector<Value> found;
  for (Value tensor : cut.from)
    if (survey.getFacts(tensor).isAuxiliary)
      found.insert(tensor);
  func::FuncOp graph = cut.graph;
  for (size_t i = 0; i < found.size(); ++i)
    for (Operation *user : found[i].getUsers())
      for (Value result :
           graph.front().findAncestorOpInBlock(*user)->getResults())
        if (!llvm::is_contained(cut.from, result))
          found.insert(result);
  return found;
}

/// Returns true if `cut` is a whole graph, and all of its ops are imported.
static bool isSelfContained(const Survey &survey, const Cut &cut) {
  Cut whole = Cut::getWhole(cut.graph);
  return cut.from == whole.from && cut.to == whole.to &&
         llvm::all_of(whole.graph.front(),
                      [&](Operation &op) { return survey.isImported(&op); });
}

CutPlan::CutPlan(const Survey &survey, const Cut &cut)
    : survey(survey), cut(cut), overridden(findOverridden(survey, cut)) {
  // The ops behind a shape check its dynamic extents, so they stay if they can.
  bool keepsChecks = isSelfContained(survey, cut);
  auto isRestated = [&](Value tensor) {
    return !overridden.contains(tensor) &&
           canRestate(survey, tensor, cut.from) &&
           (!keepsChecks || survey.getFacts(tensor).basis == Basis::Constants);
  };

  SetVector<Value> needed(llvm::from_range, cut.from);
  SetVector<Operation *> found;
  needed.insert_range(cut.to);
  for (size_t i = cut.from.size(); i < needed.size(); ++i) {
    Value tensor = needed[i];
    Operation *op = tensor.getDefiningOp();
    if (!op)
      missing.push_back(tensor);
    else if (op->getNumOperands() != 0 && isRestated(tensor))
      restated.insert(tensor);
    else if (found.insert(op))
      needed.insert_range(getUsedTensors(op));
  }
  ops = found.takeVector();
  llvm::sort(ops, [](Operation *lhs, Operation *rhs) {
    return lhs->isBeforeInBlock(rhs);
  });
}

SmallVector<Value> kerf::findWeights(const Survey &survey, const Cut &cut,
                                     uint64_t maxBytes) {
  SmallVector<Value> weights;
  CutPlan plan(survey, cut);
  for (Operation *op : plan.getOps())
    if (getRecord(op).readValue && survey.getBytes(op->getResult(0)) >
                                       std::max(maxBytes, kMaxParameterBytes))
      weights.push_back(op->getResult(0));
  return weights;
}

Value CutPlan::restate(OpBuilder &builder, Value list,
                       ValueRange arguments) const {
  Location loc = list.getLoc();
  Type type = getElementTypeOrSelf(list);
  SmallVector<Value> elements;
  for (const Term &element : *survey.getFacts(list).elements) {
    Value index;
    if (std::optional<int64_t> constant = element.getConstant()) {
      index = arith::ConstantIndexOp::create(builder, loc, *constant);
    } else {
      auto [position, axis] = *findExtent(survey, element, cut.from);
      index = tensor::DimOp::create(builder, loc, arguments[position], axis);
    }
    elements.push_back(
        builder.createOrFold<arith::IndexCastOp>(loc, type, index));
  }
  return builder.createOrFold<tensor::FromElementsOp>(loc, list.getType(),
                                                      elements);
}

static void requireExtent(OpBuilder &builder, Location loc, TermMapping &terms,
                          const Term &extent, const Term &expected,
                          const Twine &violation) {
  createCheck(builder, loc, terms, isEqual(extent, expected),
              Fault::ExtentMismatch,
              StringRef(describe(Fault::ExtentMismatch)) + ": " + violation);
}

void CutPlan::checkArguments(OpBuilder &builder, const Model &model,
                             ValueRange arguments) const {
  TermMapping terms;
  for (auto [tensor, argument] : llvm::zip_equal(cut.from, arguments)) {
    for (auto [axis, extent] :
         llvm::enumerate(survey.getFacts(tensor).shape.value_or(Shape()))) {
      if (extent.getConstant())
        continue;
      auto [position, firstAxis] = *findExtent(survey, extent, cut.from);
      requireExtent(builder, argument.getLoc(), terms,
                    terms.getExtent(argument, int64_t(axis)),
                    terms.getExtent(arguments[position], firstAxis),
                    "in the model, axis " + Twine(axis) +
                        " is as long as axis " + Twine(firstAxis) + " of '" +
                        model.getName(cut.from[position]) + "'");
    }
  }
}

/// Makes the static extents of `result` dynamic, and checks them instead.
/// Returns it with its old type.
static Value checkStaticExtents(OpBuilder &builder, Value result) {
  auto type = dyn_cast<RankedTensorType>(result.getType());
  if (!type)
    return result;
  result.setType(
      type.clone(SmallVector<int64_t>(type.getRank(), ShapedType::kDynamic)));
  TermMapping terms;
  for (auto [axis, extent] : llvm::enumerate(type.getShape()))
    if (ShapedType::isStatic(extent))
      requireExtent(builder, result.getLoc(), terms,
                    terms.getExtent(result, int64_t(axis)), extent,
                    "the tensors of --from change axis " + Twine(axis) +
                        ", which the model fixes at " + Twine(extent));
  return castTensor(builder, result, type);
}

func::FuncOp CutPlan::createFunction(const Model &model, ModuleOp module,
                                     StringRef name) const {
  OpBuilder builder = OpBuilder::atBlockEnd(module.getBody());
  auto function = func::FuncOp::create(
      builder, model.getLoc(), name,
      builder.getFunctionType(ValueRange(cut.from), ValueRange(cut.to)));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  IRMapping given;
  for (auto [i, tensor] : llvm::enumerate(cut.from)) {
    given.map(tensor, function.getArgument(i));
    function.getArgument(i).setLoc(model.getLoc(model.getName(tensor)));
  }
  if (llvm::any_of(restated, [&](Value list) {
        return survey.getFacts(list).basis == Basis::Extents;
      }))
    checkArguments(builder, model, function.getArguments());
  for (Value list : restated)
    given.map(list, restate(builder, list, function.getArguments()));

  IRMapping mapping = given;
  for (Operation *op : ops) {
    builder.clone(*op, mapping);
    bool mayChangeShape = llvm::any_of(op->getOperands(), [&](Value operand) {
      return overridden.contains(operand) &&
             survey.getFacts(operand).isAuxiliary;
    });
    for (Value result : op->getResults()) {
      // An op may be needed for one result, while another is given.
      if (Value replacement = given.lookupOrNull(result))
        mapping.map(result, replacement);
      else if (mayChangeShape)
        mapping.map(result,
                    checkStaticExtents(builder, mapping.lookup(result)));
    }
  }
  func::ReturnOp::create(builder, model.getLoc(),
                         llvm::map_to_vector(cut.to, [&](Value tensor) {
                           return mapping.lookup(tensor);
                         }));
  model.labelSignature(function, cut.from, cut.to);
  // Folding has left some constants behind.
  for (Operation &op :
       llvm::make_early_inc_range(llvm::reverse(function.front())))
    if (isa<arith::ConstantOp>(op) && op.use_empty())
      op.erase();
  return function;
}
