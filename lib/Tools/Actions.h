//===- Actions.h - What the tools do with a kernel --------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_ACTIONS_H
#define KERF_LIB_TOOLS_ACTIONS_H

#include "Tools/Inputs.h"
#include "kerf/Driver/Compile.h"

namespace mlir::kerf {

/// Calls `kernel`, and writes the results to the .npy files `outputs`, or else
/// prints them. The final contents of the memref arguments follow, if `outputs`
/// has room.
llvm::Error runOnFiles(const Kernel &kernel, Inputs &inputs,
                       llvm::ArrayRef<std::string> outputs, bool printsAll);

/// Prints the time of `kernel`, and that of a plain copy with as much memory
/// traffic. `module` and `options` are what it was compiled from.
llvm::Error benchmark(const Kernel &kernel, Inputs &inputs, ModuleOp module,
                      const CompileOptions &options);

/// Tunes the function that `compileToKernel` would select, and says in a remark
/// what won.
LogicalResult tuneFunction(ModuleOp module, StringRef name, Inputs &inputs,
                           const CompileOptions &options);

/// Tunes each public function on random inputs, or warns if it cannot.
LogicalResult tuneModule(ModuleOp module, CompileOptions options);

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_ACTIONS_H
