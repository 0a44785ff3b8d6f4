//===- OpRecord.h - All that Kerf knows of an op ----------------*- C++ -*-===//
//
// Each op of a front end has one record. It says what the op is for, how many
// operands it takes, which function imports it, and how to follow it where it
// computes an index. A front end fills its records in beside those functions.
// The importer, the index analyses and the scan of a model only read them, and
// so name no op.
//
// Records are found by name, so it makes no difference whether a host has
// registered the op's dialect.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_OPRECORD_H
#define KERF_LIB_IMPORT_OPRECORD_H

#include "Import/Arithmetic/Formulas.h"
#include "Import/Indices/IndexTensor.h"
#include "llvm/ADT/StringMap.h"

#include <list>
#include <variant>

namespace mlir::kerf {

class OpImporter;
using RankedTensor = TypedValue<RankedTensorType>;

/// What an op is for, whether or not Kerf can import it.
enum class Purpose : uint8_t {
  Other,
  /// It gives the elements of its input in the same order, in any shape.
  View,
  /// Each element of its results is one of its input's.
  Selection,
  /// Each element of its result is one of its operands'.
  Join,
  /// It moves elements and adds others, as a pad or an update does.
  Movement,
  /// It sums products, and merely moves elements if it has one operand.
  Contraction,
  /// It reads only the shape of its input.
  Extents,
  // Some runtimes run a sequence such as Dequantize, Transpose, Clamp, Quantize
  // as one op on integers. The Clamp is optional, and a Product, such as a
  // matmul, is already run so if it follows a Dequantize.
  Dequantize,
  Clamp,
  Quantize,
  Product,
};

/// What an op does to indices that advance evenly. See Progression.h.
enum class IndexStep : uint8_t {
  Other,
  /// A reshape that keeps every extent, even a dynamic one.
  AddAxes,
  /// A sum, a difference, a product or a conversion.
  Arithmetic,
  /// A broadcast that names the result's axis for each of its input's.
  Broadcast,
  Compare,
  Concatenate,
  /// A broadcast as in NumPy, to the shape in its second operand.
  Expand,
  Iota,
  /// A range that is empty if its limit lies behind its start.
  Range,
  /// A range for which that is an error.
  StrictRange,
  Reshape,
  Reverse,
  Select,
};

/// What a gather or a scatter does with an index that is out of range.
enum class Overrun : uint8_t {
  /// The index is moved so that its slice fits.
  Clamps,
  /// Its update is left out, or it selects zeros.
  Drops,
  Faults,
  /// A negative one counts from the end, and any other is a fault.
  Wraps,
};

/// An attribute that makes no difference to its op, whatever its value is, or
/// as long as it has `value`.
struct InertAttribute {
  bool matches(NamedAttribute attribute) const;

  StringRef name;
  std::variant<std::monostate, int64_t, StringRef> value = {};
};

/// How many operands or results an op may have.
struct Arity {
  constexpr Arity(unsigned count) : least(count), most(count) {}
  constexpr Arity(unsigned least, unsigned most) : least(least), most(most) {}

  unsigned least;
  unsigned most;
};

inline constexpr Arity kOneOrMore(1, UINT_MAX);
inline constexpr Arity kAnyNumber(0, UINT_MAX);

/// A function that gives each result of an op its replacement, or fails.
struct OpImport {
  OpImport() = default;

  /// `import` takes an OpImporter and then `arguments`. If it has a
  /// RankedTensor between the two, it is given the op's first operand there.
  template <typename Function, typename... Args>
  explicit OpImport(Function import, Args... arguments) {
    if constexpr (std::is_invocable_v<Function, OpImporter &, Args...>)
      plain = [=](OpImporter &importer) {
        return import(importer, arguments...);
      };
    else
      withInput = [=](OpImporter &importer, RankedTensor input) {
        return import(importer, input, arguments...);
      };
  }

  explicit operator bool() const { return plain || withInput; }

  std::function<LogicalResult(OpImporter &)> plain;
  std::function<LogicalResult(OpImporter &, RankedTensor)> withInput;
};

struct OpRecord {
  /// Returns the operator that an op applies, if Kerf has it.
  using GetOperator = std::function<std::optional<Operator>(ForeignOp &)>;
  /// Returns what an op computes for each element, or null.
  using GetFormula = std::function<Formula(ForeignOp &)>;
  /// Returns the function that an op is certain to call, and its arguments.
  using FindCall = std::pair<FlatSymbolRefAttr, ValueRange> (*)(ForeignOp &);

