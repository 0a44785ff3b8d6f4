//===- Onnx.h - Reads and surveys ONNX models -------------------*- C++ -*-===//
//
// The reader parses the file, sorts each graph's nodes, inlines local
// functions, and restates each node in the form of the newest opset. That gives
// one generic `onnx` op for each node. Large weights stay in the mapped file.
//
// Many files declare no shapes. So each op that the importer refuses has a
// rule, which gives the shapes of its results from what is known of its
// operands.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_MODEL_ONNX_ONNX_H
#define KERF_LIB_MODEL_ONNX_ONNX_H

#include "Import/ForeignOp.h"
#include "Model/Model.h"
#include "Model/Survey.h"
#include "Model/Symbols.h"
#include <map>

#include <onnx/onnx_pb.h>

namespace mlir::kerf::onnx {

namespace proto = ::onnx;

template <typename Message>
using List = google::protobuf::RepeatedPtrField<Message>;

/// The `raw_data` of large tensors, which is left where it is in the file.
using RawData = DenseMap<const proto::TensorProto *, StringRef>;

/// Returns false if `bytes` are no such message.
bool parseModel(StringRef bytes, proto::ModelProto &model, RawData &rawData);

/// Returns the nodes with each after its producers, but for those on a cycle.
/// ONNX demands that order, yet tools that edit graphs often break it.
SmallVector<int> sortNodes(const List<proto::NodeProto> &nodes);

struct Constant {
  RankedTensorType type;
  NamedAttribute value;
};

class TensorReader {
public:
  TensorReader(FileData file, const RawData &rawData)
      : file(std::move(file)), rawData(rawData) {}

  FailureOr<Constant> read(Location loc, const proto::TensorProto &tensor);
  /// The importer cannot read the result: it keeps the two lists.
  FailureOr<Constant> read(Location loc,
                           const proto::SparseTensorProto &tensor);

private:
  FailureOr<NamedAttribute> readValue(Location loc, RankedTensorType type,
                                      const proto::TensorProto &tensor);
  FailureOr<NamedAttribute> readExternal(Location loc, RankedTensorType type,
                                         const proto::TensorProto &tensor);
  FailureOr<FileData> openExternal(Location loc, StringRef location);

  FileData file;
  const RawData &rawData;
  llvm::StringMap<FileData> externalFiles;
};

/// The attributes of a node, with each reference replaced by its value.
using BoundAttributes =
    SmallVector<std::pair<StringRef, const proto::AttributeProto *>>;

/// A place where nodes are read: the model's graph, or one call of a function.
struct Frame {
  const proto::FunctionProto *function = nullptr;
  int64_t opset = 0;
  /// Goes before the names of nodes and tensors.
  std::string prefix;
  llvm::StringMap<const proto::AttributeProto *> arguments;
};

/// Resolves the calls in a model, and limits what inlining them may cost.
class Functions {
public:
  LogicalResult read(Location loc, const proto::ModelProto &model);

  /// Returns the attributes that `node` has in `frame`.
  FailureOr<BoundAttributes> bind(Location loc, const proto::NodeProto &node,
                                  const Frame &frame);

  /// Returns the frame of the call that `node` is. It has no function if that
  /// is none.
  FailureOr<Frame> enter(NameLoc loc, const proto::NodeProto &node,
                         const BoundAttributes &attributes,
                         const Frame &caller);

private:
  LogicalResult charge(Location loc, size_t bytes);

