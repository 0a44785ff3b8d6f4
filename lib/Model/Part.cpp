//===- Part.cpp - The part of a model that a user names -------------------===//

#include "Model/Part.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Model/Cut.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr size_t kMaxListed = 24;

static std::string joinSome(ArrayRef<std::string> words) {
  return llvm::join(words.take_front(kMaxListed), ", ") +
         (words.size() > kMaxListed ? ", ..." : "");
}

std::string kerf::listKinds(const Model &model, ArrayRef<Operation *> ops) {
  llvm::MapVector<std::string, size_t, llvm::StringMap<unsigned>> counts;
  for (Operation *op : ops)
    ++counts[model.rules->getKindName(op)];
  return joinSome(llvm::map_to_vector(counts, [](const auto &entry) {
    auto [kind, count] = entry;
    return count == 1 ? kind : kind + " (" + std::to_string(count) + ")";
  }));
}

template <typename Names>
static std::string quote(const Names &names) {
  return joinSome(llvm::map_to_vector(
      names, [](StringRef name) { return "'" + makePrintable(name) + "'"; }));
}

/// Takes the first name off `list`. A name may hold commas, so the longest that
/// the model knows is the one.
static StringRef consumeName(const Model &model, StringRef &list) {
  StringRef name = list;
  while (name.contains(',') && !model.findTensor(name, /*graph=*/nullptr))
    name = name.rsplit(',').first;
  list = list.substr(name.size() + 1);
  return name;
}

/// Finds the tensors that `flag` names. The first decides on a null `graph`.
static FailureOr<SmallVector<Value>> findTensors(const Model &model,
                                                 StringRef flag,
                                                 ArrayRef<std::string> lists,
                                                 func::FuncOp &graph) {
  SmallVector<Value> tensors;
  for (StringRef list : lists) {
    do {
      StringRef name = consumeName(model, list);
      Value tensor = model.findTensor(name, graph);
      if (!tensor && model.findTensor(name, /*graph=*/nullptr))
        return emitError(model.getLoc())
               << flag << " names " << quote(ArrayRef(name))
               << ", which is not in the graph '" << graph.getName() << "'";
      if (!tensor)
        return emitError(model.getLoc())
               << flag << " names " << quote(ArrayRef(name))
               << ", but there is no such tensor; the nearest names are "
               << quote(model.findNearestNames(name));
      graph = getGraph(tensor);
      tensors.push_back(tensor);
    } while (!list.empty());
  }
  return tensors;
}

static FailureOr<SmallVector<Cut>> findCuts(const Model &model,
                                            const ModelPart &part) {
  auto exported = llvm::filter_to_vector(
      model.getModule().getOps<func::FuncOp>(),
      [](func::FuncOp function) { return function.isPublic(); });
  func::FuncOp graph;
  if (!part.graph.empty() && !(graph = model.findGraph(part.graph)))
    return emitError(model.getLoc())
           << "there is no signature " << quote(ArrayRef(part.graph))
           << "; expected one of: "
           << quote(llvm::map_range(exported, [](func::FuncOp function) {
                return function.getName();
              }));
  auto from = findTensors(model, "--from", part.from, graph);
  if (failed(from))
    return failure();
  auto to = findTensors(model, "--to", part.to, graph);
  if (failed(to))
    return failure();
  if (!graph)
    return llvm::map_to_vector(exported, Cut::getWhole);

  DenseSet<Value> seen;
  for (Value tensor : *from)
    if (!seen.insert(tensor).second)
      return emitError(model.getLoc())
             << "--from names '" << model.getName(tensor) << "' twice";
  Cut whole = Cut::getWhole(graph);
  return SmallVector<Cut>{{graph, from->empty() ? whole.from : *from,
                           to->empty() ? whole.to : *to}};
}

static LogicalResult checkCompilable(const Model &model, const Survey &survey,
                                     const Cut &cut, const CutPlan &plan) {
  for (Value tensor : cut.from)
    if (auto type = dyn_cast<RankedTensorType>(tensor.getType());
        !type || isa<OpaqueType>(type.getElementType()))
      return emitError(model.getLoc())
             << "the input '" << model.getName(tensor) << "' is of type "
             << tensor.getType()
             << ", but Kerf needs a tensor of "
                "numbers whose rank the model states "
                "or implies"
             << (!type && isa<BlockArgument>(tensor) ? "; --shape gives it one"
                                                     : "");

  auto refused = llvm::filter_to_vector(
      plan.getOps(), [&](Operation *op) { return !survey.isImported(op); });
  if (refused.empty())
    return success();
  // An op that lacks its input's shape is not to blame.
  if (auto causes = llvm::filter_to_vector(
          refused,
          [](Operation *op) {
            return llvm::none_of(op->getOperandTypes(),
                                 llvm::IsaPred<UnrankedTensorType>);
          });
      !causes.empty())
    refused = causes;
  InFlightDiagnostic error =
      emitError(model.getLoc())
      << "Kerf does not compile these ops: " << listKinds(model, refused)
      << "; 'kerf-model scan' lists the parts of the model that it does, for "
         "--from and --to";
  auto *explained = llvm::find_if(
      refused, [&](Operation *op) { return !survey.getReason(op).empty(); });
  if (explained != refused.end())
    error.attachNote((*explained)->getLoc())
        << "this " << model.rules->getKindName(*explained)
        << " is not compiled: " << survey.getReason(*explained);
  return error;
}

OwningOpRef<ModuleOp> kerf::select(const Model &model, const Survey &survey,
                                   const ModelPart &part, bool mustCompile) {
  FailureOr<SmallVector<Cut>> cuts = findCuts(model, part);
  if (failed(cuts))
    return nullptr;
  OwningOpRef<ModuleOp> module = ModuleOp::create(model.getLoc());
  if (mustCompile)
    (*module)->setAttr(kQuotesAttrName, UnitAttr::get(module->getContext()));
  for (Cut &cut : *cuts) {
    if (part.maxWeightBytes)
      cut.from.append(findWeights(survey, cut, *part.maxWeightBytes));
    CutPlan plan(survey, cut);
    if (!plan.getMissingInputs().empty()) {
      emitError(model.getLoc())
          << "the results need more than the tensors of --from: they also "
             "depend on "
          << quote(llvm::map_range(
                 plan.getMissingInputs(),
                 [&](Value input) { return model.getName(input); }))
          << "; 'kerf-model scan' lists the parts of the model that stand "
             "alone";
      return nullptr;
    }
    if (mustCompile && failed(checkCompilable(model, survey, cut, plan)))
      return nullptr;
    func::FuncOp function = plan.createFunction(
        model, *module, part.isCut() ? "main" : cut.graph.getName());
    if (mustCompile && model.rules->simplify)
      model.rules->simplify(function);
  }
  return module;
}
