//===- SourceFile.h - The IR that a tool reads ------------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_SOURCEFILE_H
#define KERF_LIB_TOOLS_SOURCEFILE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/SourceMgr.h"

namespace mlir::kerf {

/// Reads a file, or standard input for "-".
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readFile(StringRef path,
                                                             bool isText);

/// Registers all that the tools can parse.
void registerToolDialects(DialectRegistry &registry);

/// A module with its context. Diagnostics go to standard error.
class SourceFile {
public:
  SourceFile();

  /// Parses and verifies text or bytecode. Returns null after an error.
  ModuleOp parse(StringRef path);

private:
  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::shared_ptr<llvm::SourceMgr> sources =
      std::make_shared<llvm::SourceMgr>();
  SourceMgrDiagnosticHandler printer{*sources, &context};
  OwningOpRef<ModuleOp> module;
};

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_SOURCEFILE_H
