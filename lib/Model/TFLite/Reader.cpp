//===- Reader.cpp - Reads a TFLite file -----------------------------------===//

#include "Import/ForeignOp.h"
#include "Model/Formats.h"
#include "Model/Survey.h"
#include "Model/TFLite/TFLite.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;

static std::string getOpName(schema::Builtin code) {
  StringRef name = schema::EnumNameBuiltin(code);
  return "tfl." + (name.empty() ? "builtin_" + std::to_string(uint32_t(code))
                                : name.lower());
}

namespace {
class SubgraphReader {
public:
  SubgraphReader(const File &file, const schema::Subgraph &graph, Model &model,
                 func::FuncOp function)
      : file(file), graph(graph), model(model), function(function),
        builder(OpBuilder::atBlockEnd(&function.front())),
        values(count(graph.tensors())) {}

  LogicalResult read(std::vector<Operation *> &ops) {
    for (int32_t index : list(graph.inputs())) {
      Location loc = getLoc(index);
      auto type = readType(loc, getTensor(index), /*isResizable=*/true);
      if (failed(type) ||
          failed(define(index, function.front().addArgument(*type, loc))))
        return failure();
    }
    for (const schema::Operator *op : list(graph.operators()))
      if (!ops.emplace_back(readOperator(*op)))
        return failure();
    OperationState end(model.getLoc(), "func.return");
    if (failed(addOperands(end, graph.outputs())))
      return failure();
    builder.create(end);
    updateSignature(function);
    return success();
  }

  void addAliases(const schema::Signature &signature) {
    for (const auto *aliases : {signature.inputs(), signature.outputs()})
      for (const schema::Alias *alias : list(aliases))
        if (Value value = values[alias->tensor()])
          model.addAlias(value, view(alias->name()));
  }

private:
  const schema::Tensor &getTensor(int32_t index) const {
    return *graph.tensors()->Get(index);
  }

  std::string getName(int32_t index) const {
    StringRef name = view(getTensor(index).name());
    return name.empty() ? "#" + std::to_string(index) : name.str();
  }

  Location getLoc(int32_t index) const { return model.getLoc(getName(index)); }

  LogicalResult define(int32_t index, Value value) {
    if (values[index])
      return emitError(getLoc(index)) << "the tensor is defined twice";
    values[index] = value;
    model.setName(value, getName(index));
    if (auto type = dyn_cast<RankedTensorType>(value.getType()))
      for (auto [axis, extent] :
           llvm::enumerate(list(getTensor(index).shape())))
        if (type.isDynamicDim(axis))
          model.defaultExtents[{value, axis}] = extent;
    return success();
  }

  Value create(Location loc, StringRef name, Type type,
               ArrayRef<NamedAttribute> attributes) {
    OperationState state(loc, name, {}, type, attributes);
    return builder.create(state)->getResult(0);
  }

  /// Reads a tensor that no operator computes, for an op of the name `user`.
  LogicalResult readSource(int32_t index, OperationName user) {
    const schema::Tensor &tensor = getTensor(index);
    Location loc = getLoc(index);
    auto type = readType(loc, tensor, /*isResizable=*/false);
    if (failed(type))
      return failure();
    if (tensor.is_variable() || tensor.external_buffer() != 0)
      return define(index, create(loc,
                                  tensor.is_variable() ? "tfl.variable"
                                                       : "tfl.external_const",
                                  *type, {}));
    StringRef bytes = file.getBytes(tensor);
    if (bytes.empty() && !llvm::is_contained(type->getShape(), 0)) {
      // A custom operator may take working memory, as those for Ethos-U do.
      if (user.getStringRef() == getOpName(schema::Builtin::CUSTOM))
        return define(index, create(loc, "tfl.scratch", *type, {}));
      return emitError(loc) << "the tensor is used, but has no value";
    }
    FailureOr<NamedAttribute> value =
        tensor.sparsity() || isa<OpaqueType>(type->getElementType())
            ? keepPacked(loc, bytes, file.getData())
            : readWeights(loc,
                          type->clone(getStoredElement(loc.getContext(),
                                                       tensor.type())),
                          bytes, file.getData());
    if (failed(value))
      return failure();
    bool isQuantized = isa<quant::QuantizedType>(type->getElementType());
    return define(index,
                  create(loc,
                         isQuantized ? "tfl.pseudo_qconst" : "tfl.pseudo_const",
                         *type, *value));
  }

