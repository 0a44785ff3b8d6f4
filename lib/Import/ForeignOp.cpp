//===- ForeignOp.cpp - Reads an op that nothing has verified --------------===//

#include "Import/ForeignOp.h"
#include "Import/Indices/IndexTensor.h"
#include "Import/OpRecord.h"

using namespace mlir;
using namespace mlir::kerf;

static std::optional<int64_t> fromBits(const APInt &bits, Type type) {
  if (bits.getBitWidth() == 0)
    return std::nullopt;
  return APSInt(bits, isUnsigned(type)).tryExtValue();
}

std::optional<int64_t> kerf::getInteger(Attribute attribute) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attribute);
  return integer ? fromBits(integer.getValue(), integer.getType())
                 : std::nullopt;
}

std::optional<SmallVector<int64_t>> kerf::getIntegers(Attribute attribute) {
  if (auto array = dyn_cast_if_present<DenseI64ArrayAttr>(attribute))
    return llvm::to_vector(array.asArrayRef());
  if (auto array = dyn_cast_if_present<DenseI32ArrayAttr>(attribute))
    return llvm::to_vector_of<int64_t>(array.asArrayRef());
  SmallVector<std::optional<int64_t>> integers;
  auto dense = dyn_cast_if_present<DenseIntElementsAttr>(attribute);
  if (auto array = dyn_cast_if_present<ArrayAttr>(attribute))
    for (Attribute element : array)
      integers.push_back(getInteger(element));
  else if (dense && dense.getType().getRank() <= 1 &&
           dense.size() <= IndexTensor::kMaxValues)
    for (const APInt &element : dense)
      integers.push_back(fromBits(element, dense.getElementType()));
  else
    return std::nullopt;
  if (llvm::is_contained(integers, std::nullopt))
    return std::nullopt;
  return llvm::to_vector(llvm::make_pointee_range(integers));
}

bool kerf::isSet(Operation *op, StringRef name) {
  return getInteger(op->getAttr(name)).value_or(0) != 0;
}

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
  if (!isForeign(op))
    return std::nullopt;
  const DialectRecord *dialect = getDialectRecord(op);
  for (NamedAttribute attribute : op->getAttrDictionary()) {
    auto matches = [&](const InertAttribute &inert) {
      return inert.matches(attribute);
    };
    if (!llvm::is_contained(heeded, attribute.getName()) &&
        !isAnnotation(attribute.getName()) &&
        !repeatsTypes(op, attribute.getValue()) &&
        llvm::none_of(getRecord(op).inert, matches) &&
        (!dialect || llvm::none_of(dialect->inert, matches)))
      return attribute;
  }
  return std::nullopt;
}
