//===- Model.cpp - A model file as MLIR -----------------------------------===//

#include "Model/Model.h"
#include "Backend/Export/CNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr size_t kMaxSuggestions = 3;
/// Comparing takes quadratic time, so only the ends of long names are compared.
static constexpr size_t kMaxComparedLength = 128;

std::string kerf::makePrintable(StringRef text) {
  if (llvm::sys::unicode::columnWidthUTF8(text) >= 0)
    return text.str();
  std::string escaped;
  llvm::raw_string_ostream os(escaped);
  llvm::printEscapedString(text, os);
  return escaped;
}

func::FuncOp kerf::getGraph(Value tensor) {
  return tensor.getParentRegion()->getParentOfType<func::FuncOp>();
}

void kerf::updateSignature(func::FuncOp function) {
  Block &body = function.front();
  function.setType(FunctionType::get(function.getContext(),
                                     body.getArgumentTypes(),
                                     body.back().getOperandTypes()));
}

Type kerf::getOpaqueElement(MLIRContext *context, StringRef dialect,
                            StringRef name) {
  return OpaqueType::get(StringAttr::get(context, dialect), name);
}

Model::Model(MLIRContext *context, StringRef path)
    : module(ModuleOp::create(NameLoc::get(StringAttr::get(context, path)))) {
  context->loadDialect<func::FuncDialect>();
}

Location Model::getLoc(const Twine &name) const {
  return NameLoc::get(StringAttr::get(getContext(), makePrintable(name.str())));
}

func::FuncOp Model::addGraph(StringRef key) {
  bool isFirst = graphs.empty();
  std::string name = isFirst       ? "main"
                     : key.empty() ? "subgraph"
                                   : makePrintable(key);
  while (graphs.contains(name))
    name += "_" + std::to_string(graphs.size());
  OpBuilder builder = OpBuilder::atBlockEnd(module->getBody());
  auto function = func::FuncOp::create(builder, getLoc(), name,
                                       builder.getFunctionType({}, {}));
  function.addEntryBlock();
  if (!isFirst && key.empty())
    function.setPrivate();
  graphs[name] = function;
  graphs.try_emplace(key, function);
  return function;
}

void Model::setName(Value tensor, StringRef name) {
  std::string unique = makePrintable(name);
  while (unique.empty() || tensors.contains(unique))
    unique += "#" + std::to_string(names.size());
  names[tensor] = tensors.try_emplace(unique, 1, tensor).first->getKey();
}

void Model::addAlias(Value tensor, StringRef name) {
  if (!name.empty())
    tensors[makePrintable(name)].push_back(tensor);
}

void Model::labelSignature(func::FuncOp function, ValueRange inputs,
                           ValueRange results) const {
  Builder builder(getContext());
  auto getLabel = [&](Value tensor) {
    return builder.getDictionaryAttr(builder.getNamedAttr(
        kTensorNameAttrName, builder.getStringAttr(getName(tensor))));
  };
  function.setAllArgAttrs(llvm::map_to_vector(inputs, getLabel));
  function.setAllResultAttrs(llvm::map_to_vector(results, getLabel));
}

Value Model::findTensor(StringRef name, func::FuncOp graph) const {
  for (Value tensor : tensors.lookup(name))
    if (!graph || getGraph(tensor) == graph)
      return tensor;
  return nullptr;
}

SmallVector<StringRef> Model::findNearestNames(StringRef name) const {
  name = name.take_back(kMaxComparedLength);
  SmallVector<std::tuple<bool, unsigned, StringRef>> ranked;
  for (StringRef known : tensors.keys()) {
    unsigned distance =
        name.edit_distance_insensitive(known.take_back(kMaxComparedLength));
    // A node's name is often a part of the name of its result.
    ranked.emplace_back(distance > 2 && !known.contains_insensitive(name),
                        distance, known);
  }
  llvm::sort(ranked);
  return llvm::map_to_vector(
      ArrayRef(ranked).take_front(kMaxSuggestions),
      [](const auto &entry) { return std::get<StringRef>(entry); });
}