  /// Has the op imported as glue, which is a reshape, a join or a shape between
  /// slices. That happens inside a host too, but a malformed op is left for its
  /// own verifier.
  template <typename... Args>
  OpRecord &asGlue(Arity numOperands, Args... function) {
    operands = numOperands;
    import = OpImport(function...);
    return *this;
  }
  /// A slice is always imported, and a malformed one is an error.
  template <typename... Args>
  OpRecord &asSlice(Arity numOperands, Args... function) {
    return asGlue(numOperands, function...).set(isSlice, true);
  }
  /// A data op becomes linalg ops, which a host's own lowering would not
  /// expect. So it is imported only if Kerf compiles the whole program.
  template <typename... Args>
  OpRecord &asData(Arity numOperands, Args... function) {
    return set(operands, numOperands).set(dataImport, OpImport(function...));
  }
  /// A constant is imported only for users outside the front ends.
  OpRecord &asConstant(std::function<Attribute(Operation *)> read) {
    return set(readValue, std::move(read));
  }
  OpRecord &asConstant(StringRef attribute);
  /// A call is inlined.
  OpRecord &asCall(FindCall find) { return set(findCall, find); }
  /// A marker only tells its own runtime something.
  OpRecord &asMarker() { return set(isMarker, true); }

  /// Without these, an op must have one result and no region.
  OpRecord &withResults(Arity count) { return set(results, count); }
  OpRecord &withRegion() { return set(regions, 1U); }
  /// An op is refused if it has any other attribute that is not read.
  OpRecord &withInert(ArrayRef<InertAttribute> list) {
    return set(inert, list.vec());
  }
  OpRecord &withOverrun(Overrun rule) { return set(overrun, rule); }
  /// Lets the op be followed element by element, where it computes an index.
  OpRecord &withEvaluation(Evaluation function) {
    return set(evaluation, std::move(function));
  }
  /// Lets it be followed where indices are too many to list. `axes` is the
  /// attribute that a broadcast, an iota or a reversal has its axes in.
  OpRecord &withStep(IndexStep kind, StringRef axes = "") {
    return set(step, kind).set(stepAxes, axes);
  }
  OpRecord &withOperator(GetOperator get) {
    return set(getOperator, std::move(get));
  }
  /// The same for an op that always applies `kind`. Implies its step.
  OpRecord &withOperator(Operator kind);
  /// Lets the op be applied to scalars, as in the body of a scatter.
  OpRecord &withFormula(GetFormula get) {
    return set(getFormula, std::move(get));
  }

  Purpose purpose = Purpose::Other;
  Arity operands = kAnyNumber;
  Arity results = 1;
  unsigned regions = 0;
  OpImport import;
  OpImport dataImport;
  bool isSlice = false;
  bool isMarker = false;
  std::function<Attribute(Operation *)> readValue;
  FindCall findCall = nullptr;
  std::vector<InertAttribute> inert;
  Overrun overrun = Overrun::Faults;
  Evaluation evaluation;
  IndexStep step = IndexStep::Other;
  StringRef stepAxes;
  GetOperator getOperator;
  GetFormula getFormula;

private:
  template <typename Field, typename T>
  OpRecord &set(Field &field, T value) {
    field = std::move(value);
    return *this;
  }
};

/// What holds for all ops of a front end's dialect, even those with no record.
struct DialectRecord {
  std::vector<InertAttribute> inert;
  /// The beginnings of the names of ops that have an effect, although their
  /// types show none.
  std::vector<StringRef> effectful;
  /// An attribute by which any other op can say that it has one.
  StringRef effectFlag;
  /// Its shapes have a type of their own, which upstream verifies.
  bool hasShapeType = false;
  /// Returns the case that an attribute of one of its enums holds.
  std::string (*getEnumCase)(Attribute) = nullptr;
  /// Runs first if Kerf compiles the whole program.
  void (*prepare)(Operation *root) = nullptr;
};

/// The records of all front ends.
class OpTable {
public:
  static const OpTable &get();

  /// Adds one record for the ops of all `names`, which have none yet.
  OpRecord &add(std::initializer_list<StringRef> names,
                Purpose purpose = Purpose::Other);
  OpRecord &add(StringRef name, Purpose purpose = Purpose::Other) {
    return add({name}, purpose);
  }

  llvm::StringMap<DialectRecord> dialects;

private:
  friend const OpRecord &getRecord(Operation *op);

  std::list<OpRecord> records;
  llvm::StringMap<const OpRecord *> byName;
};

/// Returns the record of `op`. That of an unknown or a null op is empty.
const OpRecord &getRecord(Operation *op);

/// Returns the record of the dialect of `op`, if that is a front end's.
const DialectRecord *getDialectRecord(Operation *op);

/// Returns true if `op` is unregistered, or a front end's.
inline bool isForeign(Operation *op) {
  return !op->isRegistered() || getDialectRecord(op);
}

/// Each is defined in its front end's folder, and called by `OpTable::get`.
void addOnnx(OpTable &ops);
void addStableHLO(OpTable &ops);
void addTensor(OpTable &ops);
void addTensorFlow(OpTable &ops);
void addTFLite(OpTable &ops);
void addTosa(OpTable &ops);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_OPRECORD_H