  LogicalResult addOperands(OperationState &state,
                            const flatbuffers::Vector<int32_t> *indices) {
    for (int32_t index : list(indices)) {
      if (index >= 0 && !values[index] && failed(readSource(index, state.name)))
        return failure();
      state.addOperands(index >= 0
                            ? values[index]
                            : create(state.location, "tfl.no_value",
                                     builder.getNoneType(),
                                     {{"value", builder.getUnitAttr()}}));
    }
    return success();
  }

  /// Without a vector of i32 as its second input, a reshape follows its
  /// options.
  void moveShapeToOperand(OperationState &state) {
    auto shape = getIntegers(state.attributes.erase("new_shape"))
                     .value_or(SmallVector<int64_t>());
    auto given = state.operands.size() == 2
                     ? dyn_cast<RankedTensorType>(state.operands[1].getType())
                     : nullptr;
    if (state.operands.empty() ||
        (given && given.getRank() == 1 && given.getElementType().isInteger(32)))
      return;
    // Old converters write a scalar's shape as [0].
    if (shape == SmallVector<int64_t>{0})
      shape.clear();
    DenseElementsAttr value = builder.getI64TensorAttr(shape);
    state.operands.truncate(1);
    state.addOperands(create(state.location, "tfl.pseudo_const",
                             value.getType(), {{"value", value}}));
  }

  /// An operator has no name, so its first result lends it one.
  Operation *readOperator(const schema::Operator &op) {
    schema::Builtin code = file.getCode(op);
    std::string name = getOpName(code);
    OperationState state(count(op.outputs()) ? getLoc(op.outputs()->Get(0))
                                             : model.getLoc(name),
                         name);
    if (failed(addOperands(state, op.inputs())))
      return nullptr;
    addOptions(op, state);
    if (code == schema::Builtin::RESHAPE)
      moveShapeToOperand(state);
    if (code == schema::Builtin::CUSTOM)
      state.addAttribute(
          "custom_code",
          builder.getStringAttr(view(file.getCodeEntry(op).custom_name())));
    for (int32_t index : list(op.outputs())) {
      const schema::Tensor &tensor = getTensor(index);
      auto type = readType(getLoc(index), tensor, /*isResizable=*/true);
      if (failed(type))
        return nullptr;
      state.addTypes(type->getRank() != 0 || tensor.has_rank()
                         ? Type(*type)
                         : UnrankedTensorType::get(type->getElementType()));
    }
    Operation *created = builder.create(state);
    for (auto [index, result] :
         llvm::zip_equal(list(op.outputs()), created->getResults()))
      if (failed(define(index, result)))
        return nullptr;
    return created;
  }

  const File &file;
  const schema::Subgraph &graph;
  Model &model;
  func::FuncOp function;
  OpBuilder builder;
  std::vector<Value> values;
};
} // namespace

static std::string getKindName(Operation *op) {
  auto custom = op->getAttrOfType<StringAttr>("custom_code");
  return custom ? makePrintable(custom) : op->getName().stripDialect().upper();
}

FailureOr<OperatorOps> lite::readGraphs(const File &file, Model &model) {
  static constexpr FormatRules kRules = {getKindName};
  model.rules = &kRules;
  model.getContext()->loadDialect<quant::QuantDialect>();
  const schema::Model &root = file.getRoot();
  std::vector<StringRef> keys(count(root.subgraphs()));
  for (const schema::Signature *signature : list(root.signatures()))
    keys[signature->subgraph()] = view(signature->key());

  OperatorOps ops;
  std::vector<SubgraphReader> readers;
  for (auto [graph, key] : llvm::zip_equal(list(root.subgraphs()), keys))
    if (failed(readers.emplace_back(file, *graph, model, model.addGraph(key))
                   .read(ops.emplace_back())))
      return failure();
  // The tensors' own names come first.
  for (const schema::Signature *signature : list(root.signatures()))
    readers[signature->subgraph()].addAliases(*signature);
  return ops;
}

LogicalResult kerf::readTFLite(const FileData &data, Model &model) {
  FailureOr<File> file = File::verify(model.getLoc(), data);
  return failure(failed(file) || failed(readGraphs(*file, model)));
}
