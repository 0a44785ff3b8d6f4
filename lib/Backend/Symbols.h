//===- Symbols.h - The C names and types of functions -----------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_SYMBOLS_H
#define KERF_LIB_BACKEND_SYMBOLS_H

#include "kerf/Backend/Signature.h"
#include "mlir/IR/Types.h"

namespace mlir::kerf {

/// Describes the buffer that passes a value of `type`, if the ABI has one.
std::optional<BufferInfo> getBufferInfo(Type type);

/// Chooses distinct symbols for `signatures`, from their names.
void assignSymbols(MutableArrayRef<Signature> signatures);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_SYMBOLS_H
