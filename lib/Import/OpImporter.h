//===- OpImporter.h - Imports one unverified op -----------------*- C++ -*-===//
//
// An op's import function gets an OpImporter. The `read` methods return the
// op's operands and attributes, and check them. `require` states a condition on
// extents or indices, which is checked now if it is constant and else at run
// time. The `add` methods give the results.
//
// Errors are sticky, as with llvm::DataExtractor's cursor. The first one is
// reported, and the op then stays as it was. A reader of numbers does not
// return the error: it gives zeros, which any op could have held, so its caller
// needs no check. After a failed `require`, terms may describe an impossible
// slice, so a function that builds ops from terms first asks `hasFailed`.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_OPIMPORTER_H
#define KERF_LIB_IMPORT_OPIMPORTER_H

#include "Import/Arithmetic/Number.h"
#include "Import/Indices/IndexEvaluator.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"

namespace mlir::kerf {

class OpImporter final : private OpBuilder::Listener {
public:
  /// See `OpRecord::asSlice`, `asGlue` and `asData`.
  enum class Role : uint8_t {
    Slice,
    Glue,
    /// The replacement is erased again if it is only used to compute indices.
    Data,
    /// The same for an op that may still be evaluated as an index, so a failure
    /// is not reported.
    DataOrIndex,
  };

  /// On trial, a message does not begin with the name of the op.
  OpImporter(Operation *op, Role role, IndexEvaluator &evaluator, bool isTrial)
      : op(op), role(role), isTrial(isTrial), evaluator(evaluator),
        builder(op, this) {}

  /// Replaces the op as `import` says, or else leaves it as it is. Fails if it
  /// is a malformed slice.
  LogicalResult run(const OpImport &import, Scaffolding &scaffolding);

  ForeignOp &getOp() { return op; }
  Location getLoc() const { return op->getLoc(); }
  OpBuilder &getBuilder() { return builder; }
  TermMapping &getTerms() { return terms; }
  IndexEvaluator &getEvaluator() { return evaluator; }
  bool isStandalone() const { return evaluator.getOptions().isStandalone; }
  Shape getShape(Value tensor) { return terms.getShape(tensor); }

  /// Returns true once an error has been found.
  bool hasFailed() const { return hasError; }
  /// Reports that the op breaks its own dialect's rules.
  InFlightDiagnostic malformed();
  /// Reports why Kerf cannot express the op.
  InFlightDiagnostic unsupported();

  /// Refuses the op if `foreign` has an attribute that has not been read. That
  /// is the op itself, or one that it absorbs.
  void checkHeeded(const ForeignOp &foreign);

  /// Demands `condition`, now if it is known and otherwise at run time.
  void require(const Term &condition, Fault fault, const Twine &violation);

  /// Returns true if `condition` is proved to hold once the earlier checks do.
  bool isProved(const Term &condition);

  /// States what a shortcut relies on. Without a proof, the shortcut fails.
  /// Only a host, where Kerf has no general way, gets a run-time check instead.
  void assume(const Term &condition, Fault fault, const Twine &violation);

  /// Runs `shortcut`. If it fails, that is not reported, and all that it did is
  /// undone, so that the general way can follow.
  LogicalResult attempt(function_ref<LogicalResult()> shortcut);

  /// Converts between the integers of extents and those of formulas.
  Number getNumber(const Term &term);
  Term getTerm(const Number &number);

  /// Checks numbers that the record cannot state, as they depend on the op.
  LogicalResult checkArity(Arity operands, Arity results);

  /// Returns true if an optional operand is left out.
  bool isAbsent(unsigned operand) const;

  /// Returns an operand of a type that Kerf can slice, with all that is known
  /// of its shape.
  FailureOr<RankedTensor> readTensor(unsigned operand);

  /// The same for an op that moves or converts all elements, which would leave
  /// per-axis scales stale. A constant is given in upstream's form.
  FailureOr<RankedTensor> readData(unsigned operand);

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
  std::vector<Term> readIndices(unsigned operand, StringRef name,
                                std::optional<int64_t> length = std::nullopt);

  std::vector<Term> readIndices(Value value, StringRef name,
                                std::optional<int64_t> length);

  /// Returns a matrix of integers with two columns, row by row.
  std::vector<Term> readPairs(unsigned operand, StringRef name,
                              int64_t numRows);

  /// Returns a scalar or a vector of integers.
  std::vector<Term> readOneOrMore(unsigned operand, StringRef name);

  /// Returns a vector of `length` floats of type f32.
  SmallVector<Number> readFloats(unsigned operand, StringRef name,
                                 int64_t length);

  /// Returns the elements of a constant tensor of floats.
  SmallVector<float> readConstantFloats(unsigned operand, StringRef name);

  /// Returns a tensor with one boolean.
  Term readCondition(unsigned operand, StringRef name);

  /// Returns the term of a scalar of `type`.
  Term getTerm(const Scalar &scalar, Type type);

  /// Notes that the replacement also stands in for `producer`, which can go if
  /// nothing else uses it.
  void absorb(Operation *producer) { absorbed.push_back(producer); }

  /// Returns a tensor with one element.
  Term readIndex(unsigned operand, StringRef name);

  /// Returns the length of the first of `operands` that has a known one.
  std::optional<int64_t> findLength(ArrayRef<unsigned> operands);

  int64_t readIntegerAttr(StringRef name,
                          std::optional<int64_t> fallback = std::nullopt);
  SmallVector<int64_t>
  readIntegersAttr(StringRef name,
                   std::optional<int64_t> length = std::nullopt);

  /// Returns the integers `name`. They are an attribute if the op does not have
  /// `operand`.
  std::vector<Term> readIndicesOrAttr(unsigned operand, StringRef name,
                                      int64_t length);

  /// Returns a list of integers. An absent attribute gives `fallback`.
  SmallVector<int64_t> readIntegersAttrOr(StringRef name,
                                          ArrayRef<int64_t> fallback);

  /// Returns the position in `choices` of a string, or of an enum's case. An
  /// absent attribute is the first.
  size_t readChoiceAttr(StringRef name, ArrayRef<StringRef> choices);

  /// Returns `axes`, which must be distinct and in [-rank, rank), in [0, rank).
  std::vector<Term> resolveAxes(ArrayRef<Term> axes, int64_t rank);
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
  /// `window` must be in bounds whenever the earlier `require` calls hold.
  LogicalResult addWindow(Value input, const Window &window);

private:
  void notifyOperationInserted(Operation *inserted,
                               OpBuilder::InsertPoint) override;

  LogicalResult replace(const OpImport &import);
  bool isData() const {
    return role == Role::Data || role == Role::DataOrIndex;
  }
  InFlightDiagnostic report(InFlightDiagnostic message, StringRef verb);
  void requireDefined(Value value, const IndexTensor &tensor,
                      const Twine &name);
  std::vector<Term> listTerms(FailureOr<const IndexTensor *> tensor,
                              Value value, int64_t numZeros);
  FailureOr<RankedTensorType> refineResultType(RankedTensorType type);
  FailureOr<SmallVector<SubscriptSpec>>
  spellSubscripts(Value input, const std::vector<Subscript> &subscripts,
                  SmallVectorImpl<Value> &values);
  LogicalResult addSliceOp(Operation *slice);
  LogicalResult checkResultRank(const Window &window);

  ForeignOp op;
  Role role;
  bool isTrial;
  bool hasError = false;
  bool isMalformed = false;
  bool isAttempting = false;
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
