//===- ForeignOp.h - An op whose attributes must all be heeded --*- C++ -*-===//
//
// An attribute that nobody looks at may change what its op means. So whatever
// gives an op a meaning reads its attributes through a ForeignOp, and the op is
// refused if one is left over.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_IMPORT_FOREIGNOP_H
#define KERF_LIB_IMPORT_FOREIGNOP_H

#include "mlir/IR/Operation.h"

namespace mlir::kerf {

struct FrontEnds;

class ForeignOp {
public:
  ForeignOp(Operation *op, const FrontEnds &frontEnds)
      : op(op), frontEnds(frontEnds) {}
  ForeignOp(const ForeignOp &) = delete;
  ForeignOp &operator=(const ForeignOp &) = delete;

  Operation *operator->() const { return op; }
  Operation &operator*() const { return *op; }
  operator Operation *() const { return op; }
  const FrontEnds &getFrontEnds() const { return frontEnds; }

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

  /// Returns an attribute as it is printed. Only that is the same whether its
  /// dialect is registered or not.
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
  const FrontEnds &frontEnds;
  SmallVector<StringAttr> heeded;
};

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_FOREIGNOP_H
