//===- Reader.cpp - Reads an ONNX file ------------------------------------===//

#include "Import/Onnx/Onnx.h"
#include "Model/Formats.h"
#include "Model/Onnx/Onnx.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::onnx;

/// How deep calls and graphs may be nested. This also ends a recursion.
static constexpr unsigned kMaxDepth = 64;

/// Returns true if `node` may be written as the op of its name. Some ops of the
/// dialect are not ONNX's, and a file must not pass for them.
static bool isStandard(const proto::NodeProto &node) {
  StringRef name = node.op_type();
  return isDefaultDomain(node.domain()) && !name.empty() &&
         llvm::all_of(name, llvm::isAlnum) &&
         !llvm::is_contained(
             {"Custom", "Dim", "EntryPoint", "NoValue", "Return", "Yield"},
             name);
}

static bool converts(OperationName name) {
  return llvm::is_contained(
      {"Cast", "CastLike", "DequantizeLinear", "QuantizeLinear"},
      name.stripDialect());
}

namespace {
/// Reads one graph, or one call of a function, into a block.
class GraphReader {
public:
  GraphReader(Model &model, TensorReader &tensors, Functions &functions,
              const Frame &frame, Block &block)
      : model(model), tensors(tensors), functions(functions), frame(frame),
        builder(model.getContext()) {
    builder.setInsertionPointToEnd(&block);
  }

  LogicalResult read(const proto::GraphProto &graph) {
    for (const auto *list : {&graph.value_info(), &graph.output()})
      for (const proto::ValueInfoProto &info : *list)
        if (info.type().has_tensor_type())
          declared[info.name()] = &info.type().tensor_type();
    if (failed(readSources(graph)) || failed(readNodes(graph.node())))
      return failure();

    OperationState end(model.getLoc(), outer ? "onnx.Yield" : "func.return");
    for (const proto::ValueInfoProto &output : graph.output())
      if (!end.operands.emplace_back(lookUp(end.location, output.name())))
        return failure();
    builder.create(end);
    return success();
  }

private:
  /// A graph sees the tensors around it, and a function does not.
  GraphReader(const GraphReader &parent, const Frame &frame, Block &block)
      : GraphReader(parent.model, parent.tensors, parent.functions, frame,
                    block) {
    outer = &frame == &parent.frame ? &parent : nullptr;
    depth = parent.depth + 1;
  }

  LogicalResult define(StringRef name, Value value) {
    if (name.empty())
      return success();
    if (!values.try_emplace(name, value).second)
      return emitError(value.getLoc())
             << "the tensor '" << makePrintable(name) << "' is defined twice";
    // The op around an inner graph does not exist yet.
    if (!builder.getBlock()->getParentOp())
      return success();
    model.setName(value, frame.prefix + name.str());
    if (const proto::TypeProto::Tensor *type = declared.lookup(name))
      for (auto [axis, extent] : llvm::enumerate(type->shape().dim()))
        if (!extent.dim_param().empty())
          model.namedExtents[makePrintable(extent.dim_param())].emplace_back(
              value, axis);
    return success();
  }

  LogicalResult define(StringRef name, Location loc,
                       const FailureOr<Constant> &constant) {
    if (failed(constant))
      return failure();
    return define(
        name, createConstant(builder, loc, constant->type, constant->value));
  }

  /// Returns null after an error.
  Value lookUp(Location loc, StringRef name) const {
    for (const GraphReader *scope = this; scope; scope = scope->outer)
      if (Value value = scope->values.lookup(name))
        return value;
    emitError(loc) << "nothing defines the tensor '" << makePrintable(name)
                   << "'";
    return nullptr;
  }

  /// `element` stands in for an element type that is not stated.
  FailureOr<TensorType>
  readType(Location loc, const proto::TypeProto::Tensor *type, Type element) {
    if (type && type->elem_type())
      element = getElementType(loc.getContext(), type->elem_type());
    if (!type || !type->has_shape())
      return TensorType(UnrankedTensorType::get(element));
    auto shape = llvm::map_to_vector(type->shape().dim(), [](const auto &dim) {
      return dim.has_dim_value() ? dim.dim_value() : -1;
    });
    return getTensorType(loc, shape, element);
  }

