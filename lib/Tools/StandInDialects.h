//===- StandInDialects.h - Parses the front ends' assembly ------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_STANDINDIALECTS_H
#define KERF_LIB_TOOLS_STANDINDIALECTS_H

#include "mlir/IR/DialectRegistry.h"

namespace mlir::kerf {

/// Registers dialects without ops under the names of the front ends'. They
/// parse the few custom forms that stay in a saved file, and say of any other
/// how to get the generic form. They would clash with the real dialects, so
/// only the tools have them.
void registerStandInDialects(DialectRegistry &registry);

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_STANDINDIALECTS_H
