//===- Wrap.h - Between C and C++ values ------------------------*- C++ -*-===//

#ifndef KERF_LIB_CAPI_WRAP_H
#define KERF_LIB_CAPI_WRAP_H

#include "kerf-c/Descriptor.h"
#include "kerf/Index/Descriptor.h"
#include "mlir/CAPI/Support.h"
#include "llvm/Support/Error.h"

inline KerfIntArray wrap(const std::vector<int64_t> &array) {
  return {array.data(), intptr_t(array.size())};
}

inline std::vector<int64_t> unwrap(KerfIntArray array) {
  return {array.data, array.data + array.size};
}

inline mlir::kerf::Descriptor unwrap(const KerfDescriptor *descriptor) {
  return {unwrap(descriptor->begin),  unwrap(descriptor->end),
          unwrap(descriptor->stride), descriptor->beginMask,
          descriptor->endMask,        descriptor->ellipsisMask,
          descriptor->newAxisMask,    descriptor->shrinkAxisMask};
}

namespace mlir::kerf {

/// Hands the message of `error`, which is a failure, to `onError`.
inline void report(llvm::Error error, MlirStringCallback onError,
                   void *userData) {
  std::string message = toString(std::move(error));
  if (onError)
    onError(::wrap(llvm::StringRef(message)), userData);
}

} // namespace mlir::kerf

#endif // KERF_LIB_CAPI_WRAP_H