  LogicalResult readSources(const proto::GraphProto &graph) {
    for (const proto::TensorProto &tensor : graph.initializer()) {
      Location loc = model.getLoc(tensor.name());
      if (failed(define(tensor.name(), loc, tensors.read(loc, tensor))))
        return failure();
    }
    for (const proto::SparseTensorProto &tensor : graph.sparse_initializer()) {
      Location loc = model.getLoc(tensor.values().name());
      if (failed(
              define(tensor.values().name(), loc, tensors.read(loc, tensor))))
        return failure();
    }
    for (const proto::ValueInfoProto &input : graph.input()) {
      // Older files list their initializers among the inputs.
      if (isa_and_present<OpResult>(values.lookup(input.name())))
        continue;
      Location loc = model.getLoc(input.name());
      const proto::TypeProto::Tensor &tensor = input.type().tensor_type();
      auto type = readType(loc, &tensor, getElementType(loc.getContext(), 0));
      if (failed(type))
        return failure();
      Value argument = builder.getBlock()->addArgument(*type, loc);
      declared[input.name()] = &tensor;
      if (failed(define(input.name(), argument)))
        return failure();
    }
    return success();
  }

  FailureOr<Attribute> readAttribute(OperationState &state, StringRef name,
                                     const proto::AttributeProto &attribute) {
    using Kind = proto::AttributeProto;
    switch (attribute.type()) {
    case Kind::INT:
      if (name == "to")
        return TypeAttr::get(getElementType(state.getContext(), attribute.i()));
      return builder.getIntegerAttr(builder.getIntegerType(64, true),
                                    attribute.i());
    case Kind::FLOAT:
      return builder.getF32FloatAttr(attribute.f());
    case Kind::STRING:
      return builder.getStringAttr(attribute.s());
    case Kind::INTS:
      return builder.getI64ArrayAttr(llvm::to_vector(attribute.ints()));
    case Kind::FLOATS:
      return builder.getDenseF32ArrayAttr(llvm::to_vector(attribute.floats()));
    case Kind::STRINGS:
      return builder.getStrArrayAttr(
          llvm::to_vector_of<StringRef>(attribute.strings()));
    case Kind::TENSOR:
      if (auto tensor = tensors.read(state.location, attribute.t());
          succeeded(tensor))
        return tensor->value.getValue();
      return failure();
    case Kind::GRAPH:
      // The attribute says which region the graph is.
      if (failed(GraphReader(*this, frame, state.addRegion()->emplaceBlock())
                     .read(attribute.g())))
        return failure();
      return builder.getIndexAttr(int64_t(state.regions.size()) - 1);
    case Kind::UNDEFINED:
      return emitError(state.location)
             << "the attribute '" << makePrintable(name) << "' has no type";
    default:
      return builder.getUnitAttr();
    }
  }

  /// Gives each form of a Constant node that of an initializer.
  FailureOr<Constant> readConstant(OperationState &state,
                                   const proto::AttributeProto &attribute) {
    if (attribute.has_t())
      return tensors.read(state.location, attribute.t());
    if (attribute.has_sparse_tensor())
      return tensors.read(state.location, attribute.sparse_tensor());
    FailureOr<Attribute> value = readAttribute(state, "value", attribute);
    if (failed(value))
      return failure();
    if (DenseElementsAttr numbers = getAsTensor(*value))
      return Constant{cast<RankedTensorType>(numbers.getType()),
                      {"value", numbers}};
    SmallVector<int64_t> shape(isa<ArrayAttr>(*value),
                               attribute.strings_size());
    return Constant{RankedTensorType::get(
                        shape, getElementType(state.getContext(),
                                              proto::TensorProto::STRING)),
                    {"value_strings", *value}};
  }

  /// Reads the body of `callee` in the place of `node`.
  LogicalResult readCall(Location loc, const proto::NodeProto &node,
                         ValueRange operands, const Frame &callee) {
    GraphReader body(*this, callee, *builder.getBlock());
    for (auto [i, name] : llvm::enumerate(callee.function->input()))
      body.values[name] =
          i < operands.size() ? operands[i] : createNoValue(builder, loc);
    if (failed(body.readNodes(callee.function->node())))
      return failure();

    DenseSet<Value> taken(llvm::from_range, operands);
    for (auto [name, inner] :
         llvm::zip(node.output(), callee.function->output())) {
      Value result = body.lookUp(loc, inner);
      if (!result)
        return failure();
      // The result takes the caller's name, and a tensor has only one.
      if (!taken.insert(result).second)
        result = builder
                     .create(loc, builder.getStringAttr("onnx.Identity"),
                             result, result.getType())
                     ->getResult(0);
      if (auto inferred = dyn_cast<UnrankedTensorType>(result.getType())) {
        auto type =
            readType(loc, declared.lookup(name), inferred.getElementType());
        if (failed(type))
          return failure();
        result.setType(*type);
      }
      if (failed(define(name, result)))
        return failure();
    }
    return success();
  }

  LogicalResult readNodes(const List<proto::NodeProto> &nodes) {
    if (depth > kMaxDepth)
      return emitError(model.getLoc())
             << "a function calls itself, or calls and graphs are nested more "
                "than "
             << kMaxDepth << " deep";
    SmallVector<int> order = sortNodes(nodes);
    if (int(order.size()) != nodes.size())
      return emitError(model.getLoc()) << "the graph has a cycle";
    return success(llvm::all_of(
        order, [&](int i) { return succeeded(readNode(nodes[i])); }));
  }

