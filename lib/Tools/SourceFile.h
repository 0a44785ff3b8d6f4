//===- SourceFile.h - The IR that a tool reads ------------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_SOURCEFILE_H
#define KERF_LIB_TOOLS_SOURCEFILE_H

#include "Model/Formats.h"
#include "Model/Part.h"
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

  MLIRContext *getContext() { return &context; }

  /// Reads all of a model, whatever its ops are.
  std::optional<Model>
  readModel(StringRef path, const GivenShapes &shapes,
            std::optional<ModelFormat> format = std::nullopt);

  /// Parses and verifies text or bytecode, or reads the `part` of a model,
  /// all of whose ops Kerf must compile. Returns null after an error.
  ModuleOp parse(StringRef path, const ModelPart &part);

  /// Returns true if `parse` has read a model.
  bool isModel() const { return sources->getNumBuffers() == 0; }

  /// Returns true if what `parse` has read comes from a system in which a
  /// signless integer is a signed one. That holds for all front ends but TOSA.
  bool hasSignedIntegers() const;

private:
  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::shared_ptr<llvm::SourceMgr> sources =
      std::make_shared<llvm::SourceMgr>();
  SourceMgrDiagnosticHandler printer{*sources, &context};
  OwningOpRef<ModuleOp> module;
};

/// Registers dialects without ops under the names of the front ends'. They
/// parse the few custom forms that stay in a saved file, and say of any other
/// how to get the generic form. They would clash with the real dialects, so
/// only the tools have them.
void registerStandInDialects(DialectRegistry &registry);

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_SOURCEFILE_H