  struct Definition {
    const proto::FunctionProto *function;
    std::vector<proto::AttributeProto> defaults;
  };
  /// By domain, name and overload.
  std::map<std::array<std::string, 3>, Definition> definitions;
  size_t inlinedBytes = 0;
};

/// The newest opset whose ops have been compared with the importer.
inline constexpr int64_t kNewestOpset = 25;

inline bool isDefaultDomain(StringRef domain) {
  return domain.empty() || domain == "ai.onnx";
}

/// Returns the version of the default domain.
std::optional<int64_t> findOpset(const List<proto::OperatorSetIdProto> &opsets);

/// Gives a `node` of `opset` the form that the importer knows, which is the
/// newest. BoundAttributes that have become inputs are created with `builder`.
void upgradeNode(OpBuilder &builder, OperationState &node, int64_t opset);

/// Returns the value of an omitted input.
Value createNoValue(OpBuilder &builder, Location loc);

Value createConstant(OpBuilder &builder, Location loc, Type type,
                     NamedAttribute value);

/// Returns the type with a number of `TensorProto.DataType`. It is opaque for
/// strings, and for a number that is not known.
Type getElementType(MLIRContext *context, int64_t number);

/// Returns the element type that the specification gives to a result of `node`.
Type inferElementType(const OperationState &node, unsigned result);

/// Returns true if `inferShape` knows the op of this full name.
bool hasRule(StringRef name);

/// Returns the shape of `result`, if its op is a common one of ONNX or of ONNX
/// Runtime, and enough is known of the `operands`.
Inferred inferShape(OpResult result, ArrayRef<Facts> operands,
                    Symbols &symbols);

/// Returns the shapes of the first results of an If, a Loop or a Scan.
SmallVector<Inferred> inferControlFlow(Operation *op, ArrayRef<Facts> operands,
                                       Symbols &symbols, SurveyBody surveyBody);

/// An op, one of its results, and what is known of its operands.
struct ShapeQuery {
  const Facts &operand(size_t i) const {
    static const Facts absent;
    return i < operands.size() ? operands[i] : absent;
  }

  /// Returns the shape of an operand that has at least `minRank` axes.
  const Shape *shape(size_t i, size_t minRank = 0) const {
    const Inferred &known = operand(i).shape;
    return known && known->size() >= minRank ? &*known : nullptr;
  }

  bool has(size_t i) const {
    return i < op->getNumOperands() &&
           !isa<NoneType>(op->getOperand(i).getType());
  }

  int64_t integer(StringRef name, int64_t fallback) const {
    return getInteger(op->getAttr(name)).value_or(fallback);
  }

  /// Returns entry `i` of a list.
  int64_t entry(StringRef name, size_t i, int64_t fallback) const {
    auto list = getIntegers(op->getAttr(name));
    return list && i < list->size() ? (*list)[i] : fallback;
  }

  StringRef text(StringRef name) const {
    auto value = op->getAttrOfType<StringAttr>(name);
    return value ? value.getValue() : "";
  }

  Operation *op;
  unsigned result;
  ArrayRef<Facts> operands;
  Symbols &symbols;
};

using Rule = std::function<Inferred(const ShapeQuery &)>;
/// Has the names of the ops, with spaces between them.
using NamedRule = std::pair<StringRef, Rule>;

/// Returns the rules for data movement that is beyond the importer's limits.
std::vector<NamedRule> getMovementRules();
/// Returns those for the ops that ONNX Runtime's optimizers write.
std::vector<NamedRule> getRuntimeRules();

/// Gives the first result the shape of operand `i`.
Rule likeOperand(size_t i);
Shape broadcast(const ShapeQuery &node, ArrayRef<Term> lhs, ArrayRef<Term> rhs);
/// The filter is an `operand`, unless the op is a pool.
Rule withWindows(std::optional<size_t> operand);
Inferred inferGlobalPool(const ShapeQuery &node);
/// The right-hand side is `operand`.
Rule likeMatMul(size_t operand);
Rule likeGemm(size_t operand);

/// Returns `axis` of `shape`, with `numAdded` more axes, counted from the
/// start.
inline std::optional<size_t> wrapAxis(std::optional<int64_t> axis,
                                      const Inferred &shape,
                                      size_t numAdded = 0) {
  auto rank = int64_t(shape ? shape->size() + numAdded : 0);
  if (!axis || *axis < -rank || *axis >= rank)
    return std::nullopt;
  return *axis < 0 ? *axis + rank : *axis;
}

inline Shape join(std::initializer_list<ArrayRef<Term>> parts) {
  Shape shape;
  for (ArrayRef<Term> part : parts)
    llvm::append_range(shape, part);
  return shape;
}

/// Returns a name such as "Conv", or "com.microsoft.FusedConv" for a custom op.
inline std::string getFullName(OperationName name, DictionaryAttr attributes) {
  auto domain = attributes.getAs<StringAttr>("domain_name");
  auto function = attributes.getAs<StringAttr>("function_name");
  if (name.stripDialect() != "Custom" || !domain || !function)
    return name.stripDialect().str();
  return (domain.getValue() + "." + function.getValue()).str();
}

/// Quantizers put a DequantizeLinear before each op that moves data, and a
/// QuantizeLinear after it. Where the two cancel, this lets the op move the
/// integers, as runtimes do. All ops of `function` must be imported ones.
void skipRequantization(func::FuncOp function);

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_MODEL_ONNX_ONNX_H
