//===- OpImporter.h - Imports one unverified op -----------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_OPIMPORTER_H
#define KERF_LIB_IMPORT_OPIMPORTER_H

#include "Import/Attributes.h"
#include "Import/Indices/IndexEvaluator.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"

namespace mlir::kerf {

/// Reads the operands and attributes of a foreign op, checking each, and builds
/// its replacement. A method that fails has said why.
class OpImporter final : private OpBuilder::Listener {
public:
  /// In `checkArity`, any number from one up.
  static constexpr unsigned kVariadic = ~0U;

  enum class Role : uint8_t {
    Slice,
    Glue,
    /// The replacement goes again if nothing but indices came of it.
    Data,
    /// The same for an op that may yet be imported as an index, so a failure is
    /// not reported.
    DataOrIndex,
  };

  OpImporter(Operation *op, Role role, IndexEvaluator &evaluator)
      : op(op, evaluator.getFrontEnds()), role(role), evaluator(evaluator),
        builder(op, this) {}

  /// Replaces the op as `import` says, or else leaves it as it is. Fails if it
  /// is a malformed slice.
  LogicalResult run(const FrontEnds::Import &import, Scaffolding &scaffolding);

  ForeignOp &getOp() { return op; }
  Location getLoc() const { return op->getLoc(); }
  OpBuilder &getBuilder() { return builder; }
  TermMapping &getTerms() { return terms; }
  IndexEvaluator &getEvaluator() { return evaluator; }
  const FrontEnds &getFrontEnds() const { return evaluator.getFrontEnds(); }

  /// Reports that the op breaks its own dialect's rules.
  InFlightDiagnostic malformed();
  /// Reports why Kerf cannot express the op.
  InFlightDiagnostic unsupported();

  /// Fails if `foreign`, the op or one that it absorbs, has an attribute that
  /// has not been heeded.
  LogicalResult checkHeeded(const ForeignOp &foreign);

  /// Demands `condition`, now if it is known and otherwise at run time.
  LogicalResult require(const Term &condition, Fault fault,
                        const Twine &violation);

  LogicalResult checkArity(unsigned operands, unsigned results,
                           unsigned regions = 0);

  /// Returns true if an optional operand is left out.
  bool isAbsent(unsigned operand) const;

  /// Returns an operand of a type that Kerf can slice, with all that is known
  /// of its shape.
  FailureOr<TypedValue<RankedTensorType>> readTensor(unsigned operand);

  /// The same for an op that moves or converts all elements, which would leave
  /// per-axis scales stale. A constant is given in upstream's form.
  FailureOr<TypedValue<RankedTensorType>> readData(unsigned operand);

  /// Checks for `numOperands` and one result, and reads the first as data.
  FailureOr<TypedValue<RankedTensorType>> readInput(unsigned numOperands);

  /// Returns the one element of an operand, which must be of `type`.
  FailureOr<Value> readScalar(unsigned operand, StringRef name, Type type);

  /// Returns true if the elements of `value` can be read one by one.
  bool canList(Value value) { return evaluator.evaluate(value); }

  /// Returns a tensor of integers. `shape` stands in for one that is unknown.
  FailureOr<const IndexTensor *>
  readIndexTensor(unsigned operand, StringRef name,
                  std::optional<ArrayRef<int64_t>> shape = std::nullopt);

  /// The same for any value that dominates the op.
  FailureOr<const IndexTensor *>
  readIndexTensor(Value value, StringRef name,
                  std::optional<ArrayRef<int64_t>> shape = std::nullopt);

  /// Returns a vector of integers, of `length` if that is given.
  FailureOr<std::vector<Term>>
  readIndices(unsigned operand, StringRef name,
              std::optional<int64_t> length = std::nullopt);

  FailureOr<std::vector<Term>> readIndices(Value value, StringRef name,
                                           std::optional<int64_t> length);

  /// Returns a matrix of integers with two columns, row by row.
  FailureOr<std::vector<Term>> readPairs(unsigned operand, StringRef name,
                                         int64_t numRows);

  /// Returns a scalar or a vector of integers.
  FailureOr<std::vector<Term>> readOneOrMore(unsigned operand, StringRef name);

