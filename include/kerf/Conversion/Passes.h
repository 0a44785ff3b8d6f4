//===- Passes.h - Conversions to and from Kerf ------------------*- C++ -*-===//

#ifndef KERF_CONVERSION_PASSES_H
#define KERF_CONVERSION_PASSES_H

#include "kerf/Conversion/Defaults.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace mlir::kerf {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "kerf/Conversion/Passes.h.inc"

} // namespace mlir::kerf

#endif // KERF_CONVERSION_PASSES_H
