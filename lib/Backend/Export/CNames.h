//===- CNames.h - The C names and types of functions ------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_EXPORT_CNAMES_H
#define KERF_LIB_BACKEND_EXPORT_CNAMES_H

#include "kerf/Backend/Signature.h"
#include "mlir/IR/Types.h"

namespace mlir::kerf {

/// Describes the buffer that passes a value of `type`, if the ABI has one.
std::optional<BufferInfo> getBufferInfo(Type type);

/// On an argument or a result, the name of its tensor in a model.
inline constexpr StringLiteral kTensorNameAttrName = "kerf.name";

/// Returns true if `name` has the form of a C identifier.
bool isIdentifier(StringRef name);

/// Chooses distinct symbols for `signatures`, from `prefix` and their names.
/// Tells `onRename` the index of each whose symbols are not just that, and why.
void assignSymbols(MutableArrayRef<Signature> signatures, StringRef prefix,
                   function_ref<void(size_t, const Twine &)> onRename);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_EXPORT_CNAMES_H
