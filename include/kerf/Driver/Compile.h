//===- Compile.h - Compiles modules to native code --------------*- C++ -*-===//
//
// Nothing here exits, aborts or prints. A function that takes IR leaves it as
// it is, and reports through the diagnostics of its context, in which it
// registers the dialects that it needs. Compilations in separate contexts can
// run on separate threads.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_DRIVER_COMPILE_H
#define KERF_DRIVER_COMPILE_H

#include "kerf/Backend/Signature.h"
#include "kerf/Driver/Kernel.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::kerf {

/// A position-independent object file, and the functions that it exports.
struct ObjectFile {
  std::string bytes;
  std::vector<Signature> signatures;
};

/// Compiles the public functions of `module`.
FailureOr<ObjectFile> compileToObject(ModuleOp module,
                                      const CompileOptions &options = {});

/// Compiles one public function of `module`, and loads it into this process.
/// Without a name, the module must have exactly one.
FailureOr<Kernel> compileToKernel(ModuleOp module, StringRef function = {},
                                  const CompileOptions &options = {});

/// Writes a header for C and C++ that declares `signatures`.
void writeHeader(raw_ostream &os, ArrayRef<Signature> signatures);

} // namespace mlir::kerf

#endif // KERF_DRIVER_COMPILE_H
