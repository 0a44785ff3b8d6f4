//===- ShapeRules.h - What the rules for shapes share -----------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_ONNX_SHAPERULES_H
#define KERF_LIB_MODEL_ONNX_SHAPERULES_H

#include "Import/Attributes.h"
#include "Model/Onnx/Shapes.h"

namespace mlir::kerf::onnx {

/// An op, one of its results, and what is known of its operands.
struct Node {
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

using Rule = std::function<Inferred(const Node &)>;
/// Has the names of the ops, with spaces between them.
using NamedRule = std::pair<StringRef, Rule>;

/// Returns the rules for data movement that is beyond the importer's limits.
std::vector<NamedRule> getMovementRules();
/// Returns those for the ops that ONNX Runtime's optimizers write.
std::vector<NamedRule> getRuntimeRules();

/// Gives the first result the shape of operand `i`.
Rule likeOperand(size_t i);
Shape broadcast(const Node &node, ArrayRef<Term> lhs, ArrayRef<Term> rhs);
/// The filter is an `operand`, unless the op is a pool.
Inferred inferWindows(const Node &node, std::optional<size_t> operand);
Inferred inferGlobalPool(const Node &node);
/// The right-hand side is `operand`.
Inferred inferMatMul(const Node &node, size_t operand);
Inferred inferGemm(const Node &node, size_t operand);

inline std::optional<size_t> wrapAxis(std::optional<int64_t> axis,
                                      size_t rank) {
  if (!axis || *axis < -int64_t(rank) || *axis >= int64_t(rank))
    return std::nullopt;
  return *axis < 0 ? *axis + rank : *axis;
}

inline Shape join(std::initializer_list<ArrayRef<Term>> parts) {
  Shape shape;
  for (ArrayRef<Term> part : parts)
    llvm::append_range(shape, part);
  return shape;
}

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_MODEL_ONNX_SHAPERULES_H
