//===- FrontEnds.h - The ops that can be imported ---------------*- C++ -*-===//
//
// Ops are known by name alone, so it makes no difference whether a host has
// registered their dialect.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_FRONTENDS_H
#define KERF_LIB_IMPORT_FRONTENDS_H

#include "Import/Indices/IndexTensor.h"
#include "llvm/ADT/StringSet.h"

#include <variant>

namespace mlir::kerf {

class OpImporter;

/// What an op does to a chain of indices that advance evenly.
enum class IndexStep : uint8_t {
  Other,
  Add,
  /// A reshape that keeps every extent, even a dynamic one.
  AddAxes,
  Broadcast,
  Compare,
  Concatenate,
  Convert,
  /// A broadcast as in NumPy, to the shape in its second operand.
  Expand,
  Iota,
  Multiply,
  /// A range that is empty if its limit lies behind its start.
  Range,
  /// A range for which that is an error.
  StrictRange,
  Reshape,
  Reverse,
  Select,
  Subtract,
};

/// An attribute that makes no difference to its op, whatever its value is, or
/// as long as it has `value`.
struct InertAttribute {
  bool matches(NamedAttribute attribute) const;

  StringRef name;
  std::variant<std::monostate, int64_t, StringRef> value = {};
};

struct FrontEnds {
  /// Gives each result of the op a replacement, or fails.
  using Import = std::function<LogicalResult(OpImporter &)>;
  /// Returns the value of a constant, if it has one.
  using ReadConstant = std::function<Attribute(Operation *)>;

  /// No front end will lower what stays.
  bool isStandalone = false;

  llvm::StringSet<> dialects;
  /// A malformed slice is an error.
  llvm::StringMap<Import> slices;
  /// Malformed glue is left for its own verifier.
  llvm::StringMap<Import> glue;
  /// These become linalg ops, which a front end's own lowering would not
  /// expect, so they are imported only if `isStandalone`. That overrides
  /// `glue`.
  llvm::StringMap<Import> dataOps;
  /// These are followed, element by element, where they compute an index.
  llvm::StringMap<Evaluation> arithmetic;
  /// These are followed where a gather's indices are too many to list.
  llvm::StringMap<IndexStep> indexSteps;
  /// These are imported only for users outside the front ends.
  llvm::StringMap<ReadConstant> constants;

  /// By the name of an op or of a dialect. An op is refused if it has any other
  /// attribute that its import does not read.
  llvm::StringMap<SmallVector<InertAttribute>> inertAttributes;

  /// These only tell their own front end's runtime something.
  llvm::StringSet<> markers;
  /// The beginnings of the names of ops that have an effect, although neither
  /// their types nor their attributes show one.
  SmallVector<StringRef> effectful;

  /// Returns true if `op` is unregistered, or of one of the `dialects`.
  bool isForeign(Operation *op) const {
    return !op->isRegistered() ||
           dialects.contains(op->getName().getDialectNamespace());
  }

  void addDataOps(ArrayRef<std::pair<StringRef, Import>> table) {
    dataOps.insert(table.begin(), table.end());
  }

  void addIndexSteps(ArrayRef<std::pair<StringRef, IndexStep>> table) {
    indexSteps.insert(table.begin(), table.end());
  }

  void addInert(StringRef scope, ArrayRef<InertAttribute> attributes) {
    llvm::append_range(inertAttributes[scope], attributes);
  }

  void addConstant(StringRef name, StringLiteral attribute = "value") {
    constants[name] = [=](Operation *op) { return op->getAttr(attribute); };
    addInert(name, {{attribute}});
  }
};

/// Returns the import that calls `import` with further arguments.
template <typename Function, typename... Args>
FrontEnds::Import importWith(Function import, Args... arguments) {
  return [=](OpImporter &importer) { return import(importer, arguments...); };
}

void addOnnx(FrontEnds &frontEnds);
void addStableHLO(FrontEnds &frontEnds);
void addTensorFlow(FrontEnds &frontEnds);
void addTFLite(FrontEnds &frontEnds);
void addTosa(FrontEnds &frontEnds);

/// With `keepViews`, a `tensor.extract_slice` stays where it would bufferize to
/// a view that is used in place.
void addTensor(FrontEnds &frontEnds, bool keepViews);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_FRONTENDS_H
