//===- ImportFuzzer.cpp - Fuzzes the ops of front ends --------------------===//
//
// An input chooses a function of Inputs/foreign.mlir, and edits its attributes,
// operands and types. Nothing verifies a foreign op, so the importer has to
// cope with all that results.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct Samples : QuietContext {
  Samples() {
    module = parseSourceFile<ModuleOp>(KERF_FOREIGN_SAMPLES, &context);
    require(bool(module), "the samples parse");
    llvm::append_range(functions, module->getOps<func::FuncOp>());
    llvm::append_range(attributes,
                       (*module)->getAttrOfType<ArrayAttr>("fuzz.attributes"));
    llvm::append_range(types, (*module)
                                  ->getAttrOfType<ArrayAttr>("fuzz.types")
                                  .getAsValueRange<TypeAttr>());
    kerf::registerAllPasses();
    require(succeeded(parsePassPipeline("kerf-import", passes)),
            "there is an importer");
    passes.enableVerifier(false);
  }

  OwningOpRef<ModuleOp> module;
  SmallVector<func::FuncOp> functions;
  SmallVector<Attribute> attributes;
  SmallVector<Type> types;
  PassManager passes{&context};
};

class Editor : public Choices {
public:
  Editor(const Samples &samples, ArrayRef<uint8_t> input)
      : Choices(input), samples(samples) {}

  void edit(func::FuncOp function);

private:
  SmallVector<int64_t> editList(SmallVector<int64_t> list);
  Attribute editAttribute(Attribute attribute);
  Type editType(Type type);

  const Samples &samples;
};
} // namespace

SmallVector<int64_t> Editor::editList(SmallVector<int64_t> list) {
  size_t position = draw(list.size() + 2);
  if (position < list.size())
    list[position] = drawInteger();
  else if (position == list.size() || list.empty())
    list.push_back(drawInteger());
  else
    list.pop_back();
  return list;
}

Attribute Editor::editAttribute(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute);
      integer && !integer.getType().isInteger(0))
    return IntegerAttr::get(
        integer.getType(),
        APInt(64, drawInteger()).sextOrTrunc(integer.getValue().getBitWidth()));
  if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute))
    return DenseI64ArrayAttr::get(
        array.getContext(), editList(llvm::to_vector(array.asArrayRef())));
  if (auto dense = dyn_cast<DenseIntElementsAttr>(attribute);
      dense && !dense.empty() && dense.size() < 64) {
    auto values = llvm::to_vector(dense.getValues<APInt>());
    APInt &value = values[draw(values.size())];
    value = APInt(64, drawInteger()).sextOrTrunc(value.getBitWidth());
    return DenseElementsAttr::get(dense.getType(), values);
  }
  // The importer parses the text of another dialect's attribute itself.
  if (auto opaque = dyn_cast<OpaqueAttr>(attribute)) {
    std::string text = opaque.getAttrData().str();
    size_t first = draw(text.size() + 1);
    size_t length = draw(24);
    std::string inserted(draw(8), 0);
    for (char &c : inserted)
      c = char(draw(256));
    text.replace(first, length, inserted);
    return OpaqueAttr::get(opaque.getDialectNamespace(), text,
                           opaque.getType());
  }
  return pick(samples.attributes);
}

Type Editor::editType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || draw(2)) {
    Type other = pick(samples.types);
    return tensor && other.isIntOrIndexOrFloat() ? tensor.clone(other) : other;
  }
  SmallVector<int64_t> shape = editList(llvm::to_vector(tensor.getShape()));
  for (int64_t &extent : shape)
    extent = extent < 0 ? ShapedType::kDynamic : extent;
  return tensor.clone(shape);
}

void Editor::edit(func::FuncOp function) {
  Block &body = function.front();
  Operation *op = pick(llvm::to_vector(llvm::make_pointer_range(body)));
  SmallVector<Value> values(body.getArguments());
  for (Operation &earlier : llvm::make_range(body.begin(), op->getIterator()))
    llvm::append_range(values, earlier.getResults());

  enum {
    EditAttr,
    ReplaceAttr,
    DropAttr,
    SetOperand,
    DropOperand,
    AddOperand,
    SetType
  };
  size_t kind = draw(SetType + 1);
  if (kind <= DropAttr && !op->getAttrs().empty()) {
    NamedAttribute named = pick(op->getAttrs());
    if (kind == DropAttr)
      op->removeAttr(named.getName());
    else
      op->setAttr(named.getName(), kind == EditAttr
                                       ? editAttribute(named.getValue())
                                       : pick(samples.attributes));
  } else if (kind <= DropOperand && op->getNumOperands() > 0) {
    size_t i = draw(op->getNumOperands());
    if (kind == DropOperand)
      op->eraseOperand(i);
    else
      op->setOperand(i, pick(values));
  } else if (kind == AddOperand) {
    op->insertOperands(op->getNumOperands(), pick(values));
  } else {
    Value value = pick(values);
    value.setType(editType(value.getType()));
  }
  function.setType(FunctionType::get(function.getContext(),
                                     body.getArgumentTypes(),
                                     body.getTerminator()->getOperandTypes()));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  auto &samples = getRecycled<Samples>();
  Editor editor(samples, {data, size});
  func::FuncOp function = editor.pick(samples.functions).clone();
  OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
  module->push_back(function);
  while (!editor.isDone())
    editor.edit(function);
  if (std::getenv("KERF_FUZZ_PRINT"))
    module->dump();

  bool isImported = succeeded(samples.passes.run(*module));
  require(isImported == (samples.numErrors == 0), "a failure has a message");
  require(!isImported || succeeded(verify(*module)), "the result is valid IR");
  return 0;
}
