//===- Defaults.h - Defaults of the vector lowering -------------*- C++ -*-===//

#ifndef KERF_CONVERSION_DEFAULTS_H
#define KERF_CONVERSION_DEFAULTS_H

#include <cstdint>

namespace mlir::kerf {

/// Results this large, with their inputs, outgrow a core's share of the cache.
inline constexpr uint64_t kDefaultStreamingThreshold = 8 << 20;

} // namespace mlir::kerf

#endif // KERF_CONVERSION_DEFAULTS_H
