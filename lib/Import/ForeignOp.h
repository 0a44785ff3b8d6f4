//===- ForeignOp.h - Reads an op that nothing has verified ------*- C++ -*-===//
//
// Kerf links no front end's dialect, so any attribute may be missing or of the
// wrong kind. One that nobody looks at may also change what its op means. So
// attributes are read through a ForeignOp, which notes them as heeded, and the
// op is refused if one is left over.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_FOREIGNOP_H
#define KERF_LIB_IMPORT_FOREIGNOP_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::kerf {

class ForeignOp {
public:
  explicit ForeignOp(Operation *op) : op(op) {}
  ForeignOp(const ForeignOp &) = delete;
  ForeignOp &operator=(const ForeignOp &) = delete;

  Operation *operator->() const { return op; }
  Operation &operator*() const { return *op; }
  operator Operation *() const { return op; }

  /// Each returns an attribute, which then counts as heeded. One of another
  /// kind than expected is like an absent one, and is left over.
  template <typename AttrT = Attribute>
  AttrT read(StringRef name) {
    return note(name, dyn_cast_if_present<AttrT>(op->getAttr(name)));
  }
  std::optional<int64_t> readInteger(StringRef name);
  std::optional<SmallVector<int64_t>> readIntegers(StringRef name);
  bool readFlag(StringRef name, bool fallback = false) {
    return readInteger(name).value_or(fallback) != 0;
  }

  /// Returns an attribute as it is printed, for a front end that has to parse
  /// one of its own.
  std::string readText(StringRef name);

  /// Returns an attribute that has not been read, and may have an effect.
  std::optional<NamedAttribute> findUnheeded() const;

private:
  template <typename T>
  T note(StringRef name, T value) {
    if (value)
      heeded.push_back(StringAttr::get(op->getContext(), name));
    return value;
  }

  Operation *op;
  SmallVector<StringAttr> heeded;
};

/// Returns the value of an integer or a boolean, if it fits.
std::optional<int64_t> getInteger(Attribute attribute);

/// Returns the integers of an array or of dense elements.
std::optional<SmallVector<int64_t>> getIntegers(Attribute attribute);

/// Returns true if `op` has the attribute `name`, and it is not false or 0.
bool isSet(Operation *op, StringRef name);

/// Returns the elements of a front end's or upstream's constant. Returns null
/// if they are elided, or contradict the type of `value`.
DenseElementsAttr readConstant(Value value);

/// Creates `elements`, which `readConstant` gave, as a tensor of `type`.
Value createConstant(OpBuilder &builder, Location loc,
                     DenseElementsAttr elements, TensorType type,
                     bool isStandalone);

/// Returns the tensor of i1 that has a byte for each element.
DenseElementsAttr getBooleans(ShapedType type, ArrayRef<char> bytes);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_FOREIGNOP_H
