//===- Survey.h - Learns a model's shapes -----------------------*- C++ -*-===//
//
// The shapes that a file declares are often missing, and may be stale: runtimes
// work them out again. So each op is imported on trial, with stand-ins for its
// operands, and the importer's meaning of an op is not written a second time.
// The ops that it refuses need a rule. Only where neither tells a shape does
// the declared one count.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_MODEL_SURVEY_H
#define KERF_LIB_MODEL_SURVEY_H

#include "Model/Model.h"
#include "kerf/Index/Window.h"

namespace mlir::kerf {

/// What the facts about a tensor rest on, from the firmest to the weakest.
enum class Basis : uint8_t {
  /// Constants, and the static shapes of the inputs.
  Constants,
  /// Dynamic extents too. The facts hold in each call that the model accepts.
  Extents,
  /// A shape that the file declares. No runtime checks that, so it may be
  /// stale.
  Declaration,
};

/// A shape, unless even its rank is unknown.
using Inferred = std::optional<Shape>;

/// Stands for an extent that a rule cannot tell, though the file may.
inline constexpr int64_t kOpenExtent = ShapedType::kDynamic;
inline bool isOpen(const Term &extent) { return extent.is(kOpenExtent); }

/// What is known of a tensor without running its model.
struct Facts {
  Inferred shape;
  /// The elements of a short list of integers, such as a shape.
  std::optional<std::vector<Term>> elements;
  /// The elements of a short constant of f32, such as the scales of a resize.
  SmallVector<float, 0> reals;
  /// It is computed from constants and shapes alone, and so is no data.
  bool isAuxiliary = false;
  Basis basis = Basis::Constants;
};

/// Surveys an inner graph whose arguments have some shapes, and returns what is
/// known of its results.
using SurveyBody =
    function_ref<SmallVector<Facts>(Block &, ArrayRef<Inferred>)>;

class Symbols;

/// What only the format of a model knows. Its reader gives these to the model.
struct FormatRules {
  /// Returns what the format calls an op, such as "Conv" or "CONV_2D".
  std::string (*getKindName)(Operation *op);
  /// Returns the shape of a result without importing its op.
  Inferred (*inferShape)(OpResult result, ArrayRef<Facts> operands,
                         Symbols &symbols) = nullptr;
  /// Returns the shapes of the first results of an op that has inner graphs.
  SmallVector<Inferred> (*inferControlFlow)(Operation *op,
                                            ArrayRef<Facts> operands,
                                            Symbols &symbols,
                                            SurveyBody surveyBody) = nullptr;
  /// Rewrites a part of the model as the format's runtimes would.
  void (*simplify)(func::FuncOp function) = nullptr;
};

class Survey {
public:
  /// Also gives each tensor of `model` all that is known of its type.
  explicit Survey(Model &model);

  const Facts &getFacts(Value tensor) const { return facts.at(tensor); }

  bool isImported(Operation *op) const { return !refusals.contains(op); }
  /// Says why `op` is not imported, unless the importer does not know its kind.
  /// The reason is a clause such as "its axis is not a constant".
  StringRef getReason(Operation *op) const { return refusals.at(op); }

  /// Returns the size of `tensor`, if each unknown extent has a typical value.
  uint64_t getBytes(Value tensor) const { return bytes.lookup(tensor); }

private:
  class Surveyor;

  DenseMap<Value, Facts> facts;
  DenseMap<Value, uint64_t> bytes;
  DenseMap<Operation *, std::string> refusals;
};

/// Returns the operands of `op`, and what its regions use of the graph around
/// it.
SmallVector<Value> getUsedTensors(Operation *op);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_SURVEY_H
