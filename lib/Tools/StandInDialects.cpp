//===- StandInDialects.cpp - Parses the front ends' assembly --------------===//

#include "Tools/SourceFile.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/OpImplementation.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct StandIn {
  StringLiteral name;
  /// How its project prints the generic form.
  StringLiteral advice;
};
} // namespace

static constexpr StringLiteral kTensorFlowAdvice =
    "run 'tf-opt --tf-standard-pipeline --mlir-print-op-generic', or in Python "
    "tf.mlir.experimental.convert_function(f, "
    "pass_pipeline='tf-standard-pipeline')";
static constexpr StringLiteral kStableHLOAdvice =
    "run 'stablehlo-opt --mlir-print-op-generic', or in JAX "
    "lowered.compiler_ir().operation.get_asm(print_generic_op_form=True)";

static constexpr StandIn kStandIns[] = {
    {"chlo", kStableHLOAdvice},
    {"mhlo", kStableHLOAdvice},
    {"onnx", "run 'onnx-mlir-opt --mlir-print-op-generic'"},
    {"sdy", kStableHLOAdvice},
    {"stablehlo", kStableHLOAdvice},
    {"tf", kTensorFlowAdvice},
    {"tf_device", kTensorFlowAdvice},
    {"tf_executor", kTensorFlowAdvice},
    {"tfl", "run 'tf-opt --mlir-print-op-generic'"}};

static ParseResult refuse(OpAsmParser &parser, OperationState &state) {
  const StandIn *standIn = llvm::find_if(kStandIns, [&](const StandIn &entry) {
    return entry.name == state.name.getDialectNamespace();
  });
  return parser.emitError(parser.getNameLoc())
         << "is in a form that only its own project can parse; print the file "
            "in generic form: "
         << standIn->advice;
}

/// Parses `%a, %b {...} : T`, or `(%a, %b) <{...}> : (A, B) -> T`.
static ParseResult parseTFLiteOp(OpAsmParser &parser, OperationState &state) {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  if (succeeded(parser.parseOptionalLParen()))
    return failure(parser.parseOperandList(operands) || parser.parseRParen() ||
                   parser.parseGenericOperationAfterOpName(state, operands));
  if (parser.parseOperandList(operands))
    return failure();
  if (operands.empty())
    return refuse(parser, state);
  Type &type = state.types.emplace_back();
  return failure(parser.parseOptionalAttrDict(state.attributes) ||
                 parser.parseColonType(type) ||
                 parser.resolveOperands(operands, type, state.operands));
}

/// Parses `dense<...> : T`, or `{value_ints = ...} : T`.
static ParseResult parseOnnxConstant(OpAsmParser &parser,
                                     OperationState &state) {
  if (parser.parseOptionalAttrDict(state.attributes))
    return failure();
  Type &type = state.types.emplace_back();
  if (succeeded(parser.parseOptionalColon()))
    return parser.parseType(type);
  ElementsAttr value;
  if (parser.parseAttribute(value))
    return failure();
  state.addAttribute(isa<SparseElementsAttr>(value) ? "sparse_value" : "value",
                     value);
  type = value.getType();
  return success();
}

/// Parses `%a, %b : A, B`, or nothing.
static ParseResult parseOnnxReturn(OpAsmParser &parser, OperationState &state) {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Type> types;
  return failure(parser.parseOptionalAttrDict(state.attributes) ||
                 parser.parseOperandList(operands) ||
                 parser.parseOptionalColonTypeList(types) ||
                 parser.resolveOperands(operands, types, parser.getNameLoc(),
                                        state.operands));
}

namespace {
class StandInDialect final : public Dialect {
public:
  StandInDialect(StringRef name, MLIRContext *context, TypeID id)
      : Dialect(name, context, id) {
    allowUnknownOperations();
    allowUnknownTypes();
  }

  Attribute parseAttribute(DialectAsmParser &parser, Type type) const override {
    MLIRContext *context = getContext();
    return OpaqueAttr::get(StringAttr::get(context, getNamespace()),
                           parser.getFullSymbolSpec(),
                           type ? type : NoneType::get(context));
  }

  std::optional<ParseOpHook>
  getParseOperationHook(StringRef name) const override {
    if (name == "onnx.Constant")
      return ParseOpHook(parseOnnxConstant);
    if (name == "onnx.Return" || name == "onnx.Yield")
      return ParseOpHook(parseOnnxReturn);
    if (getNamespace() == "tfl" && name != "tfl.control_node")
      return ParseOpHook(parseTFLiteOp);
    return ParseOpHook(refuse);
  }
};
} // namespace

void kerf::registerStandInDialects(DialectRegistry &registry) {
  static SelfOwningTypeID ids[std::size(kStandIns)];
  for (size_t i : llvm::seq(std::size(kStandIns))) {
    StringRef name = kStandIns[i].name;
    TypeID id = ids[i];
    registry.insert(id, name, [=](MLIRContext *context) {
      return context->getOrLoadDialect(name, id, [=] {
        return std::make_unique<StandInDialect>(name, context, id);
      });
    });
  }
}