  LogicalResult readNode(const proto::NodeProto &node) {
    const std::string &label = !node.name().empty()    ? node.name()
                               : node.output().empty() ? node.op_type()
                                                       : node.output(0);
    auto loc = cast<NameLoc>(model.getLoc(frame.prefix + label));
    SmallVector<Value> operands;
    for (const std::string &name : node.input())
      if (!operands.emplace_back(name.empty() ? createNoValue(builder, loc)
                                              : lookUp(loc, name)))
        return failure();
    FailureOr<BoundAttributes> attributes = functions.bind(loc, node, frame);
    if (failed(attributes))
      return failure();
    FailureOr<Frame> callee = functions.enter(loc, node, *attributes, frame);
    if (failed(callee))
      return failure();
    return callee->function ? readCall(loc, node, operands, *callee)
                            : readOp(loc, node, operands, *attributes);
  }

  LogicalResult readOp(Location loc, const proto::NodeProto &node,
                       ValueRange operands, const BoundAttributes &attributes) {
    OperationState state(loc, isStandard(node) ? "onnx." + node.op_type()
                                               : "onnx.Custom");
    if (state.name.stripDialect() == "Constant") {
      if (attributes.size() != 1 || node.output_size() != 1)
        return emitError(loc)
               << "a Constant must have one value and one output";
      return define(node.output(0), loc,
                    readConstant(state, *attributes.front().second));
    }

    state.addOperands(operands);
    for (auto [name, attribute] : attributes) {
      FailureOr<Attribute> value = readAttribute(state, name, *attribute);
      if (failed(value))
        return failure();
      state.addAttribute(name, *value);
    }
    if (isStandard(node)) {
      upgradeNode(builder, state, frame.opset);
    } else {
      state.attributes.set("domain_name", builder.getStringAttr(node.domain()));
      state.attributes.set("function_name",
                           builder.getStringAttr(node.op_type()));
    }

    for (auto [i, name] : llvm::enumerate(node.output())) {
      Type element = inferElementType(state, i);
      auto type = readType(loc, declared.lookup(name), element);
      if (failed(type))
        return failure();
      // The importer reads from its result what a conversion converts to.
      if (converts(state.name) && !isa<OpaqueType>(element) &&
          type->getElementType() != element)
        return emitError(loc)
               << "it gives elements of type " << element
               << ", but the file declares " << type->getElementType();
      state.addTypes(*type);
    }
    Operation *op = builder.create(state);
    return success(llvm::all_of_zip(node.output(), op->getResults(),
                                    [&](StringRef name, Value result) {
                                      return succeeded(define(name, result));
                                    }));
  }

  Model &model;
  TensorReader &tensors;
  Functions &functions;
  const Frame &frame;
  const GraphReader *outer = nullptr;
  unsigned depth = 0;
  OpBuilder builder;
  llvm::StringMap<Value> values;
  llvm::StringMap<const proto::TypeProto::Tensor *> declared;
};
} // namespace

static std::string getKindName(Operation *op) {
  auto custom = op->getAttrOfType<StringAttr>("function_name");
  return makePrintable(custom ? custom.getValue()
                              : op->getName().stripDialect());
}

LogicalResult kerf::readOnnx(const FileData &file, Model &model) {
  static constexpr FormatRules kRules = {getKindName, inferShape,
                                         inferControlFlow, skipRequantization};
  model.rules = &kRules;
  proto::ModelProto message;
  RawData rawData;
  if (!parseModel(file->getBuffer(), message, rawData) || !message.has_graph())
    return emitError(model.getLoc())
           << "this is no ONNX model, or it is truncated or corrupt";
  std::optional<int64_t> opset = findOpset(message.opset_import());
  // The opsets come after the graph, so a file may have lost only them.
  if (!opset && llvm::any_of(message.graph().node(), isStandard))
    return emitError(model.getLoc())
           << "the model does not name its opset; it may be truncated";
  Frame frame;
  frame.opset = opset.value_or(0);
  if (frame.opset > kNewestOpset)
    emitWarning(model.getLoc())
        << "opset " << frame.opset << " is read as opset " << kNewestOpset
        << ", the newest that Kerf knows";

  func::FuncOp function = model.addGraph("");
  TensorReader tensors(file, rawData);
  Functions functions;
  if (failed(functions.read(model.getLoc(), message)) ||
      failed(GraphReader(model, tensors, functions, frame, function.front())
                 .read(message.graph())))
    return failure();
  updateSignature(function);
  return success();
}
