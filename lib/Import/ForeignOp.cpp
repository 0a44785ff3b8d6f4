//===- ForeignOp.cpp - An op whose attributes must all be heeded ----------===//

#include "Import/ForeignOp.h"
#include "Import/Attributes.h"
#include "Import/FrontEnds.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

std::optional<int64_t> ForeignOp::readInteger(StringRef name) {
  return note(name, getInteger(op->getAttr(name)));
}

std::optional<SmallVector<int64_t>> ForeignOp::readIntegers(StringRef name) {
  return note(name, getIntegers(op->getAttr(name)));
}

std::string ForeignOp::readText(StringRef name) {
  std::string text;
  if (Attribute attribute = read(name))
    llvm::raw_string_ostream(text) << attribute;
  return text;
}

/// A note for other tools has a dialect's prefix in MLIR, as `mhlo.sharding`
/// does, and begins with an underscore in TensorFlow and ONNX.
static bool isAnnotation(StringRef name) {
  return name.contains('.') || name.starts_with('_');
}

/// Returns true if `value` only repeats types of the operands and results.
static bool repeatsTypes(Operation *op, Attribute value) {
  if (auto list = dyn_cast<ArrayAttr>(value); list && !list.empty())
    return llvm::all_of(list,
                        [&](Attribute one) { return repeatsTypes(op, one); });
  auto type = dyn_cast<TypeAttr>(value);
  auto isSame = [&](Type other) {
    return getElementTypeOrSelf(other) == getElementTypeOrSelf(type.getValue());
  };
  return type && (llvm::any_of(op->getOperandTypes(), isSame) ||
                  llvm::any_of(op->getResultTypes(), isSame));
}

bool InertAttribute::matches(NamedAttribute attribute) const {
  if (attribute.getName() != name)
    return false;
  if (const auto *integer = std::get_if<int64_t>(&value))
    return getInteger(attribute.getValue()) == *integer;
  if (const auto *word = std::get_if<StringRef>(&value))
    return attribute.getValue() ==
           StringAttr::get(attribute.getName().getContext(), *word);
  return true;
}

std::optional<NamedAttribute> ForeignOp::findUnheeded() const {
  if (!frontEnds.isForeign(op))
    return std::nullopt;
  for (NamedAttribute attribute : op->getAttrDictionary()) {
    auto isInertIn = [&](StringRef scope) {
      auto it = frontEnds.inertAttributes.find(scope);
      return it != frontEnds.inertAttributes.end() &&
             llvm::any_of(it->second, [&](const InertAttribute &inert) {
               return inert.matches(attribute);
             });
    };
    if (!llvm::is_contained(heeded, attribute.getName()) &&
        !isAnnotation(attribute.getName()) &&
        !repeatsTypes(op, attribute.getValue()) &&
        !isInertIn(op->getName().getDialectNamespace()) &&
        !isInertIn(op->getName().getStringRef()))
      return attribute;
  }
  return std::nullopt;
}