  /// Returns the elements of a constant tensor of floats.
  FailureOr<SmallVector<float>> readConstantFloats(unsigned operand,
                                                   StringRef name);

  /// Returns a tensor with one boolean.
  FailureOr<Term> readCondition(unsigned operand, StringRef name);

  /// Returns the term of a scalar of `type`.
  Term getTerm(const Scalar &scalar, Type type);

  /// Notes that the replacement also stands in for `producer`, which can go if
  /// nothing else uses it.
  void absorb(Operation *producer) { absorbed.push_back(producer); }

  /// Returns a tensor with one element.
  FailureOr<Term> readIndex(unsigned operand, StringRef name);

  /// Returns the length of the first of `operands` that has a known one.
  std::optional<int64_t> findLength(ArrayRef<unsigned> operands);

  FailureOr<int64_t>
  readIntegerAttr(StringRef name,
                  std::optional<int64_t> fallback = std::nullopt);
  FailureOr<SmallVector<int64_t>>
  readIntegersAttr(StringRef name,
                   std::optional<int64_t> length = std::nullopt);

  /// The same, but an absent attribute gives `fallback`.
  FailureOr<SmallVector<int64_t>>
  readIntegersAttrOr(StringRef name, ArrayRef<int64_t> fallback);

  /// Returns the position in `choices` of a string, or of an enum's case. An
  /// absent attribute is the first.
  FailureOr<size_t> readChoiceAttr(StringRef name, ArrayRef<StringRef> choices);

  /// Returns `axes`, which must be distinct and in [-rank, rank), in [0, rank).
  FailureOr<std::vector<Term>> resolveAxes(ArrayRef<Term> axes, int64_t rank);
  FailureOr<SmallVector<int64_t>> resolveConstantAxes(ArrayRef<Term> axes,
                                                      int64_t rank);
  FailureOr<size_t> resolveConstantAxis(const Term &axis, int64_t rank);

  /// Returns the axis that an attribute names.
  FailureOr<size_t> readAxisAttr(StringRef name, int64_t fallback,
                                 int64_t rank);

  /// `value` must have the type of the slice that it replaces.
  FailureOr<Value> createUpdate(Value input,
                                const std::vector<Subscript> &subscripts,
                                Value value);

  OpResult getNextResult() const { return op->getResult(results.size()); }

  /// Each gives the next result its replacement.
  LogicalResult addResult(Value value);
  template <typename T>
  LogicalResult addResult(const FailureOr<T> &value) {
    return failed(value) ? failure() : addResult(*value);
  }
  LogicalResult addSlice(Value input, const std::vector<Subscript> &subscripts);
  LogicalResult addDescriptor(Value input, const Descriptor &descriptor);
  /// What has been required must keep `window` in bounds.
  LogicalResult addWindow(Value input, const Window &window);

private:
  void notifyOperationInserted(Operation *inserted,
                               OpBuilder::InsertPoint) override;

  LogicalResult requireDefined(Value value, const IndexTensor &tensor,
                               const Twine &name);
  std::vector<Term> listTerms(const IndexTensor &tensor, Value value);
  FailureOr<RankedTensorType> refineResultType(RankedTensorType type);
  FailureOr<SmallVector<SubscriptSpec>>
  spellSubscripts(Value input, const std::vector<Subscript> &subscripts,
                  SmallVectorImpl<Value> &values);
  LogicalResult addSliceOp(Operation *slice);
  LogicalResult checkResultRank(const Window &window);

  ForeignOp op;
  Role role;
  bool isMalformed = false;
  IndexEvaluator &evaluator;
  OpBuilder builder;
  TermMapping terms;
  SmallVector<Operation *> created;
  SmallVector<Operation *> absorbed;
  SmallVector<Value> evaluated;
  SmallVector<Value> results;
};

/// Ends the message about a scalar that is not defined.
inline constexpr StringLiteral kIsUndefined =
    " comes from a division by zero, or another operation without a result";

/// Returns the part of a message that gives the value of `term` after `prefix`.
/// That is `unknown` if the value is known only at run time.
std::string mention(const Term &term, StringRef prefix = " ",
                    StringRef unknown = "");

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_OPIMPORTER_H
