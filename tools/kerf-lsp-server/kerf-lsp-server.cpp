//===- kerf-lsp-server.cpp - A language server for Kerf IR ----------------===//

#include "Tools/SourceFile.h"
#include "mlir/Tools/mlir-lsp-server/MlirLspServerMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::kerf::registerToolDialects(registry);
  return failed(mlir::MlirLspServerMain(argc, argv, registry));
}
