//===- FatalErrors.h - Errors instead of crashes ----------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_FATALERRORS_H
#define KERF_LIB_TOOLS_FATALERRORS_H

namespace mlir::kerf {

/// Makes an ordinary error, with status 1, of running out of memory, stack or
/// disk space. Call it near the top of the main thread, after `InitLLVM`.
void handleExhaustion();

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_FATALERRORS_H
